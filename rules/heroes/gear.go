package heroes

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/rules"
)

// The tags on items that the rules act on.
const (
	Rations      rules.Tag = "rations"
	arrows       rules.Tag = "arrows"
	backpack     rules.Tag = "backpack"
	blunt        rules.Tag = "blunt"
	bow          rules.Tag = "bow"
	edged        rules.Tag = "edged"
	heavy        rules.Tag = "heavy"
	lantern      rules.Tag = "lantern"
	light        rules.Tag = "light"
	metal        rules.Tag = "metal"
	oil          rules.Tag = "oil"
	silverSymbol rules.Tag = "silver-symbol"
	sling        rules.Tag = "sling"
	spellbook    rules.Tag = "spellbook"
	stones       rules.Tag = "stones"
	unnamed      rules.Tag = "unnamed"
	weightless   rules.Tag = "weightless"
	wooden       rules.Tag = "wooden"
)

const (
	coinsPerItem = 50
	finePrice    = 5 // times the usual
)

// Load counts each thing as one item, and each full 50 coins as another.
func (h *Character) Load() rules.Load {
	load := rules.Load{Carried: h.CoinLoad(), Easy: h.Score(STR), Most: 2 * h.Score(STR)}
	for _, item := range h.Pack {
		if !item.Is(weightless) {
			load.Carried += item.Weighs()
		}
	}
	if h.Pack.Tagged(backpack) != nil {
		load.Carried-- // The first backpack weighs nothing.
		load.Easy += 2
	}
	return load
}

// CoinLoad is how many items the hero's coins count as.
func (h *Character) CoinLoad() int { return h.Purse.Count() / coinsPerItem }

// Armor is the Armor Points from what is worn and from the given effects.
func (h *Character) Armor(effects rules.Effects) int {
	points := armorOf(effects)
	if armor := h.Pack.Equipped(rules.Armor); armor != nil {
		points += ArmorPoints(*armor)
	}
	if shield := h.Pack.Equipped(rules.Shield); shield != nil {
		points += shield.Armor + shield.Bonus
	}
	return points
}

// ArmorPoints is what a suit of armor stops, with its quality and enchantment.
func ArmorPoints(armor rules.Item) int {
	if armor.Fine {
		return armor.Armor + armor.Bonus + 1
	}
	return armor.Armor + armor.Bonus
}

// Traits lists the tags of a weapon that change how it plays.
func Traits(weapon rules.Item) []rules.Tag {
	return rules.Where([]rules.Tag{light, heavy, rules.Ranged, rules.TwoHanded, rules.Silver, rules.Magic}, weapon.Is)
}

// Warnings lists what is allowed but unwise about the hero's equipped gear.
func (h *Character) Warnings() []string {
	var warnings []string
	for _, item := range h.Pack {
		switch {
		case !item.Equipped || item.Kind == rules.Light || h.Class.trainedWith(*item):
		case item.Kind == rules.Weapon:
			const text = "%s is no %s's weapon: Disadvantage on attacks with it."
			warnings = append(warnings, fmt.Sprintf(text, item.Name, h.Class.Name))
		default:
			const text = "%s is no %s's armor: Disadvantage on initiative, attacks and defence."
			warnings = append(warnings, fmt.Sprintf(text, item.Name, h.Class.Name))
		}
	}
	if warning := h.Pack.HandsFull(); warning != "" {
		warnings = append(warnings, warning)
	}
	return warnings
}

// Item finds a catalogue entry, or a variant of one such as "Fine sword".
func (b *Book) Item(name string) (rules.Item, bool) {
	return rules.Catalogue{Items: b.Items, Spell: rules.SpellNames(b.Spells), Fine: fine}.Find(name)
}

// fine makes an item of better quality.
func fine(item rules.Item) rules.Item {
	if !item.Fine {
		item = item.Renamed("Fine " + strings.ToLower(item.Name))
		item.Fine, item.Price = true, item.Price.Times(finePrice)
	}
	return item
}

// ammunition is the tag of what a weapon shoots, or none.
func ammunition(weapon rules.Item) rules.Tag {
	switch {
	case weapon.Is(bow):
		return arrows
	case weapon.Is(sling):
		return stones
	}
	return ""
}

// metallic reports whether rust or acid has anything to eat in a weapon or armor.
func metallic(item *rules.Item) bool {
	switch item.Kind {
	case rules.Armor:
		return item.Is("mail") || item.Is("plate")
	case rules.Weapon:
		return !slices.ContainsFunc([]rules.Tag{wooden, bow, sling, "staff"}, item.Is)
	}
	return item.Is(metal)
}
