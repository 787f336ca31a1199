package heroes

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// spellsOn lists the spells at work on a creature that are of a kind, newest first.
func (b *Book) spellsOn(a act.Actor, fits func(Spell) bool) rules.Effects {
	found := rules.Where(a.Core().Effects, func(e rules.Effect) bool {
		return slices.ContainsFunc(b.Spells, func(s Spell) bool { return rules.NameOf(s) == e.Name && fits(s) })
	})
	slices.Reverse(found)
	return found
}

// dispel ends one spell on the target, or any other magic if there is none.
func (oddStep) dispel(p *act.Play, cause act.Cause) {
	book := tableOf(p).Book
	arcane := book.spellsOn(cause.On, func(s Spell) bool { return s.List == "arcane" })
	other := rules.Where(cause.On.Core().Effects, func(e rules.Effect) bool {
		return e.Magic || e.Condition == charmed
	})
	book.endOne(p, cause, slices.Concat(arcane, other))
}

// dispelDivine ends one cleric spell on the target.
func (oddStep) dispelDivine(p *act.Play, cause act.Cause) {
	book := tableOf(p).Book
	book.endOne(p, cause, book.spellsOn(cause.On, func(s Spell) bool { return s.List == "cleric" }))
}

// endOne ends the effect that the caster most likely means: on a friend one that
// does harm, on an enemy one that helps, and otherwise the first.
func (b *Book) endOne(p *act.Play, cause act.Cause, among rules.Effects) {
	if len(among) == 0 {
		p.Record(cause.On, act.Event{Kind: act.Spared})
		return
	}
	harmful := b.spellsOn(cause.On, Spell.Harms)
	friend := cause.On.Side() == cause.From.Side()
	likely := rules.Where(among, func(e rules.Effect) bool {
		_, harms := rules.Exactly(harmful, e.Name)
		return friend == (harms || e.Condition == charmed || e.Condition == Slowed)
	})
	meant := among[0]
	if len(likely) > 0 {
		meant = likely[0]
	}
	p.EndOn(cause.On, func(e rules.Effect) bool { return e.Name == meant.Name })
}

// makePermanent takes the time limit, and any test to keep it up, off the target's
// newest spell whose level is at most the amount.
func (o oddStep) makePermanent(p *act.Play, cause act.Cause) {
	highest := o.Amount.At(o.Level).Max()
	spells := tableOf(p).spellsOn(cause.On, func(s Spell) bool { return s.Level <= highest })
	passing := rules.Where(spells, func(e rules.Effect) bool { return e.Until != 0 || e.Test != "" || e.Fragile })
	if len(passing) == 0 {
		p.Record(cause.On, act.Event{Kind: act.Spared})
		return
	}
	e := passing[0]
	e.Until, e.Turn = 0, rules.Unranked
	e.Test = ""
	e.Fragile = false
	cause.On.Core().Effects.Add(e)
	p.Record(cause.On, act.Event{Kind: act.Noted, What: "✨ " + e.Name + " will never run out."})
}
