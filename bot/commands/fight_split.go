package commands

import (
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
)

// A split party can have a fight in each channel or thread. The first is stored
// under a fixed ID, as it was when a campaign had only one, and any other under its own.
const (
	fightKind  = "fight"
	theFight   = "current"
	mostFights = 10
	noFight    = "none"
)

func (World[C, F]) fights() bot.Kind[*rules.Fight[F]] {
	return bot.Kind[*rules.Fight[F]]{Name: fightKind}
}

// slotOf gives the ID under which a fight, and its round card, are stored.
func (w World[C, F]) slotOf(c *bot.Call, fight *rules.Fight[F]) string {
	if w.fights().Get(c, theFight) == fight {
		return theFight
	}
	return fight.ID
}

// Fight gives the fight that a call is about, or nil.
func (w World[C, F]) Fight(c *bot.Call) *rules.Fight[F] {
	fight := w.choose(c, w.fights().All(c))
	if fight == nil {
		return nil
	}
	fight.Allies = nil
	for _, seat := range rules.Where(fight.Seats, func(seat *rules.Seat) bool { return seat.Ally }) {
		if ally := w.ally(c, seat.ID); exists(ally) {
			fight.Allies = append(fight.Allies, ally)
		}
	}
	return fight
}

// choose picks among the campaign's fights. Where there are several, the choice is
// noted in the call, so that it holds whatever the action then changes.
func (w World[C, F]) choose(c *bot.Call, all []*rules.Fight[F]) *rules.Fight[F] {
	if option.Fight.Given(c) {
		return firstFight(all, func(fight *rules.Fight[F]) bool { return fight.ID == option.Fight.In(c) })
	}
	if len(all) <= 1 {
		return firstFight(all, func(*rules.Fight[F]) bool { return true })
	}
	for _, fits := range w.clues(c) {
		if fight := firstFight(all, fits); fight != nil {
			enterFight(c, fight.ID)
			return fight
		}
	}
	return nil
}

func enterFight(c *bot.Call, id string) { c.Action = option.Fight.Set(c.Action, id) }

func firstFight[F Foe](all []*rules.Fight[F], fits func(*rules.Fight[F]) bool) *rules.Fight[F] {
	if i := slices.IndexFunc(all, fits); i >= 0 {
		return all[i]
	}
	return nil
}

// clues lists the ways of telling which fight is meant, the surest first.
func (w World[C, F]) clues(c *bot.Call) []func(*rules.Fight[F]) bool {
	var active, asked string
	if command, _ := c.Game.Command(c.Path); !c.IsGM() || command.Path == "attack" && !option.Character.Given(c) {
		active = activeID(c, c.From.ID)
	}
	if request := inbox.Get(c, option.ID.In(c)); request != nil {
		asked = request.During
	}
	aimed := append(Split(option.Foe.In(c)), Split(option.Target.In(c))...)
	here := func(fight *rules.Fight[F]) bool { return fight.Place == c.Channel }
	holdsAimed := func(fight *rules.Fight[F]) bool {
		return slices.ContainsFunc(aimed, func(name string) bool { return w.holds(c, fight, name) })
	}
	// A name that several fights have tells nothing by itself.
	unique := len(rules.Where(w.fights().All(c), holdsAimed)) == 1
	return []func(*rules.Fight[F]) bool{
		func(fight *rules.Fight[F]) bool {
			return fight.ID == asked || strings.HasPrefix(momentOption.In(c), fight.ID+"/")
		},
		func(fight *rules.Fight[F]) bool {
			return c.Path != "fight add" && w.holds(c, fight, option.Character.In(c))
		},
		func(fight *rules.Fight[F]) bool { return c.Pressed && unique && holdsAimed(fight) },
		func(fight *rules.Fight[F]) bool { return fight.Seat(active) != nil },
		func(fight *rules.Fight[F]) bool { return here(fight) && holdsAimed(fight) },
		func(fight *rules.Fight[F]) bool { return unique && holdsAimed(fight) },
		here,
		func(fight *rules.Fight[F]) bool { return c.Parent != "" && fight.Place == c.Parent },
	}
}

// holds reports whether a name or an ID is that of somebody in a fight.
func (w World[C, F]) holds(c *bot.Call, fight *rules.Fight[F], name string) bool {
	if name == "" {
		return false
	}
	seen := rules.Where(fight.Foes, func(foe F) bool { return !foe.Base().Hidden || c.IsGM() })
	if ally, found := rules.Exactly(w.Allies(c), name); found {
		name = ally.Base().ID
	}
	return fight.Seat(name) != nil || rules.Knows(w.Fighters(c, fight.Seats))(name) || len(foesNamed(seen, name)) > 0
}

// fightOf gives the fight in which somebody has a seat, or nil.
func (w World[C, F]) fightOf(c *bot.Call, id string) *rules.Fight[F] {
	return firstFight(w.fights().All(c), func(fight *rules.Fight[F]) bool { return fight.Seat(id) != nil })
}

// elsewhere reports whether somebody is in a fight other than the call's own.
func (w World[C, F]) elsewhere(c *bot.Call, id string) bool {
	all := w.fights().All(c)
	if len(all) <= 1 {
		return false
	}
	own, theirs := w.choose(c, all), w.fightOf(c, id)
	return own != nil && theirs != nil && theirs != own
}

// fightHere gives the fight that keeps another from beginning in the call's
// channel, or nil. One that version 1 began is in every channel.
func (w World[C, F]) fightHere(c *bot.Call) *rules.Fight[F] {
	return firstFight(w.fights().All(c), func(fight *rules.Fight[F]) bool { return fight.Place == c.Channel || fight.Place == "" })
}

// holdStill keeps the effects on those in other fights from running out while
// this one moves the clock, as their own rounds have yet to be played.
func (w World[C, F]) holdStill(c *bot.Call, span rules.Span) {
	own := w.Fight(c)
	for _, fight := range w.fights().All(c) {
		if fight == own {
			continue
		}
		for _, foe := range fight.Foes {
			foe.Base().Effects.Shift(span)
		}
		for _, seat := range fight.Seats {
			if who := w.Get(c, seat.ID); exists(who) {
				who.Base().Effects.Shift(span)
			} else if ally := w.ally(c, seat.ID); exists(ally) {
				ally.Base().Effects.Shift(span)
			}
		}
	}
}
