// Package rolling throws dice that belong to no game's procedure: /roll, the
// macros that name a roll, and /odds.
package rolling

import (
	"cmp"
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// A Roller makes the commands for one game, whose stats a roll may name.
type Roller struct {
	Stats []rules.Stat
	Score func(*bot.Call, rules.Stat) (character string, score int, err error) // of the sender's active character
}

var (
	diceOption   = option.Text("dice", "").UpTo(dice.MaxLength)
	actionOption = option.Number("action", "", 0, 0) // as [bot.About] writes it
)

// Commands lists /roll and /macro.
func (r Roller) Commands() []bot.Command {
	const help = "Such as 2d6+1, 4d6k3 or d20+STR adv, then any comment; or a macro"
	options := []bot.Option{diceOption.Suggested(help, suggestRolls).Needed(), option.Secret.Option}
	return append([]bot.Command{
		{Path: "roll", Help: "Roll any dice", Options: options, Is: bot.Anywhere | bot.Gameless, Run: r.roll},
		{
			Path:    "r",
			Help:    "Roll any dice (short for /roll)",
			Options: options,
			Is:      bot.Anywhere | bot.Gameless,
			Run:     r.roll,
		},
		{Path: "roll again", Is: bot.Unlisted, Run: r.again},
	}, r.macroCommands()...)
}

// parse reads a roll with the stats of the sender's active character, whom it names if it used any.
func (r Roller) parse(c *bot.Call, text string) (expression dice.Expression, character string, err error) {
	expression, err = dice.Parse(text, func(word string) (string, int, bool) {
		stat, known := rules.Exactly(r.Stats, word)
		if !known {
			return "", 0, false
		}
		name, score, err := r.Score(c, stat)
		if err != nil {
			return "", 0, false
		}
		character = name
		return string(stat), score, true
	})
	return expression, character, err
}

func (r Roller) roll(c *bot.Call) (bot.Reply, error) {
	text, name := expandMacros(c, diceOption.In(c))
	expression, character, err := r.parse(c, text)
	if err != nil {
		return bot.Reply{}, err
	}
	results, err := expression.Roll(c.Dice)
	if err != nil {
		return bot.Reply{}, err
	}
	warnings := warningLines(expression)
	author := cmp.Or(character, c.From.Name)
	reply := bot.Post(rollCard(results, name, warnings))
	reply.Card().Author = author
	last := results[len(results)-1]
	outcome := ""
	if last.Target != nil {
		outcome = string(rules.Judged(last.Passed()))
	}
	reply.Decide(outcome, last.Total)
	reply.Gist = bot.Gist{Author: author, Title: tell.Dots(reply.Card().Title, last.String())}
	offerAgain(c, text, &reply)
	return reply, nil
}

// offerAgain puts the roll in its button or, if it is too long, in the journal.
func offerAgain(c *bot.Call, text string, reply *bot.Reply) {
	const longestButton = 100
	secrecy := option.Secret.In(c)
	action := option.Secret.Set(diceOption.Set(bot.Do("roll"), text), secrecy)
	if len(action.Encode()) > longestButton {
		if c.Guild == "" {
			return // A direct message has no journal.
		}
		reply.Again = text
		action = option.Secret.Set(bot.About("roll again", c.Number()), secrecy)
	}
	reply.Card().Offer("Roll again", action)
}

func (r Roller) again(c *bot.Call) (bot.Reply, error) {
	entry := c.Entry(int64(actionOption.In(c)))
	if entry == nil || entry.Reply.Again == "" {
		return bot.Reply{}, bot.ErrStale
	}
	c.Options[diceOption.Name] = entry.Reply.Again
	return r.roll(c)
}

func rollCard(results []dice.Result, name string, warnings []string) bot.Card {
	total := func(r dice.Result) int { return r.Total }
	totals := tell.Series(rules.Each(results, total))
	first := results[0]
	card := bot.Card{Lines: resultLines(results, warnings)}
	if len(results) == 1 {
		heading := "🎲 " + totals
		if first.Target != nil {
			heading = tell.Verdict(first.Passed()) + ": " + totals
			card.Tone = tell.ToneOf(first.Passed())
		}
		card.Title = tell.Dots(heading, cmp.Or(first.Comment, name))
		return card
	}
	card.Title = tell.Dots("🎲 "+totals, name)
	judged := rules.Where(results, func(r dice.Result) bool { return r.Target != nil })
	alike := !slices.ContainsFunc(results, func(r dice.Result) bool { return r.String() != first.String() })
	switch {
	case len(judged) > 1:
		card.Footer = fmt.Sprintf("%d of %d succeeded", len(rules.Where(judged, dice.Result.Passed)), len(judged))
	case alike:
		card.Footer = fmt.Sprintf("Together: %d", rules.Sum(results, total))
	}
	return card
}
