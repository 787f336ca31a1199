package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"

	"tablekeeper/bot"
)

const stallAfter = 1500 * time.Millisecond // of Discord's 3 seconds

// A Result is how an interaction came out.
type Result string

const (
	played      Result = "played"
	refused     Result = "refused"
	suggested   Result = "suggested"
	limited     Result = "limited"
	failed      Result = "failed"
	undelivered Result = "undelivered"
)

// answer plays one interaction, from its JSON to the last message of its reply.
func (b *Bot) answer(ctx context.Context, raw json.RawMessage) {
	x := &exchange{api: b.api, in: &interaction{}}
	if err := json.Unmarshal(raw, x.in); err != nil {
		b.log.Warn("ignored an interaction that I cannot read", "error", err)
		return
	}
	req, focused := x.in.request(time.Now())
	result, err := suggested, error(nil)
	if x.in.Type == discordgo.InteractionApplicationCommandAutocomplete {
		err = b.suggest(ctx, x, req, focused)
	} else {
		result, err = b.command(ctx, x, req)
	}
	b.report(req, err)
	if err != nil && result != failed {
		result = undelivered
	}
	if b.observe != nil {
		b.observe(b.engine.Known(req.Path), result, time.Since(req.At))
	}
}

// command plays a request and sends its reply. It stalls Discord if that takes long.
func (b *Bot) command(ctx context.Context, x *exchange, req bot.Request) (Result, error) {
	if b.givenUp(ctx, x, req.At) {
		return undelivered, nil
	}
	cards, done := b.boards.open(req.Guild)
	defer done()
	var reply bot.Reply
	var result Result
	play := func() { reply, result = b.play(ctx, req, x.in.upload()) }
	var stalled error
	if b.engine.Traits(req.Path).Has(bot.OpensForm) { // which a stalled interaction cannot
		play()
	} else {
		stalled = x.stallDuring(ctx, stallAfter, play)
	}
	if errors.Is(stalled, errAnswered) {
		return result, stalled
	}
	return result, b.deliver(ctx, x, cards, req, reply)
}

// givenUp reports whether Discord has told the sender that their command failed,
// as it has of those that a resumed session brings late. They will have sent it
// again, so it is not played. The clock only raises the doubt; Discord settles it.
func (b *Bot) givenUp(ctx context.Context, x *exchange, now time.Time) bool {
	const doubtful, longestGap = 10 * time.Second, 15 * time.Minute
	sent, _ := discordgo.SnowflakeTimestamp(x.in.ID) // no ID of Discord's fails
	if age := now.Sub(sent); age < doubtful || age > longestGap || b.fastClock.Load() {
		return false
	}
	err := x.stall(ctx)
	if err == nil {
		b.fastClock.Store(true)
		b.log.Warn("this machine's clock seems to be ahead of Discord's")
	}
	return refusedWith(err, discordgo.ErrCodeUnknownInteraction) || errors.Is(err, errAnswered)
}

func (b *Bot) play(ctx context.Context, req bot.Request, attached *upload) (bot.Reply, Result) {
	if why := b.quota.exceeded(req); why != "" {
		return bot.Refuse(why), limited
	}
	if attached != nil {
		var err error
		if req.File, err = b.api.files.fetch(ctx, *attached); errors.Is(err, errTooLarge) {
			return bot.Refuse(bot.TooLarge(attached.Filename, bot.MaxFile).Error()), refused
		} else if err != nil {
			b.log.Warn("cannot fetch an attachment", "guild", req.Guild, "error", err)
			return bot.Refuse("I could not fetch that file from Discord, so nothing was done. Attach it again."), refused
		}
	}
	switch reply, fault := b.engine.Do(ctx, req); {
	case fault != nil:
		b.log.Error("a command failed", "guild", req.Guild, "error", fault)
		return reply, failed
	case reply.Refused:
		return reply, refused
	default:
		return reply, played
	}
}

func (b *Bot) suggest(ctx context.Context, x *exchange, req bot.Request, option string) error {
	values, fault := b.engine.Suggest(ctx, req, option)
	if fault != nil {
		b.log.Error("suggesting failed", "guild", req.Guild, "command", req.Path, "error", fault)
	}
	_, err := x.respond(ctx, discordgo.InteractionApplicationCommandAutocompleteResult, struct {
		Choices []Choice `json:"choices"`
	}{RenderChoices(values)}, nil, answered)
	return err
}

// report logs a reply that did not wholly arrive. Only one that Discord calls
// malformed is the bot's own fault.
func (b *Bot) report(req bot.Request, err error) {
	r, answered := errors.AsType[*refusal](err)
	switch {
	case err == nil:
	case errors.Is(err, errAnswered):
		b.log.Info("an interaction came twice, or another copy of the bot is running", "guild", req.Guild, "command", req.Path)
	case answered && r.status == http.StatusBadRequest && r.code == discordgo.ErrCodeInvalidFormBody:
		b.log.Error("Discord refused a reply", "guild", req.Guild, "command", req.Path, "error", err)
	default:
		b.log.Warn("a reply did not arrive; what it did is saved", "guild", req.Guild, "command", req.Path, "error", err)
	}
}

// keepTime plays the campaigns' timers until the context ends.
func (b *Bot) keepTime(ctx context.Context) {
	for sleep(ctx, time.Second) {
		notices, err := b.engine.Tick(context.WithoutCancel(ctx), bot.Request{At: time.Now()})
		if err != nil {
			b.log.Error("a timer failed", "error", err)
		}
		for _, n := range notices {
			b.start(context.WithoutCancel(ctx), func(ctx context.Context) { b.announce(ctx, n) })
		}
	}
}

func (b *Bot) announce(ctx context.Context, n bot.Notice) {
	cards, done := b.boards.open(n.Guild)
	defer done()
	x := &exchange{api: b.api, in: &interaction{ID: n.ID, Guild: n.Guild, ChannelID: n.Channel}, stage: expired}
	b.report(n.Request, b.deliver(ctx, x, cards, n.Request, n.Reply))
}
