// Package commands holds the commands that every game has, and constructors
// for those that games share, each built from the parts that a game hands it.
//
// A file's name begins with its subject:
//
//   - character: making, showing, advancing and losing a character.
//   - ally: hirelings and other creatures on the party's side.
//   - test: tests of a stat, and the GM's calls for them.
//   - request: rolls and questions that wait for someone's answer.
//   - fight: a fight from start to end, and its round card.
//   - world: what the rules read and change in one action, such as its targets and the clock.
//   - shop: buying, selling, carrying and storing things.
//   - loot: finding treasure and sharing it out.
//   - deprecated: names that a release exported and nothing here uses.
package commands

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/archive"
	"tablekeeper/bot/internal/campaign"
	"tablekeeper/bot/internal/confirm"
	"tablekeeper/bot/internal/history"
	"tablekeeper/bot/internal/homebrew"
	"tablekeeper/bot/internal/loot"
	"tablekeeper/bot/internal/notes"
	"tablekeeper/bot/internal/pace"
	"tablekeeper/bot/internal/privacy"
	"tablekeeper/bot/internal/rolling"
	"tablekeeper/bot/internal/secret"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/bot/internal/undo"
	"tablekeeper/rules"
)

// longestName bounds the name of an item or an effect.
const longestName = 60

// Common makes the commands that are the same in every game. B is its book.
type Common[C Character, F Foe, B any] struct {
	Library *Library[B]
	Sheets  Sheets[C]
	Fights  Fights[C, F]
	Shop    Shop[C]
	Tests   Tests[C]
	Spells  Spellbook[C]
	Delving *Delving[C, F] // with none, the game has no adventures
}

// Commands lists them.
func (k Common[C, F, B]) Commands() []bot.Command {
	roller := rolling.Roller{Stats: k.Library.packs.Stats(), Score: k.Sheets.shownScore}
	characters := history.Characters{Option: k.Sheets.Option(), Named: k.Sheets.shownSheet}
	anyWaiting := func(c *bot.Call) bool { return len(inbox.All(c)) > 0 }
	kinds := privacy.Kinds{Character: characterKind, SheetCopy: badRollKind, Personal: []string{players.Name, drafts.Name}}
	return slices.Concat(
		roller.Commands(),
		k.Fights.randomTables().Commands(),
		k.Library.packs.Commands(),
		k.sheets().Commands(),
		history.Commands(characters),
		campaign.Commands(Now),
		archive.Commands(anyWaiting),
		k.transferCommands(),
		privacy.Commands(kinds),
		notes.Commands(),
		secret.Commands(),
		waitingCommands(),
		k.Fights.todoCommands(),
		k.delve().Commands(),
		[]bot.Command{roller.OddsCommand(), undo.Command(k.redraw), confirm.Command()},
	)
}

// redraw puts cards back as an undo has left their documents.
func (k Common[C, F, B]) redraw(c *bot.Call, undone *bot.Entry, restored []bot.Restored) bot.Reply {
	reply := reopen(c, undone, restored)
	reply.Add(loot.Restore(c, restored, k.Shop.teller(c)))
	return reply
}

// sheets are the game's, with the allies in /party.
func (k Common[C, F, B]) sheets() Sheets[C] {
	sheets := k.Sheets
	sheets.others = func(c *bot.Call) []string {
		return rules.Each(k.Fights.Allies(c), func(ally F) string {
			return tell.Dots(bot.Bold(ally.Base().Name), k.Fights.allyLine(c, ally))
		})
	}
	return sheets
}

func (p Party[C]) shownScore(c *bot.Call, stat rules.Stat) (character string, score int, err error) {
	who, err := p.Shown(c)
	if err != nil {
		return "", 0, err
	}
	return who.Base().Name, who.Score(stat), nil
}

func (p Party[C]) shownSheet(c *bot.Call) (*rules.Sheet, error) {
	who, err := p.Shown(c)
	if err != nil {
		return nil, err
	}
	return who.Base(), nil
}

// Settings lists those that every game has, and then the game's own.
func (k Common[C, F, B]) Settings(own ...bot.Setting) []bot.Setting {
	common := []bot.Setting{sheets, pace.Setting, pace.ReminderHours, secret.GMRolls, homebrew.Bestiary, k.Fights.randomTables().EncounterSetting()}
	return slices.Concat(common, k.delve().Settings(), own)
}

var sheets = Either("sheets", "Who adds items, coins, spells and levels to a sheet", "players", "gm")

// GMRoll applies the campaign's usual secrecy to one of the GM's rolls.
func GMRoll(roll bot.Handler) bot.Handler { return secret.GMRoll(roll) }
