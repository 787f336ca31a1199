package durf

import (
	"fmt"
	"slices"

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
	Strayed       act.Kind = "strayed"   // Who's spell What goes off on whomever the GM picks
	Heard         act.Kind = "heard"     // Who has made a noise that calls for an encounter roll
)

// Tie is the outcome of an opposed roll that the GM must settle.
const Tie rules.Outcome = "tie"

// A Referee is DURF's arithmetic, as the engine asks for it.
type Referee struct {
	Table

	// Outsiders gives the count of what has been cast today by NPCs that are in no
	// fight, and so are stored nowhere.
	Outsiders func() *rules.Daily
}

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
		hitDice := &rules.Tally{Throw: suffered.Roll}
		wound.Then = []act.Event{{Kind: HitDiceRolled, What: rules.Count(pc.Wounds, "Wound"), Amount: hitDice}}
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
	pc, isCharacter := target.(*Character)
	if !isCharacter {
		return target.(*Foe).drain()
	}
	pc.Drain(stat)
	if pc.Status == rules.Dead {
		return pc.Sheet.Score(stat)
	}
	return pc.Score(stat)
}

// Resist implements [act.Referee]. A save against an NPC's power is a plain action
// roll. A spell is opposed by its caster's WIL, and anything else that a character
// does by the same attribute. Whoever causes it wins a tie.
func (Referee) Resist(stat rules.Stat, cause act.Cause) act.Check {
	save := Plain(cause.On, stat, rules.OnSave).adding(cause.On, cause.Wards())
	spell := slices.Contains(cause.Kinds, act.Spell)
	if cause.From == nil || cause.From == cause.On || act.FoeOf(cause.From) != nil && !spell {
		return act.Check{Label: fmt.Sprint(stat, " save"), By: cause.On, Test: save}
	}
	if spell {
		stat = WIL
	}
	test := Opposed{
		Ours:   Plain(cause.From, stat, rules.OnSpell).facing(cause.On, rules.OnSpell),
		Theirs: save.facing(cause.From, rules.OnSave),
		Rival:  cause.On.Core().Name, WinsTies: true,
	}
	return act.Check{Label: fmt.Sprint(stat, " roll"), By: cause.From, Test: test}
}
