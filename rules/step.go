package rules

import (
	"errors"
	"fmt"
)

// A StepEntry is one step of a spell, a power or an item, as a pack writes it.
// It does one thing. After a save, the steps that follow happen only if it fails.
type StepEntry struct {
	Damage Scaled `json:"damage,omitzero"`
	Kind   Tag    `json:"kind,omitempty"`   // of the damage, such as fire
	Direct bool   `json:"direct,omitempty"` // armor does not stop the damage
	Half   bool   `json:"half,omitempty"`   // a save only halves the damage

	Apply string   `json:"apply,omitempty"` // a condition, or any name
	With  *Effect  `json:"with,omitempty"`  // what that does, beyond what its name brings
	Lasts Duration `json:"lasts,omitzero"`  // of that, of creatures summoned, or of an odd rule

	Heal   Scaled   `json:"heal,omitzero"`
	Cure   []string `json:"cure,omitempty"`
	Save   Stat     `json:"save,omitempty"`
	Drain  Stat     `json:"drain,omitempty"`  // a point of it
	Summon string   `json:"summon,omitempty"` // creatures, as for /fight add
	Draw   string   `json:"draw,omitempty"`   // one of the campaign's tables

	Do     string `json:"do,omitempty"`    // one of the game's odd rules, by name
	Amount Scaled `json:"amount,omitzero"` // for that rule, if it takes one

	Chance Chance        `json:"chance,omitzero"`
	UpTo   int           `json:"up_to,omitempty" yaml:"up_to" range:"0,100"` // the most HD or levels that it works on
	Self   bool          `json:"self,omitempty"`                             // it is done to the user, and not the target
	If     []Requirement `json:"if,omitempty"`
	Unless []Requirement `json:"unless,omitempty"`
}

// Check reports a step that does not do exactly one thing.
func (s StepEntry) Check() error {
	damages := !s.Damage.IsZero()
	applies := s.Apply != ""
	summons := s.Summon != ""
	odd := s.Do != ""
	does := []bool{
		damages, applies, summons, odd, !s.Heal.IsZero(), len(s.Cure) > 0, s.Save != "", s.Drain != "", s.Draw != "",
	}
	switch {
	case len(Where(does, func(is bool) bool { return is })) != 1:
		return errors.New("a step has exactly one of damage, heal, apply, cure, save, drain, summon, draw and do")
	case !damages && (s.Kind != "" || s.Direct || s.Half):
		return errors.New("kind, direct and half go only with damage")
	case !applies && s.With != nil:
		return errors.New("with goes only with apply")
	case !applies && !summons && !odd && !s.Lasts.IsZero():
		return errors.New("lasts goes only with apply, summon and do")
	case !odd && !s.Amount.IsZero():
		return errors.New("amount goes only with do")
	case s.Save != "" && s.Self:
		return errors.New("a save is always the target's, so leave out self")
	}
	return nil
}

// Harms reports whether the step is meant for an enemy.
func (s StepEntry) Harms() bool {
	return !s.Self && (!s.Damage.IsZero() || s.Save != "" || s.Drain != "")
}

// A Requirement is something that a step can ask of its target.
type Requirement string

// The requirements.
const (
	IfFriend   Requirement = "friend" // of whoever takes the step
	IfEnemy    Requirement = "enemy"
	IfHelpless Requirement = "helpless"
	IfUndead   Requirement = "undead"
)

// UnmarshalText accepts only the known requirements.
func (r *Requirement) UnmarshalText(text []byte) error {
	return OneOf(r, text, IfFriend, IfEnemy, IfHelpless, IfUndead)
}

// A Chance is so many faces of a die, written "1 in 6". The zero Chance is a certainty.
type Chance struct{ faces, sides int }

// Sides is the die to throw, or 0 if none is needed.
func (c Chance) Sides() int { return c.sides }

// Met reports whether a face of that die is one of the chance's, which are the lowest.
func (c Chance) Met(face int) bool { return face <= c.faces }

func (c Chance) String() string { return fmt.Sprintf("%d in %d", c.faces, c.sides) }

// MarshalText writes the chance as it is read.
func (c Chance) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a chance such as "1 in 6".
func (c *Chance) UnmarshalText(text []byte) error {
	const largestDie = 100
	_, err := fmt.Sscanf(string(text), "%d in %d", &c.faces, &c.sides)
	if err != nil || c.faces < 1 || c.faces >= c.sides || c.sides > largestDie {
		return fmt.Errorf("%q is not a chance such as 1 in 6", text)
	}
	return nil
}
