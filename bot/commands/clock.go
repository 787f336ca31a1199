package commands

import (
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

// A clock is a campaign's game time.
type clock struct {
	Now rules.Time `json:"now"`
}

var clocks = bot.Kind[*clock]{Name: "clock"}

const theTime = "game"

func theClock(c *bot.Call) *clock { return clocks.GetOr(c, theTime, &clock{}) }

// Now is the campaign's game time.
func Now(c *bot.Call) rules.Time { return theClock(c).Now }

// TimeCommand is /time advance.
func (w World[C, F]) TimeCommand() bot.Command {
	duration := Duration("How long, such as 10 minutes or 2 days").Needed()
	return bot.Command{Path: "time advance", Help: "Move game time on: effects end and lights burn", Options: []bot.Option{duration}, Is: bot.GMOnly, Run: w.advance}
}

// Duration is the option for a length of game time.
func Duration(help string) bot.Option {
	usual := rules.Words("1 round", "1 minute", "10 minutes", "1 hour", "8 hours", "1 day", "1 week")
	return bot.Option{Name: "duration", Help: help, Suggest: func(_ *bot.Call, typed string) []string {
		if count, unit, _ := strings.Cut(typed, " "); count != "" && strings.Trim(count, "0123456789") == "" {
			units := rules.Suggest(rules.Words("rounds", "minutes", "hours", "days", "weeks"), unit)
			return rules.Each(units, func(unit string) string { return count + " " + unit })
		}
		return rules.Suggest(usual, typed)
	}}
}

func (w World[C, F]) advance(c *bot.Call) (bot.Reply, error) {
	span, err := w.Pace.Parse(c.Text("duration"))
	if err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Post(bot.Card{Title: "⌛ Time passes: " + w.Pace.Words(span)})
	w.Advance(c, span, &reply)
	reply.Card().Footer = Now(c).String()
	return reply, nil
}

// Beats counts how often an effect has come round since a time, while it lasted.
func Beats(c *bot.Call, e rules.Effect, from rules.Time, every rules.Span) int {
	until := Now(c)
	if e.Until != 0 {
		until = min(until, e.Until)
	}
	return from.Beats(until, every)
}

// A Bite is the damage that an effect has dealt as time went by.
type Bite struct {
	Effect rules.Effect
	Damage rules.Tally
}

// Bites rolls the damage of each effect that has come round since a time.
func Bites(c *bot.Call, effects rules.Effects, from rules.Time) (bites []Bite) {
	const mostBeats = 100
	for _, e := range rules.Where(effects, func(e rules.Effect) bool { return !e.Damage.IsZero() && e.Every > 0 }) {
		if n := min(Beats(c, e, from, e.Every), mostBeats); n > 0 {
			bites = append(bites, Bite{e, rules.Throw(e.Damage.Times(n), c.Dice)})
		}
	}
	return bites
}

// Advance moves the clock, and adds to the reply all that ran out.
func (w World[C, F]) Advance(c *bot.Call, span rules.Span, reply *bot.Reply) {
	from := Now(c)
	theClock(c).Now = from.Add(span)
	if w.Pass != nil {
		w.Pass(c, from, reply)
	}
	w.expire(c, reply)
	for _, who := range w.Living(c) {
		for _, item := range who.Base().Finish(Now(c)) {
			reply.Sayf("✨ %s has finished %s.", who.Base().Name, bot.Bold(item.Name))
		}
	}
	reply.Say(wagesDue(c, from)...)
}

func (w World[C, F]) expire(c *bot.Call, reply *bot.Reply) {
	var ended []string
	on := map[string][]string{}
	for _, target := range w.Everybody(c) {
		for _, e := range target.Creature().Effects.Expire(Now(c)) {
			if target.IsFoe() && target.Foe.Base().Hidden {
				continue
			}
			if !slices.Contains(ended, e.Name) {
				ended = append(ended, e.Name)
			}
			on[e.Name] = append(on[e.Name], target.Creature().Name)
		}
	}
	for _, name := range ended {
		reply.Sayf("⌛ %s has ended for %s.", bot.Bold(name), rules.And(on[name]))
	}
}
