package heroes

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules/heroes"
)

// Where the book offers two ways, the campaign chooses.
var (
	encumbrance   = commands.Either("encumbrance", "Whether a load above STR gives Disadvantage", "on", "off")
	monsterDamage = commands.Either(
		"monster-damage",
		"Whether damage by HD is rolled, or a flat HD + 1",
		"rolled",
		"flat",
	)
	monsterAttacks = commands.Either(
		"monster-attacks",
		"Whether monsters make their listed attacks, or one by HD",
		"listed",
		"hd",
	)
	levelHP = commands.Either(
		"level-hp",
		"Whether a level gives the class's fixed HP, or a roll of its Hit Die",
		"fixed",
		"rolled",
	)
	spellStat = commands.Either(
		"spell-stat",
		"Whether a spell's own test uses the stat printed, or the casting stat",
		"printed",
		"casting",
	)
	potions = commands.Either("potions", "Whether a potion has a usage die, or is one dose", "usage-die", "one-dose")

	sessionsPerLevel = bot.Setting{Default: "2", Option: bot.Option{
		Name: "sessions-per-level",
		Help: "Sessions survived for a level; some classes need one more",
		Type: bot.Number,
		Min:  1,
		Max:  20,
	}}
)

func settings() []bot.Setting {
	return []bot.Setting{encumbrance, monsterDamage, monsterAttacks, levelHP, sessionsPerLevel, spellStat, potions}
}

func rulings(c *bot.Call) heroes.Rulings {
	return heroes.Rulings{
		Weightless:   encumbrance.Unusual(c),
		FlatDamage:   monsterDamage.Unusual(c),
		PlainAttacks: monsterAttacks.Unusual(c),
		RolledHP:     levelHP.Unusual(c),
		OwnStat:      spellStat.Unusual(c),
	}
}
