package sixsiders_test

import (
	"fmt"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/internal/check"
	"tablekeeper/rules/sixsiders"
)

func TestTheHitDiceThatAPackMayGive(t *testing.T) {
	for die, want := range map[[2]int][2]bool{
		{0, 6}: {false, false}, {1, 6}: {true, true}, {2, 4}: {true, true}, {3, 4}: {false, true}, {4, 6}: {false, false}, {1, 3}: {false, false}, {1, 7}: {false, false},
	} {
		check.Equal(t, fmt.Sprint(die, " for a race and a class"), [2]bool{sixsiders.Race{Die: die}.Check() == nil, sixsiders.Class{Die: die}.Check() == nil}, want)
	}
}

func TestAClassHasThreeSpellLevelsAtMostAndPrizesEachAbility(t *testing.T) {
	for levels, want := range map[int]bool{3: true, 4: false} {
		check.Equal(t, fmt.Sprint(levels, " levels"), sixsiders.Class{Die: [2]int{1, 6}, Slots: make([]sixsiders.Column, levels)}.Check() == nil, want)
	}
	for prizes, want := range map[int]bool{6: true, 5: false} {
		check.Equal(t, fmt.Sprint(prizes, " prizes"), sixsiders.Class{Prizes: sixsiders.Stats()[:prizes]}.CheckEntry() == nil, want)
	}
}

func TestAColumnHoldsItsEnds(t *testing.T) {
	check.Equal(t, "levels 0 to 4", rules.Each([]int{0, 1, 2, 3, 4}, sixsiders.Column{4, 5, 6}.At), []int{4, 4, 5, 6, 6})
}

func TestARecruitsChoices(t *testing.T) {
	human := sixsiders.Race{Versatile: true}
	for _, c := range []struct {
		recruit sixsiders.Recruit
		refusal string
	}{
		{sixsiders.Recruit{Stats: rules.Stats{"STR": 6, "DEX": 6, "CON": 6, "INT": 1}}, ""},
		{sixsiders.Recruit{Stats: rules.Stats{"STR": 6, "DEX": 6, "CON": 6, "INT": 2}}, "three pairs"},
		{sixsiders.Recruit{Stats: rules.Stats{"STR": 0}}, "STR is 0"},
		{sixsiders.Recruit{Stats: rules.Stats{"STR": 7}}, "STR is 7"},
		{sixsiders.Recruit{Race: human, Gifts: sixsiders.Stats()[:2]}, ""},
		{sixsiders.Recruit{Race: human, Gifts: sixsiders.Stats()[:3]}, "one by 2, or two by 1"},
		{sixsiders.Recruit{Gifts: sixsiders.Stats()[:1]}, "Only a human"},
	} {
		refusal(t, fmt.Sprint(c.recruit.Stats, c.recruit.Gifts), c.recruit.Check(), c.refusal)
	}
}

func TestWhatEachRaceDoesToTheScores(t *testing.T) {
	s := newStage(t)
	// Each begins with 6, 3, 4, 1, 2 and 5.
	for race, want := range map[string][]int{
		"Human": {6, 3, 5, 1, 2, 6}, "Dwarf": {6, 2, 4, 1, 2, 4}, "Elf": {5, 3, 3, 1, 2, 5}, "Halfling": {4, 3, 4, 1, 2, 5},
	} {
		check.Equal(t, race, rules.Each(sixsiders.Stats(), s.hero(race, "Fighter", 1).Score), want)
	}
}

func TestFoolsLuckIsAThiefsOnceADay(t *testing.T) {
	s := newStage(t)
	thief := s.hero("Human", "Thief", 1)
	check.Equal(t, "a thief and a fighter", []bool{thief.HasLuck(0), s.hero("Human", "Fighter", 1).HasLuck(0)}, []bool{true, false})
	thief.SpendLuck(0)
	check.Equal(t, "that day and the next", []bool{thief.HasLuck(0), thief.HasLuck(s.Now.Add(rules.Day))}, []bool{false, true})
}

func TestWhatStopsAHeroOrAFoeFromActing(t *testing.T) {
	s := newStage(t)
	for condition, want := range map[rules.Condition][2]bool{
		"asleep": {}, "frozen": {}, "paralysed": {}, "petrified": {}, "fleeing": {true, false}, "charmed": {true, false}, "nauseated": {true, false}, "poisoned": {true, true},
	} {
		h, f := s.hero("Human", "Thief", 1), s.foe("Orc")
		f.Effects.Add(h.Afflict(condition))
		check.Equal(t, string(condition), [2]bool{h.Ready() == nil, f.Active()}, want)
	}
}

