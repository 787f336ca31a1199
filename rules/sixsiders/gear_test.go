package sixsiders_test

import (
	"fmt"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/internal/check"
	"tablekeeper/rules/sixsiders"
)

func TestArmorClass(t *testing.T) {
	s := newStage(t)
	for _, c := range []struct {
		race, class string
		gear        []string
		want        [3]int // as usual, against the large, and against missiles
	}{
		{"Human", "Fighter", []string{"Heavy armor"}, [3]int{4, 4, 4}},
		{"Dwarf", "Fighter", []string{"Helmet", "Shield"}, [3]int{6, 7, 6}},
		{"Human", "Fighter", []string{"Helmet +1", "Shield +1"}, [3]int{8, 8, 8}},
		{"Human", "Fighter", []string{"Shield against missiles"}, [3]int{6, 6, 7}},
		{"Human", "Fighter", []string{"Shield", "Great axe"}, [3]int{4, 4, 4}},
		{"Halfling", "Fighter", []string{"Shield", "Dagger"}, [3]int{6, 6, 6}},
		{"Halfling", "Fighter", []string{"Shield", "Sword"}, [3]int{5, 5, 5}},
		{"Human", "Wizard", []string{"Bracers of AC +1"}, [3]int{5, 5, 5}},
		{"Human", "Myrmidon", []string{"Bracers of AC +1"}, [3]int{4, 4, 4}},
		{"Human", "Thief", []string{"Cloak of displacement"}, [3]int{5, 5, 5}},
	} {
		h := s.hero(c.race, c.class, 1, c.gear...)
		check.Equal(t, fmt.Sprint(c), [3]int{sixsiders.Target{Hero: h}.AC(false), h.AC(true, false), h.AC(false, true)}, c.want)
	}
	check.Equal(t, "the DR of enchanted armor", s.hero("Human", "Fighter", 1, "Medium armor +1").DR(), 3)
}

func TestWhoCanUseAnItem(t *testing.T) {
	s := newStage(t)
	users := []*sixsiders.Character{
		s.hero("Human", "Wizard", 1), s.hero("Human", "Myrmidon", 1), s.hero("Human", "Thief", 1, "Helm of read magic"), s.hero("Human", "Fighter", 1, "Helmet"),
	}
	for name, want := range map[string][]bool{
		"Staff of Healing": {true, false, false, false}, "Wand of sleep": {true, true, false, false}, "Scroll of Sleep": {true, true, true, false},
		"Protection scroll": {true, true, true, true}, "Boots of levitation": {true, true, true, true},
	} {
		check.Equal(t, name, rules.Each(users, func(h *sixsiders.Character) bool { return s.CanUse(h, s.item(name)) == nil }), want)
	}
	h, helm := users[3], s.item("Helm of teleportation")
	for used, words := range []string{"", "", "", "no more uses today"} {
		refusal(t, fmt.Sprint("after ", used), s.CanUse(h, helm), words)
		h.Uses.Use(helm.Name, s.Now)
	}
}

func TestAStaffsChargesAreRolledOnceAndRunOut(t *testing.T) {
	s := newStage(t)
	staff, table := s.item("Staff of Commanding"), s.rolling(2, 6)
	check.Equal(t, "counted before use", sixsiders.Counted(*staff), false)
	for want := 7; want >= 0; want-- {
		left, err := table.Charge(staff)
		check.NoError(t, err)
		check.Equal(t, "left, and counted", []any{left, sixsiders.Counted(*staff)}, []any{want, true})
	}
	_, err := table.Charge(staff)
	refusal(t, "a ninth", err, "no charges left")
}

func TestDosesInADay(t *testing.T) {
	s := newStage(t)
	for c, limit := range map[[2]string]int{{"Fighter", "Healing potion"}: 5, {"Thief", "Healing potion"}: 3, {"Fighter", "Staff of Healing"}: 1} {
		h, item := s.hero("Human", c[0], 5), s.item(c[1])
		for range limit {
			check.NoError(t, s.Dose(h, item))
		}
		refusal(t, fmt.Sprint(c), s.Dose(h, item), fmt.Sprint("the limit is ", limit))
	}
}

func TestWhatEachPotionCures(t *testing.T) {
	s := newStage(t)
	for potion, want := range map[string]string{
		"Potion of neutralize poison": "Poisoned", "Potion of remove disease": "Diseased, Rotting", "Potion of remove paralysis": "Paralysed, Petrified",
	} {
		h := s.hero("Human", "Thief", 1)
		h.Effects = append(sixsiders.Conditions(), rules.Effect{Name: "Fly"})
		_, cured := s.Imbibe(h, s.item(potion))
		check.Equal(t, potion, names(cured), want)
	}
}

func TestAPotionOutlastsAScrollByTensOfMinutes(t *testing.T) {
	s := newStage(t)
	for name, minutes := range map[string]rules.Span{"Potion of flying": 90, "Protection scroll": 60} {
		h := s.hero("Human", "Thief", 1)
		s.rolling(3).Imbibe(h, s.item(name))
		check.Equal(t, name, []any{names(h.Effects), h.Effects[0].Until}, []any{name, s.Now.Add(minutes * rules.Minute)})
	}
}
