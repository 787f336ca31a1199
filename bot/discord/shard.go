package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"
)

// A gatewayPlan is how Discord asks to be connected to.
type gatewayPlan struct {
	Shards int `json:"shards"`
	Starts struct {
		Remaining   int `json:"remaining"`
		ResetAfter  int `json:"reset_after"` // in milliseconds
		Concurrency int `json:"max_concurrency"`
	} `json:"session_start_limit"`
}

func (a *api) gatewayPlan(ctx context.Context) (plan gatewayPlan, err error) {
	err = a.do(ctx, call{method: http.MethodGet, path: "gateway/bot", repeatable: true}, &plan)
	return plan, err
}

// A shard keeps one gateway connection open. discordgo's own reconnecting can
// deadlock, and retries what can never work, so it is done here.
type shard struct {
	id, count int
	api       *api
	log       *slog.Logger
	turn      *rate.Limiter // to identify, shared with the shards of its bucket
	connected *atomic.Int64 // counts the shards that are
	receive   func(event string, data json.RawMessage)
}

func newShards(a *api, log *slog.Logger, plan gatewayPlan) []*shard {
	const identifyEvery = 5500 * time.Millisecond // Discord allows one in 5 s
	shards := make([]*shard, max(plan.Shards, 1))
	for id := range shards {
		shards[id] = &shard{
			id:    id,
			count: len(shards),
			api:   a,
			log:   log.With("shard", id),
			turn:  rate.NewLimiter(rate.Every(identifyEvery), 1),
		}
		shards[id].turn = shards[id%max(plan.Starts.Concurrency, 1)].turn
	}
	return shards
}

// run connects again and again, until the context ends or Discord refuses for good.
func (s *shard) run(ctx context.Context) error {
	const steady = time.Minute // a connection that lasts this long clears the failures
	var link *link
	defer func() { link.hangUp() }()
	for failures := 0; sleep(ctx, backoff(failures)); failures++ {
		if link == nil {
			if err := s.awaitTurn(ctx); err != nil {
				return err
			}
			link = newLink(s)
		}
		began := time.Now()
		resumable, err := link.hold(ctx)
		if fatal := hopeless(err); fatal != nil || ctx.Err() != nil {
			return fatal
		}
		if time.Since(began) > steady {
			failures = 0
		}
		s.log.Warn("the gateway connection was lost; connecting again", "cause", err)
		if !resumable {
			link.abandon()
			link = nil
		}
	}
	return nil
}

// awaitTurn paces new sessions. Using up the day's allowance would make
// Discord reset the token.
func (s *shard) awaitTurn(ctx context.Context) error {
	const reserve = 5 // for those that discordgo starts unasked
	plan, err := s.api.gatewayPlan(ctx)
	if unauthorised(err) {
		return errBadToken
	}
	if err == nil && plan.Starts.Remaining <= reserve {
		wait := time.Duration(plan.Starts.ResetAfter) * time.Millisecond
		s.log.Warn("today's allowance of connections is nearly used up; waiting for more", "wait", wait)
		sleep(ctx, wait)
	}
	return s.turn.Wait(ctx)
}

// backoff doubles from half a second up to about two minutes, which keeps even
// endless failures within the day's allowance.
func backoff(failures int) time.Duration {
	if failures == 0 {
		return 0
	}
	wait := 500 * time.Millisecond << min(failures-1, 8)
	return wait + rand.N(wait/4) //nolint:gosec // jitter
}

// Discord's close codes.
const (
	closedBadToken      = 4004
	closedBadShard      = 4010
	closedDeniedIntents = 4014
)

func closeCode(err error) int {
	if closed, is := errors.AsType[*websocket.CloseError](err); is {
		return closed.Code
	}
	return 0
}

// hopeless explains a close after which no retry can work, or gives nil.
func hopeless(err error) error {
	switch code := closeCode(err); {
	case code == closedBadToken:
		return errBadToken
	case code >= closedBadShard && code <= closedDeniedIntents:
		return fmt.Errorf("the gateway refused this bot for good (%w); restart it, "+
			"and if that does not help, upgrade Tablekeeper",
			err)
	}
	return nil
}
