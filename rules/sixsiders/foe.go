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
	claimed     rules.Condition = "claimed" // by what will raise it as one of its own
	controlled  rules.Condition = "controlled"
	decoyed     rules.Condition = "decoyed"
	diseased    rules.Condition = "diseased"
	fleeing     rules.Condition = "fleeing"
	flying      rules.Condition = "flying"
	frozen      rules.Condition = "frozen"
	gaseous     rules.Condition = "gaseous"
	gigantic    rules.Condition = "giant"
	hasted      rules.Condition = "hasted"
	held        rules.Condition = "held"
	invisible   rules.Condition = "invisible"
	nauseated   rules.Condition = "nauseated"
	paralysed   rules.Condition = "paralysed"
	petrified   rules.Condition = "petrified"
	rotting     rules.Condition = "rotting"
	slimed      rules.Condition = "slimed" // until fire burns it off
	slowed      rules.Condition = "slowed"
	toad        rules.Condition = "toad"
)

// Conditions lists those that can be given by name.
func Conditions() rules.Effects {
	return rules.Each([]rules.Condition{
		asleep, charmed, diseased, fleeing, flying, gaseous, hasted, invisible,
		nauseated, paralysed, petrified, Poisoned, rotting, slowed,
	}, affliction)
}

// affliction makes the effect of a condition, with what it does. The book gives
// no figures for poison, disease or mist, so those are ours.
func affliction(condition rules.Condition) rules.Effect {
	e := condition.Effect()
	switch condition {
	case hasted:
		e.Armor, e.Actions = 1, 1
	case slowed, nauseated:
		e.Armor = -1
	case Poisoned, diseased:
		e.Modifier = -1
	case gaseous:
		e.Stops = []rules.Tag{ordinary}
	}
	return e
}

// CanAttack refuses for someone who can act, but is in no state to attack.
func CanAttack(a act.Actor) error {
	switch who := a.Core(); {
	case who.Effects.Has(nauseated):
		const text = "%s cannot attack until out of the stinking cloud. The GM can end that with /effect remove."
		return rules.Refuse(text, who.Name)
	case who.Effects.Has(gaseous, toad):
		return rules.Refuse("%s cannot attack in that shape. The GM can end it with /effect remove.", who.Name)
	}
	return nil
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
	unwilling := f.Effects.Has(fleeing) || f.Effects.Has(charmed) && !f.Ally
	return !act.Helpless(f) && !unwilling && CanAttack(f) == nil
}

// AC is the number to hit the foe.
func (f *Foe) AC() int {
	return f.Level.AC() + armorOf(act.EffectsOn(f).Standing())
}

// Save sets up the foe's save against a spell.
func (f *Foe) Save(stat rules.Stat) Test { return f.save(stat, []Aid{VsMagic}) }

// test sets up any roll of the foe's, with its level's bonus.
func (f *Foe) test(needs int, occasion rules.Occasion) Test {
	return Test{needs, act.EffectsOn(f).Standing().Modifiers(occasion)}.Plus(f.Level.Bonus(), f.Level.String())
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
		f.Resolute = total == 6
		switch {
		case total <= 2:
			f.Effects.Add(fleeing.Effect())
		case total == 3:
			f.Shaken += shakenBy
		}
	}
	return roll, rowOf(chart.Rows, total).Text
}

// React rolls a reaction. A 3 is rolled again at −1, and the last draw stands.
func (t Table) React() (chain []rules.Draw) { return t.ReactTo(nil) }

// ReactTo is as React, at +1 if one of a party wears armor of command.
func (t Table) ReactTo(party []*Character) (chain []rules.Draw) {
	const doubtful, longest, best = 3, 20, 6
	bonus := 0
	for _, h := range party {
		if h.wears(commanding) {
			bonus = 1
		}
	}
	for again, less := true, 0; again && len(chain) < longest; less = 1 {
		throw := t.throw().Throw
		throw.Formula.Flat = min(max(throw.Total()+bonus-less, 1), best) - throw.Total()
		again = throw.Total() == doubtful
		row := rowOf(t.chart("Reaction").Rows, throw.Total())
		chain = append(chain, rules.Draw{Throw: throw, Row: rules.Row{Text: row.Text, Again: again}})
	}
	return chain
}

// Surprised reports whether a side's d6 leaves it surprised.
func Surprised(face int) bool { return face <= 2 }
