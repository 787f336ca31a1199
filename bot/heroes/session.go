package heroes

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

var demiHuman = option.Switch("demi-human", "A dwarf, elf or halfling, who asks half as much again")

func (g *game) sessions() commands.Sessions[hero] {
	return commands.Sessions[hero]{
		Check:  "encounter",
		Open:   resetEncounterDie,
		Arrive: scene.Notice(g, g.arrive),
		Leave:  scene.Notice(g, g.leave),
	}
}

func (g *game) arrive(s *scene.Scene, h hero) {
	h.Meal = ""
	if noRations := g.feed(s, h, h); noRations != nil {
		h.Starve()
		s.Sayf("%s has no rations and is hungry: Disadvantage on every test until fed.", bot.Bold(h.Name))
		s.Card().Offer("Feed "+h.Name, option.Target.Set(bot.Do("feed"), h.ID))
	}
}

func (g *game) leave(s *scene.Scene, h hero) {
	h.Sessions++
	needed := h.SessionsNeeded(sessionsPerLevel.Number(s.Call))
	switch {
	case h.CanRise() != nil:
	case h.Sessions >= needed:
		g.levels().Offer(h, s.Reply())
	default:
		s.Say(tell.Dots(bot.Bold(h.Name), fmt.Sprintf("%d of %d sessions to level %d", h.Sessions, needed, h.Level+1)))
	}
}

func (g *game) hirelings() commands.Hirelings[hero] {
	return commands.Hirelings[hero]{
		Term: rules.Week, TermName: "week",
		Trades:  func(c *bot.Call) []rules.Trade { return g.Book(c).Trades },
		Options: []bot.Option{demiHuman.Option},
		Terms: func(c *bot.Call, _ hero, trade rules.Trade, _ int) (rules.Coins, string, error) {
			return heroes.Wage(trade, demiHuman.In(c)), "", nil
		},
	}
}
