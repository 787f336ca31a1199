package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

func (r rolls[C]) oddsCommand() bot.Command {
	options := []bot.Option{diceOption().As("Such as 4d6k3, or 2d6+1>=8 for the chance of a target"), quietly()}
	return bot.Command{Path: "odds", Help: "Work out the exact chances of a roll, with a chart", Options: options, Is: bot.ReadOnly | bot.Anywhere, Run: r.odds}
}

// allButSure is a chance that is not written as 100%.
const allButSure = 0.999999

func (r rolls[C]) odds(c *bot.Call) (bot.Reply, error) {
	text, name := expandMacros(c, c.Text("dice"))
	expression, err := r.parse(c, text)
	if err != nil {
		return bot.Reply{}, err
	}
	f, err := expression.Forecast()
	if err != nil {
		return bot.Reply{}, err
	}
	if !f.Sure {
		f.Passes = min(f.Passes, allButSure)
	}
	card := bot.Card{Author: cmp.Or(f.Comment, name), Title: "📊 " + If(f.Versus != "", tell.Chance(f.Passes)+": ") + f.Read, Chart: oddsChart(f)}
	likeliest := slices.MaxFunc(f.Odds, func(a, b dice.Chance) int { return cmp.Compare(a.P, b.P) })
	card.Say(tell.Dots("Mean "+bot.Bold(tell.Decimal(f.Mean())), fmt.Sprintf("from %d to %d", f.Odds[0].Total, f.Odds[len(f.Odds)-1].Total)))
	card.Sayf("At least 9 rolls in 10 fall from %d to %d. No total is likelier than %d, at %s.", f.Percentile(0.05), f.Percentile(0.95), likeliest.Total, tell.Percent(likeliest.P))
	if len(f.Odds) <= mostBars {
		card.Field("Each total", tell.Dots(rules.Each(f.Odds, func(c dice.Chance) string { return tell.Number(c.Total) + "\u00a0" + tell.Percent(c.P) })...))
	}
	card.Footer = tell.Dots(If(f.Sets > 1, "These are the odds of each set."), If(f.Explodes, fmt.Sprintf("Exact to a depth of %d explosions for each die.", dice.ExplosionDepth)))
	return bot.Post(card), nil
}

// decimal writes a number to at most two places.

const mostBars = 40

// oddsChart leaves off tails too thin to see, and puts several totals in a bar
// if there are many.
func oddsChart(f dice.Forecast) *bot.Chart {
	const tail = 0.0005
	shown, chart := f.Odds, &bot.Chart{Percent: true}
	if len(shown) > mostBars {
		low, high := f.Percentile(tail), f.Percentile(1-tail)
		shown = rules.Where(shown, func(c dice.Chance) bool { return low <= c.Total && c.Total <= high })
	}
	passes, edge := func(int) bool { return false }, shown[0].Total
	if len(f.Target) == 1 {
		target := f.Target[0].Total
		passes, chart.Judged = func(total int) bool { return f.Versus.Holds(total, target) }, true
		if edge = target; f.Versus == dice.Over || f.Versus == dice.AtMost {
			edge++
		}
	}
	width := 1
	if len(shown) > mostBars {
		width = (shown[len(shown)-1].Total-shown[0].Total)/mostBars + 1
	}
	chart.Caption = tell.Dots(If(chart.Judged, "Success"), "Chance of each "+If(width == 1, "total")+If(width > 1, rules.Count(width, "total")))
	for _, c := range shown {
		from := c.Total - ((c.Total-edge)%width+width)%width // so that no bar straddles the target
		if label := strconv.Itoa(from); len(chart.Bars) == 0 || chart.Bars[len(chart.Bars)-1].Label != label {
			chart.Bars = append(chart.Bars, bot.Bar{Label: label, Lit: passes(c.Total)})
		}
		chart.Bars[len(chart.Bars)-1].Height += c.P
	}
	return chart
}
