package help

import "tablekeeper/bot"

// FirstSteps is the topic that opens a game's guide for a player, given its first roll and some foes.
func FirstSteps(roll, foes string) Topic {
	return Topic{"First steps", []string{
		"🧙 `/character create` makes a character. A random one is one tap away.",
		"🎲 " + roll + " `/sheet` has a button for each.",
		"⚔️ A fight is played from its card: press Attack, or Act for anything else. " +
			"The GM begins one with `/fight start foes:" + foes + "`.",
		"📖 `/lookup` explains a rule, a spell or one of the campaign's notes.",
		"↩️ `/roll` takes any dice, and `/undo` takes back a slip.",
	}}
}

// gmFirstSteps opens the guide for a GM.
var gmFirstSteps = Topic{"First steps as GM", []string{
	"🧙 `/campaign start` picks a game and makes you its GM. Each player then types `/character create`.",
	"🗺️ `/adventure start` has a short dungeon that is ready to play, room by room.",
	"🎲 `/call` asks the whole party for a test, and each answers with one tap.",
	"⚔️ `/fight start` takes foes as you would say them, and the fight is then played from one card.",
	"📖 `/session start` opens an evening, `/note add` keeps what matters, and `/session end` writes the recap.",
}}

// withoutServer opens the guide in a direct message, and wherever else no campaign is kept.
var withoutServer = Topic{"Away from the table", []string{
	"🎲 `/roll` takes any dice, such as `2d6+1` or `4d6k3`, and `/r` is short for it.",
	"📊 `/odds` works out a roll's exact chances.",
	"📖 `/lookup` explains a rule, a spell or a monster.",
	"🔒 Nothing that you do here is kept.",
	"🧙 Characters, fights and adventures need a server that has added me.",
}}

func commonTopics() []Topic {
	return []Topic{{"The round card", []string{
		"Each turn of a fight is one card, and each result becomes a line on it.",
		bot.Bold("Attack") + " strikes the foe that it names. " + bot.Bold("Act") +
			" lists, in private, all else that you can do: weapons, features, spells and items.",
		bot.Bold("Defend") + " answers a blow that is aimed at you, and " + bot.Bold("Done") + " ends your turn.",
		bot.Bold("Details") + " shows the latest results in full, with every die.",
		"The GM presses " + bot.Bold("All strike") + " to have each foe attack, and " + bot.Bold("Next") +
			" to pass the turn on. " + bot.Bold("GM panel") + " has the foes' figures, attacks and powers.",
		"`/fight show` calls the card down the channel, and `/fight end` closes the fight.",
	}}, {"Allies", []string{
		"Hirelings, animals, summoned creatures and charmed foes fight on the party's side, and show in `/party`.",
		"The GM adds any creature to that side, as in `/fight add allies:2 wolves`.",
		"An ally is run by whoever leads it. " +
			"The round card's buttons serve your characters first, and then your allies.",
		"In a command, name it with `character`, as in `/attack character:Hob`. " +
			"`/item give` hands it something to carry.",
		"`/fight edit field:side` moves a creature to the other side.",
	}}, {"Playing by post", []string{
		"The pace is live unless the GM types `/campaign set setting:pace value:post`.",
		"By post, each result is a message of its own, and the bot pings whoever it is waiting for. " +
			"It reminds them once, after the setting `reminder-hours`.",
		"`/todo` shows, in private, what waits on you and what has happened since you last acted.",
	}}, {"Adventures", []string{
		"`/adventure generate` makes a dungeon, `/adventure import` reads your own file, " +
			"and `/room add` writes one room.",
		"`/adventure start` puts the party in the first room. The GM's private card has the whole entry, " +
			"with Read aloud, Start the fight, Loot and a Go for each exit.",
		"Players press Search, Listen and Light on the delve card, and the GM's Next turn moves the clock. " +
			"`/delve` calls that card down the channel.",
		"`/map` shows what the party has seen, and nothing else. `/room go` reaches any room.",
	}}, {"Notes and recaps", []string{
		"`/note add` writes down a person, a place, a quest, a house rule or a journal entry. " +
			"`/note list` and `/lookup` find it again.",
		"The GM can give a note a secret half with `gm-text`, " +
			"or keep all of it `hidden` until `/note reveal` hands it out.",
		"`/say` lets the GM speak as anyone, with the picture of the note of that name.",
		"`/session end` writes a recap, which the GM can add to, and `/session start` opens with it.",
		"`/character edit field:notes` keeps a note on your sheet, and `field:portrait` takes a link to a picture.",
	}}, {"Dice", []string{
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
