// Package loot keeps treasure that nobody has picked up yet, and draws its cards.
package loot

import (
	"errors"
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/portable"
	"tablekeeper/rules"
	"tablekeeper/rules/treasure"
)

const (
	mostPiles     = 20
	mostTakings   = 8
	longestTitle  = 100
	longestTaking = 90
)

// A Pile is the treasure on one loot card.
type Pile struct {
	ID      string      `json:"id"`
	Title   string      `json:"title" need:"true"`
	Coins   rules.Coins `json:"coins,omitzero"`
	Things  []*Thing    `json:"things,omitempty"`
	Takings []Taking    `json:"takings,omitempty"`             // the latest few
	Taken   int         `json:"taken,omitempty" range:"0,1e9"` // how many takings there have been
}

// A Thing is a stack in a pile. It keeps its number while others are taken, so an old menu picks nothing else.
type Thing struct {
	Number int        `json:"number" range:"1,1000"`
	Item   rules.Item `json:"item"`
}

// A Taking is one time that something left a pile.
type Taking struct {
	By   string `json:"by,omitempty"` // a character's ID, or none for the party as a whole
	What string `json:"what"`
}

// Names implements [rules.Named].
func (p *Pile) Names() []string { return []string{p.Title} }

var piles = bot.Kind[*Pile]{Name: "loot"}

// Lay puts a hoard on the table. Only so many are kept, so it also returns the
// rewriting of any old card that has to go.
func Lay(c *bot.Call, title string, hoard rules.Holdings) (*Pile, bot.Reply) {
	var closed bot.Reply
	open := piles.All(c)
	for _, old := range open[:max(len(open)-mostPiles+1, 0)] {
		closed.Add(old.Abandon(c))
	}
	pile := &Pile{ID: c.NewID(), Title: rules.Shorten(title, longestTitle), Coins: hoard.Purse}
	for i, item := range hoard.Pack {
		pile.Things = append(pile.Things, &Thing{Number: i + 1, Item: *item})
	}
	piles.Put(c, pile.ID, pile)
	return pile, closed
}

// All lists the piles that have something left in them, oldest first.
func All(c *bot.Call) []*Pile { return piles.All(c) }

// Pressed finds the pile that a control is about.
func Pressed(c *bot.Call) (*Pile, error) {
	pile := piles.Get(c, pileOption.In(c))
	if pile == nil {
		return nil, rules.Refuse("That loot is gone: it has been taken or left behind.")
	}
	return pile, nil
}

// Begin refuses the second half of a double press: one that was made on the card as it stood
// before the same taker's last. What others took in the meantime stands in nobody's way.
func (p *Pile) Begin(c *bot.Call, by string) error {
	unseen := min(max(p.Taken-seenOption.In(c), 0), len(p.Takings))
	if slices.ContainsFunc(p.Takings[len(p.Takings)-unseen:], func(t Taking) bool { return t.By == by }) {
		return rules.Refuse("That has been pressed already, so nothing more was done. " +
			"To take more, use the card as it is now.")
	}
	return nil
}

// Note records a taking.
func (p *Pile) Note(by, what string) {
	p.Taken++
	p.Takings = append(p.Takings[max(len(p.Takings)-mostTakings+1, 0):], Taking{
		By:   by,
		What: rules.Shorten(what, longestTaking),
	})
}

// Remove takes so many of a thing out of the pile.
func (p *Pile) Remove(thing *Thing, count int) rules.Item {
	thing.Item.Quantity -= count
	p.Things = slices.DeleteFunc(p.Things, func(t *Thing) bool { return t.Item.Quantity == 0 })
	return thing.Item.Of(count)
}

// Pack lists the things in the pile as items.
func (p *Pile) Pack() rules.Pack {
	return rules.Each(p.Things, func(thing *Thing) *rules.Item { return &thing.Item })
}

func (p *Pile) empty() bool { return len(p.Things) == 0 && p.Coins.Count() == 0 }

// Abandon gives up what is left, and takes the controls off the card.
func (p *Pile) Abandon(c *bot.Call) bot.Reply {
	piles.Delete(c, p.ID)
	left := treasure.Write(rules.Holdings{Purse: p.Coins, Pack: p.Pack().Seeming()})
	return bot.Rewrite(p.ID, bot.Card{Title: "💰 " + p.Title, Lines: []string{left}, Footer: "Left behind"})
}

// Portable lets piles go with a campaign's export.
func Portable(stats []rules.Stat) bot.Portable {
	return portable.Kind(piles, mostPiles, stats, func(_ *bot.Call, id string, p *Pile) error {
		if len(p.Things) > treasure.MostThings || len(p.Takings) > mostTakings {
			return fmt.Errorf("it holds up to %d things and %d takings", treasure.MostThings, mostTakings)
		}
		if p.empty() || slices.Contains(p.Things, nil) {
			return errors.New("it has nothing in it")
		}
		if err := p.Pack().Check(); err != nil {
			return err
		}
		return portable.OwnID(id, p.ID)
	})
}
