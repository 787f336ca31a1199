package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"
)

// A conn is one connection, with each statement that it has run kept prepared.
// Parsing them afresh would cost more than running them.
type conn struct {
	*sql.Conn
	prepared map[string]*sql.Stmt
}

// Statements run to their end whatever becomes of the request: one that is
// interrupted can report failure after it has taken effect.
var uninterrupted = context.Background()

func (c *conn) prepare(query string) (*sql.Stmt, error) {
	if statement := c.prepared[query]; statement != nil {
		return statement, nil
	}
	statement, err := c.PrepareContext(uninterrupted, query)
	if err != nil {
		return nil, err
	}
	c.prepared[query] = statement
	return statement, nil
}

func (c *conn) exec(query string) error {
	_, err := c.update(query)
	return err
}

// update runs a statement, and returns how many rows it changed.
func (c *conn) update(query string, args ...any) (int64, error) {
	statement, err := c.prepare(query)
	if err != nil {
		return 0, err
	}
	result, err := statement.ExecContext(uninterrupted, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (c *conn) each(query string, args []any, visit func(*sql.Rows) (more bool, err error)) error {
	statement, err := c.prepare(query)
	if err != nil {
		return err
	}
	rows, err := statement.QueryContext(uninterrupted, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if more, err := visit(rows); err != nil || !more {
			return err
		}
	}
	return rows.Err()
}

// transact runs f with the database locked for writing, and commits unless f fails.
func (c *conn) transact(f func() error) (err error) {
	if err := c.exec(`BEGIN IMMEDIATE`); err != nil {
		return err
	}
	committed := false
	defer func() {
		if !committed {
			_ = c.exec(`ROLLBACK`) // after some failures, SQLite has done so already
		}
	}()
	err = f()
	if err == nil {
		err = c.exec(`COMMIT`)
	}
	committed = err == nil
	return err
}

// A pool lends out connections. It opens one only when all that it has are lent,
// as each takes memory.
type pool struct {
	db    *sql.DB
	loans chan struct{} // holds a value for each that may still be lent

	mu   sync.Mutex
	idle []*conn
}

var errClosed = errors.New("the database is closed")

func newPool(db *sql.DB, size int) *pool {
	p := &pool{db: db, loans: make(chan struct{}, size)}
	for range size {
		p.loans <- struct{}{}
	}
	return p
}

func (p *pool) with(ctx context.Context, f func(*conn) error) error {
	c, err := p.borrow(ctx)
	if err != nil {
		return err
	}
	defer p.giveBack(c)
	return f(c)
}

// borrow waits for a connection, which must be given back.
func (p *pool) borrow(ctx context.Context) (*conn, error) {
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case _, open := <-p.loans:
		if !open {
			return nil, errClosed
		}
	}
	c, err := p.take()
	if err != nil {
		p.loans <- struct{}{}
		return nil, err
	}
	return c, nil
}

func (p *pool) take() (*conn, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if last := len(p.idle) - 1; last >= 0 {
		c := p.idle[last]
		p.idle = p.idle[:last]
		return c, nil
	}
	opened, err := p.db.Conn(uninterrupted)
	if err != nil {
		return nil, err
	}
	return &conn{Conn: opened, prepared: map[string]*sql.Stmt{}}, nil
}

func (p *pool) giveBack(c *conn) {
	p.mu.Lock()
	p.idle = append(p.idle, c)
	p.mu.Unlock()
	p.loans <- struct{}{}
}

// close waits for every connection to come back.
func (p *pool) close() error {
	for range cap(p.loans) {
		<-p.loans
	}
	close(p.loans)
	var faults []error
	for _, c := range p.idle {
		for _, statement := range c.prepared {
			faults = append(faults, statement.Close())
		}
		faults = append(faults, c.Close())
	}
	return errors.Join(append(faults, p.db.Close())...)
}
