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

// rest rolls each rest die on the day that ends, or else on the one that
// begins, so that a night always heals.
func (g *game) rest(s *scene.Scene, r commands.Resting[hero]) error {
	if r.Name == meal {
		return g.eat(s, r.Party[0])
	}
	throws := rules.Each(r.Party, func(h hero) *dice.Throw { return g.restDie(s.Call, h) })
	r.Pass()
	for i, h := range r.Party {
		if throws[i] == nil {
			throws[i] = g.restDie(s.Call, h)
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
	tired := h.Fatigue > 0
	if kind == day {
		h.Halt()
	}
	if kind == day && tired {
		parts = append(parts, fmt.Sprintf("Fatigue %d", h.Fatigue))
	}
	s.Report(h, act.Event{Kind: act.Noted, What: tell.Dots(parts...)})
}

// restDie does nothing at 0 HP, or a rest would get round the Out of Action table.
func (g *game) restDie(c *bot.Call, h hero) *dice.Throw {
	if h.Down() {
		return nil
	}
	return g.table(c).Rest(h)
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
	switch {
	case h.Meal == heroes.Healed:
		return rules.Refuse("%s has had this session's healing from food, or today's if no session is running. /rest gives the daily rest die.", h.Name)
	case h.Meal == heroes.Eaten && h.HP.Full():
		return rules.Refuse("%s has eaten, and is at full HP. The healing keeps until later in the session.", h.Name)
	case h.Meal == heroes.Eaten:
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
	usage := giver.Pack.Use(rations, s.Dice)
	s.Say(tell.Dots(bot.Bold(eater.Name), tell.Usage(rations, usage), g.nourish(s, eater)))
	return nil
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
