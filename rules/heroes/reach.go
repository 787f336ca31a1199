package heroes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Reach applies a working to those of the targets that it can touch. It never
// records why it spared one, as that would tell what the creature is.
func (t Table) Reach(p *act.Play, caster *Character, spell Spell, w Working, targets []act.Actor) {
	t.reach(p, caster, spell, w, targets)
}

func (t Table) reach(p *act.Play, caster act.Actor, spell Spell, w Working, targets []act.Actor) {
	if Smothered(p, caster) {
		return
	}
	if spell.Harms() {
		p.EndOn(caster, func(e rules.Effect) bool { return e.Fragile })
		targets = worthHarming(targets)
	}
	reached, spared := w.Sort(spell, rules.Each(targets, TargetOf))
	script := p.Compile(spell.Steps, w.Power, spell.kinds()...)
	p.Take(script.Once, act.Cause{From: caster, On: caster})
	hold := act.Steps{TakeHold{w}}
	works := slices.Concat(hold, script.Each)
	for _, target := range reached {
		upon, on := spell.between(caster.Side(), target), target.actor()
		cause := act.Cause{From: caster, On: on, Roll: act.Roll{Passed: true}}
		switch {
		case p.Stopped(on, upon.kinds()...):
		case w.Damage == nil && target.Opponent().reactsTo(rules.Tag(spell.Element)):
			p.Hurt(on, act.Harm{Kinds: []rules.Tag{rules.Tag(spell.Element)}})
		case victimSaves(caster, on) && upon.resistedByShorthand():
			check := t.spellSave(caster, on, upon)
			check.Pass, check.Fail = hold, works
			p.Aside(check)
		case upon.Test == nil:
			p.Take(works, cause)
		default:
			test := t.Overcoming(roller(caster), upon, target, len(reached))
			p.Aside(act.Check{Label: spell.Name + " on " + on.Core().Name, By: caster, On: on, Test: test, Pass: works, Fail: hold, Final: true})
		}
	}
	if spell.Times > 1 {
		return // One of its other strikes may yet reach them.
	}
	for _, target := range spared {
		p.Record(target.actor(), act.Event{Kind: act.Spared})
	}
}

