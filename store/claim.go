package store

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/gofrs/flock"
)

// Two files beside a database say who is using it.
const (
	servingLock = ".lock"      // held by the one process that serves from it
	openLock    = ".open.lock" // shared by all that have it open
)

var (
	errInUse     = errors.New("another Tablekeeper is serving from it; stop that one first")
	errOpen      = errors.New("another Tablekeeper has it open, as play --db does; stop that one first")
	errRestoring = errors.New("a backup is being put in its place; try again once that is done")
)

// Claim makes this the only process that serves from, or replaces, the database
// at path. The claim ends with release, or when the process does.
func Claim(path string) (release func() error, err error) {
	return lock(path, servingLock, (*flock.Flock).TryLock, errInUse)
}

// lock takes one of a database's locks by trying once, or else fails with busy.
func lock(path, suffix string, try func(*flock.Flock) (bool, error), busy error) (release func() error, err error) {
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return nil, err
	}
	target := followed(path)
	file := flock.New(target + suffix)
	held, err := try(file)
	if err != nil {
		return nil, fmt.Errorf("locking the database: %w", err)
	}
	if !held {
		return nil, fmt.Errorf("the database %s: %w", path, busy)
	}
	if err := belongWith(target, file.Path()); err != nil {
		return nil, errors.Join(err, file.Unlock())
	}
	return file.Unlock, nil
}

// followed is where a path leads, if it is a link.
func followed(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}
