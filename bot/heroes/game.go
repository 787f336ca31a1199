// Package heroes plays Heroes & Monsters. Each handler reads its options, and
// says in a scene what is attempted.
package heroes

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/heroes"
)

type (
	hero  = *heroes.Character
	foe   = *heroes.Foe
	fight = rules.Fight[foe]
)

type game struct {
	commands.World[hero, foe]
	*commands.Library[heroes.Book]
	tests   commands.Tests[hero]
	spells  commands.Spellbook[hero]
	fights  commands.Fights[hero, foe]
	effects commands.Effects[hero, foe]
	shop    commands.Shop[hero]
}

// New makes the game from its built-in content.
func New() (*bot.Game, error) {
	library, err := commands.OpenLibrary[heroes.Book]("heroes")
	if err != nil {
		return nil, err
	}
	g := &game{Library: library}
	g.World = commands.World[hero, foe]{
		Pace:      heroes.Pace(),
		Scenes:    &scene.Game{Voice: voice(), Referee: g.referee, Follow: g.follow},
		Pass:      commands.Passing(g, g.pass),
		Summoned:  g.conjure,
		Hireling:  func(string) string { return heroes.Hireling },
		Outsiders: func(c *bot.Call, list string) ([]foe, error) { return g.table(c).Muster(list) },
		Bestiary:  func(c *bot.Call) []rules.Named { return rules.AsNamed(g.Readable(c).Monsters) },
		Withheld:  library.Withheld,
		Tables:    g.Library.Tables,
	}
	g.tests = g.newTests()
	g.spells = g.newSpellbook()
	g.fights = g.newFights()
	g.effects = g.newEffects()
	g.shop = g.newShop()
	common := commands.Common[hero, foe, heroes.Book]{
		Library: library,
		Sheets:  g.sheets(),
		Fights:  g.fights,
		Shop:    g.shop,
		Tests:   g.tests,
		Spells:  g.spells,
		Delving: g.delving(),
	}
	return &bot.Game{
		ID:       "heroes",
		Title:    "Heroes & Monsters",
		Commands: common.With(g.commands()),
		Settings: common.Settings(append([]bot.Setting{g.sessions().TimerSetting()}, settings()...)...),
		Portable: common.Portable(commands.Single(encounterDice, theDie)),
		Upgrades: upgrades(),
		After:    common.Tracker(),
		Portrait: g.Portrait,
	}, nil
}

func (g *game) commands() []bot.Command {
	return slices.Concat(
		g.builder().Commands(),
		g.tests.Commands(),
		g.fightCommands(),
		g.attackCommands(),
		g.strikeCommands(),
		g.defenceCommands(),
		g.harmCommands(),
		g.injuryCommands(),
		g.castCommands(),
		g.shop.Commands(),
		g.hirelings().Commands(),
		g.effects.Commands(),
		g.restCommands(),
		g.sessions().Commands(),
		g.encounterCommands(),
		[]bot.Command{
			g.fates().Command(),
			g.luck().Command(),
			g.levels().Command(),
			g.enchantCommand(),
			g.banishCommand(),
			g.travelCommand(),
			g.TimeCommand(),
			commands.Lookup(g.entries),
			commands.Help(guide()),
		},
	)
}

// table is the rules as this call plays them. It is made afresh at each use,
// as a handler may move the clock.
func (g *game) table(c *bot.Call) heroes.Table {
	return heroes.Table{Book: g.Book(c), Rulings: rulings(c), Dice: c.Dice, Now: commands.Now(c)}
}

func (g *game) referee(c *bot.Call) act.Referee { return heroes.Referee{Table: g.table(c)} }
