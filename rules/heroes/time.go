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
	tester act.Actor
	upkeep bool
}

// retests lists every retest that is in play. Only the party's side ever rolls. A spell whose caster
// cannot act is not kept up, and ends.
func retests(p *act.Play) []retest {
	var all []retest
	for _, holder := range p.World.Everybody() {
		for _, e := range slices.Clone(holder.Core().Effects) {
			if e.Test == "" || act.FoeOf(holder) != nil && act.Fallen(holder) {
				continue
			}
			r := retest{holder: holder, effect: e, tester: holder}
			if source := actorWithID(p, e.Source); source != nil && source.Side() == rules.PartySide {
				r.tester, r.upkeep = source, true
			}
			switch {
			case r.tester.Side() == rules.FoesSide:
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
	check := act.Check{By: r.tester, On: r.holder, Test: t.Recurring(roller(r.tester), r.effect), Final: true}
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
		t.runCourse(p, a)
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
			ends := roll.Passed != r.upkeep // A victim ends it by passing, and a caster by failing.
			if ends || roll.Undecided || left == 1 {
				p.Mention(check, roll)
				break
			}
		}
	}
}

// runCourse plays what comes of each effect on someone whose time is up.
func (t Table) runCourse(p *act.Play, a act.Actor) {
	cause := act.Cause{From: a, On: a}
	target := TargetOf(a)
	infections := t.endDue(a, infected)
	if len(infections) > 0 {
		p.Begin(cause, rules.Effect{Name: "Lycanthrope", Condition: cursed})
	}
	returns := t.endDue(a, returning)
	if len(returns) > 0 {
		target.Heal(target.hp().Max)
		p.Report(a, act.Event{Kind: Regenerated})
	}
	for _, e := range t.endDue(a, rising) {
		// What is summoned takes its caller's side, and a blank foe is against the party.
		act.Summon{List: e.Name}.Do(p, act.Cause{From: &Foe{}})
	}
	deadly := t.endDue(a, Poisoned, Diseased)
	if len(deadly) == 0 {
		return
	}
	if target.Hero != nil {
		names := strings.Join(rules.Each(deadly, rules.NameOf), ", ")
		imperil(p, target.Hero, Dead, names+", and not cured in time.")
	} else if !target.Foe.Down {
		fell{Dead}.Do(p, cause)
	}
}

// endDue ends those of some conditions on an actor whose time is up, and returns them.
func (t Table) endDue(a act.Actor, conditions ...rules.Condition) rules.Effects {
	return a.Core().Effects.End(func(e rules.Effect) bool {
		return slices.Contains(conditions, e.Condition) && act.Expire(t.Now)(e)
	})
}
