package heroes

import (
	"fmt"
	"slices"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) newFights() commands.Fights[hero, foe] {
	return commands.Fights[hero, foe]{
		World:        g.World,
		Fields:       foeFields(),
		AlliesDefend: true,
		Open:         scene.Hook(g, g.openFight),
		Muster:       g.muster,
		FoeRank:      func(*fight) rules.Rank { return heroes.Monsters },
		Heading:      heading,
		Moves:        g.moves,
		MostOnOne:    heroes.MaxHorde,
		Controls:     g.controls,
		Pay:          g.pay,
		Round:        scene.Notice(g, g.beginRound),
		Turn:         scene.Notice(g, g.beginTurn),
		End:          scene.Notice(g, g.endFight),
	}
}

func foeFields() []commands.Field[foe] {
	tags := func(f foe) *[]rules.Tag { return &f.Tags }
	return append(commands.FoeHPFields(func(f foe) *rules.Pool { return &f.HP }),
		commands.CountField("hd", 0, heroes.MaxHD, func(f foe) *int { return &f.HD }),
		commands.CountField("armor", 0, heroes.MaxHD, func(f foe) *int { return &f.Armor }),
		commands.CountField("regenerates", 0, heroes.MaxHD, func(f foe) *int { return &f.Regenerates }),
		commands.TagField(heroes.Undead, tags), commands.TagField(heroes.VeryLarge, tags))
}

func (g *game) muster(c *bot.Call, list string) ([]foe, error) {
	foes, err := g.table(c).Muster(list)
	if err != nil {
		return nil, err
	}
	return g.withHP(c, foes)
}

func (g *game) conjure(c *bot.Call, list string) ([]foe, error) {
	foes, err := g.table(c).Conjure(list)
	if err != nil {
		return nil, err
	}
	return g.withHP(c, foes)
}

func (g *game) withHP(c *bot.Call, foes []foe) ([]foe, error) {
	for _, f := range foes {
		if err := g.table(c).RollHP(f); err != nil {
			return nil, err
		}
	}
	return foes, nil
}

func (g *game) pay(s *scene.Scene, user foe, power rules.Power) error {
	return g.table(s.Call).Expend(s.Play, user, power.Name)
}

func heading(f *fight, rank rules.Rank) string {
	switch {
	case rank == rules.Unranked:
		return "To roll initiative"
	case rank == heroes.Monsters:
		return "The monsters"
	case f.Duel && rank < heroes.Monsters:
		return fmt.Sprintf("Passed with %d", rank-heroes.Before)
	case f.Duel:
		return fmt.Sprintf("Failed with %d", rank-heroes.After)
	case rank < heroes.Monsters:
		return "Before the monsters"
	}
	return "After the monsters"
}

func (g *game) controls(c *bot.Call, f *fight, card *bot.Card) {
	if len(g.unranked(c, f)) > 0 {
		roll := bot.Button{Label: "Initiative", Action: bot.Do("fight initiative", "fight", f.ID), Likely: true}
		card.Buttons = slices.Insert(card.Buttons, 0, roll)
		card.Footer = "The GM's Next rolls for the rest."
	}
	g.fights.TurnControls(c, f, card)
	if f.Round == 0 {
		return
	}
	g.offerHorde(c, f, card)
	up := g.Fighters(c, f.Ranked(f.Turn))
	// A parry lapses with its round, so it is no use once the monsters have had their turn.
	if f.Turn < heroes.Monsters && slices.ContainsFunc(up, func(h hero) bool { return g.canParry(c, h) }) {
		card.Offer("Parry", bot.Do("fight parry", "round", strconv.Itoa(f.Round)))
	}
}

func (g *game) beginRound(s *scene.Scene, f *fight) {
	g.table(s.Call).BeginRound(s.Play, f, g.Fighters(s.Call, f.Seats))
}

func (g *game) beginTurn(s *scene.Scene, f *fight) { g.table(s.Call).BeginTurn(s.Play, f) }

func (g *game) endFight(s *scene.Scene, f *fight) {
	party := g.Fighters(s.Call, f.Seats)
	heroes.EndFight(f, party)
	for _, h := range party {
		for _, ammunition := range h.AmmunitionShot(f) {
			usage := h.Pack.Use(ammunition, s.Dice)
			s.SayOf(h, tell.Usage(ammunition, usage))
		}
		if h.Down() {
			s.Sayf("%s is Out of Action. Any healing first spares them the table.", bot.Bold(h.Name))
			offerReckoning(s.Card(), h)
		}
	}
	rising := rules.Where(f.Enemies(), func(m foe) bool { return m.MayRise() && !m.Hidden })
	if len(rising) > 0 {
		s.Warn(commands.Kinds(rising) + " will get up again, unless finished off.")
	}
	s.Add(g.treasury().Spoils(s.Call, f))
}
