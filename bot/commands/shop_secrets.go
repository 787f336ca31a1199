package commands

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/loot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

func (s Shop[C]) identify(c *bot.Call, who C, item *rules.Item) (bot.Reply, error) {
	switch {
	case !item.Unidentified():
		return bot.Reply{}, rules.Refuse("%s is just what it seems. /inventory marks what is unidentified.", item.Name)
	case !c.IsGM() && s.Study != nil:
		if err := act.Ready(actorOf(who)); err != nil {
			return bot.Reply{}, err
		}
		return s.Study(c, who, item), nil
	}
	reply := By(who, "🎒 Identified")
	s.Identify(item, &reply)
	return reply, c.OnlyGM("say what an item is")
}

// Identify gives an item its true name, and tells it.
func (s Shop[C]) Identify(item *rules.Item, reply *bot.Reply) {
	looks := item.Name
	item.Identify()
	reply.Say(tell.Dots(looks+" is "+bot.Bold(item.Name), s.Figures(*item)), item.Text)
}

func (s Shop[C]) secrets(c *bot.Call) (bot.Reply, error) {
	var lines []string
	list := func(holder string, pack rules.Pack) {
		for _, item := range rules.Where(pack, hasSecret) {
			lines = append(lines, tell.Dots(bot.Bold(holder), secretOf(*item)))
		}
	}
	for _, who := range s.Living(c) {
		list(who.Base().Name, who.Base().Pack)
	}
	list("The stash", stash(c).Pack)
	for _, pile := range loot.All(c) {
		list(pile.Title, pile.Pack())
	}
	card := c.Page(bot.Card{Title: "🔒 What only you know", Tone: bot.Hushed}, lines, bot.Do(c.Path))
	if len(lines) == 0 {
		card.Say("Everything is what it seems.")
	}
	return bot.Tell(card).InPlace(c.Pressed), nil
}

func secretOf(item rules.Item) string {
	truth := item.Name
	if item.Unidentified() {
		truth += " is really " + item.TrueName
	}
	if item.Curse != "" {
		truth = tell.Dots(truth, "cursed: "+item.Curse)
	}
	return truth
}

func hasSecret(item *rules.Item) bool { return item.Unidentified() || item.Curse != "" }
