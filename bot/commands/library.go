package commands

import (
	"crypto/sha256"
	"fmt"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"

	"tablekeeper/bot"
	"tablekeeper/content"
	"tablekeeper/rules"
)

// A Library holds a game's book, and lays each campaign's packs over it.
type Library[B any] struct {
	game    string
	stats   []rules.Stat
	builtin stock[B]
	extend  func(content.Shelf[B], *content.Pack) (content.Shelf[B], []content.Addition, error)
	stocks  *lru.Cache[string, stock[B]] // by digest
}

// A stock is a shelf, with what each of its packs brought.
type stock[B any] struct {
	content.Shelf[B]
	brought [][]content.Addition
	digest  string // of those packs
}

// A savedPack is one of a campaign's packs.
type savedPack struct {
	ID   string `json:"id"`
	Name string `json:"name" need:"true"`
	YAML string `json:"yaml" vet:"-"`
}

func (p *savedPack) Names() []string { return []string{p.Name} }

// An edition stands for all of a campaign's packs, so that an ordinary command
// need not read them.
type edition struct {
	Digest string `json:"digest"`
}

var (
	packs    = bot.Kind[*savedPack]{Name: "pack"}
	editions = bot.Kind[*edition]{Name: "edition"}
)

const theEdition = "current"

// OpenLibrary loads a game's built-in content.
func OpenLibrary[B any, P content.Book[B]](game string) (*Library[B], error) {
	const mostCached = 256
	book, err := content.Load[B, P](game)
	if err != nil {
		return nil, err
	}
	l := &Library[B]{game: game, stats: book.Abilities(), builtin: stock[B]{Shelf: content.Shelf[B]{Book: book}}, extend: content.Extend[B, P]}
	l.stocks, err = lru.New[string, stock[B]](mostCached)
	return l, err
}

// Book is the content that a call's campaign plays with. It must not be changed.
func (l *Library[B]) Book(c *bot.Call) *B { return l.stock(c).Book }

// Tables lists the random tables of a campaign's packs.
func (l *Library[B]) Tables(c *bot.Call) []rules.RandomTable { return l.stock(c).Tables }

func (l *Library[B]) stock(c *bot.Call) stock[B] {
	current := editions.Get(c, theEdition)
	if current == nil {
		return l.builtin
	}
	if s, cached := l.stocks.Get(current.Digest); cached {
		return s
	}
	// Every pack loaded when it was saved. Should one no longer, play goes on
	// with those before it, and /homebrew list says so.
	s, _ := l.stack(packs.All(c))
	l.stocks.Add(current.Digest, s)
	return s
}

// digests gives one for each of the lists that the packs begin with.
func digests(all []*savedPack) []string {
	hash := sha256.New()
	return rules.Each(all, func(p *savedPack) string {
		fmt.Fprint(hash, len(p.YAML), ":", p.YAML)
		return fmt.Sprintf("%x", hash.Sum(nil))
	})
}

// stack lays packs over the book in order, starting from as many of them as
// have been stacked before. On an error it returns what it had reached.
func (l *Library[B]) stack(all []*savedPack) (stock[B], error) {
	s, keys := l.builtin, digests(all)
	for _, key := range slices.Backward(keys) {
		if cached, found := l.stocks.Peek(key); found {
			s = cached
			break
		}
	}
	for _, saved := range all[len(s.brought):] {
		pack, err := content.ParsePack(saved.YAML)
		if err != nil {
			return s, err
		}
		shelf, added, err := l.extend(s.Shelf, pack)
		if err != nil {
			return s, rules.Refuse("The pack %s would not load. %s", saved.Name, err)
		}
		s = stock[B]{shelf, append(slices.Clip(s.brought), added), keys[len(s.brought)]}
	}
	return s, nil
}

// The limits on a campaign's homebrew.
const (
	mostPacks     = 500
	mostPackBytes = 4 << 20
)

// restock checks the campaign's packs as they now stand, and puts them in play.
func (l *Library[B]) restock(c *bot.Call) error {
	all := packs.All(c)
	if len(all) == 0 {
		editions.Delete(c, theEdition)
		return nil
	}
	if len(all) > mostPacks || rules.Sum(all, func(p *savedPack) int { return len(p.YAML) }) > mostPackBytes {
		return rules.Refuse("A campaign holds %d packs, of %d MB together. Make room with /homebrew remove.", mostPacks, mostPackBytes>>20)
	}
	s, err := l.stack(all)
	if err == nil {
		l.stocks.Add(s.digest, s)
		editions.Put(c, theEdition, &edition{s.digest})
	}
	return err
}
