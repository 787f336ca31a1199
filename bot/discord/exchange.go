package discord

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"tablekeeper/bot"
)

// A stage is how far the answer to an interaction has got.
type stage int

const (
	unanswered stage = iota
	thinking         // a private placeholder shows, and must be completed
	holding          // a press was acknowledged, and its message can be edited
	answered
	expired // or there never was an interaction: only the channel is left
)

// An exchange sends the messages of one reply, each by the way that is open to it.
type exchange struct {
	api   *api
	in    *interaction
	stage stage
	sent  int

	campaign string
	pinning  bool   // the IDs of its messages are wanted
	drew     bool   // the last message that it sent had a drawing
	replayed bool   // it was sent when the interaction first came
	barred   error  // how the channel refused the bot, if it did or is gone
	atGate   func() // gives up its place at the [gate]
}

// errAnswered means that this interaction has come before, or that another
// process has it too.
var errAnswered = errors.New("the interaction had been answered already")

var errTooLate = errors.New("the interaction expired before a private message was sent")

// respond makes the first answer, and returns the ID of any message that is being pinned.
func (x *exchange) respond(
	ctx context.Context, kind discordgo.InteractionResponseType, data any, files []Attachment, next stage,
) (string, error) {
	body := struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data any                               `json:"data,omitempty"`
	}{kind, data}
	var answer struct {
		Resource struct{ Message posted } `json:"resource"`
	}
	path := "interactions/" + x.in.ID + "/" + x.in.Token + "/callback"
	if x.pinning {
		path += "?with_response=true"
	}
	callback := call{
		method:     http.MethodPost,
		path:       path,
		body:       body,
		files:      files,
		secret:     x.in.Token,
		repeatable: true,
	}
	err := x.api.do(ctx, callback, &answer)
	r, _ := errors.AsType[*refusal](err)
	x.stage = next
	switch {
	case refusedWith(err, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged) && r.retried:
		return "", nil
	case refusedWith(err, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged):
		return "", errAnswered
	case r != nil && r.status == http.StatusBadRequest: // the message was refused, and another may do
		x.stage = unanswered
	case err != nil:
		x.stage = expired
	}
	return answer.Resource.Message.ID, err
}

// stall buys time. It is private, as it fixes who will see the reply.
func (x *exchange) stall(ctx context.Context) error {
	if x.in.Message.ID != "" {
		return x.hold(ctx)
	}
	_, err := x.respond(ctx, discordgo.InteractionResponseDeferredChannelMessageWithSource, struct {
		Flags discordgo.MessageFlags `json:"flags"`
	}{discordgo.MessageFlagsEphemeral}, nil, thinking)
	return err
}

// stallDuring runs f, and stalls if that takes too long for a first answer.
func (x *exchange) stallDuring(ctx context.Context, patience time.Duration, f func()) error {
	if x.stage != unanswered {
		f()
		return nil
	}
	return afterPatience(patience, func() error { return x.stall(ctx) }, f)
}

// afterPatience runs f, and beside it stall if f takes too long. It waits for both.
func afterPatience(patience time.Duration, stall func() error, f func()) error {
	stalled := make(chan error, 1)
	timer := time.AfterFunc(patience, func() { stalled <- stall() })
	f()
	if timer.Stop() {
		return nil
	}
	return <-stalled
}

// resetMenus edits the pressed message with the controls that it already has.
// Until a message is edited, its menu keeps what was picked, and picking that
// again sends nothing.
func (x *exchange) resetMenus(ctx context.Context) error {
	same := struct {
		Components      json.RawMessage                   `json:"components"`
		AllowedMentions *discordgo.MessageAllowedMentions `json:"allowed_mentions"`
	}{x.in.Message.Components, silence()}
	if x.stage == unanswered {
		_, err := x.respond(ctx, discordgo.InteractionResponseUpdateMessage, same, nil, holding)
		return err
	}
	return x.api.do(ctx, call{
		method:     http.MethodPatch,
		path:       x.webhook() + "/messages/@original",
		body:       same,
		secret:     x.in.Token,
		repeatable: true,
	}, nil)
}

func (x *exchange) hold(ctx context.Context) error {
	_, err := x.respond(ctx, discordgo.InteractionResponseDeferredMessageUpdate, nil, nil, holding)
	return err
}

// settle makes sure that the interaction has had its answer.
func (x *exchange) settle(ctx context.Context) (err error) {
	switch {
	case x.stage == unanswered && x.in.Message.ID != "":
		err = x.hold(ctx)
	case x.stage == unanswered || x.stage == thinking:
		_, err = x.send(ctx, bot.Message{Card: bot.Card{Lines: []string{"Done."}}, Private: true})
	}
	return err
}

