package commands

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/pace"
	"tablekeeper/bot/internal/round"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Track is a game's After. It settles who is on which side and what follows from
// a death, keeps each fight's round card true, and pings whoever is awaited.
func (f Fights[C, F]) Track(c *bot.Call, reply *bot.Reply) {
	f.settleSides(c, reply)
	f.mourn(c, reply)
	own := f.Fight(c)
	noteRequests(c, own, reply)
	for _, board := range round.Boards.All(c) {
		f.retire(c, board, reply)
	}
	action := c.Action
	for _, fight := range f.fights().All(c) {
		enterFight(c, fight.ID)
		f.keepUp(c, f.Fight(c), fight == own, reply)
	}
	c.Action = action
	f.refreshPrivate(c, own, reply)
	pace.Await(c, reply)
}

// retire closes the card of a fight that is over.
func (f Fights[C, F]) retire(c *bot.Call, board *round.Board, reply *bot.Reply) {
	slot := board.Fight
	if round.Boards.Get(c, theFight) == board {
		slot = theFight
	}
	if fight := f.fights().Get(c, slot); fight == nil || fight.ID != board.Fight {
		reply.Add(board.Close("This fight is over."))
		round.Boards.Delete(c, slot)
	}
}

// keepUp brings one fight's card up to date. Only the call's own fight gains results.
func (f Fights[C, F]) keepUp(c *bot.Call, fight *rules.Fight[F], own bool, reply *bot.Reply) {
	board := round.Boards.GetOr(c, f.slotOf(c, fight), &round.Board{})
	board.Fight = fight.ID
	live, now := pace.Live(c), round.Moment{Round: fight.Round, Turn: fight.Turn}
	fresh := board.Due(now, live)
	var results round.Results
	if own {
		results = f.fold(c, board, fresh, reply)
	}
	f.review(c, fight, board, reply)
	if fresh && board.Begun() && board.Fits(results.Before) {
		board.Write(c, results.Before)
		results.Before = nil
	}
	lines := slices.Concat(results.Before, results.After)
	overflows := !fresh && !board.Fits(lines)
	if fresh || overflows {
		reply.Add(board.Turn(c, now))
	}
	board.Page.Moment = now
	board.Write(c, lines)
	message := bot.Message{Card: f.roundCard(c, fight, board), Key: board.Key(), Update: !fresh && !overflows, Mirror: true}
	if fresh {
		message.Calls = f.awaitedIn(c, fight)
		board.Page.Called = f.sideHasActed(c, fight)
	}
	if changed := board.Redrawn(c, message.Card); changed || len(reply.Messages) == 0 && own {
		reply.Messages = append(reply.Messages, message)
	}
	if !live {
		f.callGMOnce(c, fight, board, reply)
	}
}

// fold gives an action's lines for the round card. At pace live, those of a button
// take the place of its messages.
func (f Fights[C, F]) fold(c *bot.Call, board *round.Board, fresh bool, reply *bot.Reply) round.Results {
	isMove := round.IsMove(c.Path) && c.Secrecy == ""
	fold := round.Fold{
		Board:   board,
		Voice:   f.scenes().Voice,
		InPlace: isMove && c.Pressed && pace.Live(c) && (board.Channel == c.Channel || !board.Begun()),
		NewPage: fresh,
		Asks:    func(m bot.Message) bool { return inbox.Get(c, m.Key) != nil },
		Threat:  func(m bot.Message) bool { return inbox.Get(c, m.Key) != nil && inbox.Get(c, m.Key).isBlow() },
		Echo:    isMove && pace.Live(c),
	}
	for _, m := range reply.Messages {
		if request := inbox.Get(c, m.Key); request != nil && !m.Update && request.During != "" {
			request.Folded = fold.InPlace
			board.Waiting = append(board.Waiting, request.ID)
		}
	}
	return fold.Apply(c, reply)
}

// noteRequests marks the requests that a reply opens with where they are, and by
// post pings the GM for those that are theirs.
func noteRequests[F Foe](c *bot.Call, fight *rules.Fight[F], reply *bot.Reply) {
	for i, m := range reply.Messages {
		request := inbox.Get(c, m.Key)
		if request == nil || m.Update {
			continue
		}
		request.Channel = c.Channel
		if fight != nil && (round.IsMove(c.Path) || c.Path == "damage") {
			request.During = fight.ID
		}
		if !pace.Live(c) && len(m.Calls) == 0 && !slices.Contains(c.Campaign.GMs, c.From.ID) && len(request.Who) == 0 {
			reply.Messages[i].Calls = c.Campaign.GMs
		}
	}
}

