package sixsiders

import (
	"fmt"
	"slices"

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

// Engage notes that the hero is in melee with the target of an attack, unless it is made from afar.
func (s Swing) Engage(order act.Order, h *Character, target act.Actor) {
	if !s.Ranged {
		engage(order, h, target)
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
	if !tookDecoy(p, cause.On) {
		hit.land(p, cause)
	}
}

func (hit Hit) land(p *act.Play, cause act.Cause) {
	harm := hit.Swing.Roll(p.Dice)
	wound := Deal(p, cause.On, harm)
	worked := hit.workMagic(p, cause.On, harm, wound)
	h, byHero := cause.From.(*Character)
	if !byHero || act.FoeOf(cause.On) == nil {
		return
	}
	if !act.Fallen(cause.On) {
		if !worked && wound.Amount.Total() > 0 && !wound.Healed && harm.Throw.Total() < hit.Swing.Dice.Max() {
			h.offerRedo(p, "the damage", cause.On, redoDamage{hit.Swing, wound.Lost})
		}
		return
	}
	p.Record(cause.On, act.Event{Kind: Beaten, Cause: cause})
	harm.Tally = rules.Flat(wound.Amount.Total() - wound.Lost)
	switch {
	case harm.Total() <= 0 || !h.Class.Martial || hit.Swing.Ranged:
	case len(cause.Behind) > 0:
		p.Record(nil, act.Event{Kind: Cleaved})
		Cleave{harm}.Do(p, act.Cause{From: cause.From, On: cause.Behind[0]})
	default:
		p.Record(cause.From, act.Event{Kind: MayCleave, Step: Cleave{harm}})
	}
}

// workMagic does what a vorpal or a flaming sword adds to a hit, and reports whether it did.
func (hit Hit) workMagic(p *act.Play, victim act.Actor, harm Harm, wound act.Wound) bool {
	target := TargetOf(victim)
	beheads := harm.is([]rules.Tag{vorpal}) && len(harm.Throw.Faces) > 0 && harm.Throw.Faces[0] == 6
	if beheads && wound.Amount.Total() > 0 && !act.Fallen(victim) && !target.is(formless) && !target.is(manyHeaded) {
		fell(p, victim)
		return true
	}
	// The fallen are burned only if that is what keeps them down.
	mayRise := target.Foe != nil && slices.Contains(target.Foe.KilledBy, fire)
	if harm.is([]rules.Tag{flaming}) && (mayRise || !act.Fallen(victim)) {
		p.Record(nil, act.Event{Kind: Flamed})
		p.Hurt(victim, act.Harm{Tally: rules.Flat(1), Kinds: []rules.Tag{fire}, Direct: true})
		return true
	}
	return false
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

// TakeBlow is the step that does what a foe's hit does.
type TakeBlow struct {
	Swing Swing  `json:"swing"`
	Move  string `json:"move,omitempty"` // unless it is the foe's usual attack
}

// Do implements [act.Step].
func (b TakeBlow) Do(p *act.Play, cause act.Cause) {
	if tookDecoy(p, cause.On) {
		return
	}
	harm := b.Swing.Roll(p.Dice)
	wound := Deal(p, cause.On, harm)
	f, byFoe := cause.From.(*Foe)
	immune := harm.Total() > 0 && wound.Amount.Total() == 0
	if !byFoe || immune || b.Swing.Ranged && b.Move == "" {
		return
	}
	move := f.move(b.Move)
	if slain := act.FoeOf(cause.On) != nil && act.Fallen(cause.On); !slain {
		if move.Touch != "" {
			f.afflict(p, cause.On, move.Touch)
		}
		if !b.Swing.Ranged {
			f.sap(p, cause.On)
		}
	}
	p.Run(p.Compile(move.Steps, p.World.Referee().Level(f)), f, cause.On)
}

// sap takes a level from the foe's victim, if one is due.
func (f *Foe) sap(p *act.Play, victim act.Actor) {
	target := TargetOf(victim)
	switch f.drain(target) {
	case NoDrain:
	case Absorbed:
		p.Record(victim, act.Event{Kind: Warded})
	case LevelLost:
		p.Report(victim, act.Event{Kind: act.Drained, What: "level", Amount: new(rules.Flat(int(target.level())))})
	case NoLevelLeft:
		if target.Hero != nil {
			p.Record(victim, act.Event{Kind: Unlevelled})
		} else {
			fell(p, victim)
		}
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
