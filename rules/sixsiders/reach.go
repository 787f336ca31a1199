package sixsiders

import (
	"cmp"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Reach applies a working to those of the targets that it can touch. It never
// records why it spared someone, as that would tell what they are.
func (w Working) Reach(p *act.Play, caster act.Actor, targets []act.Actor) {
	script := p.Compile(w.Steps, w.Power, bySpell)
	p.Take(script.Once, act.Cause{From: caster, On: caster})
	reached, spared := w.Sort(rules.Each(targets, TargetOf))
	for _, target := range reached {
		works := slices.Concat(w.harming(false), w.shorthand(target), script.Each)
		save, on := w.SaveOf(target), target.actor()
		if save == nil {
			p.Take(works, act.Cause{From: caster, On: on})
			continue
		}
		save.Modifiers = append(save.Modifiers, act.Cause{On: on, Kinds: []rules.Tag{bySpell, w.Element}}.Wards()...)
		p.Aside(act.Check{Label: "save", By: on, From: caster, On: on, Test: *save, Pass: w.harming(true), Fail: works, Final: true})
	}
	for _, target := range spared {
		p.Record(target.actor(), act.Event{Kind: act.Spared})
	}
}

// harming gives the step, if any, that deals the working's damage.
func (w Working) harming(saved bool) act.Steps {
	switch {
	case w.Harm == nil || saved && !w.Half:
		return nil
	case w.Leeches:
		return act.Steps{leech{*w.Harm, saved}}
	}
	return act.Steps{w.Harm.Step(saved)}
}

// shorthand gives the steps that a spell's other short fields stand for.
func (w Working) shorthand(target Target) act.Steps {
	switch {
	case w.Restores:
		return act.Steps{act.Cure{Conditions: []rules.Condition{diseased, rotting, Poisoned, charmed, asleep, fleeing}}, restore{w}}
	case !w.Heals.IsZero():
		return act.Steps{act.Heal{Amount: act.Thrown(rules.Flat(w.Heals.At(w.Power).Max()))}}
	case w.Dispels:
		return act.Steps{dispel{}}
	case w.Inflicts == Dead:
		return act.Steps{slay{}}
	case w.Effect.Name != "":
		return act.Steps{act.Apply{Effect: w.leaves(target)}}
	}
	return nil
}

// leech is the step that gives its caster what it takes from the target.
type leech struct {
	harm  Harm
	saved bool
}

func (l leech) Do(p *act.Play, cause act.Cause) {
	wound := Deal(p, cause.On, TargetOf(cause.On).Lessened(l.harm, l.saved))
	p.Heal(cause.From, rules.Flat(cmp.Or(wound.Lost, wound.Amount.Total())))
}

// restore is the step that heals the living and raises the dead.
type restore struct{ working Working }

func (r restore) Do(p *act.Play, cause act.Cause) {
	p.Wound(cause.On, func() act.Wound { return act.Wound{Amount: r.working.restore(TargetOf(cause.On)), Healed: true} })
}

// dispel is the step that ends every spell on the target.
type dispel struct{}

func (dispel) Do(p *act.Play, cause act.Cause) {
	p.EndOn(cause.On, func(e rules.Effect) bool { return e.Source == string(bySpell) })
}

// slay is the step that takes all of the target's HP.
type slay struct{}

func (slay) Do(p *act.Play, cause act.Cause) {
	target := TargetOf(cause.On)
	target.Hurt(Harm{Tally: rules.Flat(target.hp().Now), Piercing: true})
	p.Record(cause.On, act.Event{Kind: Killed})
	if target.Hero != nil {
		p.Record(cause.On, act.Event{Kind: BroughtDown})
	}
}

// Discharge takes the use of a wand or a charged item, and reports whether that was the end of it.
func (t Table) Discharge(p *act.Play, item *rules.Item) (gone bool, err error) {
	if item.Is(Wand) {
		face := t.d6()
		p.Record(nil, act.Event{Kind: Waved, Amount: new(rules.Flat(face))})
		return face == 1, nil
	}
	if item.Charges == 0 {
		return false, nil
	}
	left, err := t.Charge(item)
	if err == nil && !item.Unidentified() {
		p.Record(nil, act.Event{Kind: Charged, Amount: new(rules.Flat(left))})
	}
	return false, err
}

// Uncork throws the d6 of something that is kept in a bottle, and reports whether it has gone.
func (t Table) Uncork(p *act.Play, item *rules.Item) (gone bool) {
	face := t.d6()
	p.Record(nil, act.Event{Kind: Uncorked, What: item.Text, Amount: new(rules.Flat(face))})
	return face == 1 || face == 6
}

// Mend lets a ring of regeneration heal its wearer for each turn since a time.
func (h *Character) Mend(p *act.Play, since rules.Time) {
	turns := since.Beats(p.World.Now(), Pace().Turn)
	if turns > 0 && !h.HP.Full() && h.Pack.Tagged(Regenerating) != nil {
		p.Heal(h, rules.Flat(min(turns, h.HP.Max)))
	}
}
