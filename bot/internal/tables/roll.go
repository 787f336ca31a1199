package tables

import (
	"cmp"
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
	table, err = chosenColumn(c, table)
	if err != nil {
		return bot.Reply{}, err
	}
	private := t.secretNames(c)
	told := t.tell(c, table)
	drewPrivate := slices.ContainsFunc(told.Draws, func(d rules.TableDraw) bool { return private[rules.Fold(d.Table)] })
	switch {
	case drewPrivate && !c.IsGM():
		return bot.Reply{}, rules.Refuse("%s calls on a table that is the GM's alone. Ask the GM to roll on it.",
			table.Name)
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
	if len(table.Columns) > 0 {
		reply.Card().Offer("Roll each column apart", rollApart(c, table))
	}
	return reply, nil
}

// chosenColumn narrows a table to the column that the call names, if it names one.
func chosenColumn(c *bot.Call, table rules.RandomTable) (rules.RandomTable, error) {
	if !columnOption.Given(c) {
		return table, nil
	}
	if len(table.Columns) == 0 {
		return table, rules.Refuse("%s has only one column, so leave out the option column.", table.Name)
	}
	hint := "Choose " + rules.Or(rules.Each(table.Columns, rules.NameOf)) + "."
	column, err := rules.Find(table.Columns, columnOption.In(c), "column", hint)
	if err != nil {
		return table, err
	}
	return table.Only(column), nil
}

func (t Tables) tell(c *bot.Call, table rules.RandomTable) rules.Telling {
	if apartOption.In(c) {
		return table.TellApart(option.Modifier.In(c), t.all(c), c.Dice)
	}
	return table.TellWith(option.Modifier.In(c), t.all(c), c.Dice)
}

// rollApart is the call's roll again, with the same modifier and secrecy, but made afresh for each column.
func rollApart(c *bot.Call, table rules.RandomTable) bot.Action {
	action := apartOption.Set(nameOption.Set(bot.Do("table roll"), handle(c, table)), true)
	if option.Modifier.Given(c) {
		action = option.Modifier.Set(action, option.Modifier.In(c))
	}
	return option.Secret.Set(action, option.Secret.In(c))
}

// describe puts what was rolled on a card: the row, or each of its cells under its heading.
func describe(card *bot.Card, told rules.Telling, heading string) {
	const fitsATitle, fitsAField = 120, 900
	const longestText = rules.LongestRow + 300 // The tables that a row calls can make it far longer.
	text := cmp.Or(told.Text, "Nothing")
	short := rules.Shorten(text, fitsATitle)
	card.Title = heading + short
	if len(told.Cells) == 0 && short != text {
		card.Say(rules.Shorten(text, longestText))
	}
	isLong := slices.ContainsFunc(told.Cells, func(cell rules.ToldCell) bool { return len(cell.Text) > fitsAField })
	for _, cell := range told.Cells {
		if isLong {
			card.Say(bot.Bold(cell.Heading), cell.Text)
		} else {
			card.Field(cell.Heading, cell.Text)
		}
	}
}

func drawLine(draw rules.TableDraw) string {
	if draw.Modifier == 0 {
		return fmt.Sprintf("%s on %s: %s", draw.Dice, draw.Table, tell.Number(draw.Total))
	}
	sum := fmt.Sprintf("%d + %d", draw.Total-draw.Modifier, draw.Modifier)
	return fmt.Sprintf("%s on %s: %s = %s",
		draw.Dice, draw.Table, strings.Replace(sum, "+ -", "− ", 1), tell.Number(draw.Total))
}

// report puts a roll on a table on the reply's first card. If the GM rolled some
// monsters, the card offers the fight.
func (t Tables) report(c *bot.Call, told rules.Telling, heading string, reply *bot.Reply) {
	const mostFaces, longestWritten = 10, 700
	card := reply.Card()
	describe(card, told, heading)
	rolls := rules.Each(told.Draws, drawLine)
	for _, result := range told.Throws {
		rolls = append(rolls, rolling.Line(result, mostFaces))
	}
	card.Say("🎲 " + tell.Dots(rolls...))
	if told.Written != told.Text {
		card.Say("As written: " + rules.Shorten(told.Written, longestWritten))
	}
	if told.Cut {
		card.Say(tell.Warn("The tables call each other too deeply, so I stopped.")...)
	}
	if len(told.Lost) > 0 {
		card.Say(tell.Warn("There is no table called " + rules.Or(told.Lost) + ".")...)
	}
	if c.IsGM() && len(told.Cells) == 0 { // Each column may be a different fight.
		t.OfferFight(c, told.Text, reply)
	}
}

const noTable = "none"

var encounterTable = bot.Setting{Default: noTable, Option: bot.Option{
	Name: "encounter-table", Help: "The random table that says what an encounter is", Max: longestName,
}}

// EncounterSetting is the setting that names a campaign's own encounter table.
func (t Tables) EncounterSetting() bot.Setting {
	t.FromAdventure = nil // Players can read a setting, and it outlasts any adventure.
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

// rollWanderers rolls on the adventure's wandering table, and reports whether it has one.
// What comes is for the GM, so it gets a card of its own if the check was made in the open.
func (t Tables) rollWanderers(c *bot.Call, reply *bot.Reply) bool {
	if t.FromAdventure == nil {
		return false
	}
	all, wandering := t.FromAdventure(c)
	table, found := rules.Exactly(all, wandering)
	if wandering == "" || !found {
		return false
	}
	others := slices.Concat(all, t.lasting(c))
	if c.Secrecy != "" || reply.Messages[0].Private {
		t.report(c, table.Tell(others, c.Dice), "👣 An encounter: ", reply)
		return true
	}
	reply.Card().Title = "👣 An encounter"
	private := bot.Tell(bot.Card{Tone: bot.Hushed})
	t.report(c, table.Tell(others, c.Dice), "🔒 ", &private)
	reply.Add(private)
	return true
}

// RollEncounter rolls on the adventure's wandering table or else the campaign's encounter table, and
// reports whether there is either.
func (t Tables) RollEncounter(c *bot.Call, reply *bot.Reply) bool {
	if t.rollWanderers(c, reply) {
		return true
	}
	if !encounterTable.Unusual(c) {
		return false
	}
	all := t.lasting(c)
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
