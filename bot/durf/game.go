// Package durf plays DURF.
package durf

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/durf"
)

type (
	character = *durf.Character
	foe       = *durf.Foe
	fight     = rules.Fight[foe]
)

type game struct {
	commands.World[character, foe]
	*commands.Library[durf.Book]
	tests   commands.Tests[character]
	spells  commands.Spellbook[character]
	fights  commands.Fights[character, foe]
	effects commands.Effects[character, foe]
	shop    commands.Shop[character]
}

// New makes the game from its built-in content.
func New() (*bot.Game, error) {
	library, err := commands.OpenLibrary[durf.Book]("durf")
	if err != nil {
		return nil, err
	}
	g := &game{Library: library}
	g.World = commands.World[character, foe]{
		Pace:      durf.Pace(),
		Scenes:    &scene.Game{Voice: voice(), Referee: g.referee, Follow: g.follow},
		Pass:      commands.Passing(g, g.burnLights),
		Outsiders: g.muster,
		Summoned:  g.muster,
		Hireling:  durf.Hireling,
		Bestiary:  func(c *bot.Call) []rules.Named { return rules.AsNamed(g.Readable(c).Monsters) },
		Withheld:  library.Withheld,
		Tables:    g.Library.Tables,
	}
	g.effects = commands.Effects[character, foe]{
		World:      g.World,
		Conditions: func(*bot.Call) rules.Effects { return durf.Conditions() },
	}
	g.tests = g.newTests()
	g.spells = g.newSpellbook()
	g.fights = g.newFights()
	g.shop = g.newShop()
	common := commands.Common[character, foe, durf.Book]{
		Library: library,
		Sheets:  g.sheets(),
		Fights:  g.fights,
		Shop:    g.shop,
		Tests:   g.tests,
		Spells:  g.spells,
	}
	common.Delving = g.delving()
	return &bot.Game{
		ID:       "durf",
		Title:    "DURF",
		Commands: common.With(g.commands()),
		Settings: common.Settings(),
		Portable: common.Portable(commands.Single(outsiders, today)),
		After:    common.Tracker(),
		Portrait: g.Portrait,
	}, nil
}

func (g *game) commands() []bot.Command {
	return slices.Concat(
		g.builder().Commands(),
		g.tests.Commands(),
		g.effects.Commands(),
		g.fightCommands(),
		g.clashCommands(),
		commands.Harm[character, foe]{World: g.World}.Commands(),
		g.castCommands(),
		g.gearCommands(),
		g.timeCommands(),
		g.advanceCommands(),
		g.treasury().Commands(),
		[]bot.Command{g.ties().Command(), g.strays().Command(), g.scrollCommand()},
		[]bot.Command{commands.Lookup(g.entries), commands.Help(guide())},
	)
}

func (g *game) table(c *bot.Call) durf.Table {
	return durf.Table{Book: g.Book(c), Dice: c.Dice, Now: commands.Now(c)}
}

func (g *game) referee(c *bot.Call) act.Referee { return g.arbiter(c) }

// outsiders counts the spells of NPCs that are in no fight.
var outsiders = bot.Kind[*rules.Daily]{Name: "outsiders"}

const today = "today"

// arbiter is the referee, with what this game adds to one.
func (g *game) arbiter(c *bot.Call) durf.Referee {
	cast := func() *rules.Daily { return outsiders.GetOr(c, today, &rules.Daily{}) }
	return durf.Referee{Table: g.table(c), Outsiders: cast}
}

func (g *game) muster(c *bot.Call, list string) ([]foe, error) { return g.table(c).Muster(list) }
