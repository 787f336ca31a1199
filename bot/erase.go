package bot

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/store"
)

// A call that erases leaves no trace of its own: no journal row, and no undo data.

// EraseCampaign removes the campaign for good. Its channels go back to the
// server's default one, which starts afresh if it is the one erased.
func (c *Call) EraseCampaign() {
	id := c.Campaign.ID
	c.erasing = true
	linked, err := c.tx.List("", links.Name)
	c.fail(err)
	for _, doc := range linked {
		if links.Get(c, doc.ID).Campaign == id {
			c.fail(c.tx.Erase(doc.Key))
		}
	}
	c.fail(c.tx.Erase(campaigns.shape().key(c, id)))
	c.fail(c.tx.EraseCampaign(id))
}

// Mentions lists the server's documents, in every campaign, that are stored
// under the sender's ID or have it anywhere in them.
func (c *Call) Mentions() []Record {
	docs, err := c.tx.Mentioning(c.From.ID)
	c.fail(err)
	return rules.Each(docs, func(d store.Document) Record {
		return Record{d.Campaign, d.Kind, d.ID, d.Version, d.Body}
	})
}

// EraseSender removes the sender from the server's journal and its lists of
// GMs, along with the documents that are theirs.
func (c *Call) EraseSender(theirs []Record) {
	c.erasing = true
	for _, r := range theirs {
		c.fail(c.tx.Erase(store.Key{Campaign: r.Campaign, Kind: r.Kind, ID: r.ID}))
	}
	for _, campaign := range c.Campaigns() {
		campaign.GMs = slices.DeleteFunc(campaign.GMs, func(id string) bool { return id == c.From.ID })
	}
	mention := c.JSON(Mention(c.From.ID))
	c.fail(c.tx.EraseUser(c.From.ID, string(c.JSON(c.From.ID)), string(mention[1:len(mention)-1])))
}
