package store

import (
	"context"
	"database/sql"
	"errors"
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

func (c *conn) prepare(query string) (statement *sql.Stmt, err error) {
	if statement = c.prepared[query]; statement == nil {
		if statement, err = c.PrepareContext(uninterrupted, query); err == nil {
			c.prepared[query] = statement
		}
	}
	return statement, err
}

func (c *conn) exec(query string, args ...any) error {
	statement, err := c.prepare(query)
	if err == nil {
		_, err = statement.ExecContext(uninterrupted, args...)
	}
	return err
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

// transact runs f between a BEGIN of some kind and a COMMIT.
func (c *conn) transact(begin string, f func() error) (err error) {
	if err := c.exec(begin); err != nil {
		return err
	}
	committed := false
	defer func() {
		if !committed {
			_ = c.exec(`ROLLBACK`) // after some failures, SQLite has done so already
		}
	}()
	if err = f(); err == nil {
		err = c.exec(`COMMIT`)
	}
	committed = err == nil
	return err
}

// A pool lends out connections, and opens each when it is first needed.
type pool struct {
	db   *sql.DB
	idle chan *conn
}

var errClosed = errors.New("the database is closed")

func newPool(db *sql.DB, size int) *pool {
	p := &pool{db, make(chan *conn, size)}
	for range size {
		p.idle <- &conn{prepared: map[string]*sql.Stmt{}}
	}
	return p
}

func (p *pool) with(ctx context.Context, f func(*conn) error) (err error) {
	var c *conn
	select {
	case <-ctx.Done():
		return ctx.Err()
	case c = <-p.idle:
	}
	if c == nil {
		return errClosed
	}
	defer func() { p.idle <- c }()
	if c.Conn == nil {
		if c.Conn, err = p.db.Conn(uninterrupted); err != nil {
			return err
		}
	}
	return f(c)
}

// close waits for every connection to come back.
func (p *pool) close() error {
	var faults []error
	for range cap(p.idle) {
		c := <-p.idle
		for _, statement := range c.prepared {
			faults = append(faults, statement.Close())
		}
		if c.Conn != nil {
			faults = append(faults, c.Close())
		}
	}
	close(p.idle)
	return errors.Join(append(faults, p.db.Close())...)
}
