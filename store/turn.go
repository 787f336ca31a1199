package store

import (
	"context"
	"sync"
)

// turns lets each guild run one transaction at a time. However much a guild asks
// for, it then holds one connection and keeps one core busy.
type turns struct {
	mu    sync.Mutex
	lines map[string]*line // only of the guilds that are waiting or running
}

// A line is those who want one guild's turn.
type line struct {
	running chan struct{} // full while someone has the turn
	length  int
}

// with runs f once it is the guild's turn.
func (t *turns) with(ctx context.Context, guild string, f func() error) error {
	line := t.join(guild)
	defer t.leave(guild)
	select {
	case line.running <- struct{}{}:
		defer func() { <-line.running }()
		return f()
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (t *turns) join(guild string) *line {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.lines == nil {
		t.lines = map[string]*line{}
	}
	if t.lines[guild] == nil {
		t.lines[guild] = &line{running: make(chan struct{}, 1)}
	}
	t.lines[guild].length++
	return t.lines[guild]
}

func (t *turns) leave(guild string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.lines[guild].length--
	if t.lines[guild].length == 0 {
		delete(t.lines, guild)
	}
}

func (t *turns) busy(guild string) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.lines[guild] != nil
}
