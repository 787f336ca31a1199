package sixsiders_test

import (
	"fmt"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/internal/check"
	"tablekeeper/rules/sixsiders"
)

func TestWanderersSuitTheParty(t *testing.T) {
	s := newStage(t)
	for _, c := range []struct {
		levels []int
		want   map[string]int // how many come, at each level that can
	}{
		{nil, map[string]int{"M-": 1, "M0": 1, "M1": 1}},
		{[]int{1, 2}, map[string]int{"M-": 3, "M0": 3, "M1": 3}},
		{[]int{2, 2}, map[string]int{"M0": 4, "M1": 4, "M2": 2}},
		{[]int{3, 3, 3, 3}, map[string]int{"M1": 10, "M2": 6, "M3": 4}},
		{[]int{6, 6, 5, 5}, map[string]int{"M3": 7, "M4": 5, "M5": 4}},
		{[]int{6}, map[string]int{"M4": 1, "M5": 1, "M6": 1}},
	} {
		book := *s.Book
		book.Monsters = append([]sixsiders.Monster{{Name: "Rat", Figures: sixsiders.Figures{Level: sixsiders.Minus}}}, book.Monsters...)
		party, got := rules.Each(c.levels, func(level int) *sixsiders.Character { return &sixsiders.Character{Level: level} }), map[string]int{}
		for range 300 {
			m, count := sixsiders.Table{Book: &book, Picks: s.Picks}.Wanderers(party)
			if got[m.Level.String()] = count; m.Hazard() || m.Is("tame") {
				t.Fatalf("%s came wandering", m.Name)
			}
		}
		check.Equal(t, fmt.Sprint(c.levels), got, c.want)
	}
}

func TestALevelIsReadWithOrWithoutItsLetter(t *testing.T) {
	for text, want := range map[string]sixsiders.Level{"M-": -1, "0": 0, "m3": 3, "6+": 7} {
		var l sixsiders.Level
		check.NoError(t, l.UnmarshalText([]byte(text)))
		check.Equal(t, text, l, want)
	}
	check.Equal(t, "M7 is refused", new(sixsiders.Level).UnmarshalText([]byte("M7")) != nil, true)
}

func TestAFoesHPAndHeads(t *testing.T) {
	s := newStage(t)
	// Every die shows 2.
	for list, want := range map[string][2]int{
		"rat M-": {1, 1}, "kobold": {2, 1}, "ogre": {9, 1}, "cyclops": {18, 1}, "titan": {36, 1}, "titan hp 7": {7, 1}, "hydra": {9, 6}, "hydra M4": {12, 8}, "hydra heads 7": {12, 7},
	} {
		table := s.rolling(2, 2, 2, 2, 2, 2)
		foes, err := table.Muster(list)
		check.NoError(t, err)
		check.NoError(t, table.RollHP(foes[0]))
		check.Equal(t, list, [2]int{foes[0].HP.Now, foes[0].Swings(1)}, want)
	}
	refusal(t, "a hazard", s.RollHP(s.foe("Green Gloopity")), "is a hazard")
}

func TestAFoesAttack(t *testing.T) {
	s := newStage(t)
	dwarf := s.hero("Dwarf", "Fighter", 1, "Helmet", "Shield")
	for _, c := range []struct {
		foe           string
		ranged        bool
		least, damage int // with 2 on the die
		blow          string
	}{
		{"rat M-", false, 6, 1, "1"},
		{"Orc", false, 5, 3, "d6+1"},
		{"Gnoll", false, 6, 3, "d6+1"},
		{"Earth Elemental", false, 5, 7, "d6+5"},
		{"Frost Giant", false, 4, 8, "d6+6"},
		{"Frost Giant", true, 4, 5, "d6+6"},
		{"Titan", false, 4, 10, "d6+3, doubled"},
	} {
		f := s.foe(c.foe)
		swing := f.Attack(dwarf, c.ranged)
		check.Equal(t, fmt.Sprint(c), []any{swing.Test.Least(), swing.Roll(s.rolling(2).Dice).Total(), f.Blow()}, []any{c.least, c.damage, c.blow})
	}
	centaur := s.foe("Centaur")
	centaur.Effects.Add(dwarf.Afflict("hasted"))
	check.Equal(t, "a hasted centaur's attacks", centaur.Swings(2), 3)
}

func TestADragonBreathesInHalfOfAllRoundsUntilItIsSpent(t *testing.T) {
	s := newStage(t)
	dragon, chimera := s.foe("Red Dragon"), s.foe("Chimera")
	check.Equal(t, "on a 3, on a 4, and a chimera", []bool{s.rolling(3).WouldBreathe(dragon), s.rolling(4).WouldBreathe(dragon), s.rolling(6).WouldBreathe(chimera)}, []bool{false, true, false})
	dragon.Breathed, chimera.Breathed, chimera.HP.Now = 3, 3, 9
	check.Equal(t, "after three", s.rolling(6).WouldBreathe(dragon), false)
	breath, err := s.Breathe(chimera)
	check.NoError(t, err)
	check.Equal(t, "a chimera's fourth", breath.Total(), 5)
	_, err = s.Breathe(s.foe("Orc"))
	refusal(t, "an orc", err, "no breath")
}

