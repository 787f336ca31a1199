package heroes

import (
	"fmt"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// The kinds of event that Heroes & Monsters adds.
const (
	Spilled     act.Kind = "spilled"     // what was left of a hit went on to Who
	HitLanded   act.Kind = "hit"         // Who has dealt the hit that is the event's Step
	Felled      act.Kind = "felled"      // Who has been struck down outright
	Imperilled  act.Kind = "imperilled"  // by the book, Who comes to the end that is the Effect's, for the reason What
	Proof       act.Kind = "proof"       // poison does nothing to Who
	Restored    act.Kind = "restored"    // Who is free of the Details
	Confused    act.Kind = "confused"    // Who does What, as the Amount says
	Routed      act.Kind = "routed"      // the Details flee for the Amount of rounds
	Lagged      act.Kind = "lagged"      // Who is slowed, and loses this turn
	Regenerated act.Kind = "regenerated" // Who has regained HP
	Sprung      act.Kind = "sprung"      // the ambush that is the event's Step is decided
	Understood  act.Kind = "understood"  // Who has seen through the item that looks like What
)

func init() {
	act.Register("heroes test", Test{})
	act.Register("heroes hit", Hit{})
	act.Register("heroes first strike", FirstStrike{})
	act.Register("heroes blow", TakeBlow{})
	act.Register("heroes rider", TakeRider{})
	act.Register("heroes spell", TakeHold{})
	act.Register("heroes rout", DriveOff{})
	act.Register("heroes ambush", Ambush{})
	act.Register("heroes identify", Identify{})
}

// A Referee is the game's arithmetic, as the engine asks for it.
type Referee struct{ Table }

func tableOf(p *act.Play) Table { return p.World.Referee().(Referee).Table }

// TargetOf gives an actor as the rules for spells and blows see it.
func TargetOf(a act.Actor) Target {
	if h, is := a.(*Character); is {
		return Target{Hero: h}
	}
	return Target{Foe: a.(*Foe)}
}

func (t Target) actor() act.Actor {
	if t.Hero != nil {
		return t.Hero
	}
	return t.Foe
}

// Opponents gives actors as a test against them sees them.
func Opponents(actors []act.Actor) []*Foe {
	return rules.Each(actors, func(a act.Actor) *Foe { return TargetOf(a).Opponent() })
}

// Pace implements [act.Referee].
func (Referee) Pace() rules.Pace { return Pace() }

// Hurt implements [act.Referee]. Armor is no help in a fall.
func (Referee) Hurt(a act.Actor, harm act.Harm) act.Wound {
	target, damage := TargetOf(a), harm.Tally
	immune := func(kind rules.Tag) bool { return slices.Contains(target.Opponent().Immune, string(kind)) }
	if slices.ContainsFunc(harm.Kinds, immune) {
		damage = damage.Nothing("it does no harm")
	}
	if !harm.Direct {
		for _, ward := range act.Wards(a, harm.Kinds...) {
			damage = damage.Plus(-ward.Armor, ward.Name)
		}
	}
	if !harm.Direct && !slices.Contains(harm.Kinds, act.Fall) {
		damage = target.Withstand(damage)
	}
	return act.Wound{Amount: damage, Lost: target.Hurt(damage.Total())}
}

// Heal implements [act.Referee].
func (Referee) Heal(a act.Actor, amount rules.Tally) act.Wound {
	target := TargetOf(a)
	target.Heal(amount.Total())
	wound := act.Wound{Amount: amount, Healed: true}
	if target.Hero != nil && target.Hero.Rotting() {
		wound.Then = []act.Event{{Kind: act.Warned, What: "The rot lets only a healing spell work."}}
	}
	return wound
}

// Drain implements [act.Referee].
func (Referee) Drain(a act.Actor, stat rules.Stat) int {
	h := a.(*Character)
	h.lower(stat, 1)
	return h.Score(stat)
}

// Resist implements [act.Referee]. Foes never roll, so against one it is its
// attacker who tests the stat.
func (r Referee) Resist(stat rules.Stat, cause act.Cause) act.Check {
	if cause.On.Side() == rules.FoesSide && cause.From.Side() == rules.PartySide {
		test := r.test(roller(cause.From), stat, rules.OnSpell, Circumstances{Against: cause.On.(*Foe)})
		test.Modifiers = append(test.Modifiers, act.Opposite(act.Wards(cause.On, cause.Kinds...), rules.OnSpell)...)
		return act.Check{Label: fmt.Sprintf("%s test against %s", stat, cause.On.Core().Name), By: cause.From, Test: test}
	}
	var c Circumstances
	if cause.From != cause.On {
		c.Against = TargetOf(cause.From).Opponent()
	}
	test := r.test(roller(cause.On), stat, rules.OnSave, c)
	test.Modifiers = append(test.Modifiers, cause.Wards()...)
	return act.Check{Label: string(stat) + " save", By: cause.On, Test: test}
}

// roller is the sheet that an actor rolls with. The book has no rules for allies,
// so one rolls as a hero whose level is its HD.
func roller(a act.Actor) *Character {
	const average, best = 10, 18
	ally, is := a.(*Foe)
	if !is {
		return a.(*Character)
	}
	h := &Character{Level: max(ally.HD, 1)}
	h.Creature, h.Stats = ally.Creature, rules.Stats{}
	for _, stat := range Stats() {
		h.Stats[stat] = min(average+ally.HD, best)
	}
	return h
}

// Lucky implements [act.Referee]. It is a Halfling's, for a failure of their own.
func (r Referee) Lucky(c act.Check, roll act.Roll) act.Actor {
	h, isHero := c.By.(*Character)
	test, _ := c.Test.(Test)
	if !isHero || roll.Passed || test.Lucky || h.UsesLeft(Lucky, r.Now) == 0 {
		return nil
	}
	return h
}
