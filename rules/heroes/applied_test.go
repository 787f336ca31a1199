package heroes_test

import (
	"regexp"
	"slices"
	"testing"

	"tablekeeper/rules"
)

func TestEverySpellIsAppliedOrLeftToTheStory(t *testing.T) {
	for _, s := range table(t, nil).Spells {
		applied := s.Harms() || !s.Heals.IsZero() || len(s.Cures)+len(s.Steps) > 0 || s.Grants != nil || s.Summons != nil
		if applied == s.Story {
			t.Errorf("%s: applied is %t, and story is %t", s.Name, applied, s.Story)
		}
	}
}

func TestNoMonsterHidesAMechanicInItsText(t *testing.T) {
	mechanic := regexp.MustCompile(`(?i)\b(\d*d\d+|(dis)?advantage|tests?|saves?|casts|damage|HP|immune|usage)\b`)
	book := table(t, nil)
	for _, m := range slices.Concat(book.Monsters, book.Conjured) {
		if word := mechanic.FindString(m.Text); word != "" {
			t.Errorf("the text of %s says %q, which belongs in a power or a figure", m.Name, word)
		}
		for _, power := range m.Powers {
			if err := power.Check(); err != nil {
				t.Errorf("%s, %s: %v", m.Name, power.Name, err)
			}
		}
	}
}

func TestEveryMagicItemIsAppliedOrLeftToTheStory(t *testing.T) {
	book := table(t, nil)
	for _, item := range rules.Where(book.Items, func(item rules.Item) bool { return item.Is(rules.Magic) }) {
		spell, casts := rules.Exactly(book.Spells, item.Spell)
		applied := item.Acts() || item.Armor > 0 || casts && !spell.Story
		if applied == item.Story {
			t.Errorf("%s: applied is %t, and story is %t", item.Name, applied, item.Story)
		}
	}
}

func TestAllThatIsSummonedCanBeMustered(t *testing.T) {
	book := table(t, nil)
	var lists []string
	for _, spell := range book.Spells {
		if spell.Summons != nil {
			lists = append(lists, spell.Summons.Kinds...)
		}
	}
	for _, m := range book.Monsters {
		for _, power := range m.Powers {
			lists = append(lists, rules.Each(power.Steps, func(step rules.StepEntry) string { return step.Summon })...)
		}
	}
	for _, list := range rules.Where(lists, func(list string) bool { return list != "" }) {
		if _, err := book.Conjure(list); err != nil {
			t.Errorf("%s: %v", list, err)
		}
	}
}
