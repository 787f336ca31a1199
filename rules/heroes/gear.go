package heroes

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/rules"
)

// The tags on items that the rules act on.
const (
	Rations      rules.Tag = "rations"
	Magic        rules.Tag = "magic"
	Potion       rules.Tag = "potion"
	arrows       rules.Tag = "arrows"
	backpack     rules.Tag = "backpack"
	blunt        rules.Tag = "blunt"
	bow          rules.Tag = "bow"
	heavy        rules.Tag = "heavy"
	lantern      rules.Tag = "lantern"
	light        rules.Tag = "light"
	oil          rules.Tag = "oil"
	ranged       rules.Tag = "ranged"
	scroll       rules.Tag = "scroll"
	silver       rules.Tag = "silver"
	silverSymbol rules.Tag = "silver-symbol"
	sling        rules.Tag = "sling"
	spellbook    rules.Tag = "spellbook"
	stones       rules.Tag = "stones"
	twoHanded    rules.Tag = "two-handed"
	weightless   rules.Tag = "weightless"
)

const (
	coinsPerItem = 50
	finePrice    = 5 // times the usual
)

// Load counts each thing as one item, and each full 50 coins as another.
func (h *Character) Load() rules.Load {
	load := rules.Load{Carried: h.Purse.Count() / coinsPerItem, Easy: h.Score(STR), Most: 2 * h.Score(STR)}
	for _, item := range h.Pack {
		if !item.Is(weightless) {
			load.Carried += item.Quantity
		}
	}
	if h.Pack.Tagged(backpack) != nil {
		load.Carried, load.Easy = load.Carried-1, load.Easy+2
	}
	return load
}

// Armor is the Armor Points from what is worn and from the given effects.
func (h *Character) Armor(effects rules.Effects) int {
	points := rules.Sum(effects, func(e rules.Effect) int { return e.Armor })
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
	return rules.Where([]rules.Tag{light, heavy, ranged, twoHanded, silver, Magic}, weapon.Is)
}

// Warnings lists what is allowed but unwise about the hero's equipped gear.
func (h *Character) Warnings() []string {
	var warnings []string
	for _, item := range h.Pack {
		switch {
		case !item.Equipped || item.Kind == rules.Light || h.Class.TrainedWith(*item):
		case item.Kind == rules.Weapon:
			warnings = append(warnings, fmt.Sprintf("%s is no %s's weapon: Disadvantage on attacks with it.", item.Name, h.Class.Name))
		default:
			warnings = append(warnings, fmt.Sprintf("%s is no %s's armor: Disadvantage on initiative, attacks and defence.", item.Name, h.Class.Name))
		}
	}
	if weapon := h.Pack.Equipped(rules.Weapon); weapon != nil && weapon.Is(twoHanded) && h.Pack.Equipped(rules.Shield) != nil {
		warnings = append(warnings, weapon.Name+" needs both hands, and a shield is equipped too.")
	}
	return warnings
}

var (
	enchantment = regexp.MustCompile(`^\+([1-5])\s+(.+)$|^(.+?),?\s*\+([1-5])$`)
	scrollName  = regexp.MustCompile(`^(?i)scroll(?: of|:)? (.+)$|^(.+) scroll$`)
)

// Item finds a catalogue entry, or a variant of one such as "Fine sword",
// "Silver dagger", "Mace +1" or "Scroll of Sleep".
func (b *Book) Item(name string) (rules.Item, bool) {
	name = strings.TrimSpace(name)
	if m := enchantment.FindStringSubmatch(name); m != nil {
		item, found := b.Item(m[2] + m[3])
		bonus, _ := strconv.Atoi(m[1] + m[4])
		return enchanted(item, bonus), found && item.Kind != "" && item.Kind != rules.Light && item.Bonus == 0
	}
	if item, found := rules.Exactly(b.Items, name); found {
		return item, true
	}
	if m := scrollName.FindStringSubmatch(name); m != nil {
		spell, found := rules.Exactly(b.Spells, m[1]+m[2])
		return scrollOf(spell, 0), found
	}
	return b.variant(name)
}

func (b *Book) variant(name string) (rules.Item, bool) {
	word, rest, _ := strings.Cut(name, " ")
	switch strings.ToLower(word) {
	case "fine", "quality":
		item, found := b.Item(rest)
		return Fine(item), found
	case "silver", "silvered":
		item, found := b.Item(rest)
		item = renamed(item, "Silver "+strings.ToLower(item.Name))
		item.Tags = append(slices.Clip(item.Tags), silver)
		return item, found && item.Kind == rules.Weapon
	}
	return rules.Item{}, false
}

// Fine makes an item of better quality.
func Fine(item rules.Item) rules.Item {
	if !item.Fine {
		item = renamed(item, "Fine "+strings.ToLower(item.Name))
		item.Fine, item.Price = true, item.Price.Times(finePrice)
	}
	return item
}

// enchanted makes a magic weapon or armor, which no shop sells.
func enchanted(item rules.Item, bonus int) rules.Item {
	item = renamed(item, fmt.Sprintf("%s +%d", item.Name, bonus))
	item.Bonus, item.Price, item.Tags = bonus, rules.Coins{}, append(slices.Clip(item.Tags), Magic)
	return item
}

func scrollOf(spell Spell, power int) rules.Item {
	return rules.Item{Name: "Scroll of " + spell.Name, Tags: []rules.Tag{Magic, scroll}, Spell: rules.NameOf(spell), Power: power}
}

func renamed(item rules.Item, name string) rules.Item {
	item.Name, item.Aliases = name, nil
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

// Fuel is what a lit light burns: its own die, or a lantern's oil. It is nil
// when there is none.
func (h *Character) Fuel(lit *rules.Item) *rules.Item {
	if lit.Is(lantern) {
		return h.Pack.Tagged(oil)
	}
	return lit
}
