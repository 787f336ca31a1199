// Package delve plays an adventure: the GM's key, the map as it unfolds, and the turns of exploring.
//
// An adventure is one large document, which play never rewrites and which only the commands
// that are about it read. What has happened in it, and the state of the delve, are small
// documents apart. Players are shown only what is made from [adventure.Adventure.Seen].
package delve

import (
	"slices"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/light"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/adventure"
)

// A Game is what playing an adventure needs of a campaign's game.
type Game interface {
	scene.Stage
	Company(*bot.Call) []act.Actor         // the characters who are present, and then their allies
	Explorer(*bot.Call) (act.Actor, error) // the sender's character
	Fighting(*bot.Call) bool
	Advance(c *bot.Call, span rules.Span, reply *bot.Reply)

	Test(c *bot.Call, who act.Actor, task adventure.Task) (act.Test, error)
	Wander(*bot.Call) (bot.Reply, error) // makes the wandering check, for the GM's eyes
	Engage(c *bot.Call, foes string) (fight string, reply bot.Reply, err error)
	Spring(c *bot.Call, trap adventure.Trap) (bot.Reply, error)
	Loot(c *bot.Call, title, treasure string) (bot.Reply, error)

	Order(c *bot.Call, level int) adventure.Order // level 0 is the party's own
	Reading(*bot.Call) content.AdventureGame
}

// Customs are the ways in which one game's exploring differs from another's.
type Customs struct {
	CheckTurns int  // between wandering checks, unless the campaign says otherwise
	LocksHold  bool // a door that is locked or barred cannot be forced

	Gauge   light.Gauge
	NoLight []bot.Button // for a character who has none

	Road  Road
	Watch rules.Span // in camp
	Night string     // the kind of rest that a camp is
}

// A Road is how a game travels.
type Road struct {
	Stage    string // what one press is, such as "day"
	Travel   func(*scene.Scene) error
	Eventful bool // travelling makes its own rolls for trouble, so no check is added
}

// Delve makes the commands of one game. The zero Delve has none.
type Delve struct {
	Game
	Customs
}

// Commands lists /adventure, /room, /map and /delve, and their controls.
func (d Delve) Commands() []bot.Command {
	if d.Game == nil {
		return nil
	}
	return slices.Concat(
		d.adventureCommands(),
		d.roomCommands(),
		d.contentsCommands(),
		formCommands(),
		d.turnCommands(),
		d.taskCommands(),
		[]bot.Command{mapCommand()},
	)
}

var turnMinutes = bot.Setting{Default: "10", Option: bot.Option{
	Name: "turn-minutes", Help: "The game minutes that Next turn takes, on the delve card",
	Type: bot.Number, Min: 1, Max: 24 * 60,
}}

func (d Delve) checkTurns() bot.Setting {
	return bot.Setting{Default: strconv.Itoa(d.CheckTurns), Option: bot.Option{
		Name: "check-turns", Help: "The turns from one wandering check to the next, on the delve card; 0 for none",
		Type: bot.Number, Max: 1000,
	}}
}

// Settings lists those of the delve card.
func (d Delve) Settings() []bot.Setting {
	if d.Game == nil {
		return nil
	}
	return []bot.Setting{turnMinutes, d.checkTurns()}
}
