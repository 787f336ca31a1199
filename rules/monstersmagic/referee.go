package monstersmagic

import (
	"cmp"
	"fmt"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// The kinds of event that Monsters & Magic adds.
const (
	Opening  act.Kind = "opening"  // Who may make a 1 AP move as a reaction
	Slipping act.Kind = "slipping" // the spotlight is lost when this turn ends
	Slipped  act.Kind = "slipped"  // the spotlight is lost at once
	Resumed  act.Kind = "resumed"  // a turn that was cut short goes on
	Chained  act.Kind = "chained"  // Who is What already, and one of the Details is to be chosen for the Step
	Eased    act.Kind = "eased"    // Who has cleared the Amount of fatigue

	Exhausted act.Kind = "exhausted" // Who has gained a level of exhaustion
	Tired     act.Kind = "tired"     // Who has marked the Amount of fatigue
)

func init() {
	act.Register("monsters-magic test", Test{})
	act.Register("monsters-magic land", Land{})
	act.Register("monsters-magic exposure", exposure{})
	act.Register("monsters-magic journey", Journey{})
	act.Register("monsters-magic gathering", Gathering{})
	act.Register("monsters-magic fatigue", fatigue{})
}

// A Referee is the game's arithmetic, as the engine asks for it.
type Referee struct {
	*Book
	Spotlight *Spotlight // nil outside a fight
}

func refereeOf(p *act.Play) Referee { return p.World.Referee().(Referee) }

// TargetOf gives an actor as the rules for harm and rolls see it.
func TargetOf(a act.Actor) Target {
	if pc, is := a.(*Character); is {
		return Target{PC: pc}
	}
	return Target{Foe: a.(*Foe)}
}

// Pace implements [act.Referee].
func (Referee) Pace() rules.Pace { return Pace() }

// Occasions lists the kinds of roll that the game makes.
func (Referee) Occasions() []rules.Occasion {
	return []rules.Occasion{rules.OnAttack, rules.OnSave, rules.OnTest}
}

// Conditions implements [act.Referee].
func (r Referee) Conditions() rules.Effects { return rules.Each(r.Book.Conditions, Condition.AsEffect) }

// Hurt implements [act.Referee].
func (Referee) Hurt(a act.Actor, harm act.Harm) act.Wound {
	return TargetOf(a).suffer(HarmOf(harm), false)
}

// HarmOf gives a harm its element, which is the first of its kinds that can be one.
func HarmOf(harm act.Harm) Harm {
	elements := rules.Where(harm.Kinds, func(kind rules.Tag) bool {
		return kind != act.Fall && kind != act.Spell && kind != act.Missile
	})
	element := cmp.Or(cmp.Or(elements...), Physical)
	return Harm{Tally: harm.Tally, Direct: harm.Direct, Kinds: harm.Kinds, Element: element}
}

// suffer deals a harm, which may also tire. A foe's thresholds stay hidden.
func (t Target) suffer(harm Harm, tires bool) act.Wound {
	hurt := t.Hurt(harm)
	if tires {
		t.Tire(hurt.HP)
	}
	wound := act.Wound{Amount: harm.Tally, Lost: hurt.HP}
	if t.PC != nil && !harm.Direct {
		wound.Details = append(wound.Details, "against "+hurt.Against.String())
	}
	if hurt.Shift != "" {
		wound.Details = append(wound.Details, hurt.Shift)
	}
	if hurt.Tired {
		wound.Details = append(wound.Details, "1 fatigue")
	} else {
		wound.Details = append(wound.Details, fmt.Sprintf("%d HP lost", hurt.HP))
	}
	return wound
}

// Deal deals a harm that has been worked out in full.
func Deal(p *act.Play, a act.Actor, harm Harm, tires bool) {
	harm.Tally = act.Lessen(a, harm.Tally, append([]rules.Tag{harm.Element}, harm.Kinds...)...)
	p.Wound(a, func() act.Wound { return TargetOf(a).suffer(harm, tires) })
}

// Heal implements [act.Referee].
func (Referee) Heal(a act.Actor, amount rules.Tally) act.Wound {
	TargetOf(a).Heal(amount.Total())
	return act.Wound{Amount: amount, Healed: true}
}

// Drain implements [act.Referee].
func (Referee) Drain(a act.Actor, stat rules.Stat) int {
	const least = -5
	pc, isCharacter := a.(*Character)
	if !isCharacter {
		return TargetOf(a).Score(stat)
	}
	if pc.Stats[stat] > least {
		_ = pc.SetStat(stat, min(pc.Stats[stat]-1, pc.Prowess())) // Only a score above Prowess is refused.
	}
	return pc.Score(stat)
}

// Resist implements [act.Referee]. The DC is the score of whoever causes it.
func (Referee) Resist(stat rules.Stat, cause act.Cause) act.Check {
	test := TargetOf(cause.On).Test(stat, rules.OnSave)
	test.Modifiers = append(test.Modifiers, cause.Wards()...)
	switch from := cause.From.(type) {
	case *Character:
		test.DC = from.Score(cmp.Or(from.SpellStat(), Power))
	case *Foe:
		test.DC = from.DC()
	}
	return act.Check{Label: fmt.Sprint(stat, " save"), By: cause.On, Test: test}
}

// Lucky implements [act.Referee]. A character can bend their own roll up, or a
// foe's attack on them down.
func (Referee) Lucky(c act.Check, roll act.Roll) act.Actor {
	pc, rolled := c.By.(*Character)
	if !rolled {
		pc, _ = c.On.(*Character)
	}
	if pc == nil || !pc.HasLuck() || OutcomeOf(roll).Bent(rolled) == OutcomeOf(roll) {
		return nil
	}
	return pc
}

// Throw implements [act.Test].
func (t Test) Throw(r dice.Roller) act.Roll { return t.Roll(r).Report() }

// Report gives the roll in the terms that every game shares.
func (r Roll) Report() act.Roll {
	roll := act.Roll{Total: r.Total, Modifiers: r.Modifiers, Remarks: r.remarks()}
	for i, face := range r.Faces {
		if i == r.Dropped {
			roll.Faces = slices.Insert(roll.Faces, 0, act.Face{Value: face, Dropped: true})
		} else {
			roll.Faces = append(roll.Faces, act.Face{Value: face})
		}
	}
	roll = roll.Plus(r.Score, string(r.Stat))
	if r.DC != 0 {
		roll = roll.Plus(-r.DC, "DC")
	}
	for outcome, chance := range r.Chances() {
		roll.Odds = append(roll.Odds, act.Odds{Outcome: rules.Outcome(Outcome(outcome).String()), Chance: chance})
	}
	return r.Outcome.of(roll.Plus(r.Bonus(), ""))
}

// of gives a roll this outcome.
func (o Outcome) of(roll act.Roll) act.Roll {
	roll.Outcome, roll.Passed = rules.Outcome(o.String()), o.Hits()
	return roll
}

// OutcomeOf gives a roll's place on the ladder of results.
func OutcomeOf(roll act.Roll) Outcome {
	for o := range CriticalHit {
		if o.String() == string(roll.Outcome) {
			return o
		}
	}
	return CriticalHit
}

func (t Test) remarks() []string {
	var remarks []string
	remark := func(holds bool, text string) {
		if holds {
			remarks = append(remarks, text)
		}
	}
	remark(t.Edge() == "" && len(t.Modifiers.Reasons(rules.Advantage)) > 0, "they cancel")
	remark(t.Talent.Name != "" && !t.Talent.Expert, "Talent: "+t.Talent.Name)
	remark(t.Talent.Expert, "Talent: "+t.Talent.Name+", with expertise")
	remark(t.Modifiers.Roll() > MostBonus, fmt.Sprintf("capped at +%d", MostBonus))
	remark(t.Steps != 0, fmt.Sprintf("%+d step", t.Steps))
	remark(t.Sure, "the target is helpless, so it cannot miss")
	return remarks
}

// SharedDice are thrown once for a whole group of foes.
type SharedDice struct{ faces []int }

// Read judges a test by the shared faces, and throws any that are still needed.
func (d *SharedDice) Read(test Test, r dice.Roller) Roll {
	for len(d.faces) < len(test.Dice()) {
		d.faces = append(d.faces, r.Roll(10))
	}
	return test.Read(d.faces[:len(test.Dice())])
}
