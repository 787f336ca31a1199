// Package round keeps a fight's round card: the one message in which a turn is
// read. It decides which results become lines of that card, and when the card is
// posted afresh. What the card says of the fighters is up to its caller.
package round

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
)

// A Board is a fight's round card as it was last sent. It is drawn again after
// every action, undo included, and so is kept outside undo.
type Board struct {
	Fight   string `json:"fight"`
	Channel string `json:"channel,omitempty"`
	Page    Page   `json:"page,omitzero"`

	Results []int64  `json:"results,omitempty"` // the latest actions, for Details
	Waiting []string `json:"waiting,omitempty"` // the IDs of the fight's open requests
	Offers  []Offer  `json:"offers,omitempty"`

	// Able lists who could still be party to a request when those were last looked through.
	Able []string `json:"able,omitempty"`

	// Card is set only on a board that version 1 stored, which had one card for the whole fight.
	Card bot.Card `json:"card,omitzero"`
}

// A Page is one posting of the round card.
type Page struct {
	Key    string `json:"key"`
	Moment Moment `json:"moment"`
	Number int    `json:"number"`  // among the fight's pages
	OfTurn int    `json:"of_turn"` // how many turns of this round have had a page
	Lines  []Line `json:"lines,omitempty"`
	Digest string `json:"digest"`           // of the card as it was sent
	Called bool   `json:"called,omitempty"` // the GM has been told that the side has acted
}

// A Moment is where a fight has got to.
type Moment struct {
	Round int        `json:"round"`
	Turn  rules.Rank `json:"turn"`
}

// A Line is one result on the card.
type Line struct {
	Action int64  `json:"action"`
	Text   string `json:"text"`
}

// An Offer is a button of a result, such as a second chance, that stands on the card while it applies.
type Offer struct {
	Button bot.Button `json:"button"`
	Page   int        `json:"page"` // on which it was made
}

// Boards are stored under the same IDs as their fights.
var Boards = bot.Kind[*Board]{Name: "tracker", Scratch: true}

const keyPrefix = "tracker "

// Key names the card that is in use.
func (b *Board) Key() string {
	if b.Page.Key == "" {
		return keyPrefix + b.Fight
	}
	return b.Page.Key
}

// Begun reports whether a round card has been posted.
func (b *Board) Begun() bool { return b.Page.Key != "" }

// mostPages is how many turns of one round get a card of their own at pace live.
// Any later turn goes on in the last of those.
const mostPages = 3

// Due reports whether a fight has got to a turn that needs a card of its own.
func (b *Board) Due(now Moment, live bool) bool {
	if !b.Begun() || b.Page.Moment.Round != now.Round {
		return true
	}
	return b.Page.Moment.Turn != now.Turn && (!live || b.Page.OfTurn < mostPages)
}

// Turn begins a new page. The reply that it gives leaves the old one as a record.
func (b *Board) Turn(c *bot.Call, now Moment) bot.Reply {
	closed := b.Close("")
	next := Page{
		Key:    fmt.Sprint(keyPrefix, b.Fight, " ", c.Number()),
		Moment: now,
		Number: b.Page.Number + 1,
		OfTurn: 1,
	}
	if b.Begun() && b.Page.Moment.Round == now.Round {
		next.OfTurn = b.Page.OfTurn
		if b.Page.Moment.Turn != now.Turn {
			next.OfTurn++
		}
	}
	b.Page, b.Card, b.Channel = next, bot.Card{}, c.Channel
	// An offer outlasts one page, as the roll that it is for may itself have passed the turn.
	b.Offers = rules.Where(b.Offers, func(o Offer) bool { return o.Page >= next.Number-1 })
	return closed
}

// Close takes all but the results off the card that is in use, if there is one.
func (b *Board) Close(footer string) bot.Reply {
	card := bot.Card{Title: fmt.Sprint("⚔️ Round ", b.Page.Moment.Round), Lines: b.Texts()}
	if b.Page.Moment.Round == 0 {
		card.Title = "⚔️ A fight begins"
	}
	if !b.Begun() {
		card = b.Card.Settled()
	}
	if card.Title == "" {
		return bot.Reply{}
	}
	card.Footer = footer
	return bot.Rewrite(b.Key(), card)
}

// Texts gives the page's results.
func (b *Board) Texts() []string {
	return rules.Each(b.Page.Lines, func(line Line) string { return line.Text })
}

// room is the bytes that a page has for results, which leaves enough of an embed
// for the fighters.
const room = 1700

func size(texts []string) int {
	return rules.Sum(texts, func(text string) int { return len(text) + 1 })
}

// Fits reports whether more results would go on this page.
func (b *Board) Fits(texts []string) bool {
	return len(b.Page.Lines) == 0 || size(b.Texts())+size(texts) <= room
}

// Write adds an action's results to the page, as many as there is room for.
func (b *Board) Write(c *bot.Call, texts []string) {
	shown := len(texts)
	for shown > 1 && size(b.Texts())+size(texts[:shown]) > room {
		shown--
	}
	if left := len(texts) - shown; left > 0 {
		texts = append(texts[:shown:shown], fmt.Sprintf("…and %d more, under Details.", left))
	}
	for _, text := range texts {
		b.Page.Lines = append(b.Page.Lines, Line{c.Number(), text})
	}
}

// offer puts a button on the card, in place of any with its label.
func (b *Board) offer(button bot.Button) {
	const most = 4
	b.Offers = rules.Where(b.Offers, func(o Offer) bool { return o.Button.Label != button.Label })
	b.Offers = append(b.Offers[max(len(b.Offers)-most+1, 0):], Offer{button, b.Page.Number})
}

// withdraw takes off the card any offer that the call has taken up.
func (b *Board) withdraw(c *bot.Call) {
	b.Offers = slices.DeleteFunc(b.Offers, func(o Offer) bool {
		offered := o.Button.Action
		return offered.Path == c.Path && offered.Options[option.Character.Name] == option.Character.In(c)
	})
}

// note keeps an action for Details.
func (b *Board) note(action int64) {
	const remembered = 20
	if !slices.Contains(b.Results, action) {
		b.Results = append(b.Results[max(len(b.Results)-remembered+1, 0):], action)
	}
}

// Forget takes an action that has been undone off every round card.
func Forget(c *bot.Call, action int64) {
	for _, b := range Boards.All(c) {
		b.Page.Lines = rules.Where(b.Page.Lines, func(line Line) bool { return line.Action != action })
		b.Results = rules.Where(b.Results, func(number int64) bool { return number != action })
		b.Able = nil // The undo may have opened requests again, so they must be looked through.
	}
}

// Redrawn notes how the card now looks, and reports whether that is a change.
func (b *Board) Redrawn(c *bot.Call, card bot.Card) bool {
	digest := fmt.Sprintf("%.8x", sha256.Sum256(c.JSON(card)))
	changed := digest != b.Page.Digest
	b.Page.Digest = digest
	return changed
}
