package monstersmagic

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/round"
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
		Moves:    g.moves,
		Striker:  g.striker,
		EndTurn:  g.finish,
		Pay:      g.payForPower,
		End:      scene.Notice(g, g.endFight),
	}
}

func (g *game) endFight(s *scene.Scene, f *fight) {
	for _, who := range g.seated(s.Call, f.Ranked(mm.Party)) {
		ended := mm.TargetOf(who).Recollect(s.World.Now())
		if len(ended) > 0 {
			s.Sayf("⌛ %s is no longer %s.", who.Core().Name, rules.Or(rules.Each(ended, rules.NameOf)))
		}
	}
	s.Add(g.treasury().Spoils(s.Call, f))
}

var first = option.Choice("first", "Who began it, and so goes first", rules.FoesSide, rules.PartySide)

func (g *game) fightCommands() []bot.Command {
	return append(g.fights.Commands(), g.fights.StartCommand(g.fights.Battle, first.Option),
		bot.Command{
			Path:    "mm end-turn",
			Help:    "End your turn, or your ally's",
			Options: []bot.Option{g.anyoneOption()},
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

// everybody finds the characters, allies and foes by their IDs.
func (g *game) everybody(c *bot.Call) map[string]act.Actor {
	all := map[string]act.Actor{}
	for _, one := range g.Everybody(c) {
		all[one.Creature().ID] = one.Actor()
	}
	return all
}

// seated lists those in play who have some seats.
func (g *game) seated(c *bot.Call, seats []*rules.Seat) []act.Actor {
	all := g.everybody(c)
	actors := rules.Each(seats, func(seat *rules.Seat) act.Actor { return all[seat.ID] })
	return rules.Where(actors, func(a act.Actor) bool { return a != nil })
}

// leaders gives the characters whose players run some actors.
func (g *game) leaders(c *bot.Call, actors []act.Actor) []character {
	leaders := rules.Each(actors, func(a act.Actor) character { return g.Get(c, act.LeaderOf(a)) })
	return rules.Where(leaders, func(pc character) bool { return pc != nil })
}

// spotlight runs the fight that is going on. Each seat is put with the side that
// its holder is on now, as some join late and some are won over.
func (g *game) spotlight(c *bot.Call) mm.Spotlight {
	f, all := g.Fight(c), g.everybody(c)
	for _, seat := range f.Seats {
		if who := all[seat.ID]; who != nil {
			seat.Rank = mm.RankOf(who)
		}
	}
	able := func(seat *rules.Seat) bool {
		who := all[seat.ID]
		hidden := act.FoeOf(who) != nil && act.FoeOf(who).Hidden
		return who != nil && !hidden && !act.Helpless(who)
	}
	return mm.Spotlight{Fight: f, Able: able}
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
	var up []act.Actor
	if s.Turn == mm.Party {
		up = g.seated(c, s.Waiting(s.Turn))
	}
	whose := cmp.Or(rules.Or(rules.Each(up, rules.NameOf)), strings.ToLower(sideName(s.Turn)))
	if s.Over() {
		whose = "nobody is left to act"
	}
	reply.Card().Title = fmt.Sprintf("🔦 Round %d: %s", s.Round, whose)
	reply.Messages[0].Key = round.TurnKey
	reply.Messages[0].Calls = commands.Players(g.leaders(c, up))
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

// finishing finds whose turn the sender ends. With no name, it is whichever of
// theirs is acting, or else their character's, or else the next that they run.
func (g *game) finishing(c *bot.Call) (act.Actor, error) {
	s := g.spotlight(c)
	own := func(seats ...*rules.Seat) []act.Actor {
		return rules.Where(g.seated(c, seats), func(a act.Actor) bool {
			leader := g.Get(c, act.LeaderOf(a))
			if leader == nil {
				return c.IsGM()
			}
			return leader.Player == c.From.ID
		})
	}
	if option.Character.Given(c) {
		return g.anyone(c)
	}
	if acting := s.Acting(); acting != nil && len(own(acting)) > 0 {
		return own(acting)[0], nil
	}
	waiting := own(s.Waiting(mm.Party)...)
	pc, err := g.Actor(c)
	if len(waiting) > 0 && !slices.Contains(waiting, act.Actor(pc)) {
		return waiting[0], nil
	}
	return pc, err
}

func (g *game) endTurn(c *bot.Call, f *fight) (bot.Reply, error) {
	who, err := g.finishing(c)
	if err != nil {
		return bot.Reply{}, err
	}
	seat := f.Join(who.Core().ID)
	s := g.spotlight(c)
	if seat.Acted {
		return bot.Reply{}, rules.Refuse("%s's turn is over already, so nothing was done.", who.Core().Name)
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
	const stuck = "The spotlight cannot change hands just now: the round has only just begun, " +
		"or that side has nobody left to go."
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
	next := nextFoe(g.spotlight(c), f)
	switch {
	case f.Turn == mm.Party:
		standing := rules.Each(f.Standing(), func(monster foe) *rules.Creature { return &monster.Creature })
		commands.OfferEach(card, "Attack", option.Round.Set(bot.Do("attack"), f.Round), standing)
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
	if acting != nil && acting.Rank == mm.Foes {
		monster := f.Foe(acting.ID)
		if monster != nil && acting.Spent+mm.StrikeCost().AP <= mm.TargetOf(monster).AP() {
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

// pay takes an action's AP and fatigue, and words what is left.
func (g *game) pay(c *bot.Call, who act.Actor, cost mm.Cost, fatigue int) (string, error) {
	if err := g.InRound(c); err != nil {
		return "", err
	}
	return g.arbiter(c).Pay(who, cost, fatigue)
}

// inRounds has the commands that spend AP begin a new round first, if a slip or a
// fall has ended the last one with nobody to say so.
func (g *game) inRounds(all []bot.Command) []bot.Command {
	spending := []string{"attack", "cast", "fight strike", "item use", "mm loadout", "mm technique"}
	for i, command := range all {
		if slices.Contains(spending, command.Path) {
			all[i].Run = g.afterRenewing(command.Run)
		}
	}
	return all
}

func (g *game) afterRenewing(run bot.Handler) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		if g.Fight(c) == nil || !g.spotlight(c).Over() {
			return run(c)
		}
		if err := g.InRound(c); err != nil {
			return bot.Reply{}, err
		}
		delete(c.Options, option.Round.Name)
		reply := g.announce(c)
		played, err := run(c)
		if err != nil {
			return bot.Reply{}, err
		}
		reply.Add(played)
		return reply, nil
	}
}
