package sixsiders_test

import (
	"fmt"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/internal/check"
	"tablekeeper/rules/sixsiders"
)

func TestLearningSpendsAnOwedPickOrElseAScroll(t *testing.T) {
	s := newStage(t)
	for _, c := range []struct {
		scroll                   string
		owed, stillOwed, carried int
	}{
		{"Scroll of Grease", 0, 0, 1},
		{"Scroll of Grease", 2, 1, 2},
		{"Scroll of Tongues", 0, 0, 2},
		{"Scroll of Tongues", 1, 0, 2},
	} {
		h := s.caster("Wizard", 1, "Sleep")
		h.Unchosen, h.Pack = c.owed, append(h.Pack, s.item(c.scroll))
		check.NoError(t, h.Learn(s.Spell("Grease")))
		check.Equal(t, fmt.Sprint(c), []any{names(h.Spells), h.Unchosen, len(h.Pack)}, []any{"Sleep, Grease", c.stillOwed, c.carried})
	}
}

func TestLearningKeepsAWandAndFillsEmptySlots(t *testing.T) {
	s := newStage(t)
	h := s.caster("Wizard", 1)
	h.Pack = append(h.Pack, s.item("Wand of sleep"))
	check.NoError(t, h.Learn(s.Spell("Sleep")))
	check.Equal(t, "slots and pack", []any{names(h.Slots), len(h.Pack)}, []any{"Sleep, Sleep", 2})
	refusal(t, "twice", h.Learn(s.Spell("Sleep")), "already knows Sleep")
	refusal(t, "a thief", s.hero("Human", "Thief", 1).Learn(s.Spell("Sleep")), "casts no spells")
}

func TestForgettingTouchesOnlyThatSpell(t *testing.T) {
	s := newStage(t)
	// Tongues is cast and Grease is ready. After a rest, Sleep is to take the place of Tongues.
	for forgotten, want := range map[string][3]string{
		"Grease":  {"Sleep, Tongues", "Tongues, Tongues", "Sleep, Tongues"},
		"Sleep":   {"Grease, Tongues", "Tongues, Grease", "Tongues, Grease"},
		"Tongues": {"Grease, Sleep", "Grease, Grease", "Sleep, Grease"},
	} {
		h := s.caster("Wizard", 1, "Grease", "Sleep", "Tongues")
		check.NoError(t, h.Memorise(s.known("Tongues", "Grease")))
		check.NoError(t, h.Spend("Tongues"))
		check.NoError(t, h.Memorise(s.known("Sleep")))
		h.Forget(forgotten)
		book, slots := names(h.Spells), names(h.Slots)
		check.Equal(t, "slots spent", []bool{h.Slots[0].Spent, h.Slots[1].Spent}, []bool{true, false})
		h.Sleep()
		check.Equal(t, "book, slots and slots after a rest, without "+forgotten, [3]string{book, slots, names(h.Slots)}, want)
	}
}

func TestMemorisingNeedsSlotsOfTheLevelAndTheBook(t *testing.T) {
	s := newStage(t)
	for _, c := range []struct {
		level   int
		spells  []string
		refusal string
	}{
		{1, []string{"Sleep", "Sleep"}, ""},
		{1, []string{"Sleep", "Sleep", "Sleep"}, "no level 1 slot left"},
		{2, []string{"Fireball"}, "no level 2 slot left"},
		{3, []string{"Fireball", "Sleep", "Fireball"}, ""},
		{3, []string{"Sleep", "Sleep", "Sleep", "Sleep", "Sleep"}, "no level 1 slot left"},
	} {
		refusal(t, fmt.Sprint(c), s.caster("Wizard", c.level, "Sleep", "Fireball").Memorise(s.known(c.spells...)), c.refusal)
	}
	h := s.caster("Wizard", 1, "Sleep")
	h.Pack = nil
	refusal(t, "no book", h.Memorise(s.known("Sleep")), "needs the spellbook")
}

func TestTheHeaviestArmorToCastIn(t *testing.T) {
	s := newStage(t)
	for _, c := range []struct {
		class, armor       string
		lightweight, casts bool
	}{
		{"Wizard", "Light armor", false, true},
		{"Wizard", "Medium armor", false, false},
		{"Wizard", "Medium armor", true, true},
		{"Wizard", "Heavy armor", true, false},
		{"Myrmidon", "Medium armor", false, true},
		{"Myrmidon", "Heavy armor", false, false},
		{"Myrmidon", "Heavy armor", true, true},
	} {
		h := s.hero("Human", c.class, 1, c.armor)
		if c.lightweight {
			h.Pack.Equipped(rules.Armor).Tags = []rules.Tag{"lightweight"}
		}
		check.Equal(t, fmt.Sprint(c), []bool{h.CanCast(h.Slots[0].Name) == nil, len(h.Warnings()) == 0}, []bool{c.casts, c.casts})
	}
}

func TestAScrollTakesAWizardAWeek(t *testing.T) {
	s := newStage(t)
	for spell, gold := range map[string]int{"Sleep": 250, "Fireball": 500, "Fly": 1000} {
		work, err := s.ScrollWork(s.caster("Wizard", 5), s.known(spell)[0])
		check.NoError(t, err)
		check.Equal(t, spell, []any{work.Item.Spell, work.Item.Power, work.Cost, work.Takes}, []any{spell, 5, rules.Coins{Gold: gold}, 7 * rules.Day})
	}
	_, err := s.ScrollWork(s.caster("Myrmidon", 6), s.known("Sleep")[0])
	refusal(t, "a myrmidon", err, "Only a wizard")
}

func TestWhenASpellLevelOpens(t *testing.T) {
	s := newStage(t)
	for class, want := range map[string][]int{"Wizard": {0, 2, 0, 3, 0}, "Myrmidon": {0, 0, 2, 0, 0}, "Fighter": {0, 0, 0, 0, 0}} {
		check.Equal(t, class, rules.Each([]int{1, 2, 3, 4, 5}, func(level int) int { return s.caster(class, level).NewSpellLevel() }), want)
	}
}

func TestEachNewSlotBringsASpellWhateverWasCopied(t *testing.T) {
	s := newStage(t)
	for _, c := range []struct {
		level         int
		known, chosen []string
		want          string
	}{
		{1, []string{"Sleep", "Grease"}, nil, "Arcane Portal, Magic Eyebeam"},
		{1, []string{"Sleep", "Grease", "Tongues", "Illusion"}, nil, "Arcane Portal, Magic Eyebeam"},
		{2, []string{"Sleep"}, []string{"Fireball"}, "Fireball, Beast Master"},
		{2, []string{"ESP", "Freeze"}, []string{"Fireball"}, "Fireball, Beast Master"},
		{2, []string{"Sleep"}, []string{"Fireball", "ESP", "Freeze"}, "Fireball, ESP"},
	} {
		h := s.caster("Wizard", c.level, c.known...)
		_, err := s.rolling(3, 1, 1, 2, 2).Train(h, rules.Coins{}, rules.Each(c.chosen, s.Spell))
		check.NoError(t, err)
		check.Equal(t, fmt.Sprint(c.known, c.chosen), names(h.Spells[len(c.known):]), c.want)
	}
}

func TestCastingEndsADeclaration(t *testing.T) {
	h := newStage(t).caster("Myrmidon", 1, "Sleep")
	h.Afflict(sixsiders.Casting)
	check.NoError(t, h.Spend("Sleep"))
	check.Equal(t, "effects", names(h.Effects), "")
	refusal(t, "again", h.Spend("Sleep"), "does not have Sleep memorised")
}
