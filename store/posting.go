package store

import "time"

// A Posting is where a card was last posted.
type Posting struct {
	Channel string
	Message string
}

// Posting returns where one of a campaign's cards is, or the zero Posting.
func (t *Tx) Posting(campaign, card string) (p Posting, err error) {
	const query = `SELECT channel, message FROM postings WHERE guild = ?1 AND campaign = ?2 AND card = ?3`
	err = t.scan(query, []any{campaign, card}, &p.Channel, &p.Message)
	return p, err
}

// SavePosting notes where a card is. Undo leaves this alone, as the message
// stays where it was posted.
func (t *Tx) SavePosting(campaign, card string, p Posting) error {
	const query = `INSERT OR REPLACE INTO postings (guild, campaign, card, channel, message)
		VALUES (?1, ?2, ?3, ?4, ?5)`
	return t.exec(query, campaign, card, p.Channel, p.Message)
}

// SpendPosting notes when a card lost its controls, or with the zero time that it
// has them again. Its place is pruned once no undo can give them back.
func (t *Tx) SpendPosting(campaign, card string, at time.Time) error {
	const query = `UPDATE postings SET spent_at = nullif(?4, 0)
		WHERE guild = ?1 AND campaign = ?2 AND card = ?3 AND spent_at IS NOT nullif(?4, 0)`
	return t.exec(query, campaign, card, milliseconds(at))
}
