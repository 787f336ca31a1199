package commands

import (
	"cmp"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/rolling"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// One option has one meaning everywhere, so these are declared once.

// Secret is the option that hides a roll.
func Secret() bot.Option { return option.Secret.Option }

// Edge is the option for advantage or disadvantage from the situation.
func Edge() bot.Option { return option.Edge.Option }

// Modifier is the option for a number added to a roll.
func Modifier() bot.Option { return option.Modifier.Option }

// Reason is the option that says what a roll is for.
func Reason() bot.Option { return option.Reason.Option }

// Stat is the option that picks one of a game's stats.
func Stat(stats []rules.Stat) bot.Option {
	return bot.Option{Name: option.Stat.Name, Help: "The stat to test", Required: true, Suggest: Among(stats)}
}

// Amount is the option for a number or dice.
func Amount(help string) bot.Option {
	return bot.Option{Name: option.Amount.Name, Help: help, Required: true}
}

// SuggestList completes the last entry of a comma-separated list.
func SuggestList[T rules.Named](items []T, typed string) []string {
	cut := strings.LastIndexAny(typed, ",;") + 1
	return rules.Each(rules.Suggest(items, typed[cut:]), func(name string) string {
		return strings.TrimSpace(typed[:cut] + " " + name)
	})
}

// suggestFoes completes the last entry of a list of foes, and keeps its count.
func (w World[C, F]) suggestFoes(c *bot.Call, typed string) []string {
	entry := typed[strings.LastIndexAny(typed, ",;")+1:]
	name := strings.TrimLeft(entry, " 0123456789")
	return rules.Each(rules.Suggest(w.Bestiary(c), name), func(found string) string {
		return strings.TrimSpace(strings.TrimSpace(strings.TrimSuffix(typed, name)) + " " + found)
	})
}

const mostAmount = 1_000_000

// RollAmount reads the option "amount" as a number or dice, and returns it with
// its working.
func RollAmount(c *bot.Call) (rules.Tally, error) {
	result, err := dice.RollOne(option.Amount.In(c), nil, c.Dice)
	if err == nil && dice.LooksLikeRoll(result.Comment) {
		err = rules.Refuse("I read %s as a remark, and would not have rolled it. "+
			"Put all the dice first, as in d8 + d6 fire.",
			rules.Quote(result.Comment))
	}
	if err == nil && (result.Total < 0 || result.Total > mostAmount) {
		err = rules.Refuse("An amount runs from 0 to %d, and that is %d. Type a number such as 5, or dice such as 2d6.",
			mostAmount, result.Total)
	}
	working := bot.Unmarked(rolling.Working(result.Parts, tell.MostFaces))
	return rules.Tally{Throw: rules.Flat(result.Total).Throw, Source: working}, err
}

// quantity reads the option "quantity", which is 1 unless given.
func quantity(c *bot.Call) int { return cmp.Or(quantityOption.In(c), 1) }

// Among suggests from a list that never changes.
func Among[T rules.Named](items []T) bot.Suggester { return option.Among(items) }

// Either is a setting with two values.
func Either(name, help, usual, other string) bot.Setting {
	return bot.Setting{Default: usual, Option: bot.Option{Name: name, Help: help, Choices: []string{usual, other}}}
}
