package commands

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/delve"
	"tablekeeper/bot/internal/tables"
	"tablekeeper/rules"
)

func (f Fights[C, F]) randomTables() tables.Tables {
	return tables.Tables{FromPacks: f.Tables, FromAdventure: delve.Tables, OfferFight: f.meetNamed}
}

// meetNamed offers a fight with any monsters that a text names.
func (f Fights[C, F]) meetNamed(c *bot.Call, text string, reply *bot.Reply) {
	list := rules.Spot(f.Bestiary(c), text)
	if list == "" {
		return
	}
	foes, err := f.musterUnseen(c, list)
	if err != nil {
		return // Too many for one fight are the GM's to divide.
	}
	f.Meet(c, foes, reply)
}

// OwnEncounter rolls on the campaign's encounter table, and reports whether it has one.
func (f Fights[C, F]) OwnEncounter(c *bot.Call, reply *bot.Reply) bool {
	return f.randomTables().RollEncounter(c, reply)
}