// Smothered reports whether a caster stands where no magic works, and records it if so.
func Smothered(p *act.Play, caster act.Actor) bool {
	shell := act.Stopper(caster, act.Spell)
	if shell != "" {
		p.Record(nil, act.Event{Kind: act.Noted, What: "The spell comes to nothing inside the " + shell + "."})
	}
	return shell != ""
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

// resistedByShorthand reports whether the spell's short fields do harm. Its steps have their own saves.
func (s Spell) resistedByShorthand() bool { return !s.Damage.IsZero() || s.Inflicts != "" }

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
func (t Table) Release(p *act.Play, caster *Character, spell Spell, w Working) {
	t.release(p, caster, spell, w)
}

func (t Table) release(p *act.Play, caster act.Actor, spell Spell, w Working) {
	if Smothered(p, caster) {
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
		figures = fmt.Sprint(" hd ", min(max(summons.HD.At(w.Power).Roll(t.Dice).Total(), 1), MaxHD))
	}
	kinds := summons.Kinds[:1]
	if summons.Mixed {
		kinds = summons.Kinds[:min(len(summons.Kinds), count)]
	}
	var bands []string
	for i, kind := range kinds {
		share := (count + len(kinds) - 1 - i) / len(kinds)
		bands = append(bands, fmt.Sprint(share, " ", kind, figures))
	}
	step := act.Summon{List: strings.Join(bands, ", "), Magic: true}
	if w.Lasts > 0 {
		step.Until = t.Now.Add(w.Lasts)
	}
	step.Do(p, act.Cause{From: caster, On: caster})
}

func (t Table) linger(p *act.Play, caster act.Actor, spell Spell, w Working, against int) {
	if e := t.Lingering(roller(caster), spell, w); e.Until != 0 || e.Test != "" {
		e.Against = against
		caster.Core().Effects.Add(p.Timed(e))
	}
}

// TakeHold is the step that does what a spell's short fields say to one target.
type TakeHold struct {
	Working Working `json:"working"`
}

// Do implements [act.Step].
func (h TakeHold) Do(p *act.Play, cause act.Cause) {
	t, caster, target := tableOf(p), cause.From, TargetOf(cause.On)
	spell := t.entry(caster, h.Working).between(caster.Side(), target)
	took := cause.Roll.Passed
	if victimSaves(caster, cause.On) && spell.resistedByShorthand() {
		took, spell.Test = !took, &SpellTest{Half: !spell.Recurs}
	}
	p.Take(t.shorthand(caster, spell, h.Working, target, took), cause)
	if took && spell.Final && target.Hero != nil {
		target.Hero.Lost = target.Hero.Status == rules.Dead
	}
	// A foe that is in no fight keeps nothing, so the caster's sheet keeps count of the spell.
	if took && cause.On.Core().ID == "" && cause.On != caster {
		t.linger(p, caster, spell, h.Working, target.Opponent().HD)
	}
}

// entry gives the spell behind a working. Its level tells apart two of one name.
func (b *Book) entry(caster act.Actor, w Working) Spell {
	spell := b.Spell(roller(caster), w.Spell)
	if act.FoeOf(caster) != nil {
		if cast, err := b.creatureSpell(w.Spell.Name); err == nil && cast.Level == w.Spell.Level {
			spell = cast
		}
	}
	if spell.Wielded {
		spell = spell.Strike()
	}
	spell.Element = cmp.Or(w.Element, spell.Element)
	return spell
}

// shorthand gives the steps that a spell's short fields stand for. If the caster's
// test failed, only a spell that deals half damage does anything.
func (t Table) shorthand(caster act.Actor, spell Spell, w Working, target Target, passed bool) act.Steps {
	var steps act.Steps
	if w.Damage != nil {
		// What works from within, minute after minute, is not stopped by armor.
		damage := act.Damage{Amount: act.Thrown(rules.Tally{Throw: *w.Damage}), Kinds: []rules.Tag{act.Spell, rules.Tag(spell.Element)}, Direct: spell.Recurs}
		damage.Kinds = append(damage.Kinds, TargetOf(caster).Opponent().nature()...)
		switch {
		case passed:
		case victimSaves(caster, target.actor()):
			damage.Halved = "saved"
		default:
			damage.Halved = "missed"
		}
		if passed || spell.Test != nil && spell.Test.Half {
			steps = append(steps, damage)
		}
	}
	if !passed {
		return steps
	}
	if w.Heals != nil {
		steps = append(steps, act.Cure{Conditions: []rules.Condition{rotting}}, act.Heal{Amount: act.Thrown(rules.Tally{Throw: *w.Heals})})
	}
	condition := w.condition(spell, target.Opponent().HD)
	lasts := condition != "" || spell.Grants != nil || w.Lasts > 0
	if len(spell.Cures) > 0 {
		steps = append(steps, restore{spell, !lasts && w.Heals == nil})
	}
	switch {
	case condition == Dead || condition == OutOfAction:
		return append(steps, fell{condition})
	case condition == confused:
		return append(steps, confuse{})
	case lasts:
		e := t.enchantment(roller(caster), spell, w, target, condition)
		if victimSaves(caster, target.actor()) && e.Test != "" {
			e.Test, e.Against = spell.saveStat(), TargetOf(caster).Opponent().HD // The victim rolls to shake it off.
		}
		return append(steps, act.Apply{Effect: e})
	}
	return steps
}

// restore is the step that ends what a spell cures, up to drain and death.
type restore struct {
	spell Spell
	alone bool // the spell does nothing else
}

func (r restore) Do(p *act.Play, cause act.Cause) {
	target := TargetOf(cause.On)
	before := target.hp().Now
	cured := tableOf(p).cure(r.spell, Working{}, target)
	if len(cured) > 0 || target.hp().Now > before {
		p.Report(cause.On, act.Event{Kind: Restored, Details: cured})
	} else if r.alone {
		p.Record(cause.On, act.Event{Kind: act.Spared})
	}
}

// confuse is the step that has the reaction table say what the target does.
type confuse struct{}

func (confuse) Do(p *act.Play, cause act.Cause) {
	for _, draw := range tableOf(p).Reactions.Roll(p.Dice) {
		p.Record(cause.On, act.Event{Kind: Confused, What: draw.Row.Text, Amount: &rules.Tally{Throw: draw.Throw}})
	}
}

// KeepSlot makes the test that follows a spell's effect, and loses the slot if it fails.
func (t Table) KeepSlot(p *act.Play, h *Character, spell Spell, c Circumstances) (act.Roll, error) {
	test, err := t.SlotTest(h, spell, c)
	if err != nil {
		return act.Roll{}, err
	}
	roll := p.Aside(act.Check{Label: "Slot test", By: h, Test: Prompt{test}, Final: true})
	p.Decide(roll)
	if !roll.Passed {
		h.LoseSlot(spell.Level)
	}
	return roll, nil
}

// Study is the test that sees through an unidentified item.
func (t Table) Study(h *Character, item *rules.Item) act.Check {
	return act.Check{Label: "INT test to identify " + item.Name, By: h, Test: t.Understanding(h), Pass: act.Steps{Identify{item.Name}}}
}

// Identify is the step by which a hero learns what an item is.
type Identify struct {
	Looks string `json:"looks"`
}

// Do implements [act.Step].
func (i Identify) Do(p *act.Play, cause act.Cause) {
	p.Record(cause.From, act.Event{Kind: Understood, What: i.Looks})
}
