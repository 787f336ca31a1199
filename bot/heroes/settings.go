package heroes

import (
	"tablekeeper/bot"
	"tablekeeper/rules/heroes"
)

// Where the book offers two ways, the campaign chooses.
var (
	encumbrance    = either("encumbrance", "Whether a load above STR gives Disadvantage", "on", "off")
	monsterDamage  = either("monster-damage", "Whether damage by HD is rolled, or a flat HD + 1", "rolled", "flat")
	monsterAttacks = either("monster-attacks", "Whether monsters make their listed attacks, or one by HD", "listed", "hd")
	levelHP        = either("level-hp", "Whether a level gives the class's fixed HP, or a roll of its Hit Die", "fixed", "rolled")
	spellStat      = either("spell-stat", "Whether a spell's own test uses the stat printed, or the casting stat", "printed", "casting")
	potions        = either("potions", "Whether a potion has a usage die, or is one dose", "usage-die", "one-dose")

	sessionsPerLevel = bot.Setting{Default: "2", Option: bot.Option{
		Name: "sessions-per-level", Help: "Sessions survived for a level; some classes need one more", Type: bot.Number, Min: 1, Max: 20,
	}}
)

func either(name, help, usual, other string) bot.Setting {
	return bot.Setting{Default: usual, Option: bot.Option{Name: name, Help: help, Choices: []string{usual, other}}}
}

func settings() []bot.Setting {
	return []bot.Setting{encumbrance, monsterDamage, monsterAttacks, levelHP, sessionsPerLevel, spellStat, potions}
}

func changed(c *bot.Call, setting bot.Setting) bool { return setting.In(c) != setting.Default }

func rulings(c *bot.Call) heroes.Rulings {
	return heroes.Rulings{
		Weightless:   changed(c, encumbrance),
		FlatDamage:   changed(c, monsterDamage),
		PlainAttacks: changed(c, monsterAttacks),
		RolledHP:     changed(c, levelHP),
		OwnStat:      changed(c, spellStat),
	}
}
