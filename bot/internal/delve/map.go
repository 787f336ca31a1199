package delve

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/mapping"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/secret"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

var wholeOption = option.Switch("whole", "Shrink a large map to fit, rather than show the part around the party")

func mapCommand() bot.Command {
	return bot.Command{
		Path: "map", Help: "Show the map of what the party has seen",
		Options: []bot.Option{
			secret.Quietly.As("Show it only to me; the GM is then shown all of it, with its keys"),
			wholeOption.Option,
		},
		Is: bot.ReadOnly, Run: showMap,
	}
}

func showMap(c *bot.Call) (bot.Reply, error) {
	if c.IsGM() && option.Secret.Given(c) {
		return showWholeMap(c)
	}
	seen, here, err := Whereabouts(c)
	if err != nil {
		return bot.Reply{}, err
	}
	if seen == nil {
		return bot.Reply{}, notPlaying(c)
	}
	view := mapping.View{At: here.Key, Whole: wholeOption.In(c)}
	card := bot.Card{Title: "🗺️ The party's map", Drawing: drawing(c, seen, view)}
	lines := visits(seen, here.Key)
	if card.Drawing != nil {
		lines = caption(seen, view)
	}
	turnPages(c, &card, lines, option.Secret.Set(bot.Do(c.Path), option.Secret.In(c)))
	return bot.Post(card).InPlace(c.Pressed && !option.Secret.Given(c) && card.Drawing == nil), nil
}

// visits lists the rooms that the party has been in, for an adventure that cannot be drawn.
func visits(seen *adventure.Adventure, at string) []string {
	return rules.Each(seen.Rooms, func(room adventure.Room) string { return marked(seenName(&room), room.Key == at) })
}

// caption counts the rooms on the party's map, and names those that have only a mark on it.
func caption(seen *adventure.Adventure, view mapping.View) []string {
	lines := []string{rules.Count(len(seen.Rooms), "room") + " so far"}
	marks := mapping.StandIns(seen, view)
	for _, room := range seen.Rooms {
		if marks[room.Key] != "" {
			lines = append(lines, withStandIn(room.Name, marks[room.Key]))
		}
	}
	return lines
}

func showWholeMap(c *bot.Call) (bot.Reply, error) {
	p, err := anyPlace(c)
	if err != nil {
		return bot.Reply{}, err
	}
	at := p.entry.Progress.At
	card := bot.Card{Title: "🔒 " + p.entry.Title, Tone: bot.Hushed, Drawing: wholeMap(c, p.adventure, at)}
	var marks map[string]string
	if card.Drawing != nil {
		marks = mapping.StandIns(p.adventure, mapping.View{Keys: true})
	}
	var lines []string
	for _, room := range p.adventure.Rooms {
		// A room with no name has nothing to add to its key on the picture.
		if card.Drawing == nil || room.Name != "" || marks[room.Key] != "" {
			lines = append(lines, marked(withStandIn(label(&room), marks[room.Key]), room.Key == at))
		}
	}
	turnPages(c, &card, lines, option.Secret.Set(p.entry.control(c.Path), option.Secret.In(c)))
	return bot.Tell(card), nil
}

// withStandIn adds to a room's name the mark, if any, that the picture has in its place.
func withStandIn(name, mark string) string {
	if mark == "" {
		return name
	}
	return name + " (" + mark + " on the map)"
}

func marked(name string, partyIsHere bool) string {
	if partyIsHere {
		return "📍 " + bot.Bold(name)
	}
	return name
}

func wholeMap(c *bot.Call, a *adventure.Adventure, at string) *bot.Drawing {
	return drawing(c, a, mapping.View{At: at, Keys: true, Whole: true})
}
