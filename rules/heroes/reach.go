package heroes

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// MagicBlocked reports whether a caster stands where no magic works, and records it if so.
func MagicBlocked(p *act.Play, caster act.Actor) bool {
	shell := act.Stopper(caster, act.Spell)
	if shell != "" {
		p.Record(nil, act.Event{Kind: act.Noted, What: "The spell comes to nothing inside the " + shell + "."})
	}
	return shell != ""
}

// Reach applies a working to those of the targets that it can touch. It never
// records why it spared one, as that would tell what the creature is.
func (t Table) Reach(p *act.Play, caster act.Actor, spell Spell, w Working, targets []act.Actor) {
	if MagicBlocked(p, caster) {
		return
	}
	if spell.Harms() {
		p.EndOn(caster, func(e rules.Effect) bool { return e.Fragile })
		targets = worthHarming(targets)
	}
	reached, spared := w.Sort(spell, rules.Each(targets, TargetOf))
	script := p.Compile(spell.Steps, w.Power, spell.kinds()...)
	p.Take(script.Once, act.Cause{From: caster, On: caster})
	// A spell that is resisted may still deal half damage, so that step is taken either way.
	resisted := act.Steps{TakeHold{w}}
	inFull := slices.Concat(resisted, script.Each)
	for _, target := range reached {
		on := target.actor()
		upon := spell.between(caster.Side(), target)
		if p.Stopped(on, upon.kinds()...) {
			continue
		}
		switch element := rules.Tag(spell.Element); {
		case w.Damage == nil && target.Opponent().reactsTo(element):
			p.Hurt(on, act.Harm{Kinds: []rules.Tag{element}})
		case victimSaves(caster, on) && upon.needsSave():
			check := t.spellSave(caster, on, upon)
			check.Pass, check.Fail = resisted, inFull
			p.Aside(check)
		case upon.Test == nil:
			p.Take(inFull, act.Cause{From: caster, On: on, Roll: act.Roll{Passed: true}})
		default:
			p.Aside(act.Check{
				Label: spell.Name + " on " + on.Core().Name, By: caster, On: on,
				Test: t.Overcoming(roller(caster), upon, target, len(reached)),
				Pass: inFull, Fail: resisted, Final: true,
			})
		}
	}
	if spell.Times > 1 {
		return // One of its other strikes may yet reach them.
	}
	for _, target := range spared {
		p.Record(target.actor(), act.Event{Kind: act.Spared})
	}
}

// worthHarming leaves the beaten out of a spell's targets, and puts last any that are down but not done for.
func worthHarming(targets []act.Actor) []act.Actor {
	standing := rules.Where(targets, func(a act.Actor) bool { return !act.Fallen(a) })
	lying := rules.Where(targets, func(a act.Actor) bool {
		foe := TargetOf(a).Foe
		return act.Fallen(a) && (foe == nil || foe.MayRise())
	})
	return append(standing, lying...)
}

// victimSaves reports whether a spell is a foe's on the party, for foes never roll.
func victimSaves(caster, target act.Actor) bool {
	return caster.Side() == rules.FoesSide && target.Side() == rules.PartySide
}

// saveStat is the stat that the book gives for resisting the spell.
func (s Spell) saveStat() rules.Stat {
	switch s.Inflicts {
	case charmed, controlled, fleeing:
		return CHA
	case Dead, OutOfAction:
		return CON
	}
	return INT
}

// spellSave is the save that a hero or an ally makes against a foe's spell.
func (t Table) spellSave(caster, victim act.Actor, spell Spell) act.Check {
	kinds := append(spell.kinds(), rules.Tag(spell.Element))
	threats := map[rules.Condition]Threat{fleeing: ofFear, Paralysed: ofParalysis, Dead: ofDeath, OutOfAction: ofDeath}
	if threat, has := threats[spell.Inflicts]; has {
		kinds = append(kinds, rules.Tag(threat))
	}
	check := Referee{t}.Resist(spell.saveStat(), act.Cause{From: caster, On: victim, Kinds: kinds})
	check.Label += " against " + spell.Name
	check.From, check.On, check.Final = caster, victim, true
	return check
}

// Release applies a working that has no target. One that lasts stays on its caster's sheet.
func (t Table) Release(p *act.Play, caster act.Actor, spell Spell, w Working) {
	if MagicBlocked(p, caster) {
		return
	}
	if spell.Summons != nil {
		t.summon(p, caster, *spell.Summons, w)
	} else {
		t.linger(p, caster, spell, w, 0)
	}
	script := p.Compile(spell.Steps, w.Power, spell.kinds()...)
	if spell.Harms() {
		p.Run(script, caster)
	} else {
		p.Run(script, caster, caster)
	}
}

// summon calls up a spell's creatures.
func (t Table) summon(p *act.Play, caster act.Actor, summons Summons, w Working) {
	count := max(summons.Count.At(w.Power).Roll(t.Dice).Total(), 1)
	figures := ""
	if !summons.HD.IsZero() {
		figures = fmt.Sprint(" hd ", rollHD(summons.HD, w.Power, t.Dice))
	}
	kinds := summons.Kinds[:1]
	if summons.Mixed {
		kinds = summons.Kinds[:min(len(summons.Kinds), count)]
	}
	var bands []string
	for i, kind := range kinds {
		share := (count + len(kinds) - 1 - i) / len(kinds) // The first kinds get any that are over.
		bands = append(bands, fmt.Sprint(share, " ", kind, figures))
	}
	step := act.Summon{List: strings.Join(bands, ", "), Magic: true}
	if w.Lasts > 0 {
		step.Until = t.Now.Add(w.Lasts)
	}
	step.Do(p, act.Cause{From: caster, On: caster})
}

// linger puts a spell on its caster's sheet, if it has a length or must be kept up.
func (t Table) linger(p *act.Play, caster act.Actor, spell Spell, w Working, against int) {
	if e := t.Lingering(roller(caster), spell, w); e.Until != 0 || e.Test != "" {
		e.Against = against
		caster.Core().Effects.Add(p.Timed(e))
	}
}
