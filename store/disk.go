package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// rename moves a file within its folder, and returns once the new name is on disk.
func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(to))
}

// makeFolder makes a private folder, and any above it. Each belongs to whoever
// owns the one above, so that a command run as root leaves the bot able to use it.
func makeFolder(folder string) error {
	_, err := os.Stat(folder)
	above := filepath.Dir(folder)
	if !errors.Is(err, fs.ErrNotExist) || above == folder {
		return err
	}
	if err := makeFolder(above); err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	return copyOwner(above, folder)
}

// belongWith gives a file to the owner of a database or, if that is not there, of its folder.
func belongWith(database, file string) error {
	if _, err := os.Stat(database); err != nil {
		return copyOwner(filepath.Dir(database), file)
	}
	return copyOwner(database, file)
}

// checkRoom refuses a copy of a database that would fill a folder's disk, as the
// bot may be writing to that disk too.
func checkRoom(ctx context.Context, db *sql.DB, folder string) error {
	var size uint64
	const query = `SELECT (page_count - freelist_count) * page_size
		FROM pragma_page_count, pragma_freelist_count, pragma_page_size`
	if err := db.QueryRowContext(ctx, query).Scan(&size); err != nil {
		return err
	}
	free, err := freeSpace(folder)
	if err != nil {
		return err
	}
	return fits(size, free, folder)
}

func fits(size, free uint64, folder string) error {
	const megabyte = 1 << 20
	spare := min(max(size/2, megabyte), 128*megabyte)
	if size+spare > free {
		return fmt.Errorf("there is no room for a copy in %s: it needs %d MB with some to spare, and %d MB are free",
			folder, (size+spare)/megabyte+1, free/megabyte)
	}
	return nil
}
