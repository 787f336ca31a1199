package notes

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
)

var (
	speakerOption = option.Text("as", "Who speaks; a note of that name lends its picture").UpTo(longestTitle)
	speechOption  = option.Lines("text", "What they say", cardful)
)

func sayCommand() bot.Command {
	speaker := speakerOption.Suggested(speakerOption.Help, func(c *bot.Call, typed string) []string {
		return rules.Suggest(rules.Where(open(c), func(n *note) bool { return n.Kind == person }), typed)
	})
	return bot.Command{
		Path: "say", Help: "Speak as someone in the story",
		Options: []bot.Option{speaker.Needed(), speechOption.Needed()}, Is: bot.GMOnly, Run: say,
	}
}

func say(c *bot.Call) (bot.Reply, error) {
	card := bot.Card{Author: speakerOption.In(c), Lines: []string{speechOption.In(c)}, Verbatim: true}
	n, found := rules.Exactly(open(c), card.Author)
	if found {
		card.Author, card.Portrait, card.Thumbnail = n.Title, n.Picture, n.Picture
	}
	reply := bot.Post(card)
	reply.Gist = bot.Gist{Author: card.Author, Title: "💬 " + rules.Shorten(bot.Clean(speechOption.In(c)), 200)}
	if kept, has := rules.Exactly(hidden(c), card.Author); has && !found && kept.Picture != "" {
		hint := bot.Card{Tone: bot.Hushed}
		hint.Sayf("🔒 The note on %s is hidden, so its picture was not shown.", kept.Title)
		hint.Offer("Reveal", about(kept, "note reveal"))
		reply.Add(bot.Tell(hint))
	}
	return reply, nil
}
