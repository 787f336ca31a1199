package durf

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/scene"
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
		Moves:   moves,
		Pay:     g.countAction,
		Round:   scene.Notice(g, rollInitiative),
		End:     scene.Notice(g, g.endFight),
	}
}

// countAction makes a power one of its user's actions, so that a dragon has its other.
func (g *game) countAction(s *scene.Scene, user foe, _ rules.Power) error {
	user.CountAction(g.Seat(s.Call, user.ID))
	return nil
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

func rollInitiative(s *scene.Scene, f *fight) {
	rank := durf.Before
	if !f.Duel {
		party, foes := s.Dice.Roll(6), s.Dice.Roll(6)
		rank = durf.Initiative(party, foes)
		s.Sayf("🎲 Initiative: the party %s, the foes %s", tell.Number(party), tell.Number(foes))
	}
	for _, seat := range f.Seats {
		if f.SideOf(seat) == rules.PartySide {
			seat.Rank = rank
		}
	}
}

func (g *game) endFight(s *scene.Scene, f *fight) {
	xp := durf.XPFor(rules.Where(f.Enemies(), func(beaten foe) bool { return !beaten.Active() && !beaten.Hidden }))
	for _, pc := range g.Fighters(s.Call, f.Seats) {
		pc.Pending += xp
		if !f.Seat(pc.ID).Marked(durf.Ammo) {
			continue
		}
		face := g.table(s.Call).CheckAmmo(pc)
		line := "🎲 Ammo: d6 shows " + tell.Number(face)
		if face == 1 {
			line = tell.Dots(line, "one last shot is left")
		}
		s.SayOf(pc, line)
	}
	if xp > 0 {
		s.Sayf("⭐ %d XP each, when the session ends.", xp)
	}
	s.Add(g.treasury().Spoils(s.Call, f))
}

func (g *game) morale(c *bot.Call, kin []foe) (string, int, error) {
	if len(kin) == 0 {
		return "", 0, rules.Refuse("Whose Morale? Name a foe, or make one up, as in foe:bandit morale 7.")
	}
	roll, flees := g.table(c).Flees(kin)
	result := "they stand firm"
	if flees {
		result = "they flee or parley"
	}
	return tell.Dots("🎲 "+tell.Thrown(roll), result), roll.Total(), nil
}

func moves(_ *bot.Call, pc character) []commands.Move {
	var moves []commands.Move
	if pc.Empty() > 0 {
		moves = commands.AttacksUsing("Push")
	}
	if shield := pc.Pack.Equipped(rules.Shield); shield != nil && len(pc.Spells) > 0 {
		free := bot.Do("item unequip", "name", shield.Name)
		moves = append(moves, commands.Move{
			Label:  "Put away " + shield.Name,
			Note:   "Casting takes a free hand",
			Action: free,
		})
	}
	return moves
}
