package heroes

import (
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func primer(t heroes.Table) []commands.Entry {
	return slices.Concat(testRules(), fightRules(), adventureRules(), []commands.Entry{
		commands.Rule("Out of Action, Dying", injuryRows(t.OutOfAction)...),
		commands.Rule(
			"Hirelings, Wages",
			append(rules.Each(t.Trades, wageRow), "A demi-human asks half as much again.")...,
		),
		commands.Rule("Damage by HD, Hit Dice", ladderRows(t)...),
	})
}

func testRules() []commands.Entry {
	return []commands.Entry{
		commands.Rule(
			"Stats",
			"STR: force, climbing, swimming and melee.",
			"DEX: agility, stealth, missiles and initiative.",
			"CON: stamina and survival.",
			"INT: lore, puzzles and arcane spells.",
			"WIS: perception, will and cleric spells.",
			"CHA: winning people over.",
		),
		commands.Rule(
			"Saving throws, Saves",
			"STR: harm that there is no dodging.",
			"DEX: harm that a quick hero could dodge.",
			"CON: poison, disease and death.",
			"INT: spells and other magic.",
			"WIS: lies and illusions.",
			"CHA: charm and fear.",
		),
		commands.Rule("Fate",
			"A total exactly on the stat. The GM picks success or failure, and brings something new into the story.",
			"On initiative, foraging and slot tests it is a failure."),
		commands.Rule("Criticals and specials, Critical, Special",
			"A natural 1 is a critical: it always succeeds, and doubles an attack's damage dice.",
			"A success whose die is at most your level is a special, and earns some small extra.",
			"A natural 20 always fails, and on a defence it doubles the damage."),
		commands.Rule(
			"Advantage, Disadvantage",
			"Throw two d20s. Advantage keeps the lower, and Disadvantage the higher.",
			"With reasons for both, the side with more of them wins.",
		),
		commands.Rule("Powerful opponents", "Each HD that a foe has over your level makes tests against it 1 harder."),
	}
}

func fightRules() []commands.Entry {
	return []commands.Entry{
		commands.Rule("Distance, Range, Close, Nearby, Far-Away, Distant, Movement",
			"Close is within 5 feet, Nearby 60 and Far-Away 120. All beyond is Distant.",
			"A turn takes you Nearby with an action, or Far-Away without one. Distant is three moves off.",
			"Melee needs a Close foe. Shooting at one has Disadvantage."),
		commands.Rule("Initiative, Ambush",
			"Test DEX once a fight. Pass to act before the monsters, or else act after them.",
			"One hero tests WIS to notice an ambush, or DEX to lay one. Ambushers who succeed go first all fight."),
		commands.Rule("Hordes, Horde",
			"Up to four foes on one hero fight as one, with the HD of the strongest.",
			"Each after the first makes attack and defence 1 harder, and moves their damage up a step."),
		commands.Rule("Conditions, Paralysed, Poisoned, Diseased",
			"A paralysed hero does nothing until a CON test, made each turn, is passed.",
			"Unless cured, poison kills in 6 rounds and disease in a week. /effect add starts the count."),
	}
}

func adventureRules() []commands.Entry {
	return []commands.Entry{
		commands.Rule("Dungeons, Doors, Traps, Falling",
			"Test STR to open a heavy door, and WIS to listen at one.",
			"Test WIS to find a secret door, at a minute for each 10 feet square.",
			"Test DEX to pass over a trap. A fall deals a d6 for each 10 feet.",
			"A torch or lantern lights 30 feet, and usually spoils an ambush. Monsters see in the dark."),
		commands.Rule("Encumbrance, Load",
			"Each thing, and every 50 coins, is one item.",
			"With more items than STR, every test has Disadvantage and you move only Nearby. Twice STR is the most."),
		commands.Rule("Usage die", "Throw it when a supply is used. "+
			"On a 1 or 2 it shrinks: d20, d12, d10, d8, d6, d4, gone."),
		commands.Rule("Resting, Hunger",
			"A rest heals one Hit Die, once a day. Eight hours also bring back spell slots.",
			"A meal heals one Hit Die, once a session. Going without gives Disadvantage on every test."),
		commands.Rule("Travel, Fatigue, Foraging",
			"After six days on the road, each further six that is begun adds 1 fatigue. A day of rest takes 1 off.",
			"Each point makes attacks 1 harder, and takes 1 from their damage.",
			"Foraging finds half a day's food at two thirds of the pace, or a whole day's in camp. "+
				"A guide's WIS test doubles it."),
	}
}

func injuryRows(table []heroes.Injury) []string {
	sides := table[len(table)-1].To
	lines := []string{fmt.Sprintf("Still at 0 HP when the danger is over, throw a d%d. "+
		"A survivor wakes with d4 HP.", sides)}
	from := 1
	for _, row := range table {
		faces := rules.RandomRow{From: from, To: row.To}.Range()
		lines = append(lines, tell.Dots(bot.Bold(faces), row.Name+": "+row.Text))
		from = row.To + 1
	}
	return lines
}

func wageRow(trade rules.Trade) string { return fmt.Sprintf("%s: %s a week", trade.Name, trade.Wage) }

func ladderRows(t heroes.Table) []string {
	lines := []string{"A monster has a d8 of HP for each HD."}
	for hd := 1; hd <= len(t.Ladder); hd++ {
		label := fmt.Sprintf("HD %d", hd)
		if hd == len(t.Ladder) {
			label += " or more"
		}
		lines = append(lines, fmt.Sprintf("%s: %s", label, t.HDDamage(hd)))
	}
	return lines
}
