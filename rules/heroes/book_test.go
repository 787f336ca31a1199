package heroes_test

import (
	"slices"
	"sync"
	"testing"

	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/heroes"
	"tablekeeper/rules/internal/check"
)

var loadBook = sync.OnceValues(func() (*heroes.Book, error) { return content.Load[heroes.Book]("heroes") })

// table throws the given faces of each die first.
func table(t *testing.T, faces map[int][]int) heroes.Table {
	t.Helper()
	book, err := loadBook()
	if err != nil {
		t.Fatal(err)
	}
	return heroes.Table{Book: book, Dice: &dice.Loaded{Faces: faces, Then: dice.Seeded(1)}}
}

func recruit(t *testing.T, class string, level int) *heroes.Character {
	t.Helper()
	table := table(t, map[int][]int{6: {1}})
	found, _ := rules.Exactly(table.Classes, class)
	h, _, err := table.Create(heroes.Recruit{Class: found, Level: level})
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func distinct(names []string) int { return len(slices.Compact(slices.Sorted(slices.Values(names)))) }

func TestTheBookHasAllItsSpells(t *testing.T) {
	spells := table(t, nil).Spells
	byLevel := map[heroes.SpellList][]int{"cleric": make([]int, 7), "arcane": make([]int, 7)}
	for _, spell := range spells {
		byLevel[spell.List][spell.Level-1]++
	}
	check.Equal(t, "spells by level", byLevel, map[heroes.SpellList][]int{"cleric": {8, 7, 7, 8, 8, 8, 8}, "arcane": {15, 15, 16, 16, 13, 11, 12}})
	check.Equal(t, "distinct names", distinct(rules.Each(spells, func(s heroes.Spell) string { return s.Name })), 143)
}

func TestTheBookHasAllItsMonsters(t *testing.T) {
	monsters := table(t, nil).Monsters
	byHD := map[int]int{}
	for _, m := range monsters {
		byHD[m.HD]++
	}
	count := func(fits func(heroes.Monster) bool) int { return len(rules.Where(monsters, fits)) }
	check.Equal(t, "monsters by HD", byHD, map[int]int{0: 2, 1: 18, 2: 11, 3: 12, 4: 13, 5: 9, 6: 11, 7: 9, 8: 10, 9: 4, 10: 4, 11: 1, 12: 7, 13: 1, 15: 1, 16: 1, 30: 1})
	check.Equal(t, "distinct names", distinct(rules.Each(monsters, func(m heroes.Monster) string { return m.Name })), 113)
	check.Equal(t, "with a range of HD", count(func(m heroes.Monster) bool { return m.MaxHD > 0 }), 17)
	check.Equal(t, "undead", count(func(m heroes.Monster) bool { return m.Is(heroes.Undead) }), 11)
	check.Equal(t, "very large", count(func(m heroes.Monster) bool { return m.Is(heroes.VeryLarge) }), 33)
}

func TestTheBookHasAllItsClassesGearAndTables(t *testing.T) {
	book := table(t, nil).Book
	casters := rules.Where(book.Classes, func(c heroes.Class) bool { return c.Casting != nil })
	sold := rules.Where(book.Items, func(i rules.Item) bool { return i.Price.Worth() > 0 && (i.Kind != rules.Weapon || i.Is("unnamed")) })
	check.Equal(t, "classes, and those that cast", []int{len(book.Classes), len(casters)}, []int{11, 7})
	check.Equal(t, "rows of the shop", len(sold), 58)
	check.Equal(t, "with a usage die", len(rules.Where(sold, func(i rules.Item) bool { return i.Usage != 0 })), 9)
	check.Equal(t, "magic items", len(rules.Where(book.Items, func(i rules.Item) bool { return i.Is(rules.Magic) })), 6)
	check.Equal(t, "rows of the tables", []int{len(book.Reactions.Rows), len(book.OutOfAction), len(book.Ladder), len(book.Starts)}, []int{8, 9, 11, 3})
	check.Equal(t, "trades, as three of ten rows name two", len(book.Trades), 13)
}

func TestEveryClassCanAffordAndCarryItsKit(t *testing.T) {
	for _, class := range table(t, nil).Classes {
		h := recruit(t, class.Name, 1)
		kit, price := table(t, nil).Kit(h)
		for _, item := range kit {
			if _, err := h.Gain(item.Of(1)); err != nil {
				t.Fatal(err)
			}
		}
		if err := h.Pay(price); err != nil || h.Load().Encumbered() || len(h.Warnings()) > 0 {
			t.Errorf("%s: %v, load %v, warnings %v", class.Name, err, h.Load(), h.Warnings())
		}
	}
}

func TestEveryAttackOfEveryMonsterCanBeSuffered(t *testing.T) {
	table := table(t, nil)
	for _, m := range table.Monsters {
		foe := &heroes.Foe{Figures: m.Figures}
		for _, attack := range append(rules.Each(m.Repertoire(), rules.NameOf), "") {
			blows, err := table.Blows(foe, heroes.Onslaught{Attack: attack})
			harmless := slices.ContainsFunc(blows, func(b heroes.Blow) bool { return b.Kind == heroes.Uncanny && b.Rider == nil && len(b.Steps) == 0 })
			if err != nil || len(blows) == 0 || harmless {
				t.Errorf("%s, %q: %v, %v", m.Name, attack, blows, err)
			}
		}
	}
}

func TestEverySpellThatHarmsOrHealsDoesSo(t *testing.T) {
	table := table(t, nil)
	for _, spell := range rules.Where(table.Spells, func(s heroes.Spell) bool { return s.Harms() && len(s.Steps) == 0 || !s.Heals.IsZero() }) {
		foe := &heroes.Foe{Figures: heroes.Figures{HD: 1}, HP: rules.Pool{Now: 20, Max: 40}}
		landing := table.Land(recruit(t, "Cleric", 10), spell, table.Work(spell, 10)[0], heroes.Target{Foe: foe}, true)
		if foe.HP.Now == 20 && len(foe.Effects) == 0 && len(landing.Reacts) == 0 {
			t.Errorf("%s did nothing", spell.Name)
		}
	}
}
