package monstersmagic

import (
	"cmp"
	"fmt"
	"slices"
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
		get := func(f foe) int { return f.Stats[stat] }
		set := func(f foe, n int) { f.Stats[stat] = n }
		fields = append(fields, commands.NumberField(string(stat), -5, 10, get, set))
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
		ended := pc.Recollect(s.World.Now())
		if len(ended) > 0 {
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
		bot.Command{
			Path:    "mm end-turn",
			Help:    "End your turn",
			Options: []bot.Option{g.Option()},
			Run:     g.fights.During(g.endTurn),
		},
		bot.Command{
			Path:    "mm spotlight",
			Help:    "Give up the spotlight, or take it for a Luck Point or a Doom",
			Options: []bot.Option{g.Option()},
			Run:     g.fights.During(g.contest),
		})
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
	s := g.spotlight(c)
	if acting := s.Acting(); acting != nil {
		s.EndTurn(acting)
		return g.announce(c), nil
	}
	switched := s.Switch()
	if !switched {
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
	seat := f.Join(pc.ID)
	s := g.spotlight(c)
	if seat.Acted {
		return bot.Reply{}, rules.Refuse("%s's turn is over already, so nothing was done.", pc.Name)
	}
	s.EndTurn(seat)
	return g.announce(c), nil
}

// contest gives up the spotlight, or buys it back: the GM for the foes, a player for the party.
func (g *game) contest(c *bot.Call, f *fight) (bot.Reply, error) {
	s, side := g.spotlight(c), mm.Foes
	var pc character
	if !c.IsGM() || option.Character.Given(c) {
		var err error
		pc, err = g.Actor(c)
		if err != nil {
			return bot.Reply{}, err
		}
		side = mm.Party
	}
	const givenUp = "The spotlight is given up."
	held := s.Turn == side
	if acting := s.Acting(); acting != nil {
		s.EndTurn(acting)
	}
	switch { // Ending that turn may itself have moved the spotlight.
	case held && s.Turn != side:
		return g.announce(c, givenUp), nil
	case !held && s.Turn == side:
		return g.announce(c, "The spotlight had come back by itself."), nil
	}
	const stuck = "The spotlight cannot change hands just now: the round has only just begun, or that side has nobody left to go."
	if !held && !slices.ContainsFunc(f.Seats, (*rules.Seat).Done) {
		return bot.Reply{}, rules.Refuse(stuck)
	}
	switched := s.Switch()
	if !switched {
		return bot.Reply{}, rules.Refuse(stuck)
	}
	if held {
		return g.announce(c, givenUp), nil
	}
	return g.buySpotlight(c, pc)
}

// buySpotlight pays for the spotlight with a character's luck or, with no character, the GM's Doom.
func (g *game) buySpotlight(c *bot.Call, pc character) (bot.Reply, error) {
	if pc == nil {
		if err := spendDoom(c, 1); err != nil {
			return bot.Reply{}, err
		}
		return g.announce(c, tell.Dots("🌑 The spotlight is taken", doomLine(c))), nil
	}
	if err := spendLuck(c, pc); err != nil {
		return bot.Reply{}, err
	}
	return g.announce(c, tell.Dots("🍀 A Change of Luck", luckLine(c, pc))), nil
}

func (g *game) controls(c *bot.Call, f *fight, card *bot.Card) {
	next := nextFoe(mm.Spotlight{Fight: f, Able: g.able(c, f)}, f)
	switch {
	case f.Turn == mm.Party:
		standing := rules.Each(f.Standing(), func(monster foe) *rules.Creature { return &monster.Creature })
		commands.OfferEach(card, "Attack", option.Round.Set(bot.Do("attack"), f.Round), standing)
		card.Offer("End my turn", option.Fight.Set(bot.Do("mm end-turn"), f.ID))
	case next != nil:
		action := option.Foe.Set(bot.Do("fight strike"), next.ID)
		action = option.Round.Set(action, f.Round)
		action = option.Made.Set(action, next.Attacks)
		commands.OfferEach(card, f.Foe(next.ID).Name+" strikes", action, g.Upright(c, f.Seats))
	}
	card.Offer("Spotlight", commands.AtThisMoment(f, "mm spotlight"))
	card.Footer = tell.Dots(fmt.Sprint("Doom ", *theDoom(c)), "✓ has gone")
}

// nextFoe is the foe that is acting, while it has the AP for a strike, or else the first that waits.
func nextFoe(s mm.Spotlight, f *fight) *rules.Seat {
	acting := s.Acting()
	if acting != nil {
		if monster := f.Foe(acting.ID); monster != nil && acting.Spent+mm.StrikeCost().AP <= monster.AP {
			return acting
		}
	}
	for _, seat := range s.Waiting(mm.Foes) {
		if seat != acting {
			return seat
		}
	}
	return nil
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
	if err != nil {
		return "", err
	}
	left := fmt.Sprintf("AP %d/%d", ap-seat.Spent, ap)
	switch {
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
	if err != nil {
		return "", err
	}
	if fatigue == 0 {
		return ap, nil
	}
	pc.Tire(fatigue)
	return tell.Dots(ap, bot.Bold(pc.Weariness())), nil
}
