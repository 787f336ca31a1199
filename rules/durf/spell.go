package durf

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Spell is an entry of the book. Its amounts scale with X.
type Spell struct {
	Name    string
	Aliases []string
	Text    string
	Ours    bool
	Story   bool // what it does is left to the GM

	On       rules.Reach
	Count    rules.Scaled // the most targets
	Bolts    int          `range:"0,100"` // the damage of each of X ranged attacks
	Heals    rules.Scaled
	Inflicts rules.Condition // on those who lose a WIL roll
	Grants   *rules.Effect
	Lasts    rules.Duration

	Steps []rules.StepEntry // that follow what those short fields do
}

// Names implements [rules.Named].
func (s Spell) Names() []string { return append([]string{s.Name}, s.Aliases...) }

// Harms reports whether the spell is meant for foes.
func (s Spell) Harms() bool { return s.Bolts > 0 || s.Inflicts != "" || act.Harms(s.Steps) }

// Spell gives the entry of that name. The book invites a table to make up its
// own, so any other name is a spell too, which does what the GM says.
func (b *Book) Spell(name string) Spell {
	if spell, found := rules.Exactly(b.Spells, name); found {
		return spell
	}
	return Spell{Name: name}
}

// X is the measure of the character's spells.
func (pc *Character) X() int { return max(rules.Half(pc.Score(WIL)), 1) }

// X is the measure of the foe's spells.
func (f *Foe) X() int { return max(rules.Half(f.Skill), 1) }

// Learn adds a spell to the sheet.
func (pc *Character) Learn(spell Spell) error {
	const mostSpells, longestName = 100, 60
	switch {
	case pc.Knows(spell):
		return rules.Refuse("%s already knows %s.", pc.Name, spell.Name)
	case len(pc.Spells) >= mostSpells || len([]rune(spell.Name)) > longestName:
		return rules.Refuse("A sheet holds %d spells, each with a name of up to %d characters.",
			mostSpells, longestName)
	}
	pc.Spells = append(pc.Spells, spell.Name)
	return nil
}

// Knows reports whether a spell is on the sheet.
func (pc *Character) Knows(spell Spell) bool {
	return slices.ContainsFunc(pc.Spells, func(name string) bool { return rules.SameName(name, spell.Name) })
}

// Lingering is what a spell leaves on a target, if anything.
func (t Table) Lingering(spell Spell, x int) (e rules.Effect, lasts bool) {
	if spell.Grants != nil {
		e = *spell.Grants
	}
	e.Name, e.Condition = spell.Name, spell.Inflicts
	if !spell.Lasts.IsZero() {
		e.Until = t.Now.Add(spell.Lasts.Roll(x, Pace(), t.Dice))
	}
	return e, e.Until != 0 || spell.Grants != nil || spell.Inflicts != ""
}

// ScrollWork plans a scroll, which takes a day and 200 gp.
func ScrollWork(pc *Character, spell Spell) rules.Work {
	return rules.Work{Item: rules.ScrollOf(spell.Name, pc.X()), Cost: rules.Coins{Gold: 200}, Takes: rules.Day}
}

// A Blunder is a row of the table for a natural 1 in casting.
type Blunder struct {
	To             int    `range:"1,100"`
	Text           string `need:"true"`
	Stress, Wounds int
	Lasts          rules.Duration // of a Break on every roll

	Works  bool // the spell is cast after all
	Strays bool // the spell goes off on whomever the GM picks
	Douses bool // everybody's lights go out
	Noisy  bool // it calls for an encounter roll

	Leaves string         // the name of an effect that only marks the caster
	For    rules.Duration // so long
}

// Blunder rolls on the table and applies the row, as far as its Stress and its Break go.
func (t Table) Blunder(pc *Character) (face int, b Blunder) {
	face = t.Dice.Roll(t.Blunders[len(t.Blunders)-1].To)
	b = t.Blunders[slices.IndexFunc(t.Blunders, func(row Blunder) bool { return face <= row.To })]
	if pc.Strain(b.Stress); !b.Lasts.IsZero() {
		until := t.Now.Add(b.Lasts.Roll(1, Pace(), t.Dice))
		pc.Effects.Add(rules.Effect{Name: "Blunder", Edge: rules.Disadvantage, Magic: true, Until: until})
	}
	return face, b
}
