package monstersmagic

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	mm "tablekeeper/rules/monstersmagic"
)

func (g *game) newFights() commands.Fights[character, foe] {
	fields := append(commands.FoeHPFields(func(f foe) *rules.Pool { return &f.HP }),
		commands.CountField("ac", 0, 50, func(f foe) *int { return &f.AC }),
		commands.CountField("ap", 1, 20, func(f foe) *int { return &f.AP }),
		commands.CountField("fatigue", 0, mm.MaxFatigue, func(f foe) *int { return &f.Fatigue }),
		commands.CountField("exhaustion", 0, mm.MaxExhaustion, func(f foe) *int { return &f.Exhaustion }))
	for _, stat := range mm.Stats() {
		fields = append(fields, commands.NumberField(string(stat), -5, 10, func(f foe) int { return f.Stats[stat] }, func(f foe, n int) { f.Stats[stat] = n }))
	}
	return commands.Fights[character, foe]{
		World: g.World, Fields: fields, Muster: g.Outsiders,
		FoeRank:  func(*fight) rules.Rank { return mm.Foes },
		Heading:  func(_ *fight, side rules.Rank) string { return sideName(side) },
		Controls: g.controls,
		Open:     scene.Hook(g, g.openFight),
		Step:     g.next,
		End:      scene.Notice(g, g.endFight),
	}
}

func (g *game) endFight(s *scene.Scene, f *fight) {
	for _, pc := range g.Fighters(s.Call, f.Seats) {
		if ended := pc.Recollect(s.World.Now()); len(ended) > 0 {
			s.Sayf("⌛ %s is no longer %s.", pc.Name, rules.Or(rules.Each(ended, rules.NameOf)))
		}
	}
	if len(f.Enemies()) > 0 {
		s.Add(g.treasure(s.Call, f.Enemies()))
	}
}

var first = option.Choice("first", "Who began it, and so goes first", rules.FoesSide, rules.PartySide)

func (g *game) fightCommands() []bot.Command {
	return append(g.fights.Commands(), g.fights.StartCommand(g.fights.Battle, first.Option),
		bot.Command{Path: "mm end-turn", Help: "End your turn", Options: []bot.Option{g.Option()}, Run: g.fights.During(g.endTurn)},
		bot.Command{Path: "mm spotlight", Help: "Give up the spotlight, or take it for a Luck Point or a Doom", Options: []bot.Option{g.Option()}, Run: g.fights.During(g.contest)})
}

func sideName(side rules.Rank) string {
	if side == mm.Foes {
		return "The foes"
	}
	return "The party"
}

func (g *game) able(c *bot.Call, f *fight) func(*rules.Seat) bool {
	return func(seat *rules.Seat) bool {
		if monster := f.Foe(seat.ID); monster != nil {
			return monster.Active() && !monster.Hidden
		}
		pc := g.Get(c, seat.ID)
		return pc != nil && !act.Helpless(pc)
	}
}

// spotlight runs the fight that is going on. Whoever has joined late is of the party.
func (g *game) spotlight(c *bot.Call) mm.Spotlight {
	f := g.Fight(c)
	for _, seat := range f.Ranked(rules.Unranked) {
		seat.Rank = mm.Party
	}
	return mm.Spotlight{Fight: f, Able: g.able(c, f)}
}

func (g *game) openFight(s *scene.Scene, f *fight) error {
	for _, pc := range g.Fighters(s.Call, f.Seats) {
		pc.Downtime = mm.Downtime{}
	}
	f.Round, f.Turn = 1, mm.Party
	if first.In(s) == rules.FoesSide {
		g.spotlight(s.Call).Switch()
	}
	s.Add(g.announce(s.Call))
	return nil
}

// announce begins a new round if this one is over, and says who has the spotlight.
func (g *game) announce(c *bot.Call, lines ...string) bot.Reply {
	s, reply := g.spotlight(c), bot.Post(bot.Card{Lines: lines})
	if s.Over() {
		g.AdvanceRound(c, &reply)
		s.Renew()
	}
	waiting := s.Waiting(s.Turn)
	up := g.Fighters(c, waiting)
	whose := cmp.Or(rules.Or(rules.Each(up, rules.NameOf)), strings.ToLower(sideName(s.Turn)))
	if s.Over() {
		whose = "nobody is left to act"
	}
	reply.Card().Title = fmt.Sprintf("🔦 Round %d: %s", s.Round, whose)
	reply.Card().Offer("Tracker", option.Fight.Set(bot.Do("fight show"), s.ID))
	reply.Messages[0].Calls = commands.Players(up)
	return reply
}

