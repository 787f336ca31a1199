package heroes

import (
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// Hurt takes HP, down to 0, and returns how many.
func (h *Character) Hurt(damage int) int {
	lost := -h.HP.Add(-damage)
	if lost > 0 {
		h.Tended, h.Stranded = false, false
		h.Effects.Cure(asleep)
	}
	return lost
}

// Heal gives HP, up to the maximum, and returns how many.
func (h *Character) Heal(hp int) int {
	if h.Rotting() {
		return 0
	}
	h.RisesAs = ""
	return h.HP.Add(hp)
}

// Rotting reports whether nothing heals the hero until a healing spell does.
func (h *Character) Rotting() bool { return h.Effects.Has(rotting) }

// hitDie heals one roll of the class's Hit Die. It is not rolled, and so not
// wasted, when it could heal nothing.
func (t Table) hitDie(h *Character) *dice.Throw {
	if h.HP.Full() || h.Rotting() {
		return nil
	}
	throw := dice.D(1, h.Class.HitDie).Roll(t.Dice)
	h.Heal(throw.Total())
	return &throw
}

// Rest rolls the rest die, if that has not been done today. It returns nil if
// it healed nothing.
func (t Table) Rest(h *Character) *dice.Throw {
	if h.RestedOn == t.Now.Day() {
		return nil
	}
	throw := t.hitDie(h)
	if throw != nil {
		h.RestedOn = t.Now.Day()
	}
	return throw
}

// RestDie is as Rest, but does nothing at 0 HP, or a rest would get round the Out of Action table.
func (t Table) RestDie(h *Character) *dice.Throw {
	if h.Down() {
		return nil
	}
	return t.Rest(h)
}

// Camp rolls the rest die for each night of a journey, and returns the HP gained.
func (t Table) Camp(h *Character, nights int) int {
	before := h.HP.Now
	for ; nights > 0 && !h.Down(); nights-- {
		t.Now = t.Now.Add(rules.Day)
		t.Rest(h)
	}
	return h.HP.Now - before
}

// Sleep brings back every spell slot, and returns how many were lost.
func (h *Character) Sleep() int {
	lost := len(h.SlotsLost)
	h.SlotsLost = nil
	return lost
}

// A Meal is how far a hero has got with this session's food.
type Meal string

// The zero Meal is a hero who has not eaten.
const (
	Eaten  Meal = "eaten" // and may still take the healing
	Healed Meal = "healed"
)

// Feed ends hunger, and gives the session's healing if it is wanted now.
func (t Table) Feed(h *Character) *dice.Throw {
	h.Effects.Cure(Hungry)
	if h.Meal == Healed {
		return nil
	}
	h.Meal = Eaten
	if h.Down() {
		return nil
	}
	throw := t.hitDie(h)
	if throw != nil {
		h.Meal = Healed
	}
	return throw
}

// MayEat refuses a meal to a hero who has nothing to gain from one.
func (h *Character) MayEat() error {
	if h.Meal == Healed {
		return rules.Refuse("%s has had this session's healing from food, or today's if no session is running. "+
			"/rest gives the daily rest die.", h.Name)
	}
	if h.Meal == Eaten && h.HP.Full() {
		return rules.Refuse("%s has eaten, and is at full HP. The healing keeps until later in the session.", h.Name)
	}
	return nil
}

// Starve gives Disadvantage on every test until the hero is fed.
func (h *Character) Starve() { h.Effects.Add(hunger()) }

// tending sets up a healer's test, and gives the dice that success heals.
func (t Table) tending(healer *Character, patient Target, c Circumstances) (Test, dice.Formula, error) {
	if !healer.Healer {
		const text = "%s has no healing ability. The GM grants it with /character edit field:healer."
		return Test{}, dice.Formula{}, rules.Refuse(text, healer.Name)
	}
	if *patient.tended() || patient.hp().Full() {
		const text = "Tending can do no more for %s until they are hurt again."
		return Test{}, dice.Formula{}, rules.Refuse(text, patient.Creature().Name)
	}
	test, err := t.Test(healer, WIS, rules.OnTest, c)
	return test, dice.D(rules.Half(healer.Might()), 4), err
}

// Tend has a healer bind the wounds of a hero or an ally. Whether that works or
// not, it cannot be tried again until the patient is next hurt.
func (t Table) Tend(p *act.Play, healer *Character, patient act.Actor, c Circumstances) error {
	name := patient.Core().Name
	if patient.Side() != rules.PartySide {
		return rules.Refuse("%s is a foe. Name a character or an ally.", name)
	}
	test, heals, err := t.tending(healer, TargetOf(patient), c)
	if err != nil {
		return err
	}
	*TargetOf(patient).tended() = true
	heal := act.Heal{Amount: act.Dice(heals)}
	p.Roll(act.Check{Label: "tending " + name, By: healer, On: patient, Test: test, Pass: act.Steps{heal}})
	return nil
}
