// Package tables keeps a campaign's random tables, and rolls on them.
package tables

import (
	"maps"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/files"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/portable"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/bot/internal/undo"
	"tablekeeper/content"
	"tablekeeper/rules"
)

const (
	longestName = 60
	mostTables  = 500
	mostRows    = 20 * rules.MaxRows // in all of a campaign's own tables together
	mostText    = 10 << 20           // in bytes, likewise
)

type savedTable struct {
	ID string `json:"id"`
	rules.RandomTable
	Private bool `json:"private,omitempty"` // it is the GM's alone
}

// textSize is about how many bytes the table's words take. Those of columns are kept both apart and as rows.
func (t *savedTable) textSize() int {
	size := rules.Sum(t.Rows, func(row rules.RandomRow) int { return len(row.Text) })
	if len(t.Columns) > 0 {
		return 2 * size
	}
	return size
}

var savedTables = bot.Kind[*savedTable]{Name: "table"}

var (
	nameOption    = option.Name.UpTo(longestName)
	entriesOption = option.Text("entries", "Such as 1-2 rats; 3-6 d4 goblins. With no entries or file, a form opens")
	privateOption = option.Switch("private", "Keep it from the players, who then cannot list it or roll on it")
	columnOption  = option.Text("column", "").UpTo(longestName)
	apartOption   = option.Switch("apart", "") // Only a button carries it.
)

// Tables makes the commands for one game's random tables.
type Tables struct {
	FromPacks func(*bot.Call) []rules.RandomTable

	// FromAdventure gives the GM the tables of the adventure that is being played, and names the one
	// for wanderers. They are all private. It is optional.
	FromAdventure func(*bot.Call) (all []rules.RandomTable, wandering string)

	// OfferFight offers the GM a fight with any monsters that a result names.
	OfferFight func(c *bot.Call, result string, reply *bot.Reply)
}

// Commands lists /table.
func (t Tables) Commands() []bot.Command {
	name := nameOption.Suggested("Which table", t.suggest)
	rolling := []bot.Option{
		name.Needed(),
		option.Secret.Option,
		option.Modifier.Option,
		columnOption.Suggested("Roll on just this one of its columns", t.suggestColumn),
	}
	adding := []bot.Option{
		nameOption.As("What to call it"),
		{Name: entriesOption.Name, Help: entriesOption.Help, Type: bot.Lines, Max: 6000},
		files.Option("A Markdown note, a CSV file, a text file with an entry on each line, or a Foundry table", content.MaxPack),
		privateOption.Option,
	}
	return []bot.Command{{
		Path: "table roll", Help: "Roll on one of this campaign's random tables",
		Options: rolling, Run: t.roll,
	}, {
		Path: "table add", Help: "Make a random table",
		Options: adding, Is: bot.GMOnly, Run: add, Prepare: prepareAdd,
	}, {
		Path: "table list", Help: "List the random tables, or as the GM the rows of one",
		Options: []bot.Option{name}, Is: bot.ReadOnly, Run: t.list,
	}, {
		Path: "table delete", Help: "Delete a random table",
		Options: []bot.Option{name.Needed()}, Is: bot.GMOnly, Run: t.delete,
	}}
}

// Portable lets a campaign's own tables go with its export.
func Portable() bot.Portable {
	return portable.Kind(savedTables, mostTables, nil, func(_ *bot.Call, id string, saved *savedTable) error {
		return portable.OwnID(id, saved.ID)
	})
}

// OwnNames indexes the campaign's own tables, each of which hides a pack's table of the same name.
func OwnNames(c *bot.Call) rules.Index { return rules.IndexOf(savedTables.All(c)) }

// privateNames indexes the tables that are the GM's alone.
func privateNames(c *bot.Call) rules.Index {
	return rules.IndexOf(rules.Where(savedTables.All(c), func(saved *savedTable) bool { return saved.Private }))
}

// secretNames is as privateNames, with the adventure's tables too.
func (t Tables) secretNames(c *bot.Call) rules.Index {
	names := privateNames(c)
	maps.Copy(names, rules.IndexOf(t.adventures(c)))
	return names
}

// all lists the campaign's lasting tables, and then the adventure's.
func (t Tables) all(c *bot.Call) []rules.RandomTable { return append(t.lasting(c), t.adventures(c)...) }

// adventures lists those of the adventure's tables whose names the campaign has not taken.
func (t Tables) adventures(c *bot.Call) []rules.RandomTable {
	if t.FromAdventure == nil {
		return nil
	}
	all, _ := t.FromAdventure(c)
	if len(all) == 0 {
		return nil
	}
	return without(all, rules.IndexOf(t.lasting(c)))
}

