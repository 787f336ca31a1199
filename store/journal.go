package store

import (
	"database/sql"
	"time"
)

// An Action is one row of the journal.
type Action struct {
	ID          int64
	Interaction string // unique in its guild, so that a redelivery is not played again
	At          time.Time
	Campaign    string
	Session     int
	Channel     string
	Parent      string // of a thread
	User        string
	UserName    string
	Character   string
	Command     string
	Summary     string // what the table saw, if anything
	Withheld    string // the summary of a secret roll
	Secrecy     string
	Dice        []byte // JSON; nil if it threw none
	Outcome     string
	Total       *int
	Reply       []byte // JSON; left out of a walk
	Undoable    bool   // false for an undo itself, for scratch work, and once undone
	Undone      bool
}

// Record journals the transaction's action. Its ID is [Tx.Action].
func (t *Tx) Record(a Action) error {
	t.memo.notePlayed(a.Interaction)
	if t.memo.left && a.User != "" {
		// People can play on with the commands alone, and their data must then stay.
		err := t.exec(`UPDATE guilds SET left_at = NULL WHERE guild = ?1 AND left_at < ?2`, a.At.UnixMilli())
		if err != nil {
			return err
		}
	}
	reply, packedReply, err := t.replyColumns(a.Reply)
	if err != nil {
		return err
	}
	const query = `INSERT INTO actions (guild, id, interaction, at, campaign, session, channel, user, user_name,
			character, command, summary, withheld, secrecy, dice, outcome, total, reply,
			undoable, undone_by, parent, packed_reply)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9,
			?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18,
			?19, iif(?20, ?2, NULL), ?21, ?22)`
	size := len(a.Summary) + len(a.Withheld) + len(a.Dice) + len(reply) + len(packedReply)
	insert := t.change(size, query,
		t.action, a.Interaction, a.At.UnixMilli(), a.Campaign, a.Session, a.Channel, a.User, a.UserName,
		a.Character, a.Command, a.Summary, a.Withheld, a.Secrecy, text(a.Dice), a.Outcome, a.Total, text(reply),
		a.Undoable, a.Undone, a.Parent, blob(packedReply))
	return t.keep(step{changes: []change{insert}, entry: true})
}

// replyColumns keeps a reply either as text or packed. An action that writes
// several documents, as most in a fight do, is slow enough that packing is always worth it.
func (t *Tx) replyColumns(reply []byte) (plain, packed []byte, err error) {
	const several = 3
	if len(reply) < smallestPackedReply && (len(t.written) < several || len(reply) < smallestPackedDelta) {
		return reply, nil, nil
	}
	packed, err = pack(reply)
	return []byte{}, packed, err
}

// Played returns the action that an interaction has already made, or nil.
func (t *Tx) Played(interaction string) (*Action, error) {
	isNew, err := t.isNewest(interaction)
	if isNew || err != nil {
		return nil, err
	}
	var id int64
	if err := t.scan(`SELECT id FROM actions WHERE guild = ?1 AND interaction = ?2`, []any{interaction}, &id); id == 0 {
		return nil, err
	}
	return t.Numbered(id)
}

// pastDigits sorts after every ID of Discord's, as those are all digits.
const pastDigits = ":"

// isNewest reports whether an ID of Discord's is greater than any that the guild has played.
// They rise with time, so nearly every one is, and the journal need not be searched for it.
func (t *Tx) isNewest(interaction string) (bool, error) {
	if interaction >= pastDigits {
		return false, nil
	}
	if t.memo.newest == "" {
		// That of all guilds together will do, and the index has it at hand.
		const query = `SELECT coalesce(max(interaction), '0') FROM actions WHERE interaction < ?2`
		if err := t.scan(query, []any{pastDigits}, &t.memo.newest); err != nil {
			return false, err
		}
	}
	return interaction > t.memo.newest, nil
}

// Numbered returns an action by its ID, or nil.
func (t *Tx) Numbered(id int64) (*Action, error) { return t.newest(`id = ?2`, id) }

// LastUndoable returns a user's latest action in a campaign that still stands, or
// nil. For a GM it also looks at those of others, unless they were private and
// left the campaign as it was. It looks through the campaign's latest 1,000 actions.
func (t *Tx) LastUndoable(campaign, user string, gm bool) (*Action, error) {
	const shared = `(summary <> '' OR withheld <> '' AND secrecy <> 'me'
		OR EXISTS (SELECT 1 FROM before_images b WHERE b.guild = ?1 AND b.action = actions.id AND b.campaign = ?2))`
	const recent = `id >= coalesce(
		(SELECT id FROM actions WHERE guild = ?1 AND campaign = ?2 ORDER BY id DESC LIMIT 1 OFFSET 999), 0)`
	const stands = `undoable AND undone_by IS NULL`
	const theirs = `(user = ?3 OR ?4 AND ` + shared + `)`
	return t.newest(`campaign = ?2 AND `+recent+` AND `+stands+` AND `+theirs, campaign, user, gm)
}

// Walk visits a campaign's actions before one, newest first, for as long as
// visit returns true.
func (t *Tx) Walk(campaign string, before int64, visit func(*Action) bool) error {
	return t.visit(visit, `NULL`, `campaign = ?2 AND id < ?3 ORDER BY id DESC`, campaign, before)
}

// WalkUser is as [Tx.Walk], for all that one user has done in the guild.
func (t *Tx) WalkUser(user string, visit func(*Action) bool) error {
	return t.visit(visit, `NULL`, `user = ?2 ORDER BY id DESC`, user)
}

func (t *Tx) newest(where string, args ...any) (found *Action, err error) {
	err = t.visit(func(a *Action) bool {
		found = a
		return false
	}, `coalesce(packed_reply, reply)`, where+` ORDER BY id DESC LIMIT 1`, args...)
	return found, err
}

func (t *Tx) visit(visit func(*Action) bool, reply, where string, args ...any) error {
	query := `SELECT id, interaction, at, campaign, session, channel, user, user_name,
			character, command, summary, withheld, secrecy, dice, outcome, total, ` + reply + `,
			undoable AND undone_by IS NULL, undone_by IS NOT NULL, parent
		FROM actions WHERE guild = ?1 AND ` + where
	return t.each(query, args, func(rows *sql.Rows) (bool, error) {
		a, err := scanAction(rows)
		return err == nil && visit(a), err
	})
}

func scanAction(rows *sql.Rows) (*Action, error) {
	var a Action
	var at int64
	err := rows.Scan(&a.ID, &a.Interaction, &at, &a.Campaign, &a.Session, &a.Channel, &a.User, &a.UserName,
		&a.Character, &a.Command, &a.Summary, &a.Withheld, &a.Secrecy, &a.Dice, &a.Outcome, &a.Total, &a.Reply,
		&a.Undoable, &a.Undone, &a.Parent)
	if err != nil {
		return nil, err
	}
	a.At = time.UnixMilli(at).UTC()
	a.Reply, err = unpack(a.Reply)
	return &a, err
}
