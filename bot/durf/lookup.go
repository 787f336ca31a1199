package durf

import (
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/durf"
)

func (g *game) entries(c *bot.Call) []commands.Entry {
	return slices.Concat(
		commands.Entries(g.Readable(c).Monsters, npcCard),
		g.shop.Entries(c),
		g.hirelings().Entries(c),
		glossary(g.Book(c)),
		commands.Entries(g.Book(c).Spells, spellCard),
	)
}

func spellCard(spell durf.Spell) bot.Card {
	return bot.Card{
		Author: "Spell",
		Title:  "📖 " + spell.Name,
		Lines:  []string{spell.Text},
		Footer: commands.Ours(spell.Ours),
	}
}

func npcCard(npc durf.NPC) bot.Card {
	card := bot.Card{Author: "NPC", Title: "📖 " + npc.Name}
	card.Sayf("Skill %d · HD %d · Armor %d · Morale %d", npc.Skill, npc.HD, npc.Armor, npc.Morale)
	parts := []string{fmt.Sprintf("%d damage", npc.Damage)}
	if npc.Ranged {
		parts = append(parts, "ranged")
	}
	if npc.Actions > 1 {
		parts = append(parts, fmt.Sprintf("%d actions", npc.Actions))
	}
	if npc.Morale >= durf.Fearless {
		parts = append(parts, "never flees")
	}
	met := npc.Met()
	card.Say(tell.Dots(parts...), met.Notes(), commands.PowerLines(npc.Powers))
	return card
}

func glossary(book *durf.Book) []commands.Entry {
	blunders := rules.Each(book.Blunders, func(b durf.Blunder) string {
		return fmt.Sprintf("Up to %s: %s", tell.Number(b.To), b.Text)
	})
	return []commands.Entry{
		commands.Rule("Buffs and Breaks, Buff, Break", "They cancel one for one. "+
			"Each that is left is a d6, and the highest is added for Buffs or taken off for Breaks."),
		commands.Rule("Stress, Push, Pushing", "A push buys one Buff with one Stress, "+
			"and a spell that works costs one too. Each Stress fills a slot until a day's rest."),
		commands.Rule("Supply ideas", "Ours, as a start: "+rules.And(book.Supplies)+"."),
		commands.Rule("Converting monsters, OSR", "Give its Hit Dice and armor class, as in `ogre hd 4 ac 5`. "+
			"The method is ours, not the book's."),
		commands.Rule("Slots, Inventory", "You have 10 and your STR. Gear and Stress share them."),
		commands.Rule("Wounds, Hit Dice, Death", "Damage that gets past Armor is Wounds. "+
			"Each time you take any, roll your Hit Dice: at or under your Wounds, you die."),
		commands.Rule("Worn weapons, Critical hits", "A natural 20 in an attack deals double damage. "+
			"A natural 1 on your own wears the weapon, which deals 1 until `/durf repair`."),
		commands.Rule("Morale", "NPCs flee if 2d6 beat their Morale. The GM types `/gm morale`."),
		commands.Rule("Time, Turns, Watches", "A round is 10 seconds, a turn 10 minutes and a watch 4 hours. "+
			"In each turn or watch, a 1 on a d6 is an encounter."),
		commands.Rule("XP, Advancement", "The next Hit Die costs 1,000 XP for each that you have, "+
			"and brings +1 to an attribute or a new spell."),
		commands.Rule(
			"Blunders",
			slices.Insert(blunders, 0, "A natural 1 in casting. "+
				"The rows are not the book's; a pack can replace them.")...,
		),
	}
}

func guide() []commands.Topic {
	return []commands.Topic{
		commands.FirstSteps("`/test stat:STR` rolls a d20 and that attribute; over 15 succeeds.", "2 myconids"),
		{Name: "Rolls", Lines: []string{
			"`against` makes a roll opposed. The GM settles a tie.",
			"`using:Push` buys a Buff with a Stress, which fills a slot. `Push 2`, `Buff 2` and `Break 3` work too.",
			"Buffs and Breaks cancel, and the highest d6 of the rest is added or taken off.",
		}},
		{Name: "Fights", Lines: []string{
			"Each round the sides roll for who goes first. " +
				"Press Attack, or type `/attack`; `kind:ranged` throws a weapon.",
			"In close combat whoever wins the roll deals damage. When a foe strikes, press Defend or Push.",
			"Damage takes Armor first. Each new Wound rolls your Hit Dice, and at or under your Wounds is death.",
			"`/durf repair` spends a Supply on armor or a worn weapon, and a day's `/rest` mends everything.",
		}},
		{Name: "Magic", Lines: []string{
			"`/cast` is a WIL roll, and costs a Stress if it works. " +
				"`using:Full turn` skips the roll. A natural 1 is a blunder.",
			"`/spells learn` takes any name. `/spells scribe` writes a scroll, and `/item use` reads it.",
		}},
		{Name: "Running the game", Lines: []string{
			"`/durf turn` and `/durf watch` move time, burn light and roll for an encounter. " +
				"`/reaction` and `/gm morale` are yours too.",
			"Make up any NPC: `/fight start foes:2 bandits skill 3 hd 1 armor 3 morale 7`. " +
				"`/durf npc-cast` has one cast a spell.",
			"Beaten foes, and treasure that is looted, shared or sold, become XP at `/session end`. " +
				"`/durf xp` awards more, at once.",
		}},
	}
}
