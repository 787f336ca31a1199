package delve

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

func (p place) done(rooms []string) bool { return slices.Contains(rooms, p.room.Key) }

func (p place) hasFoes() bool { return p.room.Foes != "" && !p.done(p.entry.Progress.Beaten) }

func (p place) trapIsSet() bool { return p.room.Trap != nil && !p.done(p.entry.Progress.Sprung) }

func (p place) hasTreasure() bool { return p.room.Treasure != "" && !p.done(p.entry.Progress.Looted) }

func (p place) hiddenDoors() []adventure.Exit {
	return rules.Where(p.adventure.ExitsOf(p.room.Key), p.entry.Progress.Hides)
}

// beyond is where an exit leads. Its room is nil if that is out of the adventure.
func (p place) beyond(exit adventure.Exit) place {
	return place{p.entry, p.adventure, p.adventure.Room(exit.To)}
}

// control makes an action that is about this room.
func (p place) control(path string) bot.Action {
	return roomOption.Set(p.entry.control(path), p.room.Key)
}

// roomCard is the GM's private card of a room.
func (d Delve) roomCard(c *bot.Call, p place) bot.Card {
	card := bot.Card{Author: p.entry.Title, Title: "🔒 " + label(p.room), Tone: bot.Hushed}
	if p.entry == current(c) {
		d.offerContents(c, p, &card)
	}
	turnPages(c, &card, p.lines(), p.control("room show"))
	card.Offer("Edit", p.control("room edit"))
	switch {
	case p.entry != current(c):
		card.Urge(startLabel, p.entry.control("adventure start"))
	case p.entry.Progress.At != p.room.Key:
		card.Urge("Bring the party here", p.control("room go"))
	default:
		p.offerWays(&card, p.adventure.ExitsOf(p.room.Key))
	}
	return card
}

func (p place) lines() []string {
	var lines []string
	for _, passage := range p.room.Passages {
		lines = append(lines, prose("📜 "+passage)...)
	}
	lines = append(lines, prose(p.room.Text)...)
	progress := p.entry.Progress
	if p.room.Foes != "" {
		lines = append(lines, p.contentLine("Foes", p.room.Foes, progress.Beaten, "beaten"))
	}
	if p.room.Trap != nil {
		lines = append(lines, p.contentLine("Trap", trapWords(*p.room.Trap), progress.Sprung, "sprung"))
	}
	if p.room.Treasure != "" {
		lines = append(lines, p.contentLine("Treasure", p.room.Treasure, progress.Looted, "looted"))
	}
	if len(lines) == 0 {
		lines = append(lines, "Nothing is keyed here.")
	}
	return append(lines, rules.Each(p.adventure.ExitsOf(p.room.Key), p.exitLine)...)
}

func (p place) contentLine(heading, words string, rooms []string, over string) string {
	if p.done(rooms) {
		return fmt.Sprintf("%s, %s: %s", bot.Bold(heading), over, bot.Strike(words))
	}
	return bot.Bold(heading) + ": " + words
}

func trapWords(trap adventure.Trap) string {
	var figures []string
	if trap.Save != "" {
		figures = append(figures, trap.Save)
	}
	if !trap.Damage.IsZero() {
		figures = append(figures, trap.Damage.String())
	}
	return tell.Dots(trap.Text, strings.Join(figures, " or "))
}

func (p place) exitLine(exit adventure.Exit) string {
	line := wayOut(exit) + " → off the map"
	if next := p.beyond(exit); next.room != nil {
		line = wayOut(exit) + " → " + bot.Bold(label(next.room))
	}
	return tell.Dots(line, p.exitState(exit), exit.Note)
}

// exitState says what the party has done about an exit's doors, if anything.
func (p place) exitState(exit adventure.Exit) string {
	progress := p.entry.Progress
	isOpened := progress.HasOpened(exit.Doorway())
	isShut := func(door adventure.Door) bool {
		return door.Kind.IsDoor() && !progress.HasOpened(adventure.Doorway{At: &door.At, Link: exit.Link()})
	}
	switch {
	case isOpened && (slices.ContainsFunc(exit.Doors, isShut) || progress.Hides(exit)):
		return "its first door is opened"
	case isOpened:
		return "opened"
	case exit.Kind == adventure.Secret && !progress.Hides(exit):
		return "found"
	default:
		return ""
	}
}

func (d Delve) offerContents(c *bot.Call, p place, card *bot.Card) {
	const mostPassages = 4
	for i := range p.room.Passages[:min(len(p.room.Passages), mostPassages)] {
		label := "Read aloud"
		if i > 0 {
			label = fmt.Sprint(label, " ", i+1)
		}
		card.Offer(label, passageOption.Set(p.control("room read"), i))
	}
	if len(p.room.Passages) > mostPassages {
		card.Ask(passageMenu(p))
	}
	if p.room.Picture != "" {
		card.Offer("Show the picture", p.control("room picture"))
	}
	if p.hasFoes() && !p.engaged(c) {
		card.Offer("Start the fight", p.control("room fight"))
	}
	if p.trapIsSet() {
		card.Offer("Spring the trap", p.control("room trap"))
		card.Ask(d.victimMenu(c, p))
	}
	if p.hasTreasure() {
		card.Offer("Loot", p.control("room loot"))
	}
	p.offerReveal(card)
}

func (p place) offerReveal(card *bot.Card) {
	if len(p.hiddenDoors()) > 0 {
		card.Offer("Reveal the secret door", p.control("room reveal"))
	}
}

// offerWays adds a Go for each room that some exits lead to. Those for which Discord has no
// room are in a menu, and so is every room where the key gives no exits.
func (p place) offerWays(card *bot.Card, exits []adventure.Exit) {
	const inRow, rows = 5, 5
	var rooms []*adventure.Room
	for _, exit := range exits {
		if next := p.beyond(exit).room; next != nil && next != p.room && !slices.Contains(rooms, next) {
			rooms = append(rooms, next)
		}
	}
	fit := inRow*(rows-len(card.Menus)) - len(card.Buttons)
	switch {
	case len(exits) == 0 || len(p.adventure.Exits) == 0:
		rooms, fit = p.following(), 1
	case len(rooms) > fit:
		fit -= inRow
	}
	fit = max(min(fit, len(rooms)), 0)
	for _, room := range rooms[:fit] {
		card.Offer("Go "+room.Key, place{p.entry, p.adventure, room}.control("room go"))
	}
	choices := rules.Each(rooms[fit:], func(room *adventure.Room) bot.Choice {
		return bot.Choice{Label: label(room), Value: room.Key}
	})
	card.Ask(bot.Menu{
		Prompt:  "Or go to…",
		Action:  p.entry.control("room go"),
		Option:  roomOption.Name,
		Choices: choices,
	})
}

// following lists the other rooms in the key's order, beginning with the next.
func (p place) following() []*adventure.Room {
	const most = 26 // for a button and a menu
	all := rules.Each(labelledRooms(p.adventure), func(l labelled) *adventure.Room { return l.Room })
	here := slices.Index(all, p.room)
	others := slices.Concat(all[here+1:], all[:here])
	return others[:min(len(others), most)]
}
