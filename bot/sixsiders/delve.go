package sixsiders

import (
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/delve"
	"tablekeeper/bot/internal/light"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/adventure"
	"tablekeeper/rules/dice"
)

var lights = light.Timed{Lamps: adventure.Lamps{Oil: "Oil flask"}, Words: light.InTurns}

func (g *game) delving() *commands.Delving[hero, foe] {
	return &commands.Delving[hero, foe]{
		Customs: delve.Customs{
			CheckTurns: 2,
			Gauge:      lights.Gauge,
			Road:       delve.Road{Stage: "day", Travel: g.Travelling("👣 A day on the road", rules.Day)},
			Watch:      4 * rules.Hour,
			Night:      "night",
		},
		Encounters: g.encounters(),
		Test: func(_ *bot.Call, h hero, task adventure.Task) (act.Test, error) {
			return h.Exploring(task)
		},
		Plural:  g.plural,
		Level:   func(h hero) int { return h.Level },
		Lair:    g.lair,
		TrapDie: 3,
	}
}

func (g *game) plural(c *bot.Call, name string) string {
	monster, _ := rules.Exactly(g.Book(c).Monsters, name)
	return monster.Plural
}

func (g *game) lair(c *bot.Call, characters, level int, picks dice.Roller) string {
	table := g.table(c)
	table.Picks = picks
	monster, count := table.Lair(characters, level)
	return adventure.WriteBand(strconv.Itoa(count), monster.Name, monster.Plural)
}
