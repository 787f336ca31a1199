package monstersmagic

import (
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/delve"
	"tablekeeper/bot/internal/light"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/adventure"
	"tablekeeper/rules/dice"
	mm "tablekeeper/rules/monstersmagic"
)

var lights = light.Timed{Lamps: adventure.Lamps{}, Words: light.InMinutes}

func (g *game) delving() *commands.Delving[character, foe] {
	return &commands.Delving[character, foe]{
		Customs: delve.Customs{
			CheckTurns: 2,
			Gauge:      lights.Gauge,
			Road:       delve.Road{Stage: "day", Travel: g.travel, Eventful: true},
			Watch:      mm.Watch,
			Night:      mm.Long,
		},
		Encounters: commands.Encounters[character, foe]{
			Fights:    g.fights,
			Check:     checkWanderers,
			Wanderers: g.wanderers,
		},
		Test: func(c *bot.Call, pc character, task adventure.Task) (act.Test, error) {
			return g.Book(c).Exploring(pc, task), nil
		},
		Plural:  g.plural,
		Level:   func(pc character) int { return pc.Level },
		Lair:    g.lair,
		TrapDie: 6,
	}
}

func checkWanderers(c *bot.Call) commands.Check {
	face := c.Dice.Roll(6)
	line := "🎲 d6 shows " + tell.Number(face) + ", and a 1 is an encounter. " +
		"The book has no such check, so this one is ours."
	return commands.Check{Face: face, Met: face == 1, Line: line}
}

func (g *game) wanderers(c *bot.Call) string {
	const most = 20
	return g.lair(c, min(max(len(g.Present(c)), 1), most), 1, c.Picks)
}

func (g *game) plural(c *bot.Call, name string) string {
	monster, _ := rules.Exactly(g.Book(c).Monsters, name)
	return monster.Plural
}

func (g *game) lair(c *bot.Call, characters, level int, picks dice.Roller) string {
	book := g.Book(c)
	kinds := rules.Group(book.Lair(characters, level, picks), func(name string) string { return name })
	return strings.Join(rules.Each(kinds, func(kin []string) string {
		monster, _ := rules.Exactly(book.Monsters, kin[0])
		return adventure.WriteBand(strconv.Itoa(len(kin)), monster.Name, monster.Plural)
	}), ", ")
}

func (g *game) burnLights(s *scene.Scene, since rules.Time) { lights.Burn(s, g.Company(s.Call), since) }
