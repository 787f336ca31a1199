package commands

import (
	"regexp"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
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
	return bot.Option{Name: option.Duration.Name, Help: help, Suggest: func(_ *bot.Call, typed string) []string {
		if count, unit, _ := strings.Cut(typed, " "); count != "" && strings.Trim(count, "0123456789") == "" {
			units := rules.Suggest(rules.Words("rounds", "minutes", "hours", "days", "weeks"), unit)
			return rules.Each(units, func(unit string) string { return count + " " + unit })
		}
		return rules.Suggest(usual, typed)
	}}
}

func (w World[C, F]) advance(c *bot.Call) (bot.Reply, error) {
	span, err := w.length(c)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Post(bot.Card{Title: "⌛ Time passes: " + w.Pace.Words(span)})
	w.Advance(c, span, &reply)
	reply.Card().Footer = Now(c).String()
	return reply, nil
}

var diceLength = regexp.MustCompile(`^(?i)\d*d\d+.* [a-z]+$`)

// length reads the option "duration", and throws any dice in it.
func (w World[C, F]) length(c *bot.Call) (rules.Span, error) {
	typed := option.Duration.In(c)
	var rolled rules.Duration
	if !diceLength.MatchString(typed) || rolled.UnmarshalText([]byte(strings.ToLower(typed))) != nil {
		return w.Pace.Parse(typed)
	}
	span := rolled.Roll(1, w.Pace, c.Dice)
	if span > 100*rules.Year {
		return 0, rules.Refuse("That came to more than 100 years. Give a shorter time.")
	}
	return max(span, w.Pace.Round), nil
}

// Advance moves the clock, and adds to the reply all that ran out.
func (w World[C, F]) Advance(c *bot.Call, span rules.Span, reply *bot.Reply) {
	w.pass(c, span, act.Expire(Now(c).Add(span)), reply)
}

// AdvanceRound is as Advance, at the top of a fight's round. An effect in its
// final round stays until its turn has passed.
func (w World[C, F]) AdvanceRound(c *bot.Call, reply *bot.Reply) {
	w.holdStill(c, w.Pace.Round)
	w.pass(c, w.Pace.Round, act.ExpireAtTurn(Now(c).Add(w.Pace.Round), rules.Unranked), reply)
	if fight := w.Fight(c); fight != nil {
		w.stir(c, fight, reply)
	}
}

func (w World[C, F]) pass(c *bot.Call, span rules.Span, over func(rules.Effect) bool, reply *bot.Reply) {
	from := Now(c)
	theClock(c).Now = from.Add(span)
	if w.Pass != nil {
		w.Pass(c, from, reply)
	}
	w.expire(c, over, reply)
	for _, who := range w.Living(c) {
		for _, item := range who.Base().Finish(Now(c)) {
			reply.Sayf("✨ %s has finished %s.", who.Base().Name, bot.Bold(item.Name))
		}
	}
	reply.Say(wagesDue(c, from)...)
}

func (w World[C, F]) expire(c *bot.Call, over func(rules.Effect) bool, reply *bot.Reply) {
	s := w.SceneOn(c, reply)
	s.Unprompted = true
	s.End(over)
	s.Reply()
}

// Passing makes a world's Pass of a handler. Damage that has come round is then
// dealt, in every game.
func Passing(stage scene.Stage, before func(*scene.Scene, rules.Time)) func(*bot.Call, rules.Time, *bot.Reply) {
	return scene.Notice(stage, func(s *scene.Scene, from rules.Time) {
		s.Unprompted = true
		before(s, from)
		for _, a := range s.World.Everybody() {
			s.Recur(a, from)
		}
	})
}
