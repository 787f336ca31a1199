package delve

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/files"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/bot/internal/undo"
	"tablekeeper/bot/internal/weblink"
	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

const (
	usualRooms = 12
	startLabel = "Start the adventure"
)

var (
	titleOption = option.Name.UpTo(adventure.LongestName)
	roomsOption = option.Number("rooms", "How many; 12 unless given", adventure.FewestGenerated, adventure.MostGenerated)
	levelOption = option.Number("level", "Whom it is stocked for; the party's own level, unless given", 1, 20)
)

func (d Delve) adventureCommands() []bot.Command {
	const control = bot.Unlisted | bot.GMOnly
	file := files.Option("Markdown, or the JSON of Watabou's One Page Dungeon or of donjon", content.MaxAdventure)
	which := titleOption.Suggested("Which adventure; the newest, unless given", suggestAdventures)
	return []bot.Command{{
		Path: "adventure import", Help: "Bring in an adventure from a file",
		Options: []bot.Option{file.Needed(), titleOption.As("Another title to give it")},
		Is:      bot.GMOnly | bot.Bulky, Run: d.importFile,
	}, {
		Path: "adventure generate", Help: "Have a dungeon laid out and stocked",
		Options: []bot.Option{
			titleOption.As("Its title; one is made up, unless given"), roomsOption.Option, levelOption.Option,
		},
		Is: bot.GMOnly, Run: d.generate,
	}, {
		Path: "adventure start", Help: "Put the party in an adventure's first room, or back where it left",
		Options: []bot.Option{which}, Is: bot.GMOnly | bot.Notable, Run: d.start,
	}, {
		Path: "adventure leave", Help: "Take the party out of the adventure, which keeps its place",
		Is: bot.GMOnly | bot.Notable, Run: leave,
	}, {
		Path: "adventure list", Help: "List this campaign's adventures, in private",
		Is: bot.GMOnly | bot.ReadOnly, Run: list,
	}, {
		Path: "adventure export", Help: "Get an adventure as Markdown that you can edit and import",
		Options: []bot.Option{which}, Is: bot.GMOnly | bot.ReadOnly | bot.Bulky, Run: export,
	}, {
		Path: "adventure delete", Help: "Delete an adventure, and all that has happened in it",
		Options: []bot.Option{which.As("Which adventure").Needed()}, Is: bot.GMOnly, Run: remove,
	},
		{Path: "adventure show", Is: control | bot.ReadOnly, Run: show},
		{Path: "adventure stock", Is: control, Run: d.stock},
		{Path: "adventure starter", Is: control | bot.Notable, Run: d.startBuiltIn},
	}
}

func (d Delve) importFile(c *bot.Call) (bot.Reply, error) {
	a, remarks, err := content.ReadAdventure(c.File.Name, c.File.Data, d.Reading(c))
	if err != nil {
		return bot.Reply{}, err
	}
	if titleOption.Given(c) {
		a.Title = titleOption.In(c)
	}
	remarks = append(remarks, settlePictures(a)...)
	e, err := shelve(c, a)
	if err != nil {
		return bot.Reply{}, err
	}
	return prepared(c, e, a, remarks), nil
}

// settlePictures stores a file's links as typed ones are stored, and says which Discord could not show.
func settlePictures(a *adventure.Adventure) (remarks []string) {
	var dropped []string
	for i := range a.Rooms {
		room := &a.Rooms[i]
		if room.Picture == "" {
			continue
		}
		link, err := weblink.Picture(room.Picture)
		if err != nil {
			dropped = append(dropped, room.Key)
		}
		room.Picture = link
	}
	if len(dropped) == 0 {
		return nil
	}
	names := rules.Shorten(rules.And(dropped), 200)
	return []string{"I left out the picture of " + names + ", as Discord cannot show such a link."}
}

func (d Delve) generate(c *bot.Call) (bot.Reply, error) {
	order := d.Order(c, levelOption.In(c))
	order.Title, order.Rooms = titleOption.In(c), usualRooms
	if roomsOption.Given(c) {
		order.Rooms = roomsOption.In(c)
	}
	a := adventure.Generate(order, c.Picks)
	e, err := shelve(c, a)
	if err != nil {
		return bot.Reply{}, err
	}
	return prepared(c, e, a, nil), nil
}

