package delve

import (
	"cmp"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

var (
	roomOption      = option.Text("room", "A room's key or name; where the party is, unless given")
	adventureOption = option.Text("adventure", "The one being played, or else the newest").UpTo(adventure.LongestName)
)

func whichRoom() bot.Option { return roomOption.Suggested(roomOption.Help, suggestRooms) }

func whichAdventure() bot.Option {
	return adventureOption.Suggested(adventureOption.Help, suggestAdventures)
}

func (d Delve) roomCommands() []bot.Command {
	return []bot.Command{{
		Path: "room show", Help: "Read a room of the adventure, in private",
		Options: []bot.Option{whichRoom(), whichAdventure()}, Is: bot.GMOnly | bot.ReadOnly, Run: d.show,
	}, {
		Path: "room go", Help: "Move the party to any room, and show the table the map",
		Options: []bot.Option{whichRoom().As("A room's key or name").Needed()},
		Is:      bot.GMOnly | bot.Notable,
		Run:     d.goTo,
	}, {
		Path: "room reveal", Help: "Make a room's secret doors known",
		Options: []bot.Option{whichRoom()}, Is: bot.GMOnly, Run: d.reveal,
	}, {
		Path: "room return", Is: bot.Unlisted | bot.GMOnly, Run: d.comeBack,
	}}
}

// A place is one room, with its adventure and what has happened there.
type place struct {
	entry     *entry
	adventure *adventure.Adventure
	room      *adventure.Room
}

// label is how the GM knows a room: "7. Flooded chapel".
func label(room *adventure.Room) string {
	switch {
	case room.Name == "":
		return "Room " + room.Key
	case rules.SameName(room.Key, room.Name):
		return room.Name
	}
	return room.Key + ". " + room.Name
}

// A labelled room answers to its label as well as to its key and its name.
type labelled struct{ *adventure.Room }

func (l labelled) Names() []string { return append([]string{label(l.Room)}, l.Room.Names()...) }

func labelledRooms(a *adventure.Adventure) []labelled {
	rooms := make([]labelled, len(a.Rooms))
	for i := range a.Rooms {
		rooms[i] = labelled{&a.Rooms[i]}
	}
	return rooms
}

// preparing finds the adventure that the GM means, whether or not the party is in it.
func preparing(c *bot.Call) (*entry, error) {
	if e := current(c); e != nil && !inOption.Given(c) && !adventureOption.Given(c) {
		return e, nil
	}
	return named(c, adventureOption.In(c))
}

// anyPlace finds the room that a call names, in any adventure.
func anyPlace(c *bot.Call) (place, error) {
	e, err := preparing(c)
	if err != nil {
		return place{}, err
	}
	a, err := e.open(c)
	if err != nil {
		return place{}, err
	}
	return placeIn(c, e, a)
}

// playedPlace finds the room that a call names, in the adventure that the party is in.
func playedPlace(c *bot.Call) (place, error) {
	e, a, err := playing(c)
	if err != nil {
		return place{}, err
	}
	return placeIn(c, e, a)
}

func placeIn(c *bot.Call, e *entry, a *adventure.Adventure) (place, error) {
	if !roomOption.Given(c) {
		return partyPlace(e, a), nil
	}
	if room := a.Room(roomOption.In(c)); room != nil {
		return place{e, a, room}, nil
	}
	if inOption.Given(c) { // A control carries a whole key, so its room is gone.
		return place{}, bot.ErrStale
	}
	const hint = "Give its key or its name, as they are suggested."
	found, err := rules.Find(labelledRooms(a), roomOption.In(c), "room in "+e.Title, hint)
	return place{e, a, found.Room}, err
}

// partyPlace is where the party is or was, or else where it will start.
func partyPlace(e *entry, a *adventure.Adventure) place {
	if room := a.Room(e.Progress.At); room != nil {
		return place{e, a, room}
	}
	return place{e, a, &a.Rooms[0]}
}

func suggestRooms(c *bot.Call, typed string) []string {
	e, err := preparing(c)
	if err != nil {
		return nil
	}
	a, err := e.open(c)
	if err != nil {
		return nil
	}
	return rules.Suggest(labelledRooms(a), typed)
}

func (d Delve) show(c *bot.Call) (bot.Reply, error) {
	p, err := anyPlace(c)
	if err != nil {
		return bot.Reply{}, err
	}
	return bot.Tell(d.roomCard(c, p)).InPlace(c.Pressed && pageOption.Given(c)), nil
}

func (d Delve) goTo(c *bot.Call) (bot.Reply, error) {
	p, err := playedPlace(c)
	if err != nil {
		return bot.Reply{}, err
	}
	if c.Pressed && p.entry.Progress.At == p.room.Key && stateOf(c).isExploring() {
		return bot.Reply{}, rules.Refuse("The party is there already. /delve calls its card down the channel.")
	}
	if p.entry.Progress.At == p.room.Key {
		return d.enter(c, p)
	}
	untold, err := d.reportStep(c) // The move will forget them.
	if err != nil {
		return bot.Reply{}, err
	}
	reply, err := d.enter(c, p)
	if err != nil {
		return bot.Reply{}, err
	}
	reply.Add(untold)
	return reply, nil
}

// enter moves the party. The GM's card comes first, as anyone can read the options behind a public answer.
func (d Delve) enter(c *bot.Call, p place) (bot.Reply, error) {
	s := stateOf(c)
	if p.entry.Progress.At != p.room.Key || !s.isExploring() {
		s.turnTo(exploring)
	}
	p.entry.Progress.Enter(p.adventure, p.room.Key)
	reply, err := d.bothCards(c, p)
	if err != nil {
		return bot.Reply{}, err
	}
	reply.Gist = bot.Gist{Title: "🚪 The party enters a room"}
	if p.room.Name != "" {
		reply.Gist = bot.Gist{Title: "🚪 The party enters " + p.room.Name}
	}
	reply.Recount(bot.AboutRoom, cmp.Or(p.room.Name, "a room with no name"))
	return reply, nil
}

func (d Delve) bothCards(c *bot.Call, p place) (bot.Reply, error) {
	table, err := d.callDown(c)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Tell(d.roomCard(c, p))
	reply.Add(table)
	return reply, nil
}

// comeBack calls both cards down the channel, as a fight will have buried them.
func (d Delve) comeBack(c *bot.Call) (bot.Reply, error) {
	p, err := playedPlace(c)
	if err != nil {
		return bot.Reply{}, err
	}
	return d.bothCards(c, p)
}

// reveal leaves the table's card to [Delve.Track], which posts it only if the party can see a change.
func (d Delve) reveal(c *bot.Call) (bot.Reply, error) {
	p, err := playedPlace(c)
	if err != nil {
		return bot.Reply{}, err
	}
	hidden := p.hiddenDoors()
	card := bot.Card{Title: "🔒 " + label(p.room), Tone: bot.Hushed}
	if len(hidden) == 0 {
		card.Say("It has no secret door left to reveal.")
		return bot.Tell(card), nil
	}
	card.Say("The party now knows of:")
	card.Say(rules.Each(hidden, p.exitLine)...)
	p.offerWays(&card, hidden)
	reply := bot.Tell(card)
	before := c.JSON(p.adventure.Seen(p.entry.Progress))
	p.entry.Progress.Reveal(p.adventure, p.room.Key)
	if digest(before) != digest(c.JSON(p.adventure.Seen(p.entry.Progress))) {
		stateOf(c).say("🔍 A secret door is found.")
		reply.Gist = bot.Gist{Title: "🔍 A secret door is found"}
	}
	return reply, nil
}
