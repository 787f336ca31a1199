package adventure_test

import (
	"testing"

	"tablekeeper/rules/adventure"
)

func TestABandIsWordedAsAPersonWouldSayIt(t *testing.T) {
	for _, c := range []struct{ count, name, plural, want string }{
		{"1", "Wolf", "Wolves", "1 Wolf"},
		{"2", "Wolf", "Wolves", "2 Wolves"},
		{"d4+1", "Skeleton", "", "d4+1 Skeletons"},
		{"3", "Human", "", "3 Humans"},
		{"3", "Witch", "", "3 × Witch"},
		{"3", "Eelman", "", "3 × Eelman"},
		{"3", "Hand of Glory", "", "3 × Hand of Glory"},
	} {
		if got := adventure.WriteBand(c.count, c.name, c.plural); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
