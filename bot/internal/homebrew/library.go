// Package homebrew keeps a campaign's packs of its own monsters, items, spells
// and the like, and lays them over its game's book.
package homebrew

import (
	"crypto/sha256"
	"fmt"
	"math"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/cache"
	"tablekeeper/bot/internal/portable"
	"tablekeeper/bot/internal/upload"
	"tablekeeper/content"
	"tablekeeper/rules"
)

// A Library holds a game's book, and lays each campaign's packs over it.
type Library[B any] struct {
	game    string
	stats   []rules.Stat
	builtin stock[B]
	extend  func(content.Shelf[B], *content.Pack) (content.Shelf[B], []content.Addition, error)
	stocks  *cache.Cache[stock[B]] // by digest
}

// A stock is a shelf, with what each of its packs brought.
type stock[B any] struct {
	content.Shelf[B]
	brought [][]content.Addition
	digest  string // of those packs
	values  int    // in those packs, as [upload.Values] counts them
}

// size is about how many bytes the stock holds on to. Even with the smallest
// pack, it has its own copy of each of the book's lists.
func (s stock[B]) size() int {
	const lists = 128 << 10
	return lists + s.values*upload.ValueSize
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

	lent *savedPack // only ever within one call
}

var (
	packs    = bot.Kind[*savedPack]{Name: "pack"}
	editions = bot.Kind[*edition]{Name: "edition"}
)

const theEdition = "current"

// Open loads a game's built-in content.
func Open[B any, P content.Book[B]](game string) (*Library[B], error) {
	const cacheSize, serverShare = 40 << 20, 8 << 20
	book, err := content.Load[B, P](game)
	if err != nil {
		return nil, err
	}
	return &Library[B]{
		game:    game,
		stats:   book.Abilities(),
		builtin: stock[B]{Shelf: content.Shelf[B]{Book: book}},
		extend:  content.Extend[B, P],
		stocks:  cache.New[stock[B]](cacheSize, serverShare),
	}, nil
}

// Stats lists the game's stats, which no pack changes.
func (l *Library[B]) Stats() []rules.Stat { return l.stats }

// Book is the content that a call's campaign plays with. It must not be changed.
func (l *Library[B]) Book(c *bot.Call) *B { return l.stock(c).Book }

// Tables lists the random tables of a campaign's packs.
func (l *Library[B]) Tables(c *bot.Call) []rules.RandomTable { return l.stock(c).Tables }

func (l *Library[B]) stock(c *bot.Call) stock[B] {
	current := editions.Get(c, theEdition)
	if current == nil {
		return l.builtin
	}
	key := cache.Key{Guild: c.Guild, Name: current.Digest}
	if s, cached := l.stocks.Get(key); cached {
		return s
	}
	// Every pack loaded when it was saved. Should one no longer, play goes on
	// with those before it, and /homebrew list says so.
	all, room := packs.All(c), math.MaxInt
	if current.lent != nil {
		all = append(all, current.lent)
		room = 2 * MostValues
	}
	s, _ := l.stack(c, all, room)
	l.stocks.Add(key, s, s.size())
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
// have been stacked before. It stops short of holding more than so many values.
// On an error it returns what it had reached.
func (l *Library[B]) stack(c *bot.Call, all []*savedPack, mostValues int) (stock[B], error) {
	s := l.builtin
	keys := digests(all)
	for _, key := range slices.Backward(keys) {
		if cached, found := l.stocks.Get(cache.Key{Guild: c.Guild, Name: key}); found {
			s = cached
			break
		}
	}
	for _, saved := range all[len(s.brought):] {
		pack, values, err := saved.parse(mostValues - s.values)
		if err != nil {
			return s, err
		}
		shelf, added, err := l.extend(s.Shelf, pack)
		if err != nil {
			return s, rules.Refuse("The pack %s would not load. %s", saved.Name, err)
		}
		s = stock[B]{
			Shelf:   shelf,
			brought: append(slices.Clip(s.brought), added),
			digest:  keys[len(s.brought)],
			values:  s.values + values + entryValues*len(added),
		}
	}
	return s, nil
}

// parse reads the pack and counts its values, for which there is only so much room.
func (p *savedPack) parse(room int) (*content.Pack, int, error) {
	if upload.Values([]byte(p.YAML)) > room {
		return nil, 0, errNoRoomForPack
	}
	pack, err := content.ParsePack(p.YAML)
	if err != nil {
		return nil, 0, err
	}
	// One that came in a campaign's file may hide its size behind aliases and escapes.
	writtenOut, err := pack.YAML()
	if err != nil {
		return nil, 0, err
	}
	values := upload.Values([]byte(writtenOut))
	if values > room {
		return nil, 0, errNoRoomForPack
	}
	return pack, values, nil
}

// The limits on a campaign's homebrew. They are checked only when it grows, so
// that what a campaign already has stays in play.
const (
	mostPacks     = 500
	mostPackBytes = 4 << 20
	entryValues   = 8 // what an entry counts for, besides the values that it gives

	// MostValues bounds the packs together. One pack may hold them all, and must still go with an export.
	MostValues = portable.MostValues
)

var errNoRoomForPack = rules.Refuse("A campaign holds %d packs, with %d MB and %d values together, "+
	"which is some 8,000 monsters. Make room with /homebrew remove.", mostPacks, mostPackBytes>>20, MostValues)

// Portable lets a campaign's packs go with its export.
func (l *Library[B]) Portable() bot.Portable {
	kind := portable.Kind(packs, mostPacks, nil, func(_ *bot.Call, id string, p *savedPack) error {
		return portable.OwnID(id, p.ID)
	})
	kind.Finish = l.stockUp
	return kind
}

// stockUp checks the packs of a campaign that has gained some, and puts them in play.
func (l *Library[B]) stockUp(c *bot.Call) error {
	all := packs.All(c)
	if len(all) > mostPacks || rules.Sum(all, func(p *savedPack) int { return len(p.YAML) }) > mostPackBytes {
		return errNoRoomForPack
	}
	return l.restock(c, MostValues)
}

// restock puts the campaign's packs in play as they now stand.
func (l *Library[B]) restock(c *bot.Call, mostValues int) error {
	all := packs.All(c)
	if len(all) == 0 {
		editions.Delete(c, theEdition)
		return nil
	}
	s, err := l.stack(c, all, mostValues)
	if err != nil {
		return err
	}
	l.stocks.Add(cache.Key{Guild: c.Guild, Name: s.digest}, s, s.size())
	editions.Put(c, theEdition, &edition{Digest: s.digest})
	return nil
}