func TestTheSaveAgainstEachIll(t *testing.T) {
	s := newStage(t)
	dwarf := s.hero("Dwarf", "Fighter", 1, "Scarab of protection")
	// Level 1 adds 1, the race 1 against magic or poison, the scarab 1 against magic, and the foe takes 1 off.
	for ill, want := range map[rules.Condition][]any{
		"charmed": {sixsiders.WIS, 2}, "petrified": {sixsiders.CON, 2}, "poisoned": {sixsiders.CON, 1}, "diseased": {sixsiders.CON, 0}, "rotting": {sixsiders.CON, 0},
	} {
		stat, save := dwarf.Resist(ill, 1)
		check.Equal(t, string(ill), []any{stat, save.Modifiers.Roll()}, want)
	}
	_, save := s.hero("Elf", "Fighter", 1).Resist("paralysed", 0)
	check.Equal(t, "an elf needs none against a ghoul", save, nil)
}

func TestADrainTakesWhatTheLevelGave(t *testing.T) {
	s := newStage(t)
	for _, c := range []struct {
		level     int
		gains     []int
		hp, after int
		want      sixsiders.Drain
	}{
		{3, []int{2, 5}, 20, 15, sixsiders.LevelLost},
		{2, []int{2, 5}, 20, 18, sixsiders.LevelLost},
		{4, []int{2, 3}, 20, 15, sixsiders.LevelLost}, // a level that was set by hand takes its share
		{2, []int{6}, 4, 1, sixsiders.LevelLost},
		{1, nil, 20, 20, sixsiders.NoLevelLeft},
	} {
		h := s.hero("Human", "Thief", c.level)
		h.Gains, h.HP = c.gains, rules.Pool{Now: c.hp, Max: c.hp}
		got := s.foe("Spectre").Drain(h)
		check.Equal(t, fmt.Sprint(c), []any{got, h.Level, h.HP}, []any{c.want, max(c.level-1, 1), rules.Pool{Now: c.after, Max: c.after}})
	}
}

func TestAScarabAbsorbsTwelveDrains(t *testing.T) {
	s := newStage(t)
	h, spectre := s.hero("Human", "Thief", 2, "Scarab of protection"), s.foe("Spectre")
	for i := range 12 {
		check.Equal(t, fmt.Sprint("drain ", i+1), spectre.Drain(h), sixsiders.Absorbed)
	}
	check.Equal(t, "the next", spectre.Drain(h), sixsiders.LevelLost)
}

func TestWhoGetsUpAgain(t *testing.T) {
	s := newStage(t)
	for c, hp := range map[[2]string]int{{"Troll", "cold"}: 3, {"Troll", "acid"}: 0, {"Vampire", "fire"}: 3, {"Vampire", "daylight"}: 0, {"Orc", "cold"}: 0} {
		victim := s.target(c[0])
		victim.Hurt(harm(30, rules.Tag(c[1])))
		victim.Hurt(harm(5))
		rose := victim.Foe.Regenerate()
		check.Equal(t, fmt.Sprint(c), []any{rose, victim.Foe.HP.Now, victim.Foe.Down}, []any{hp > 0, hp, hp == 0})
	}
}

func TestABurntTrollThatIsHealedMustBeBurntAgain(t *testing.T) {
	troll := newStage(t).target("Troll")
	troll.Hurt(harm(30, "fire"))
	troll.Heal(rules.Flat(5))
	check.Equal(t, "down once healed", troll.Foe.Down, false)
	troll.Hurt(harm(30))
	check.Equal(t, "regenerates", troll.Foe.Regenerate(), true)
}

func TestMorale(t *testing.T) {
	s := newStage(t)
	for _, c := range []struct {
		faces           []int
		shaken          int
		flees, resolute bool
	}{
		{[]int{2}, 0, true, false},
		{[]int{3}, 2, false, false},
		{[]int{4, 5}, 0, false, false},
		{[]int{3, 4}, 2, true, false},
		{[]int{3, 5}, 4, false, false},
		{[]int{3, 6}, 2, false, false},
		{[]int{6, 1}, 0, false, true},
	} {
		kin := []*sixsiders.Foe{s.foe("Orc"), s.foe("Orc")}
		for _, face := range c.faces {
			s.rolling(face).Morale(kin)
		}
		check.Equal(t, fmt.Sprint(c.faces), []any{kin[1].Shaken, kin[1].Effects.Has("fleeing"), kin[1].Resolute}, []any{c.shaken, c.flees, c.resolute})
	}
}

func TestAReactionOfThreeIsRolledAgainAtOneLess(t *testing.T) {
	s := newStage(t)
	for _, c := range [][2][]int{{{4}, {4}}, {{3, 6}, {3, 5}}, {{3, 1}, {3, 1}}, {{3, 4, 3}, {3, 3, 2}}} {
		check.Equal(t, fmt.Sprint(c[0]), rules.Each(s.rolling(c[0]...).React(), func(d rules.Draw) int { return d.Throw.Total() }), c[1])
	}
	check.Equal(t, "surprise on a 2 and a 3", []bool{sixsiders.Surprised(2), sixsiders.Surprised(3)}, []bool{true, false})
}

func TestAFoesPowersInWords(t *testing.T) {
	s := newStage(t)
	for name, want := range map[string]string{
		"Orc":           "",
		"hydra heads 1": "Each of its d6 + 4 heads is an attack and half a level.",
		"Dryad":         "Save or be charmed by its Charm Person. That save is at -1.",
		"Gorgon":        "Save or be petrified by its Breath.",
		"Chimera":       "It has 5 attacks. Its Breath of fire deals half its current HP. It flies.",
		"Spectre":       "Each hit drains a level. Immune to ordinary weapons.",
		"Wight":         "Every 2 hits drain a level. Its hit makes one of its kind of a humanoid that it slays. Immune to ordinary arrows. Still hurt by silver.",
	} {
		check.Equal(t, name, s.foe(name).Powers(), want)
	}
}
