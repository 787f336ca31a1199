package commands

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/content"
	"tablekeeper/rules"
)

const mostTables = 500

type savedTable struct {
	ID string `json:"id"`
	rules.RandomTable
	Private bool `json:"private,omitempty"` // it is the GM's alone
}

var tables = bot.Kind[*savedTable]{Name: "table"}

// allTables lists the campaign's own random tables, and then those of its packs
// that have other names.
func (w World[C, F]) allTables(c *bot.Call) []rules.RandomTable {
	own := rules.Each(tables.All(c), func(t *savedTable) rules.RandomTable { return t.RandomTable })
	taken := rules.IndexOf(own)
	return append(own, rules.Where(w.Tables(c), func(t rules.RandomTable) bool { return !taken[rules.Fold(t.Name)] })...)
}

// privateTables indexes the names of the tables that are the GM's alone.
func privateTables(c *bot.Call) rules.Index {
	return rules.IndexOf(rules.Where(tables.All(c), func(t *savedTable) bool { return t.Private }))
}

// knownTables lists the tables that the sender may know of.
func (w World[C, F]) knownTables(c *bot.Call) []rules.RandomTable {
	if c.IsGM() {
		return w.allTables(c)
	}
	private := privateTables(c)
	return rules.Where(w.allTables(c), func(t rules.RandomTable) bool { return !private[rules.Fold(t.Name)] })
}

func (w World[C, F]) findTable(c *bot.Call, name string) (rules.RandomTable, error) {
	return rules.Find(w.knownTables(c), name, "table", "/table list shows them, and the GM makes one with /table add.")
}

func (w World[C, F]) suggestTables(c *bot.Call, typed string) []string {
	return rules.Suggest(w.knownTables(c), typed)
}

func (f Fights[C, F]) tableCommands() []bot.Command {
	name := bot.Option{Name: "name", Help: "Which table", Max: longestName, Suggest: f.suggestTables}
	adding := []bot.Option{
		{Name: "name", Help: "What to call it", Max: longestName},
		{Name: "entries", Help: "Such as 1-2 rats; 3-6 d4 goblins. With no entries or file, a form opens", Type: bot.Lines, Max: 6000},
		fileOption("A text file with an entry on each line, or a CSV file", content.MaxPack),
		{Name: "private", Help: "Keep it from the players, who then cannot list it or roll on it", Type: bot.Switch},
	}
	return []bot.Command{
		{Path: "table roll", Help: "Roll on one of this campaign's random tables", Options: []bot.Option{name.Needed(), Secret()}, Run: f.rollTable},
		{Path: "table add", Help: "Make a random table", Options: adding, Is: bot.GMOnly, Run: addTable},
		{Path: "table list", Help: "List the random tables, or as the GM the rows of one", Options: []bot.Option{name}, Is: bot.ReadOnly, Run: f.listTables},
		{Path: "table delete", Help: "Delete a random table", Options: []bot.Option{name.Needed()}, Is: bot.GMOnly, Run: f.deleteTable},
	}
}

func tableForm(name string, private bool) bot.Reply {
	action := bot.Do("table add", "private", If(private, "true"))
	return bot.Reply{Form: &bot.Form{Title: "A new random table", Action: action, Inputs: []bot.Input{
		{Option: "name", Label: "Name", Value: name, Required: true},
		{Option: "entries", Label: "Entries, one to a line", Example: "1-2 rats\n3-5 d4 goblins\n6 a chest of [Treasure]", Required: true, Long: true},
	}}}
}

func readTable(c *bot.Call) (table rules.RandomTable, above []string, err error) {
	switch {
	case c.File != nil && c.Has("entries"):
		return table, nil, rules.Refuse("Give the entries or a file, not both.")
	case c.File != nil:
		stem := rules.Shorten(bot.Clean(strings.TrimSuffix(c.File.Name, path.Ext(c.File.Name))), longestName-1)
		return content.ReadTable(cmp.Or(c.Text("name"), stem, "Table"), c.File.Name, c.File.Data)
	case !c.Has("name"):
		return table, nil, rules.Refuse("Give the table a name, with the option name.")
	}
	table, err = content.ParseTable(c.Text("name"), c.Text("entries"))
	return table, nil, typedAgain(err, If(c.Pressed, c.Text("entries")))
}

