package commands_test

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
)

// The transcripts in testdata/fights hold in every game. Each $name in them, and
// in the pack that they import, stands for something in which the games differ.
type blanks map[string]string

// The names that each game fills in:
//
//	caster, fighter   the options that make Ada and Bo
//	tough             an edit after which Bo, once healed, outlives 19 damage
//	lost2, lost3…     how Bo then stands after losing so much
//	down              the reason given for Bo after 99 damage
//	stat, drained     the stat that is tested, and Bo's less one
//	unrolled          a kind of roll that the game never makes
//	monster, spells   the pack's figures for a foe, and its word for spells
//	spell             the figures that any spell needs
//	hp                what follows a foe's name, so that no HP are rolled
//	first, ahead      the option and the dice that put the party first
//	endTurn           what ends the party's turn
//	endOwnTurn        what a player must do, after attacking, to end their turn
//	turnLater         the check on a one-round effect, once its turn has come round and passed
//	ten, plain, keen  dice that show 10 (or 4 on a d6), and Bo's test with +0 and +2
//	hinder, hindered  the modifier that makes a roll 2 harder, and the option for a bad edge
//	strike, settle    what begins Brute's blow at Bo, if it waits, and what rolls it
//	dazzled           how that roll shows that Brute's are 2 harder
//	warded, unwarded  5 damage to Bo, with and without 2 more armor
//	activity          something that is done in a rest
//	earn, choice      what gives Bo a level, and the option that takes it
//	landed            what is said of a blow at the helpless
//	mending           the option for a rest that heals an ally
//	casts             dice with which a spell works
//	saves, succumbs   dice with which Bo, then, makes or fails a save
//	hits, misses      dice for an ally's attack on a foe
//	isHit             dice with which a foe hits an ally or Bo
//	allyDefends       what rolls a blow at an ally, if that waits
//	fresh, anyFoe     how an unhurt ally stands, and a foe from the book
var dialects = map[string]blanks{
	"heroes": {
		"caster": "class:Magic-User stats:12 12 12 12 12 12", "fighter": "class:Thief stats:12 12 12 12 12 12",
		"tough": "field:max-hp value:20", "lost2": "HP 18/20", "lost3": "HP 17/20", "lost6": "HP 14/20",
		"down": "is Out of Action", "stat": "STR", "drained": "STR 11", "unrolled": "juggling",
		"monster": "hd: 1, attacks: [{name: Bite, damage: 3}]", "spells": "spells", "spell": "list: arcane, level: 1, on: one",
		"hp": "hp 20", "first": "first:party", "ahead": "d6=1", "endTurn": "/fight next",
		"turnLater": "> Braced has ended",
		"ten":       "d20=10", "plain": "success 10", "keen": "fate 12", "hinder": "2", "hindered": "edge:disadvantage",
		"strike": "/fight strike foe:Brute target:Bo", "settle": "@bob press Defend", "landed": "No roll, as Bo is helpless",
		"activity": "/rest kind:meal", "earn": "/character edit character:Bo field:sessions value:9", "choice": "choice:DEX",
		"dazzled": "2 easier: Dazzled", "warded": "− 2 Fireproof = 3 damage", "unwarded": "d12 (5) = 5 damage",
		"casts": "d20=2", "saves": "d20=2,2", "succumbs": "d20=19,2",
		"mending": "",
		"hits":    "d20=5", "misses": "d20=15", "isHit": "d20=15",
		"allyDefends": "@bob press Defend", "fresh": "HP 20/20", "anyFoe": "Orc", "endOwnTurn": "",
	},
	"durf": {
		"caster": "stats:STR 2 DEX 2 WIL 2", "fighter": "stats:STR 2 DEX 2 WIL 2",
		"tough": "field:hd value:12", "lost2": "Wounds 2", "lost3": "Wounds 3", "lost6": "Wounds 6",
		"down": "is dead", "stat": "STR", "drained": "STR 1", "unrolled": "initiative",
		"monster": "skill: 1, hd: 12, morale: 7, damage: 3", "spells": "spells", "spell": "on: one",
		"hp": "", "first": "", "ahead": "d6=6,1", "endTurn": "/fight next",
		"turnLater": "> Braced has ended",
		"ten":       "d20=10,10", "plain": "failure 12", "keen": "failure 14", "hinder": "-2", "hindered": "edge:disadvantage",
		"strike": "/fight strike foe:Brute target:Bo", "settle": "@bob press Defend", "landed": "No roll, as Bo is helpless",
		"activity": "/durf repair name:Dagger", "earn": "/character edit character:Bo field:xp value:20000", "choice": "choice:STR",
		"dazzled": "Brute: 10 + 1 Skill − 2 = 9", "warded": "− 2 Fireproof = 3 damage", "unwarded": "d12 (5) = 5 damage",
		"casts": "d20=19", "saves": "d20=15,17,19", "succumbs": "d20=19,15,2",
		"mending": "",
		"hits":    "d20=15,5", "misses": "d20=5,15", "isHit": "d20=15,5",
		"allyDefends": "", "fresh": "Wounds 0", "anyFoe": "Shadow", "endOwnTurn": "",
	},
	"sixsiders": {
		"caster": "race:Human class:Wizard stats:3 3 3 4 4 4 raise:INT", "fighter": "race:Human class:Fighter stats:3 3 3 4 4 4 raise:INT",
		"tough": "field:max-hp value:20", "lost2": "HP 18/20", "lost3": "HP 17/20", "lost6": "HP 14/20",
		"down": "is down at 0 HP", "stat": "STR", "drained": "STR 2", "unrolled": "defence",
		"monster": "level: M1", "spells": "spells", "spell": "level: 1, on: one",
		"hp": "hp 20", "first": "", "ahead": "d6=1,6", "endTurn": "/fight next",
		"turnLater": "> Braced has ended",
		"ten":       "d6=4", "plain": "failure 4", "keen": "success 6", "hinder": "-2", "hindered": "modifier:-1",
		"strike": "", "settle": "/fight strike foe:Brute target:Bo", "landed": "No roll, as Bo is helpless",
		"activity": "/spells memorize spell:Mend", "earn": "/coins split amount:1000", "choice": "",
		"dazzled": "2 harder: Dazzled", "unwarded": "d12 (5) = 5 damage",
		"warded": "d12 (5) = 5 damage", // Its armor is AC, and nothing rolls to hit here.
		"casts":  "d6=1", "saves": "d6=6", "succumbs": "d6=1",
		"mending": "",
		"hits":    "d6=6,3", "misses": "d6=1", "isHit": "d6=6,3",
		"allyDefends": "", "fresh": "HP 20/20", "anyFoe": "Orc", "endOwnTurn": "",
	},
	"monsters-magic": {
		"caster": "race:Human class:Wizard stats:1 0 0 1", "fighter": "race:Human class:Fighter stats:1 0 0 1",
		"tough": "field:max-hp value:20", "lost2": "HP 18/20", "lost3": "HP 17/20", "lost6": "HP 14/20",
		"down": "cannot act just now", "stat": "Focus", "drained": "Focus 0", "unrolled": "defence",
		"monster": "tier: 1, hp: 20, ap: 12, damage: 3", "spells": "cantrips", "spell": "school: Evocation, ap: 1",
		"hp": "", "first": "first:party", "ahead": "d6=1", "endTurn": "/mm end-turn character:Bo",
		"turnLater": "! has ended", // Its sides have no fixed turns, so a round is the whole of the next.
		"ten":       "d10=4,6", "plain": "weak-hit 11", "keen": "weak-hit 13", "hinder": "-2", "hindered": "edge:disadvantage",
		"strike": "", "settle": "/fight strike foe:Brute target:Bo", "landed": "the target is helpless, so it cannot miss",
		"activity": "/mm activity choice:Prepare", "earn": "", "choice": "choice:Hardened",
		"dazzled": "2 harder: Dazzled", "warded": "against 1/5/10", "unwarded": "against 0/3/8",
		"casts": "d10=9,8", "saves": "d10=9,8", "succumbs": "d10=2,3",
		"mending": "kind:extended",
		"hits":    "d10=9,8", "misses": "d10=2,3", "isHit": "d10=9,8",
		"allyDefends": "", "fresh": "HP 20/20", "anyFoe": "Ogre", "endOwnTurn": "press Done",
	},
}

