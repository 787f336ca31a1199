package delve

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/form"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/undo"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

const longestInput = 4000 // as much as a box of a form holds

// A box is one of the long parts of a room's form.
type box struct {
	option, label, example string

	write func(place) string
	read  func(p place, typed string) error
}

func boxes() []box {
	return []box{
		{"aloud", "To read aloud", "A blank line begins another passage.", writePassages, readPassages},
		{"text", "For the GM", "The altar hides a lever.", writeText, readText},
		{"contents", "Foes, trap, treasure and picture", contentsExample, writeContents, readContents},
		{"exits", "Exits, one to a line", exitsExample, writeExits, readExits},
	}
}

var roomNameOption = option.Name.UpTo(adventure.LongestName)

func formCommands() []bot.Command {
	const opens = bot.GMOnly | bot.ReadOnly | bot.OpensForm
	filled := []bot.Option{roomNameOption.Option}
	for _, b := range boxes() {
		filled = append(filled, bot.Option{Name: b.option, Type: bot.Lines, Max: longestInput})
	}
	return []bot.Command{{
		Path: "room add", Help: "Add a room to an adventure, from a form",
		Options: []bot.Option{whichAdventure().As("Which adventure; a new title begins one")},
		Is:      opens,
		Run:     openNewRoom,
	}, {
		Path: "room edit", Help: "Change a room, in a form",
		Options: []bot.Option{whichRoom(), whichAdventure()}, Is: opens, Run: openRoom,
	},
		{Path: "room create", Options: filled, Is: bot.Unlisted | bot.GMOnly, Run: keepingTyped(createRoom)},
		{Path: "room save", Options: filled, Is: bot.Unlisted | bot.GMOnly, Run: keepingTyped(saveRoom)},
	}
}

// keepingTyped puts what was typed in any refusal, as the form has closed.
func keepingTyped(run bot.Handler) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		reply, err := run(c)
		if err != nil {
			typed := rules.Where(boxes(), func(b box) bool { return c.Has(b.option) })
			texts := rules.Each(typed, func(b box) string { return c.Text(b.option) })
			return bot.Reply{}, form.WithTyped(err, strings.Join(texts, "\n\n"))
		}
		return reply, nil
	}
}

// newTitleRoom is how many characters of a new adventure's title a form's ID can carry.
const newTitleRoom = 60

func openNewRoom(c *bot.Call) (bot.Reply, error) {
	action := bot.Do("room create")
	_, isKnown := rules.Exactly(entries.All(c), adventureOption.In(c))
	switch {
	case adventureOption.Given(c) && !isKnown:
		action = adventureOption.Set(action, adventureOption.In(c))
		if len(action.Encode()) > len("1|room create|adventure=")+newTitleRoom {
			return bot.Reply{}, rules.Refuse("Keep a new adventure's title to %d plain letters.", newTitleRoom)
		}
	case len(entries.All(c)) > 0 || inOption.Given(c):
		e, err := preparing(c)
		if err != nil {
			return bot.Reply{}, err
		}
		action = e.control(action.Path)
	}
	inputs := []bot.Input{{
		Option: roomNameOption.Name, Label: "Name, after a key if you like", Example: "7. Flooded chapel",
		Required: true, Max: adventure.LongestName,
	}}
	for _, b := range boxes() {
		inputs = append(inputs, b.input(""))
	}
	return bot.Reply{Form: &bot.Form{Title: "A new room", Action: action, Inputs: inputs}}, nil
}

func (b box) input(value string) bot.Input {
	return bot.Input{Option: b.option, Label: b.label, Example: b.example, Value: value, Long: true}
}

// fits reports whether a form can hold what is there. What it cannot is left out of the form, and so is kept.
func (b box) fits(p place) bool {
	const roomForEmoji = 100 // Discord counts each as two.
	return utf8.RuneCountInString(b.write(p)) <= longestInput-roomForEmoji
}

func openRoom(c *bot.Call) (bot.Reply, error) {
	p, err := anyPlace(c)
	if err != nil {
		return bot.Reply{}, err
	}
	inputs := []bot.Input{{Option: roomNameOption.Name, Label: "Name", Value: p.room.Name, Max: adventure.LongestName}}
	for _, b := range boxes() {
		if b.fits(p) {
			inputs = append(inputs, b.input(b.write(p)))
		}
	}
	return bot.Reply{Form: &bot.Form{Title: label(p.room), Action: p.control("room save"), Inputs: inputs}}, nil
}

var keyedName = regexp.MustCompile(`^([A-Za-z]?\d+[A-Za-z]?)[.):] +(.+)$`)

func createRoom(c *bot.Call) (bot.Reply, error) {
	if !roomNameOption.Given(c) {
		return bot.Reply{}, rules.Refuse("A new room needs a name. Open the form again with /room add.")
	}
	p, err := growing(c)
	if err != nil {
		return bot.Reply{}, err
	}
	room := adventure.Room{Key: nextKey(p.adventure), Name: roomNameOption.In(c)}
	if parts := keyedName.FindStringSubmatch(room.Name); parts != nil {
		room.Key, room.Name = parts[1], parts[2]
	}
	p.adventure.Rooms = append(p.adventure.Rooms, room)
	p.room = &p.adventure.Rooms[len(p.adventure.Rooms)-1]
	return p.fill(c, "Added")
}

// growing gives the adventure that gains a room. A new one has no entry yet.
func growing(c *bot.Call) (place, error) {
	if inOption.Given(c) {
		return anyPlace(c)
	}
	if adventureOption.Given(c) {
		return place{adventure: &adventure.Adventure{Title: adventureOption.In(c)}}, nil
	}
	return place{adventure: &adventure.Adventure{Title: "Our adventure"}}, nil
}

func nextKey(a *adventure.Adventure) string {
	for n := len(a.Rooms) + 1; ; n++ {
		if a.Room(strconv.Itoa(n)) == nil {
			return strconv.Itoa(n)
		}
	}
}

func saveRoom(c *bot.Call) (bot.Reply, error) {
	p, err := anyPlace(c)
	if err != nil {
		return bot.Reply{}, err
	}
	p.room.Name = roomNameOption.In(c)
	return p.fill(c, "Saved")
}

// fill reads the boxes that were changed into the room, and saves the adventure.
func (p place) fill(c *bot.Call, done string) (bot.Reply, error) {
	before := *p.room
	for _, b := range boxes() {
		typed, sent := c.Options[b.option]
		if !sent || !b.fits(p) || strings.TrimSpace(typed) == strings.TrimSpace(b.write(p)) {
			continue
		}
		if err := b.read(p, strings.TrimSpace(typed)); err != nil {
			return bot.Reply{}, err
		}
	}
	var err error
	if p.entry == nil {
		p.entry, err = shelve(c, p.adventure)
	} else {
		p.entry.Progress.Restock(before, *p.room)
		err = p.entry.save(c, p.adventure)
	}
	if err != nil {
		return bot.Reply{}, err
	}
	card := bot.Card{Author: p.entry.Title, Title: "🔒 " + done + " " + label(p.room), Tone: bot.Good}
	card.Say(paginate(p.lines())[0]...)
	card.Footer = rules.Count(len(p.adventure.Rooms), "room")
	card.Urge("Add another room", p.entry.control("room add"))
	card.Offer("Edit", p.control("room edit"))
	card.Offer("Show", p.control("room show"))
	undo.Offer(c, &card)
	return bot.Tell(card), nil
}
