package discord

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/bwmarrin/discordgo"

	"tablekeeper/bot"
)

// deliver sends a reply. If the channel will not take it, the GM is told later.
func (b *Bot) deliver(ctx context.Context, x *exchange, cards *board, req bot.Request, reply bot.Reply) error {
	switch x.campaign = reply.Campaign; {
	case reply.Form != nil && x.stage == unanswered:
		_, err := x.respond(ctx, discordgo.InteractionResponseModal, RenderForm(*reply.Form), nil, answered)
		return err
	case reply.Form != nil:
		reply = bot.Refuse("I was too slow to open the form. Send that again.")
	}
	err := b.sendAll(ctx, x, cards, reply)
	if x.barred && req.Guild != "" {
		return errors.Join(err, b.engine.Hindered(ctx, req, reply))
	}
	return err
}

// sendAll sends first what is new, and then the cards that are rewritten. One
// message that fails does not hold up the others.
func (b *Bot) sendAll(ctx context.Context, x *exchange, cards *board, reply bot.Reply) error {
	var faults []error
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
	for _, m := range reply.Messages {
		if rewrites(m) && !reply.Replayed {
			faults = append(faults, b.rewrite(ctx, x, cards.card(x.campaign+m.Key), m, reply.Number))
		}
	}
	return errors.Join(faults...)
}

func (b *Bot) show(ctx context.Context, x *exchange, cards *board, m bot.Message, action int64) error {
	if m.Update && x.in.Message.ID != "" && (!m.Private || x.in.pressedInPrivate()) {
		return x.replace(ctx, m)
	}
	if m.Key == "" {
		_, err := x.send(ctx, m)
		return err
	}
	card := cards.card(x.campaign + m.Key)
	card.Lock()
	defer card.Unlock()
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
	at := cmp.Or(m.Posted, card.at)
	if inUse {
		at = cmp.Or(card.at, m.Posted)
	} else if action == 0 { // it retires the old copy of a card that has just moved
		at = m.Posted
	}
	switch {
	case at.Message == "":
	case at.Message == x.in.Message.ID && x.stage == holding:
		err = x.editOriginal(ctx, m)
	default:
		err = b.api.edit(ctx, at.Channel, at.Message, Render(m))
		x.barred = x.barred || forbidden(err)
	}
	if _, declined := errors.AsType[*refusal](err); inUse && (declined || at.Message == "") {
		return b.pin(ctx, x, card, m)
	}
	return err
}

// rewrites reports whether a message updates a card by its key.
func rewrites(m bot.Message) bool { return m.Update && m.Key != "" }
