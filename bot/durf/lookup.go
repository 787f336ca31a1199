package durf

import (
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules/durf"
)

func (g *game) entries(c *bot.Call) []commands.Entry {
	return slices.Concat(commands.Entries(g.Book(c).Monsters, npcCard), g.shop.Entries(c), commands.Entries(g.Book(c).Spells, func(spell durf.Spell) bot.Card {
		return bot.Card{Author: "Spell", Title: "📖 " + spell.Name, Lines: []string{spell.Text}, Footer: commands.Ours(spell.Ours)}
	}))
}

func npcCard(npc durf.NPC) bot.Card {
	card := bot.Card{Author: "NPC", Title: "📖 " + npc.Name}
	card.Sayf("Skill %d · HD %d · Armor %d · Morale %d", npc.Skill, npc.HD, npc.Armor, npc.Morale)
	card.Say(commands.Dots(fmt.Sprintf("%d damage", npc.Damage), commands.If(npc.Ranged, "ranged"), commands.If(npc.Actions > 1, fmt.Sprintf("%d actions", npc.Actions)),
		commands.If(npc.Morale >= durf.Fearless, "never flees"), commands.If(npc.Drains != "", "each hit drains 1 "+string(npc.Drains)+" until a day's rest")), npc.Text)
	return card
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
			"Each round the sides roll for who goes first. Press Attack, or type `/attack`; `kind:ranged` throws a weapon.",
			"In close combat whoever wins the roll deals damage. When a foe strikes, press Defend or Push.",
			"Damage takes Armor first. Each new Wound rolls your Hit Dice, and at or under your Wounds is death.",
			"`/durf repair` spends a Supply on armor or a worn weapon, and a day's `/rest` mends everything.",
		}},
		{Name: "Magic", Lines: []string{
			"`/cast` is a WIL roll, and costs a Stress if it works. `using:Full turn` skips the roll. A natural 1 is a blunder.",
			"`/spells learn` takes any name. `/spells scribe` writes a scroll, and `/item use` reads it.",
		}},
		{Name: "Running the game", Lines: []string{
			"`/durf turn` and `/durf watch` move time, burn light and roll for an encounter. `/reaction` and `/gm morale` are yours too.",
			"Make up any NPC: `/fight start foes:2 bandits skill 3 hd 1 armor 3 morale 7`. `/durf npc-cast` has one cast a spell.",
			"Foes that are beaten and treasure from `/coins split` become XP at `/session end`. `/durf xp` awards more, at once.",
		}},
	}
}
