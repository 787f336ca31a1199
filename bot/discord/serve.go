// Package discord puts the engine on Discord: it keeps the gateway open,
// registers the commands, and turns replies into embeds.
package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"runtime/debug"
	"sync"
	"sync/atomic"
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

	// Observe, if set, is told of each interaction once it has been answered.
	Observe func(command string, result Result, took time.Duration)
}

// A Bot is the engine's presence on Discord.
type Bot struct {
	engine  *bot.Engine
	api     *api
	log     *slog.Logger
	observe func(command string, result Result, took time.Duration)
	quota   quota
	boards  boards

	shards, connected atomic.Int64
	fastClock         atomic.Bool // so an interaction's age cannot be told

	work    sync.WaitGroup // the replies in hand
	closing sync.RWMutex   // held while one is added
}

// New readies a bot, and connects to nothing yet.
func New(engine *bot.Engine, config Config) *Bot {
	b := &Bot{engine: engine, api: newAPI(config.BaseURL, config.Token), log: config.Log, observe: config.Observe}
	b.quota.perPerson, b.boards.guilds = config.CommandsPerMinute, map[string]*board{}
	return b
}

// Shards gives how many gateway connections are up, and how many there should be.
func (b *Bot) Shards() (up, all int) { return int(b.connected.Load()), int(max(b.shards.Load(), 1)) }

var errBadToken = errors.New("the token was refused by Discord; reset it under Bot in the developer portal, and set the new one")

// Serve answers on Discord until the context ends, or until Discord says that
// trying again cannot help. Replies in hand are finished before it returns.
func (b *Bot) Serve(ctx context.Context) error {
	defer b.api.client.CloseIdleConnections()
	err := b.run(ctx)
	b.drain()
	if ctx.Err() != nil {
		return nil
	}
	return err
}

func (b *Bot) run(ctx context.Context) error {
	var plan gatewayPlan
	if err := b.persist(ctx, func() (err error) {
		if plan, err = b.api.gatewayPlan(ctx); err == nil {
			err = b.register(ctx)
		}
		return err
	}); err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	for _, shard := range newShards(b.api, b.log, plan) {
		shard.connected = &b.connected
		b.listen(ctx, shard)
		b.shards.Store(int64(shard.count))
		group.Go(func() error { return shard.run(ctx) })
	}
	group.Go(func() error {
		b.keepTime(ctx)
		return nil
	})
	return group.Wait()
}

// persist repeats a step while Discord is out of reach, as after a power cut.
func (b *Bot) persist(ctx context.Context, step func() error) error {
	for failures := 1; ; failures++ {
		err := step()
		if r, answered := errors.AsType[*refusal](err); unauthorised(err) {
			return errBadToken
		} else if err == nil || answered && r.status < http.StatusInternalServerError || ctx.Err() != nil {
			return err
		}
		b.log.Warn("cannot reach Discord; trying again", "error", err)
		sleep(ctx, backoff(failures))
	}
}

func (b *Bot) register(ctx context.Context) error {
	application, err := b.api.application(ctx)
	if err != nil {
		return err
	}
	commands := registrations(b.engine.Commands())
	if err := b.api.do(ctx, call{method: http.MethodPut, path: "applications/" + application.ID + "/commands", body: commands, repeatable: true}, nil); err != nil {
		return fmt.Errorf("registering the commands: %w", err)
	}
	b.log.Info("commands registered; add the bot to a server with this link", "invite", inviteLink(application.ID))
	return nil
}

func (a *api) application(ctx context.Context) (application posted, err error) {
	err = a.do(ctx, call{method: http.MethodGet, path: "applications/@me", repeatable: true}, &application)
	return application, err
}

// Invite proves that Discord takes the token, and gives the link that adds the
// bot to a server. It changes nothing, and opens no gateway.
func Invite(ctx context.Context, config Config) (string, error) {
	api := newAPI(config.BaseURL, config.Token)
	defer api.client.CloseIdleConnections()
	application, err := api.application(ctx)
	if unauthorised(err) {
		return "", errBadToken
	} else if err != nil {
		return "", fmt.Errorf("cannot reach Discord: %w", err)
	}
	return inviteLink(application.ID), nil
}

func inviteLink(application string) string {
	const permissions int64 = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages | discordgo.PermissionEmbedLinks |
		discordgo.PermissionAttachFiles | discordgo.PermissionSendMessagesInThreads
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", application, permissions)
}

// start runs a task on its own goroutine, which a shutdown lets finish.
func (b *Bot) start(ctx context.Context, task func(context.Context)) {
	const longestTask = 2 * time.Minute
	b.closing.RLock()
	defer b.closing.RUnlock()
	if ctx.Err() != nil {
		return
	}
	b.work.Go(func() {
		defer func() {
			if p := recover(); p != nil {
				b.log.Error("panic while answering", "cause", p, "stack", string(debug.Stack()))
			}
		}()
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), longestTask)
		defer cancel()
		task(ctx)
	})
}

// drain waits a little for the replies in hand. No more are taken, as the
// context has ended.
func (b *Bot) drain() {
	const patience = 5 * time.Second
	b.closing.Lock()
	defer b.closing.Unlock()
	atMost(patience, b.work.Wait)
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
