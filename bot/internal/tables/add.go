package tables

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/confirm"
	"tablekeeper/bot/internal/form"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/bot/internal/undo"
	"tablekeeper/content"
	"tablekeeper/rules"
)

// Form asks for a new table's name and entries.
func Form(name string, private bool) bot.Reply {
	const example = "1-2 rats\n3-5 d4 goblins\n6 a chest of [Treasure]"
	action := bot.Do("table add")
	if private {
		action = privateOption.Set(action, true)
	}
	return bot.Reply{Form: &bot.Form{Title: "A new random table", Action: action, Inputs: []bot.Input{
		{Option: nameOption.Name, Label: "Name", Value: name, Required: true},
		{Option: entriesOption.Name, Label: "Entries, one to a line", Example: example, Required: true, Long: true},
	}}}
}

func add(c *bot.Call) (bot.Reply, error) {
	if !entriesOption.Given(c) && c.File == nil && !c.Pressed {
		return Form(nameOption.In(c), privateOption.In(c)), nil
	}
	table, headers, err := read(c)
	if err != nil {
		return bot.Reply{}, err
	}
	all := savedTables.All(c)
	saved := &savedTable{ID: c.NewID(), RandomTable: table, Private: privateOption.In(c)}
	place := slices.IndexFunc(all, func(other *savedTable) bool { return rules.SameName(other.Name, table.Name) })
	switch {
	case place >= 0 && !confirm.Replacing(c):
		return confirm.AskToReplace(c, "table", table.Name), nil
	case place >= 0:
		saved.ID = all[place].ID
		if !privateOption.Given(c) {
			saved.Private = all[place].Private // New rows do not give a secret away.
		}
	case len(all) >= mostTables || rules.Sum(all, func(other *savedTable) int { return len(other.Rows) }) > mostRows:
		return bot.Reply{}, rules.Refuse("A campaign holds %d tables, of %d rows together. Make room with /table delete.",
			mostTables, mostRows)
	}
	savedTables.Put(c, saved.ID, saved)
	return bot.Tell(addedCard(c, saved, headers)).InPlace(confirm.Replacing(c)), nil
}

// read gives the call's table, and any lines of its file that came before the rows.
func read(c *bot.Call) (table rules.RandomTable, headers []string, err error) {
	switch {
	case c.File != nil && entriesOption.Given(c):
		return table, nil, rules.Refuse("Give the entries or a file, not both.")
	case c.File != nil:
		stem := strings.TrimSuffix(c.File.Name, path.Ext(c.File.Name))
		name := cmp.Or(nameOption.In(c), rules.Shorten(bot.Clean(stem), longestName-1), "Table")
		return content.ReadTable(name, c.File.Name, c.File.Data)
	case !nameOption.Given(c):
		return table, nil, rules.Refuse("Give the table a name, with the option name.")
	}
	table, err = content.ParseTable(nameOption.In(c), entriesOption.In(c))
	if err != nil && c.Pressed {
		return table, nil, form.WithTyped(err, entriesOption.In(c))
	}
	return table, nil, err
}

func addedCard(c *bot.Call, saved *savedTable, headers []string) bot.Card {
	card := rowsCard(c, saved.RandomTable)
	card.Title = "🎲 Added " + saved.Name + ", on " + saved.Dice()
	card.Tone = bot.Good
	if saved.Private {
		card.Footer = tell.Dots(card.Footer, "It is private: only the GM can roll on it.")
	}
	if len(headers) > 0 {
		skipped := rules.Shorten(strings.Join(headers, " / "), 200)
		card.Footer = tell.Dots(card.Footer, "Taken for a title or header: "+skipped)
	}
	undo.Offer(c, &card)
	return card
}
