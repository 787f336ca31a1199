package sixsiders

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// A Level is the one stat that gives all of a monster's others.
type Level int

// The levels outside M0 to M6.
const (
	Minus   Level = -1
	SixPlus Level = 7
)

func (l Level) String() string {
	switch l {
	case Minus:
		return "M-"
	case SixPlus:
		return "M6+"
	}
	return fmt.Sprintf("M%d", int(l))
}

// MarshalText writes the level as the book does.
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads "M3" or "3".
func (l *Level) UnmarshalText(text []byte) error {
	for *l = Minus; *l <= SixPlus; *l++ {
		if name := l.String(); strings.EqualFold(name, string(text)) || name[1:] == string(text) {
			return nil
		}
	}
	return fmt.Errorf("%q is not a level from M- to M6+", text)
}

// Bonus is added to the monster's attacks and saves.
func (l Level) Bonus() int {
	if l == Minus {
		return -1
	}
	return rules.Half(int(min(l, 6)))
}

// AC is the number to hit the monster.
func (l Level) AC() int { return baseAC + l.Bonus() }

// DR is taken off each hit on the monster.
func (l Level) DR() int { return max(l.Bonus(), 0) }

// HP is the dice for the monster's hit points, which M6+ then doubles.
func (l Level) HP() dice.Formula {
	if l == Minus {
		return dice.Formula{Flat: 1}
	}
	n := int(min(l, 6))
	return dice.D(max(n, 1), 6).Plus(dice.Formula{Flat: n})
}

// Damage is what the monster's hit deals.
func (l Level) Damage() dice.Formula {
	if l == Minus {
		return dice.Formula{Flat: 1}
	}
	return dice.Formula{Dice: []int{6}, Flat: l.Bonus()}
}

// The tags on monsters that the rules act on.
const (
	Undead     rules.Tag = "undead"
	Large                = large
	giant      rules.Tag = "giant"    // doubles its damage bonus
	titanic    rules.Tag = "titanic"  // doubles its damage
	Fuming     rules.Tag = "fuming"   // its gaze is a breath
	fearless   rules.Tag = "fearless" // never checks morale
	hazard     rules.Tag = "hazard"
	manyHeaded rules.Tag = "many-headed"
	tame       rules.Tag = "tame"
	animal     rules.Tag = "animal"
	fiery      rules.Tag = "fiery"     // has one attack against users of fire
	formless   rules.Tag = "formless"  // has no head to lose
	monstrous  rules.Tag = "monstrous" // is no humanoid
	plant      rules.Tag = "plant"
	tripled    rules.Tag = "tripled" // has three times its level's HP
)

// A Monster is a bestiary entry.
type Monster struct {
	Name    string
	Plural  string
	Aliases []string
	UpTo    Level `yaml:"up_to"`
	Figures `yaml:",inline"`
	Special []rules.Power `yaml:"powers"`
}

// Names implements [rules.Named].
func (m Monster) Names() []string {
	return slices.Concat([]string{m.Name, cmp.Or(m.Plural, m.Name+"s")}, m.Aliases)
}

// Figures are what a foe copies from its entry.
type Figures struct {
	Level   Level       `json:"level" range:"-1,7"`
	Tags    []rules.Tag `json:"tags,omitempty"`
	Text    string      `json:"text,omitempty"`                   // what is left to the GM
	Attacks int         `json:"attacks,omitempty" range:"0,12"`   // if more than one
	Extra   int         `json:"extra,omitempty" range:"-10,100"`  // damage
	Resists int         `json:"resists,omitempty" range:"-10,10"` // on saves against magic

	ResistsPoison int       `json:"resists_poison,omitempty" yaml:"resists_poison" range:"-10,10"`
	ACLarge       int       `json:"ac_large,omitempty" yaml:"ac_large" range:"-5,5"`            // against the large
	ExtraFlying   int       `json:"extra_flying,omitempty" yaml:"extra_flying" range:"-10,100"` // damage to fliers
	Element       rules.Tag `json:"element,omitempty"`                                          // of its blows, if they are not a weapon's
	Moves         []Move    `json:"moves,omitempty"`

	Touch    rules.Condition `json:"touch,omitempty"` // that a hit brings, unless saved against
	Gaze     rules.Condition `json:"gaze,omitempty"`  // that needs no hit
	GazeName string          `json:"gaze_name,omitempty" yaml:"gaze_name"`
	Harder   int             `json:"harder,omitempty" range:"-10,10"` // the save against either
	Drains   int             `json:"drains,omitempty"`                // a level, with every so many hits
	Breath   *Breath         `json:"breath,omitempty"`

	Immune      []rules.Tag       `json:"immune,omitempty"`
	Despite     []rules.Tag       `json:"despite,omitempty"`
	Only        []rules.Tag       `json:"only,omitempty"`
	Halved      []rules.Tag       `json:"halved,omitempty"`
	Vulnerable  []rules.Tag       `json:"vulnerable,omitempty"` // which deal double
	HealedBy    rules.Tag         `json:"healed_by,omitempty" yaml:"healed_by"`
	Unmoved     []rules.Condition `json:"unmoved,omitempty"`
	Regenerates int               `json:"regenerates,omitempty"`
	KilledBy    []rules.Tag       `json:"killed_by,omitempty" yaml:"killed_by"` // or else it regenerates from 0

	Steps []rules.StepEntry `json:"steps,omitempty"` // that follow each of its hits in melee
}

