package sixsiders_test

import (
	"fmt"
	"strings"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/internal/check"
	"tablekeeper/rules/sixsiders"
)

func TestWhomASpellReaches(t *testing.T) {
	s := newStage(t)
	for _, c := range []struct {
		spell         string
		power         int
		foes, reached string
	}{
		{"Sleep", 1, "Orc, Gnoll, Kobold", "Orc, Gnoll"}, // 1 on the die, and 1 for the level
		{"Sleep", 3, "Orc, Gnoll, Kobold", "Orc, Gnoll, Kobold"},
		{"Sleep", 3, "Gnoll, Ogre, Orc", "Gnoll, Orc"},
		{"Sleep", 3, "Troll, Ogre, Orc", "Ogre"},
		{"Sleep", 3, "Elf, Clay Golem, Orc", "Orc"},
		{"Turn Undead", 2, "Mummy, Orc, Wight", "Wight"},
		{"Cloudkill", 5, "Troll, Vampire, Gray Ooze", "Troll"},
		{"Fireball", 3, "Fire Giant, Frost Giant, Gray Ooze, Ochre Jelly", "Frost Giant, Ochre Jelly"},
		{"Insect Plague", 5, "Gray Ooze, Orc", "Orc"},
		{"Charm Person", 1, "Gray Ooze, Red Dragon, Horse, Ogre", "Ogre"},
		{"Freeze", 3, "Hydra, Orc", "Orc"},
	} {
		reached, _ := s.rolling(1).Work(s.Spell(c.spell), c.power).Sort(rules.Each(strings.Split(c.foes, ", "), s.target))
		got := rules.Each(reached, func(one sixsiders.Target) string { return one.Foe.Name })
		check.Equal(t, c.spell+" on "+c.foes, strings.Join(got, ", "), c.reached)
	}
	for c, want := range map[[2]string]int{{"Sleep", "Elf"}: 0, {"Sleep", "Human"}: 1, {"Fireball", "Elf"}: 1, {"Turn Undead", "Human"}: 0} {
		reached, _ := s.Work(s.Spell(c[0]), 3).Sort([]sixsiders.Target{{Hero: s.hero(c[1], "Thief", 1)}})
		check.Equal(t, fmt.Sprint(c), len(reached), want)
	}
}

func TestWhoSavesAgainstASpell(t *testing.T) {
	s := newStage(t)
	dwarf := sixsiders.Target{Hero: s.hero("Dwarf", "Thief", 3)}
	for i, c := range []struct {
		spell  string
		target sixsiders.Target
		least  int // 0 for no save
	}{
		{"Sleep", s.target("Orc"), 0},
		{"Cloudkill", s.target("Gnoll"), 0},
		{"Cloudkill", s.target("Ogre"), 4},
		{"Fireball", s.target("rat M-"), 6},
		{"Fireball", s.target("Unicorn"), 3},
		{"Haste", s.target("Orc"), 5},
		{"Haste", dwarf, 0},
		{"Fireball", dwarf, 3},
	} {
		least := 0
		if save := s.Work(s.Spell(c.spell), 5).SaveOf(c.target); save != nil {
			least = save.Least()
		}
		check.Equal(t, fmt.Sprint(i, " ", c.spell), least, c.least)
	}
}

func TestASaveHalvesOrAvoids(t *testing.T) {
	s := newStage(t)
	for _, c := range []struct {
		spell      string
		saved      bool
		hp, marked int
	}{
		{"Fireball", false, 7, 0}, // 5 × 3, less 2 DR
		{"Fireball", true, 14, 0},
		{"Life Drain", false, 14, 0}, // 5 + 3, less 2 DR
		{"Life Drain", true, 20, 0},
		{"Magic Eyebeam", false, 12, 0},
		{"Cloudkill", false, 0, 0},
		{"Cloudkill", true, 20, 0},
		{"Charm Person", false, 20, 1},
		{"Charm Person", true, 20, 0},
	} {
		ogre := s.target("Ogre")
		l := s.rolling(5).Work(s.Spell(c.spell), 5).Land(ogre, c.saved)
		check.Equal(t, fmt.Sprint(c), []any{ogre.Foe.HP.Now, len(ogre.Foe.Effects), l.Slain}, []any{c.hp, c.marked, c.hp == 0})
	}
}

func TestHowLongASpellLasts(t *testing.T) {
	s := newStage(t)
	s.Now = 100
	for spell, lasts := range map[string]rules.Span{
		"Charm Person": 5 * rules.Day, "Sleep": 5 * rules.Hour, "Gaseous Form": 50 * rules.Minute, "Fly": 7 * rules.Minute, "Freeze": 12, "Insect Plague": 30,
	} {
		check.Equal(t, spell, s.rolling(2, 2).Work(s.Spell(spell), 5).Effect.Until, s.Now.Add(lasts))
	}
	ice := s.Work(s.Spell("Freeze"), 3).Effect
	check.Equal(t, "Freeze's damage and its period", []int{ice.Damage.Max(), int(ice.Every)}, []int{1, 6})
}

