package tables

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/rolling"
	"tablekeeper/bot/internal/secret"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

func (t Tables) roll(c *bot.Call) (bot.Reply, error) {
	table, err := t.find(c, nameOption.In(c))
	if err != nil {
		return bot.Reply{}, err
	}
	private := privateNames(c)
	told := table.Tell(t.all(c), c.Dice)
	drewPrivate := slices.ContainsFunc(told.Draws, func(d rules.TableDraw) bool { return private[rules.Fold(d.Table)] })
	switch {
	case drewPrivate && !c.IsGM():
		return bot.Reply{}, rules.Refuse("%s calls on a table that is the GM's alone. Ask the GM to roll on it.", table.Name)
	case !c.IsGM() && c.Secrecy == bot.ToMe:
		c.Secrecy = bot.ToGM // A player could otherwise read the whole table unseen.
	case c.IsGM() && !option.Secret.Given(c) && secret.GMRolls.Unusual(c):
		c.Secrecy = bot.Secrecy(secret.GMRolls.In(c))
	case drewPrivate && !option.Secret.Given(c):
		c.Secrecy = bot.ToMe
	}
	reply := bot.Post(bot.Card{Author: table.Name})
	reply.Decide("", told.Draws[0].Total)
	t.report(c, told, "🎲 ", &reply)
	return reply, nil
}

// report puts a roll on a table on the reply's first card. If the GM rolled some
// monsters, the card offers the fight.
func (t Tables) report(c *bot.Call, told rules.Telling, heading string, reply *bot.Reply) {
	const fitsATitle, mostFaces = 120, 10
	card := reply.Card()
	short := rules.Shorten(told.Text, fitsATitle)
	card.Title = heading + short
	if short != told.Text {
		card.Say(told.Text)
	}
	var rolls []string
	for _, draw := range told.Draws {
		rolls = append(rolls, fmt.Sprintf("%s on %s: %s", draw.Dice, draw.Table, tell.Number(draw.Total)))
	}
	for _, result := range told.Throws {
		rolls = append(rolls, rolling.Line(result, mostFaces))
	}
	card.Say("🎲 " + tell.Dots(rolls...))
	if told.Cut {
		card.Say(tell.Warn("The tables call each other too deeply, so I stopped.")...)
	}
	if len(told.Lost) > 0 {
		card.Say(tell.Warn("There is no table called " + rules.Or(told.Lost) + ".")...)
	}
	if c.IsGM() {
		t.OfferFight(c, told.Text, reply)
	}
}

const noTable = "none"

var encounterTable = bot.Setting{Default: noTable, Option: bot.Option{
	Name: "encounter-table", Help: "The random table that says what an encounter is", Max: longestName,
}}

// EncounterSetting is the setting that names a campaign's own encounter table.
func (t Tables) EncounterSetting() bot.Setting {
	setting := encounterTable
	setting.Suggest = func(c *bot.Call, typed string) []string { return append(t.suggest(c, typed), noTable) }
	setting.Resolve = func(c *bot.Call, typed string) (string, error) {
		if strings.EqualFold(typed, noTable) || strings.EqualFold(typed, "off") {
			return noTable, nil
		}
		table, err := t.find(c, typed)
		if err != nil {
			return "", err
		}
		return table.Name, nil
	}
	return setting
}

// RollEncounter rolls on the campaign's encounter table, and reports whether it has one.
func (t Tables) RollEncounter(c *bot.Call, reply *bot.Reply) bool {
	if !encounterTable.Unusual(c) {
		return false
	}
	all := t.all(c)
	table, found := rules.Exactly(all, encounterTable.In(c))
	if !found {
		return false
	}
	told := table.Tell(all, c.Dice)
	for i, draw := range told.Draws {
		told.Draws[i].Table = publicName(c, draw.Table)
	}
	t.report(c, told, "👣 An encounter: ", reply)
	return true
}

// publicName is what a table is called on a card that players may see.
func publicName(c *bot.Call, table string) string {
	if privateNames(c)[rules.Fold(table)] {
		return "the GM's table"
	}
	return table
}

// PublicValue is a setting's value as players may see it, which never names a private table.
func PublicValue(c *bot.Call, setting, value string) string {
	if setting == encounterTable.Name {
		return publicName(c, value)
	}
	return value
}

// Draw rolls on a table for a step of a pack's, which may call on a private one.
func (t Tables) Draw(c *bot.Call, name string) (string, error) {
	all := t.all(c)
	table, found := rules.Exactly(all, name)
	if !found {
		return "", rules.Refuse("There is no table called %s. The GM makes one with /table add.", rules.Quote(name))
	}
	return table.Tell(all, c.Dice).Text, nil
}
