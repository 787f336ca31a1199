package commands

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/secret"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/treasure"
)

func (s Shop[C]) inventoryCommands() []bot.Command {
	return []bot.Command{
		{
			Path:    "inventory",
			Help:    "Show items, coins, the load and what it costs",
			Options: []bot.Option{s.Option(), secret.Quietly.Option},
			Is:      bot.ReadOnly,
			Run:     s.showing(s.inventory),
		},
		{Path: "stash", Is: bot.Unlisted | bot.ReadOnly, Run: s.showStash},
	}
}

func (s Shop[C]) inventory(c *bot.Call, who C) (bot.Reply, error) {
	sheet := who.Base()
	burden, load := s.Burden(c, who), who.Load()
	burden[0] = tell.Barred(rules.Pool{Now: load.Carried, Max: load.Easy}, burden[0])
	card := bot.Card{Author: sheet.Name, Title: "🎒 Inventory"}
	card.Say(burden...)
	card.Say(makeUp(who), "Purse "+bot.Bold(sheet.Purse.String()))
	card.Lines = append(card.Lines, "")
	again := option.Secret.Set(For(who, c.Path), option.Secret.In(c))
	card = c.Page(card, rules.Each(sheet.Pack, s.line), again)
	if len(sheet.Pack) == 0 {
		card.Say("The pack is empty. Fill it from /shop.")
	}
	offerNextSteps(who, &card)
	offerStash(c, &card)
	return bot.Post(card).InPlace(option.Page.Given(c)), nil
}

// offerNextSteps adds a menu for each thing that is done with what is in a pack.
func offerNextSteps[C Character](who C, card *bot.Card) {
	ask := func(prompt, path string, fits func(*rules.Item) bool) {
		choices := rules.Each(rules.Where(who.Base().Pack, fits), func(item *rules.Item) bot.Choice {
			return bot.Choice{Label: prompt + " " + item.Name, Value: item.Name}
		})
		card.Ask(bot.Menu{Prompt: prompt + "…", Action: For(who, path), Option: option.Name.Name, Choices: choices})
	}
	anything := func(*rules.Item) bool { return true }
	if inPlay(who) {
		ask("Equip", "item equip", func(item *rules.Item) bool { return item.Kind != "" && !item.Equipped })
		ask("Use", "item use", usable)
	}
	ask("Give", "item offer", anything)
	ask("Drop", "item drop", anything)
}

// offer asks, in private, to whom an item from the inventory's menu is to go.
func (w World[C, F]) offer(c *bot.Call, who C, item *rules.Item) (bot.Reply, error) {
	others := rules.Where(w.atHand(c), func(other Target[C, F]) bool { return !same(other.Character, who) })
	give := c.Once(option.Name.Set(For(who, "item give"), item.Name))
	card := bot.Card{
		Author: who.Base().Name,
		Title:  "🎒 Who gets " + item.Name + "?",
		Footer: "To hand over several, use /item give.",
	}
	card.Ask(bot.Menu{Prompt: "Give it to…", Action: give, Option: toOption.Name, Choices: Choices(others)})
	card.Offer("Put it in the stash", bot.Action{Path: "item stash", Options: give.Options})
	return bot.Tell(card), nil
}

// makeUp says what a character's load is made of, by weighing them without each part of it.
func makeUp[C Character](who C) string {
	sheet, laden := who.Base(), who.Load().Carried
	held := sheet.Holdings
	defer func() { sheet.Holdings = held }()
	sheet.Purse = rules.Coins{}
	coinless := who.Load().Carried
	sheet.Pack = nil
	bare := who.Load().Carried
	var parts []string
	note := func(weight int, what string) {
		if weight != 0 {
			parts = append(parts, fmt.Sprint(weight, " from ", what))
		}
	}
	note(coinless-bare, "items")
	note(laden-coinless, "coins")
	note(bare, "stress")
	if len(parts) < 2 && laden == coinless {
		return ""
	}
	return "That is " + rules.And(parts) + "."
}

func (s Shop[C]) line(item *rules.Item) string {
	return tell.Dots(bot.Bold(stack(*item)), s.details(item))
}

// details is what a player may know of an item.
func (s Shop[C]) details(item *rules.Item) string {
	var state string
	switch {
	case item.Equipped && item.Kind == rules.Light:
		state = "lit"
	case item.Equipped:
		state = "equipped"
	}
	if item.Equipped && item.Quantity > 1 {
		state = "one " + state
	}
	if item.Unidentified() {
		return tell.Dots(state, "unidentified")
	}
	usage := usageNote(*item)
	if item.Bundle > 0 {
		usage += fmt.Sprintf(", %d left", item.Pieces())
	}
	return tell.Dots(state, s.Figures(*item), usage, treasure.Appraisal(*item))
}

func usageNote(item rules.Item) string {
	if item.Usage == 0 {
		return ""
	}
	return "usage " + item.Die().String()
}
