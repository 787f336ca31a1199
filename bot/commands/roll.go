package commands

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// rolls makes the commands for free dice, which may name a character's stats.
type rolls[C Character] struct {
	Party[C]
	stats []rules.Stat
}

func diceOption() bot.Option {
	return bot.Option{Name: "dice", Help: "Such as 2d6+1, 4d6k3 or d20+STR adv, then any comment; or a macro", Required: true, Max: dice.MaxLength, Suggest: suggestRolls}
}

func (r rolls[C]) commands() []bot.Command {
	options := []bot.Option{diceOption(), Secret()}
	return []bot.Command{
		{Path: "roll", Help: "Roll any dice", Options: options, Is: bot.Anywhere, Run: r.roll},
		{Path: "r", Help: "Roll any dice (short for /roll)", Options: options, Is: bot.Anywhere, Run: r.roll},
		{Path: "roll again", Is: bot.Unlisted, Run: r.again},
	}
}

// parse reads a roll with the stats of the sender's active character.
func (r rolls[C]) parse(c *bot.Call, text string) (dice.Expression, error) {
	return dice.Parse(text, func(word string) (string, int, bool) {
		stat, known := rules.Exactly(r.stats, word)
		if who, err := r.Shown(c); known && err == nil {
			return string(stat), who.Score(stat), true
		}
		return "", 0, false
	})
}

func (r rolls[C]) roll(c *bot.Call) (bot.Reply, error) {
	text, name := expandMacros(c, c.Text("dice"))
	expression, err := r.parse(c, text)
	if err != nil {
		return bot.Reply{}, err
	}
	results, err := expression.Roll(c.Dice)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Post(rollCard(results, name))
	reply.Card().Author = c.From.Name
	if slices.ContainsFunc(results, func(r dice.Result) bool { return dice.LooksLikeRoll(r.Comment) }) {
		reply.Say(tell.Warn("The comment is not rolled. Dice go before it, as in " + bot.Code("4d6k3") + " or " + bot.Code("d8[fire]+d6") + ".")...)
	}
	last := results[len(results)-1]
	if reply.Decide("", last.Total); last.Target != nil {
		reply.Decide(string(rules.Judged(last.Passed())), last.Total)
	}
	reply.Gist = bot.Gist{Author: c.From.Name, Title: tell.Dots(reply.Card().Title, last.String())}
	offerAgain(c, text, &reply)
	return reply, nil
}

// offerAgain puts the roll in its button or, if it is too long, in the journal.
func offerAgain(c *bot.Call, text string, reply *bot.Reply) {
	const longestButton = 100
	action := bot.Do("roll", "dice", text, "secret", c.Text("secret"))
	switch {
	case len(action.Encode()) <= longestButton:
	case c.Guild == "":
		return
	default:
		reply.Again, action = text, bot.About("roll again", c.Number()).With("secret", c.Text("secret"))
	}
	reply.Card().Offer("Roll again", action)
}

func (r rolls[C]) again(c *bot.Call) (bot.Reply, error) {
	entry := c.Entry(int64(c.Int("action")))
	if entry == nil || entry.Reply.Again == "" {
		return bot.Reply{}, bot.ErrStale
	}
	c.Options["dice"] = entry.Reply.Again
	return r.roll(c)
}

func rollCard(results []dice.Result, name string) bot.Card {
	first := results[0]
	totals := strings.Join(rules.Each(results, func(r dice.Result) string { return strconv.Itoa(r.Total) }), ", ")
	card := bot.Card{Title: tell.Dots("🎲 "+totals, name), Lines: resultLines(results)}
	if len(results) == 1 {
		card.Title = tell.Dots("🎲 "+totals, cmp.Or(first.Comment, name))
	}
	judged := rules.Where(results, func(r dice.Result) bool { return r.Target != nil })
	switch {
	case len(judged) > 0 && len(results) == 1:
		card.Title, card.Tone = tell.Dots(tell.Verdict(first.Passed())+": "+totals, cmp.Or(first.Comment, name)), tell.ToneOf(first.Passed())
	case len(judged) > 1:
		card.Footer = strconv.Itoa(len(rules.Where(judged, dice.Result.Passed))) + " of " + strconv.Itoa(len(judged)) + " succeeded"
	case len(results) > 1 && len(rules.Where(results, func(r dice.Result) bool { return r.String() == first.String() })) == len(results):
		card.Footer = "Together: " + strconv.Itoa(rules.Sum(results, func(r dice.Result) int { return r.Total }))
	}
	return card
}
