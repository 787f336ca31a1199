package commands

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/loot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

func (s Shop[C]) kitCommands() []bot.Command {
	riddle := s.Held("name", "Something unidentified", (*rules.Item).Unidentified).Needed()
	all := []bot.Command{
		{Path: "item identify", Help: "Find out what an item is; the GM just says", Options: []bot.Option{riddle, s.Option()}, Run: s.Acting(WithItem(s.identify))},
		{Path: "item secrets", Help: "List, in private, the true names and curses of what the party holds", Is: bot.GMOnly | bot.ReadOnly, Run: s.secrets},
	}
	if s.Kit != nil {
		all = append(all, bot.Command{Path: "item kit", Help: "Take your starter kit", Options: []bot.Option{s.Option()}, Run: s.Acting(s.outfit)})
	}
	return all
}

// OfferKit adds the button for the starter kit, unless the character has armed themself.
func (s Shop[C]) OfferKit(who C, card *bot.Card) {
	if sheet := who.Base(); s.Kit != nil && !sheet.Outfitted && sheet.Pack.Equipped(rules.Weapon) == nil {
		card.Urge("Get the starter kit", For(who, "item kit"))
	}
}

func (s Shop[C]) outfit(c *bot.Call, who C) (bot.Reply, error) {
	sheet := who.Base()
	if sheet.Outfitted {
		return bot.Reply{}, rules.Refuse("%s already has the starter kit. Buy anything else with /item buy.", sheet.Name)
	}
	kit, price := s.Kit(c, who)
	reply := By(who, "🎒 The starter kit")
	if price.Worth() > 0 {
		reply.Card().Title += ", for " + price.String()
	}
	reply.Say(tell.List(kit))
	err := s.Carry(c, who, &reply, func() error {
		sheet.Outfitted = true
		if err := sheet.Pay(price); err != nil {
			return err
		}
		for _, item := range kit {
			if _, err := sheet.Gain(item.Of(1)); err != nil {
				return err
			}
		}
		if s.Outfitted != nil {
			s.Outfitted(c, who, &reply)
		}
		return nil
	})
	return reply, err
}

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

// Entries lists the catalogue for /lookup.
func (s Shop[C]) Entries(c *bot.Call) []Entry {
	return Entries(s.Catalogue(c), func(item rules.Item) bot.Card {
		card := bot.Card{Author: "Item", Title: "📖 " + item.Name, Footer: Ours(item.Ours)}
		figures := tell.Dots(s.Figures(item), usageNote(item))
		if item.Price.Worth() > 0 {
			figures = tell.Dots(item.Price.String(), figures)
		}
		card.Say(figures, item.Text)
		return card
	})
}

// Tags joins an item's or a monster's tags.
func Tags(all []rules.Tag) string {
	return tell.List(rules.Each(all, func(tag rules.Tag) rules.Word { return rules.Word(tag) }))
}

// UseUp takes one of an item off a sheet.
func UseUp[C Character](s *scene.Scene, who C, item *rules.Item) error {
	s.Say("It is used up.")
	_, err := who.Base().Pack.Remove(item, 1)
	return err
}

// UseSteps does what an item's steps and short fields say: to those that the
// option "target" names, or else to whoever is plainly meant.
func (w World[C, F]) UseSteps(s *scene.Scene, who C, item rules.Item) error {
	aim := Aim{Spell: item.Name, On: rules.OnOne, Harms: act.Harms(item.Steps)}
	if len(item.Steps) > 0 && option.Target.Given(s) {
		aim.On = rules.OnMany
	}
	targets, err := Actors(w.AimedAtOnce(s.Call, who, aim))
	if err != nil {
		return err
	}
	s.Run(s.ItemScript(item), actorOf(who), targets...)
	return nil
}