// playEverywhere plays a transcript in some games, with more blanks filled.
func playEverywhere(t *testing.T, all []*bot.Game, name string, more blanks) {
	t.Helper()
	for _, game := range all {
		t.Run(game.ID, func(t *testing.T) {
			filled := maps.Clone(dialects[game.ID])
			maps.Copy(filled, more)
			filled["game"] = game.ID
			filled["pack"] = filled.fill(t, "pack.yaml")
			bottest.Transcripts(t, filled.fill(t, name), game)
		})
	}
}

// fill copies a file with its blanks filled, and gives the copy's path.
func (b blanks) fill(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "fights", name))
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

func TestFightsInEveryGame(t *testing.T) {
	all := games(t)
	for _, topic := range []string{"fallen", "leisure", "time", "effects", "allies", "party", "powers", "round", "post", "split"} {
		t.Run(topic, func(t *testing.T) { playEverywhere(t, all, topic+".txt", nil) })
	}
}

func TestFightsWithSomeoneHelpless(t *testing.T) {
	all := games(t)
	for noun, adjective := range map[string]string{"sleep": "Asleep", "hold": "Held", "paralysis": "Paralysed", "stun": "Stunned"} {
		t.Run(noun, func(t *testing.T) {
			playEverywhere(t, all, "helpless.txt", blanks{"noun": noun, "adjective": adjective})
		})
	}
}

func TestFightsWithThePacksSteps(t *testing.T) {
	all := games(t)
	for _, use := range []string{"cast spell", "item use name"} {
		kind, _, _ := strings.Cut(use, " ")
		t.Run(kind, func(t *testing.T) { playEverywhere(t, all, "steps.txt", blanks{"use": "/" + use}) })
	}
}

// In the other games a foe's blow is rolled at once.
func TestFightsInWhichABlowWaits(t *testing.T) {
	var waiting []*bot.Game
	for _, game := range games(t) {
		if dialects[game.ID]["strike"] != "" {
			waiting = append(waiting, game)
		}
	}
	playEverywhere(t, waiting, "waiting.txt", nil)
}
