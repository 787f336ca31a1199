package commands

import "tablekeeper/bot"

// InSession reports whether a session is running.
func InSession(c *bot.Call) bool {
	now := sessions.Get(c, theSession)
	return now != nil && now.Running
}
