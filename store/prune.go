package store

import (
	"context"
	"time"
)

// Pruning takes no guild's turn, so a row may be used again between the search
// and the change. Where that is possible, the change looks again.

// PruneUndo drops the undo data from before a time, and what was kept only for
// its sake: the marks of deleted documents, and the places of spent cards.
func (s *Store) PruneUndo(ctx context.Context, before time.Time) error {
	// Rows are added in order of time, so the old ones are at the start of the table.
	images := dropUndo(`rowid IN (SELECT rowid FROM before_images ORDER BY rowid LIMIT 5000) AND at < ?2`)

	// A deleted document's mark only stands in the way of undoing earlier actions.
	const needless = `body IS NULL
		AND NOT EXISTS (SELECT 1 FROM before_images b WHERE b.guild = documents.guild AND b.action <= documents.mark)`
	marks := sweep{
		find:    `SELECT guild, rowid, 0 FROM documents WHERE ` + needless,
		changes: []string{`DELETE FROM documents WHERE guild = ?1 AND rowid = ?2 AND ` + needless},
	}
	postings := sweep{
		find:    `SELECT guild, rowid, 0 FROM postings WHERE spent_at < ?2`,
		changes: []string{`DELETE FROM postings WHERE guild = ?1 AND rowid = ?2 AND spent_at IS NOT NULL`},
	}
	for _, w := range []sweep{images, marks, postings} {
		if err := s.run(ctx, w, everyGuild, before.UnixMilli()); err != nil {
			return err
		}
	}
	return nil
}

// PruneJournal drops the actions from before a time.
func (s *Store) PruneJournal(ctx context.Context, before time.Time) error {
	return s.run(ctx, dropActions(`at < ?2`), everyGuild, before.UnixMilli())
}

// Tidy drops the documents that have expired, finishes any erasure that was cut
// short, and gives the space that is free back to the disk.
func (s *Store) Tidy(ctx context.Context, now time.Time) error {
	expired := sweep{
		find:    `SELECT guild, rowid, 0 FROM documents WHERE expires > 0 AND expires < ?2`,
		changes: []string{`DELETE FROM documents WHERE guild = ?1 AND rowid = ?2 AND expires > 0`},
	}
	if err := s.run(ctx, expired, everyGuild, now.UnixMilli()); err != nil {
		return err
	}
	erasing, err := s.guilds(ctx, `SELECT DISTINCT guild FROM erasures`)
	if err != nil {
		return err
	}
	for _, guild := range erasing {
		// Every transaction finishes them before it begins.
		if err := s.Read(ctx, guild, func(*Tx) error { return nil }); err != nil {
			return err
		}
	}
	return s.shrink(ctx)
}
