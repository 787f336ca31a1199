package homebrew

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/confirm"
	"tablekeeper/bot/internal/files"
	"tablekeeper/bot/internal/form"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tables"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/bot/internal/undo"
	"tablekeeper/bot/internal/upload"
	"tablekeeper/content"
	"tablekeeper/rules"
)

const (
	longestName  = 60
	longestInput = 4000 // as much as a box of a form holds
)

// These are the boxes of the form for one entry, besides its name.
var (
	figuresOption = option.Text("figures", "")
	textOption    = option.Text("text", "").UpTo(1000)
)

// Commands lists /homebrew.
func (l *Library[B]) Commands() []bot.Command {
	kind := option.Kind.Suggested("Such as monster, item, spell or class", option.Among(content.Kinds[B]()))
	name := option.Name.Suggested("Which pack", func(c *bot.Call, typed string) []string {
		return rules.Suggest(l.readablePacks(c), typed)
	})
	file := files.Option("YAML as /homebrew template gives it, CSV with a row for each entry, "+
		"or a page of monsters", content.MaxPack)
	entry := []bot.Option{
		kind.Needed(),
		option.Name.UpTo(longestName).Needed(),
		{Name: figuresOption.Name, Type: bot.Lines, Max: longestInput},
		textOption.Option,
	}
	return []bot.Command{{
		Path: "homebrew add", Help: "Add one monster, item, spell or the like, from a form",
		Options: []bot.Option{kind.Needed()}, Is: bot.GMOnly | bot.ReadOnly | bot.OpensForm, Run: l.openForm,
	}, {
		Path: "homebrew import", Help: "Add a pack of your own entries from a file",
		Options: []bot.Option{file.Needed(), kind.As("What a CSV file's rows are, if I cannot tell")},
		Is:      bot.GMOnly | bot.Bulky, Run: l.importPack, Prepare: l.prepareImport,
	}, {
		Path: "homebrew list", Help: "List this campaign's packs, or what one holds",
		Options: []bot.Option{name}, Is: bot.ReadOnly, Run: l.list,
	}, {
		Path: "homebrew remove", Help: "Remove a pack; sheets keep what they have from it",
		Options: []bot.Option{name.Needed()}, Is: bot.GMOnly, Run: l.remove,
	}, {
		Path: "homebrew template", Help: "Get a working pack to start from", Is: bot.ReadOnly, Run: l.template,
	}, {
		Path: "homebrew save", Options: entry, Is: bot.GMOnly | bot.Unlisted, Run: l.save,
	}}
}

func (*Library[B]) kind(game *bot.Game, named string) (content.Kind, error) {
	kinds := content.Kinds[B]()
	hint := "Choose " + rules.Or(rules.Each(kinds, rules.NameOf)) + "."
	return rules.Find(kinds, named, "kind of entry in "+game.Title, hint)
}

func (l *Library[B]) openForm(c *bot.Call) (bot.Reply, error) {
	kind, err := l.kind(c.Game, option.Kind.In(c))
	if err != nil {
		return bot.Reply{}, err
	}
	if kind.IsTable() {
		return tables.Form("", false), nil
	}
	example := content.Example(l.game, kind)
	action := option.Kind.Set(bot.Do("homebrew save"), kind.One)
	name := bot.Input{Option: option.Name.Name, Label: "Name", Required: true, Max: longestName}
	inputs := slices.Concat([]bot.Input{name}, l.selects(c, kind), []bot.Input{{
		Option: figuresOption.Name, Label: "Figures, one to a line (change these)", Value: example, Long: true,
		Hint: "To start from another " + kind.One + ", replace them with a line of like: and its name.",
	}, {
		Option: textOption.Name, Label: "Description", Long: true, Max: textOption.Max,
	}})
	return bot.Reply{Form: &bot.Form{Title: "A new " + kind.One, Action: action, Inputs: inputs}}, nil
}

