// Package sixsiders plays Swords & Six-Siders.
package sixsiders

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/sixsiders"
)

type (
	hero  = *sixsiders.Character
	foe   = *sixsiders.Foe
	fight = rules.Fight[foe]
)

type game struct {
	commands.World[hero, foe]
	*commands.Library[sixsiders.Book]
	tests   commands.Tests[hero]
	spells  commands.Spellbook[hero]
	fights  commands.Fights[hero, foe]
	effects commands.Effects[hero, foe]
	shop    commands.Shop[hero]
}

// New makes the game from its built-in content.
func New() (*bot.Game, error) {
	library, err := commands.OpenLibrary[sixsiders.Book]("sixsiders")
	if err != nil {
		return nil, err
	}
	g := &game{Library: library}
	g.World = commands.World[hero, foe]{
		Pace:      sixsiders.Pace(),
		Scenes:    &scene.Game{Voice: voice(), Referee: g.referee, Follow: g.follow, Simultaneous: true},
		Pass:      commands.Passing(g, g.pass),
		Summoned:  g.muster,
		Outsiders: func(c *bot.Call, list string) ([]foe, error) { return g.table(c).Muster(list) },
		Bestiary:  func(c *bot.Call) []rules.Named { return rules.AsNamed(g.Readable(c).Monsters) },
		Withheld:  library.Withheld,
		Tables:    g.Library.Tables,
	}
	g.effects = commands.Effects[hero, foe]{
		World:      g.World,
		Edgeless:   true,
		Conditions: func(*bot.Call) rules.Effects { return sixsiders.Conditions() },
	}
	g.tests = g.newTests()
	g.spells = g.newSpellbook()
	g.fights = g.newFights()
	g.shop = g.newShop()
	common := commands.Common[hero, foe, sixsiders.Book]{
		Library: library,
		Sheets:  g.sheets(),
		Fights:  g.fights,
		Shop:    g.shop,
		Tests:   g.tests,
		Spells:  g.spells,
	}
	common.Delving = g.delving()
	return &bot.Game{
		ID:       "sixsiders",
		Title:    "Swords & Six-Siders",
		Commands: common.With(g.commands()),
		Settings: common.Settings(initiative),
		Portable: common.Portable(),
		Upgrades: upgrades(),
		After:    common.Tracker(),
		Portrait: g.Portrait,
	}, nil
}

func (g *game) commands() []bot.Command {
	return slices.Concat(
		g.builder().Commands(), g.tests.Commands(), g.effects.Commands(), g.shop.Commands(),
		g.fightCommands(), g.attackCommands(), g.harmCommands(), g.castCommands(), g.townCommands(), g.chartCommands(),
		g.treasureCommands(),
		[]bot.Command{
			g.strikeCommand(),
			g.luck().Command(),
			g.TimeCommand(),
			commands.Lookup(g.entries),
			commands.Help(guide()),
		},
	)
}

func (g *game) table(c *bot.Call) sixsiders.Table {
	return sixsiders.Table{Book: g.Book(c), Dice: c.Dice, Picks: c.Picks, Now: commands.Now(c)}
}

func (g *game) referee(c *bot.Call) act.Referee { return sixsiders.Referee{Table: g.table(c)} }
