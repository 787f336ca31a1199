package commands

import (
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// roundCommands lists the controls of the round card.
func (f Fights[C, F]) roundCommands() []bot.Command {
	look := bot.Unlisted | bot.ReadOnly
	return []bot.Command{
		{Path: "fight details", Is: look, Run: f.During(f.details)},
		{Path: "fight panel", Is: look | bot.GMOnly, Run: f.During(f.showPanel)},
		{Path: "fight done", Is: bot.Unlisted, Run: f.During(f.done)},
		{Path: "fight all", Is: bot.Unlisted | bot.GMOnly, Run: f.During(f.allStrike)},
	}
}

// warily is on the Next button, which asks first while something waits.
var warily = option.Switch("ask", "")

func (f Fights[C, F]) next(c *bot.Call, fight *rules.Fight[F]) (bot.Reply, error) {
	waits := openRequests(c, f.board(c, fight).Waiting)
	if !warily.In(c) || len(waits) == 0 {
		return f.Next(c, fight)
	}
	card := bot.Card{Title: "🔒 Something is still waiting", Tone: bot.Waiting, Lines: waitLines(waits)}
	if slices.ContainsFunc(waits, (*waiting).isBlow) {
		card.Footer = "If you press Defend, it rolls for whoever has waited longest."
	}
	card.Urge("Next anyway", AtThisMoment(fight, "fight next"))
	return bot.Tell(card), nil
}

// toAct lists the seats on the party's side that have the turn, and have yet to take it.
func (f Fights[C, F]) toAct(c *bot.Call, fight *rules.Fight[F]) []*rules.Seat {
	if fight.Round == 0 {
		return nil
	}
	return rules.Where(fight.Ranked(fight.Turn), func(seat *rules.Seat) bool {
		return fight.SideOf(seat) == rules.PartySide && !seat.Done() && f.able(c, fight, seat)
	})
}

func (f Fights[C, F]) able(c *bot.Call, fight *rules.Fight[F], seat *rules.Seat) bool {
	if creature := fight.Foe(seat.ID); exists(creature) {
		return !act.Helpless(actorOf(creature))
	}
	who := f.Get(c, seat.ID)
	return inPlay(who) && !act.Helpless(actorOf(who))
}

// done ends the turn of everybody whom the sender runs or, in a game where they go
// one at a time, of the one who is going.
func (f Fights[C, F]) done(c *bot.Call, fight *rules.Fight[F]) (bot.Reply, error) {
	own := rules.Where(f.own(c, fight), func(a act.Actor) bool {
		seat := fight.Seat(a.Core().ID)
		return seat.Rank == fight.Turn && !seat.Acted
	})
	if len(own) == 0 {
		return bot.Reply{}, rules.Refuse("Nobody of yours has a turn to end just now.")
	}
	if f.EndTurn != nil {
		seats := rules.Each(own, func(a act.Actor) *rules.Seat { return fight.Seat(a.Core().ID) })
		underWay := rules.Where(seats, func(seat *rules.Seat) bool { return seat.Spent > 0 })
		return f.EndTurn(c, append(underWay, seats...)[0]), nil
	}
	for _, a := range own {
		fight.Seat(a.Core().ID).Acted = true
	}
	return bot.Post(bot.Card{Author: rules.And(rules.Each(own, rules.NameOf)), Title: "✓ Done"}), nil
}

// nextStriker gives the next foe that can attack in this turn, or nil.
func (f Fights[C, F]) nextStriker(c *bot.Call, fight *rules.Fight[F]) (none F) {
	if f.Striker != nil {
		return f.Striker(c, fight)
	}
	if poised := Poised(fight); len(poised) > 0 {
		return poised[0]
	}
	return none
}

// allStrike has each foe whose turn it is attack whom it last did, and spreads the
// others evenly.
func (f Fights[C, F]) allStrike(c *bot.Call, fight *rules.Fight[F]) (bot.Reply, error) {
	// No foe has more attacks in a turn than this, so it bounds the work whatever a game's rules do.
	const mostEach = 20
	if err := f.InRound(c); err != nil {
		return bot.Reply{}, err
	}
	pressed, pressing, began := c.Action, map[string]int{}, fight.Round
	defer func() { c.Action = pressed }()
	var reply bot.Reply
	for range mostEach * len(fight.Foes) {
		dealt := f.assaults(c, fight, pressing)
		if len(dealt) == 0 || fight.Round != began {
			break
		}
		for _, strike := range dealt {
			c.Action = inFight(fight, "fight strike")
			c.Action = option.Foe.Set(c.Action, strings.Join(strike.foes, ","))
			c.Action = option.Target.Set(c.Action, strike.victim)
			struck, err := runAs(c)
			if err != nil {
				return bot.Reply{}, err
			}
			reply.Add(struck)
			reply.Add(f.endSpent(c, fight, strike.foes[0]))
		}
	}
	if len(reply.Messages) == 0 {
		return bot.Reply{}, rules.Refuse("No foe has an attack left to make, or anybody to make it on. " +
			"Next passes the turn.")
	}
	return reply, nil
}

// endSpent ends the turn of a foe that has no more attacks, in a game where turns are ended one by one.
func (f Fights[C, F]) endSpent(c *bot.Call, fight *rules.Fight[F], id string) bot.Reply {
	seat := fight.Seat(id)
	if f.EndTurn == nil || seat == nil || seat.Acted || same(f.nextStriker(c, fight), fight.Foe(id)) {
		return bot.Reply{}
	}
	return f.EndTurn(c, seat)
}

// runAs plays the call's action for a handler that has already decided who may.
func runAs(c *bot.Call) (bot.Reply, error) {
	command, _ := c.Game.Command(c.Path)
	return command.Run(c)
}

// An assault is the IDs of some foes, and of the one whom they attack.
type assault struct {
	victim string
	foes   []string
}

// assaults deals out the foes that attack next: all that are ready or, where the game
// has them go one at a time, the first. Pressing counts the attacks on each victim.
func (f Fights[C, F]) assaults(c *bot.Call, fight *rules.Fight[F], pressing map[string]int) []assault {
	ready := Poised(fight)
	if f.Striker != nil {
		ready = rules.Where([]F{f.Striker(c, fight)}, exists)
	}
	victims := rules.Each(f.Upright(c, fight.Seats), func(victim *rules.Creature) string { return victim.ID })
	open := func(id string) bool { return f.MostOnOne == 0 || pressing[id] < f.MostOnOne }
	seats := rules.Each(ready, func(foe F) *rules.Seat { return fight.Seat(foe.Base().ID) })
	engaged := func(seat *rules.Seat) bool { return slices.Contains(victims, seat.Quarry) }
	var dealt []assault
	for _, seat := range append(rules.Where(seats, engaged), slices.DeleteFunc(slices.Clone(seats), engaged)...) {
		victim, free := seat.Quarry, rules.Where(victims, open)
		if len(free) == 0 {
			break
		}
		if !slices.Contains(free, victim) {
			victim = slices.MinFunc(free, func(a, b string) int { return pressing[a] - pressing[b] })
		}
		pressing[victim]++
		place := slices.IndexFunc(dealt, func(a assault) bool { return a.victim == victim })
		if place < 0 {
			place = len(dealt)
			dealt = append(dealt, assault{victim: victim})
		}
		dealt[place].foes = append(dealt[place].foes, seat.ID)
	}
	return dealt
}

// defendingOwn has a press of Defend answer the sender's own oldest blow, unless it
// is on the card of one of theirs. A GM who has none answers anybody's.
func (w World[C, F]) defendingOwn(run bot.Handler) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		if !c.Pressed {
			return run(c)
		}
		pressed := inbox.Get(c, option.ID.In(c))
		if option.ID.Given(c) && (pressed == nil || c.IsGM() || w.waitsOnSender(c, pressed)) {
			return run(c)
		}
		blows := rules.Where(inbox.All(c), func(request *waiting) bool { return request.isBlow() })
		own := rules.Where(blows, func(request *waiting) bool { return w.waitsOnSender(c, request) })
		if len(own) == 0 && c.IsGM() {
			own = rules.Where(blows, func(request *waiting) bool { return !w.elsewhere(c, request.Who[0]) })
		}
		switch {
		case len(own) > 0:
			c.Action = c.With(option.ID.Name, own[0].ID, option.Character.Name, own[0].Who[0], option.Fight.Name, "")
		case option.ID.Given(c): // The handler says whose blow it is.
		case len(blows) > 0:
			names := rules.Each(blows, func(request *waiting) rules.Word { return rules.Word(request.On) })
			return bot.Reply{}, rules.Refuse("No blow waits on anybody of yours. Still to defend: %s.",
				tell.List(slices.Compact(names)))
		default:
			return bot.Reply{}, rules.Refuse("No blow is waiting, so nothing was done.")
		}
		return run(c)
	}
}

