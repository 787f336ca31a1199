package durf

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/durf"
)

func (g *game) newFights() commands.Fights[character, foe] {
	return commands.Fights[character, foe]{
		World:   g.World,
		Fields:  foeFields(),
		Muster:  g.Outsiders,
		FoeRank: func(*fight) rules.Rank { return durf.NPCs },
		Heading: heading,
		Round:   g.rollInitiative,
		End:     g.endFight,
	}
}

func (g *game) fightCommands() []bot.Command {
	return append(g.fights.Commands(), g.fights.StartCommand(g.fights.Battle), g.MoraleCommand(g.morale))
}

func foeFields() []commands.Field[foe] {
	return append(commands.PoolFields("armor", 100, func(f foe) *rules.Pool { return &f.Armor }),
		commands.CountField("skill", 0, durf.MaxSkill, func(f foe) *int { return &f.Skill }),
		commands.CountField("hd", 0, durf.MaxHD, func(f foe) *int { return &f.HD }),
		commands.CountField("wounds", 0, 1000, func(f foe) *int { return &f.Wounds }),
		commands.CountField("morale", 2, durf.Fearless, func(f foe) *int { return &f.Morale }),
		commands.CountField("damage", 1, 100, func(f foe) *int { return &f.Damage }),
		commands.CountField("actions", 1, 5, func(f foe) *int { return &f.Actions }))
}

func heading(_ *fight, rank rules.Rank) string {
	switch rank {
	case rules.Unranked:
		return "From next round"
	case durf.NPCs:
		return "The foes"
	}
	return "The party"
}

func (g *game) rollInitiative(c *bot.Call, f *fight, reply *bot.Reply) {
	rank := durf.Before
	if !f.Duel {
		party, foes := c.Dice.Roll(6), c.Dice.Roll(6)
		rank = durf.Initiative(party, foes)
		reply.Sayf("🎲 Initiative: the party %s, the foes %s", tell.Number(party), tell.Number(foes))
	}
	for _, pc := range g.Fighters(c, f.Seats) {
		f.Seat(pc.ID).Rank = rank
	}
}

func (g *game) endFight(c *bot.Call, f *fight, reply *bot.Reply) {
	xp := durf.XPFor(rules.Where(f.Foes, func(beaten foe) bool { return !beaten.Active() && !beaten.Hidden }))
	for _, pc := range g.Fighters(c, f.Seats) {
		if pc.Pending += xp; f.Seat(pc.ID).Marked(durf.Ammo) {
			face := g.table(c).CheckAmmo(pc)
			commands.SayOf(reply, pc, "🎲 Ammo: d6 shows "+tell.Number(face), commands.If(face == 1, "one last shot is left"))
		}
	}
	reply.Say(commands.If(xp > 0, fmt.Sprintf("⭐ %d XP each, when the session ends.", xp)))
}

func (g *game) morale(c *bot.Call, kin []foe) (line string, total int, err error) {
	if len(kin) == 0 {
		return "", 0, rules.Refuse("Whose Morale? Name a foe, or make one up, as in foe:bandit morale 7.")
	}
	roll, flees := g.table(c).Flees(kin)
	return tell.Dots("🎲 "+tell.Thrown(roll), commands.If(flees, "they flee or parley"), commands.If(!flees, "they stand firm")), roll.Total(), nil
}
