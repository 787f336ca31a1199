package sixsiders

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/sixsiders"
)

var initiative = commands.Either("initiative", "Whether each side rolls initiative once, or everyone for themself", "group", "individual")

func (g *game) newFights() commands.Fights[hero, foe] {
	tags := func(f foe) *[]rules.Tag { return &f.Tags }
	level := commands.Field[foe]{Option: bot.Option{Name: "level"}, Get: func(f foe) string { return f.Level.String() }, Set: func(_ *bot.Call, f foe, value string) error {
		return rules.AsRefusal(f.Level.UnmarshalText([]byte(value)))
	}}
	return commands.Fights[hero, foe]{
		World:        g.World,
		Simultaneous: true,
		Fields: append(commands.FoeHPFields(func(f foe) *rules.Pool { return &f.HP }), level,
			commands.CountField("attacks", 1, 12, func(f foe) *int { return &f.Attacks }),
			commands.CountField("regenerates", 0, 100, func(f foe) *int { return &f.Regenerates }),
			commands.TagField(sixsiders.Undead, tags), commands.TagField(sixsiders.Large, tags)),
		Muster:  g.muster,
		FoeRank: func(*fight) rules.Rank { return rules.Unranked },
		Heading: heading,
		Open:    g.openFight,
		Round:   g.beginRound,
	}
}

func (g *game) fightCommands() []bot.Command {
	surprise := bot.Option{Name: "surprise", Help: "Which sides roll for being surprised", Choices: []string{"both", "party", "foes"}}
	return append(g.fights.Commands(), g.fights.StartCommand(g.fights.Battle, surprise), g.MoraleCommand(g.morale))
}

func (g *game) muster(c *bot.Call, list string) ([]foe, error) {
	foes, err := g.table(c).Muster(list)
	for _, f := range foes {
		err = cmp.Or(err, g.table(c).RollHP(f))
	}
	return foes, err
}

// free is the rank of a side that has surprised the other. The others are seconds.
const free rules.Rank = 7

func heading(f *fight, rank rules.Rank) string {
	switch {
	case rank == rules.Unranked && len(f.Ranked(free)) > 0:
		return "Surprised"
	case rank == rules.Unranked:
		return "From next round"
	case rank == free:
		return "A free action"
	}
	return fmt.Sprint("Second ", int(rank))
}

// openFight rolls for surprise. A side's free action is the whole of round 1.
func (g *game) openFight(c *bot.Call, f *fight, reply *bot.Reply) error {
	var lines []string
	caught := map[string]bool{}
	for _, side := range []string{"party", "foes"} {
		if c.Text("surprise") == side || c.Text("surprise") == "both" {
			face := c.Dice.Roll(6)
			caught[side] = sixsiders.Surprised(face)
			lines = append(lines, fmt.Sprintf("🎲 The %s: %s, %ssurprised", side, tell.Number(face), commands.If(!caught[side], "not ")))
		}
	}
	for _, seat := range f.Seats {
		if isFoe := f.Foe(seat.ID) != nil; caught["party"] != caught["foes"] && isFoe == caught["party"] {
			seat.Rank = free
		}
	}
	first, err := g.fights.Next(c, f)
	first.Card().Lines = append(lines, first.Card().Lines...)
	reply.Add(first)
	return err
}

func (g *game) beginRound(c *bot.Call, f *fight, reply *bot.Reply) {
	for _, monster := range f.Foes {
		if monster.Regenerate() && !monster.Hidden {
			reply.Sayf("💚 %s regenerates.", monster.Name)
		}
	}
	if f.Round == 1 && len(f.Ranked(free)) > 0 {
		return
	}
	if initiative.Unusual(c) || f.Duel {
		for _, seat := range f.Seats {
			seat.Rank = rules.Rank(c.Dice.Roll(6))
		}
		return
	}
	party, foes := c.Dice.Roll(6), c.Dice.Roll(6)
	reply.Sayf("🎲 Initiative, lowest first: the party %s, the foes %s", tell.Number(party), tell.Number(foes))
	for _, seat := range f.Seats {
		if seat.Rank = rules.Rank(party); f.Foe(seat.ID) != nil {
			seat.Rank = rules.Rank(foes)
		}
	}
}

func (g *game) morale(c *bot.Call, kin []foe) (line string, total int, err error) {
	roll, text := g.table(c).Morale(kin)
	if roll == nil {
		return text, 6, nil
	}
	return tell.Dots("🎲 "+tell.Tallied(*roll), text), roll.Total(), nil
}
