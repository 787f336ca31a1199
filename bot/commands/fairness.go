package commands

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

func judgedDice() []int { return []int{20, 6, 4, 8, 10, 12, 100} }

func dieName(sides int) string { return "d" + strconv.Itoa(sides) }

// A faceCount is how often each face of one die came up, from 1.
type faceCount []int

func (f faceCount) throws() int { return rules.Sum(f, func(n int) int { return n }) }

func (f faceCount) mean() float64 {
	pips := 0
	for i, n := range f {
		pips += (i + 1) * n
	}
	return float64(pips) / float64(f.throws())
}

func (f faceCount) fairMean() float64 { return float64(len(f)+1) / 2 }

// strays is the chance that a fair die's average is as far from its due as this
// one, or further, by the normal approximation.
func (f faceCount) strays() float64 {
	spread := math.Sqrt(float64(len(f)*len(f)-1) / 12 / float64(f.throws()))
	return math.Erfc(math.Abs(f.mean()-f.fairMean()) / spread / math.Sqrt2)
}

// countFaces looks only at rolls made in the open, as the card is for the table.
func countFaces(s selection) map[int]faceCount {
	const mostActions = 50_000
	counts, seen := map[int]faceCount{}, 0
	for _, sides := range judgedDice() {
		counts[sides] = make(faceCount, sides)
	}
	for e := range s.entries {
		if seen++; seen > mostActions {
			break
		}
		for _, die := range e.Dice {
			if e.Secrecy == "" && die.Face >= 1 && die.Face <= len(counts[die.Sides]) {
				counts[die.Sides][die.Face-1]++
			}
		}
	}
	return counts
}

func judgeDice(c *bot.Call, s selection) (bot.Reply, error) {
	counts := countFaces(s)
	sides := slices.MaxFunc(judgedDice(), func(a, b int) int { return cmp.Compare(counts[a].throws(), counts[b].throws()) })
	if c.Has("die") {
		sides, _ = strconv.Atoi(c.Text("die")[1:]) // one of the choices
	}
	count := counts[sides]
	card := bot.Card{Author: c.Campaign.Name, Title: "📊 No dice to judge yet", Footer: "Only rolls made in the open are counted."}
	if card.Say(s.words); count.throws() == 0 {
		card.Sayf("No %s has been thrown here.", cmp.Or(c.Text("die"), "die"))
		return bot.Post(card), nil
	}
	verdict, why := count.verdict()
	card.Title, card.Chart = "📊 "+dieName(sides)+": "+verdict, count.chart()
	card.Say(fmt.Sprintf("%s, averaging %s. A fair %s averages %s.", rules.Count(count.throws(), "throw"), bot.Bold(tell.Decimal(count.mean())), dieName(sides), tell.Decimal(count.fairMean())), why)
	others := rules.Where(judgedDice(), func(other int) bool { return other != sides && counts[other].throws() > 0 })
	card.Field("Other dice", tell.Dots(rules.Each(others, func(other int) string {
		return fmt.Sprintf("%d × %s, averaging %s", counts[other].throws(), dieName(other), tell.Decimal(counts[other].mean()))
	})...))
	return bot.Post(card), nil
}

func (f faceCount) verdict() (verdict, why string) {
	const enough, unusual = 20, 0.05
	why = fmt.Sprintf("A fair die strays at least that far in about %.0f of 100 such runs.", max(100*f.strays(), 1))
	switch {
	case f.throws() < enough:
		return "too few throws to judge", fmt.Sprintf("Ask again after %d.", enough)
	case f.strays() >= unusual:
		return "as fair dice fall", why
	case f.strays() < 0.005:
		why = "A fair die strays that far in fewer than 1 of 200 such runs."
	}
	return "running " + If(f.mean() < f.fairMean(), "low") + If(f.mean() > f.fairMean(), "high"), why
}

func (f faceCount) chart() *bot.Chart {
	width := max(len(f)/20, 1)
	chart := &bot.Chart{Guide: float64(f.throws()*width) / float64(len(f)), Caption: "A fair die · Throws of each " + If(width == 1, "face") + If(width > 1, rules.Count(width, "face"))}
	for from := 0; from < len(f); from += width {
		chart.Bars = append(chart.Bars, bot.Bar{Label: strconv.Itoa(from + 1), Height: float64(f[from : from+width].throws())})
	}
	return chart
}
