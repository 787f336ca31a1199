package store

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
)

// What is erased leaves no before-image, and cannot be undone.
//
// An erasure can reach any number of rows. So an action commits only the order,
// which is then carried out in batches. The guild's next transaction does not
// begin until that is done, even after a crash, so none sees it half done.

// An erasure is an order to run the sweeps of a scope.
type erasure struct {
	id    int64
	scope scope
	names []string // the sweeps' ?2, ?3 and so on
}

func (e erasure) change(guild string) change {
	names, _ := json.Marshal(e.names) // A list of strings always encodes.
	const query = `INSERT INTO erasures (guild, scope, names) VALUES (?1, ?2, ?3)`
	return change{query: query, args: []any{guild, string(e.scope), string(names)}}
}

func (t *Tx) order(of scope, names ...string) error {
	e := erasure{scope: of, names: names}
	if err := t.keep(step{changes: []change{e.change(t.guild)}}); err != nil {
		return err
	}
	t.orders = append(t.orders, e)
	return nil
}

// erases reports whether the transaction has ordered a campaign erased.
func (t *Tx) erases(campaign string) bool {
	return slices.ContainsFunc(t.orders, func(e erasure) bool {
		return e.scope == campaignScope && e.names[0] == campaign
	})
}

// EraseCampaign removes a campaign's documents, journal and undo data.
func (t *Tx) EraseCampaign(campaign string) error { return t.order(campaignScope, campaign) }

// Erase removes a document with its past. The actions that changed it can no
// longer be undone.
func (t *Tx) Erase(key Key) error {
	if err := t.order(pastScope, key.Campaign, key.Kind, key.ID); err != nil {
		return err
	}
	t.written[key] = Document{Key: key}
	return t.exec(`DELETE FROM documents WHERE `+isKey, key.Campaign, key.Kind, key.ID)
}

// EraseUser removes a user's actions, and the undo data and stored replies of
// others that hold any of the user's traces. A trace is an ID or a mention of one,
// and may be missed in undo data if it has a comma in it.
func (t *Tx) EraseUser(user string, traces ...string) error {
	for _, trace := range traces {
		if err := t.order(traceScope, trace); err != nil {
			return err
		}
	}
	return t.order(userScope, user)
}

// EraseGuild removes all that is kept for a guild, and reports whether there was anything.
func (s *Store) EraseGuild(ctx context.Context, guild string) (found bool, err error) {
	return s.eraseGuildIf(ctx, guild, `last_action > 0`)
}

// eraseGuildIf erases a guild if its row meets a condition once it has the turn.
func (s *Store) eraseGuildIf(ctx context.Context, guild, condition string, args ...any) (erased bool, err error) {
	err = s.withTurn(ctx, guild, func(m *memo) error {
		err := s.snapshot(ctx, guild, func(t *Tx) error {
			return t.scan(`SELECT true FROM guilds WHERE guild = ?1 AND `+condition, args, &erased)
		})
		if err != nil || !erased {
			return err
		}
		if err := s.commit(ctx, erasure{scope: guildScope}.change(guild), overtake(guild)); err != nil {
			return err
		}
		m.empty()
		return s.finishErasing(ctx, guild)
	})
	return erased, err
}

// overtake moves a guild's count on, which fails any transaction that another
// process is in the middle of.
func overtake(guild string) change {
	return change{query: `UPDATE guilds SET last_action = last_action + 1 WHERE guild = ?1`, args: []any{guild}}
}

// resumeErasing carries out orders that no transaction of this process has just given.
func (s *Store) resumeErasing(ctx context.Context, guild string) error {
	if err := s.commit(ctx, overtake(guild)); err != nil {
		return err
	}
	return s.finishErasing(ctx, guild)
}

// finishErasing carries out a guild's orders. The caller has the guild's turn.
func (s *Store) finishErasing(ctx context.Context, guild string) error {
	orders, err := s.erasures(ctx, guild)
	if err != nil {
		return err
	}
	for _, order := range orders {
		// An order that is overtaken has been carried out by another process.
		if err := s.erase(ctx, guild, order); err != nil && !errors.Is(err, errOvertaken) {
			return err
		}
	}
	return nil
}

func (s *Store) erasures(ctx context.Context, guild string) ([]erasure, error) {
	type row struct {
		erasure
		encodedNames []byte
	}
	var rows []row
	err := s.snapshot(ctx, guild, func(t *Tx) (err error) {
		rows, err = collect(t, `SELECT id, scope, names FROM erasures WHERE guild = ?1 ORDER BY id`, nil,
			func(r *row) []any { return []any{&r.id, &r.scope, &r.encodedNames} })
		return err
	})
	if err != nil {
		return nil, err
	}
	var orders []erasure
	for _, r := range rows {
		if err := json.Unmarshal(r.encodedNames, &r.names); err != nil {
			return nil, err
		}
		orders = append(orders, r.erasure)
	}
	return orders, nil
}

func (s *Store) erase(ctx context.Context, guild string, order erasure) error {
	var names []any
	for _, name := range order.names {
		names = append(names, name)
	}
	// Once another process has finished the order, play goes on, and must not be swept away.
	stands := change{
		query: `UPDATE erasures SET scope = scope WHERE guild = ?1 AND id = ?2`,
		args:  []any{guild, order.id},
		guard: true,
	}
	for _, w := range order.scope.sweeps() {
		w.guards = []change{stands}
		if err := s.run(ctx, w, guild, names...); err != nil {
			return err
		}
	}
	done := []change{
		{query: `DELETE FROM erasures WHERE guild = ?1 AND id = ?2`, args: []any{guild, order.id}, guard: true},
	}
	if order.scope == guildScope {
		// A guild that still has the bot keeps its count, so that its old buttons reach nothing new.
		done = append(done, change{query: `DELETE FROM guilds WHERE guild = ?1 AND NOT has_bot`, args: []any{guild}})
	}
	return s.commit(ctx, done...)
}
