package main

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tablekeeper/store"
)

// keepUp makes the backups and prunes, until the context ends. What is due is
// judged from the files and rows, so a restart neither repeats nor skips it.
func (s *service) keepUp(ctx context.Context) {
	const settle = time.Minute // so that a crash loop does not churn the disk
	round := min(10*time.Minute, cmp.Or(s.backupEvery, time.Hour))
	for wait := min(settle, round); ; wait = round {
		select {
		case <-ctx.Done():
			return
		case now := <-time.After(wait):
			err := errors.Join(s.backUp(ctx, now), s.prune(ctx, now, s.connected()), s.db.Tidy(ctx, now), s.db.Scrub(ctx))
			if err != nil && ctx.Err() == nil {
				s.log.Error("upkeep failed; it will be tried again", "error", err)
			}
		}
	}
}

// prune erases a server that has removed the bot only while Discord is there to
// say that it has not added it back.
func (s *service) prune(ctx context.Context, now time.Time, connected bool) error {
	err := s.db.PruneUndo(ctx, now.Add(-min(s.undoKept, cmp.Or(s.historyKept, s.undoKept))))
	if err == nil && s.historyKept > 0 {
		err = s.db.PruneJournal(ctx, now.Add(-s.historyKept))
	}
	if err != nil || !connected {
		return err
	}
	purged, err := s.db.Purge(ctx, now.Add(-s.grace))
	if purged > 0 {
		s.log.Info("erased the data of servers that removed the bot", "servers", purged)
	}
	return err
}

const backupStamp = "20060102-150405"

func (c *config) backupFolder() string {
	return cmp.Or(c.backupDir, filepath.Join(filepath.Dir(c.database), "backups"))
}

func (c *config) backupPath(at time.Time) string {
	stem := strings.TrimSuffix(filepath.Base(c.database), filepath.Ext(c.database))
	return filepath.Join(c.backupFolder(), stem+"-"+at.UTC().Format(backupStamp)+".db")
}

// backups lists when the scheduled ones were made, oldest first. No other file
// in their folder counts.
func (c *config) backups() (made []time.Time, err error) {
	files, err := os.ReadDir(c.backupFolder())
	for _, file := range files {
		stem := strings.TrimSuffix(file.Name(), ".db")
		at, unread := time.Parse(backupStamp, stem[max(len(stem)-len(backupStamp), 0):])
		if unread == nil && filepath.Base(c.backupPath(at)) == file.Name() {
			made = append(made, at)
		}
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return made, err
}

// backUp makes a backup if one is due, and only then drops the oldest.
func (s *service) backUp(ctx context.Context, now time.Time) error {
	made, err := s.backups()
	if err != nil || s.backupEvery == 0 {
		return err
	}
	made = slices.DeleteFunc(made, now.Before) // dated by a wrong clock, or by a right one if this is wrong
	if len(made) == 0 || now.Sub(made[len(made)-1]) >= s.backupEvery {
		if err := store.Backup(ctx, s.database, s.backupPath(now)); err != nil {
			return err
		}
		s.log.Info("made a backup", "file", s.backupPath(now))
		made = append(made, now)
	}
	s.metrics.lastBackup.Set(float64(made[len(made)-1].Unix()))
	for _, old := range made[:max(len(made)-s.backupsKept, 0)] {
		err = errors.Join(err, os.Remove(s.backupPath(old)))
	}
	return err
}
