package commands

import (
	"cmp"
	"encoding/json"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/confirm"
	"tablekeeper/bot/internal/files"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/portable"
	"tablekeeper/bot/internal/undo"
	"tablekeeper/bot/internal/upload"
	"tablekeeper/content"
	"tablekeeper/rules"
)

// A characterFile is one sheet. Its times count from the moment of the export,
// and it has no ID or player, so it fits any campaign of its game.
type characterFile struct {
	files.Label
	Game         string          `json:"game"`
	SheetVersion int             `json:"sheet_version"`
	Sheet        json.RawMessage `json:"sheet"`
}

func (k Common[C, F, B]) transferCommands() []bot.Command {
	name := bot.Option{Name: "name", Help: "Another name to give them", Max: longestCharacterName}
	file := files.Option("What /character export made", content.MaxPack).Needed()
	return []bot.Command{
		{
			Path:    "character export",
			Help:    "Get a character as a file, to keep or to take elsewhere",
			Options: []bot.Option{k.Sheets.Option()},
			Is:      bot.ReadOnly,
			Run:     k.Sheets.showing(k.exportCharacter),
		},
		{
			Path:    "character import",
			Help:    "Bring in a character from a file",
			Options: []bot.Option{file, name},
			Is:      bot.Notable | bot.Bulky,
			Run:     k.importCharacter,
		},
	}
}

// exportCharacter can change the sheet in hand, as a read-only call saves nothing.
func (k Common[C, F, B]) exportCharacter(c *bot.Call, who C) (bot.Reply, error) {
	if err := k.Sheets.May(c, who); err != nil {
		return bot.Reply{}, err
	}
	sheet := who.Base()
	card := bot.Card{
		Author: sheet.Name,
		Title:  "📦 " + who.Calling(),
		Lines:  []string{"/character import brings it into any campaign of " + c.Game.Title + "."},
	}
	if !c.IsGM() {
		sheet.Pack = sheet.Pack.Seeming()
		card.Footer = "Anything that only the GM knows is left out. The GM's export has it all."
	}
	sheet.ID, sheet.Player, sheet.Absent = "", "", nil
	sheet.Shift(-rules.Span(Now(c)))
	file := characterFile{files.LabelOf("character"), c.Game.ID, k.Sheets.kind().In(c).Version(), c.JSON(who)}
	return files.GiveJSON(card, sheet.Name, file)
}

func (k Common[C, F, B]) readCharacter(c *bot.Call) (who C, err error) {
	var file characterFile
	limits := upload.Limits{Size: 4 * content.MaxPack, Head: 4 * content.MaxPack}
	if _, err := files.Read(c.File.Data, "character", limits, &file); err != nil {
		return who, err
	}
	stored := rules.Sum(c.Records(characterKind), func(r bot.Record) int { return upload.Values(r.Body) })
	if stored+upload.Values(file.Sheet) > portable.MostSheetValues {
		err := fmt.Errorf("a campaign's sheets hold at most %d values together", portable.MostSheetValues)
		return who, files.Unfit("its size", err)
	}
	if file.Game != c.Game.ID {
		game, known := rules.Exactly(c.Games, file.Game)
		if !known {
			game = &bot.Game{Title: "another game"}
		}
		return who, rules.Refuse("That character is for %s, and this campaign plays %s. "+
			"/campaign start begins one of another game.",
			game.Title, c.Game.Title)
	}
	stats := k.Library.packs.Stats()
	who, err = portable.Read(k.Sheets.kind().In(c), file.SheetVersion, file.Sheet, stats)
	if err != nil {
		return who, files.Unfit("the sheet", err)
	}
	who.Base().Name = cmp.Or(option.Name.In(c), who.Base().Name)
	who.Base().Shift(rules.Span(Now(c)))
	if err := k.Sheets.check(c, who, stats); err != nil {
		return who, files.Unfit("the sheet", err)
	}
	return who, nil
}

func (k Common[C, F, B]) importCharacter(c *bot.Call) (bot.Reply, error) {
	if err := keepsSheets(c); err != nil {
		return bot.Reply{}, err
	}
	who, err := k.readCharacter(c)
	if err != nil {
		return bot.Reply{}, err
	}
	sheet := who.Base()
	namesakes := rules.Where(k.Sheets.Living(c), func(other C) bool {
		return rules.SameName(other.Base().Name, sheet.Name)
	})
	switch {
	case len(namesakes) == 0:
		err = k.Sheets.enrol(c, who, sheet.Name)
	case k.Sheets.May(c, namesakes[0]) != nil:
		err = rules.Refuse("Someone else plays a character called %s. Give yours another with the option name.",
			sheet.Name)
	case !confirm.Replacing(c):
		return confirm.AskToReplace(c, "character", sheet.Name), nil
	default:
		sheet.ID = namesakes[0].Base().ID
		sheet.Player = namesakes[0].Base().Player
		sheet.Absent = namesakes[0].Base().Absent
		sheet.Pack.Recall(namesakes[0].Base().Pack)
		k.Sheets.kind().Put(c, sheet.ID, who)
	}
	card := bot.Card{Author: sheet.Name, Title: "📦 Imported from a file", Lines: []string{glance(who)}}
	card.Offer("Sheet", For(who, "sheet"))
	undo.Offer(c, &card)
	// The file may hold secrets, and anyone can read the options of a public answer.
	reply := bot.Tell(bot.Card{Title: "📦 " + sheet.Name + " is ready", Tone: bot.Good}).InPlace(c.Pressed)
	reply.Add(bot.Post(card))
	return reply, err
}