// Is reports whether the monster has a tag.
func (f Figures) Is(tag rules.Tag) bool { return slices.Contains(f.Tags, tag) }

// Hazard reports whether it has no figures at all.
func (f Figures) Hazard() bool { return f.Is(hazard) }

// A Breath deals the monster's current HP.
type Breath struct {
	Element rules.Tag `json:"element,omitempty"`
	Half    bool      `json:"half,omitempty"`  // only half of them
	Daily   int       `json:"daily,omitempty"` // 0 for no limit
	Often   bool      `json:"often,omitempty"` // it comes in half of all rounds
	Gas     bool      `json:"gas,omitempty"`   // it can be of poison instead
}

var (
	levelMinus = regexp.MustCompile(`(?i)\bml? ?[-–−]`)
	levelPlus  = regexp.MustCompile(`(?i)\b(?:ml? ?)?6 ?\+`)
	triple     = regexp.MustCompile(`(?i) tripled\b`)
)

// Muster reads a list such as "3 orcs, red dragon M6, bandit M1 hp 5". It rolls no HP.
func (t Table) Muster(list string) ([]*Foe, error) {
	list = levelPlus.ReplaceAllString(levelMinus.ReplaceAllString(list, "m 0 minus"), "m 6 plus")
	list = triple.ReplaceAllString(list, " tripled 1")
	muster := rules.Muster{
		Known:   rules.Knows(t.Monsters),
		Figures: []string{"m", "ml", "level", "hp", "heads", "tripled"},
		Words:   []string{"minus", "plus", "undead", "large", "animal", "plant", "flying"},
	}
	return rules.Raise(muster, list, t.Dice, t.foe)
}

func (t Table) foe(band rules.Band) (Foe, error) {
	const hint = "To make one up, give its level, as in bandit M1."
	m, err := rules.Identify(t.Monsters, band, hint, Monster{Name: band.Kind()})
	if err != nil {
		return Foe{}, err
	}
	f := Foe{Foe: rules.NewFoe(m.Name, m.Plural), Figures: m.Figures, Resolute: m.Is(fearless)}
	f.Foe.Powers = m.Special
	f.Attacks, err = band.Figure("heads", m.Attacks, 1, 12)
	if err != nil {
		return Foe{}, err
	}
	if m.Is(manyHeaded) {
		level := cmp.Or(band.Figures["m"], band.Figures["ml"], band.Figures["level"])
		f.Attacks = cmp.Or(f.Attacks, 2*level)
		if f.Attacks == 0 {
			f.Attacks = t.d6() + 4
		}
		f.Level = Level(rules.Half(f.Attacks))
	}
	for _, word := range []string{"m", "ml", "level"} {
		level, err := band.Figure(word, int(f.Level), 0, 6)
		if err != nil {
			return Foe{}, err
		}
		f.Level = Level(level)
	}
	f.Level += Level(band.Figures["plus"]*int(f.Level/6) - band.Figures["minus"])
	f.HP.Max, err = band.Figure("hp", 0, 1, 10_000)
	if err != nil {
		return Foe{}, err
	}
	typeable := []rules.Tag{Undead, Large, animal, plant, rules.Tag(flying), tripled}
	typed := rules.Where(typeable, func(tag rules.Tag) bool { return band.Figures[string(tag)] > 0 })
	f.Tags = slices.Concat(f.Tags, typed)
	return f, nil
}

// RollHP readies a foe for a fight.
func (t Table) RollHP(f *Foe) error {
	if f.Hazard() {
		return rules.Refuse("%s is a hazard with no HP, not a foe to fight. /lookup tells what it does.", f.Name)
	}
	if f.HP.Max == 0 {
		times := 1 + int(f.Level/SixPlus)
		if f.Is(tripled) {
			times = 3
		}
		f.HP.Max = f.Level.HP().Roll(t.Dice).Total() * times
	}
	f.HP.Now = f.HP.Max
	return nil
}

// Wanderers picks a creature and a number of them to suit a party. The book
// leaves this chart to the GM.
func (t Table) Wanderers(party []*Character) (Monster, int) {
	const most = 10
	levels := max(rules.Sum(party, func(h *Character) int { return h.Level }), 1)
	average := Level(levels / max(len(party), 1))
	m := dice.Pick(t.Picks, rules.Nearest(t.Monsters, func(m Monster) int {
		if m.Hazard() || m.Is(tame) {
			return math.MaxInt
		}
		return int(max(m.Level-average, average-2-m.Level, 0))
	}))
	return m, min(max(levels/max(int(m.Level), 1), 1), most)
}
