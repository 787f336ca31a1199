package rules_test

import (
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/internal/check"
)

func TestAScaledAmountIsWrittenAsItIsRead(t *testing.T) {
	for _, c := range []struct {
		text, written string
		mostAt3       int
	}{
		{"0", "0", 0},
		{"4", "4", 4},
		{"2d6+1", "2d6 + 1", 13},
		{"d6-1", "d6−1", 5},
		{"1/level + 1d6", "d6 + 1/level", 9},
		{"d4/level + 1/level", "d4/level + 1/level", 15},
		{"d4-1/level", "d4−1/level", 9},
		{"2 + d8/half", "2 + d8/half", 18},
	} {
		var read, again rules.Scaled
		check.NoError(t, read.UnmarshalText([]byte(c.text)))
		written := check.Must(read.MarshalText())
		check.Equal(t, c.text, string(written), c.written)
		check.NoError(t, again.UnmarshalText(written))
		check.Equal(t, c.text+" at level 3", again.At(3).Max(), c.mostAt3)
	}
}

func TestADurationIsWrittenAsItIsRead(t *testing.T) {
	pace := rules.Pace{Round: 6, Turn: 600}
	for text, longestAt3 := range map[string]rules.Span{"1 round": 6, "d4 turns": 2400, "1/level hours": 10800, "d6 + 1/half minutes": 480} {
		var read, again rules.Duration
		check.NoError(t, read.UnmarshalText([]byte(text)))
		written := check.Must(read.MarshalText())
		check.Equal(t, "written", string(written), text)
		check.NoError(t, again.UnmarshalText(written))
		check.Equal(t, text+" at level 3", rules.Span(again.At(3).Max())*again.Unit(pace), longestAt3)
	}
}
