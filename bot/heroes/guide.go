package heroes

import "tablekeeper/bot/commands"

func guide() []commands.Topic {
	return []commands.Topic{
		commands.FirstSteps("`/test stat:STR` rolls a d20 under that stat.", "3 goblins"),
		{Name: "Tests", Lines: []string{
			"Roll a d20 under the stat. A natural 1 is a critical, and a natural 20 always fails.",
			"Landing exactly on the stat is Fate, which the GM settles with a button.",
			"Advantage keeps the lower of two dice, and Disadvantage the higher. One of each cancels.",
			"A foe with more HD than you have levels makes a test harder by the difference: name it with `against`.",
			"Name a feature that the story brings in with `using`. `secret` hides a roll.",
			"Unsure of the stat? Try `/lookup name:Stats` or `/lookup name:Saving throws`.",
		}},
		{Name: "Fights", Lines: []string{
			"The GM types `/fight start`. Each player presses Initiative, and goes before or after the monsters.",
			"On your turn, press Attack or Act on the round card, or type `/attack` or `/cast`.",
			"Monsters never roll. When one strikes at you, press Defend.",
			"At 0 HP you are Out of Action. " +
				"Any healing gets you up; if none comes, `/out-of-action` says what became of you.",
			"The GM's Next passes the turn on, and `/fight show` calls the card down the channel.",
		}},
		{Name: "Magic", Lines: []string{
			"`/cast` always works. A test then decides whether you keep the slot.",
			"A night's `/rest` brings slots back. `/spells show` lists them.",
			"`/item use` reads a scroll or drinks a potion. Clerics `/banish` the undead.",
		}},
		{Name: "Gear", Lines: []string{
			"`/shop` and `/item buy` pay the shop's price, and `/item add` is for what you find. " +
				"Try Fine sword, Silver dagger, Mace +1 or Scroll of Sleep.",
			"Each thing, and every 50 coins, is one item. More items than your STR gives Disadvantage on every test.",
			"A supply has a usage die, which shrinks on a 1 or 2. `/item use` throws it.",
			"`/item stash` and `/coins stash` leave things with the party, where they weigh nothing.",
		}},
		{Name: "Running the game", Lines: []string{
			"`/session start` feeds the party and starts the secret encounter checks. " +
				"`/session end` gives level credit and a recap.",
			"`/call` asks everyone for a test. `/reaction` and `/encounter` are your own rolls.",
			"Only you move game time: `/time advance`, `/rest`, `/gm travel` and the rounds of a fight.",
			"You outrank the bot. " +
				"`/character edit`, `/fight edit` and `/undo` change anything, and `/gm waiting` lists what is open.",
			"For play-by-post, type `/campaign set setting:pace value:post`.",
		}},
	}
}