// lasting lists the campaign's own tables, and then those of its packs that have other names.
func (t Tables) lasting(c *bot.Call) []rules.RandomTable {
	own := rules.Each(savedTables.All(c), func(saved *savedTable) rules.RandomTable { return saved.RandomTable })
	return append(own, without(t.FromPacks(c), rules.IndexOf(own))...)
}

// known lists the tables that the sender may know of.
func (t Tables) known(c *bot.Call) []rules.RandomTable {
	if c.IsGM() {
		return t.all(c)
	}
	return without(t.all(c), privateNames(c))
}

func without(all []rules.RandomTable, names rules.Index) []rules.RandomTable {
	return rules.Where(all, func(table rules.RandomTable) bool { return !names[rules.Fold(table.Name)] })
}

// find takes a table's name, or the ID that a button carries.
func (t Tables) find(c *bot.Call, name string) (rules.RandomTable, error) {
	if c.Pressed {
		if saved := savedTables.Get(c, name); saved != nil && (c.IsGM() || !saved.Private) {
			return saved.RandomTable, nil
		}
	}
	return rules.Find(t.known(c), name, "table", "/table list shows them, and the GM makes one with /table add.")
}

func (t Tables) suggest(c *bot.Call, typed string) []string { return rules.Suggest(t.known(c), typed) }

// handle is what a button calls a table: its ID if it is the campaign's own, and otherwise the start of its name.
func handle(c *bot.Call, table rules.RandomTable) string {
	for _, saved := range savedTables.All(c) {
		if saved.Name == table.Name {
			return saved.ID
		}
	}
	return rules.Clip(table.Name, 60)
}

func (t Tables) suggestColumn(c *bot.Call, typed string) []string {
	table, err := t.find(c, nameOption.In(c))
	if err != nil {
		return nil
	}
	return rules.Suggest(table.Columns, typed)
}

func (t Tables) list(c *bot.Call) (bot.Reply, error) {
	if nameOption.Given(c) {
		return t.show(c)
	}
	known, private := t.known(c), t.secretNames(c)
	lines := rules.Each(known, func(table rules.RandomTable) string {
		line := tell.Dots(bot.Bold(table.Name), table.Dice(), rules.Count(len(table.Rows), "row"))
		if private[rules.Fold(table.Name)] {
			return tell.Dots(line, "private")
		}
		return line
	})
	card := bot.Card{Author: c.Campaign.Name, Title: "🎲 " + rules.Count(len(known), "random table")}
	card = c.Page(card, lines, bot.Do(c.Path))
	if len(known) == 0 {
		card.Say("The GM makes one with /table add.")
	}
	return bot.Tell(card).InPlace(c.Pressed), nil
}

func (t Tables) show(c *bot.Call) (bot.Reply, error) {
	if err := c.OnlyGM("read a table's rows"); err != nil {
		return bot.Reply{}, err
	}
	table, err := t.find(c, nameOption.In(c))
	if err != nil {
		return bot.Reply{}, err
	}
	return bot.Tell(rowsCard(c, table)).InPlace(c.Pressed), nil
}

func rowsCard(c *bot.Call, table rules.RandomTable) bot.Card {
	lines := rules.Each(table.Rows, func(row rules.RandomRow) string { return bot.Bold(row.Range()) + " " + row.Text })
	name := handle(c, table)
	card := bot.Card{Title: "🎲 " + table.Name + ", on " + table.Dice()}
	if len(table.Columns) > 0 {
		columns := strings.Join(rules.Each(table.Columns, rules.NameOf), rules.CellSeparator)
		card.Say("Columns: " + rules.Shorten(columns, 300))
	}
	card = c.Page(card, lines, nameOption.Set(bot.Do("table list"), name))
	card.Offer("Roll", nameOption.Set(bot.Do("table roll"), name))
	return card
}

func (t Tables) delete(c *bot.Call) (bot.Reply, error) {
	table, err := t.find(c, nameOption.In(c))
	if err != nil {
		return bot.Reply{}, err
	}
	own := rules.Where(savedTables.All(c), func(saved *savedTable) bool { return saved.Name == table.Name })
	if rules.IndexOf(t.adventures(c))[rules.Fold(table.Name)] {
		return bot.Reply{}, rules.Refuse("%s is part of the adventure, and goes with /adventure delete.", table.Name)
	}
	if len(own) == 0 {
		return bot.Reply{}, rules.Refuse("%s is part of a pack, and goes with /homebrew remove.", table.Name)
	}
	savedTables.Delete(c, own[0].ID)
	card := bot.Card{Title: "🎲 Deleted " + table.Name}
	if encounterTable.In(c) == table.Name {
		card.Say("It was the encounter table, so /encounter goes back to the game's own.")
	}
	undo.Offer(c, &card)
	return bot.Tell(card), nil
}
