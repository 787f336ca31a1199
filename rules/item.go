package rules

import (
	"cmp"
	"slices"

	"tablekeeper/rules/dice"
)

// A Kind says how an item is equipped. The zero Kind is gear, which is not.
type Kind string

// The kinds of item that are worn, wielded or lit.
const (
	Weapon Kind = "weapon"
	Armor  Kind = "armor"
	Shield Kind = "shield"
	Helmet Kind = "helmet"
	Light  Kind = "light"
)

// UnmarshalText accepts only the known kinds.
func (k *Kind) UnmarshalText(text []byte) error {
	return OneOf(k, text, Weapon, Armor, Shield, Helmet, Light)
}

// A Tag marks an item for a game's rules, such as "heavy" or "rations".
type Tag string

// An Item is a catalogue entry, or a stack of like things that someone holds.
// Its figures are copied when it is gained, so a sheet never depends on the
// catalogue that it came from.
type Item struct {
	Name    string   `json:"name" need:"true"`
	Aliases []string `json:"aliases,omitempty"`
	Text    string   `json:"text,omitempty"`
	Kind    Kind     `json:"kind,omitempty"`
	Tags    []Tag    `json:"tags,omitempty"`
	Price   Coins    `json:"price,omitzero"` // none if it is not for sale

	Armor  int          `json:"armor,omitempty" range:"0,100"`
	Bonus  int          `json:"bonus,omitempty" range:"-10,10"` // of an enchantment
	Fine   bool         `json:"fine,omitempty"`                 // of better quality
	Heals  dice.Formula `json:"heals,omitzero"`
	Spell  string       `json:"spell,omitempty"`                 // that using it casts
	Power  int          `json:"power,omitempty" range:"0,100"`   // the caster level of that spell
	Usage  UsageDie     `json:"usage,omitempty"`                 // when fresh
	Bundle int          `json:"bundle,omitempty" range:"0,1000"` // pieces in one item, each with its own usage die

	Ours    bool         `json:"-"`                               // Tablekeeper's, not the book's
	Story   bool         `json:"-"`                               // what it does is left to the GM
	Weight  *int         `json:"weight,omitempty" range:"0,1000"` // in its game's unit; 1 unless set
	Damage  dice.Formula `json:"damage,omitzero"`
	Charges int          `json:"charges,omitempty"` // uses, or turns of light, when fresh
	Daily   int          `json:"daily,omitempty"`   // uses in a day
	Effect  *Effect      `json:"effect,omitempty"`  // on whoever carries or drinks it
	Steps   []StepEntry  `json:"steps,omitempty"`   // that using it takes

	Worth Coins `json:"worth,omitzero" yaml:"-"` // of a valuable, which sells for all of it

	Curse    string `json:"curse,omitempty" yaml:"-"`     // known only to the GM
	TrueName string `json:"true_name,omitempty" yaml:"-"` // while it is unidentified
	Quantity int    `json:"quantity,omitempty" yaml:"-" range:"0,100000"`
	Equipped bool   `json:"equipped,omitempty" yaml:"-"`
	Wear     Wear   `json:"wear,omitzero" yaml:"-"`
}

// Wear is how far the one open item of a stack has been used.
type Wear struct {
	Die   UsageDie `json:"die,omitempty"`                  // zero while it is still the fresh die
	Spent int      `json:"spent,omitempty" range:"0,1000"` // pieces of the bundle that are gone
	Lost  int      `json:"lost,omitempty" range:"0,1e7"`   // charges or armor points; for a weapon, its edge
}

// Names implements [Named].
func (i Item) Names() []string {
	if i.Unidentified() {
		return []string{i.Name}
	}
	return slices.Concat([]string{i.Name}, i.Aliases)
}

// Unidentified reports whether the players know the item only by its looks.
func (i Item) Unidentified() bool { return i.TrueName != "" }

// Disguise shows the item under another name until it is identified.
func (i *Item) Disguise(looks string) { i.Name, i.TrueName = looks, i.Name }

// Identify gives the item back its true name.
func (i *Item) Identify() { i.Name, i.TrueName = cmp.Or(i.TrueName, i.Name), "" }

// Seeming is the item as its holder knows it: with no curse and, while it is
// unidentified, no figures.
func (i Item) Seeming() Item {
	if i.Unidentified() {
		return Item{Name: i.Name, Kind: i.Kind, Quantity: i.Quantity, Equipped: i.Equipped}
	}
	i.Curse = ""
	return i
}

// Is reports whether the item has a tag.
func (i Item) Is(tag Tag) bool { return slices.Contains(i.Tags, tag) }

// Gives is the effect that the item has on whoever carries it, if it has one.
// A potion or a scroll has its effect only once it is used.
func (i Item) Gives() (effect Effect, gives bool) {
	if i.Effect == nil || i.Is(Potion) || i.Is(Scroll) {
		return Effect{}, false
	}
	effect = *i.Effect
	effect.Once = false // Nothing would use it up.
	if effect.Name == "" || i.Unidentified() {
		effect.Name = i.Name
	}
	return effect, true
}

// Acts reports whether using the item takes any steps, by its short fields or its own.
func (i Item) Acts() bool {
	consumed := i.Is(Potion) || i.Is(Scroll)
	return len(i.Steps) > 0 || !i.Heals.IsZero() || consumed && i.Effect != nil
}

// Die is the usage die to throw next.
func (i Item) Die() UsageDie {
	if i.Wear.Die != 0 {
		return i.Wear.Die
	}
	return i.Usage
}

// Pieces is how many are left in the stack, counting into its bundles.
func (i Item) Pieces() int { return i.Quantity*max(i.Bundle, 1) - i.Wear.Spent }

// Weighs is the weight of the whole stack.
func (i Item) Weighs() int { return i.Quantity * *cmp.Or(i.Weight, new(1)) }

// Of returns a stack of so many.
func (i Item) Of(quantity int) Item {
	i.Quantity = quantity
	return i
}

// use throws the usage die and wears the stack down by it.
func (i *Item) use(r dice.Roller) UsageRoll {
	roll := i.Die().Roll(r)
	switch {
	case !roll.Shrinks():
	case roll.Next() != 0:
		i.Wear.Die = roll.Next()
	case i.Wear.Spent+1 < i.Bundle:
		i.Wear = Wear{Spent: i.Wear.Spent + 1}
	default:
		i.Quantity, i.Wear = i.Quantity-1, Wear{}
	}
	return roll
}
