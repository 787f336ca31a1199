package durf

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

func (g *game) harm() commands.Harm[character, foe] {
	return commands.Harm[character, foe]{World: g.World, Heal: heal, Hurt: func(c *bot.Call, who target, blow commands.Hurt, reply *bot.Reply) error {
		g.hurt(c, who, blow.Tally, blow.Direct, reply)
		return nil
	}}
}

// hurt deals damage and tells it. A foe's Armor and Hit Dice stay hidden.
func (g *game) hurt(c *bot.Call, who target, damage rules.Tally, direct bool, reply *bot.Reply) {
	if who.IsFoe() {
		who.Foe.Hurt(damage, direct, c.Dice)
		commands.SayDamage(reply, who.Foe.Name, damage, commands.IsDown(who.Foe.Base()))
		return
	}
	pc := who.Character
	harm := pc.Hurt(damage, direct, c.Dice)
	commands.SayDamage(reply, pc.Name, harm.Damage, bot.Bold(pc.Health()))
	if harm.Wounds > 0 {
		reply.Sayf("🎲 Hit Dice: %s against %s. %s", tell.Thrown(harm.Roll), rules.Count(pc.Wounds, "Wound"), fate(pc.Name, harm.Fatal))
	}
	if harm.Fatal {
		reply.Card().Tone = bot.Bad
		reply.Card().Offer("Make a character", bot.Do("character create"))
	}
}

func fate(name string, fatal bool) string {
	if fatal {
		return "💀 " + bot.Bold(name+" is dead.")
	}
	return name + " lives."
}

func heal(_ *bot.Call, who target, amount rules.Tally, reply *bot.Reply) {
	if who.IsFoe() {
		who.Foe.Heal(amount.Total())
		who.Foe.Down = who.Foe.Down && amount.Total() == 0
		commands.SayHealing(reply, who.Foe.Name, amount)
		return
	}
	who.Character.Heal(amount.Total())
	commands.SayHealing(reply, who.Character.Name, amount, bot.Bold(fmt.Sprintf("Wounds %d", who.Character.Wounds)))
}
