package heroes

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

// A recurrence is an effect that asks for a test again and again: its victim's
// to shake it off, or its caster's to keep it up.
type recurrence struct {
	Holder mark   `json:"holder"`
	Effect string `json:"effect"`
	Upkeep bool   `json:"upkeep,omitempty"`

	tester hero
	effect rules.Effect
}

// ends reports whether the effect is over after a test.
func (r *recurrence) ends(passed bool) bool { return passed != r.Upkeep }

func (g *game) recurrences(c *bot.Call) []*recurrence {
	var all []*recurrence
	for _, holder := range rules.Each(g.Everybody(c), asTarget) {
		for _, e := range holder.Creature().Effects {
			r := &recurrence{Holder: markOf(holder), Effect: e.Name, tester: holder.Hero, effect: e}
			if caster := g.Get(c, e.Source); caster != nil {
				r.tester, r.Upkeep = caster, true
			}
			if e.Test != "" && r.tester != nil && (holder.Foe == nil || !holder.Foe.Down) {
				all = append(all, r)
			}
		}
	}
	return all
}

func (g *game) retest(c *bot.Call, r *recurrence) *trial {
	label := string(r.effect.Test) + " save to end " + r.Effect
	if r.Upkeep {
		label = string(r.effect.Test) + " test to keep up " + r.Effect
	}
	return rolled(c, r.tester, label, g.table(c).Recurring(r.tester, r.effect), stake{Recurs: r})
}

// passTests makes the tests that came round outside a fight's turns. Only the
// last of each run is told.
func (g *game) passTests(c *bot.Call, from rules.Time, reply *bot.Reply) {
	const mostTests = 20
	oneRound := g.Fight(c) != nil && from.Add(heroes.Round) == commands.Now(c)
	for _, r := range g.recurrences(c) {
		every := r.effect.Every
		if every == heroes.Round && oneRound {
			continue
		}
		if every == heroes.Round && r.Upkeep {
			every = rules.Minute
		}
		for left := min(commands.Beats(c, r.effect, from, every), mostTests); left > 0; left-- {
			if t := g.retest(c, r); left == 1 || t.Roll.Outcome == heroes.Fate || r.ends(t.Roll.Outcome.Passed()) {
				g.aside(c, r.tester, t, reply)
				break
			}
		}
	}
}

func (g *game) recur(c *bot.Call, r *recurrence, passed bool, reply *bot.Reply) {
	holder := g.find(c, r.Holder).Creature()
	if r.ends(passed) && len(holder.Effects.End(func(e rules.Effect) bool { return e.Name == r.Effect })) > 0 {
		reply.Sayf("⌛ %s has ended for %s.", bot.Bold(r.Effect), holder.Name)
	}
}
