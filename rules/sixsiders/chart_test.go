package sixsiders_test

import (
	"fmt"
	"strings"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/internal/check"
	"tablekeeper/rules/sixsiders"
)

func TestARowInWords(t *testing.T) {
	s := newStage(t)
	for _, c := range []struct {
		chart string
		face  int
		want  string
	}{
		{"Magic treasure", 1, ""},
		{"Low level", 3, "M0"},
		{"Number of abilities", 5, "two"},
		{"Combat", 3, "two extra attacks"},
		{"Armor type", 3, "Helmet, +1"},
		{"Sword power", 1, "+1, bane"},
		{"Sword power", 4, "+2, 1 power"},
		{"Intelligent sword", 6, "3 powers, bane"},
		{"Scroll with spells", 4, "level 1 and 2, several"},
		{"Scroll with spells", 6, "level 3"},
		{"Body armor power", 6, "special"},
	} {
		check.Equal(t, fmt.Sprint(c.chart, " ", c.face), s.rolling(c.face).Walk(c.chart)[0].Words(), c.want)
	}
}

func TestASpellTableIsARowAndThenOddOrEven(t *testing.T) {
	s := newStage(t)
	for c, want := range map[[3]int]string{{1, 1, 5}: "Arcane Portal", {1, 4, 2}: "Sleep", {2, 4, 3}: "Fireball", {3, 5, 6}: "Teleport"} {
		check.Equal(t, fmt.Sprint(c), s.rolling(c[1], c[2]).Walk(fmt.Sprintf("Level %d spells", c[0]))[1].Words(), want)
	}
}

func TestTreasureFollowsTheDice(t *testing.T) {
	s := newStage(t)
	for _, c := range []struct {
		faces []int
		names string
		tag   rules.Tag
	}{
		{[]int{1, 5, 5, 6, 5}, "War hammer +3", "dwarven"},
		{[]int{1, 1, 6, 2}, "Sword +1", "bane"},
		{[]int{2, 6, 1, 5}, "Lightweight heavy armor", "lightweight"},
		{[]int{2, 4, 1, 6}, "Special light armor", rules.Magic},
		{[]int{4, 1, 3, 4, 1}, "Scroll of Fireball", rules.Scroll},
		{[]int{4, 1, 4, 3, 4, 2, 4, 1, 5, 1}, "Scroll of Sleep, Scroll of Fireball, Scroll of Grease", rules.Scroll},
		{[]int{5, 6, 6, 6, 5}, "Staff of Power", "wizardly"},
		{[]int{5, 6, 6, 6, 6}, "Staff of Wizardry", "sure"},
	} {
		for face, cursed := range map[int]bool{3: false, 4: true} {
			items, _ := s.rolling(append(c.faces, 6, face)...).Treasure()
			check.Equal(t, fmt.Sprint(c.faces), []any{names(items), items[0].Is(c.tag), items[0].Curse != ""}, []any{c.names, true, cursed})
		}
	}
}

func TestAnInventedMonsterHasItsAbilities(t *testing.T) {
	s := newStage(t)
	// Each is an M1 reptile with one ability, by its category and row.
	for faces, want := range map[[2]int]string{
		{1, 1}: "Immune to ordinary weapons.", {1, 6}: "Immune to spells.", {2, 1}: "It flies.", {3, 1}: "It has 2 attacks.", {3, 3}: "It has 3 attacks.",
		{4, 1}: "Save or be poisoned by its hit.", {4, 4}: "Its Breath deals its current HP, 3 times a day.", {4, 6}: "Each hit drains a level.",
		{5, 6}: "Regenerates 3 a round.", {6, 1}: "Save or be charmed by its Gaze.",
	} {
		f, _ := s.rolling(3, 3, 1, 5, 3, faces[0], faces[1], 4).Invent()
		check.Equal(t, fmt.Sprint(faces), []any{f.Name, f.HP.Now, f.Powers()}, []any{"Reptile", 5, want})
	}
	f, _ := s.rolling(6, 6, 3, 3, 5, 6, 1, 1, 6, 6, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1).Invent()
	check.Equal(t, "a hybrid with the most abilities", []any{f.Name, f.Is(sixsiders.Undead), strings.Count(f.Text, "flies")}, []any{"Hybrid of Reptile and Spirit", true, 5})
}

func TestARoomsContents(t *testing.T) {
	s := newStage(t)
	for faces, want := range map[[2]int][3]bool{
		{2, 5}: {}, {2, 6}: {false, true, false}, {3, 3}: {true, false, false}, {4, 4}: {true, true, false},
		{5, 4}: {false, false, true}, {5, 5}: {false, true, true}, {6, 5}: {false, false, true},
	} {
		room := s.rolling(faces[:]...).Stock()
		check.Equal(t, fmt.Sprint("monsters, treasure and a detail on ", faces), [3]bool{room.Monsters, room.Treasure, room.Detail != ""}, want)
	}
}
