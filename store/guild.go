package store

import (
	"context"
	"time"
)

// Departed lists the guilds that the bot has left, and whose data is still kept.
func (s *Store) Departed(ctx context.Context) ([]string, error) {
	return s.guilds(ctx, `SELECT guild FROM guilds WHERE left_at IS NOT NULL`)
}

// Naming lists the guilds that hold anything of a user's, or that names them.
func (s *Store) Naming(ctx context.Context, user string) ([]string, error) {
	return s.guilds(ctx, `SELECT guild FROM documents WHERE id = ?2 OR instr(body, ?2)
		UNION SELECT guild FROM before_images WHERE id = ?2 OR `+imageHolds+`
		UNION SELECT guild FROM actions WHERE user = ?2 OR `+replyHolds, user)
}

func (s *Store) guilds(ctx context.Context, query string, args ...any) (guilds []string, err error) {
	err = s.snapshot(ctx, everyGuild, func(t *Tx) error {
		guilds, err = collect(t, query, args, func(guild *string) []any { return []any{guild} })
		return err
	})
	return guilds, err
}

// A Shard is one of Count shares of the guilds, dealt out by their IDs.
type Shard struct{ ID, Count int }

// RollCall notes that the bot is in just these of a shard's guilds. It has left
// those of the others in which it had been seen. A guild whose ID is not a number
// is in no shard.
func (s *Store) RollCall(ctx context.Context, shard Shard, present map[string]bool, at time.Time) error {
	known, err := s.guilds(ctx, `SELECT guild FROM guilds
		WHERE has_bot AND (CAST(guild AS INTEGER) >> 22) % ?2 = ?3 AND guild NOT GLOB '*[^0-9]*'`, shard.Count, shard.ID)
	if err != nil {
		return err
	}
	var steps [][]change
	hadBot := map[string]bool{}
	for _, guild := range known {
		hadBot[guild] = true
		if !present[guild] {
			steps = append(steps, []change{leave(guild, at)})
		}
	}
	for guild, here := range present {
		if here && !hadBot[guild] {
			steps = append(steps, []change{join(guild)})
		}
	}
	defer s.lookout.alarm()
	return s.commitInBatches(ctx, steps)
}

// Leave notes that the bot has been removed from a guild, unless that is known.
func (s *Store) Leave(ctx context.Context, guild string, at time.Time) error {
	defer s.lookout.alarm()
	return s.commit(ctx, leave(guild, at))
}

func leave(guild string, at time.Time) change {
	const query = `UPDATE guilds SET has_bot = false, left_at = coalesce(left_at, ?2) WHERE guild = ?1`
	return change{query: query, args: []any{guild, at.UnixMilli()}}
}

// Rejoin notes that the bot is in a guild, for the first time or again.
func (s *Store) Rejoin(ctx context.Context, guild string) error {
	// Every guild is announced on connecting, and hardly any needs the writer.
	known := false
	err := s.snapshot(ctx, guild, func(t *Tx) error {
		return t.scan(`SELECT has_bot FROM guilds WHERE guild = ?1`, nil, &known)
	})
	if err != nil || known {
		return err
	}
	return s.commit(ctx, join(guild))
}

func join(guild string) change {
	const query = `INSERT INTO guilds (guild, last_action, has_bot) VALUES (?1, 0, true)
		ON CONFLICT DO UPDATE SET has_bot = true, left_at = NULL`
	return change{query: query, args: []any{guild}}
}

// Purge erases all that is kept for the guilds that the bot left before a time,
// and returns how many they were.
func (s *Store) Purge(ctx context.Context, leftBefore time.Time) (purged int, err error) {
	departed, err := s.Departed(ctx)
	if err != nil {
		return 0, err
	}
	for _, guild := range departed {
		erased, err := s.eraseGuildIf(ctx, guild, `left_at < ?2`, leftBefore.UnixMilli())
		if err != nil {
			return purged, err
		}
		if erased {
			purged++
		}
	}
	return purged, nil
}
