package commands

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/rules"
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
		if fight.NewRound(); fight.Round > 1 {
			f.Advance(c, f.Pace.Round, &reply)
		}
		f.Round(c, fight, &reply)
		fight.Pass(f.takesTurn(c, fight))
	}
	runHook(f.Turn, c, fight, &reply)
	up := f.Fighters(c, rules.Where(fight.Ranked(fight.Turn), f.takesTurn(c, fight)))
	whose := rules.Each(up, rules.NameOf)
	if len(up) == 0 || len(up) < len(rules.Where(fight.Ranked(fight.Turn), f.takesTurn(c, fight))) {
		whose = append(whose, "the foes")
	}
	reply.Card().Title = fmt.Sprintf("⚔️ Round %d: %s", fight.Round, rules.And(whose))
	reply.Card().Offer("Tracker", bot.Do("fight show", "fight", fight.ID))
	reply.Messages[0].Calls = Players(up)
	return reply, nil
}

func runHook[F Foe](part func(*bot.Call, *rules.Fight[F], *bot.Reply), c *bot.Call, fight *rules.Fight[F], reply *bot.Reply) {
	if part != nil {
		part(c, fight, reply)
	}
}
