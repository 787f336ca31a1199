package sixsiders

import (
	"fmt"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// The kinds of event that Six-Siders adds.
const (
	BroughtDown act.Kind = "brought down" // the hero Who is at 0 HP
	Unlevelled  act.Kind = "unlevelled"   // the hero Who has been drained below level 1
	Disturbed   act.Kind = "disturbed"    // Who has been hit while casting
	Beaten      act.Kind = "beaten"       // the foe Who has fallen to the hero of the Cause
	Cleaved     act.Kind = "cleaved"      // the blow goes on to the next foe
	MayCleave   act.Kind = "may cleave"   // Who has the Step left over, for a foe of their choice
	Decoyed     act.Kind = "decoyed"      // a mirror image took a hit, and the Amount are left
	Warded      act.Kind = "warded"       // a scarab has absorbed a drain or a death
	Immune      act.Kind = "immune"       // Who cannot be What
	Killed      act.Kind = "killed"       // something has killed Who outright
	Lagged      act.Kind = "lagged"       // Who is slowed, and has no attack in this round
	Regenerated act.Kind = "regenerated"  // Who has regained HP
	Uncorked    act.Kind = "uncorked"     // a bottle's d6 showed the Amount, and it does What
	Waved       act.Kind = "waved"        // a wand's d6 for its charges showed the Amount
	Charged     act.Kind = "charged"      // an item has the Amount of charges left
	Corroded    act.Kind = "corroded"     // Who's armor, called What, is left with the Amount of DR
	Flamed      act.Kind = "flamed"       // a sword's fire follows its blow
	MayRedo     act.Kind = "may redo"     // Who could throw again the die that is Open
	Outnumbered act.Kind = "outnumbered"  // Who has no attack left for the one called What
	Regrown     act.Kind = "regrown"      // Who's last hit die now shows the Amount
	Revived     act.Kind = "revived"      // a ring has brought Who back to life
)

func init() {
	act.Register("sixsiders test", Test{})
	act.Register("sixsiders hit", Hit{})
	act.Register("sixsiders blow", TakeBlow{})
}

// A Referee is the game's arithmetic, as the engine asks for it.
type Referee struct{ Table }

// TargetOf gives an actor as the rules for harm see it.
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

// Throw implements [act.Test].
func (t Test) Throw(r dice.Roller) act.Roll {
	thrown := t.Roll(r)
	roll := act.Roll{
		Faces: []act.Face{{Value: thrown.Face}}, Total: thrown.Total(), Modifiers: t.Modifiers, Chance: t.Chance(),
		Goal: &act.Goal{Relation: "needing", Score: t.Needs, Overrule: thrown.Passed() != (thrown.Total() >= t.Needs)},
	}
	return roll.Plus(t.Modifiers.Roll(), "").Ruled(thrown.Passed())
}

// Pace implements [act.Referee].
func (Referee) Pace() rules.Pace { return Pace() }

// Occasions lists the kinds of roll that the game makes.
func (Referee) Occasions() []rules.Occasion {
	return []rules.Occasion{rules.OnAttack, rules.OnSave, rules.OnTest}
}

// Conditions implements [act.Referee].
func (Referee) Conditions() rules.Effects { return Conditions() }

// Hurt implements [act.Referee].
func (Referee) Hurt(a act.Actor, harm act.Harm) act.Wound {
	target, own := TargetOf(a), Harm{harm.Tally, harm.Kinds, harm.Direct}
	if !harm.Saved {
		own = target.Lessened(own, false)
	}
	return target.suffer(own)
}

// suffer deals a harm, and notes what the GM must then be asked.
func (t Target) suffer(harm Harm) act.Wound {
	hurt := t.Hurt(harm)
	wound := act.Wound{Amount: hurt.Damage, Lost: hurt.Lost, Healed: hurt.Healed}
	switch h := t.Hero; {
	case h == nil || hurt.Lost == 0:
	case h.Down():
		wound.Then = []act.Event{{Kind: BroughtDown}}
	case h.Effects.Has(Casting):
		wound.Then = []act.Event{{Kind: Disturbed}}
	}
	if harm.is([]rules.Tag{fire}) {
		for _, e := range t.Creature().Effects.Cure(slimed) {
			wound.Then = append(wound.Then, act.Event{Kind: act.Ended, What: e.Name})
		}
	}
	return wound
}

// Deal deals a harm against which there was no save.
func Deal(p *act.Play, a act.Actor, harm Harm) act.Wound {
	return p.Hurt(a, act.Harm{Tally: harm.Tally, Kinds: harm.Tags, Direct: harm.Piercing})
}

// Stack is asked before an effect begins, and reports whether it has dealt with it.
// It keeps a spell or a monster from giving someone a condition that they cannot
// have, and ties a monster's hold to that monster. What the GM adds is let through.
func (Referee) Stack(p *act.Play, cause act.Cause, e rules.Effect) (done bool) {
	holder := act.FoeOf(cause.From)
	switch {
	case e.Condition == "" || holder == nil && !e.Magic:
		return false
	case TargetOf(cause.On).unmoved(e.Condition):
		p.Record(cause.On, act.Event{Kind: Immune, What: string(e.Condition)})
		return true
	case e.Condition == held && holder != nil && !e.Magic:
		e.Source = holder.ID
		cause.On.Core().Effects.Add(e)
		p.Show(cause.On, e)
		return true
	}
	return false
}

// Heal implements [act.Referee].
func (Referee) Heal(a act.Actor, amount rules.Tally) act.Wound {
	return act.Wound{Amount: TargetOf(a).Heal(amount), Healed: true}
}

// Drain implements [act.Referee].
func (Referee) Drain(a act.Actor, stat rules.Stat) int {
	h, is := a.(*Character)
	if !is {
		return 0
	}
	h.Stats[stat] = max(h.Stats[stat]-1, 1)
	return h.Score(stat)
}

// Resist implements [act.Referee].
func (Referee) Resist(stat rules.Stat, cause act.Cause) act.Check {
	test := TargetOf(cause.On).save(stat, cause.Kinds...)
	return act.Check{Label: fmt.Sprint(stat, " save"), By: cause.On, Test: test}
}

// Lucky implements [act.Referee]. Fool's Luck is a thief's, for a failure of their
// own or a foe's hit on them.
func (r Referee) Lucky(c act.Check, roll act.Roll) act.Actor {
	h, rolled := c.By.(*Character)
	if !rolled {
		h, _ = c.On.(*Character)
	}
	if h == nil || roll.Passed == rolled || !h.HasLuck(r.Now) {
		return nil
	}
	return h
}
