package tables

import (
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
	return prepareAdd(c.Game, c.Request)(c)
}

// prepareAdd reads a request's tables, and gives the handler that saves them.
func prepareAdd(_ *bot.Game, req bot.Request) bot.Handler {
	file, err := read(req)
	return func(c *bot.Call) (bot.Reply, error) {
		if err != nil {
			return bot.Reply{}, err
		}
		return save(c, file)
	}
}

func read(req bot.Request) (content.TableFile, error) {
	name, entries := req.Options[nameOption.Name], req.Options[entriesOption.Name]
	switch {
	case req.File != nil && entries != "":
		return content.TableFile{}, rules.Refuse("Give the entries or a file, not both.")
	case req.File != nil:
		return content.ReadTables(name, req.File.Name, req.File.Data)
	case name == "":
		return content.TableFile{}, rules.Refuse("Give the table a name, with the option name.")
	}
	file, err := content.ParseTables(name, entries)
	if err != nil && req.Pressed {
		return file, form.WithTyped(err, entries)
	}
	return file, err
}

// save adds all of a file's tables, or none.
func save(c *bot.Call, file content.TableFile) (bot.Reply, error) {
	before := savedTables.All(c)
	byName := map[string]*savedTable{}
	for _, old := range before {
		byName[rules.Fold(old.Name)] = old
	}
	var added, replaced []*savedTable
	var taken []string
	for _, table := range file.Tables {
		saved := &savedTable{ID: c.NewID(), RandomTable: table.RandomTable, Private: privateOption.In(c)}
		if old := byName[rules.Fold(table.Name)]; old != nil {
			saved.ID = old.ID
			if !privateOption.Given(c) {
				saved.Private = old.Private // New rows do not give a secret away.
			}
			replaced = append(replaced, old)
			taken = append(taken, table.Name)
		}
		added = append(added, saved)
	}
	if err := checkRoom(before, replaced, added); err != nil {
		return bot.Reply{}, err
	}
	if len(replaced) > 0 && !confirm.Replacing(c) {
		return askToReplace(c, taken), nil
	}
	for _, saved := range added {
		savedTables.Put(c, saved.ID, saved)
	}
	return bot.Tell(addedCard(c, added, file)).InPlace(confirm.Replacing(c)), nil
}

// checkRoom refuses only growth past a limit, so that a campaign which is over one can still mend its tables.
func checkRoom(before, replaced, added []*savedTable) error {
	overflows := func(most int, size func(*savedTable) int) bool {
		growth := rules.Sum(added, size) - rules.Sum(replaced, size)
		return growth > 0 && rules.Sum(before, size)+growth > most
	}
	one := func(*savedTable) int { return 1 }
	rows := func(table *savedTable) int { return len(table.Rows) }
	if overflows(mostTables, one) || overflows(mostRows, rows) || overflows(mostText, (*savedTable).textSize) {
		return rules.Refuse("A campaign holds %d tables, of %d rows and %d MB together. Make room with /table delete.",
			mostTables, mostRows, mostText>>20)
	}
	return nil
}

func askToReplace(c *bot.Call, taken []string) bot.Reply {
	reply := confirm.AskToReplace(c, "table", taken[0])
	if len(taken) > 1 {
		names := rules.Shorten(rules.And(taken), 1000)
		card := reply.Card()
		card.Title = "⚠️ Replace " + rules.Count(len(taken), "table") + "?"
		card.Lines = []string{"There are already tables called " + names + ", so nothing has been changed yet. " +
			"To have both, change the headings in the file."}
	}
	return reply
}

func addedCard(c *bot.Call, added []*savedTable, file content.TableFile) bot.Card {
	var card bot.Card
	if len(added) == 1 {
		card = rowsCard(c, added[0].RandomTable)
		card.Title = "🎲 Added " + added[0].Name + ", on " + added[0].Dice()
		card.Lines = append(tell.Warn(file.Tables[0].Notes...), card.Lines...)
	} else {
		card = severalCard(c, file)
	}
	card.Tone = bot.Good
	card.Field("Passed over", rules.Shorten(strings.Join(rules.Each(file.PassedOver, brief), " / "), 600))
	switch private := rules.Where(added, func(saved *savedTable) bool { return saved.Private }); {
	case len(added) == 1 && len(private) == 1:
		card.Footer = tell.Dots(card.Footer, "It is private: only the GM can roll on it.")
	case len(private) > 0:
		card.Footer = tell.Dots(card.Footer, "Only the GM can roll on "+rules.Count(len(private), "private table")+".")
	}
	undo.Offer(c, &card)
	return card
}

func brief(text string) string { return rules.Shorten(text, 60) }

// severalCard gives each table's die and first rows, for as many tables as fit.
func severalCard(c *bot.Call, file content.TableFile) bot.Card {
	const room, firstRows = 2600, 2
	card := bot.Card{Title: "🎲 Added " + rules.Count(len(file.Tables), "table")}
	if nameOption.Given(c) {
		card.Say("The file has several tables, so each is named by its heading.")
	}
	size := 0
	for i, table := range file.Tables {
		rows := rules.Each(table.Rows[:min(len(table.Rows), firstRows)], func(row rules.RandomRow) string {
			return row.Range() + " " + rules.Shorten(row.Text, 30)
		})
		line := tell.Dots(bot.Bold(table.Name), table.Dice(), strings.Join(rows, "; "))
		size += len(line)
		if size > room {
			card.Sayf("/table list shows the other %d.", len(file.Tables)-i)
			break
		}
		card.Say(line)
	}
	card.Field("How I read them", rules.Shorten(strings.Join(notesOf(file.Tables), "\n"), 950))
	card.Offer("List the tables", bot.Do("table list"))
	return card
}

// notesOf gives each note once, after the names of the tables that it is about.
func notesOf(tables []content.FoundTable) []string {
	var notes []string
	about := map[string][]string{}
	for _, table := range tables {
		for _, note := range table.Notes {
			if about[note] == nil {
				notes = append(notes, note)
			}
			about[note] = append(about[note], table.Name)
		}
	}
	return rules.Each(notes, func(note string) string { return brief(rules.And(about[note])) + ": " + note })
}
