//go:build unix

package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"tablekeeper/store"
)

func TestWhatRootRestoresBelongsToTheService(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can give a file away")
	}
	const service = 65532
	folder, earlier, backup := t.TempDir(), filepath.Join(t.TempDir(), "db"), filepath.Join(t.TempDir(), "copy")
	must(t, errors.Join(open(t, earlier).Close(), store.Backup(t.Context(), earlier, backup), os.Chown(folder, service, service)))
	_, err := store.Restore(t.Context(), backup, filepath.Join(folder, "new", "db"), time.Now())
	must(t, err)
	for _, name := range []string{"new", "new/db", "new/db.lock", "new/db.open.lock"} {
		var file syscall.Stat_t
		if must(t, syscall.Stat(filepath.Join(folder, name), &file)); file.Uid != service {
			t.Errorf("%s belongs to %d", name, file.Uid)
		}
	}
}