func TestRestorationHealsCuresAndRaises(t *testing.T) {
	s := newStage(t)
	w, h := s.Work(s.Spell("Restoration"), 5), s.hero("Human", "Fighter", 3)
	h.HP.Now = 1
	for _, ill := range []rules.Condition{"rotting", "poisoned", "diseased", "charmed", "petrified"} {
		h.Afflict(ill)
	}
	w.Land(sixsiders.Target{Hero: h}, false)
	check.Equal(t, "the living", []any{h.HP.Now, names(h.Effects)}, []any{16, "Petrified"})

	h.Status = rules.Dead
	w.Land(sixsiders.Target{Hero: h}, false)
	check.Equal(t, "the dead", []any{h.HP.Now, h.Status == rules.Dead}, []any{3, false})

	ogre := s.target("Ogre")
	ogre.Foe.HP.Now = 2
	w.Land(ogre, false)
	check.Equal(t, "a foe", ogre.Foe.HP.Now, 17)
}

func TestDispelMagicEndsOnlySpells(t *testing.T) {
	s := newStage(t)
	h := s.hero("Human", "Thief", 1)
	h.Afflict(sixsiders.Poisoned)
	s.Work(s.Spell("Fly"), 5).Land(sixsiders.Target{Hero: h}, false)
	l := s.Work(s.Spell("Dispel Magic"), 3).Land(sixsiders.Target{Hero: h}, false)
	check.Equal(t, "ended and left", []string{names(l.Ended), names(h.Effects)}, []string{"Fly", "Poisoned"})
}

func TestOneSpellHastesFriendsAndSlowsFoes(t *testing.T) {
	s := newStage(t)
	w, h, centaur := s.Work(s.Spell("Haste"), 3), s.hero("Human", "Thief", 1), s.target("Centaur")
	w.Land(sixsiders.Target{Hero: h}, false)
	w.Land(centaur, false)
	check.Equal(t, "the hero's AC and attacks", []int{h.AC(false, false), h.Attacks()}, []int{5, 2})
	f := centaur.Foe
	check.Equal(t, "the foe's AC, and attacks in three rounds", []int{f.AC(), f.Swings(1), f.Swings(2), f.Swings(3)}, []int{4, 2, 0, 2})
	check.Equal(t, "its DEX and CON saves", []int{f.Save(sixsiders.DEX).Least(), f.Save(sixsiders.CON).Least()}, []int{6, 5})
}

func TestAnAttackUnveilsOnlyThoseInTheSameSphere(t *testing.T) {
	s := newStage(t)
	under := func(name string, power int, spells ...string) *sixsiders.Character {
		h := s.hero("Human", "Thief", 1)
		h.Name = name
		for _, spell := range spells {
			s.Work(s.Spell(spell), power).Land(sixsiders.Target{Hero: h}, false)
		}
		return h
	}
	// At one caster level, all three spells end at the same time.
	party := []*sixsiders.Character{
		under("Ann", 5, "Invisibility Sphere"), under("Bob", 5, "Invisibility Sphere", "Haste"), under("Cat", 6, "Invisibility Sphere"),
		under("Dan", 5, "Invisibility"), under("Eve", 5, "Invisibility"), under("Fay", 5, "Haste"),
	}
	check.Equal(t, "the sphere", names(s.Unveil(party[0], party)), "Ann, Bob")
	check.Equal(t, "what Bob keeps", names(party[1].Effects), "Haste/Slow")
	check.Equal(t, "a spell of one's own", names(s.Unveil(party[3], party)), "Dan")
	check.Equal(t, "one who was in sight", names(s.Unveil(party[5], party)), "")
}

func TestQuickeningIsOneRoundOfHaste(t *testing.T) {
	s := newStage(t)
	s.Now = 60
	h := s.hero("Human", "Fighter", 1)
	check.Equal(t, "attacks before", h.Attacks(), 1)
	e := s.Quicken(h, "Boots")
	check.Equal(t, "name, end, AC and attacks", []any{e.Name, e.Until, h.AC(false, false), h.Attacks()}, []any{"Boots", rules.Time(66), 5, 2})
	h.Afflict("hasted")
	check.Equal(t, "attacks when hasted twice over", h.Attacks(), 2)
}

func TestAHornIsLikelierToBurstWithEachBlast(t *testing.T) {
	s := newStage(t)
	for _, c := range []struct{ earlier, face, burst int }{{0, 1, 0}, {1, 1, 15}, {1, 2, 0}, {3, 3, 15}, {3, 4, 0}, {6, 6, 15}} {
		w, burst := s.rolling(4, 3, c.face, 5).Blast(c.earlier)
		if burst == nil {
			burst = &sixsiders.Harm{}
		}
		check.Equal(t, fmt.Sprint(c), []int{w.Harm.Total(), int(w.Effect.Until), burst.Total()}, []int{8, 36, c.burst})
	}
}

func TestAHornDoesNothingToWhatOnlyOtherThingsHurt(t *testing.T) {
	s := newStage(t)
	w, _ := s.Blast(0)
	for name, want := range map[string]int{"Ochre Jelly": 0, "Gray Ooze": 0, "Gargoyle": 1, "Black Pudding": 1} {
		reached, _ := w.Sort([]sixsiders.Target{s.target(name)})
		check.Equal(t, name, len(reached), want)
	}
}