func TestADaysRest(t *testing.T) {
	s := newStage(t)
	for _, c := range []struct {
		level, face int
		rot         bool
		healed      int
	}{{1, 6, false, 1}, {3, 6, false, 3}, {3, 2, false, 2}, {6, 5, true, 3}} {
		h := s.hero("Human", "Thief", c.level)
		if h.HP.Now = 0; c.rot {
			h.Afflict("rotting")
		}
		s.rolling(c.face).Convalesce(h)
		check.Equal(t, fmt.Sprint(c), h.HP.Now, c.healed)
	}
}

func TestTrainingTakesTheWholePriceFromEarnings(t *testing.T) {
	s := newStage(t)
	for i, gold := range []int{1000, 5000, 15000, 30000, 60000} {
		h, price := s.hero("Human", "Thief", i+1), rules.Coins{Gold: gold}
		check.NoError(t, h.Win(price))
		cost, err := s.TrainingCost(h)
		check.NoError(t, err)
		h.Earned--
		_, err = s.TrainingCost(h)
		refusal(t, "a copper short", err, "own earnings")
		h.Earned, h.HP.Now = price.Worth(), 10
		_, err = s.rolling(4).Train(h, cost, nil)
		check.NoError(t, err)
		check.Equal(t, "cost, level, HP, earnings and purse", []any{cost, h.Level, h.HP, h.Earned, h.Purse.Worth()}, []any{price, i + 2, rules.Pool{Now: 14, Max: 24}, 0, 0})
	}
	_, err := s.TrainingCost(s.hero("Human", "Thief", 6))
	refusal(t, "level 6", err, "the highest")
}

func TestWhatIsAddedToASave(t *testing.T) {
	s := newStage(t)
	magic, poison := []sixsiders.Aid{sixsiders.VsMagic}, []sixsiders.Aid{sixsiders.VsPoison}
	for _, c := range []struct {
		race, item string
		condition  rules.Condition
		stat       rules.Stat
		using      []sixsiders.Aid
		want       int // besides 2 for level 3
	}{
		{"Elf", "Rope", "", "INT", nil, -1},
		{"Dwarf", "Rope", "", "STR", nil, 1},
		{"Elf", "Rope", "", "STR", magic, 0},
		{"Dwarf", "Rope", "", "WIS", magic, 1},
		{"Dwarf", "Rope", "", "WIS", poison, 1},
		{"Elf", "Ring of protection", "", "WIS", nil, 1},
		{"Elf", "Scarab of protection", "", "WIS", magic, 1},
		{"Elf", "Scarab of protection", "", "WIS", poison, 0},
		{"Elf", "Cloak of displacement", "", "DEX", nil, 1},
		{"Elf", "Cloak of displacement", "", "WIS", nil, 0},
		{"Elf", "Rope", "hasted", "DEX", nil, 1},
		{"Elf", "Rope", "hasted", "WIS", nil, 0},
		{"Elf", "Rope", "slowed", "DEX", nil, -1},
		{"Elf", "Rope", "slowed", "WIS", nil, 0},
		{"Elf", "Rope", "nauseated", "DEX", nil, 0},
	} {
		h := s.hero(c.race, "Fighter", 3, c.item)
		if c.condition != "" {
			h.Afflict(c.condition)
		}
		save, err := h.Check(c.stat, rules.OnSave, c.using)
		check.NoError(t, err)
		check.Equal(t, fmt.Sprint(c), save.Modifiers.Roll(), 2+c.want)
	}
}

func TestATestAlwaysHasAChanceEitherWay(t *testing.T) {
	for bonus, faces := range map[int]float64{-3: 1, 0: 1, 1: 2, 4: 5, 9: 5} {
		check.Equal(t, fmt.Sprint(bonus), sixsiders.Test{Needs: 6}.Plus(bonus, "luck").Chance(), faces/6)
	}
}

func TestTheAidsOnOffer(t *testing.T) {
	s := newStage(t)
	for class, want := range map[string][]string{
		"Fighter": {"Half level, Climbing, Swimming", "Against magic, Against poison", "Dual wield"},
		"Thief":   {"Half level, Thief skills, Climbing, Swimming", "Thief skills, Against magic, Against poison", "Backstab"},
		"Wizard":  {"Half level, Climbing, Swimming", "Against magic, Against poison", ""},
	} {
		h := s.hero("Human", class, 1)
		check.Equal(t, class, []string{names(h.Aids(rules.OnTest)), names(h.Aids(rules.OnSave)), names(h.Aids(rules.OnAttack))}, want)
	}
}

func TestTheGearThatRulesOutAThiefsSkills(t *testing.T) {
	s := newStage(t)
	for gear, want := range map[string]bool{"Light armor": true, "Sword": true, "Helmet": true, "Medium armor": false, "Shield": false, "Great axe": false} {
		h := s.hero("Human", "Thief", 1, gear)
		_, err := h.Check(sixsiders.DEX, rules.OnTest, []sixsiders.Aid{sixsiders.ThiefSkills})
		check.Equal(t, gear, []bool{err == nil, len(h.Warnings()) == 0}, []bool{want, want})
	}
}