// review drops requests from foes who cannot act, or to those who are gone, and
// keeps the board's list of those that still wait.
func (f Fights[C, F]) review(c *bot.Call, fight *rules.Fight[F], board *round.Board, reply *bot.Reply) {
	kept := func(id string) bool { return inPlay(f.Get(c, id)) || exists(f.ally(c, id)) }
	known := func(id string) bool { return kept(id) || exists(f.Get(c, id)) }
	mayFall := func(id string) bool { return canStrike(fight, id) || f.elsewhere(c, id) }
	var able []string
	for _, seat := range fight.Seats {
		if canStrike(fight, seat.ID) || fight.SideOf(seat) == rules.PartySide && kept(seat.ID) {
			able = append(able, seat.ID)
		}
	}
	// A campaign can gather any number of open requests, so most actions must not read them.
	if !board.Begun() || !slices.Equal(board.Able, able) {
		lapse(c, func(w *waiting) bool {
			return noneOf(w.Foes, mayFall) || w.isBlow() && noneOf(w.Who, kept) || noneOf(w.Who, known)
		}, reply)
		ours := rules.Where(inbox.All(c), func(w *waiting) bool { return w.belongsTo(fight.ID) && !w.Secret })
		board.Waiting = rules.Each(ours, func(w *waiting) string { return w.ID })
	}
	board.Able = able
	board.Waiting = rules.Where(board.Waiting, func(id string) bool { return inbox.Get(c, id) != nil })
	board.Offers = rules.Where(board.Offers, func(offer round.Offer) bool {
		action := offer.Button.Action
		return action.Path != round.LuckPath || f.luckHolds(c, action)
	})
}

func noneOf(ids []string, is func(string) bool) bool {
	return len(ids) > 0 && !slices.ContainsFunc(ids, is)
}

// canStrike reports whether a foe's blows may still fall.
func canStrike[F Foe](fight *rules.Fight[F], id string) bool {
	foe := fight.Foe(id)
	return exists(foe) && !foe.Base().Hidden && !foe.Base().Ally && !act.Helpless(actorOf(foe))
}

// show calls the round card down the channel.
func (f Fights[C, F]) show(c *bot.Call, fight *rules.Fight[F]) (bot.Reply, error) {
	board := f.board(c, fight)
	reply := bot.Reply{Messages: []bot.Message{{Card: f.roundCard(c, fight, board), Key: board.Key()}}}
	reply.Add(bot.Rewrite(board.Key(), bot.Card{Lines: []string{"⚔️ The round card has moved down the channel."}}))
	if c.IsGM() && len(fight.Foes) > 0 && !c.Pressed {
		reply.Add(f.panel(c, fight))
	}
	return reply, nil
}

func (f Fights[C, F]) board(c *bot.Call, fight *rules.Fight[F]) *round.Board {
	if board := round.Boards.Get(c, f.slotOf(c, fight)); board != nil {
		return board
	}
	return &round.Board{Fight: fight.ID}
}

func (f Fights[C, F]) details(c *bot.Call, fight *rules.Fight[F]) (bot.Reply, error) {
	return f.board(c, fight).Details(c, inFight(fight, c.Path)), nil
}

// inFight makes an action that is good for as long as a fight lasts.
func inFight[F Foe](fight *rules.Fight[F], path string) bot.Action {
	return option.Fight.Set(bot.Do(path), fight.ID)
}

// refreshPrivate draws again the private card whose control was pressed.
func (f Fights[C, F]) refreshPrivate(c *bot.Call, fight *rules.Fight[F], reply *bot.Reply) {
	replaced := slices.ContainsFunc(reply.Messages, func(m bot.Message) bool { return m.Update && m.Key == "" })
	if fight == nil || !c.Pressed || replaced {
		return
	}
	switch round.From.In(c) {
	case round.Panel:
		if c.IsGM() {
			reply.Add(f.panel(c, fight).InPlace(true))
		}
	case round.ActMenu:
		// The result takes the menu's place, as that is where its player is looking.
		own := slices.IndexFunc(reply.Messages, func(m bot.Message) bool { return m.Private })
		switch {
		case own >= 0:
			reply.Messages[own].Update = true
		case len(reply.Folded) > 0:
			reply.Add(bot.Tell(reply.Folded[0].Card).InPlace(true))
		}
	}
}
