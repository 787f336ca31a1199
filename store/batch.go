package store

import (
	"context"
	"database/sql"
	"iter"
)

// Long work is committed a batch at a time, so that other guilds' actions go in
// between. A batch takes the writer some milliseconds.
const (
	batchSize = 512 << 10 // in bytes
	rowSize   = 2 << 10   // what a row weighs beyond its own bytes, for its indexes
)

func weight(changes []change) int {
	total := 0
	for _, c := range changes {
		total += rowSize + c.size
	}
	return total
}

// batches gathers steps into batches. The changes of one step stay together.
func batches(steps [][]change) iter.Seq[[]change] {
	return func(yield func([]change) bool) {
		var batch []change
		size := 0
		for i, step := range steps {
			batch = append(batch, step...)
			size += weight(step)
			if size < batchSize && i < len(steps)-1 {
				continue
			}
			if !yield(batch) {
				return
			}
			batch, size = nil, 0
		}
	}
}

func (s *Store) commitInBatches(ctx context.Context, steps [][]change, guards ...change) error {
	for batch := range batches(steps) {
		if err := s.commit(ctx, append(batch, guards...)...); err != nil {
			return err
		}
	}
	return nil
}

// A sweep changes all that a query finds. The search is made by a reader, so
// the writer's time goes only on the changes.
type sweep struct {
	find    string   // gives a guild, a number and a size, and must not find them again once they are changed
	changes []string // each takes that guild and number
	guards  []change // are checked with each batch
}

// run repeats a sweep until it finds nothing more.
func (s *Store) run(ctx context.Context, w sweep, guild string, args ...any) error {
	for {
		steps, err := s.search(ctx, w, guild, args)
		if err != nil || len(steps) == 0 {
			return err
		}
		if err := s.commitInBatches(ctx, steps, w.guards...); err != nil {
			return err
		}
	}
}

// search finds a sweep's next steps, few enough to hold in memory.
func (s *Store) search(ctx context.Context, w sweep, guild string, args []any) ([][]change, error) {
	var steps [][]change
	err := s.snapshot(ctx, guild, func(t *Tx) error {
		return t.each(w.find+` LIMIT 5000`, args, func(rows *sql.Rows) (bool, error) {
			var owner string
			var number int64
			var size int
			if err := rows.Scan(&owner, &number, &size); err != nil {
				return false, err
			}
			step := make([]change, len(w.changes))
			for i, query := range w.changes {
				step[i] = change{query: query, args: []any{owner, number}, size: size}
			}
			steps = append(steps, step)
			return true, nil
		})
	})
	return steps, err
}
