package commands

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/bot/internal/upload"
	"tablekeeper/content"
	"tablekeeper/rules"
)

func (l *Library[B]) commands() []bot.Command {
	kind := bot.Option{Name: "kind", Help: "Such as monster, item, spell or class", Suggest: Among(content.Kinds[B]())}
	name := bot.Option{Name: "name", Help: "Which pack", Suggest: func(c *bot.Call, typed string) []string { return rules.Suggest(l.readablePacks(c), typed) }}
	file := fileOption("YAML, as /homebrew template gives it, or CSV with a row for each entry", content.MaxPack).Needed()
	entry := []bot.Option{kind.Needed(), {Name: "name", Required: true, Max: longestName}, {Name: "figures", Type: bot.Lines, Max: longestInput}, {Name: "text", Max: 1000}}
	return []bot.Command{
		{Path: "homebrew add", Help: "Add one monster, item, spell or the like, from a form", Options: []bot.Option{kind.Needed()}, Is: bot.GMOnly | bot.ReadOnly | bot.OpensForm, Run: l.form},
		{Path: "homebrew import", Help: "Add a pack of your own entries from a file", Options: []bot.Option{file, kind.As("What a CSV file's rows are, if I cannot tell")}, Is: bot.GMOnly | bot.Bulky, Run: l.importPack},
		{Path: "homebrew list", Help: "List this campaign's packs, or what one holds", Options: []bot.Option{name}, Is: bot.ReadOnly, Run: l.list},
		{Path: "homebrew remove", Help: "Remove a pack; sheets keep what they have from it", Options: []bot.Option{name.Needed()}, Is: bot.GMOnly, Run: l.remove},
		{Path: "homebrew template", Help: "Get a working pack to start from", Is: bot.ReadOnly, Run: l.template},
		{Path: "homebrew save", Options: entry, Is: bot.GMOnly | bot.Unlisted, Run: l.save},
	}
}

// longestInput is as much as a box of a form holds.
const longestInput = 4000

func (*Library[B]) kind(c *bot.Call) (content.Kind, error) {
	kinds := content.Kinds[B]()
	return rules.Find(kinds, c.Text("kind"), "kind of entry in "+c.Game.Title, "Choose "+rules.Or(rules.Each(kinds, rules.NameOf))+".")
}

func (l *Library[B]) form(c *bot.Call) (bot.Reply, error) {
	kind, err := l.kind(c)
	if err != nil || kind.IsTable() {
		return tableForm("", false), err
	}
	return bot.Reply{Form: &bot.Form{Title: "A new " + kind.One, Action: bot.Do("homebrew save", "kind", kind.One), Inputs: []bot.Input{
		{Option: "name", Label: "Name", Required: true},
		{Option: "figures", Label: "Figures, one to a line (change these)", Value: content.Example(l.game, kind), Long: true},
		{Option: "text", Label: "Description", Long: true},
	}}}, nil
}

func (l *Library[B]) save(c *bot.Call) (bot.Reply, error) {
	kind, err := l.kind(c)
	if err != nil {
		return bot.Reply{}, err
	}
	pack, err := content.EntryPack(kind, c.Text("name"), c.Text("figures"), c.Text("text"))
	if err != nil {
		return bot.Reply{}, typedAgain(err, c.Text("figures"))
	}
	reply, err := l.install(c, pack)
	return reply, typedAgain(err, c.Text("figures"))
}

// typedAgain adds what was typed to a refusal, as the form that held it has closed.
func typedAgain(err error, typed string) error {
	if refusal, refused := errors.AsType[rules.Refusal](err); refused && typed != "" {
		return rules.Refuse("%s\n\nYou typed:\n%s", refusal, typed)
	}
	return err
}

func (l *Library[B]) importPack(c *bot.Call) (bot.Reply, error) {
	kinds := content.Kinds[B]()
	if c.Has("kind") {
		kind, err := l.kind(c)
		if kinds = []content.Kind{kind}; err != nil {
			return bot.Reply{}, err
		}
	}
	pack, err := content.ReadPack(c.File.Name, c.File.Data, kinds)
	if err != nil {
		return bot.Reply{}, err
	}
	if _, ours := rules.Exactly([]*bot.Game{c.Game}, pack.Game); pack.Game != "" && !ours {
		return bot.Reply{}, rules.Refuse("That pack is for %s, and this campaign plays %s.", rules.Quote(pack.Game), c.Game.ID)
	}
	return l.install(c, pack)
}

// install adds a pack, or puts it in the place of the one with its name.
func (l *Library[B]) install(c *bot.Call, pack *content.Pack) (bot.Reply, error) {
	all, name := packs.All(c), rules.Shorten(pack.Name, longestName+20)
	place := slices.IndexFunc(all, func(p *savedPack) bool { return rules.SameName(p.Name, name) })
	saved := &savedPack{ID: c.NewID(), Name: name}
	if place >= 0 {
		all, saved.ID = all[:place], all[place].ID
	}
	below, err := l.stack(c, all, math.MaxInt)
	if err != nil {
		return bot.Reply{}, err
	}
	saved.YAML, err = pack.YAML()
	if err != nil {
		return bot.Reply{}, err
	}
	if below.values+upload.Values([]byte(saved.YAML)) > mostPackValues {
		return bot.Reply{}, errNoRoomForPack
	}
	_, added, err := l.extend(below.Shelf, pack) // while it has the file's own line numbers
	if err != nil {
		return bot.Reply{}, err
	}
	if place >= 0 && !confirmed(c) {
		return askToReplace(c, "pack", name), nil
	}
	packs.Put(c, saved.ID, saved)
	card := bot.Card{Title: "📦 Added " + name, Tone: bot.Good, Lines: additionLines(added), Footer: "/lookup shows any entry."}
	card.Say(tell.Warn(hiddenTables(c, added))...)
	offerUndo(c, &card)
	return bot.Tell(card).InPlace(confirmed(c)), l.stockUp(c)
}

