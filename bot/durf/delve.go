package durf

import (
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/delve"
	"tablekeeper/bot/internal/light"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/adventure"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/durf"
)

var lights = light.Timed{Lamps: durf.Lamps{}, Words: light.InTurns}

func (g *game) delving() *commands.Delving[character, foe] {
	trade := bot.Button{Label: "Trade a Supply for a torch", Action: option.Name.Set(bot.Do("durf supply"), "Torch")}
	return &commands.Delving[character, foe]{
		Customs: delve.Customs{
			CheckTurns: 1,
			Gauge:      lights.Gauge,
			NoLight:    []bot.Button{trade},
			Road:       delve.Road{Stage: "watch", Travel: g.Travelling("👣 A watch on the road", durf.Watch)},
			Watch:      durf.Watch,
			Night:      "day",
		},
		Encounters: g.encounters(),
		Test: func(_ *bot.Call, pc character, task adventure.Task) (act.Test, error) {
			return pc.Exploring(task)
		},
		Plural:  g.plural,
		Level:   func(pc character) int { return pc.HD },
		Lair:    g.lair,
		TrapDie: 4,
	}
}

func (g *game) plural(c *bot.Call, name string) string {
	npc, _ := rules.Exactly(g.Book(c).Monsters, name)
	return npc.Plural
}

func (g *game) lair(c *bot.Call, characters, level int, picks dice.Roller) string {
	npc, count := g.Book(c).Lair(characters, level, picks)
	return adventure.WriteBand(strconv.Itoa(count), npc.Name, npc.Plural)
}

func (g *game) burnLights(s *scene.Scene, since rules.Time) { lights.Burn(s, g.Company(s.Call), since) }
