package bot

import (
	"encoding/json"

	"tablekeeper/rules"
	"tablekeeper/store"
)

// A Record is a document as an export holds it.
type Record struct {
	Campaign string          `json:"campaign,omitempty"` // in an export that spans several
	Kind     string          `json:"kind"`
	ID       string          `json:"id"`
	Version  int             `json:"version"`
	Body     json.RawMessage `json:"body"`
}

// A Portable is a kind of document that goes with a campaign's export.
type Portable struct {
	Kind   string
	Most   int
	Import func(*Call, Record) error // which checks it as it would typed input
	Finish func(*Call) error         // once all of the kind are in; optional
}

// Records lists the campaign's stored documents of one kind, oldest first.
func (c *Call) Records(kind string) []Record {
	docs, err := c.tx.List(c.Campaign.ID, kind)
	c.fail(err)
	return rules.Each(docs, func(d store.Document) Record { return Record{"", d.Kind, d.ID, d.Version, d.Body} })
}

// Version is that of the documents that the kind writes.
func (k Kind[P]) Version() int { return k.shape().version() }

// Upgrade brings the JSON of some version up to the kind's own.
func (k Kind[P]) Upgrade(version int, body []byte) ([]byte, error) {
	return k.shape().upgrade(version, body)
}

// Adopt readies the call to take in a campaign whose IDs were made elsewhere,
// from action numbers up to highest. The import cannot be undone, only deleted.
func (c *Call) Adopt(highest int64) {
	c.lasting = true
	c.fail(c.tx.Advance(highest))
}
