package heroes_test

import (
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
	"tablekeeper/rules/internal/check"
)

func TestALightIsRolledForEachTenMinutesOrPart(t *testing.T) {
	for _, c := range []struct {
		what       string
		since, now rules.Time // in seconds
		want       int
	}{
		{"no time", 60, 60, 0},
		{"a round", 60, 66, 0},
		{"the round that makes up ten minutes", 594, 600, 1},
		{"a minute", 0, 60, 1},
		{"ten minutes", 30, 630, 1},
		{"eleven minutes", 0, 660, 2},
		{"an hour", 0, 3600, 6},
	} {
		check.Equal(t, c.what, heroes.LightRolls(c.since, c.now), c.want)
	}
}
