package delve_test

import (
	"os"
	"path/filepath"
	"testing"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/bot/durf"
	"tablekeeper/bot/heroes"
	"tablekeeper/bot/monstersmagic"
	"tablekeeper/bot/sixsiders"
)

// The transcripts hold in every game. Each $name in them, and in the adventure
// that they import, stands for something in which the games differ.
type blanks map[string]string

// The names that each game fills in:
//
//	fighter                 the options that make Bo
//	foe, foes               one from the book, and its plural
//	passes, fails           dice for any test or save of Bo's
//	dodge, lost3            the stat that escapes a trap, and how Bo stands after 3 damage
//	quiet, met              dice for a wandering check
//	firstCheck              what is seen of a check in the first turn
//	light, fresh            an item, and what is left of a new one
//	burns, burnt            dice for a turn of it, and what is then left
//	afterWatch, afterNight  the time after a first watch, and after that camp's rest
//	afterRoad, onRoad       the time after a stage of the road, and something that its card says
var dialects = map[string]blanks{
	"heroes": {
		"fighter": "class:Thief stats:12 12 12 12 12 12", "foe": "Orc", "foes": "orcs",
		"passes": "d20=3,3", "fails": "d20=18,18", "dodge": "DEX", "lost3": "d4 (3) = 3 damage",
		"quiet": "d10=9", "met": "d10=1", "firstCheck": "! All quiet",
		"light": "Torches", "fresh": "usage d6", "burns": "d6=2", "burnt": "usage d4, 5 spare",
		"afterWatch": "Day 1, 10:00", "afterNight": "Day 2, 06:00", "afterRoad": "Day 2, 06:00", "onRoad": "Bo has no rations",
	},
	"durf": {
		"fighter": "stats:STR 2 DEX 2 WIL 2", "foe": "Dog", "foes": "dogs",
		"passes": "d20=19", "fails": "d20=2", "dodge": "DEX", "lost3": "d4 (3) = 3 damage",
		"quiet": "d6=4", "met": "d6=1", "firstCheck": "< All quiet",
		"light": "Torch", "fresh": "6 turns left", "burns": "d6=4", "burnt": "5 turns left",
		"afterWatch": "Day 1, 10:00", "afterNight": "Day 2, 06:00", "afterRoad": "Day 1, 10:00", "onRoad": "A watch on the road",
	},
	"sixsiders": {
		"fighter": "class:Fighter stats:3 4 3 4 3 4", "foe": "Orc", "foes": "orcs",
		"passes": "d6=6", "fails": "d6=1", "dodge": "DEX", "lost3": "d4 (3) = 3 damage",
		"quiet": "d6=4", "met": "d6=1", "firstCheck": "! All quiet",
		"light": "Torches", "fresh": "6 turns left", "burns": "d6=4", "burnt": "5 turns left",
		"afterWatch": "Day 1, 10:00", "afterNight": "Day 2, 06:00", "afterRoad": "Day 2, 06:00", "onRoad": "A day on the road",
	},
	"monsters-magic": {
		"fighter": "race:Human class:Fighter stats:1 0 0 1", "foe": "Goblin", "foes": "goblins",
		"passes": "d10=9,8", "fails": "d10=2,3", "dodge": "Cunning", "lost3": "d4 (3) = 3 damage",
		"quiet": "d6=4", "met": "d6=1", "firstCheck": "! All quiet",
		"light": "Lantern", "fresh": "4 hours left", "burns": "d6=4", "burnt": "3 hours 50 minutes left",
		"afterWatch": "Day 1, 08:00", "afterNight": "Day 1, 14:00", "afterRoad": "Day 1, 14:00", "onRoad": "Hexes travelled",
	},
}

func games(t testing.TB) (all []*bot.Game) {
	for _, load := range []func() (*bot.Game, error){heroes.New, durf.New, sixsiders.New, monstersmagic.New} {
		game, err := load()
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, game)
	}
	return all
}

// fill copies a file with its blanks filled, and gives the copy's path.
func (b blanks) fill(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	filled := os.Expand(string(text), func(blank string) string {
		value, has := b[blank]
		if !has {
			t.Fatalf("%s: nothing fills $%s", name, blank)
		}
		return value
	})
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(filled), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAdventuresInEveryGame(t *testing.T) {
	for _, game := range games(t) {
		t.Run(game.ID, func(t *testing.T) {
			filled := dialects[game.ID]
			filled["game"] = game.ID
			filled["keep"] = filled.fill(t, "keep.md")
			for _, topic := range []string{"rooms.txt", "turns.txt", "light.txt", "preparing.txt"} {
				bottest.Transcripts(t, filled.fill(t, topic), game)
			}
		})
	}
}

func TestWhatIsEachGamesOwn(t *testing.T) {
	bottest.Transcripts(t, "testdata/features.txt", games(t)...)
}
