package sixsiders

import (
	"cmp"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Aimed reports whether the working is wasted unless it is given a target.
func (w Working) Aimed() bool {
	return (w.Harms() || w.Harm != nil) && !w.Place && w.On != rules.OnSelf
}

// Cast plays a working for any caster. With no target, its damage is only thrown,
// and what does no harm falls on the caster.
func (b *Book) Cast(p *act.Play, w Working, caster act.Actor, targets []act.Actor) {
	if w.Aimed() || w.Place && w.Harms() && len(targets) > 0 {
		Seen(p, b.Reveal(p, caster))
	}
	switch {
	case w.Sways != "":
		w.sway(p, caster, targets)
		return
	case w.Place && w.Effect.Name != "":
		p.Begin(act.Cause{From: caster, On: caster}, w.Effect)
		w.Effect = rules.Effect{}
	case len(targets) > 0 || w.Place:
	case w.Harm != nil:
		p.Take(act.Steps{w.Harm.Step(false)}, act.Cause{From: caster})
	case !w.Aimed() && (w.Effect.Until != 0 || len(w.Steps) > 0):
		targets = []act.Actor{caster}
	}
	w.Reach(p, caster, targets)
}

// sway charms the enemies of one kind that are named or in sight, for as long as the spell lasts.
func (w Working) sway(p *act.Play, caster act.Actor, named []act.Actor) {
	w.Effect.Name, w.Effect.Magic = w.Name, true
	p.Begin(act.Cause{From: caster, On: caster}, w.Effect)
	var swayed []act.Actor
	for _, a := range slices.Concat(named, p.World.Everybody()) {
		open := TargetOf(a).is(w.Sways) && !act.FoeOf(a).Hidden && !act.Fallen(a)
		if open && a.Side() != caster.Side() && !slices.Contains(swayed, a) {
			swayed = append(swayed, a)
		}
	}
	w.Inflicts, w.Effect.Condition = charmed, charmed
	w.Reach(p, caster, swayed)
}

// Reach applies a working to those of the targets that it can touch. It never
// records why it spared someone, as that would tell what they are.
func (w Working) Reach(p *act.Play, caster act.Actor, targets []act.Actor) {
	script := p.Compile(w.Steps, w.Power, bySpell)
	p.Take(script.Once, act.Cause{From: caster, On: caster})
	reached, spared := w.Sort(rules.Each(targets, TargetOf))
	for _, target := range reached {
		on := target.actor()
		if on != caster && p.Stopped(on, bySpell) {
			continue
		}
		hostile := on.Side() != caster.Side()
		works := slices.Concat(w.harming(false), w.shorthand(hostile), script.Each)
		save := w.saveOf(target, hostile)
		if save == nil {
			p.Take(works, act.Cause{From: caster, On: on})
			continue
		}
		p.Aside(act.Check{
			Label: "save",
			By:    on,
			From:  caster,
			On:    on,
			Test:  *save,
			Pass:  w.harming(true),
			Fail:  works,
			Final: true,
		})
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
func (w Working) shorthand(hostile bool) act.Steps {
	switch {
	case w.Restores:
		ills := []rules.Condition{diseased, rotting, Poisoned, charmed, controlled, asleep, fleeing}
		return act.Steps{act.Cure{Conditions: ills}, restore{w}}
	case !w.Heals.IsZero():
		return act.Steps{act.Heal{Amount: act.Thrown(rules.Flat(w.Heals.At(w.Power).Max()))}}
	case w.Dispels:
		return act.Steps{dispel{}}
	case w.Inflicts == Dead:
		return act.Steps{slay{}}
	case w.Effect.Name != "":
		return act.Steps{act.Apply{Effect: w.leaves(hostile)}}
	}
	return nil
}

// leech is the step that gives its caster what it takes from the target.
type leech struct {
	harm  Harm
	saved bool
}

func (l leech) Do(p *act.Play, cause act.Cause) {
	if l.saved {
		l.harm.Tally = l.harm.Half("saved")
	}
	wound := Deal(p, cause.On, l.harm)
	p.Heal(cause.From, rules.Flat(cmp.Or(wound.Lost, wound.Amount.Total())))
}

// restore is the step that heals the living and raises the dead.
type restore struct{ working Working }

func (r restore) Do(p *act.Play, cause act.Cause) {
	p.Wound(cause.On, func() act.Wound {
		return act.Wound{Amount: r.working.restore(TargetOf(cause.On)), Healed: true}
	})
}

// dispel is the step that ends every spell on the target.
type dispel struct{}

func (dispel) Do(p *act.Play, cause act.Cause) {
	p.EndOn(cause.On, dispellable)
}

// dispellable also knows a spell that was stored before effects were marked as magic.
func dispellable(e rules.Effect) bool { return e.Magic || e.Source == string(bySpell) }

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
