package help

// FirstSteps is the topic that opens a game's guide, given its first roll and some foes.
func FirstSteps(roll, foes string) Topic {
	return Topic{"First steps", []string{
		"1. `/character create` makes a character. A random one is one tap away.",
		"2. " + roll + " `/sheet` has a button for each.",
		"3. The GM types `/fight start foes:" + foes + "`. " +
			"Where there is no GM yet, `/campaign gm` claims the seat.",
		"`/roll` takes any dice, `/undo` takes back a slip, `/lookup` explains a rule, spell or monster, " +
			"and `/campaign start` plays another game.",
	}}
}

func commonTopics() []Topic {
	return []Topic{{"Dice", []string{
		"`2d6+1`, `d%`, `4dF`, `d66`, `ud8`, `(d6+1)*10`, `d20+STR`",
		"`4d6k3` keeps the best three, and `4d6d1` drops the worst.",
		"`d6r1` rerolls a 1 once, `d6!` explodes, and `d6min2` is at least 2.",
		"`d20>=15` is a success or a failure, and `5d10t7` counts the dice of 7 or more.",
		"`d20+1 adv` throws a second d20, `6#4d6k3` is six sets, and `d20; d8` is two rolls.",
		"Words after a space are a comment. `/odds` works out the chances, and `/macro save` names a roll.",
	}}, {"Adventures", []string{
		"The GM types `/adventure start` for the one that is built in, `/adventure generate` for a new dungeon, " +
			"or `/adventure import` with a file.",
		"The GM's private card of a room has its buttons: read aloud, fight, trap, loot and go.",
		"The table's card has the map so far. Press Search, Listen, Force a door or Light on it.",
		"`/delve` calls that card down the channel, with or without an adventure, and `/map` shows the map.",
	}}, {"Your own tables and homebrew", []string{
		"`/table add name:Crypt entries:1-2 d4 goblins; 3-6 a chest of [Loot]` makes a random table. " +
			"Its dice are rolled, and a name in square brackets is a roll on that table.",
		"`/campaign set setting:encounter-table` has `/encounter` use one.",
		"`/homebrew add` is a form for one monster, item, spell or class. " +
			"For many, change `/homebrew template` and `/homebrew import` it.",
	}}, {"Your data", []string{
		"`/history show` pages through the campaign, and `/history dice` says whether the dice hate you.",
		"`/character export` and `/campaign export` give files that `import` takes, in any server.",
		"`/privacy export` gives all that is kept about you here, and `/privacy forget` erases it.",
	}}}
}
