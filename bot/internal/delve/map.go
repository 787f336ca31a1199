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
	if card.Drawing != nil {
		card.Say(rules.Count(len(seen.Rooms), "room") + " so far")
		return bot.Post(card), nil
	}
	lines := rules.Each(seen.Rooms, func(room adventure.Room) string { return marked(seenName(&room), room.Key == here.Key) })
	turnPages(c, &card, lines, option.Secret.Set(bot.Do(c.Path), option.Secret.In(c)))
	return bot.Post(card).InPlace(c.Pressed && !option.Secret.Given(c)), nil
}

func showWholeMap(c *bot.Call) (bot.Reply, error) {
	p, err := anyPlace(c)
	if err != nil {
		return bot.Reply{}, err
	}
	at := p.entry.Progress.At
	card := bot.Card{Title: "🔒 " + p.entry.Title, Tone: bot.Hushed, Drawing: wholeMap(c, p.adventure, at)}
	listed := p.adventure.Rooms
	if card.Drawing != nil { // A room with no name has nothing to add to its key on the picture.
		listed = rules.Where(listed, func(room adventure.Room) bool { return room.Name != "" })
	}
	lines := rules.Each(listed, func(room adventure.Room) string { return marked(label(&room), room.Key == at) })
	turnPages(c, &card, lines, option.Secret.Set(p.entry.control(c.Path), option.Secret.In(c)))
	return bot.Tell(card), nil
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
