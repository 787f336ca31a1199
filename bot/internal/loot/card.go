package loot

import (
	"slices"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
	"tablekeeper/rules/treasure"
)

// The commands behind a loot card's controls.
const (
	Take  = "loot take"
	Share = "loot share"
	Stash = "loot stash"
	Leave = "loot leave"
)

var (
	pileOption  = option.Text("pile", "")
	seenOption  = option.Number("seen", "", 0, 0) // the takings that the card showed
	picksOption = option.Text("picks", "")
	rowOption   = option.Number("row", "", 0, 0) // tells menus apart, as no two on a card may have one ID
)

// A menu's value is a thing's number, perhaps marked to mean the whole stack, or else the coins.
const (
	wholeStack = "*"
	theCoins   = "c"
)

// A Teller says what a card cannot know by itself.
type Teller struct {
	Item func(*rules.Item) string // as a player may know it
	Name func(id string) string   // of a character
}

// Post gives the pile's card as a new message.
func (p *Pile) Post(c *bot.Call, teller Teller) bot.Reply {
	reply := p.Redraw(c, teller)
	reply.Messages[0].Update = false
	return reply
}

// Redraw rewrites the pile's card. A pile with nothing left in it is forgotten.
func (p *Pile) Redraw(c *bot.Call, teller Teller) bot.Reply {
	card := bot.Card{Title: "💰 " + p.Title}
	if p.Coins.Count() > 0 {
		card.Say(bot.Bold(p.Coins.String()))
	}
	card.Say(rules.Each(p.Pack(), teller.Item)...)
	card.Field("So far", strings.Join(rules.Each(p.Takings, func(t Taking) string {
		if t.By == "" {
			return t.What
		}
		return teller.Name(t.By) + " took " + t.What
	}), "\n"))
	if p.empty() {
		piles.Delete(c, p.ID)
		card.Say("Nothing is left.")
	} else {
		p.addControls(&card)
	}
	return bot.Rewrite(p.ID, card)
}

func (p *Pile) action(path string) bot.Action {
	return seenOption.Set(pileOption.Set(bot.Do(path), p.ID), p.Taken)
}

func (p *Pile) addControls(card *bot.Card) {
	var ones, stacks, all []bot.Choice
	for _, thing := range p.Things {
		number := strconv.Itoa(thing.Number)
		item := thing.Item.Seeming()
		ones = append(ones, bot.Choice{Label: item.Name, Value: number, Note: treasure.Appraisal(item.Of(1))})
		all = append(all, bot.Choice{Label: "Stash " + item.Name, Value: number + wholeStack})
		if item.Quantity > 1 {
			stacks = append(stacks, bot.Choice{Label: item.Name + " (all)", Value: number + wholeStack})
		}
	}
	if p.Coins.Count() > 0 {
		stacks = append(stacks, bot.Choice{Label: "Every coin", Value: theCoins})
		all = append(all, bot.Choice{Label: "Stash the coins", Value: theCoins})
	}
	ask := func(prompt, path string, choices []bot.Choice) {
		action := rowOption.Set(p.action(path), len(card.Menus))
		card.Ask(bot.Menu{
			Prompt:  prompt,
			Action:  action,
			Option:  picksOption.Name,
			Choices: choices,
			Most:    len(choices),
		})
	}
	ask("Take one…", Take, ones)
	ask("Take as many as you can carry…", Take, stacks)
	if len(all) > 1 {
		ask("Put in the stash…", Stash, all)
	}
	if p.Coins.Count() > 0 || slices.ContainsFunc(p.Things, (*Thing).Divides) {
		card.Urge("Share out", p.action(Share))
	}
	card.Offer("Stash the rest", p.action(Stash))
	card.Offer("GM: Discard the rest", p.action(Leave))
}

// Divides reports whether a thing is several valuables, which can be shared out as coins are.
func (t *Thing) Divides() bool {
	return t.Item.Quantity > 1 && t.Item.Seeming().Worth.Count() > 0
}

// A Pick is so many of a thing.
type Pick struct {
	Thing *Thing
	Count int
}

// Picked reads what a control asks for. One with no menu asks for everything. What
// has gone since the card was drawn is passed over, unless that is all that was asked for.
func (p *Pile) Picked(c *bot.Call) (picks []Pick, coins rules.Coins, err error) {
	values := strings.Split(picksOption.In(c), ", ")
	everything := !picksOption.Given(c)
	for _, thing := range p.Things {
		number := strconv.Itoa(thing.Number)
		if everything || slices.Contains(values, number+wholeStack) {
			picks = append(picks, Pick{thing, thing.Item.Quantity})
		} else if slices.Contains(values, number) {
			picks = append(picks, Pick{thing, 1})
		}
	}
	if everything || slices.Contains(values, theCoins) {
		coins = p.Coins
	}
	if len(picks) == 0 && coins.Count() == 0 {
		return nil, coins, rules.Refuse("That has been taken already. The loot card shows what is left.")
	}
	return picks, coins, nil
}

// Restore puts loot cards back as an undo has left their piles.
func Restore(c *bot.Call, restored []bot.Restored, teller Teller) (reply bot.Reply) {
	for _, doc := range restored {
		if doc.Kind != piles.Name {
			continue
		}
		if pile := piles.Get(c, doc.ID); pile != nil {
			reply.Add(pile.Redraw(c, teller))
		} else {
			reply.Add(bot.Rewrite(doc.ID, bot.Card{Title: "💰 Loot", Footer: "Undone"}))
		}
	}
	return reply
}
