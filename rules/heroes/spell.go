package heroes

import (
	"fmt"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A SpellList is the cleric's or the arcane.
type SpellList string

// UnmarshalText accepts only the known lists.
func (l *SpellList) UnmarshalText(text []byte) error { return rules.OneOf(l, text, "cleric", "arcane") }

// A Cure is something that a spell ends.
type Cure string

// UnmarshalText accepts only the known cures.
func (c *Cure) UnmarshalText(text []byte) error {
	return rules.OneOf(c, text,
		"damage", "disease", "poison", "curse", "fear", "petrification", "drain", "death", "rebirth", "enchantment")
}

// A Spell is an entry of a spell list. Amounts scale with the caster's level.
type Spell struct {
	Name    string
	List    SpellList `need:"true"`
	Level   int       `range:"1,7"`
	Aliases []string
	Text    string
	Note    string
	Lasts   rules.Duration

	On       rules.Reach
	Count    rules.Scaled // the most targets
	HDBudget rules.Scaled `yaml:"hd_budget"`
	MaxHD    rules.Scaled `yaml:"max_hd"`
	MaxHP    int          `yaml:"max_hp"`
	Only     rules.Tag
	Mind     bool // and so nothing to the undead
	Test     *SpellTest
	Upkeep   *Upkeep

	Heals    rules.Scaled
	Cures    []Cure
	Damage   rules.Scaled
	Element  string
	Times    int  `range:"0,20"` // that it strikes
	Recurs   bool // its damage comes each minute
	Wielded  bool // its caster can strike with it for as long as it lasts
	Inflicts rules.Condition
	Lesser   *Lesser
	Grants   *Boon
	OnFoes   *bane `yaml:"on_foes"`
	Rolls    []SpellRoll
	Summons  *Summons
	Final    bool // nothing raises those whom it kills
	Forms    []Form

	Story bool // what it does is left to the GM
	Ours  bool // some of its figures are Tablekeeper's, as the book gives none

	Steps []rules.StepEntry // that follow what those short fields do

	repeats bool // its list has the same name at a lower level
}

// A Form is the element that a spell has when it is cast by one of its aliases.
type Form struct {
	Alias   string `need:"true"`
	Element string `need:"true"`
}

// A SpellTest is the caster's test against each target.
type SpellTest struct {
	Stat        rules.Stat `need:"true"`
	Half        bool       // a failure still deals half damage
	SingleBonus int        `yaml:"single_bonus" range:"-20,20"` // to the stat, with one target
}

// An Upkeep is a test that the caster repeats to keep a spell up.
type Upkeep struct {
	Stat  rules.Stat `need:"true"`
	Every string     // "turn" or "hour"
}

// Lesser is what a spell does to those too strong for its full effect.
type Lesser struct {
	MaxHD    int `yaml:"max_hd"`
	Inflicts rules.Condition
}

// A Boon is how a spell changes its targets' rolls.
type Boon struct {
	Edge         rules.Edge
	StatBonus    int `yaml:"stat_bonus" range:"-20,20"`
	Tests        []rules.Occasion
	When         string
	Armor        rules.Scaled
	DamageSteps  int `yaml:"damage_steps" range:"-10,10"`
	WeaponBonus  int `yaml:"weapon_bonus" range:"-10,10"`
	ExtraActions int `yaml:"extra_actions" range:"0,10"`

	Condition rules.Condition // that marks it for the rules
	Count     rules.Scaled    // of mirror images
	Stops     []rules.Tag
	Halves    []rules.Tag
	Fragile   bool // an attack ends it
}

// Summons are the creatures that a spell calls up, for as long as it lasts.
type Summons struct {
	Kinds []string     `need:"true"` // the first, unless the caster names another as the target
	Count rules.Scaled // one, unless set
	HD    rules.Scaled // the kind's own, unless set
	Mixed bool         // the count is shared out among all the kinds
}

// A bane is what a spell that helps heroes does to foes instead.
type bane struct {
	Test     rules.Stat      `need:"true"`
	Inflicts rules.Condition `need:"true"`
}

// between gives the spell as it works on one target, for a caster on some side.
func (s Spell) between(side rules.Side, target Target) Spell {
	if s.OnFoes != nil && target.actor().Side() != side {
		s.Test, s.Inflicts, s.Grants = &SpellTest{Stat: s.OnFoes.Test}, s.OnFoes.Inflicts, nil
	}
	return s
}

// Strike is one use of a wielded spell, which leaves nothing behind.
func (s Spell) Strike() Spell {
	s.Wielded, s.Lasts, s.Text = false, rules.Duration{}, ""
	return s
}

// A SpellRoll is an amount that is rolled for the table to use.
type SpellRoll struct {
	Amount rules.Scaled
	Of     string
}

// Names implements [rules.Named].
func (s Spell) Names() []string {
	names := append([]string{s.Name}, s.Aliases...)
	if s.repeats {
		return slices.Insert(names, 0, fmt.Sprintf("%s (level %d)", s.Name, s.Level))
	}
	return names
}

// Harms reports whether the spell is meant for foes.
func (s Spell) Harms() bool {
	return !s.Damage.IsZero() || s.Inflicts != "" || act.Harms(s.Steps) || slices.ContainsFunc(s.Steps, oddHarm)
}

// Raises reports whether the spell is meant for the dead.
func (s Spell) Raises() bool {
	return slices.Contains(s.Cures, "death") || slices.Contains(s.Cures, "rebirth")
}

// CalledAs gives the spell with the element of the alias that it was cast by.
func (s Spell) CalledAs(typed string) Spell {
	for _, form := range s.Forms {
		if rules.SameName(form.Alias, typed) {
			s.Element = form.Element
		}
	}
	return s
}

// Calling gives a summoning spell as it is when its caster chooses a kind of creature.
func (s Spell) Calling(typed string) (Spell, error) {
	kinds := s.Summons.Kinds
	kind, err := rules.Find(rules.Words(kinds...), typed, "creature for "+s.Name, "It calls up: "+rules.Or(kinds)+".")
	if err != nil {
		return Spell{}, err
	}
	s.Summons = &Summons{Kinds: []string{string(kind)}, Count: s.Summons.Count, HD: s.Summons.HD}
	return s, nil
}

// kinds are the words by which a protection can name the spell. A ward against
// spells lets the helpful ones through.
func (s Spell) kinds() []rules.Tag {
	const highestLesser = 4
	kinds := []rules.Tag{act.Spell}
	if s.Harms() {
		kinds = append(kinds, harmfulMagic)
	}
	if s.Harms() && s.Level <= highestLesser {
		kinds = append(kinds, lesserSpell)
	}
	return kinds
}

// SpellsOf lists the spells that a class can learn.
func (b *Book) SpellsOf(class Class) []Spell {
	return rules.Where(b.Spells, func(s Spell) bool { return class.Casting != nil && s.List == class.Casting.List })
}

// Spell gives the entry behind a spell on a sheet or an item, from the
// caster's own list if it is there. One that has left the book is still cast,
// and does what the GM says.
func (b *Book) Spell(caster *Character, known KnownSpell) Spell {
	for _, among := range [][]Spell{b.SpellsOf(caster.Class), b.Spells} {
		if i := slices.IndexFunc(among, func(s Spell) bool { return rules.NameOf(s) == known.Name }); i >= 0 {
			return among[i]
		}
	}
	return Spell{Name: known.Name, Level: known.Level}
}

// Wielded lists the spells that a caster has up and can strike with.
func (b *Book) Wielded(caster *Character) []Spell {
	lasting := rules.Each(caster.Effects, func(e rules.Effect) Spell {
		return b.Spell(caster, KnownSpell{Name: e.Name})
	})
	return rules.Where(lasting, func(s Spell) bool { return s.Wielded })
}
