package bot

import "slices"

// A Story is what a session's recap says of a message. It is kept only with a
// message that the whole table saw, so a recap can tell no secret.
type Story struct {
	About Subject `json:"about"`
	Text  string  `json:"text"` // a whole sentence in the past tense; for a room, only its name
}

// A Subject is the sort of thing that a story tells of.
type Subject string

// The subjects.
const (
	AboutDeath    Subject = "death"
	AboutLevel    Subject = "level"
	AboutNewcomer Subject = "newcomer"
	AboutFight    Subject = "fight"
	AboutTreasure Subject = "treasure"
	AboutNote     Subject = "note"
	AboutRoom     Subject = "room"
)

// Recount gives the reply's first new card for the table a line in the session's recap.
func (r *Reply) Recount(about Subject, text string) {
	if i := slices.IndexFunc(r.Messages, func(m Message) bool { return !m.Private && !m.Update }); i >= 0 {
		r.Messages[i].Story = Story{about, text}
	}
}
