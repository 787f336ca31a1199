package heroes

import "tablekeeper/rules"

const (
	goldPerSpellLevel = 100
	enchantedUsage    = rules.UsageDie(6)
	firstArmsLevel    = 5 // for +1; each further point takes two more levels
)

// ScrollWork plans a scroll: a day and 100 gp for each level of the spell.
func ScrollWork(h *Character, spell Spell) (rules.Work, error) {
	if err := h.CanScribe(); err != nil {
		return rules.Work{}, err
	}
	scroll := rules.ScrollOf(rules.NameOf(spell), h.Might())
	return rules.Work{Item: scroll, Cost: spellCost(spell), Takes: rules.Span(spell.Level) * rules.Day}, nil
}

// CanScribe refuses for a class that writes no scrolls.
func (h *Character) CanScribe() error {
	if !h.Class.Can(Scribe) {
		return rules.Refuse("%s cannot write scrolls: only a Magic-User can.", h.Name)
	}
	return nil
}

// SpellWork plans binding a spell into an item: a week and 100 gp for each level.
func SpellWork(h *Character, vessel rules.Item, spell Spell) (rules.Work, error) {
	if err := h.CanEnchant(); err != nil {
		return rules.Work{}, err
	}
	item := vessel.Renamed(vessel.Name + " of " + spell.Name).Tagged(rules.Magic)
	item.Spell = rules.NameOf(spell)
	item.Power = h.Might()
	item.Usage = enchantedUsage
	item.Bundle = 0
	item.Wear = rules.Wear{}
	item.Price = rules.Coins{}
	return rules.Work{Item: item, Cost: spellCost(spell), Takes: rules.Span(spell.Level) * rules.Week}, nil
}

// ArmsWork plans a magic weapon or armor. The book gives a cost and a time
// only for +1; for more, they are left at zero for the GM to set.
func ArmsWork(h *Character, arms rules.Item, bonus int) (rules.Work, error) {
	if err := h.CanEnchant(); err != nil {
		return rules.Work{}, err
	}
	if !arms.Enchantable() {
		const text = "Only an ordinary weapon, armor or shield takes a bonus. For %s, give a spell."
		return rules.Work{}, rules.Refuse(text, arms.Name)
	}
	if needs := firstArmsLevel + 2*(bonus-1); h.Level < needs {
		const text = "A +%d item takes a caster of level %d, and %s is level %d."
		return rules.Work{}, rules.Refuse(text, bonus, needs, h.Name, h.Level)
	}
	if bonus > 1 {
		return rules.Work{Item: arms.Enchanted(bonus)}, nil
	}
	return rules.Work{Item: arms.Enchanted(1), Cost: arms.Price.Times(5), Takes: 5 * rules.Week}, nil
}

// CanEnchant refuses for a class that makes no magic items.
func (h *Character) CanEnchant() error {
	if !h.Class.Can(Enchant) {
		return rules.Refuse("%s cannot enchant items: only an Elf or a Magic-User can.", h.Name)
	}
	return nil
}

func spellCost(spell Spell) rules.Coins { return rules.Coins{Gold: goldPerSpellLevel * spell.Level} }

// SingleUse reports whether an item is gone after one use.
func SingleUse(item rules.Item) bool {
	lasting := item.Usage != 0 || item.Charges > 0
	return (item.Is(rules.Scroll) || item.Is(rules.Potion)) && !lasting
}

// Charge counts one use of an item that has charges or so many uses a day, and
// refuses if none is left.
func (t Table) Charge(h *Character, item *rules.Item) error {
	if item.Charges > 0 && item.Wear.Lost >= item.Charges {
		return rules.Refuse("%s has no charges left.", item.Name)
	}
	if item.Daily > 0 {
		usedToday := h.Uses.Use("item "+item.Name, t.Now)
		if usedToday > item.Daily*item.Quantity {
			return rules.Refuse("%s has been used as often as it can be today.", item.Name)
		}
	}
	if item.Charges > 0 {
		item.Wear.Lost++
	}
	return nil
}
