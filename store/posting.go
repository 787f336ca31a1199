package store

// A Posting is where a card was last posted.
type Posting struct {
	Channel string
	Message string
}

// Posting returns where a card is, or the zero Posting.
func (t *Tx) Posting(card string) (Posting, error) {
	var p Posting
	err := optional(t.row(`SELECT channel, message FROM postings WHERE guild = ?1 AND card = ?2`, card).Scan(&p.Channel, &p.Message))
	return p, err
}

// SavePosting notes where a card is. Undo leaves this alone, as the message
// stays where it was posted.
func (t *Tx) SavePosting(card string, p Posting) error {
	return t.exec(`INSERT OR REPLACE INTO postings (guild, card, channel, message) VALUES (?1, ?2, ?3, ?4)`, card, p.Channel, p.Message)
}
