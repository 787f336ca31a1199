package discord

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/bwmarrin/discordgo"

	"tablekeeper/bot"
)

// deliver sends a reply: first what is new, and then the cards that it rewrites.
// One message that fails does not hold up the others.
func (s *server) deliver(ctx context.Context, x *exchange, cards *board, reply bot.Reply) error {
	if reply.Form != nil {
		_, err := x.respond(ctx, discordgo.InteractionResponseModal, RenderForm(*reply.Form), answered)
		return err
	}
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
			faults = append(faults, s.show(ctx, x, cards, m, reply.Number))
		}
	}
	faults = append(faults, x.settle(ctx))
	for _, m := range reply.Messages {
		if rewrites(m) && !reply.Replayed {
			faults = append(faults, s.rewrite(ctx, x, cards.card(m.Key), m, reply.Number))
		}
	}
	return errors.Join(faults...)
}

func (s *server) show(ctx context.Context, x *exchange, cards *board, m bot.Message, action int64) error {
	if m.Update && x.in.Message.ID != "" && (!m.Private || x.in.pressedInPrivate()) {
		return x.replace(ctx, m)
	}
	if m.Key == "" {
		_, err := x.send(ctx, m)
		return err
	}
	card := cards.card(m.Key)
	card.Lock()
	defer card.Unlock()
	card.action = max(card.action, action)
	return s.pin(ctx, x, card, m)
}

// pin posts a card that may be rewritten later, and notes where it went.
func (s *server) pin(ctx context.Context, x *exchange, card *pinned, m bot.Message) error {
	id, err := x.send(ctx, m)
	if id == "" {
		return err
	}
	card.at = bot.Posting{Channel: x.in.ChannelID, Message: id}
	return s.engine.Posted(ctx, x.in.Guild, m.Key, card.at)
}

// rewrite edits a card where it stands. One that is still in use, and can no
// longer be edited, is posted afresh.
func (s *server) rewrite(ctx context.Context, x *exchange, card *pinned, m bot.Message, action int64) (err error) {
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
		err = s.api.edit(ctx, at.Channel, at.Message, Render(m))
	}
	if _, refused := errors.AsType[*refusal](err); inUse && (refused || at.Message == "") {
		return s.pin(ctx, x, card, m)
	}
	return err
}

// rewrites reports whether a message updates a card by its key.
func rewrites(m bot.Message) bool { return m.Update && m.Key != "" }
