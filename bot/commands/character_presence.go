package commands

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

// Present lists those who are adventuring now.
func (p Party[C]) Present(c *bot.Call) []C {
	return rules.Where(p.Living(c), func(who C) bool { return isPresent(c, who.Base()) })
}

// isPresent goes by the roll call while a session is running, and by the sheet at other times.
func isPresent(c *bot.Call, sheet *rules.Sheet) bool {
	if s := sessions.Get(c, theSession); s != nil && s.Running {
		return slices.Contains(s.Present, sheet.ID)
	}
	if sheet.Absent == nil {
		return activeID(c, sheet.Player) == sheet.ID
	}
	return !*sheet.Absent
}

func markPresent(c *bot.Call, sheet *rules.Sheet, present bool) {
	sheet.Absent = new(!present)
	s := sessions.Get(c, theSession)
	if s == nil || !s.Running {
		return
	}
	s.Present = rules.Where(s.Present, func(id string) bool { return id != sheet.ID })
	if present {
		s.Present = append(s.Present, sheet.ID)
	}
}

// activate makes a character the one that a person's commands are for. The one
// that was so until now stays with the party.
func (p Party[C]) activate(c *bot.Call, user string, who C) {
	if last := p.Get(c, activeID(c, user)); exists(last) && last.Base().Absent == nil {
		last.Base().Absent = new(false)
	}
	players.Put(c, user, &player{who.Base().ID})
}

func presenceField[C Character](c *bot.Call) Field[C] {
	return SwitchField("present",
		func(who C) bool { return isPresent(c, who.Base()) },
		func(who C, present bool) { markPresent(c, who.Base(), present) })
}
