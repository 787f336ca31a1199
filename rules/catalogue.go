package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The tags that mean the same in every game.
const (
	Magic     Tag = "magic"
	Potion    Tag = "potion"
	Scroll    Tag = "scroll"
	Ranged    Tag = "ranged"
	TwoHanded Tag = "two-handed"
	Silver    Tag = "silver"
)

var (
	enchantment = regexp.MustCompile(`^\+([1-5])\s+(.+)$|^(.+?),?\s*\+([1-5])$`)
	scrollName  = regexp.MustCompile(`^(?i)scroll(?: of|:)? (.+)$|^(.+) scroll$`)
)

// A Catalogue finds items, and the variants that any game has: "Mace +1",
// "Silver dagger" and "Scroll of Sleep".
type Catalogue struct {
	Items []Item
	Spell func(typed string) (name string, found bool)
	Fine  func(Item) Item // if the game has items of better quality
}

// Find gives an entry, or a variant of one.
func (c Catalogue) Find(name string) (Item, bool) {
	name = strings.TrimSpace(name)
	if i := slices.IndexFunc(c.Items, func(item Item) bool { return SameName(item.Name, name) }); i >= 0 {
		return c.Items[i], true
	}
	if m := enchantment.FindStringSubmatch(name); m != nil {
		item, found := c.Find(m[2] + m[3])
		bonus, _ := strconv.Atoi(m[1] + m[4])
		return item.Enchanted(bonus), found && item.Enchantable()
	}
	if item, found := Exactly(c.Items, name); found {
		return item, true
	}
	if m := scrollName.FindStringSubmatch(name); m != nil {
		spell, found := c.Spell(m[1] + m[2])
		return ScrollOf(spell, 0), found
	}
	return c.variant(name)
}

func (c Catalogue) variant(name string) (Item, bool) {
	word, rest, _ := strings.Cut(strings.ToLower(name), " ")
	switch {
	case c.Fine != nil && (word == "fine" || word == "quality"):
		item, found := c.Find(rest)
		return c.Fine(item), found
	case word == "silver" || word == "silvered":
		item, found := c.Find(rest)
		return item.Renamed("Silver " + strings.ToLower(item.Name)).Tagged(Silver), found && item.Kind == Weapon
	}
	return Item{}, false
}

// Enchantable reports whether an item can be given a bonus.
func (i Item) Enchantable() bool { return i.Kind != "" && i.Kind != Light && !i.Is(Magic) }

// Enchanted makes a magic weapon or armor, which no shop sells.
func (i Item) Enchanted(bonus int) Item {
	i.Bonus, i.Price = bonus, Coins{}
	return i.Renamed(fmt.Sprintf("%s +%d", i.Name, bonus)).Tagged(Magic)
}

// Renamed returns the item under one new name.
func (i Item) Renamed(name string) Item {
	i.Name, i.Aliases = name, nil
	return i
}

// Tagged returns the item with more tags.
func (i Item) Tagged(tags ...Tag) Item {
	i.Tags = slices.Concat(i.Tags, Where(tags, func(tag Tag) bool { return !i.Is(tag) }))
	return i
}

// ScrollOf makes a scroll. With a power of 0, it is cast at its reader's.
func ScrollOf(spell string, power int) Item {
	return Item{Name: "Scroll of " + spell, Tags: []Tag{Magic, Scroll}, Spell: spell, Power: power}
}

// SpellNames makes a catalogue's way of finding a spell.
func SpellNames[S Named](spells []S) func(string) (string, bool) {
	return func(typed string) (string, bool) {
		spell, found := Exactly(spells, typed)
		return NameOf(spell), found
	}
}
