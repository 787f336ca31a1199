package rolling_test

import (
	"math"
	"strings"
	"testing"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/bot/heroes"
	"tablekeeper/bot/terminal"
	"tablekeeper/rules/dice"
)

func newGame(t *testing.T) *bot.Game {
	game, err := heroes.New()
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// play sends one line at a new table.
func play(t *testing.T, line string) *terminal.Answer {
	t.Helper()
	answer, err := terminal.New(bottest.Engine(t, newGame(t)), dice.Seeded(1)).Play(t.Context(), line)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	if answer.Refused {
		t.Fatalf("%s was refused:\n%s", line, answer.Text(terminal.Plain))
	}
	return answer
}

func TestTranscripts(t *testing.T) { bottest.Transcripts(t, "testdata/*.txt", newGame(t)) }

func TestTheLongestRollKeepsEveryTotal(t *testing.T) {
	for _, roll := range []string{
		"30#33d1000000",
		"30#d1000000" + strings.Repeat("+1[_]", 95),
		"d1000000" + strings.Repeat(";9d1000000 ____", 29),
	} {
		answer := play(t, "/roll dice:"+roll)
		bottest.Fits(t, answer.Reply)
		text := strings.Join(answer.Card().Lines, "\n")
		if len(text) > 2000 || strings.Count(text, string(bot.MarkBold)) < 2*30 {
			t.Errorf("%.30s gave %d bytes:\n%s", roll, len(text), text)
		}
	}
}

func TestAChartLightsTheTotalsThatPassAndAddsUpToOne(t *testing.T) {
	for roll, passes := range map[string]float64{"2d6>=8": 15.0 / 36, "d100<=37": 0.37, "d1000>333": 0.667} {
		var lit, all float64
		chart := play(t, "/odds "+roll).Card().Chart
		for _, bar := range chart.Bars {
			all += bar.Height
			if bar.Lit {
				lit += bar.Height
			}
		}
		if math.Abs(lit-passes) > 1e-9 || math.Abs(all-1) > 1e-9 || len(chart.Bars) > 41 {
			t.Errorf("%s: %d bars add up to %v, of which %v is lit; want %v", roll, len(chart.Bars), all, lit, passes)
		}
	}
}
