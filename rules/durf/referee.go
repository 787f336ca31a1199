package durf

import (
	"fmt"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// The kinds of event that DURF adds.
const (
	HitDiceRolled act.Kind = "hit dice"  // Who rolled the Amount against What, their Wounds
	HitBack       act.Kind = "hit back"  // Who won a clash that another began
	Dulled        act.Kind = "dulled"    // the weapon What is worn
	Measured      act.Kind = "measured"  // the spell What has an X of Amount
	Blundered     act.Kind = "blundered" // the table gave What for the Amount
	Dodged        act.Kind = "dodged"    // Who escaped a bolt
)

// Tie is the outcome of an opposed roll that the GM must settle.
const Tie rules.Outcome = "tie"

// A Referee is DURF's arithmetic, as the engine asks for it.
type Referee struct{ Table }

// Pace implements [act.Referee].
func (Referee) Pace() rules.Pace { return Pace() }

// Occasions lists the kinds of roll that the game makes.
func (Referee) Occasions() []rules.Occasion {
	return []rules.Occasion{rules.OnAttack, rules.OnDefence, rules.OnSave, rules.OnTest, rules.OnCasting, rules.OnSpell}
}

// Conditions implements [act.Referee].
func (Referee) Conditions() rules.Effects { return Conditions() }

// Lucky implements [act.Referee]. The game has no second chances.
func (Referee) Lucky(act.Check, act.Roll) act.Actor { return nil }

// Hurt implements [act.Referee]. A foe's Armor and Hit Dice stay hidden.
func (r Referee) Hurt(target act.Actor, harm act.Harm) act.Wound {
	pc, isCharacter := target.(*Character)
	if !isCharacter {
		foe := target.(*Foe)
		damage := warded(harm, foe.Effects)
		return act.Wound{Amount: damage, Lost: foe.Hurt(damage, harm.Direct, r.Dice).Wounds}
	}
	suffered := pc.Hurt(warded(harm, pc.AllEffects()), harm.Direct, r.Dice)
	wound := act.Wound{Amount: suffered.Damage, Lost: suffered.Wounds}
	if suffered.Wounds > 0 {
		wound.Then = []act.Event{{Kind: HitDiceRolled, What: rules.Count(pc.Wounds, "Wound"), Amount: &rules.Tally{Throw: suffered.Roll}}}
	}
	return wound
}

// warded takes off the armor that effects give, which does not wear.
func warded(harm act.Harm, effects rules.Effects) rules.Tally {
	if harm.Direct {
		return harm.Tally
	}
	for _, e := range append(effects.Standing(), effects.Against(harm.Kinds...)...) {
		harm.Tally = harm.Plus(-e.Armor, e.Name)
	}
	return harm.Tally
}

// Heal implements [act.Referee].
func (Referee) Heal(target act.Actor, amount rules.Tally) act.Wound {
	switch who := target.(type) {
	case *Character:
		who.Heal(amount.Total())
	case *Foe:
		who.Heal(amount.Total())
		who.Down = who.Down && amount.Total() == 0
	}
	return act.Wound{Amount: amount, Healed: true}
}

// Drain implements [act.Referee].
func (Referee) Drain(target act.Actor, stat rules.Stat) int {
	pc := target.(*Character)
	pc.Drain(stat)
	return pc.Score(stat)
}

// Resist implements [act.Referee]. Whoever causes it rolls WIL against the
// target's attribute, and wins a tie.
func (Referee) Resist(stat rules.Stat, cause act.Cause) act.Check {
	save := Plain(cause.On, stat, rules.OnSave)
	save.Modifiers = append(save.Modifiers, cause.Wards()...)
	if cause.From == cause.On {
		return act.Check{Label: fmt.Sprint(stat, " save"), By: cause.On, Test: save}
	}
	test := Opposed{
		Ours: Plain(cause.From, WIL, rules.OnSpell).facing(cause.On, rules.OnSpell), Theirs: save.facing(cause.From, rules.OnSave),
		Rival: cause.On.Core().Name, WinsTies: true,
	}
	return act.Check{Label: "WIL roll", By: cause.From, Test: test}
}