func (d Delve) stock(c *bot.Call) (bot.Reply, error) {
	e, err := carried(c)
	if err != nil {
		return bot.Reply{}, err
	}
	a, err := e.open(c)
	if err != nil {
		return bot.Reply{}, err
	}
	if !isBare(a) {
		return bot.Reply{}, rules.Refuse("%s is stocked already. Change any room with /room edit.", e.Title)
	}
	a.Stock(d.Order(c, 0), c.Picks)
	if err := e.save(c, a); err != nil {
		return bot.Reply{}, err
	}
	return prepared(c, e, a, nil), nil
}

// isBare reports whether an adventure has a map, and nothing on it to fight, spring or take.
func isBare(a *adventure.Adventure) bool {
	stocked := func(room adventure.Room) bool { return room.Foes != "" || room.Trap != nil || room.Treasure != "" }
	return len(a.Rooms[0].Floor) > 0 && !slices.ContainsFunc(a.Rooms, stocked)
}

// prepared tells the GM what an adventure holds, now that it has been made or changed.
func prepared(c *bot.Call, e *entry, a *adventure.Adventure, remarks []string) bot.Reply {
	card := bot.Card{Title: "🗺️ " + e.Title, Tone: bot.Good, Drawing: wholeMap(c, a, e.Progress.At)}
	card.Say(tally(a))
	card.Say(remarks...)
	card.Urge(startLabel, e.control("adventure start"))
	if isBare(a) {
		card.Say("It has no foes, traps or treasure. I can stock it for the party, and will keep what is written.")
		card.Offer("Stock it", e.control("adventure stock"))
	}
	card.Offer("Read it", e.control("adventure show"))
	undo.Offer(c, &card)
	return bot.Tell(card)
}

// tally counts an adventure's parts.
func tally(a *adventure.Adventure) string {
	var fights, traps, hoards, passages int
	for _, room := range a.Rooms {
		passages += len(room.Passages)
		if room.Foes != "" {
			fights++
		}
		if room.Trap != nil {
			traps++
		}
		if room.Treasure != "" {
			hoards++
		}
	}
	some := func(count int, noun string) string {
		if count == 0 {
			return ""
		}
		return rules.Count(count, noun)
	}
	return tell.Dots(bot.Bold(rules.Count(len(a.Rooms), "room")), some(passages, "passage"),
		some(fights, "fight"), some(traps, "trap"), some(hoards, "hoard"), some(len(a.Tables), "table"))
}

func show(c *bot.Call) (bot.Reply, error) {
	e, err := carried(c)
	if err != nil {
		return bot.Reply{}, err
	}
	a, err := e.open(c)
	if err != nil {
		return bot.Reply{}, err
	}
	card := introduction(c, e, a)
	card.Say(tally(a))
	card.Urge(startLabel, e.control("adventure start"))
	card.Offer("Export", e.control("adventure export"))
	choices := rules.Each(labelledRooms(a), func(room labelled) bot.Choice {
		return bot.Choice{Label: label(room.Room), Value: room.Key}
	})
	card.Ask(bot.Menu{
		Prompt:  "Read a room…",
		Action:  e.control("room show"),
		Option:  roomOption.Name,
		Choices: choices,
	})
	return bot.Tell(card).InPlace(pageOption.Given(c)), nil
}

func introduction(c *bot.Call, e *entry, a *adventure.Adventure) bot.Card {
	card := bot.Card{Title: "🔒 " + e.Title, Tone: bot.Hushed}
	turnPages(c, &card, prose(a.Intro), e.control("adventure show"))
	return card
}

func (d Delve) start(c *bot.Call) (bot.Reply, error) {
	if len(entries.All(c)) == 0 && !titleOption.Given(c) && !inOption.Given(c) {
		return d.offerBuiltIn(c)
	}
	e, err := named(c, titleOption.In(c))
	if err != nil {
		return bot.Reply{}, err
	}
	return d.begin(c, e)
}

