package discord

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"tablekeeper/bot"
)

// deliver sends a reply. If the channel will not take it, the GM is told later.
func (b *Bot) deliver(ctx context.Context, x *exchange, cards *board, req bot.Request, reply bot.Reply) error {
	x.campaign, x.replayed = reply.Campaign, reply.Replayed
	switch {
	case reply.Form != nil && x.stage == unanswered:
		_, err := x.respond(ctx, discordgo.InteractionResponseModal, RenderForm(*reply.Form), nil, answered)
		return err
	case reply.Form != nil:
		reply = bot.Refuse("I was too slow to open the form. Send that again.")
	}
	err := b.sendAll(ctx, x, cards, reply)
	timed := req.From.ID == ""
	switch {
	case req.Guild == "":
	case x.barred != nil:
		err = errors.Join(err, b.engine.Barred(ctx, req, reply, b.cure(x, req)))
	case timed && err != nil:
		err = errors.Join(err, b.engine.Hindered(ctx, req, reply, false))
	}
	return err
}

// sendAll sends first what is new, and then the cards that are rewritten. One
// message that fails does not hold up the others.
func (b *Bot) sendAll(ctx context.Context, x *exchange, cards *board, reply bot.Reply) error {
	var faults []error
	if x.in.mayHoldPick() && x.stage != expired && !slices.ContainsFunc(reply.Messages, x.replaces) {
		faults = append(faults, x.resetMenus(ctx))
	}
	// The pressed card may be among them, and an edit through the interaction
	// needs no permission in the channel.
	if x.stage == unanswered && x.in.Message.ID != "" && slices.ContainsFunc(reply.Messages, rewrites) {
		faults = append(faults, x.hold(ctx))
	}
	for _, m := range reply.Messages {
		if errors.Is(errors.Join(faults...), errAnswered) {
			return errAnswered
		}
		if !rewrites(m) {
			faults = append(faults, b.show(ctx, x, cards, m, reply.Number))
		}
	}
	faults = append(faults, x.settle(ctx))
	if x.stage == holding && !x.in.pressedInPrivate() {
		b.handles.keep(x.in.Message.ID, "@original", x)
	}
	for _, m := range reply.Messages {
		if rewrites(m) && !reply.Replayed {
			faults = append(faults, b.rewrite(ctx, x, cards.card(x.campaign+m.Key), m, reply.Number))
		}
	}
	return errors.Join(faults...)
}

// replaces reports whether a message takes the place of the one that was pressed.
func (x *exchange) replaces(m bot.Message) bool {
	return m.Update && m.Key == "" && x.in.Message.ID != "" && (!m.Private || x.in.pressedInPrivate())
}

func (b *Bot) show(ctx context.Context, x *exchange, cards *board, m bot.Message, action int64) error {
	if x.replaces(m) {
		return x.replace(ctx, m)
	}
	if m.Key == "" {
		_, err := x.send(ctx, m)
		return err
	}
	card := cards.card(x.campaign + m.Key)
	const editing = 300 * time.Millisecond // a throttled edit can hold the card for much longer
	stalled := x.stallDuring(ctx, editing, card.Lock)
	defer card.Unlock()
	if errors.Is(stalled, errAnswered) {
		return stalled
	}
	card.action = max(card.action, action)
	return b.pin(ctx, x, card, m)
}

// pin posts a card that may be rewritten later, and notes where it went.
func (b *Bot) pin(ctx context.Context, x *exchange, card *pinned, m bot.Message) error {
	x.pinning = true
	id, err := x.send(ctx, m)
	if id == "" {
		return err
	}
	if x.stage != expired {
		b.handles.keep(id, id, x)
	}
	if !x.drew {
		card.bare = id
	}
	card.at = bot.Posting{Channel: x.in.ChannelID, Message: id}
	return b.engine.Posted(ctx, x.in.Guild, x.campaign, m.Key, card.at)
}

// rewrite edits a card where it stands. One that is still in use, and can no
// longer be edited, is posted afresh.
func (b *Bot) rewrite(ctx context.Context, x *exchange, card *pinned, m bot.Message, action int64) (err error) {
	card.Lock()
	defer card.Unlock()
	if action != 0 && action < card.action {
		return nil
	}
	card.action = max(card.action, action)
	inUse := len(m.Buttons)+len(m.Menus) > 0
	at := card.place(m, inUse, action)
	if at.Message != "" && at.Message == card.bare {
		m.Drawing = nil
	}
	switch {
	case at.Message == "":
	case at.Message == x.in.Message.ID && x.stage == holding:
		err = x.editOriginal(ctx, m)
	default:
		err = b.editPosted(ctx, x, at.Channel, at.Message, x.api.render(m))
	}
	r, declined := errors.AsType[*refusal](err)
	lost := declined && r.final()
	if inUse && (lost || at.Message == "") {
		return b.pin(ctx, x, card, m)
	}
	return err
}

// place picks between where a card went last and where its action knew it to be.
func (card *pinned) place(m bot.Message, inUse bool, action int64) bot.Posting {
	switch moved := action == 0; { // as only a read-only command moves a card
	case inUse:
		return cmp.Or(card.at, m.Posted)
	case moved: // and this retires the old copy
		return m.Posted
	default:
		return cmp.Or(m.Posted, card.at)
	}
}

// rewrites reports whether a message updates a card by its key.
func rewrites(m bot.Message) bool { return m.Update && m.Key != "" }
