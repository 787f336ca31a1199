package sixsiders_test

import (
	"errors"
	"strings"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/internal/check"
	"tablekeeper/rules/sixsiders"
)

// A stage makes the heroes, foes and items of one test from one book.
type stage struct {
	sixsiders.Table
	t *testing.T
}

func newStage(t *testing.T) stage { return stage{table(t), t} }

// rolling is the table with its next faces chosen.
func (s stage) rolling(d6 ...int) sixsiders.Table {
	s.Dice = &dice.Loaded{Faces: map[int][]int{6: d6}, Then: dice.Seeded(1)}
	return s.Table
}

// hero has 20 HP, and has the gear equipped.
func (s stage) hero(race, class string, level int, gear ...string) *sixsiders.Character {
	s.t.Helper()
	h := recruit(s.Table, race, class, level)
	h.HP = rules.Pool{Now: 20, Max: 20}
	for _, name := range gear {
		item := s.item(name)
		item.Equipped = item.Kind != ""
		h.Pack = append(h.Pack, item)
	}
	return h
}

// caster is a human who knows just these spells, memorised in order.
func (s stage) caster(class string, level int, spells ...string) *sixsiders.Character {
	h := s.hero("Human", class, level)
	h.Spells, h.Slots, h.Unchosen = s.known(spells...), nil, 0
	h.SetLevel(level)
	return h
}

func (s stage) known(spells ...string) []sixsiders.KnownSpell {
	return rules.Each(spells, func(name string) sixsiders.KnownSpell {
		return sixsiders.KnownSpell{Name: name, Level: s.Spell(name).Level}
	})
}

func (s stage) item(name string) *rules.Item {
	s.t.Helper()
	item, found := s.Item(name)
	if !found {
		s.t.Fatalf("the book has no %s", name)
	}
	return new(item.Of(1))
}

// foe has 20 HP.
func (s stage) foe(name string) *sixsiders.Foe {
	s.t.Helper()
	foes, err := s.Muster(name)
	check.NoError(s.t, err)
	foes[0].HP = rules.Pool{Now: 20, Max: 20}
	return foes[0]
}

func (s stage) target(name string) sixsiders.Target { return sixsiders.Target{Foe: s.foe(name)} }

// refusal wants a refusal that has the words in it, or no error if there are none.
func refusal(t *testing.T, what string, err error, words string) {
	t.Helper()
	text, is := errors.AsType[rules.Refusal](err)
	if words == "" && err != nil || words != "" && (!is || !strings.Contains(string(text), words)) {
		t.Errorf("%s: got %v, want the refusal %q", what, err, words)
	}
}

func names[T rules.Named](all []T) string { return strings.Join(rules.Each(all, rules.NameOf), ", ") }
