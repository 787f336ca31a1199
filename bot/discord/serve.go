// Package discord puts the engine on Discord: it keeps the gateway open,
// registers the commands, and turns replies into embeds.
package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"

	"tablekeeper/bot"
)

// Config is what it takes to serve.
type Config struct {
	Token             string
	BaseURL           *url.URL // the scheme and host of every REST call
	CommandsPerMinute int      // for each person; 0 for no limit
	Log               *slog.Logger
}

type server struct {
	engine *bot.Engine
	api    *api
	log    *slog.Logger
	quota  quota
	boards boards

	work    sync.WaitGroup // the replies in hand
	closing sync.RWMutex   // held while one is added
}

var errBadToken = errors.New("the token was refused by Discord; reset it under Bot in the developer portal, and set the new one")

// Serve answers on Discord until the context ends, or until Discord says that
// trying again cannot help. Replies in hand are finished before it returns.
func Serve(ctx context.Context, engine *bot.Engine, config Config) error {
	s := &server{engine: engine, api: newAPI(config.BaseURL, config.Token), log: config.Log}
	s.quota.perMinute, s.boards.guilds = config.CommandsPerMinute, map[string]*board{}
	defer s.api.client.CloseIdleConnections()
	err := s.run(ctx)
	s.drain()
	if ctx.Err() != nil {
		return nil
	}
	return err
}

func (s *server) run(ctx context.Context) error {
	var plan gatewayPlan
	if err := s.persist(ctx, func() (err error) {
		if plan, err = s.api.gatewayPlan(ctx); err == nil {
			err = s.register(ctx)
		}
		return err
	}); err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	for _, shard := range newShards(s.api, s.log, plan, func(raw json.RawMessage) { s.take(ctx, raw) }) {
		group.Go(func() error { return shard.run(ctx) })
	}
	group.Go(func() error {
		s.keepTime(ctx)
		return nil
	})
	return group.Wait()
}

// persist repeats a step while Discord is out of reach, as after a power cut.
func (s *server) persist(ctx context.Context, step func() error) error {
	for failures := 1; ; failures++ {
		err := step()
		if r, refused := errors.AsType[*refusal](err); refused && r.status == http.StatusUnauthorized {
			return errBadToken
		} else if err == nil || refused && r.status < http.StatusInternalServerError || ctx.Err() != nil {
			return err
		}
		s.log.Warn("cannot reach Discord; trying again", "error", err)
		sleep(ctx, backoff(failures))
	}
}

func (s *server) register(ctx context.Context) error {
	var application posted
	if err := s.api.do(ctx, call{method: http.MethodGet, path: "applications/@me", repeatable: true}, &application); err != nil {
		return err
	}
	commands := registrations(s.engine.Commands())
	if err := s.api.do(ctx, call{method: http.MethodPut, path: "applications/" + application.ID + "/commands", body: commands, repeatable: true}, nil); err != nil {
		return fmt.Errorf("registering the commands: %w", err)
	}
	s.log.Info("commands registered; add the bot to a server with this link", "invite", inviteLink(application.ID))
	return nil
}

func inviteLink(application string) string {
	const permissions int64 = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages | discordgo.PermissionEmbedLinks |
		discordgo.PermissionAttachFiles | discordgo.PermissionSendMessagesInThreads
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", application, permissions)
}

// take answers an interaction on its own goroutine, which a shutdown lets finish.
func (s *server) take(ctx context.Context, raw json.RawMessage) {
	s.closing.RLock()
	defer s.closing.RUnlock()
	if ctx.Err() == nil {
		s.work.Go(func() { s.answer(context.WithoutCancel(ctx), raw) })
	}
}

// drain waits a little for the replies in hand. No more are taken, as the
// context has ended.
func (s *server) drain() {
	const patience = 5 * time.Second
	s.closing.Lock()
	defer s.closing.Unlock()
	atMost(patience, s.work.Wait)
}

// atMost runs f, and leaves it running if it takes too long.
func atMost(within time.Duration, f func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		f()
	}()
	select {
	case <-done:
	case <-time.After(within):
	}
}
