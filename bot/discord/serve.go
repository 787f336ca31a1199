// Package discord puts the engine on Discord: it keeps the gateway open,
// registers the commands, and turns replies into embeds.
package discord

import (
	"context"
	"errors"
	"log/slog"
	"net/url"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/panjf2000/ants/v2"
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

	bulk       gate
	handles    handles
	membership *membership

	shards, connected atomic.Int64
	describe          sync.Once // the portal's settings, in the log

	workers *ants.Pool     // reused, as growing a new goroutine's stack for each reply is costly
	work    sync.WaitGroup // the replies in hand
	closing sync.RWMutex   // held while one is added
}

// New readies a bot, and connects to nothing yet.
func New(engine *bot.Engine, config Config) *Bot {
	b := &Bot{engine: engine, api: newAPI(config.BaseURL, config.Token), log: config.Log, observe: config.Observe}
	b.quota.perPerson, b.boards.guilds = config.CommandsPerMinute, map[string]*board{}
	b.bulk = newGate()
	b.handles = newHandles()
	b.membership = newMembership()
	return b
}

// Shards gives how many gateway connections are up, and how many there should be.
func (b *Bot) Shards() (up, all int) { return int(b.connected.Load()), int(max(b.shards.Load(), 1)) }

var errBadToken = errors.New("the token was refused by Discord; reset it under Bot in the developer portal, " +
	"and set the new one")

// Serve answers on Discord until the context ends, or until Discord says that
// trying again cannot help. Replies in hand are finished before it returns.
func (b *Bot) Serve(ctx context.Context) error {
	defer b.api.transport.CloseIdleConnections()
	var err error
	b.workers, err = ants.NewPool(0) // of no fixed size
	if err != nil {
		return err
	}
	defer b.workers.Release()
	err = b.run(ctx)
	b.drain()
	if ctx.Err() != nil {
		return nil
	}
	return err
}

func (b *Bot) run(ctx context.Context) error {
	var plan gatewayPlan
	err := b.persist(ctx, func() (err error) {
		plan, err = b.api.gatewayPlan(ctx)
		return err
	})
	if err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		b.keepRegistering(ctx)
		return nil
	})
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
		if unauthorised(err) {
			return errBadToken
		}
		var asked time.Duration
		r, answered := errors.AsType[*refusal](err)
		if answered {
			asked = r.retryAfter
		}
		if err == nil || answered && r.final() || ctx.Err() != nil {
			return err
		}
		b.log.Warn("cannot reach Discord; trying again", "error", err)
		sleep(ctx, max(asked, backoff(failures)))
	}
}

// start runs a task on its own goroutine, which a shutdown lets finish.
func (b *Bot) start(ctx context.Context, task func(context.Context)) {
	const longestTask = 2 * time.Minute
	b.closing.RLock()
	defer b.closing.RUnlock()
	if ctx.Err() != nil {
		return
	}
	b.work.Add(1)
	err := b.workers.Submit(func() {
		defer b.work.Done()
		defer func() {
			if p := recover(); p != nil {
				b.log.Error("panic while answering", "cause", p, "stack", string(debug.Stack()))
			}
		}()
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), longestTask)
		defer cancel()
		task(ctx)
	})
	if err != nil { // Serving has ended.
		b.work.Done()
	}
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
