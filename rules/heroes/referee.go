package heroes

import (
	"fmt"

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
	Appeared    act.Kind = "appeared"    // Who has come into being
	Decoyed     act.Kind = "decoyed"     // an image of Who took the attack, and What are left
	Finished    act.Kind = "finished"    // Who will not rise again
	Ruined      act.Kind = "ruined"      // the Details, of Who's, are destroyed
	Split       act.Kind = "split"       // Who divides in two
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
	act.Register("heroes prompt test", Immediate{})
	act.Register("heroes initiative", takePlace{})
	act.Register("heroes odd rule", oddStep{})
	act.Register("heroes command", obey{})
}

// A Referee is the game's arithmetic, as the engine asks for it.
type Referee struct{ Table }

func tableOf(p *act.Play) Table { return p.World.Referee().(Referee).Table }

// Pace implements [act.Referee].
func (Referee) Pace() rules.Pace { return Pace() }

// Heal implements [act.Referee].
func (Referee) Heal(a act.Actor, amount rules.Tally) act.Wound {
	target := TargetOf(a)
	wound := act.Wound{Amount: amount, Healed: true}
	if !a.Core().Effects.Has(rotting) {
		target.Heal(amount.Total())
	} else {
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
		label := fmt.Sprintf("%s test against %s", stat, cause.On.Core().Name)
		return act.Check{Label: label, By: cause.From, Test: test}
	}
	c := Circumstances{Threats: threatsOf(stat, cause.Kinds), kinds: cause.Kinds}
	if cause.From != cause.On {
		c.Against = opponentOf(cause.From)
	}
	test := r.test(roller(cause.On), stat, rules.OnSave, c)
	return act.Check{Label: string(stat) + " save", By: cause.On, Test: test}
}

// threatsOf gives what a class feature could resist in a save against some kinds of harm.
func threatsOf(stat rules.Stat, kinds []rules.Tag) []Threat {
	threats := rules.Each(kinds, func(kind rules.Tag) Threat { return Threat(kind) })
	if stat == INT {
		return append(threats, ofMagic) // That is what a save of INT is for.
	}
	return threats
}

// Lucky implements [act.Referee]. It is a Thief's, for a failure of their own.
func (r Referee) Lucky(c act.Check, roll act.Roll) act.Actor {
	h, isHero := c.By.(*Character)
	test := TestIn(c)
	if !isHero || roll.Passed || test.Lucky || h.UsesLeft(Lucky, r.Now) == 0 {
		return nil
	}
	return h
}