// NextOwn runs the handler of a button that everybody shares for the first of the
// sender's characters and allies whose seat fits, beginning with the active one.
func (w World[C, F]) NextOwn(fits func(*rules.Fight[F], *rules.Seat) bool, run bot.Handler) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		fight := w.Fight(c)
		if !c.Pressed || option.Character.Given(c) || fight == nil {
			return run(c)
		}
		for _, own := range w.own(c, fight) {
			if seat := fight.Seat(own.Core().ID); !act.Helpless(own) && fits(fight, seat) {
				c.Action = option.Character.Set(c.Action, seat.ID)
				break
			}
		}
		return run(c)
	}
}

// own lists those in a fight whom the sender runs: the active character, the
// others, and then the allies.
func (w World[C, F]) own(c *bot.Call, fight *rules.Fight[F]) []act.Actor {
	var own []act.Actor
	for _, who := range w.Fighters(c, fight.Seats) {
		switch sheet := who.Base(); {
		case sheet.ID == activeID(c, c.From.ID):
			own = slices.Insert(own, 0, actorOf(who))
		case sheet.Player == c.From.ID:
			own = append(own, actorOf(who))
		}
	}
	for _, ally := range fight.Allies {
		if w.runs(c, ally) || c.IsGM() && !exists(w.Get(c, ally.Base().Leader)) {
			own = append(own, actorOf(ally))
		}
	}
	return own
}

// A warrior is a character who may have several attacks in a round.
type warrior interface {
	Attacks() int
}

// nextAttacker has the round card's Attack buttons serve each attack that the
// sender's characters and allies have left.
func (w World[C, F]) nextAttacker(attack bot.Handler) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		if !c.Pressed || option.Character.Given(c) {
			return attack(c)
		}
		hasAttack := func(fight *rules.Fight[F], seat *rules.Seat) bool {
			who, isWarrior := rules.Named(w.Get(c, seat.ID)).(warrior)
			more := isWarrior && !seat.Ally && !seat.Acted && seat.Attacks < who.Attacks()
			return seat.Rank == fight.Turn && (!seat.Done() || more)
		}
		return w.NextOwn(hasAttack, func(c *bot.Call) (bot.Reply, error) {
			if seat := w.Seat(c, option.Character.In(c)); seat != nil && !seat.Ally {
				c.Action = option.Made.Set(c.Action, seat.Attacks)
			}
			return attack(c)
		})(c)
	}
}
