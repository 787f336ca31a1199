package store

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"sync"
)

// Writes that arrive while one is being committed are committed together, so a
// slow disk is waited on once for them all. Each has a savepoint of its own,
// and none is told of success before the whole group is on disk.

// mostInGroup bounds how long the first of a group waits for the last.
const mostInGroup = 128

type job struct {
	run  func(*conn) error
	err  error
	done chan struct{}
}

type queue struct {
	mu       sync.Mutex
	waiting  []*job
	draining bool
}

// write runs f in a write transaction, and returns once that is on disk.
func (s *Store) write(ctx context.Context, f func(*conn) error) error {
	j := &job{done: make(chan struct{}), run: func(c *conn) (err error) {
		defer func() {
			if p := recover(); p != nil {
				err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
			}
		}()
		if err := ctx.Err(); err != nil {
			return err
		}
		return f(c)
	}}
	if s.queue.add(j) {
		go s.drain()
	}
	<-j.done
	return j.err
}

// add reports whether the caller is to start draining the queue.
func (q *queue) add(j *job) (first bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	first = !q.draining
	q.waiting, q.draining = append(q.waiting, j), true
	return first
}

func (q *queue) nextGroup() (group []*job) {
	q.mu.Lock()
	defer q.mu.Unlock()
	n := min(len(q.waiting), mostInGroup)
	group, q.waiting, q.draining = q.waiting[:n:n], q.waiting[n:], n > 0
	if len(q.waiting) == 0 {
		q.waiting = nil // or its array would keep the jobs alive
	}
	return group
}

func (s *Store) drain() {
	for group := s.queue.nextGroup(); len(group) > 0; group = s.queue.nextGroup() {
		err := s.writer.with(uninterrupted, func(c *conn) error {
			return c.transact(`BEGIN IMMEDIATE`, func() error { return runAll(c, group) })
		})
		for _, j := range group {
			j.err = cmp.Or(err, j.err)
			close(j.done)
		}
	}
}

// runAll fails only if the transaction as a whole is lost, as on a full disk.
func runAll(c *conn, group []*job) error {
	for _, j := range group {
		if err := c.exec(`SAVEPOINT job`); err != nil {
			return err
		}
		j.err = j.run(c)
		if j.err != nil && c.exec(`ROLLBACK TO job`) != nil {
			// As text: a refusal that came of the failure must not pass for one in the others.
			return fmt.Errorf("the transaction was lost: %s", j.err.Error())
		}
		if err := c.exec(`RELEASE job`); err != nil {
			return err
		}
	}
	return nil
}
