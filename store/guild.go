package store

import (
	"context"
	"errors"
	"time"
)

// Departed lists the guilds that the bot has left, and whose data is still kept.
func (s *Store) Departed(ctx context.Context) (guilds []string, err error) {
	err = s.Read(ctx, everyGuild, func(t *Tx) error {
		guilds, err = collect(t, `SELECT guild FROM guilds WHERE left_at IS NOT NULL`, nil, func(guild *string) []any { return []any{guild} })
		return err
	})
	return guilds, err
}

// A Shard is one of Count shares of the guilds, dealt out by their IDs.
type Shard struct{ ID, Count int }

// RollCall notes that the bot is in just these of a shard's guilds. A guild whose
// ID is not a number is in no shard.
func (s *Store) RollCall(ctx context.Context, shard Shard, present map[string]bool, at time.Time) error {
	type standing struct {
		guild string
		left  bool
	}
	var stored []standing
	err := s.Read(ctx, everyGuild, func(t *Tx) (err error) {
		stored, err = collect(t, `SELECT guild, left_at IS NOT NULL FROM guilds
			WHERE (CAST(guild AS INTEGER) >> 22) % ?2 = ?3 AND guild NOT GLOB '*[^0-9]*'`, []any{shard.Count, shard.ID},
			func(g *standing) []any { return []any{&g.guild, &g.left} })
		return err
	})
	for _, g := range stored {
		switch {
		case g.left && present[g.guild]:
			err = errors.Join(err, s.Rejoin(ctx, g.guild))
		case !g.left && !present[g.guild]:
			err = errors.Join(err, s.Leave(ctx, g.guild, at))
		}
	}
	return err
}

// Leave notes that the bot has been removed from a guild, unless that is known.
func (s *Store) Leave(ctx context.Context, guild string, at time.Time) error {
	return s.write(ctx, func(c *conn) error {
		return c.exec(`UPDATE guilds SET left_at = ?2 WHERE guild = ?1 AND left_at IS NULL`, guild, at.UnixMilli())
	})
}

// Rejoin notes that the bot is in a guild again.
func (s *Store) Rejoin(ctx context.Context, guild string) error {
	// Every guild is announced on connecting, and hardly any needs the writer.
	left := false
	err := s.Read(ctx, guild, func(t *Tx) error {
		return t.scan(`SELECT left_at IS NOT NULL FROM guilds WHERE guild = ?1`, nil, &left)
	})
	if !left {
		return err
	}
	return s.write(ctx, func(c *conn) error { return c.exec(`UPDATE guilds SET left_at = NULL WHERE guild = ?1`, guild) })
}

// Purge erases all that is kept for the guilds that the bot left before a time,
// and returns how many they were.
func (s *Store) Purge(ctx context.Context, leftBefore time.Time) (purged int, err error) {
	left, err := s.Departed(ctx)
	for i := 0; err == nil && i < len(left); i++ {
		err = s.write(ctx, func(c *conn) error {
			t, due := &Tx{conn: c, guild: left[i]}, false
			if err := t.scan(`SELECT true FROM guilds WHERE guild = ?1 AND left_at < ?2`, []any{leftBefore.UnixMilli()}, &due); !due {
				return err
			}
			purged++
			return t.execAll([]string{
				`DELETE FROM before_images WHERE guild = ?1`, `DELETE FROM actions WHERE guild = ?1`, `DELETE FROM documents WHERE guild = ?1`,
				`DELETE FROM postings WHERE guild = ?1`, `DELETE FROM guilds WHERE guild = ?1`,
			})
		})
	}
	return purged, err
}
