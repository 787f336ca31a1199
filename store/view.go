package store

// A view is a reader in a transaction of SQLite's, so that all its queries see one
// state. It is opened by the first query, as most commands find all they need in a [memo].
type view struct {
	borrow func() (*conn, error)
	reader *conn // nil until it is opened
}

func (v *view) open() (*conn, error) {
	if v.reader != nil {
		return v.reader, nil
	}
	reader, err := v.borrow()
	if err != nil {
		return nil, err
	}
	v.reader = reader
	return reader, reader.exec(`BEGIN`)
}

func (v *view) close(lender *pool) {
	if v.reader == nil {
		return
	}
	_ = v.reader.exec(`ROLLBACK`) // It has written nothing, and this fails only if SQLite has ended it already.
	lender.giveBack(v.reader)
}