func (l *Library[B]) save(c *bot.Call) (bot.Reply, error) {
	kind, err := l.kind(c.Game, option.Kind.In(c))
	if err != nil {
		return bot.Reply{}, err
	}
	figures := figuresOption.In(c)
	pack, err := content.EntryPack(kind, option.Name.In(c), figures, textOption.In(c))
	if err != nil {
		return bot.Reply{}, form.WithTyped(err, figures)
	}
	applyPicks(c, kind, pack)
	reply, err := l.install(c, pack)
	if err != nil {
		return bot.Reply{}, form.WithTyped(err, figures)
	}
	return reply, nil
}

func (l *Library[B]) importPack(c *bot.Call) (bot.Reply, error) {
	return l.prepareImport(c.Game, c.Request)(c)
}

// prepareImport reads a request's pack, and gives the handler that installs it.
func (l *Library[B]) prepareImport(game *bot.Game, req bot.Request) bot.Handler {
	pack, err := l.readPack(game, req)
	return func(c *bot.Call) (bot.Reply, error) {
		if err != nil {
			return bot.Reply{}, err
		}
		return l.install(c, pack)
	}
}

func (l *Library[B]) readPack(game *bot.Game, req bot.Request) (*content.Pack, error) {
	kinds := content.Kinds[B]()
	if named := req.Options[option.Kind.Name]; named != "" {
		kind, err := l.kind(game, named)
		if err != nil {
			return nil, err
		}
		kinds = []content.Kind{kind}
	}
	pack, err := content.ReadPack(req.File.Name, req.File.Data, kinds)
	if err != nil {
		return nil, err
	}
	if _, ours := rules.Exactly([]*bot.Game{game}, pack.Game); pack.Game != "" && !ours {
		return nil, rules.Refuse("That pack is for %s, and this campaign plays %s.", rules.Quote(pack.Game), game.ID)
	}
	return pack, nil
}

// install adds a pack, or puts it in the place of the one with its name.
func (l *Library[B]) install(c *bot.Call, pack *content.Pack) (bot.Reply, error) {
	all := packs.All(c)
	name := rules.Shorten(pack.Name, longestName+20)
	place := slices.IndexFunc(all, func(p *savedPack) bool { return rules.SameName(p.Name, name) })
	saved := &savedPack{ID: c.NewID(), Name: name}
	if place >= 0 {
		saved.ID = all[place].ID
		all = all[:place]
	}
	below, err := l.stack(c, all, math.MaxInt)
	if err != nil {
		return bot.Reply{}, err
	}
	saved.YAML, err = pack.YAML()
	if err != nil {
		return bot.Reply{}, err
	}
	if below.values+upload.Values([]byte(saved.YAML)) > MostValues {
		return bot.Reply{}, errNoRoomForPack
	}
	// The pack is tried before it is saved, while a fault can still be given the file's own line number.
	_, added, err := l.extend(below.Shelf, pack.Strictly())
	if err != nil {
		return bot.Reply{}, err
	}
	if place >= 0 && !confirm.Replacing(c) {
		return confirm.AskToReplace(c, "pack", name), nil
	}
	packs.Put(c, saved.ID, saved)
	if err := l.stockUp(c); err != nil {
		return bot.Reply{}, err
	}
	card := bot.Card{
		Title:  "📦 Added " + name,
		Tone:   bot.Good,
		Lines:  additionLines(added),
		Footer: "/lookup shows any entry.",
	}
	card.Say(pack.Notes()...)
	card.Say(tell.Warn(hiddenTables(c, added))...)
	undo.Offer(c, &card)
	return bot.Tell(card).InPlace(confirm.Replacing(c)), nil
}

// hiddenTables warns of a pack's tables that have the names of the campaign's own.
func hiddenTables(c *bot.Call, added []content.Addition) string {
	taken := tables.OwnNames(c)
	hidden := rules.Where(added, func(a content.Addition) bool { return a.Kind.IsTable() && taken[rules.Fold(a.Name)] })
	if len(hidden) == 0 {
		return ""
	}
	names := rules.Shorten(rules.And(rules.Each(hidden, additionName)), 200)
	return "Your own " + names + " will be rolled in place of the pack's, until /table delete."
}

