package durf

import (
	"cmp"
	"fmt"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/durf"
)

func (g *game) levels() commands.Levels[character] {
	return commands.Levels[character]{
		Level:  func(pc character) int { return pc.HD - pc.Unchosen },
		Choice: g.gains,
		Rise:   scene.Hook(g, g.rise),
	}
}

func (g *game) advanceCommands() []bot.Command {
	options := []bot.Option{
		option.Amount.As("Gold's worth of treasure for each, besides what has been shared, looted or sold"),
		g.fights.FoesOption().As("Foes outsmarted, or beaten outside a /fight"),
		g.Option().As("Only this character"),
	}
	sessions := commands.Sessions[character]{Leave: scene.Notice(g, g.award), Remind: g.remind}
	return append(sessions.Commands(), g.levels().Command(), bot.Command{
		Path:    "durf xp",
		Help:    "Award XP now, with all that is owed",
		Options: options,
		Is:      bot.GMOnly | bot.Notable,
		Run:     scene.Handler(g, g.grant),
	})
}

func (g *game) award(s *scene.Scene, pc character) {
	xp := pc.Pending
	pc.Pending = 0
	pc.Award(xp)
	parts := []string{fmt.Sprintf("%d XP gained", xp), progress(pc)}
	if pc.Status == rules.Retired {
		parts = append(parts, "retires with a thirteenth Hit Die")
	}
	s.SayOf(pc, parts...)
	if pc.Unchosen > 0 && pc.Status == "" {
		g.levels().Offer(pc, s.Reply())
	}
}

func (g *game) remind(_ *bot.Call, pc character, reply *bot.Reply) {
	if pc.Unchosen > 0 {
		g.levels().Offer(pc, reply)
	}
}

func progress(pc character) string {
	return fmt.Sprintf("HD %d · XP %d/%d", pc.HD, pc.XP, pc.NextHD())
}

func (g *game) grant(s *scene.Scene) error {
	treasure, err := rules.RollCoins(cmp.Or(option.Amount.In(s), "0"), s.Dice)
	if err != nil {
		return err
	}
	xp := durf.XPOf(treasure)
	if option.Foes.Given(s) {
		foes, err := g.Guards(s.Call, option.Foes.Name)
		if err != nil {
			return err
		}
		xp += durf.XPFor(foes)
	}
	party := g.Present(s.Call)
	if option.Character.Given(s) {
		pc, err := g.Actor(s.Call)
		if err != nil {
			return err
		}
		party = []character{pc}
	}
	s.Heading("", "⭐ Experience")
	s.Card().Tone = bot.Good
	for _, pc := range party {
		pc.Pending += xp
		g.award(s, pc)
	}
	return nil
}

func retires(pc character) bool { return pc.Unchosen == 0 && pc.HD >= durf.MaxPCHD }

func (g *game) gains(c *bot.Call, pc character) (bot.Menu, error) {
	var menu bot.Menu
	if retires(pc) {
		return menu, nil
	}
	menu.Prompt = "A new Hit Die brings +1 to an attribute, or a new spell. " +
		"For one of your own, type its name as the choice."
	for _, stat := range durf.Stats() {
		menu.Choices = append(menu.Choices, bot.Choice{Label: string(stat) + " +1", Value: string(stat)})
	}
	menu.Choices = append(menu.Choices, commands.SpellChoices(listed(g.unknownTo(c, pc)))...)
	return menu, nil
}

// chosen reads the gain of a Hit Die. Any name can be a new spell, so "STR +1"
// or "will" must first be tried as an attribute, or as the start of a known name.
func (g *game) chosen(c *bot.Call) string {
	typed := strings.TrimSpace(strings.Replace(option.Chosen.In(c), "+1", "", 1))
	gains := append(rules.AsNamed(durf.Stats()), rules.AsNamed(g.Book(c).Spells)...)
	if gain, err := rules.Find(gains, typed, "gain", ""); err == nil {
		return rules.NameOf(gain)
	}
	return option.Chosen.In(c)
}

func (g *game) rise(s *scene.Scene, pc character) error {
	if pc.Unchosen == 0 {
		if pc.XP < pc.NextHD() {
			s.Card().Footer = fmt.Sprintf("Early, with %d of %d XP.", pc.XP, pc.NextHD())
		}
		pc.Rise()
	}
	if pc.Status == rules.Retired {
		s.Sayf("With a thirteenth Hit Die, %s retires from adventuring. The sheet is kept.", pc.Name)
		return nil
	}
	pc.Unchosen--
	choice := g.chosen(s.Call)
	if stat, is := rules.Exactly(durf.Stats(), choice); is {
		if err := pc.Train(stat); err != nil {
			return err
		}
		s.Say("Rises to "+bot.Bold(commands.Scores(pc, stat)), progress(pc))
		return nil
	}
	spell := g.Book(s.Call).Spell(choice)
	if err := pc.Learn(spell); err != nil {
		return err
	}
	s.Say("Learns "+bot.Bold(spell.Name), progress(pc))
	return nil
}
