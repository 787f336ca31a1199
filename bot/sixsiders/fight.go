package sixsiders

import (
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/sixsiders"
)

var initiative = commands.Either("initiative", "Whether each side rolls initiative once, "+
	"or everyone for themself", "group", "individual")

func (g *game) newFights() commands.Fights[hero, foe] {
	tags := func(f foe) *[]rules.Tag { return &f.Tags }
	level := commands.Field[foe]{
		Option: bot.Option{Name: "level"},
		Get:    func(f foe) string { return f.Level.String() },
		Set: func(_ *bot.Call, f foe, value string) error {
			return rules.AsRefusal(f.Level.UnmarshalText([]byte(value)))
		},
	}
	return commands.Fights[hero, foe]{
		World: g.World,
		Fields: append(commands.FoeHPFields(func(f foe) *rules.Pool { return &f.HP }), level,
			commands.CountField("attacks", 1, 12, func(f foe) *int { return &f.Attacks }),
			commands.CountField("regenerates", 0, 100, func(f foe) *int { return &f.Regenerates }),
			commands.TagField(sixsiders.Undead, tags), commands.TagField(sixsiders.Large, tags)),
		Muster:  g.muster,
		FoeRank: func(*fight) rules.Rank { return rules.Unranked },
		Heading: heading,
		Moves:   g.moves,
		Volleys: g.volleys,
		Open:    scene.Hook(g, g.openFight),
		Round:   scene.Notice(g, g.beginRound),
		End:     scene.Notice(g, func(s *scene.Scene, f *fight) { s.Add(g.treasury().Spoils(s.Call, f)) }),
	}
}

func (g *game) fightCommands() []bot.Command {
	start := g.fights.StartCommand(g.fights.Battle, surprise.Option)
	return append(g.fights.Commands(), start, g.MoraleCommand(g.morale))
}

func (g *game) muster(c *bot.Call, list string) ([]foe, error) {
	foes, err := g.table(c).Muster(list)
	if err != nil {
		return nil, err
	}
	for _, f := range foes {
		if err := g.table(c).RollHP(f); err != nil {
			return nil, err
		}
	}
	return foes, nil
}

var surprise = option.Choice("surprise", "Which sides roll for being surprised", bothSides, rules.PartySide, rules.FoesSide)

const bothSides rules.Side = "both"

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
func (g *game) openFight(s *scene.Scene, f *fight) error {
	if surprise.Given(s) {
		s.Heading("", "👣 Surprise")
	}
	var caught []rules.Side
	for _, side := range []rules.Side{rules.PartySide, rules.FoesSide} {
		if surprise.In(s) != side && surprise.In(s) != bothSides {
			continue
		}
		face, result := s.Dice.Roll(6), "not surprised"
		if sixsiders.Surprised(face) {
			caught, result = append(caught, side), "surprised"
		}
		s.Sayf("🎲 The %s: %s, %s", side, tell.Number(face), result)
	}
	for _, seat := range f.Seats {
		if len(caught) == 1 && f.SideOf(seat) != caught[0] {
			seat.Rank = free
		}
	}
	first, err := g.fights.Next(s.Call, f)
	if err != nil {
		return err
	}
	s.Add(first)
	return nil
}

func (g *game) beginRound(s *scene.Scene, f *fight) {
	for _, h := range g.Fighters(s.Call, f.Seats) {
		g.Book(s.Call).CurseWorn(s.Play, h)
	}
	for _, a := range s.World.Everybody() {
		monster, is := a.(foe)
		if !is {
			continue
		}
		if regained := monster.Regenerate(); regained && !monster.Hidden {
			s.Record(monster, act.Event{Kind: sixsiders.Regenerated})
		}
	}
	if f.Round == 1 && len(f.Ranked(free)) > 0 {
		return
	}
	if !slices.ContainsFunc(s.World.Everybody(), func(a act.Actor) bool { return !act.Fallen(a) }) {
		return
	}
	if initiative.Unusual(s.Call) || f.Duel {
		for _, seat := range f.Seats {
			seat.Rank = rules.Rank(s.Dice.Roll(6))
		}
		return
	}
	party, foes := s.Dice.Roll(6), s.Dice.Roll(6)
	s.Sayf("🎲 Initiative, lowest first: the party %s, their foes %s", tell.Number(party), tell.Number(foes))
	for _, seat := range f.Seats {
		seat.Rank = rules.Rank(party)
		if f.SideOf(seat) == rules.FoesSide {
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
