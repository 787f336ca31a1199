package rules

import "errors"

// A Power is something that a monster can do besides its attacks.
type Power struct {
	Name  string      `json:"name" need:"true"`
	Text  string      `json:"text,omitempty"`
	When  Trigger     `json:"when,omitempty"`
	On    Reach       `json:"on,omitempty"`                  // one, unless set
	Daily int         `json:"daily,omitempty" range:"0,100"` // uses, if they are limited
	Spell string      `json:"spell,omitempty"`               // that it casts, from the game's list
	Steps []StepEntry `json:"steps,omitempty"`

	AP   int `json:"ap,omitempty" range:"0,20"` // that it costs, in a game that has them
	Doom int `json:"doom,omitempty" range:"0,20"`

	Story bool `json:"story,omitempty"` // what it does is left to the GM
	Ours  bool `json:"ours,omitempty"`  // its figures are Tablekeeper's, as the book gives none
}

// Names implements [Named].
func (p Power) Names() []string { return []string{p.Name} }

// Check reports a power that would do nothing, and does not say so.
func (p Power) Check() error {
	if len(p.Steps) == 0 && p.Spell == "" && !p.Story {
		return errors.New("steps or a spell is needed, unless it has story: true")
	}
	return nil
}

// Chosen reports whether the power waits for somebody to pick it.
func (p Power) Chosen() bool { return p.When == "" || p.When == WhenTold }

// Aimed reports whether whoever picks the power must also name its targets.
func (p Power) Aimed() bool { return p.When == "" && p.On != OnSelf && p.On != OnAllies }

// A Trigger says when a power comes into play. One with none is used in place of an attack.
type Trigger string

// The triggers.
const (
	WhenMet    Trigger = "met"    // once for its kind in a fight, on those whom it fights
	EachRound  Trigger = "round"  // at the top of each round, likewise
	WhenStruck Trigger = "struck" // on whoever has hit it
	WhenFallen Trigger = "falls"  // on those whom it fights
	WhenTold   Trigger = "told"   // by the GM, of a fact that the bot cannot see, such as sunlight
)

// UnmarshalText accepts only the known triggers.
func (t *Trigger) UnmarshalText(text []byte) error {
	return OneOf(t, text, WhenMet, EachRound, WhenStruck, WhenFallen, WhenTold)
}
