package store

import "time"

// An Action is one row of the journal.
type Action struct {
	ID          int64
	Interaction string // unique in its guild, so that a redelivery is not played again
	At          time.Time
	Campaign    string
	Channel     string
	User        string
	Character   string
	Command     string
	Summary     string // safe for the whole table to read
	Secrecy     string
	Dice        []byte // JSON; nil if it threw none
	Outcome     string
	Total       *int
	Reply       []byte // JSON
	Undoable    bool   // false for an undo itself, for scratch work, and once undone
}

// Record journals the transaction's action. Its ID is [Tx.Action].
func (t *Tx) Record(a Action) error {
	return t.exec(`INSERT INTO actions (guild, id, interaction, at, campaign, channel, user, character,
		command, summary, secrecy, dice, outcome, total, reply, undoable)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16)`,
		t.action, a.Interaction, a.At.UnixMilli(), a.Campaign, a.Channel, a.User, a.Character,
		a.Command, a.Summary, a.Secrecy, text(a.Dice), a.Outcome, a.Total, text(a.Reply), a.Undoable)
}

// Played returns the action that an interaction has already made, or nil.
func (t *Tx) Played(interaction string) (*Action, error) {
	return t.newest(`interaction = ?2`, interaction)
}

// Numbered returns an action by its ID, or nil.
func (t *Tx) Numbered(id int64) (*Action, error) { return t.newest(`id = ?2`, id) }

// LastUndoable returns the latest action in a campaign that still stands, or
// nil. With a user, it looks only at theirs.
func (t *Tx) LastUndoable(campaign, user string) (*Action, error) {
	return t.newest(`campaign = ?2 AND ?3 IN ('', user) AND undoable AND undone_by IS NULL`, campaign, user)
}

// Since lists a campaign's actions from one on, oldest first, less those undone.
func (t *Tx) Since(campaign string, first int64) ([]Action, error) {
	return t.actions(`campaign = ?2 AND id >= ?3 AND undone_by IS NULL ORDER BY id`, campaign, first)
}

func (t *Tx) newest(where string, args ...any) (*Action, error) {
	all, err := t.actions(where+` ORDER BY id DESC LIMIT 1`, args...)
	if len(all) == 0 {
		return nil, err
	}
	return &all[0], nil
}

func (t *Tx) actions(where string, args ...any) ([]Action, error) {
	rows, err := t.rows(`SELECT id, interaction, at, campaign, channel, user, character, command, summary,
		secrecy, dice, outcome, total, reply, undoable AND undone_by IS NULL
		FROM actions WHERE guild = ?1 AND `+where, args...)
	return collect(rows, err, func(a *Action) error {
		var at int64
		err := rows.Scan(&a.ID, &a.Interaction, &at, &a.Campaign, &a.Channel, &a.User, &a.Character, &a.Command, &a.Summary,
			&a.Secrecy, &a.Dice, &a.Outcome, &a.Total, &a.Reply, &a.Undoable)
		a.At = time.UnixMilli(at)
		return err
	})
}