func (d Delve) begin(c *bot.Call, e *entry) (bot.Reply, error) {
	a, err := e.open(c)
	if err != nil {
		return bot.Reply{}, err
	}
	if s := stateOf(c); s.Adventure != e.ID {
		s.Adventure, s.Turns, s.Unchecked = e.ID, 0, 0
		s.turnTo(exploring)
	}
	isNew := e.Progress.At == ""
	reply, err := d.enter(c, partyPlace(e, a))
	if err != nil {
		return bot.Reply{}, err
	}
	if isNew && a.Intro != "" {
		reply.Messages = slices.Concat(bot.Tell(introduction(c, e, a)).Messages, reply.Messages)
	}
	return reply, nil
}

func (d Delve) offerBuiltIn(c *bot.Call) (bot.Reply, error) {
	a, err := content.StarterAdventure(d.Reading(c))
	if err != nil {
		return bot.Reply{}, err
	}
	card := bot.Card{Title: "🗺️ This campaign has no adventure yet"}
	card.Sayf("%s is built in: %s for a first evening, written for Heroes & Monsters at level 1.",
		bot.Bold(a.Title), rules.Count(len(a.Rooms), "room"))
	card.Say(howToGetOne)
	card.Urge("Start "+a.Title, bot.Do("adventure starter"))
	card.Offer("Generate a dungeon", c.Once(bot.Do("adventure generate")))
	return bot.Tell(card), nil
}

func (d Delve) startBuiltIn(c *bot.Call) (bot.Reply, error) {
	a, err := content.StarterAdventure(d.Reading(c))
	if err != nil {
		return bot.Reply{}, err
	}
	if e, has := rules.Exactly(entries.All(c), a.Title); has {
		return d.begin(c, e)
	}
	e, err := shelve(c, a)
	if err != nil {
		return bot.Reply{}, err
	}
	return d.begin(c, e)
}

func leave(c *bot.Call) (bot.Reply, error) {
	if current(c) == nil {
		return bot.Reply{}, notPlaying(c)
	}
	stateOf(c).leave()
	card := bot.Card{Title: "🚪 The party leaves the adventure"}
	card.Say("Its map is kept, and /adventure start goes back to the same room.")
	return bot.Post(card), nil
}

func (s *state) leave() {
	s.Adventure = ""
	s.turnTo(exploring)
}

func list(c *bot.Call) (bot.Reply, error) {
	all := entries.All(c)
	card := bot.Card{Author: c.Campaign.Name, Title: "🗺️ " + rules.Count(len(all), "adventure"), Tone: bot.Hushed}
	if len(all) == 0 {
		card.Say(howToGetOne, "/adventure start offers one that is built in.")
	}
	slices.Reverse(all)
	card = c.Page(card, rules.Each(all, func(e *entry) string { return e.line(c) }), bot.Do(c.Path))
	choices := rules.Each(all, func(e *entry) bot.Choice { return bot.Choice{Label: e.Title, Value: e.ID} })
	card.Ask(bot.Menu{Prompt: "Open one…", Action: bot.Do("adventure show"), Option: inOption.Name, Choices: choices})
	return bot.Tell(card).InPlace(c.Pressed), nil
}

func (e *entry) line(c *bot.Call) string {
	parts := []string{bot.Bold(e.Title), rules.Count(e.Rooms, "room")}
	if seen := len(e.Progress.Seen); seen > 0 {
		parts = append(parts, tell.Number(seen)+" entered")
	}
	if e == current(c) {
		parts = append(parts, "the party is here")
	}
	return tell.Dots(parts...)
}

func export(c *bot.Call) (bot.Reply, error) {
	e, err := named(c, titleOption.In(c))
	if err != nil {
		return bot.Reply{}, err
	}
	a, err := e.open(c)
	if err != nil {
		return bot.Reply{}, err
	}
	card := bot.Card{Title: "📦 " + e.Title, Footer: "It holds the GM's secrets."}
	card.Say(tally(a), "Edit it as you like, and /adventure import brings it into any campaign.")
	return files.Give(card, e.Title, ".md", content.WriteAdventure(a))
}

func remove(c *bot.Call) (bot.Reply, error) {
	e, err := named(c, titleOption.In(c))
	if err != nil {
		return bot.Reply{}, err
	}
	if e == current(c) {
		stateOf(c).leave()
	}
	entries.Delete(c, e.ID)
	volumes.Delete(c, e.ID)
	card := bot.Card{Title: "🗺️ Deleted " + e.Title}
	undo.Offer(c, &card)
	return bot.Tell(card), nil
}
