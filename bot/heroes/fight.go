package heroes

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) newFights() commands.Fights[hero, foe] {
	return commands.Fights[hero, foe]{
		World:    g.World,
		Fields:   foeFields(),
		Open:     g.openFight,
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
	tags := func(f foe) *[]rules.Tag { return &f.Tags }
	return append(commands.FoeHPFields(func(f foe) *rules.Pool { return &f.HP }),
		commands.CountField("hd", 0, heroes.MaxHD, func(f foe) *int { return &f.HD }),
		commands.CountField("armor", 0, heroes.MaxHD, func(f foe) *int { return &f.Armor }),
		commands.CountField("regenerates", 0, heroes.MaxHD, func(f foe) *int { return &f.Regenerates }),
		commands.TagField(heroes.Undead, tags), commands.TagField(heroes.VeryLarge, tags))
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

func (g *game) controls(c *bot.Call, f *fight, card *bot.Card) {
	if len(g.unranked(c, f)) > 0 {
		card.Urge("Initiative", bot.Do("fight initiative", "fight", f.ID))
		card.Footer = "The GM's Next rolls for the rest."
	}
	g.fights.TurnControls(c, f, card)
	if f.Round == 0 {
		return
	}
	g.offerHorde(c, f, card)
	up := g.Fighters(c, f.Ranked(f.Turn))
	if slices.ContainsFunc(up, func(h hero) bool { return h.CanCast() == nil && h.Ready() == nil }) {
		card.Offer("Magic", bot.Do("magic"))
	}
	if slices.ContainsFunc(up, func(h hero) bool { return h.Class.Can(heroes.Parry) && g.mayParry(c, h) == nil }) {
		card.Offer("Parry", bot.Do("fight parry", "round", strconv.Itoa(f.Round)))
	}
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
	g.lag(c, f, reply)
	for _, h := range g.Fighters(c, f.Ranked(f.Turn)) {
		for _, r := range g.recurrences(c) {
			if r.tester == h && r.effect.Every == heroes.Round {
				g.aside(c, h, g.retest(c, r), reply)
			}
		}
	}
}

// lagged marks someone who lost their last turn to being slowed.
const lagged rules.Tag = "lagged"

// lag takes every other turn from the slowed, starting with their next.
func (g *game) lag(c *bot.Call, f *fight, reply *bot.Reply) {
	up := g.Upright(c, f.Ranked(f.Turn))
	for _, monster := range f.Standing() {
		if f.Seat(monster.ID).Rank == f.Turn {
			up = append(up, &monster.Creature)
		}
	}
	for _, who := range up {
		if seat := f.Seat(who.ID); !seat.Unmark(lagged) && who.Effects.Has(heroes.Slowed) {
			seat.Mark(lagged)
			seat.Acted = true
			reply.Sayf("⌛ %s is slowed, and loses this turn.", who.Name)
		}
	}
}

func (g *game) endFight(c *bot.Call, f *fight, reply *bot.Reply) {
	for _, h := range g.Fighters(c, f.Seats) {
		h.Effects.Cure(heroes.Parrying)
		for _, tag := range f.Seat(h.ID).Marks {
			if ammunition := h.Pack.Tagged(tag); ammunition != nil && ammunition.Usage != 0 {
				reply.Say(tell.Dots(bot.Bold(h.Name), tell.Usage(ammunition, h.Pack.Use(ammunition, c.Dice))))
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
