package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	fastjson "github.com/segmentio/encoding/json"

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
	// Most of the fields are of no use here, and each would otherwise be tried again in lower case.
	if _, err := fastjson.Parse(raw, x.in, fastjson.DontMatchCaseInsensitiveStructFields); err != nil {
		b.log.Warn("ignored an interaction that I cannot read", "error", err)
		return
	}
	x.in.leaveForeignServer()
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

// command plays a request and sends its reply.
func (b *Bot) command(ctx context.Context, x *exchange, req bot.Request) (Result, error) {
	cards, done := b.boards.open(req.Guild)
	defer done()
	defer x.leaveGate()
	var reply bot.Reply
	result := undelivered
	err := b.inTime(ctx, x, req, func(ctx context.Context) { reply, result = b.play(ctx, x, cards, req) })
	if errors.Is(err, errAnswered) {
		return result, err
	}
	if result == undelivered {
		b.log.Info("a command came too late, and was not played", "guild", req.Guild, "command", req.Path)
		return result, nil
	}
	if err := b.deliver(ctx, x, cards, req, reply); err != nil {
		return result, err
	}
	if reply.Form == nil && x.stage != expired && b.membership.dueToHear(req) {
		return result, x.offerInvite(ctx)
	}
	return result, nil
}

// inTime runs play, and stalls Discord if the interaction grows old first.
//
// If Discord says that it is too late, it has told the sender that their command
// failed, and they will send it again. Play is then not begun, or its context is
// ended. The clock only raises the doubt; Discord settles it.
func (b *Bot) inTime(ctx context.Context, x *exchange, req bot.Request, play func(context.Context)) error {
	if b.engine.Traits(req.Path).Has(bot.OpensForm) { // A stalled interaction cannot, and opening one changes nothing.
		play(ctx)
		return nil
	}
	playing, stop := context.WithCancel(ctx)
	defer stop()
	stall := func() error {
		err := x.stall(ctx)
		if refusedWith(err, discordgo.ErrCodeUnknownInteraction) || errors.Is(err, errAnswered) {
			stop()
		}
		return err
	}
	patience := stallAfter - b.api.clock.age(x.in.ID, req.At)
	if patience > 0 {
		return afterPatience(patience, stall, func() { play(playing) })
	}
	err := stall()
	if playing.Err() == nil {
		play(playing)
	}
	return err
}

// play gives the result undelivered if its context ended before anything was done.
func (b *Bot) play(ctx context.Context, x *exchange, cards *board, req bot.Request) (bot.Reply, Result) {
	if why := b.quota.exceeded(req); why != "" {
		return bot.Refuse(why), limited
	}
	attached := x.in.upload()
	if attached != nil && attached.Size > b.largestFile(req.Path) {
		return bot.Refuse(bot.TooLarge(attached.Filename, b.largestFile(req.Path)).Error()), refused
	}
	if attached != nil || b.engine.Traits(req.Path).Has(bot.Bulky) {
		var err error
		x.atGate, err = b.bulk.enter(ctx, cards)
		if errors.Is(err, context.DeadlineExceeded) {
			return bot.Refuse("I am busy with other files, so nothing was done. Send that again in a minute."), limited
		}
		if err != nil {
			return bot.Reply{}, undelivered
		}
	}
	if attached != nil {
		var err error
		req.File, err = b.api.files.fetch(ctx, *attached)
		if errors.Is(err, errTooLarge) {
			return bot.Refuse(bot.TooLarge(attached.Filename, bot.MaxFile).Error()), refused
		}
		if err != nil {
			b.log.Warn("cannot fetch an attachment", "guild", req.Guild, "error", err)
			const why = "I could not fetch that file from Discord, so nothing was done. Attach it again."
			return bot.Refuse(why), refused
		}
	}
	reply, fault := b.engine.Do(ctx, req)
	switch {
	case errors.Is(fault, context.Canceled):
		return bot.Reply{}, undelivered
	case fault != nil:
		b.log.Error("a command failed", "guild", req.Guild, "error", fault)
		return reply, failed
	case reply.Refused:
		return reply, refused
	}
	return reply, played
}

// largestFile is the most bytes that a command takes, so that a file past that is not even fetched.
func (b *Bot) largestFile(path string) int {
	for _, command := range b.engine.Commands() {
		for _, o := range command.Options {
			if command.Path == path && o.Type == bot.Upload {
				return o.Max
			}
		}
	}
	return bot.MaxFile
}

func (b *Bot) suggest(ctx context.Context, x *exchange, req bot.Request, option string) error {
	// Suggestions cannot be stalled for, so a busy server gets none.
	waiting, stop := context.WithTimeout(ctx, stallAfter)
	defer stop()
	values, fault := b.engine.Suggest(waiting, req, option)
	if fault != nil && !errors.Is(fault, context.DeadlineExceeded) {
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
		b.log.Info("an interaction came twice, or another copy of the bot is running",
			"guild", req.Guild, "command", req.Path)
	case answered && r.status == http.StatusBadRequest && r.code == discordgo.ErrCodeInvalidFormBody:
		b.log.Error("Discord refused a reply", "guild", req.Guild, "command", req.Path, "error", err)
	default:
		b.log.Warn("a reply did not arrive; what it did is saved",
			"guild", req.Guild, "command", req.Path, "error", err)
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
