// Package pace holds the choice between playing live and by post, and the pings
// and the reminder that keep a game by post from stalling.
package pace

import (
	"slices"
	"time"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

// The settings.
var (
	Setting = bot.Setting{Default: "live", Changed: rewindTimer, Option: bot.Option{
		Name: "pace",
		Help: "Live keeps each turn of a fight on one card; post gives each result a message, " +
			"and pings whoever is awaited",
		Choices: []string{"live", "post"},
	}}
	ReminderHours = bot.Setting{Default: "24", Option: bot.Option{
		Name: "reminder-hours",
		Help: "At pace post, the hours after which whoever is awaited gets one reminder; 0 for none",
		Type: bot.Number,
		Max:  24 * 30,
	}}
)

// Live reports whether a campaign is played with everybody there at once.
func Live(c *bot.Call) bool { return c.Campaign.Settings["pace"] != "post" }

// rewindTimer has a game's encounter timer, which is off at pace post, suit the pace.
func rewindTimer(c *bot.Call) {
	if timer, has := rules.Exactly(c.Game.Settings, "encounter-timer"); has {
		timer.Changed(c)
	}
}

// RemindPath is the command that a reminder plays.
const RemindPath = "remind"

// Await sets the channel's one reminder going, if a reply has pinged anybody.
func Await(c *bot.Call, reply *bot.Reply) {
	if Live(c) || c.Path == RemindPath || ReminderHours.Number(c) == 0 {
		return
	}
	if slices.ContainsFunc(reply.Messages, func(m bot.Message) bool { return len(m.Calls) > 0 && !m.Update }) {
		c.Remind(RemindPath, time.Duration(ReminderHours.Number(c))*time.Hour)
	}
}
