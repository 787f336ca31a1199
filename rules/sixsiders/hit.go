package sixsiders

import (
	"fmt"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Check is a hero's attack on a target. A second target is for a cleave.
func (s Swing) Check(h *Character, modifier int, targets []act.Actor) act.Check {
	return act.Check{
		Label: s.Name + " attack on " + targets[0].Core().Name, By: h, On: targets[0], Behind: targets[1:],
		Test: s.Test.Plus(modifier, "the situation"), Pass: act.Steps{Hit{s}}, Attack: true,
	}
}

// Crank lets a crossbow shoot only every other round, and notes that it has.
func (h *Character) Crank(order act.Order, weapon *rules.Item) error {
	seat := order.Seat(h)
	if seat == nil || weapon == nil || !weapon.Is(Crossbow) {
		return nil
	}
	shot := func(round int) rules.Tag { return rules.Tag(fmt.Sprint("shot ", round)) }
	winding := seat.Marked(shot(order.Round-1)) || seat.Marked(shot(order.Round))
	seat.Mark(shot(order.Round))
	if winding {
		return rules.Refuse("A crossbow shoots every other round, and %s is still winding it.", h.Name)
	}
	return nil
}

// Hit is the step that deals the damage of a hero's attack.
type Hit struct {
	Swing Swing `json:"swing"`
}

// Do implements [act.Step].
func (hit Hit) Do(p *act.Play, cause act.Cause) {
	if tookDecoy(p, cause.On) {
		return
	}
	harm := hit.Swing.Roll(p.Dice)
	wound := Deal(p, cause.On, harm)
	if act.FoeOf(cause.On) == nil || !act.Fallen(cause.On) {
		return
	}
	p.Record(cause.On, act.Event{Kind: Beaten, Cause: cause})
	harm.Tally = rules.Flat(wound.Amount.Total() - wound.Lost)
	switch {
	case harm.Total() <= 0 || !cause.From.(*Character).Class.Martial || hit.Swing.Ranged:
	case len(cause.Behind) > 0:
		p.Record(nil, act.Event{Kind: Cleaved})
		Cleave{harm}.Do(p, act.Cause{From: cause.From, On: cause.Behind[0]})
	default:
		p.Record(cause.From, act.Event{Kind: MayCleave, Step: Cleave{harm}})
	}
}

// Cleave is the step that carries what is left of a killing blow to another foe.
type Cleave struct{ Harm Harm }

// Do implements [act.Step].
func (c Cleave) Do(p *act.Play, cause act.Cause) { Deal(p, cause.On, c.Harm) }

func tookDecoy(p *act.Play, target act.Actor) bool {
	left, took := TargetOf(target).Decoy()
	if took {
		p.Record(target, act.Event{Kind: Decoyed, Amount: new(rules.Flat(left))})
	}
	return took
}

// Assail makes all of the foe's attacks for a round on one target.
func (f *Foe) Assail(p *act.Play, target act.Actor, ranged bool, modifier int) {
	check := func(label string) act.Check {
		swing := f.swingAt(TargetOf(target), ranged)
		test := swing.Test.Plus(modifier, "the situation")
		return act.Check{Label: label, By: f, On: target, Test: test, Pass: act.Steps{TakeBlow{swing}}, Attack: true}
	}
	swings := f.Swings(p.World.Order().Round)
	if swings == 1 {
		p.Roll(check("attack on " + target.Core().Name))
		return
	}
	p.Title(f, fmt.Sprintf("⚔️ %s on %s", rules.Count(swings, "attack"), target.Core().Name))
	if swings == 0 {
		p.Record(f, act.Event{Kind: Lagged})
	}
	for i := range swings {
		roll := p.Aside(check(fmt.Sprint("Attack ", i+1)))
		if p.Decided == nil {
			p.Decide(roll)
		}
		if act.Fallen(target) {
			return
		}
	}
}

// TakeBlow is the step that does what a foe's hit does.
type TakeBlow struct {
	Swing Swing `json:"swing"`
}

// Do implements [act.Step].
func (b TakeBlow) Do(p *act.Play, cause act.Cause) {
	if tookDecoy(p, cause.On) {
		return
	}
	Deal(p, cause.On, b.Swing.Roll(p.Dice))
	if b.Swing.Ranged {
		return
	}
	foe := cause.From.(*Foe)
	if h, isHero := cause.On.(*Character); isHero {
		foe.touch(p, h)
	}
	p.Run(p.Compile(foe.Steps, int(foe.Level)), foe, cause.On)
}

// touch does what the foe's hit does to a hero besides its damage.
func (f *Foe) touch(p *act.Play, h *Character) {
	if f.Touch != "" {
		h.Withstand(p, f.Touch, f.Harder)
	}
	switch f.Drain(h) {
	case NoDrain:
	case Absorbed:
		p.Record(h, act.Event{Kind: Warded})
	case LevelLost:
		p.Report(h, act.Event{Kind: act.Drained, What: "level", Amount: new(rules.Flat(h.Level))})
	case NoLevelLeft:
		p.Record(h, act.Event{Kind: Unlevelled})
	}
}

// Withstand makes the hero's save against a condition.
func (h *Character) Withstand(p *act.Play, ill rules.Condition, harder int) {
	stat, save := h.Resist(ill, harder)
	if save == nil {
		p.Record(h, act.Event{Kind: Immune, What: string(ill)})
		return
	}
	label := fmt.Sprintf("%s save against being %s", stat, ill)
	roll := p.Aside(act.Check{Label: label, By: h, On: h, Test: *save, Fail: Afflicts(ill)})
	if p.Decided == nil {
		p.Decide(roll)
	}
}

// Afflicts gives the steps that put a condition on someone.
func Afflicts(ill rules.Condition) act.Steps { return act.Steps{act.Apply{Effect: affliction(ill)}} }

// Dodge is the hero's save against a foe's breath, which it only halves.
func (h *Character) Dodge(f *Foe, breath Harm) act.Check {
	save, _ := h.Check(DEX, rules.OnSave, nil) // Only a thief's skills are refused.
	save.Modifiers = append(save.Modifiers, act.Cause{On: h, Kinds: breath.Tags}.Wards()...)
	return act.Check{
		Label: "DEX save against " + f.Name + "'s breath", By: h, From: f, On: h, Test: save,
		Pass: act.Steps{breath.Step(true)}, Fail: act.Steps{breath.Step(false)}, Defence: true,
	}
}

// Step is the one that deals the harm, or half of it after a save.
func (h Harm) Step(saved bool) act.Step {
	damage := act.Damage{Amount: act.Thrown(h.Tally), Kinds: h.Tags, Direct: h.Piercing}
	if saved {
		damage.Halved = "saved"
	}
	return damage
}