// hiddenTables warns of a pack's tables that have the names of the campaign's own.
func hiddenTables(c *bot.Call, added []content.Addition) string {
	taken := rules.IndexOf(tables.All(c))
	hidden := rules.Where(added, func(a content.Addition) bool { return a.Kind.IsTable() && taken[rules.Fold(a.Name)] })
	return If(len(hidden) > 0, "Your own "+rules.Shorten(rules.And(rules.Each(hidden, additionName)), 200)+" will be rolled in place of the pack's, until /table delete.")
}

// additionLines names a few entries of each kind.
func additionLines(added []content.Addition) []string {
	const mostNamed = 8
	return rules.Each(byEntryKind(added), func(kin []content.Addition) string {
		names := rules.Each(kin[:min(len(kin), mostNamed)], additionName)
		return bot.Bold(countOf(kin)) + ": " + strings.Join(names, ", ") + If(len(kin) > mostNamed, ", …")
	})
}

func additionName(a content.Addition) string { return a.Name + If(a.Overrides, " (changed)") }

func countOf(kin []content.Addition) string {
	return strconv.Itoa(len(kin)) + " " + If(len(kin) == 1, kin[0].Kind.One) + If(len(kin) > 1, kin[0].Kind.Many)
}

func byEntryKind(added []content.Addition) [][]content.Addition {
	return rules.Group(added, func(a content.Addition) string { return a.Kind.One })
}

// A listedPack is a pack with what the sender may know of its entries.
type listedPack struct {
	*savedPack
	brought []content.Addition // nil if the pack no longer loads
}

// readablePacks leaves out any pack that holds only secrets, as its name may tell them.
func (l *Library[B]) readablePacks(c *bot.Call) []listedPack {
	brought := l.stock(c).brought
	var listed []listedPack
	for i, saved := range packs.All(c) {
		pack := listedPack{savedPack: saved}
		if i < len(brought) {
			pack.brought = readableAdditions(c, brought[i])
		}
		if len(pack.brought) > 0 || !keptFromSender(c) {
			listed = append(listed, pack)
		}
	}
	return listed
}

func (p listedPack) line() string {
	if p.brought == nil {
		return tell.Dots(bot.Bold(p.Name), "not in play: import it again")
	}
	return tell.Dots(bot.Bold(p.Name), strings.Join(rules.Each(byEntryKind(p.brought), countOf), ", "))
}

func (l *Library[B]) list(c *bot.Call) (bot.Reply, error) {
	if c.Has("name") {
		return l.show(c)
	}
	all := l.readablePacks(c)
	card := bot.Card{Author: c.Campaign.Name, Title: "📦 " + rules.Count(len(all), "pack")}
	card = c.Page(card, rules.Each(all, listedPack.line), bot.Do(c.Path))
	card.Say(If(len(all) == 0, "The GM adds one entry with /homebrew add, or many with /homebrew import."))
	return bot.Tell(card).InPlace(c.Pressed), nil
}

// show lists one pack's entries, and gives the GM its file.
func (l *Library[B]) show(c *bot.Call) (bot.Reply, error) {
	pack, err := l.findPack(c)
	if err != nil {
		return bot.Reply{}, err
	}
	lines := rules.Each(pack.brought, func(a content.Addition) string { return tell.Dots(additionName(a), a.Kind.One) })
	card := c.Page(bot.Card{Title: "📦 " + pack.Name}, lines, bot.Do(c.Path, "name", pack.ID))
	if !c.IsGM() || c.Pressed {
		return bot.Tell(card).InPlace(c.Pressed), nil
	}
	return handOver(card, pack.Name, ".yaml", fmt.Appendf(nil, "name: %s\ngame: %s\n%s", c.JSON(pack.Name), c.Game.ID, pack.YAML))
}

// findPack takes a pack's name, or the ID that a control carries.
func (l *Library[B]) findPack(c *bot.Call) (listedPack, error) {
	all := l.readablePacks(c)
	if i := slices.IndexFunc(all, func(p listedPack) bool { return p.ID == c.Text("name") }); i >= 0 {
		return all[i], nil
	}
	return rules.Find(all, c.Text("name"), "pack", "/homebrew list shows them.")
}

func (l *Library[B]) remove(c *bot.Call) (bot.Reply, error) {
	pack, err := l.findPack(c)
	if err != nil {
		return bot.Reply{}, err
	}
	packs.Delete(c, pack.ID)
	card := bot.Card{Title: "📦 Removed " + pack.Name, Lines: []string{"Sheets and foes keep what they have from it."}}
	offerUndo(c, &card)
	if err := l.restock(c, math.MaxInt); err != nil {
		return bot.Reply{}, rules.Refuse("Another pack builds on %s, so remove that one first. %s", pack.Name, err)
	}
	return bot.Tell(card), nil
}

func (l *Library[B]) template(c *bot.Call) (bot.Reply, error) {
	card := bot.Card{Author: c.Game.Title, Title: "📦 A pack to start from", Lines: []string{"Change it in any text editor, and load it with /homebrew import. These are all the fields."}}
	for _, kind := range content.Kinds[B]() {
		card.Field(kind.Many, strings.Join(kind.Fields(), ", "))
	}
	return handOver(card, l.game+" pack", ".yaml", content.Template(l.game))
}
