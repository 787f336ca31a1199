package commands_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/rules/dice"
	"tablekeeper/store"
)

// A brawl is a kind of fight by which the use of the disk is measured.
type brawl struct {
	name    string
	game    string
	classes []string // one for each of the party
	gear    []string // what each of them carries
	foe     string
	foes    int
}

func brawls() []brawl {
	party := []string{"Fighter", "Thief", "Cleric", "Dwarf"}
	fullPack := []string{"Mace", "Dagger", "Rope", "Torch", "Lantern", "Crowbar", "Rations", "Waterskin", "Mirror", "Potion of Healing"}
	return []brawl{
		{name: "four orcs", game: "heroes", classes: party, gear: []string{"Mace"}, foe: "Orc", foes: 4},
		{name: "twelve orcs and full packs", game: "heroes", classes: party, gear: fullPack, foe: "Orc", foes: 12},
		{name: "six-siders", game: "sixsiders", classes: []string{"Fighter", "Thief", "Wizard", "Fighter"}, foe: "Orc", foes: 4},
	}
}

// A brawler plays brawls in one server. Its IDs are as long as Discord's, since
// they are a good part of each row.
type brawler struct {
	brawl
	t       testing.TB
	engine  *bot.Engine
	dice    dice.Roller
	sent    int64
	actions int
}

const firstSnowflake = 1_300_000_000_000_000_000

var brawlers = []string{"Brom", "Tamsin", "Odo", "Brakka", "the GM"}

const brawlGM = 4

// try sends a command from one of the brawlers. The dice may have made it
// impossible, so it can be refused.
func (b *brawler) try(who int, path string, options ...string) bot.Reply {
	b.t.Helper()
	b.sent++
	reply, err := b.engine.Do(b.t.Context(), bot.Request{
		Action:  bot.Do(path, options...),
		ID:      strconv.FormatInt(firstSnowflake+b.sent<<32, 10),
		Guild:   "1187654321098765432",
		Channel: "1198765432109876543",
		From:    bot.Person{ID: strconv.Itoa(firstSnowflake - who*7_654_321_987_654_321), Name: brawlers[who], Admin: who == brawlGM},
		At:      time.Now(),
		Dice:    b.dice,
		Picks:   b.dice,
	})
	if err != nil {
		b.t.Fatal(err)
	}
	if reply.Number > 0 {
		b.actions++
	}
	return reply
}

func (b *brawler) do(who int, path string, options ...string) {
	b.t.Helper()
	reply := b.try(who, path, options...)
	if reply.Refused {
		b.t.Fatalf("/%s %q: %s", path, options, reply.Card().Lines)
	}
}

func (b *brawler) gather() {
	b.do(brawlGM, "campaign start", "name", "The Vale", "game", b.game)
	for who, class := range b.classes {
		b.do(who, "character create", "name", brawlers[who], "class", class)
		for _, item := range b.gear {
			b.try(who, "item add", "name", item)
		}
	}
}

// fight plays three rounds, and then heals the party for the next fight.
func (b *brawler) fight() {
	b.do(brawlGM, "fight start", "foes", fmt.Sprintf("%d %ss hp 12", b.foes, b.foe))
	for round := range 3 {
		foe := func(who int) string { return fmt.Sprint(b.foe, " ", (round*len(b.classes)+who)%b.foes+1) }
		for who := range b.classes {
			b.try(who, "attack", "target", foe(who))
		}
		b.do(brawlGM, "fight next")
		for who := range b.classes {
			strike := b.try(brawlGM, "fight strike", "foe", foe(who), "target", brawlers[who])
			if !strike.Refused {
				b.try(who, "defend")
			}
		}
		b.do(brawlGM, "fight next")
	}
	b.do(brawlGM, "fight end")
	for who := range b.classes {
		b.try(brawlGM, "heal", "amount", "20", "target", brawlers[who])
	}
}

// sitting opens the database for as long as play takes, and returns its size afterwards.
func (b *brawler) sitting(path string, all []*bot.Game, play func()) int64 {
	db, err := store.Open(b.t.Context(), path)
	if err != nil {
		b.t.Fatal(err)
	}
	defer db.Close()
	b.engine = bot.New(db, all...)
	play()
	// Closing moves the log into the file.
	if err := db.Close(); err != nil {
		b.t.Fatal(err)
	}
	info, err := os.Stat(path)
	if err != nil {
		b.t.Fatal(err)
	}
	return info.Size()
}

// bytesPerAction is how much the file grows by, with undo data and indexes.
func (kind brawl) bytesPerAction(t testing.TB, all []*bot.Game, actions int) int64 {
	b := &brawler{brawl: kind, t: t, dice: dice.Seeded(1)}
	path := filepath.Join(t.TempDir(), "db")
	before := b.sitting(path, all, b.gather)
	b.actions = 0
	after := b.sitting(path, all, func() {
		for b.actions < actions {
			b.fight()
		}
	})
	return (after - before) / int64(b.actions)
}

func TestAFightTakesLittleDisk(t *testing.T) {
	const most = 1200
	all := games(t)
	for _, kind := range brawls() {
		t.Run(kind.name, func(t *testing.T) {
			got := kind.bytesPerAction(t, all, 300)
			if got > most {
				t.Errorf("an action takes %d bytes; want at most %d", got, most)
			}
		})
	}
}

func BenchmarkFightOnDisk(b *testing.B) {
	all := games(b)
	for _, kind := range brawls() {
		b.Run(kind.name, func(b *testing.B) {
			var size int64
			for b.Loop() {
				size = kind.bytesPerAction(b, all, 2000)
			}
			b.ReportMetric(float64(size), "disk-B/action")
		})
	}
}

func TestAReplayLacksOnlyTheRewritingOfEarlierCards(t *testing.T) {
	b := &brawler{brawl: brawls()[0], t: t, engine: bottest.Engine(t, games(t)...), dice: dice.Seeded(1)}
	b.gather()
	b.do(brawlGM, "fight start", "foes", "orc hp 30", "first", "party")
	first := b.try(0, "attack")
	b.sent-- // The next request then has the same ID.
	again := b.try(0, "attack")
	if len(first.Messages) != 2 || !first.Messages[1].Update || !again.Replayed {
		t.Fatalf("want a card and the tracker, and then a replay; got %+v and %+v", first, again)
	}
	if diff := cmp.Diff(first.Messages[:1], again.Messages, cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
}
