package discord

import (
	"context"
	"time"
)

// A gate lets two pieces of bulky work run at once, each for a different server.
// That bounds the memory that files take, and leaves a place for others however
// much one server sends.
type gate struct {
	places chan struct{}
}

func newGate() gate { return gate{make(chan struct{}, 2)} }

// enter waits for a place, and returns the function that gives it up.
func (g gate) enter(ctx context.Context, server *board) (leave func(), err error) {
	const longestWait = time.Minute // which leaves time to say so
	ctx, stop := context.WithTimeout(ctx, longestWait)
	defer stop()
	if err := occupy(ctx, server.bulky); err != nil {
		return nil, err
	}
	if err := occupy(ctx, g.places); err != nil {
		<-server.bulky
		return nil, err
	}
	return func() {
		<-g.places
		<-server.bulky
	}, nil
}

func occupy(ctx context.Context, places chan struct{}) error {
	select {
	case places <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// leaveGate gives up the exchange's place, if it has one.
func (x *exchange) leaveGate() {
	if x.atGate != nil {
		x.atGate()
	}
}
