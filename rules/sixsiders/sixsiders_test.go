package sixsiders_test

import (
	"slices"
	"testing"

	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/internal/check"
	"tablekeeper/rules/sixsiders"
)

func table(t *testing.T, d6 ...int) sixsiders.Table {
	book, err := content.Load[sixsiders.Book]("sixsiders")
	if err != nil {
		t.Fatal(err)
	}
	return sixsiders.Table{Book: book, Dice: &dice.Loaded{Faces: map[int][]int{6: d6}, Then: dice.Seeded(1)}, Picks: dice.Seeded(2)}
}

func recruit(table sixsiders.Table, race, class string, level int) *sixsiders.Character {
	r := sixsiders.Recruit{Level: level, Stats: rules.Stats{"STR": 6, "DEX": 3, "CON": 4, "INT": 1, "WIS": 2, "CHA": 5}}
	r.Race, _ = rules.Exactly(table.Races, race)
	r.Class, _ = rules.Exactly(table.Classes, class)
	h, _ := table.Create(r)
	return h
}

func TestTheBookIsWhole(t *testing.T) {
	b := table(t).Book
	plain := func(kind rules.Kind, tag rules.Tag) int {
		return len(rules.Where(b.Items, func(i rules.Item) bool { return i.Kind == kind && i.Is(tag) && !i.Is(rules.Magic) }))
	}
	check.Equal(t, "races, classes, monsters and tables", []int{len(b.Races), len(b.Classes), len(b.Monsters), len(b.AllCharts())}, []int{4, 4, 79, 47})
	check.Equal(t, "spells", []int{len(b.SpellsOf(1)), len(b.SpellsOf(2)), len(b.SpellsOf(3))}, []int{12, 12, 12})
	check.Equal(t, "weapons", []int{plain(rules.Weapon, "small"), plain(rules.Weapon, "medium"), plain(rules.Weapon, "large")}, []int{7, 8, 5})
	check.Equal(t, "undead", len(rules.Where(b.Monsters, func(m sixsiders.Monster) bool { return m.Is(sixsiders.Undead) })), 8)
}

func TestALevelGivesTheBooksTableOfFigures(t *testing.T) {
	var got [][]int
	for l := sixsiders.Minus; l <= 6; l++ {
		got = append(got, []int{len(l.HP().Dice) + l.HP().Flat, l.HP().Max(), l.AC(), l.DR(), l.Bonus(), l.Damage().Max()})
	}
	check.Equal(t, "least and most HP, AC, DR, bonus and most damage", got, [][]int{
		{1, 1, 3, 0, -1, 1}, {1, 6, 4, 0, 0, 6}, {2, 7, 5, 1, 1, 7}, {4, 14, 5, 1, 1, 7}, {6, 21, 6, 2, 2, 8}, {8, 28, 6, 2, 2, 8}, {10, 35, 7, 3, 3, 9}, {12, 42, 7, 3, 3, 9},
	})
}

func TestFoesAreReadByLevelOrHeads(t *testing.T) {
	foes, err := table(t, 1).Muster("hydra, hydra heads 10, rat M-, beast m6+, 2, red dragon M6, titan")
	if err != nil {
		t.Fatal(err)
	}
	check.Equal(t, "levels", rules.Each(foes, func(f *sixsiders.Foe) string { return f.Level.String() }), []string{"M3", "M5", "M-", "M6+", "M2", "M6", "M6+"})
}

func TestTheBooksThreeChecks(t *testing.T) {
	needs := func(class string, level int, stat rules.Stat, using ...sixsiders.Aid) int {
		test, _ := recruit(table(t), "Elf", class, level).Check(stat, rules.OnTest, using)
		return test.Least()
	}
	fighter, _ := recruit(table(t), "Dwarf", "Fighter", 3).Check(sixsiders.STR, rules.OnTest, []sixsiders.Aid{sixsiders.HalfLevel})
	check.Equal(t, "faces needed", []int{fighter.Least(), needs("Wizard", 6, sixsiders.DEX), needs("Thief", 1, sixsiders.INT, sixsiders.ThiefSkills)}, []int{3, 6, 6})
}

func TestHitDiceKeepOnlyWhatRaceAndClassAllow(t *testing.T) {
	table := table(t)
	for calling, want := range map[[2]string][2]int{
		{"Dwarf", "Fighter"}: {3, 6}, {"Dwarf", "Wizard"}: {2, 5}, {"Elf", "Fighter"}: {2, 5}, {"Elf", "Wizard"}: {1, 5}, {"Human", "Thief"}: {1, 6},
	} {
		var gains []int
		for range 20 {
			gains = append(gains, recruit(table, calling[0], calling[1], 6).Gains...)
		}
		check.Equal(t, calling[0]+" "+calling[1], [2]int{slices.Min(gains), slices.Max(gains)}, want)
	}
}

func TestAWizardKnowsASpellForEachSlot(t *testing.T) {
	h := recruit(table(t, 3, 1, 1, 1, 1, 3, 1, 2, 2, 2), "Human", "Wizard", 2)
	check.Equal(t, "spells", rules.Each(h.Spells, rules.NameOf), []string{"Arcane Portal", "Light/Darkness", "Magic Eyebeam"})
	check.Equal(t, "to choose, as one row was known", h.Unchosen, 1)
}

func TestEveryTreasureAndMonsterComesOutFinished(t *testing.T) {
	table, found := table(t), map[string]bool{}
	for range 1500 {
		items, trail := table.Treasure()
		if monster, _ := table.Invent(); items[0].Name == "" || monster.Name == "" || monster.HP.Now < 1 {
			t.Fatalf("got %+v and %+v by %v", items, monster, trail)
		}
		for _, step := range trail {
			found[step.Chart] = true
		}
	}
	check.Equal(t, "treasure tables reached", len(found), 24)
}
