package heroes

import (
	"errors"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// A Class is a calling, or a people. Its figures are copied onto the sheet,
// but not its texts and suggestions.
type Class struct {
	Name    string       `json:"name" need:"true"`
	LevelHP int          `json:"level_hp" yaml:"level_hp" range:"1,50"`
	HitDie  int          `json:"hit_die" yaml:"hit_die" range:"1,20"`
	Damage  dice.Formula `json:"damage" need:"true"`
	Unarmed dice.Formula `json:"unarmed" need:"true"`
	Uses    []rules.Tag  `json:"uses"`

	// AttacksEvery is how many levels bring each extra attack.
	AttacksEvery int `json:"attacks_every,omitempty" yaml:"attacks_every" range:"0,20"`

	Favours  []rules.Stat `json:"favours,omitempty"` // none if any two may be chosen
	Slow     bool         `json:"slow,omitempty"`    // needs one more session for a level
	Features []Feature    `json:"features"`
	Casting  *Casting     `json:"casting,omitempty"`

	Aliases []string     `json:"-"`
	Text    string       `json:"-"`
	Tongue  string       `json:"-"`
	StartHP int          `json:"-" yaml:"start_hp"`
	Devout  bool         `json:"-"` // is not meant to be Neutral
	Prizes  []rules.Stat `json:"-"` // best first
	Kit     []string     `json:"-"`
}

// Names implements [rules.Named].
func (c Class) Names() []string { return append([]string{c.Name}, c.Aliases...) }

// CheckEntry reports what a class in a book cannot do without.
func (c Class) CheckEntry() error {
	switch {
	case c.StartHP < 1 || c.StartHP > 100:
		return errors.New("start_hp must be from 1 to 100")
	case c.Casting != nil && (c.Casting.Book == "" || c.Casting.Knows.IsZero() || c.Casting.Knows.Flat < 0):
		return errors.New("casting needs book, the name of its spellbook, and knows, the dice for its first spells")
	}
	return rules.EachOnce(c.Prizes, Stats(), "prizes")
}

// Casting is how a class casts spells.
type Casting struct {
	List  SpellList  `json:"list" need:"true"`
	Stat  rules.Stat `json:"stat" need:"true"`
	Slots [][]int    `json:"slots" need:"true" range:"0,9"` // by character level, then by spell level

	Book  string       `json:"-"`
	Knows dice.Formula `json:"-"`              // how many spells at the start
	UpTo  int          `json:"-" yaml:"up_to"` // their highest level
	First []string     `json:"-"`              // for a player who names none
}

// A Feature is a class's special ability.
type Feature struct {
	Name    string       `json:"name" need:"true"`
	Text    string       `json:"-"`
	Stats   []rules.Stat `json:"stats,omitempty"`   // that have Advantage when it is named
	Resists []Threat     `json:"resists,omitempty"` // against which it needs no naming
	Power   Power        `json:"power,omitempty"`
	With    []rules.Tag  `json:"with,omitempty"`   // the weapons of a mastery; none for all
	Spells  []string     `json:"spells,omitempty"` // that its power concerns
	Daily   []int        `json:"daily,omitempty"`  // the level at which each daily use is gained
}

// Names implements [rules.Named].
func (f Feature) Names() []string { return []string{f.Name} }

// A Power picks the mechanic behind a feature.
type Power string

// The powers.
const (
	Banish      Power = "banish"
	Enchant     Power = "enchant"
	Lucky       Power = "lucky"
	Parry       Power = "parry"
	QuickDraw   Power = "quick-draw"
	Scribe      Power = "scribe"
	Sneak       Power = "sneak"
	Steal       Power = "steal"
	gift        Power = "gift"
	illusionist Power = "illusionist"
	mastery     Power = "mastery"
	sleepless   Power = "sleepless"
	small       Power = "small"
)

// UnmarshalText accepts only the known powers.
func (p *Power) UnmarshalText(text []byte) error {
	return rules.OneOf(p, text,
		Banish, Enchant, Lucky, Parry, QuickDraw, Scribe, Sneak, Steal, gift, illusionist, mastery, sleepless, small)
}

// A Threat is what a test is made against, where the rules know it.
type Threat string

const (
	ofPoison          Threat = "poison"
	ofDisease         Threat = "disease"
	ofParalysis       Threat = "paralysis"
	ofUndeadParalysis Threat = "undead-paralysis"
	ofDeath           Threat = "death"
	ofFear            Threat = "fear"
	ofMagic           Threat = "magic"
	ofMystery         Threat = "mystery" // an item that is not understood
)

// UnmarshalText accepts only the known threats.
func (t *Threat) UnmarshalText(text []byte) error {
	return rules.OneOf(t, text,
		ofPoison, ofDisease, ofParalysis, ofUndeadParalysis, ofDeath, ofFear, ofMagic, ofMystery)
}

// Feature finds the class's feature with a power.
func (c Class) Feature(power Power) (Feature, bool) {
	if i := slices.IndexFunc(c.Features, func(f Feature) bool { return f.Power == power }); i >= 0 {
		return c.Features[i], true
	}
	return Feature{}, false
}

// Can reports whether the class has a power.
func (c Class) Can(power Power) bool {
	_, has := c.Feature(power)
	return has
}

// trainedWith reports whether the class may use a weapon, armor or shield.
// What has no tags to judge it by is allowed.
func (c Class) trainedWith(item rules.Item) bool {
	return len(item.Tags) == 0 || slices.ContainsFunc(c.Uses, item.Is)
}
