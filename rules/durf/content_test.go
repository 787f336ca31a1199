package durf_test

import (
	"testing"

	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/durf"
	"tablekeeper/rules/internal/check"
)

func freshBook(t *testing.T) *durf.Book {
	t.Helper()
	book, err := content.Load[durf.Book]("durf")
	check.NoError(t, err)
	return book
}

func TestEveryEntryDoesSomethingOrIsTheStorys(t *testing.T) {
	book := freshBook(t)
	want := func(name string, settled bool) {
		if !settled {
			t.Errorf("%s does nothing, and is not marked as the story's", name)
		}
	}
	for _, s := range book.Spells {
		want(s.Name, s.Story || s.Harms() || !s.Heals.IsZero() || s.Grants != nil || len(s.Steps) > 0)
	}
	for _, item := range book.Items {
		odd := item.Is(rules.Magic) || item.Ours || item.Is(durf.Animal)
		want(item.Name, !odd || item.Story || item.Acts() || item.Effect != nil || item.Spell != "" || item.Kind != "")
	}
	for _, npc := range book.Monsters {
		check.Equal(t, npc.Name+"'s text, which could hide a rule", npc.Text, "")
		for _, power := range npc.Powers {
			check.NoError(t, power.Check())
		}
		for _, backlash := range npc.Backlash {
			want(backlash.Name, len(backlash.Steps) > 0)
		}
	}
}

func TestAPowerCastsOnlyWhatIsInTheBook(t *testing.T) {
	book := freshBook(t)
	book.Monsters[0].Powers = []rules.Power{{Name: "Spell", Spell: "Fireball"}}
	check.Equal(t, "refused", book.Bind() != nil, true)
}

func TestABelongingStoredAsABareNameWakes(t *testing.T) {
	book := freshBook(t)
	dog, bomb := rules.Item{Name: "Dog", Weight: new(0)}.Of(1), rules.Item{Name: "Bomb", Text: "A dud."}.Of(2)
	book.Awaken(&dog)
	book.Awaken(&bomb)
	check.Equal(t, "the dog acts, and a table's own bomb does not", []bool{dog.Acts(), bomb.Acts()}, []bool{true, false})
}
