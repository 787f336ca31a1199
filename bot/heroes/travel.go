package heroes

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/heroes"
)

const (
	onTheMove = "on-the-move"
	inCamp    = "in-camp"
)

var (
	days     = option.Number("days", "How many; 1 unless given", 1, 365)
	foraging = option.Choice("forage", "Gather food on the way, or stop and do nothing else", onTheMove, inCamp)
)

func (g *game) travelCommand() bot.Command {
	options := []bot.Option{
		days.Option,
		foraging.Option,
		g.Option().As("A guide, whose WIS test each day can double what is gathered"),
	}
	return bot.Command{
		Path:    "gm travel",
		Help:    "Travel for days, and move the clock",
		Is:      bot.GMOnly | bot.Notable,
		Options: options,
		Run:     scene.Handler(g, g.travel),
	}
}

// A journey is some days on the road, or spent foraging.
type journey struct {
	days   int
	moving bool
}

func (g *game) travel(s *scene.Scene) error {
	j := journey{days: max(days.In(s), 1), moving: foraging.In(s) != inCamp}
	spent := "of foraging"
	if j.moving {
		spent = "on the road"
	}
	s.Heading("", "👣 "+rules.Count(j.days, "day")+" "+spent)
	if foraging.Given(s) {
		if err := g.forage(s, j); err != nil {
			return err
		}
	}
	for _, h := range g.Present(s.Call) {
		g.wear(s, h, j)
	}
	g.Advance(s.Call, rules.Span(j.days)*rules.Day, s.Reply())
	s.Card().Footer = tell.Dots(commands.Now(s.Call).String(), "A /rest kind:day is due after every six days.")
	return nil
}

// wear gives a hero the nights' rest and the days' weariness.
func (g *game) wear(s *scene.Scene, h hero, j journey) {
	var parts []string
	h.Sleep()
	if j.moving {
		h.March(j.days)
		parts = append(parts, rules.Count(h.Marched, "day")+" without a halt", fatigue(h))
	} else {
		h.Idle(rules.Span(j.days) * rules.Day)
	}
	gained := g.table(s.Call).Camp(h, j.days)
	if gained > 0 {
		parts = append(parts, fmt.Sprintf("💚 %d from rest", gained), s.Game.Voice.Standing(h))
	}
	if len(parts) > 0 {
		s.SayOf(h, parts...)
	}
}

func fatigue(h hero) string {
	if h.Fatigue == 0 {
		return ""
	}
	return fmt.Sprintf("Fatigue %d: attacks are %[1]d harder, and deal %[1]d less", h.Fatigue)
}

func (g *game) forage(s *scene.Scene, j journey) error {
	halves := j.days * heroes.Forage(j.moving, heroes.Failure)
	if option.Character.Given(s) {
		guide, err := g.Actor(s.Call)
		if err != nil {
			return err
		}
		if err := act.Ready(guide); err != nil {
			return err
		}
		halves = g.guided(s, guide, j)
	}
	s.Sayf("🍞 Days of food gathered for the party: %s", bot.Bold(tell.Decimal(float64(halves)/2)))
	return nil
}

// guided makes a guide's test for each day, and returns the half days of food that they find.
func (g *game) guided(s *scene.Scene, guide hero, j journey) (halves int) {
	const mostTold = 7
	test := heroes.Immediate{Test: g.table(s.Call).Plain(guide, heroes.WIS, rules.OnTest)}
	for i := range j.days {
		check := act.Check{Label: fmt.Sprint("day ", i+1), By: guide, Test: test, Final: true}
		roll := s.Throw(check)
		if j.days <= mostTold {
			s.Mention(check, roll)
		}
		halves += heroes.Forage(j.moving, heroes.Outcome(roll.Outcome))
	}
	return halves
}
