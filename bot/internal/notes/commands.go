package notes

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/weblink"
	"tablekeeper/rules"
)

var (
	titleOption   = option.Text("title", "What it is called").UpTo(longestTitle)
	whichOption   = option.Text("title", "Which note")
	renameOption  = option.Text("new-title", "Another title").UpTo(longestTitle)
	textOption    = option.Lines("text", "What the table may read", longestText)
	gmTextOption  = option.Lines("gm-text", "What only the GM may read", longestText)
	kindOption    = option.Choice("kind", "What it is about", kinds...)
	pictureOption = option.Text("picture", "An https link to a picture").UpTo(weblink.Longest)
	hiddenOption  = option.Switch("hidden", "Keep all of it from the players until you reveal it")
	doneOption    = option.Switch("done", "Whether the quest is over")
)

// Commands lists /note and /say.
func Commands() []bot.Command {
	adding := []bot.Option{
		titleOption.Option, textOption.As("What the table may read; with nothing to say, a form opens"),
		gmTextOption.Option, kindOption.Option, pictureOption.Option, hiddenOption.Option,
	}
	changes := []bot.Option{
		textOption.Option, gmTextOption.As("What only the GM may read, or none"), kindOption.Option,
		pictureOption.As("An https link to a picture, or none"), hiddenOption.Option, doneOption.Option,
		renameOption.Option,
	}
	own := which(mayChange)
	return []bot.Command{{
		Path: "note add", Help: "Write down a person, a place, a quest, a house rule or a journal entry",
		Options: adding, Run: add,
	}, {
		Path: "note show", Help: "Read a note", Is: bot.ReadOnly, Run: show,
		Options: []bot.Option{which(func(*bot.Call, *note) bool { return true })},
	}, {
		Path: "note list", Help: "List the campaign's notes", Is: bot.ReadOnly, Run: list,
		Options: []bot.Option{kindOption.As("Only those of one kind")},
	}, {
		Path: "note edit", Help: "Change a note; with only its title, a form opens",
		Options: append([]bot.Option{own}, changes...), Run: edit,
	}, {
		Path: "note reveal", Help: "Hand a hidden note to the table", Is: bot.GMOnly, Run: reveal,
		Options: []bot.Option{which(func(_ *bot.Call, n *note) bool { return n.Hidden })},
	}, {
		Path: "note delete", Help: "Delete a note", Options: []bot.Option{own}, Run: remove,
	}, {
		Path: "note post", Is: bot.Unlisted | bot.ReadOnly, Run: post,
	}, {
		Path: "note form", Is: bot.Unlisted | bot.ReadOnly | bot.OpensForm, Run: openForm,
	}, {
		Path:    "note save",
		Options: []bot.Option{textOption.Option, gmTextOption.Option},
		Is:      bot.Unlisted,
		Run:     saveForm,
	}, {
		Path: "note change", Options: changes, Is: bot.Unlisted, Run: edit,
	}, {
		Path: "recap form", Is: bot.Unlisted | bot.GMOnly | bot.ReadOnly | bot.OpensForm, Run: openRecapForm,
	}, {
		Path: "recap add", Options: []bot.Option{textOption.Needed()}, Is: bot.Unlisted | bot.GMOnly, Run: addToRecap,
	}, sayCommand()}
}

// which is the option that names a note, and suggests those that fit.
func which(fits func(*bot.Call, *note) bool) bot.Option {
	return whichOption.Suggested(whichOption.Help, func(c *bot.Call, typed string) []string {
		return rules.Suggest(rules.Where(listings(c), func(l listing) bool { return fits(c, l.note) }), typed)
	}).Needed()
}

// about makes an action on one note.
func about(n *note, path string) bot.Action { return whichOption.Set(bot.Do(path), n.ID) }

func show(c *bot.Call) (bot.Reply, error) {
	n, err := chosen(c)
	if err != nil {
		return bot.Reply{}, err
	}
	return reading(c, n), nil
}

func post(c *bot.Call) (bot.Reply, error) {
	n, err := chosen(c)
	if err != nil {
		return bot.Reply{}, err
	}
	if n.Hidden {
		return bot.Reply{}, rules.Refuse("%s is hidden now. Hand it to the table with /note reveal.", n.Title)
	}
	return forTable(n), nil
}

func list(c *bot.Call) (bot.Reply, error) {
	var lines []string
	var choices []bot.Choice
	all := known(c)
	for _, k := range kinds {
		if kindOption.Given(c) && kindOption.In(c) != k {
			continue
		}
		for _, n := range rules.Where(all, func(n *note) bool { return n.Kind == k }) {
			lines = append(lines, n.line())
			choices = append(choices, bot.Choice{Label: k.icon() + " " + n.Title, Value: n.ID})
		}
	}
	const pageSize = 15
	pages := max((len(lines)+pageSize-1)/pageSize, 1)
	page := min(max(pageOption.In(c), 1), pages)
	from, to := (page-1)*pageSize, min(page*pageSize, len(lines))
	card := bot.Card{Author: c.Campaign.Name, Title: "📖 " + rules.Count(len(lines), "note"), Lines: lines[from:to]}
	if len(lines) == 0 {
		card.Say("Anyone can write one with /note add: an innkeeper's name, a quest, a house rule.")
	}
	again := kindOption.Set(bot.Do(c.Path), kindOption.In(c))
	if page > 1 {
		card.Offer("◀ Back", pageOption.Set(again, page-1))
	}
	if page < pages {
		card.Offer("More ▶", pageOption.Set(again, page+1))
	}
	if pages > 1 {
		card.Footer = fmt.Sprintf("Page %d of %d", page, pages)
	}
	card.Offer("Write a note", bot.Do("note form"))
	card.Ask(bot.Menu{
		Prompt:  "Read one",
		Action:  bot.Do("note show"),
		Option:  whichOption.Name,
		Choices: choices[from:to],
	})
	return bot.Tell(card).InPlace(pageOption.Given(c)), nil
}

var pageOption = option.Number("page", "", 0, 0) // is carried only by buttons
