// Package monstersmagic plays Monsters & Magic.
package monstersmagic

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	mm "tablekeeper/rules/monstersmagic"
)

type (
	character = *mm.Character
	foe       = *mm.Foe
	fight     = rules.Fight[foe]
)

type game struct {
	commands.World[character, foe]
	*commands.Library[mm.Book]
	tests   commands.Tests[character]
	spells  commands.Spellbook[character]
	fights  commands.Fights[character, foe]
	effects commands.Effects[character, foe]
	shop    commands.Shop[character]
}

// New makes the game from its built-in content.
func New() (*bot.Game, error) {
	library, err := commands.OpenLibrary[mm.Book]("monsters-magic")
	if err != nil {
		return nil, err
	}
	g := &game{Library: library}
	g.World = commands.World[character, foe]{
		Pace:      mm.Pace(),
		Scenes:    &scene.Game{Voice: voice(), Referee: g.referee, Follow: g.follow},
		Pass:      commands.Passing(g, g.burnLights),
		Outsiders: g.muster,
		Summoned:  g.muster,
		Bestiary:  func(c *bot.Call) []rules.Named { return rules.AsNamed(g.Readable(c).Monsters) },
		Withheld:  library.Withheld,
		Tables:    g.Library.Tables,
	}
	g.tests = g.newTests()
	g.spells = g.newSpellbook()
	g.fights = g.newFights()
	g.effects = g.newEffects()
	g.shop = g.newShop()
	common := commands.Common[character, foe, mm.Book]{
		Library: library,
		Sheets:  g.sheets(),
		Fights:  g.fights,
		Shop:    g.shop,
		Tests:   g.tests,
		Spells:  g.spells,
	}
	common.Delving = g.delving()
	return &bot.Game{
		ID:       "monsters-magic",
		Title:    "Monsters & Magic",
		Commands: g.inRounds(common.With(g.commands())),
		Settings: common.Settings(carryLimit),
		Portable: common.Portable(commands.Single(doomPools, thePool)),
		Upgrades: upgrades(),
		After:    common.Tracker(),
		Portrait: g.Portrait,
	}, nil
}

func (g *game) commands() []bot.Command {
	return slices.Concat(
		g.builder().Commands(), g.growthCommands(), g.tests.Commands(), g.groupCommands(), g.luckCommands(),
		g.fightCommands(), g.attackCommands(), g.techniqueCommands(), g.castCommands(), g.harmCommands(),
		g.effects.Commands(), g.gearCommands(), g.restCommands(), g.travelCommands(), g.gmCommands(),
		g.treasury().Commands(),
		commands.Sessions[character]{}.Commands(),
		[]bot.Command{g.combos().Command(), g.TimeCommand(), commands.Lookup(g.entries), commands.Help(guide())},
	)
}

func (g *game) referee(c *bot.Call) act.Referee { return g.arbiter(c) }

// arbiter is the referee, with what this game adds to one.
func (g *game) arbiter(c *bot.Call) mm.Referee {
	referee := mm.Referee{Book: g.Book(c)}
	if g.Fight(c) != nil {
		referee.Spotlight = new(g.spotlight(c))
	}
	return referee
}

func (g *game) muster(c *bot.Call, list string) ([]foe, error) { return g.Book(c).Muster(list, c.Dice) }
