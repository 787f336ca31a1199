package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// Health is what [Examine] found in a sound database.
type Health struct {
	Schema, Guilds, Actions int
}

// Examine checks every page of a database, and changes nothing.
func Examine(ctx context.Context, path string) (h Health, err error) {
	err = reading(ctx, path, func(db *sql.DB) error {
		var verdict string
		if err := db.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
			return err
		} else if verdict != "ok" {
			return fmt.Errorf("it is damaged: %s", verdict)
		}
		const query = `SELECT user_version, (SELECT count(*) FROM guilds WHERE last_action > 0),
			(SELECT count(*) FROM actions) FROM pragma_user_version`
		return db.QueryRowContext(ctx, query).Scan(&h.Schema, &h.Guilds, &h.Actions)
	})
	return h, err
}

// Backup writes a consistent copy of a database, which may be in use, to a new file.
func Backup(ctx context.Context, path, to string) error {
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s is there already; choose another name", to)
	}
	return reading(ctx, path, func(db *sql.DB) error { return copyTo(ctx, db, to, path) })
}

// Restore puts a backup in the place of the database at path. What was there is
// kept, under the name that it returns.
func Restore(ctx context.Context, backup, path string, now time.Time) (kept string, err error) {
	path = followed(path)
	release, err := Claim(path)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, release()) }()
	closeAgain, err := lock(path, openLock, (*flock.Flock).TryLock, errOpen)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, closeAgain()) }()
	if _, err := Examine(ctx, backup); err != nil {
		return "", err
	}
	incoming := path + ".restoring"
	if err := reading(ctx, backup, func(db *sql.DB) error { return copyTo(ctx, db, incoming, path) }); err != nil {
		return "", err
	}
	if err := skipAhead(ctx, incoming); err != nil {
		return "", err
	}
	kept, err = setAside(path, now)
	if err != nil {
		return "", err
	}
	return kept, rename(incoming, path)
}

// skipAhead passes over the action numbers that may have been used since a backup
// was made, as buttons that carry them are still in Discord.
func skipAhead(ctx context.Context, path string) error {
	db, err := sql.Open("sqlite", dsn(path))
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `UPDATE guilds SET last_action = last_action + 100000`)
	return errors.Join(err, db.Close())
}

// setAside moves a database with its log, which may hold its latest commits and
// would corrupt any other. It is not read, as it may be damaged.
func setAside(path string, now time.Time) (kept string, err error) {
	aside := path + ".before-restore-" + now.UTC().Format("20060102-150405.000")
	for _, suffix := range []string{"-shm", "-wal", ""} {
		if err := rename(path+suffix, aside+suffix); err == nil {
			kept = aside
		} else if !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return kept, nil
}

// reading opens a database of ours without creating or migrating it.
func reading(ctx context.Context, path string, f func(*sql.DB) error) error {
	if _, err := os.Stat(path); err != nil {
		return err
	}
	db, err := sql.Open("sqlite", dsn(path)+"&mode=ro")
	if err != nil {
		return err
	}
	version, err := checkVersion(ctx, db, len(schema()))
	if err == nil && version == 0 {
		err = errors.New("it is empty")
	}
	if err == nil {
		err = f(db)
	}
	if err = errors.Join(err, db.Close()); err != nil {
		return fmt.Errorf("the database %s: %w", path, err)
	}
	return nil
}

const partialCopy = ".tablekeeper-partial-"

// removePartials removes the copies that a kill left unfinished. What it cannot remove
// must not stop a backup.
func removePartials(folder string) {
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		info, err := file.Info()
		if err == nil && strings.HasPrefix(file.Name(), partialCopy) && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(folder, file.Name()))
		}
	}
}

// copyTo gives the copy its name only once it is whole and on disk. The copy
// belongs to whoever owns the bot's own database, at home.
func copyTo(ctx context.Context, db *sql.DB, to, home string) error {
	folder := filepath.Dir(to)
	if err := makeFolder(folder); err != nil {
		return err
	}
	removePartials(folder)
	if err := checkRoom(ctx, db, folder); err != nil {
		return err
	}
	partial, err := os.CreateTemp(folder, partialCopy+"*")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name()) // gone already, if all went well
	_, err = db.ExecContext(ctx, `VACUUM INTO ?`, partial.Name())
	if err := errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return fmt.Errorf("copying to %s: %w", to, err)
	}
	if err := belongWith(home, partial.Name()); err != nil {
		return err
	}
	return rename(partial.Name(), to)
}

// Ping proves that the database can be written to.
func (s *Store) Ping(ctx context.Context) error {
	return s.commit(ctx, change{query: `PRAGMA application_id = 0x544B5052`}) // "TKPR"
}
