package heroes

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) newFights() commands.Fights[hero, foe] {
	return commands.Fights[hero, foe]{
		World:    g.World,
		Fields:   foeFields(),
		Suggest:  func(_ *bot.Call, typed string) []string { return commands.SuggestFoes(g.book.Monsters, typed) },
		Muster:   g.muster,
		FoeRank:  func(*fight) rules.Rank { return heroes.Monsters },
		Heading:  heading,
		Controls: g.controls,
		Round:    g.beginRound,
		Turn:     g.beginTurn,
		End:      g.endFight,
	}
}

func foeFields() []commands.Field[foe] {
	tagField := func(tag rules.Tag) commands.Field[foe] {
		return commands.SwitchField(string(tag), func(f foe) bool { return f.Is(tag) }, func(f foe, has bool) { f.Tag(tag, has) })
	}
	hp := commands.PoolFields("hp", 100*heroes.MaxHD, func(f foe) *rules.Pool { return &f.HP })
	set := hp[0].Set
	hp[0].Set = func(c *bot.Call, f foe, value string) error {
		err := set(c, f, value)
		f.Down = f.HP.Now == 0
		return err
	}
	return append(hp,
		commands.CountField("hd", 0, heroes.MaxHD, func(f foe) *int { return &f.HD }),
		commands.CountField("armor", 0, heroes.MaxHD, func(f foe) *int { return &f.Armor }),
		commands.CountField("regenerates", 0, heroes.MaxHD, func(f foe) *int { return &f.Regenerates }),
		tagField(heroes.Undead), tagField(heroes.VeryLarge))
}

func (g *game) muster(c *bot.Call, list string) ([]foe, error) {
	foes, err := g.table(c).Muster(list)
	for _, f := range foes {
		err = cmp.Or(err, g.table(c).RollHP(f))
	}
	return foes, err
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

// controls are the tracker's buttons for whoever has the turn.
func (g *game) controls(c *bot.Call, f *fight, card *bot.Card) {
	if len(g.unranked(c, f)) > 0 {
		card.Urge("Initiative", bot.Do("fight initiative", "fight", f.ID))
		card.Footer = "The GM's Next rolls for the rest."
	}
	switch round := strconv.Itoa(f.Round); {
	case f.Round == 0:
	case f.Turn == heroes.Monsters:
		g.foeControls(c, f, card)
	default:
		targets := rules.Each(f.Standing(), func(target foe) *rules.Creature { return &target.Creature })
		if f.Duel {
			targets = g.creatures(c, rules.Where(f.Seats, func(s *rules.Seat) bool { return s.Rank != f.Turn || len(f.Ranked(f.Turn)) > 1 }))
		}
		commands.OfferEach(card, "Attack", bot.Do("attack", "round", round), targets)
		if slices.ContainsFunc(g.Fighters(c, f.Ranked(f.Turn)), func(h hero) bool { return h.Class.Can(heroes.Parry) && g.mayParry(c, h) == nil }) {
			card.Offer("Parry", bot.Do("fight parry", "round", round))
		}
	}
}

// foeControls let the GM send the next foe that has yet to act at any hero.
func (g *game) foeControls(c *bot.Call, f *fight, card *bot.Card) {
	waiting := rules.Where(f.Standing(), func(next foe) bool { return next.Active() && !f.Seat(next.ID).Acted })
	if len(waiting) > 0 {
		action := bot.Do("fight strike", "foe", waiting[0].ID, "round", strconv.Itoa(f.Round))
		commands.OfferEach(card, waiting[0].Name+" strikes", action, g.creatures(c, f.Seats))
	}
}

// creatures lists the heroes in some seats who are on their feet.
func (g *game) creatures(c *bot.Call, seats []*rules.Seat) []*rules.Creature {
	up := rules.Where(g.Fighters(c, seats), func(h hero) bool { return !h.Down() })
	return rules.Each(up, func(h hero) *rules.Creature { return &h.Creature })
}

func (g *game) beginRound(c *bot.Call, f *fight, reply *bot.Reply) {
	for _, h := range g.Fighters(c, f.Ranked(rules.Unranked)) {
		roll := withoutFate(g.table(c).Plain(h, heroes.DEX, rules.OnInitiative).Roll(c.Dice))
		f.Seat(h.ID).Rank = heroes.Initiative(roll, f.Duel)
		reply.Sayf("🎲 %s, initiative: %s", h.Name, brief(roll))
	}
	for _, monster := range f.Foes {
		if !monster.Down && monster.Heal(monster.Regenerates) > 0 && !monster.Hidden {
			reply.Sayf("💚 %s regenerates.", monster.Name)
		}
	}
}

func (g *game) beginTurn(c *bot.Call, f *fight, reply *bot.Reply) {
	for _, h := range g.Fighters(c, f.Ranked(f.Turn)) {
		for _, r := range g.recurrences(c) {
			if r.tester == h && r.effect.Every == heroes.Round {
				g.aside(c, h, g.retest(c, r), reply)
			}
		}
	}
}

func (g *game) endFight(c *bot.Call, f *fight, reply *bot.Reply) {
	for _, h := range g.Fighters(c, f.Seats) {
		h.Effects.Cure(heroes.Parrying)
		h.Effects.End(func(e rules.Effect) bool { return f.Foe(e.Source) != nil })
		for _, tag := range f.Seat(h.ID).Marks {
			if ammunition := h.Pack.Tagged(tag); ammunition != nil && ammunition.Usage != 0 {
				reply.Say(commands.Dots(bot.Bold(h.Name), commands.Usage(ammunition, h.Pack.Use(ammunition, c.Dice))))
			}
		}
		if h.Down() {
			reply.Sayf("%s is Out of Action. Any healing first spares them the table.", bot.Bold(h.Name))
			offerReckoning(reply.Card(), h)
		}
	}
	if len(f.Foes) > 0 {
		reply.Add(treasure(c, f.Foes))
	}
}