// send posts a new message, and returns its ID.
func (x *exchange) send(ctx context.Context, m bot.Message) (string, error) {
	const quickUpload = 100 << 10 // bytes, that surely arrive within Discord's 3 seconds
	m.Update = false
	if x.stage == unanswered && m.File != nil && len(m.File.Data) > quickUpload {
		if err := x.stall(ctx); err != nil {
			return "", err
		}
	}
	p := x.api.render(m)
	if m.Chart != nil || m.Drawing.Fresh() {
		// It may have to wait for others to be drawn. A chart's failure is met when it is sent.
		var failed error
		if err := x.stallDuring(ctx, time.Second, func() { _, failed = p.Attachments[0].data() }); err != nil {
			return "", err
		}
		if failed != nil && m.Chart == nil { // Play needs the card's buttons more than its picture.
			m.Drawing = nil
			m.Footer = "The picture could not be drawn just now. Ask for it again in a moment."
			p = Render(m)
		}
	}
	defer func() { x.drew = m.Drawing.Fresh() }() // Another message may have to go before this one.
	switch {
	case x.stage == unanswered:
		return x.open(ctx, m, p)
	case x.stage == thinking && m.Private:
		x.stage = answered
		p.Flags = 0 // The placeholder is private already, and an edit takes no such flag.
		return "", x.patchOriginal(ctx, p)
	case x.stage == thinking:
		if err := x.settle(ctx); err != nil {
			return "", err
		}
	case x.stage == expired:
		return x.sendLate(ctx, m, p)
	}
	return x.followUp(ctx, m, p)
}

// sendLate posts in the channel, as the interaction can no longer be answered.
func (x *exchange) sendLate(ctx context.Context, m bot.Message, p Payload) (string, error) {
	switch {
	case x.replayed, m.Private && x.in.Token == "":
		return "", nil
	case m.Private:
		return "", errTooLate
	}
	id, err := x.api.post(ctx, x.in.ChannelID, x.nonce(), p)
	if forbidden(err) || refusedWith(err, discordgo.ErrCodeUnknownChannel) {
		x.barred = err
	}
	return id, err
}

// open sends the first message, or else word that Discord would not have it.
func (x *exchange) open(ctx context.Context, m bot.Message, p Payload) (string, error) {
	const withMessage = discordgo.InteractionResponseChannelMessageWithSource
	id, err := x.respond(ctx, withMessage, p, p.Attachments, answered)
	switch {
	case refusedWith(err, discordgo.ErrCodeUnknownInteraction): // too late, but the roll has been made
		return x.send(ctx, m)
	case x.stage == unanswered:
		word := bot.Card{
			Tone: bot.Hushed,
			Lines: []string{
				"⚠️ Discord would not show my answer. " +
					"Whatever your command did is saved, so look at /history show before you send it again.",
			},
		}
		_, unsent := x.respond(ctx, withMessage, x.api.render(bot.Message{Card: word, Private: true}), nil, answered)
		return "", errors.Join(err, unsent)
	}
	return id, err
}

// followUp turns to the channel if the interaction has expired meanwhile.
func (x *exchange) followUp(ctx context.Context, m bot.Message, p Payload) (string, error) {
	var message posted
	followUp := call{method: http.MethodPost, path: x.webhook(), body: p, files: p.Attachments, secret: x.in.Token}
	err := x.api.do(ctx, followUp, &message)
	tokenIsDead := refusedWith(err, discordgo.ErrCodeUnknownWebhook) ||
		refusedWith(err, discordgo.ErrCodeInvalidWebhookTokenProvided)
	if tokenIsDead && !m.Private {
		x.stage = expired
		return x.send(ctx, m)
	}
	return message.ID, err
}

// replace rewrites the message that was pressed.
func (x *exchange) replace(ctx context.Context, m bot.Message) error {
	if x.stage != unanswered {
		return x.editOriginal(ctx, m)
	}
	_, err := x.respond(ctx, discordgo.InteractionResponseUpdateMessage, x.api.render(m), nil, holding)
	return err
}

func (x *exchange) editOriginal(ctx context.Context, m bot.Message) error {
	m.Update = true
	return x.patchOriginal(ctx, x.api.render(m))
}

func (x *exchange) patchOriginal(ctx context.Context, p Payload) error {
	return x.api.do(ctx, call{
		method:     http.MethodPatch,
		path:       x.webhook() + "/messages/@original",
		body:       p,
		files:      p.Attachments,
		secret:     x.in.Token,
		repeatable: true,
	}, nil)
}

func (x *exchange) webhook() string { return "webhooks/" + x.in.Application + "/" + x.in.Token }

// nonce is the same for the same message of the same request.
func (x *exchange) nonce() string {
	x.sent++
	return fmt.Sprintf("%.12x", sha256.Sum256(fmt.Append(nil, x.in.Guild, " ", x.in.ID, " ", x.sent)))
}
