package heroes

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A retest is an effect that asks for a test again and again: its victim's to
// shake it off, or its caster's to keep it up.
type retest struct {
	holder act.Actor
	effect rules.Effect
	tester *Character
	upkeep bool
}

// retests lists them all. A spell whose caster cannot act is not kept up, and ends.
func retests(p *act.Play) []retest {
	everybody := p.World.Everybody()
	var all []retest
	for _, holder := range everybody {
		for _, e := range slices.Clone(holder.Core().Effects) {
			r := retest{holder: holder, effect: e, tester: TargetOf(holder).Hero}
			if i := slices.IndexFunc(everybody, func(a act.Actor) bool { return a.Core().ID == e.Source }); i >= 0 && act.SheetOf(everybody[i]) != nil {
				r.tester, r.upkeep = everybody[i].(*Character), true
			}
			switch {
			case e.Test == "" || r.tester == nil || act.FoeOf(holder) != nil && act.Fallen(holder):
			case r.upkeep && act.Helpless(r.tester):
				p.EndOn(holder, func(other rules.Effect) bool { return other.Name == e.Name })
			default:
				all = append(all, r)
			}
		}
	}
	return all
}

func (t Table) retest(r retest) act.Check {
	end := act.Steps{act.Cure{Names: []string{r.effect.Name}}}
	check := act.Check{By: r.tester, On: r.holder, Test: t.Recurring(r.tester, r.effect), Final: true}
	if r.upkeep {
		check.Label, check.Fail = fmt.Sprintf("%s test to keep up %s", r.effect.Test, r.effect.Name), end
	} else {
		check.Label, check.Pass = fmt.Sprintf("%s save to end %s", r.effect.Test, r.effect.Name), end
	}
	return check
}

// PassTime plays what has come round since a time, but for the damage of effects.
func (t Table) PassTime(p *act.Play, since rules.Time) {
	t.passTests(p, since)
	everybody := p.World.Everybody()
	for _, a := range everybody {
		// A leech that has fallen lets go before it can drink again.
		a.Core().Effects.End(func(e rules.Effect) bool {
			return slices.ContainsFunc(everybody, func(source act.Actor) bool {
				return source.Core().ID == e.Source && act.FoeOf(source) != nil && act.Fallen(source)
			})
		})
		if h, isHero := a.(*Character); isHero {
			t.runCourse(p, h)
		}
	}
}

// passTests makes the tests that came round outside a fight's turns. Only the
// last of each run is recorded.
func (t Table) passTests(p *act.Play, since rules.Time) {
	const mostTests = 20
	oneRound := p.World.Order().Seats != nil && since.Add(Round) == t.Now
	for _, r := range retests(p) {
		every := r.effect.Every
		if every <= 0 || every == Round && oneRound {
			continue
		}
		if every == Round && r.upkeep {
			every = rules.Minute
		}
		check := t.retest(r)
		for left := min(r.effect.Repeats(since, t.Now, every), mostTests); left > 0; left-- {
			roll := p.Throw(check)
			if ends := roll.Passed != r.upkeep; ends || roll.Undecided || left == 1 {
				p.Mention(check, roll)
				break
			}
		}
	}
}

// runCourse imperils a hero with a poison or a disease whose time is up.
func (t Table) runCourse(p *act.Play, h *Character) {
	deadly := h.Effects.End(func(e rules.Effect) bool {
		return (e.Condition == Poisoned || e.Condition == Diseased) && act.Expire(t.Now)(e)
	})
	if len(deadly) > 0 {
		imperil(p, h, Dead, strings.Join(rules.Each(deadly, rules.NameOf), ", ")+", and not cured in time.")
	}
}
