package commands

import (
	"cmp"
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/round"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Fighters lists the characters in play who have these seats.
func (w World[C, F]) Fighters(c *bot.Call, seats []*rules.Seat) []C {
	var fighters []C
	for _, seat := range seats {
		if who := w.Get(c, seat.ID); inPlay(who) {
			fighters = append(fighters, who)
		}
	}
	return fighters
}

// runners gives the people who run those in some seats, each once.
func (w World[C, F]) runners(c *bot.Call, seats []*rules.Seat) []string {
	leaders := w.Fighters(c, seats)
	for _, seat := range rules.Where(seats, func(seat *rules.Seat) bool { return seat.Ally }) {
		if ally := w.ally(c, seat.ID); exists(ally) && exists(w.Get(c, ally.Base().Leader)) {
			leaders = append(leaders, w.Get(c, ally.Base().Leader))
		}
	}
	return Players(leaders)
}

// takesTurn skips the fallen, and the hidden, whom a turn would give away.
func (f Fights[C, F]) takesTurn(c *bot.Call, fight *rules.Fight[F]) func(*rules.Seat) bool {
	return func(seat *rules.Seat) bool {
		if foe := fight.Foe(seat.ID); exists(foe) {
			return !foe.Base().Down && !foe.Base().Hidden
		}
		who := f.Get(c, seat.ID)
		return inPlay(who) && !who.Down()
	}
}

// Next passes the turn on, into a new round if this one is over, and calls on
// those whose turn it is.
func (f Fights[C, F]) Next(c *bot.Call, fight *rules.Fight[F]) (bot.Reply, error) {
	if f.Step != nil {
		return f.Step(c, fight)
	}
	reply := bot.Post(bot.Card{})
	if fight.Round == 0 || !fight.Pass(f.takesTurn(c, fight)) {
		fight.NewRound()
		if fight.Round > 1 {
			f.AdvanceRound(c, &reply)
		}
		f.Round(c, fight, &reply)
		fight.Pass(f.takesTurn(c, fight))
	}
	f.expire(c, act.ExpireAtTurn(Now(c), fight.Turn), &reply)
	runHook(f.Turn, c, fight, &reply)
	reply.Card().Title = fmt.Sprintf("⚔️ Round %d: %s", fight.Round, f.whose(c, fight))
	reply.Messages[0].Key = round.TurnKey
	return reply, nil
}

// whose names those who have the turn.
func (f Fights[C, F]) whose(c *bot.Call, fight *rules.Fight[F]) string {
	const mostNamed = 4
	up := rules.Where(fight.Ranked(fight.Turn), f.takesTurn(c, fight))
	join := rules.And
	if f.Step != nil { // They go one at a time.
		up = rules.Where(up, func(seat *rules.Seat) bool { return !seat.Acted && f.able(c, fight, seat) })
		join = rules.Or
	}
	names := rules.Each(f.Upright(c, up), rules.NameOf)
	if len(names) > mostNamed {
		names = []string{"the party"}
	}
	if slices.ContainsFunc(up, func(seat *rules.Seat) bool { return fight.SideOf(seat) == rules.FoesSide }) {
		names = append(names, "the foes")
	}
	return cmp.Or(join(names), "nobody is left to act")
}

func runHook[F Foe](
	part func(*bot.Call, *rules.Fight[F], *bot.Reply), c *bot.Call, fight *rules.Fight[F], reply *bot.Reply,
) {
	if part != nil {
		part(c, fight, reply)
	}
}
