package history

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

var dieOption = option.Choice("die", "Which die; the one thrown most, unless given", rules.Each(judgedDice(), dieName)...)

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
func countFaces(s Selection) map[int]faceCount {
	const mostActions = 50_000
	counts := map[int]faceCount{}
	for _, sides := range judgedDice() {
		counts[sides] = make(faceCount, sides)
	}
	seen := 0
	for e := range s.entries {
		seen++
		if seen > mostActions {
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

// chosenDie gives the sides of the die that was asked for, or else of the one thrown most.
func chosenDie(c *bot.Call, counts map[int]faceCount) int {
	for _, sides := range judgedDice() {
		if dieOption.In(c) == dieName(sides) {
			return sides
		}
	}
	byThrows := func(a, b int) int { return cmp.Compare(counts[a].throws(), counts[b].throws()) }
	return slices.MaxFunc(judgedDice(), byThrows)
}

func judgeDice(c *bot.Call, s Selection) (bot.Reply, error) {
	counts := countFaces(s)
	sides := chosenDie(c, counts)
	count := counts[sides]
	card := bot.Card{Author: c.Campaign.Name, Footer: "Only rolls made in the open are counted."}
	card.Say(s.words)
	if count.throws() == 0 {
		card.Title = "📊 No dice to judge yet"
		card.Sayf("No %s has been thrown here.", cmp.Or(dieOption.In(c), "die"))
		return bot.Post(card), nil
	}
	verdict, why := count.verdict()
	card.Title = "📊 " + dieName(sides) + ": " + verdict
	card.Chart = count.chart()
	card.Sayf("%s, averaging %s. A fair %s averages %s.", rules.Count(count.throws(), "throw"),
		bot.Bold(tell.Decimal(count.mean())), dieName(sides), tell.Decimal(count.fairMean()))
	card.Say(why)
	var others []string
	for _, other := range judgedDice() {
		if f := counts[other]; other != sides && f.throws() > 0 {
			mean := tell.Decimal(f.mean())
			others = append(others, fmt.Sprintf("%d × %s, averaging %s", f.throws(), dieName(other), mean))
		}
	}
	card.Field("Other dice", tell.Dots(others...))
	return bot.Post(card), nil
}

func (f faceCount) verdict() (verdict, why string) {
	const enough, unusual, rare = 20, 0.05, 0.005
	if f.throws() < enough {
		return "too few throws to judge", fmt.Sprintf("Ask again after %d.", enough)
	}
	why = fmt.Sprintf("A fair die strays at least that far in about %.0f of 100 such runs.", max(100*f.strays(), 1))
	if f.strays() < rare {
		why = "A fair die strays that far in fewer than 1 of 200 such runs."
	}
	switch {
	case f.strays() >= unusual:
		return "as fair dice fall", why
	case f.mean() < f.fairMean():
		return "running low", why
	default:
		return "running high", why
	}
}

func (f faceCount) chart() *bot.Chart {
	width := max(len(f)/20, 1)
	faces := "face"
	if width > 1 {
		faces = rules.Count(width, "face")
	}
	chart := &bot.Chart{
		Guide:   float64(f.throws()*width) / float64(len(f)),
		Caption: "A fair die · Throws of each " + faces,
	}
	for from := 0; from < len(f); from += width {
		bar := bot.Bar{Label: strconv.Itoa(from + 1), Height: float64(f[from : from+width].throws())}
		chart.Bars = append(chart.Bars, bar)
	}
	return chart
}
