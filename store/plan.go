package store

import (
	"context"
	"strconv"
)

// A plan is how a transaction's changes reach the disk. Nearly always, that is
// one commit.
//
// A transaction that is too large for one batch, as an import is, sends the rows
// that it adds ahead. An order to erase them stands until the final commit lifts
// it, so a crash in between leaves nothing.
type plan struct {
	guild        string
	last, action int64

	ahead [][]change
	final []change

	erases bool
}

func (t *Tx) plan() (plan, error) {
	if err := t.keepImages(); err != nil {
		return plan{}, err
	}
	p := plan{guild: t.guild, last: t.memo.last, action: t.action, erases: len(t.orders) > 0}
	size := 0
	for _, s := range t.steps {
		size += weight(s.changes)
	}
	for _, s := range t.steps {
		ahead := false
		if size > batchSize {
			var err error
			ahead, err = t.onlyAdds(s)
			if err != nil {
				return plan{}, err
			}
		}
		if ahead {
			p.ahead = append(p.ahead, s.changes)
		} else {
			p.final = append(p.final, s.changes...)
		}
	}
	return p, nil
}

// onlyAdds reports whether erasing what a step wrote would take the step back.
func (t *Tx) onlyAdds(s step) (bool, error) {
	if s.document == nil {
		return s.entry, nil
	}
	stored := false
	key := s.document
	err := t.scan(`SELECT true FROM documents WHERE `+isKey, []any{key.Campaign, key.Kind, key.ID}, &stored)
	return !stored, err
}

func (s *Store) carryOut(ctx context.Context, p plan) error {
	final := []change{advance(p.guild, p.last, p.action)}
	if len(p.ahead) > 0 {
		if err := s.sendAhead(ctx, p); err != nil {
			return err
		}
		lift := change{
			query: `DELETE FROM erasures WHERE guild = ?1 AND scope = ?2`,
			args:  []any{p.guild, string(unfinishedScope)},
		}
		final = []change{advance(p.guild, p.action, p.action), lift}
	}
	if err := s.commit(ctx, append(final, p.final...)...); err != nil {
		return err
	}
	if p.erases {
		// The action is committed, so it must not be reported as failed. What is
		// not erased now is erased before the guild is next read, or by upkeep.
		_ = s.finishErasing(ctx, p.guild)
	}
	return nil
}

func (s *Store) sendAhead(ctx context.Context, p plan) error {
	order := erasure{scope: unfinishedScope, names: []string{strconv.FormatInt(p.last, 10)}}
	if err := s.commit(ctx, advance(p.guild, p.last, p.action), order.change(p.guild)); err != nil {
		return err
	}
	for batch := range batches(p.ahead) {
		if err := s.commit(ctx, append(batch, advance(p.guild, p.action, p.action))...); err != nil {
			return err
		}
	}
	return nil
}

// advance moves a guild's count of actions on. It fails its job if the count is
// not what the transaction read, which only another process can cause.
func advance(guild string, from, to int64) change {
	query := `UPDATE guilds SET last_action = ?3 WHERE guild = ?1 AND last_action = ?2`
	if from == 0 { // Only a first action may make the row. If a later one finds none, the guild has been erased.
		query = `INSERT INTO guilds (guild, last_action) VALUES (?1, ?3)
			ON CONFLICT DO UPDATE SET last_action = ?3 WHERE last_action = ?2`
	}
	return change{query: query, args: []any{guild, from, to}, guard: true}
}