// additionLines names a few entries of each kind.
func additionLines(added []content.Addition) []string {
	const mostNamed = 8
	return rules.Each(byEntryKind(added), func(kin []content.Addition) string {
		names := rules.Each(kin[:min(len(kin), mostNamed)], additionName)
		if len(kin) > mostNamed {
			names = append(names, "…")
		}
		return bot.Bold(countOf(kin)) + ": " + strings.Join(names, ", ")
	})
}

func additionName(a content.Addition) string {
	if a.Overrides {
		return a.Name + " (changed)"
	}
	return a.Name
}

// countOf counts entries that are all of one kind.
func countOf(kin []content.Addition) string {
	if len(kin) == 1 {
		return "1 " + kin[0].Kind.One
	}
	return strconv.Itoa(len(kin)) + " " + kin[0].Kind.Many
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
	if option.Name.Given(c) {
		return l.show(c)
	}
	all := l.readablePacks(c)
	card := bot.Card{Author: c.Campaign.Name, Title: "📦 " + rules.Count(len(all), "pack")}
	card = c.Page(card, rules.Each(all, listedPack.line), bot.Do(c.Path))
	if len(all) == 0 {
		card.Say("The GM adds one entry with /homebrew add, or many with /homebrew import.")
	}
	return bot.Tell(card).InPlace(c.Pressed), nil
}

// show lists one pack's entries, and gives the GM its file.
func (l *Library[B]) show(c *bot.Call) (bot.Reply, error) {
	pack, err := l.findPack(c)
	if err != nil {
		return bot.Reply{}, err
	}
	lines := rules.Each(pack.brought, func(a content.Addition) string { return tell.Dots(additionName(a), a.Kind.One) })
	card := c.Page(bot.Card{Title: "📦 " + pack.Name}, lines, option.Name.Set(bot.Do(c.Path), pack.ID))
	if !c.IsGM() || c.Pressed {
		return bot.Tell(card).InPlace(c.Pressed), nil
	}
	file := fmt.Appendf(nil, "name: %s\ngame: %s\n%s", c.JSON(pack.Name), c.Game.ID, pack.YAML)
	return files.Give(card, pack.Name, ".yaml", file)
}

// findPack takes a pack's name, or the ID that a control carries.
func (l *Library[B]) findPack(c *bot.Call) (listedPack, error) {
	all := l.readablePacks(c)
	if i := slices.IndexFunc(all, func(p listedPack) bool { return p.ID == option.Name.In(c) }); i >= 0 {
		return all[i], nil
	}
	return rules.Find(all, option.Name.In(c), "pack", "/homebrew list shows them.")
}

func (l *Library[B]) remove(c *bot.Call) (bot.Reply, error) {
	pack, err := l.findPack(c)
	if err != nil {
		return bot.Reply{}, err
	}
	packs.Delete(c, pack.ID)
	if err := l.restock(c, math.MaxInt); err != nil {
		return bot.Reply{}, rules.Refuse("Another pack builds on %s, so remove that one first. %s", pack.Name, err)
	}
	card := bot.Card{Title: "📦 Removed " + pack.Name, Lines: []string{"Sheets and foes keep what they have from it."}}
	undo.Offer(c, &card)
	return bot.Tell(card), nil
}

func (l *Library[B]) template(c *bot.Call) (bot.Reply, error) {
	card := bot.Card{Author: c.Game.Title, Title: "📦 A pack to start from"}
	card.Say("Change it in any text editor, and load it with /homebrew import. These are all the fields.")
	for _, kind := range content.Kinds[B]() {
		card.Field(kind.Many, strings.Join(kind.Fields(), ", "))
	}
	return files.Give(card, l.game+" pack", ".yaml", content.Template(l.game))
}
