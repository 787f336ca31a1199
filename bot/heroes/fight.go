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
	"tablekeeper/rules/act"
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
	return foes, g.rollHP(c, foes)
}

func (g *game) conjure(c *bot.Call, list string) ([]foe, error) {
	foes, err := g.table(c).Conjure(list)
	if err != nil {
		return nil, err
	}
	return foes, g.rollHP(c, foes)
}

func (g *game) rollHP(c *bot.Call, foes []foe) error {
	for _, f := range foes {
		if err := g.table(c).RollHP(f); err != nil {
			return err
		}
	}
	return nil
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
		card.Buttons = slices.Insert(card.Buttons, 0, bot.Button{Label: "Initiative", Action: bot.Do("fight initiative", "fight", f.ID), Likely: true})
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
	for _, h := range g.Fighters(s.Call, f.Ranked(rules.Unranked)) {
		check, _ := g.table(s.Call).InitiativeCheck(h, f, heroes.Circumstances{}) // Only an aid can be refused.
		s.Aside(check)
	}
	if f.Round > 1 {
		for _, h := range g.Fighters(s.Call, f.Seats) {
			h.Effects.Cure(heroes.Parrying)
		}
	}
	f.RankAllies()
	for _, alone := range rules.Where(f.Ranked(rules.Unranked), func(seat *rules.Seat) bool { return seat.Ally }) {
		alone.Rank = heroes.After
	}
	heroes.Regenerate(s.Play, f)
}

func (g *game) beginTurn(s *scene.Scene, f *fight) { g.table(s.Call).BeginTurn(s.Play, f) }

func (g *game) endFight(s *scene.Scene, f *fight) {
	party := g.Fighters(s.Call, f.Seats)
	lost := len(f.Standing()) > 0 && len(act.Able(party)) == 0
	for _, h := range party {
		h.Stranded = lost && h.Down()
		h.Settle()
		for _, tag := range f.Seat(h.ID).Marks {
			if ammunition := h.Pack.Tagged(tag); ammunition != nil && ammunition.Usage != 0 {
				s.SayOf(h, tell.Usage(ammunition, h.Pack.Use(ammunition, s.Dice)))
			}
		}
		if h.Down() {
			s.Sayf("%s is Out of Action. Any healing first spares them the table.", bot.Bold(h.Name))
			offerReckoning(s.Card(), h)
		}
	}
	if rising := rules.Where(f.Enemies(), func(m foe) bool { return m.MayRise() && !m.Hidden }); len(rising) > 0 {
		s.Warn(commands.Kinds(rising) + " will get up again, unless finished off.")
	}
	s.Add(g.treasury().Spoils(s.Call, f))
}
