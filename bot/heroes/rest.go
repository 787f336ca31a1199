package heroes

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/heroes"
)

// The kinds of rest.
const (
	night = "night"
	short = "short"
	day   = "day"
	meal  = "meal"
)

func (g *game) restCommands() []bot.Command {
	rests := commands.Rests[hero, foe]{World: g.World, Take: g.Resting(g.rest), Kinds: []commands.Rest{
		{Name: night, Title: "🌙 A night's rest", Lasts: 8 * rules.Hour, TillDawn: true},
		{Name: short, Title: "🌙 An hour's rest", Lasts: rules.Hour},
		{Name: day, Title: "🌙 A day's rest", Lasts: rules.Day},
		{Name: meal, Title: "🍞 A meal"},
	}}
	return []bot.Command{rests.Command(), {Path: "feed", Is: bot.Unlisted, Run: g.Acting(g.Doing(g.share))}}
}

// rest tries each hero's rest die before the clock moves. If today's is spent, it
// tries again afterwards, when a new day may have begun, so that a night always heals.
func (g *game) rest(s *scene.Scene, r commands.Resting[hero]) error {
	if r.Name == meal {
		return g.eat(s, r.Party[0])
	}
	throws := rules.Each(r.Party, g.table(s.Call).RestDie)
	r.Pass()
	for i, h := range r.Party {
		if throws[i] == nil {
			throws[i] = g.table(s.Call).RestDie(h)
		}
		g.wake(s, h, r.Name, throws[i])
	}
	return nil
}

// wake gives a hero what a kind of rest brings back, besides its die.
func (g *game) wake(s *scene.Scene, h hero, kind string, restDie *dice.Throw) {
	parts := []string{healed(restDie), s.Game.Voice.Standing(h)}
	if restDie == nil && !h.HP.Full() && h.RestedOn == commands.Now(s.Call).Day() {
		parts = append(parts, "today's rest die is spent")
	}
	if kind != short && len(h.SlotsLost) > 0 {
		parts = append(parts, rules.Count(h.Sleep(), "slot")+" back")
	}
	if kind == day {
		tired := h.Fatigue > 0
		h.Halt()
		if tired {
			parts = append(parts, fmt.Sprintf("Fatigue %d", h.Fatigue))
		}
	}
	s.Report(h, act.Event{Kind: act.Noted, What: tell.Dots(parts...)})
}

func healed(throw *dice.Throw) string {
	if throw == nil {
		return ""
	}
	return "💚 " + tell.Thrown(*throw)
}

// eat takes the session's meal, or the healing that was kept from it.
func (g *game) eat(s *scene.Scene, h hero) error {
	if err := act.Ready(h); err != nil {
		return err
	}
	if err := h.MayEat(); err != nil {
		return err
	}
	if h.Meal == heroes.Eaten {
		s.Say(g.nourish(s, h))
		return nil
	}
	return g.feed(s, h, h)
}

// feed gives one hero a meal from another's rations.
func (g *game) feed(s *scene.Scene, giver, eater hero) error {
	rations := giver.Pack.Tagged(heroes.Rations)
	if rations == nil {
		return rules.Refuse("%s has no rations. Buy some with /item buy, or ask a friend.", giver.Name)
	}
	g.serve(s, giver, rations, eater)
	return nil
}

func (g *game) serve(s *scene.Scene, giver hero, rations *rules.Item, eater hero) {
	usage := giver.Pack.Use(rations, s.Dice)
	s.Say(tell.Dots(bot.Bold(eater.Name), tell.Usage(rations, usage), g.nourish(s, eater)))
}

func (g *game) nourish(s *scene.Scene, h hero) string {
	throw := g.table(s.Call).Feed(h)
	if throw != nil {
		return tell.Dots(healed(throw), bot.Bold(h.Health()))
	}
	if h.Meal == heroes.Eaten {
		s.Card().Footer = "A meal's healing keeps until it is needed: /rest kind:meal."
	}
	return "fed"
}

func (g *game) share(s *scene.Scene, giver hero) error {
	eater, err := g.Patient(s.Call, giver)
	if err != nil {
		return err
	}
	if !eater.Effects.Has(heroes.Hungry) {
		return rules.Refuse("%s has been fed already, so nothing was done.", eater.Name)
	}
	s.Title(giver, "🍞 Feeds "+eater.Name)
	return g.feed(s, giver, eater)
}