func addTable(c *bot.Call) (bot.Reply, error) {
	if !c.Has("entries") && c.File == nil && !c.Pressed {
		return tableForm(c.Text("name"), c.On("private")), nil
	}
	table, above, err := readTable(c)
	if err != nil {
		return bot.Reply{}, err
	}
	all := tables.All(c)
	saved := &savedTable{ID: c.NewID(), RandomTable: table, Private: c.On("private")}
	switch i := slices.IndexFunc(all, func(t *savedTable) bool { return rules.SameName(t.Name, table.Name) }); {
	case i >= 0 && !confirmed(c):
		return askToReplace(c, "table", table.Name), nil
	case i >= 0:
		saved.ID = all[i].ID
		if !c.Has("private") {
			saved.Private = all[i].Private // New rows do not give a secret away.
		}
	case len(all) >= mostTables || rules.Sum(all, func(t *savedTable) int { return len(t.Rows) }) > 20*rules.MaxRows:
		return bot.Reply{}, rules.Refuse("A campaign holds %d tables, of %d rows together. Make room with /table delete.", mostTables, 20*rules.MaxRows)
	}
	tables.Put(c, saved.ID, saved)
	card := tableCard(c, table)
	card.Title, card.Tone = "🎲 Added "+table.Name+", on "+table.Dice(), bot.Good
	card.Footer = tell.Dots(card.Footer, If(saved.Private, "It is private: only the GM can roll on it."), If(len(above) > 0, "Taken for a title or header: "+rules.Shorten(strings.Join(above, " / "), 200)))
	offerUndo(c, &card)
	return bot.Tell(card).InPlace(confirmed(c)), nil
}

func tableCard(c *bot.Call, table rules.RandomTable) bot.Card {
	lines := rules.Each(table.Rows, func(row rules.RandomRow) string { return bot.Bold(row.Range()) + " " + row.Text })
	name := rules.Clip(table.Name, 60) // so that it fits a button; the start of a name finds it
	card := c.Page(bot.Card{Title: "🎲 " + table.Name + ", on " + table.Dice()}, lines, bot.Do("table list", "name", name))
	card.Offer("Roll", bot.Do("table roll", "name", name))
	return card
}

func (w World[C, F]) listTables(c *bot.Call) (bot.Reply, error) {
	if c.Has("name") {
		table, err := w.findTable(c, c.Text("name"))
		if err = cmp.Or(c.OnlyGM("read a table's rows"), err); err != nil {
			return bot.Reply{}, err
		}
		return bot.Tell(tableCard(c, table)).InPlace(c.Pressed), nil
	}
	all, private := w.knownTables(c), privateTables(c)
	lines := rules.Each(all, func(t rules.RandomTable) string {
		return tell.Dots(bot.Bold(t.Name), t.Dice(), rules.Count(len(t.Rows), "row"), If(private[rules.Fold(t.Name)], "private"))
	})
	card := c.Page(bot.Card{Author: c.Campaign.Name, Title: "🎲 " + rules.Count(len(all), "random table")}, lines, bot.Do(c.Path))
	card.Say(If(len(all) == 0, "The GM makes one with /table add."))
	return bot.Tell(card).InPlace(c.Pressed), nil
}

func (w World[C, F]) deleteTable(c *bot.Call) (bot.Reply, error) {
	table, err := w.findTable(c, c.Text("name"))
	if err != nil {
		return bot.Reply{}, err
	}
	own := rules.Where(tables.All(c), func(t *savedTable) bool { return t.Name == table.Name })
	if len(own) == 0 {
		return bot.Reply{}, rules.Refuse("%s is part of a pack, and goes with /homebrew remove.", table.Name)
	}
	tables.Delete(c, own[0].ID)
	card := bot.Card{Title: "🎲 Deleted " + table.Name}
	card.Say(If(w.encounterTable().In(c) == table.Name, "It was the encounter table, so /encounter goes back to the game's own."))
	offerUndo(c, &card)
	return bot.Tell(card), nil
}
