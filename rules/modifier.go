package rules

import "fmt"

// An Edge tilts a roll for or against whoever makes it.
type Edge string

// The edges. The zero Edge is an even roll.
const (
	Advantage    Edge = "advantage"
	Disadvantage Edge = "disadvantage"
)

// UnmarshalText accepts only the known edges.
func (e *Edge) UnmarshalText(text []byte) error {
	return OneOf(e, text, Advantage, Disadvantage)
}

// An Occasion is the kind of roll being made, which decides what bears on it.
type Occasion string

// The occasions.
const (
	OnTest       Occasion = "test"
	OnSave       Occasion = "save"
	OnAttack     Occasion = "attack"
	OnDefence    Occasion = "defence"
	OnInitiative Occasion = "initiative"
	OnCasting    Occasion = "casting" // to cast a spell, or keep its slot
	OnSpell      Occasion = "spell"   // for a spell to take hold on a foe
	OnBanish     Occasion = "banish"
)

// UnmarshalText accepts only the known occasions.
func (o *Occasion) UnmarshalText(text []byte) error {
	return OneOf(o, text, OnTest, OnSave, OnAttack, OnDefence, OnInitiative, OnCasting, OnSpell, OnBanish)
}

// OneOf sets a tag from text, if the text is empty or one of the allowed tags.
func OneOf[T ~string](tag *T, text []byte, allowed ...T) error {
	if len(text) == 0 {
		*tag = ""
		return nil
	}
	for _, known := range allowed {
		if string(known) == string(text) {
			*tag = known
			return nil
		}
	}
	return fmt.Errorf("%.40q is not %s", text, Or(Each(allowed, func(t T) string { return string(t) })))
}

// A Modifier is one change to a roll, with the reason for it.
type Modifier struct {
	Reason string `json:"reason"`
	Edge   Edge   `json:"edge,omitempty"`
	Roll   int    `json:"roll,omitempty"` // added to the dice
	Stat   int    `json:"stat,omitempty"` // added to the score rolled against
}

// Modifiers is everything that bears on one roll. Totals are summed from the
// list that the card prints, so the two cannot disagree.
type Modifiers []Modifier

// With adds a modifier, unless it changes nothing.
func (all Modifiers) With(m Modifier) Modifiers {
	if m == (Modifier{Reason: m.Reason}) {
		return all
	}
	return append(all[:len(all):len(all)], m)
}

// Roll is the sum added to the dice.
func (all Modifiers) Roll() int {
	return Sum(all, func(m Modifier) int { return m.Roll })
}

// Stat is the sum added to the score.
func (all Modifiers) Stat() int {
	return Sum(all, func(m Modifier) int { return m.Stat })
}

// Reasons lists why a roll has that edge.
func (all Modifiers) Reasons(edge Edge) []string {
	sources := Where(all, func(m Modifier) bool { return m.Edge == edge })
	return Each(sources, func(m Modifier) string { return m.Reason })
}

// Sum adds up one figure of each item.
func Sum[T any](items []T, figure func(T) int) int {
	total := 0
	for _, item := range items {
		total += figure(item)
	}
	return total
}

// A Pool is something that is spent and regained, such as hit points.
type Pool struct {
	Now int `json:"now"`
	Max int `json:"max"`
}

// Check reports a pool that is out of its own bounds.
func (p Pool) Check() error {
	if p.Now < 0 || p.Now > p.Max {
		return fmt.Errorf("now must be from 0 to max, which is %d", p.Max)
	}
	return nil
}

// Add changes the pool within its bounds, and returns how far it moved.
func (p *Pool) Add(n int) int {
	before := p.Now
	p.Now = min(max(p.Now+n, 0), p.Max)
	return p.Now - before
}

// Full reports whether there is nothing to regain.
func (p Pool) Full() bool { return p.Now >= p.Max }

func (p Pool) String() string { return fmt.Sprintf("%d/%d", p.Now, p.Max) }
