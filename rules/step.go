package rules

import "errors"

// A StepEntry is one step of a spell, a power or an item, as a pack writes it.
// It does one thing. After a save, the steps that follow happen only if it fails.
type StepEntry struct {
	Damage Scaled `json:"damage,omitzero"`
	Kind   Tag    `json:"kind,omitempty"`   // of the damage, such as fire
	Direct bool   `json:"direct,omitempty"` // armor does not stop the damage
	Half   bool   `json:"half,omitempty"`   // a save only halves the damage

	Apply string   `json:"apply,omitempty"` // a condition, or any name
	With  *Effect  `json:"with,omitempty"`  // what that does, beyond what its name brings
	Lasts Duration `json:"lasts,omitzero"`

	Heal   Scaled   `json:"heal,omitzero"`
	Cure   []string `json:"cure,omitempty"`
	Save   Stat     `json:"save,omitempty"`
	Drain  Stat     `json:"drain,omitempty"`  // a point of it
	Summon string   `json:"summon,omitempty"` // creatures, as for /fight add
	Draw   string   `json:"draw,omitempty"`   // one of the campaign's tables

	Self   bool          `json:"self,omitempty"` // it is done to the user, and not the target
	If     []Requirement `json:"if,omitempty"`
	Unless []Requirement `json:"unless,omitempty"`
}

// Check reports a step that does not do exactly one thing.
func (s StepEntry) Check() error {
	damages, applies := !s.Damage.IsZero(), s.Apply != ""
	does := []bool{damages, applies, !s.Heal.IsZero(), len(s.Cure) > 0, s.Save != "", s.Drain != "", s.Summon != "", s.Draw != ""}
	switch {
	case len(Where(does, func(is bool) bool { return is })) != 1:
		return errors.New("a step has exactly one of damage, heal, apply, cure, save, drain, summon and draw")
	case !damages && (s.Kind != "" || s.Direct || s.Half):
		return errors.New("kind, direct and half go only with damage")
	case !applies && (s.With != nil || !s.Lasts.IsZero()):
		return errors.New("with and lasts go only with apply")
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
