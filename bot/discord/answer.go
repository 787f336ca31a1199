package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/bwmarrin/discordgo"

	"tablekeeper/bot"
)

const (
	stallAfter  = 1500 * time.Millisecond // of Discord's 3 seconds
	longestTask = time.Minute
)

// answer plays one interaction, from its JSON to the last message of its reply.
func (s *server) answer(ctx context.Context, raw json.RawMessage) {
	defer func() {
		if p := recover(); p != nil {
			s.log.Error("panic while answering", "cause", p, "stack", string(debug.Stack()))
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, longestTask)
	defer cancel()
	x := &exchange{api: s.api, in: &interaction{}}
	if err := json.Unmarshal(raw, x.in); err != nil {
		s.log.Warn("ignored an interaction that I cannot read", "error", err)
		return
	}
	req, focused := x.in.request(time.Now())
	if x.in.Type == discordgo.InteractionApplicationCommandAutocomplete {
		s.report(req, s.suggest(ctx, x, req, focused))
		return
	}
	cards, done := s.boards.open(req.Guild)
	defer done()
	reply, err := s.play(ctx, x, req)
	if !errors.Is(err, errAnswered) && (!reply.Replayed || x.stage != expired) {
		err = s.deliver(ctx, x, cards, reply)
	}
	s.report(req, err)
}

// play runs a request, and stalls Discord if that takes long.
func (s *server) play(ctx context.Context, x *exchange, req bot.Request) (bot.Reply, error) {
	if !s.quota.allow(req.From.ID, req.At) {
		return bot.Refuse("That is more commands than I take from one person in a minute, so this one was not played. Wait a little, and send it again."), nil
	}
	stalled := make(chan error, 1)
	timer := time.AfterFunc(stallAfter, func() { stalled <- x.stall(ctx) })
	if s.engine.Traits(req.Path).Has(bot.OpensForm) && timer.Stop() {
		stalled <- nil
	}
	reply, fault := s.engine.Do(ctx, req)
	if fault != nil {
		s.log.Error("a command failed", "guild", req.Guild, "error", fault)
	}
	if timer.Stop() {
		return reply, nil
	}
	return reply, <-stalled
}

func (s *server) suggest(ctx context.Context, x *exchange, req bot.Request, option string) error {
	values, fault := s.engine.Suggest(ctx, req, option)
	if fault != nil {
		s.log.Error("suggesting failed", "guild", req.Guild, "command", req.Path, "error", fault)
	}
	_, err := x.respond(ctx, discordgo.InteractionApplicationCommandAutocompleteResult, struct {
		Choices []Choice `json:"choices"`
	}{RenderChoices(values)}, answered)
	return err
}

// report logs a reply that did not wholly arrive. Only one that Discord calls
// malformed is the bot's own fault.
func (s *server) report(req bot.Request, err error) {
	r, refused := errors.AsType[*refusal](err)
	switch {
	case err == nil:
	case errors.Is(err, errAnswered):
		s.log.Info("an interaction came twice, or another copy of the bot is running", "guild", req.Guild, "command", req.Path)
	case refused && r.status == http.StatusBadRequest && r.code == discordgo.ErrCodeInvalidFormBody:
		s.log.Error("Discord refused a reply", "guild", req.Guild, "command", req.Path, "error", err)
	default:
		s.log.Warn("a reply did not arrive; what it did is saved", "guild", req.Guild, "command", req.Path, "error", err)
	}
}

// keepTime plays the campaigns' timers until the context ends.
func (s *server) keepTime(ctx context.Context) {
	for sleep(ctx, time.Second) {
		notices, err := s.engine.Tick(context.WithoutCancel(ctx), bot.Request{At: time.Now()})
		if err != nil {
			s.log.Error("a timer failed", "error", err)
		}
		for _, n := range notices {
			s.work.Go(func() { s.announce(context.WithoutCancel(ctx), n) })
		}
	}
}

func (s *server) announce(ctx context.Context, n bot.Notice) {
	cards, done := s.boards.open(n.Guild)
	defer done()
	x := &exchange{api: s.api, in: &interaction{ID: n.ID, Guild: n.Guild, ChannelID: n.Channel}, stage: expired}
	s.report(n.Request, s.deliver(ctx, x, cards, n.Reply))
}
