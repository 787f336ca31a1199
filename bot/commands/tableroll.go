package commands

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

func (f Fights[C, F]) rollTable(c *bot.Call) (bot.Reply, error) {
	table, err := f.findTable(c, c.Text("name"))
	if err != nil {
		return bot.Reply{}, err
	}
	private := privateTables(c)
	told := table.Tell(f.allTables(c), c.Dice)
	drewPrivate := slices.ContainsFunc(told.Draws, func(d rules.TableDraw) bool { return private[rules.Fold(d.Table)] })
	switch {
	case drewPrivate && !c.IsGM():
		return bot.Reply{}, rules.Refuse("%s calls on a table that is the GM's alone. Ask the GM to roll on it.", table.Name)
	case !c.IsGM() && c.Secrecy == bot.ToMe:
		c.Secrecy = bot.ToGM // A player could otherwise read the whole table unseen.
	case c.IsGM() && !c.Has("secret") && secretRolls.Unusual(c):
		c.Secrecy = bot.Secrecy(secretRolls.In(c))
	case drewPrivate && !c.Has("secret"):
		c.Secrecy = bot.ToMe
	}
	reply := bot.Post(bot.Card{Author: table.Name})
	reply.Decide("", told.Draws[0].Total)
	f.tell(c, told, "🎲 ", &reply)
	return reply, nil
}

// tell puts a roll on a table on the reply's first card. If the GM rolled some
// monsters, the card offers the fight.
func (f Fights[C, F]) tell(c *bot.Call, told rules.Telling, heading string, reply *bot.Reply) {
	const fitsATitle = 120
	card := reply.Card()
	if card.Title = heading + rules.Shorten(told.Text, fitsATitle); card.Title != heading+told.Text {
		card.Say(told.Text)
	}
	draws := rules.Each(told.Draws, func(d rules.TableDraw) string {
		return fmt.Sprintf("%s on %s: %s", d.Dice, d.Table, tell.Number(d.Total))
	})
	throws := rules.Each(told.Throws, func(r dice.Result) string { return resultLine(r, 10, false) })
	card.Say("🎲 " + tell.Dots(append(draws, throws...)...))
	card.Say(tell.Warn(If(told.Cut, "The tables call each other too deeply, so I stopped."), If(len(told.Lost) > 0, "There is no table called "+rules.Or(told.Lost)+"."))...)
	if list := rules.Spot(f.Bestiary(c), told.Text); list != "" && c.IsGM() {
		if foes, err := f.musterUnseen(c, list); err == nil { // too many for one fight are the GM's to divide
			f.Meet(c, foes, reply)
		}
	}
}

const encounterTableName = "encounter-table"

func (w World[C, F]) encounterTable() bot.Setting {
	const none = "none"
	setting := bot.Setting{Default: none, Option: bot.Option{Name: encounterTableName, Help: "The random table that says what an encounter is", Max: longestName}}
	setting.Suggest = func(c *bot.Call, typed string) []string { return append(w.suggestTables(c, typed), none) }
	setting.Resolve = func(c *bot.Call, typed string) (string, error) {
		if strings.EqualFold(typed, none) || strings.EqualFold(typed, "off") {
			return none, nil
		}
		table, err := w.findTable(c, typed)
		return table.Name, err
	}
	return setting
}

// OwnEncounter rolls on the campaign's encounter table, and reports whether it has one.
func (f Fights[C, F]) OwnEncounter(c *bot.Call, reply *bot.Reply) bool {
	if !f.encounterTable().Unusual(c) {
		return false
	}
	table, has := rules.Exactly(f.allTables(c), f.encounterTable().In(c))
	if has {
		told := table.Tell(f.allTables(c), c.Dice)
		for i, draw := range told.Draws {
			told.Draws[i].Table = openName(c, draw.Table)
		}
		f.tell(c, told, "👣 An encounter: ", reply)
	}
	return has
}

// openName is what a table is called on a card that players may see.
func openName(c *bot.Call, table string) string {
	if privateTables(c)[rules.Fold(table)] {
		return "the GM's table"
	}
	return table
}

// openValue is a setting's value as players may see it.
func openValue(c *bot.Call, setting, value string) string {
	if setting == encounterTableName {
		return openName(c, value)
	}
	return value
}
