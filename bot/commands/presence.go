package commands

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Present lists those who are adventuring now.
func (p Party[C]) Present(c *bot.Call) []C {
	return rules.Where(p.Living(c), func(who C) bool { return isPresent(c, who.Base()) })
}

// isPresent goes by the roll call while a session is running, and by the sheet at other times.
func isPresent(c *bot.Call, sheet *rules.Sheet) bool {
	if s := sessions.Get(c, theSession); s != nil && s.Running {
		return slices.Contains(s.Present, sheet.ID)
	}
	if sheet.Absent == nil {
		return activeID(c, sheet.Player) == sheet.ID
	}
	return !*sheet.Absent
}

func markPresent(c *bot.Call, sheet *rules.Sheet, present bool) {
	sheet.Absent = new(!present)
	s := sessions.Get(c, theSession)
	if s == nil || !s.Running {
		return
	}
	s.Present = rules.Where(s.Present, func(id string) bool { return id != sheet.ID })
	if present {
		s.Present = append(s.Present, sheet.ID)
	}
}

// activate makes a character the one that a person's commands are for. The one
// that was so until now stays with the party.
func (p Party[C]) activate(c *bot.Call, user string, who C) {
	if last := p.Get(c, activeID(c, user)); exists(last) && last.Base().Absent == nil {
		last.Base().Absent = new(false)
	}
	players.Put(c, user, &player{who.Base().ID})
}

func presenceField[C Character](c *bot.Call) Field[C] {
	return SwitchField("present",
		func(who C) bool { return isPresent(c, who.Base()) },
		func(who C, present bool) { markPresent(c, who.Base(), present) })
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
