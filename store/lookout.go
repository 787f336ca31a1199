package store

import (
	"database/sql"
	"sync/atomic"
)

// A lookout watches for writes by other processes, such as tablekeeper erase.
//
// Each transaction ordinarily does that for itself, by reading its guild's row. When
// commits come in crowds, the writer looks once after each commit on behalf of them
// all, which saves a tenth of the bot's work. A read may then be one commit behind
// another process, and a write that is behind fails with errOvertaken.
type lookout struct {
	onDuty  atomic.Bool
	alarms  atomic.Int64 // how often every memo has been put in doubt
	version atomic.Int64 // SQLite's data_version, which only another connection's commit changes
}

// alarm makes every guild's row be read again.
func (l *lookout) alarm() { l.alarms.Add(1) }

// look raises the alarm if another process has written since the last look.
func (l *lookout) look(writer *conn) error {
	var version int64
	err := writer.each(`PRAGMA data_version`, nil, func(rows *sql.Rows) (bool, error) {
		return false, rows.Scan(&version)
	})
	if err != nil {
		return err
	}
	if l.version.Swap(version) != version {
		l.alarm()
	}
	return nil
}

// vouchesFor reports whether a memo can be used without reading its guild's row.
func (l *lookout) vouchesFor(m *memo) bool {
	return l.onDuty.Load() && m.last > 0 && m.alarms == l.alarms.Load()
}
