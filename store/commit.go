package store

import (
	"context"
	"errors"
	"sync"
	"time"
)

// There is one writer. Jobs that arrive while it is committing are committed
// together, so a slow disk is waited on once for them all, and none is told of
// success before the whole group is on disk.

const (
	mostInGroup = 128 // which bounds how long the first of a group waits for the last

	// A commit costs far more than the jobs in it. So after a group of this many,
	// the writer lets the next one gather for a moment.
	crowd     = 3
	gathering = 5 * time.Millisecond
)

// A change is one statement for the writer.
type change struct {
	query string
	args  []any
	size  int // roughly, the bytes that it writes or overwrites

	// A guard must change a row. If it does not, its job fails with errOvertaken.
	guard bool
}

var errOvertaken = errors.New("another process changed the server's data meanwhile")

// A job is some changes that take effect together or not at all.
type job struct {
	changes []change
	done    chan error
}

type queue struct {
	mu       sync.Mutex
	waiting  []job
	draining bool
}

// commit makes some changes in one transaction, and returns once that is on disk.
func (s *Store) commit(ctx context.Context, changes ...change) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	done := make(chan error, 1)
	first := s.queue.add(job{changes, done})
	if first {
		go s.drain()
	}
	return <-done
}

// add reports whether the caller is to start draining the queue.
func (q *queue) add(j job) (first bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	first = !q.draining
	q.waiting = append(q.waiting, j)
	q.draining = true
	return first
}

func (q *queue) nextGroup() []job {
	q.mu.Lock()
	defer q.mu.Unlock()
	n := min(len(q.waiting), mostInGroup)
	group := q.waiting[:n:n]
	q.waiting = q.waiting[n:]
	q.draining = n > 0
	if len(q.waiting) == 0 {
		q.waiting = nil // Its array would otherwise keep the jobs alive.
	}
	return group
}

func (s *Store) drain() {
	defer s.lookout.onDuty.Store(false)
	for group := s.queue.nextGroup(); len(group) > 0; group = s.queue.nextGroup() {
		s.commitGroup(group)
		if len(group) < crowd {
			s.lookout.onDuty.Store(false)
			continue
		}
		err := s.writer.with(uninterrupted, s.lookout.look)
		s.lookout.onDuty.Store(err == nil) // Otherwise each transaction looks for itself.
		time.Sleep(gathering)
	}
}

// commitGroup tells each job how it came out. One that fails does not take the
// others with it, as they are then tried again one by one.
func (s *Store) commitGroup(group []job) {
	begun := false
	err := s.writer.with(uninterrupted, func(c *conn) error {
		return c.transact(func() error {
			begun = true
			return c.runAll(group)
		})
	})
	for _, j := range group {
		if err != nil && begun && len(group) > 1 {
			s.commitGroup([]job{j})
		} else {
			j.done <- err
		}
	}
}

func (c *conn) runAll(group []job) error {
	for _, j := range group {
		for _, change := range j.changes {
			rows, err := c.update(change.query, change.args...)
			if err != nil {
				return err
			}
			if change.guard && rows == 0 {
				return errOvertaken
			}
		}
	}
	return nil
}