// next ends the turn that is under way. Between turns, it passes the spotlight
// or, if it cannot, the rest of the round.
func (g *game) next(c *bot.Call, _ *fight) (bot.Reply, error) {
	if s := g.spotlight(c); s.Acting() != nil {
		s.EndTurn(s.Acting())
	} else if !s.Switch() {
		for _, seat := range s.Waiting(s.Turn) {
			seat.Acted = true
		}
	}
	return g.announce(c), nil
}

func (g *game) endTurn(c *bot.Call, f *fight) (bot.Reply, error) {
	pc, err := g.Actor(c)
	if err != nil {
		return bot.Reply{}, err
	}
	seat, s := f.Join(pc.ID), g.spotlight(c)
	if seat.Acted {
		return bot.Reply{}, rules.Refuse("%s's turn is over already, so nothing was done.", pc.Name)
	}
	s.EndTurn(seat)
	return g.announce(c), nil
}

// contest gives up the spotlight, or buys it back: the GM for the foes, a player for the party.
func (g *game) contest(c *bot.Call, f *fight) (reply bot.Reply, err error) {
	s, side, pc := g.spotlight(c), mm.Foes, character(nil)
	if !c.IsGM() || c.Has("character") {
		if pc, err = g.Actor(c); err != nil {
			return reply, err
		}
		side = mm.Party
	}
	holds, line := s.Turn == side, "The spotlight is given up."
	if acting := s.Acting(); acting != nil {
		s.EndTurn(acting)
	}
	switch {
	case holds && s.Turn != side:
	case !holds && s.Turn == side:
		line = "The spotlight had come back by itself."
	case !holds && !slices.ContainsFunc(f.Seats, (*rules.Seat).Done) || !s.Switch():
		err = rules.Refuse("The spotlight cannot change hands just now: the round has only just begun, or that side has nobody left to go.")
	case !holds && pc != nil:
		err = spendLuck(c, pc)
		line = tell.Dots("🍀 A Change of Luck", luckLine(c, pc))
	case !holds:
		err = spendDoom(c, 1)
		line = tell.Dots("🌑 The spotlight is taken", doomLine(c))
	}
	return g.announce(c, line), err
}

func (g *game) controls(c *bot.Call, f *fight, card *bot.Card) {
	s := mm.Spotlight{Fight: f, Able: g.able(c, f)}
	round, next := strconv.Itoa(f.Round), append(s.Waiting(mm.Foes), nil)[0]
	if acting := s.Acting(); acting != nil && f.Foe(acting.ID) != nil {
		if next = acting; acting.Spent+mm.StrikeCost().AP > f.Foe(acting.ID).AP {
			next = append(rules.Where(s.Waiting(mm.Foes), func(seat *rules.Seat) bool { return seat != acting }), nil)[0]
		}
	}
	switch {
	case f.Turn == mm.Party:
		commands.OfferEach(card, "Attack", bot.Do("attack", "round", round), rules.Each(f.Standing(), func(monster foe) *rules.Creature { return &monster.Creature }))
		card.Offer("End my turn", bot.Do("mm end-turn", "fight", f.ID))
	case next != nil:
		action := bot.Do("fight strike", "foe", next.ID, "round", round, "made", strconv.Itoa(next.Attacks))
		commands.OfferEach(card, f.Foe(next.ID).Name+" strikes", action, g.Upright(c, f.Seats))
	}
	card.Offer("Spotlight", commands.AtThisMoment(f, "mm spotlight"))
	card.Footer = tell.Dots(fmt.Sprint("Doom ", *theDoom(c)), "✓ has gone")
}

// spend pays an action's AP, if its actor is in the fight, and words what is left.
func (g *game) spend(c *bot.Call, who act.Actor, cost mm.Cost) (string, error) {
	if err := g.InRound(c); err != nil {
		return "", err
	}
	if g.Fight(c) == nil || who.Core().ID == "" {
		return "", nil
	}
	seat := g.Fight(c).Join(who.Core().ID)
	s, ap := g.spotlight(c), mm.TargetOf(who).AP()
	if s.Over() {
		g.announce(c)
	}
	reaction, err := s.Spend(seat, cost, ap)
	switch left := fmt.Sprintf("AP %d/%d", ap-seat.Spent, ap); {
	case err != nil:
		return "", err
	case reaction:
		return "a reaction", nil
	case seat.Rank != s.Turn:
		return tell.Dots(left, "⚠️ out of the spotlight"), nil
	default:
		return left, nil
	}
}

// pay is as spend, with the fatigue too.
func (g *game) pay(c *bot.Call, pc character, cost mm.Cost, fatigue int) (string, error) {
	ap, err := g.spend(c, pc, cost)
	if err != nil || fatigue == 0 {
		return ap, err
	}
	pc.Tire(fatigue)
	return tell.Dots(ap, bot.Bold(pc.Weariness())), nil
}
