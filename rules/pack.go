package rules

import (
	"fmt"
	"reflect"
	"slices"

	"tablekeeper/rules/dice"
)

const (
	maxStacks   = 300
	maxQuantity = 100_000
)

// A Pack is the items that a character, or the party's stash, holds.
type Pack []*Item

// Check reports a pack that play could not have made.
func (p Pack) Check() error {
	if len(p) > maxStacks || slices.ContainsFunc(p, func(held *Item) bool { return held.Quantity < 1 }) {
		return fmt.Errorf("it holds up to %d different things, each with a quantity of 1 or more", maxStacks)
	}
	return nil
}

// Add puts a stack in the pack, joining it to a like one where no wear would
// be lost, and returns where it went.
func (p *Pack) Add(item Item) (*Item, error) {
	item.Equipped = false
	held := p.First(func(held *Item) bool { return stacks(*held, item) })
	switch {
	case held == nil && len(*p) >= maxStacks:
		return nil, Refuse("There is room for only %d different things. Drop something first.", maxStacks)
	case held == nil:
		*p = append(*p, &item)
		return &item, nil
	case held.Quantity+item.Quantity > maxQuantity:
		return nil, Refuse("There is room for only %d of one thing.", maxQuantity)
	case item.Wear != Wear{}:
		held.Wear = item.Wear
	}
	held.Quantity += item.Quantity
	return held, nil
}

func stacks(a, b Item) bool {
	if a.Wear != (Wear{}) && b.Wear != (Wear{}) || !SameName(a.Name, b.Name) {
		return false
	}
	// Damage to a weapon or a suit is that one's alone, and a stack could not tell it from the rest.
	if (a.Kind == Weapon || a.Kind == Armor) && a.Wear.Lost != b.Wear.Lost {
		return false
	}
	a.Name, a.Quantity, a.Equipped, a.Wear = b.Name, b.Quantity, b.Equipped, b.Wear
	return reflect.DeepEqual(a, b)
}

// Remove takes so many from a held stack. The open one goes last.
func (p *Pack) Remove(held *Item, quantity int) (Item, error) {
	if quantity > held.Quantity {
		return Item{}, Refuse("There is only %d × %s. Give a smaller quantity.", held.Quantity, held.Name)
	}
	taken := held.Of(quantity)
	held.Quantity -= quantity
	if held.Quantity > 0 {
		taken.Wear = Wear{}
	}
	p.tidy()
	return taken, nil
}

// Use throws a held item's usage die, and discards what is used up.
func (p *Pack) Use(held *Item, r dice.Roller) UsageRoll {
	defer p.tidy()
	return held.use(r)
}

func (p *Pack) tidy() {
	*p = slices.DeleteFunc(*p, func(held *Item) bool { return held.Quantity == 0 })
}

// First returns the first item that fits, or nil.
func (p Pack) First(fits func(*Item) bool) *Item {
	if i := slices.IndexFunc(p, fits); i >= 0 {
		return p[i]
	}
	return nil
}

// Tagged returns the first item with a tag, or nil.
func (p Pack) Tagged(tag Tag) *Item {
	return p.First(func(held *Item) bool { return held.Is(tag) })
}

// Equipped returns the item of a kind that is worn or wielded, or nil.
func (p Pack) Equipped(kind Kind) *Item {
	return p.First(func(held *Item) bool { return held.Equipped && held.Kind == kind })
}

// Equip readies an item in place of any other of its kind.
func (p Pack) Equip(item *Item) {
	for _, held := range p {
		if held.Kind == item.Kind {
			held.Equipped = held == item
		}
	}
}

// HandsFull warns if a two-handed weapon and a shield are both equipped.
func (p Pack) HandsFull() string {
	if weapon := p.Equipped(Weapon); weapon != nil && weapon.Is(TwoHanded) && p.Equipped(Shield) != nil {
		return weapon.Name + " needs both hands, and a shield is equipped too."
	}
	return ""
}

// Seeming is the pack as its holder knows it.
func (p Pack) Seeming() Pack {
	return Each(p, func(held *Item) *Item { return new(held.Seeming()) })
}

// Recall gives items back the secrets that they had in an earlier pack, and that
// a player's copy of it leaves out.
func (p Pack) Recall(earlier Pack) {
	secret := func(held *Item) bool { return held.Curse != "" || held.Unidentified() }
	earlier = slices.Clone(earlier)
	for _, held := range p {
		i := slices.IndexFunc(earlier, func(was *Item) bool { return SameName(was.Name, held.Name) })
		if i < 0 {
			continue
		}
		if was := *earlier[i]; secret(&was) && !secret(held) {
			was.Quantity, was.Equipped = held.Quantity, held.Equipped
			*held = was
		}
		earlier = slices.Delete(earlier, i, i+1)
	}
}
