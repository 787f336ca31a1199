package rolling

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/secret"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

const (
	allButSure = 0.999999 // a chance that is not written as 100%
	mostBars   = 40
)

// OddsCommand is /odds.
func (r Roller) OddsCommand() bot.Command {
	roll := diceOption.Suggested("Such as 4d6k3, or 2d6+1>=8 for the chance of a target", suggestRolls).Needed()
	return bot.Command{
		Path: "odds", Help: "Work out the exact chances of a roll, with a chart",
		Options: []bot.Option{roll, secret.Quietly.Option}, Is: bot.ReadOnly | bot.Anywhere | bot.Gameless, Run: r.odds,
	}
}

func (r Roller) odds(c *bot.Call) (bot.Reply, error) {
	text, name := expandMacros(c, diceOption.In(c))
	expression, character, err := r.parse(c, text)
	if err != nil {
		return bot.Reply{}, err
	}
	forecast, err := expression.Forecast()
	if err != nil {
		return bot.Reply{}, err
	}
	card := oddsCard(forecast, name)
	card.Author = tell.Dots(character, card.Author)
	card.Say(warningLines(expression)...)
	return bot.Post(card), nil
}

func oddsCard(f dice.Forecast, name string) bot.Card {
	card := bot.Card{Author: cmp.Or(f.Comment, name), Title: "📊 " + f.Read, Chart: oddsChart(f)}
	if f.Versus != "" {
		passes := f.Passes
		if !f.Sure {
			passes = min(passes, allButSure)
		}
		card.Title = "📊 " + tell.Percent(passes) + " chance: " + f.Read
	}
	span := fmt.Sprintf("from %d to %d", f.Odds[0].Total, f.Odds[len(f.Odds)-1].Total)
	card.Say(tell.Dots("Mean "+bot.Bold(tell.Decimal(f.Mean())), span))
	likeliest := slices.MaxFunc(f.Odds, func(a, b dice.Chance) int { return cmp.Compare(a.P, b.P) })
	card.Sayf("At least 9 rolls in 10 fall from %d to %d. No total is likelier than %d, at %s.",
		f.Percentile(0.05), f.Percentile(0.95), likeliest.Total, tell.Percent(likeliest.P))
	if len(f.Odds) <= mostBars {
		each := rules.Each(f.Odds, func(c dice.Chance) string {
			return tell.Number(c.Total) + "\u00a0" + tell.Percent(c.P)
		})
		card.Field("Each total", tell.Dots(each...))
	}
	if f.Sets > 1 {
		card.Footer = "These are the odds of each set."
	}
	if f.Explodes {
		depth := fmt.Sprintf("Exact to a depth of %d explosions for each die.", dice.ExplosionDepth)
		card.Footer = tell.Dots(card.Footer, depth)
	}
	return card
}

// oddsChart leaves off tails too thin to see, and puts several totals in a bar
// if there are many.
func oddsChart(f dice.Forecast) *bot.Chart {
	const tail = 0.0005
	shown := f.Odds
	if len(shown) > mostBars {
		low, high := f.Percentile(tail), f.Percentile(1-tail)
		shown = rules.Where(shown, func(c dice.Chance) bool { return low <= c.Total && c.Total <= high })
	}
	chart := &bot.Chart{Percent: true, Judged: len(f.Target) == 1, Caption: "Chance of each total"}
	width := 1
	if len(shown) > mostBars {
		width = (shown[len(shown)-1].Total-shown[0].Total)/mostBars + 1
		chart.Caption = "Chance of each " + rules.Count(width, "total")
	}
	// A bar starts at the edge, so that none holds both totals that pass and totals that fail.
	edge := shown[0].Total
	if chart.Judged {
		chart.Caption = tell.Dots("Success", chart.Caption)
		edge = f.Target[0].Total
		if f.Versus == dice.Over || f.Versus == dice.AtMost {
			edge++
		}
	}
	for _, c := range shown {
		label := strconv.Itoa(c.Total - ((c.Total-edge)%width+width)%width)
		if len(chart.Bars) == 0 || chart.Bars[len(chart.Bars)-1].Label != label {
			passes := chart.Judged && f.Versus.Holds(c.Total, f.Target[0].Total)
			chart.Bars = append(chart.Bars, bot.Bar{Label: label, Lit: passes})
		}
		chart.Bars[len(chart.Bars)-1].Height += c.P
	}
	return chart
}
