package homebrew

import (
	"tablekeeper/bot"
	"tablekeeper/content"
)

// Try reports why a pack would not load on top of the campaign's own. It stores nothing.
func (l *Library[B]) Try(c *bot.Call, pack *content.Pack) error {
	_, _, err := l.extend(l.stock(c).Shelf, pack)
	return err
}

// Lend lays one more pack over the campaign's book, for this call alone and until the function that
// it returns is called. That is how an adventure has monsters of its own. Empty YAML lends nothing.
func (l *Library[B]) Lend(c *bot.Call, yaml string) (giveBack func()) {
	if yaml == "" {
		return func() {}
	}
	own := editions.Get(c, theEdition)
	lent := &savedPack{Name: "of the adventure", YAML: yaml}
	digest := digests([]*savedPack{lent})[0]
	if own == nil {
		editions.Put(c, theEdition, &edition{Digest: "+" + digest, lent: lent})
		return func() { editions.Delete(c, theEdition) }
	}
	editions.Put(c, theEdition, &edition{Digest: own.Digest + "+" + digest, lent: lent})
	return func() { editions.Put(c, theEdition, own) }
}
