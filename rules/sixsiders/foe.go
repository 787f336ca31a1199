package sixsiders

import (
	"fmt"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// The conditions that the rules act on.
const (
	Casting     rules.Condition = "casting" // a spell has been declared
	Unconscious rules.Condition = "unconscious"
	Dead        rules.Condition = "dead"
	Poisoned    rules.Condition = "poisoned"
	asleep      rules.Condition = "asleep"
	charmed     rules.Condition = "charmed"
	decoyed     rules.Condition = "decoyed"
	diseased    rules.Condition = "diseased"
	fleeing     rules.Condition = "fleeing"
	frozen      rules.Condition = "frozen"
	gigantic    rules.Condition = "giant"
	hasted      rules.Condition = "hasted"
	invisible   rules.Condition = "invisible"
	nauseated   rules.Condition = "nauseated"
	paralysed   rules.Condition = "paralysed"
	petrified   rules.Condition = "petrified"
	rotting     rules.Condition = "rotting"
	slowed      rules.Condition = "slowed"
)

// Conditions lists those that can be given by name.
func Conditions() rules.Effects {
	return rules.Each([]rules.Condition{asleep, charmed, diseased, fleeing, hasted, invisible, nauseated, paralysed, petrified, Poisoned, rotting, slowed}, affliction)
}

// affliction makes the effect of a condition, with what it does to AC and attacks.
func affliction(condition rules.Condition) rules.Effect {
	e := condition.Effect()
	switch condition {
	case hasted:
		e.Armor, e.Actions = 1, 1
	case slowed, nauseated:
		e.Armor = -1
	}
	return e
}

// A Foe is one monster, met in play.
type Foe struct {
	rules.Foe
	Figures
	HP       rules.Pool     `json:"hp,omitzero"` // none is rolled outside a fight
	Breathed int            `json:"breathed,omitempty"`
	Hits     map[string]int `json:"hits,omitempty"`     // on each hero, by ID
	Shaken   int            `json:"shaken,omitempty"`   // off later morale checks
	Resolute bool           `json:"resolute,omitempty"` // fights to the death
	Finished bool           `json:"finished,omitempty"` // past regenerating
}

// Health is what only the GM may know of the foe.
func (f *Foe) Health() string {
	return fmt.Sprintf("%s, HP %s, AC %d, DR %d", f.Level, f.HP, f.AC(), f.Level.DR())
}

// Powers describes what the foe's figures say that it can do.
func (f *Foe) Powers() string { return f.Figures.Powers() }

// Notes are the foe's powers, and then what is left to the GM.
func (f *Foe) Notes() string { return strings.TrimSpace(f.Powers() + " " + f.Text) }

// Wounded reports whether the foe has lost any HP.
func (f *Foe) Wounded() bool { return !f.HP.Full() }

// Active reports whether the foe is in a state to attack.
func (f *Foe) Active() bool {
	return !act.Helpless(f) && !f.Effects.Has(fleeing, charmed, nauseated)
}

// AC is the number to hit the foe.
func (f *Foe) AC() int {
	return f.Level.AC() + armorOf(f.Effects.Standing())
}

// Save sets up the foe's save against a spell.
func (f *Foe) Save(stat rules.Stat) Test {
	test := Test{passMark, f.Effects.Standing().Modifiers(rules.OnSave)}.Plus(f.Level.Bonus(), f.Level.String()).Plus(f.Resists, "against magic")
	return dodging(test, stat, f.Effects)
}

// Regenerate gives back a round's HP, even from 0 unless the right thing killed it.
func (f *Foe) Regenerate() bool {
	if f.Down && (f.Finished || len(f.KilledBy) == 0) {
		return false
	}
	gained := f.HP.Add(f.Regenerates)
	f.Down = f.Down && gained == 0
	return gained > 0
}

// Morale rolls for some of a kind, and applies the row. It is nil for those
// who are past checking.
func (t Table) Morale(kin []*Foe) (roll *rules.Tally, text string) {
	const shakenBy = 2
	lead := new(Foe)
	if len(kin) > 0 {
		lead = kin[0]
	}
	chart := t.chart("Morale")
	if lead.Resolute {
		return nil, rowOf(chart.Rows, 6).Text
	}
	roll = new(t.throw().Plus(-lead.Shaken, "shaken"))
	total := roll.Total()
	for _, f := range kin {
		switch f.Resolute = total == 6; {
		case total <= 2:
			f.Effects.Add(fleeing.Effect())
		case total == 3:
			f.Shaken += shakenBy
		}
	}
	return roll, rowOf(chart.Rows, total).Text
}

// React rolls a reaction. A 3 is rolled again at −1, and the last draw stands.
func (t Table) React() (chain []rules.Draw) {
	const doubtful, longest = 3, 20
	for again, less := true, 0; again && len(chain) < longest; less = 1 {
		throw := t.throw().Throw
		throw.Formula.Flat = -min(less, throw.Total()-1)
		again = throw.Total() == doubtful
		chain = append(chain, rules.Draw{Throw: throw, Row: rules.Row{Text: rowOf(t.chart("Reaction").Rows, throw.Total()).Text, Again: again}})
	}
	return chain
}

// Surprised reports whether a side's d6 leaves it surprised.
func Surprised(face int) bool { return face <= 2 }

// AttackNames lists the attacks that the GM can pick.
func (f *Foe) AttackNames() []string { return []string{"Usual", "Breath", "Gaze"} }
