package commands

import (
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/pace"
	"tablekeeper/bot/internal/round"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

func (f Fights[C, F]) todoCommands() []bot.Command {
	return []bot.Command{
		{Path: "todo", Help: "See, in private, what waits on you and what has happened since you last acted", Is: bot.ReadOnly, Run: f.todo},
		{Path: pace.RemindPath, Is: bot.Unlisted | bot.GMOnly, Run: f.remind},
	}
}

// awaitedBy gives the people on whom a request waits.
func (w World[C, F]) awaitedBy(c *bot.Call, request *waiting) []string {
	var people []string
	for _, id := range request.Who {
		if ally := w.ally(c, id); exists(ally) {
			id = ally.Base().Leader
		}
		if who := w.Get(c, id); exists(who) {
			people = append(people, who.Base().Player)
		}
	}
	if len(people) == 0 {
		return c.Campaign.GMs
	}
	return people
}

func (w World[C, F]) waitsOnSender(c *bot.Call, request *waiting) bool {
	return slices.Contains(w.awaitedBy(c, request), c.From.ID) || len(request.Who) == 0 && c.IsGM()
}

// toRoll lists the seats that have initiative to roll before a fight can begin.
func (f Fights[C, F]) toRoll(c *bot.Call, fight *rules.Fight[F]) []*rules.Seat {
	return rules.Where(fight.Ranked(rules.Unranked), func(seat *rules.Seat) bool {
		return fight.Round == 0 && !seat.Ally && fight.SideOf(seat) == rules.PartySide && f.able(c, fight, seat)
	})
}

// playersUp gives the players who have a roll to make or a turn to take in a fight.
func (f Fights[C, F]) playersUp(c *bot.Call, fight *rules.Fight[F]) []string {
	return f.runners(c, append(f.toRoll(c, fight), f.toAct(c, fight)...))
}

// sideHasActed reports whether a fight waits on nothing but the GM.
func (f Fights[C, F]) sideHasActed(c *bot.Call, fight *rules.Fight[F]) bool {
	return len(f.playersUp(c, fight)) == 0 && len(f.board(c, fight).Waiting) == 0
}

// awaitedIn gives those whom a new turn calls. At pace live, the GM is there to see it.
func (f Fights[C, F]) awaitedIn(c *bot.Call, fight *rules.Fight[F]) []string {
	if !pace.Live(c) && f.sideHasActed(c, fight) {
		return c.Campaign.GMs
	}
	return f.playersUp(c, fight)
}

// callGMOnce pings the GM when the last player whom a turn waited on has acted.
func (f Fights[C, F]) callGMOnce(c *bot.Call, fight *rules.Fight[F], board *round.Board, reply *bot.Reply) {
	acted := f.sideHasActed(c, fight)
	if acted && !board.Page.Called && !c.IsGM() {
		card := bot.Card{Title: "⏳ Over to the GM", Tone: bot.Waiting, Lines: []string{"Nothing more in this turn waits on a player."}}
		card.Urge("Next", AtThisMoment(fight, "fight next"))
		card.Offer("Round card", inFight(fight, "fight show"))
		reply.Messages = append(reply.Messages, bot.Message{Card: card, Calls: c.Campaign.GMs})
	}
	board.Page.Called = acted
}

// A reminderSent is what waited in a channel at its last reminder, so that nothing gets a second.
type reminderSent struct {
	About []string `json:"about"` // requests, and a fight's turn
}

var remindersSent = bot.Kind[*reminderSent]{Name: "reminded", Scratch: true}

// remind pings once more all who are awaited in a channel. It says nothing if nobody is.
func (f Fights[C, F]) remind(c *bot.Call) (bot.Reply, error) {
	if pace.Live(c) || pace.ReminderHours.Number(c) == 0 {
		return bot.Reply{}, nil
	}
	card := bot.Card{Title: "⏰ Still waiting", Tone: bot.Waiting}
	var people []string
	var lines []string
	last := remindersSent.GetOr(c, c.Channel, &reminderSent{})
	sent := &reminderSent{}
	for _, request := range inbox.All(c) {
		if request.Channel != c.Channel || request.Secret {
			continue
		}
		sent.About = append(sent.About, request.ID)
		if !slices.Contains(last.About, request.ID) {
			people = append(people, f.awaitedBy(c, request)...)
			lines = append(lines, tell.Dots(bot.Bold(request.On), request.what()))
		}
	}
	if fight := f.fightHere(c); fight != nil {
		enterFight(c, fight.ID)
		awaited, turn := f.awaitedIn(c, f.Fight(c)), f.board(c, fight).Key()
		if f.sideHasActed(c, fight) {
			turn += ", once played"
		}
		sent.About = append(sent.About, turn)
		if len(awaited) > 0 && !slices.Contains(last.About, turn) {
			people = append(people, awaited...)
			lines = append(lines, "The fight waits on "+rules.And(rules.Each(awaited, bot.Mention))+".")
		}
	}
	*last = *sent
	if len(people) == 0 {
		return bot.Reply{}, nil
	}
	const room = 1500
	card.Say(within(lines, room)...)
	card.Urge("What waits on me?", bot.Do("todo"))
	return bot.Reply{Messages: []bot.Message{{Card: card, Calls: slices.Compact(slices.Sorted(slices.Values(people)))}}}, nil
}

func (f Fights[C, F]) todo(c *bot.Call) (bot.Reply, error) {
	const mostCards = 3
	// The options of a secret request's card are not for whoever rolled it blind.
	own := rules.Where(inbox.All(c), func(request *waiting) bool {
		return f.waitsOnSender(c, request) && (!request.Secret || c.IsGM())
	})
	card := bot.Card{Title: "📋 What waits on you"}
	for _, fight := range f.fights().All(c) {
		enterFight(c, fight.ID)
		f.offerTurn(c, f.Fight(c), &card)
	}
	for _, request := range own[:min(len(own), 2*mostCards)] {
		card.Say("⏳ " + request.what())
	}
	if len(card.Lines) == 0 {
		card.Title = "📋 Nothing waits on you"
	}
	if len(own) > mostCards {
		card.Footer = fmt.Sprintf("The oldest %d of %d follow, with their buttons.", mostCards, len(own))
	}
	if news := f.sinceLastAct(c); len(news) > 0 {
		card.Say(bot.Heading("Since you last acted"))
		card.Say(news...)
	}
	reply := bot.Tell(card)
	for _, request := range own[:min(len(own), mostCards)] {
		reply.Add(bot.Tell(request.Card))
	}
	return reply, nil
}

// offerTurn adds a fight to the sender's list, if it waits on them.
func (f Fights[C, F]) offerTurn(c *bot.Call, fight *rules.Fight[F], card *bot.Card) {
	up := slices.Contains(f.playersUp(c, fight), c.From.ID)
	switch {
	case up && fight.Round == 0:
		card.Say("⚔️ A fight is beginning, and you have initiative to roll.")
		card.Urge("Initiative", inFight(fight, "fight initiative"))
	case up:
		card.Sayf("⚔️ It is your turn, in round %d.", fight.Round)
		card.Urge("Act", inFight(fight, "fight act"))
		card.Offer("Done", AtThisMoment(fight, "fight done"))
	case c.IsGM() && f.sideHasActed(c, fight):
		card.Sayf("⚔️ Round %d waits on you.", fight.Round)
		card.Offer("Round card", inFight(fight, "fight show"))
		card.Urge("Next", AtThisMoment(fight, "fight next"))
	}
}

// sinceLastAct retells, oldest first, what the table has seen since the sender's last action.
func (w World[C, F]) sinceLastAct(c *bot.Call) []string {
	const most, longest = 12, 220
	var numbers []int64
	for entry := range c.History(0) {
		if entry.User == c.From.ID || len(numbers) == most {
			break
		}
		if entry.Summary != "" && !entry.Undone && entry.Path != pace.RemindPath {
			numbers = append(numbers, entry.Number)
		}
	}
	var lines []string
	for _, number := range slices.Backward(numbers) {
		entry := c.Entry(number)
		line := entry.Summary
		told := rules.Where(append(entry.Reply.Folded, entry.Reply.Messages...), func(m bot.Message) bool { return !m.Private && !m.Update })
		if len(told) > 0 && len(told[0].Events) > 0 {
			line = w.scenes().Voice.Summary(told[0].Card, told[0].Events)
		}
		lines = append(lines, rules.Shorten(line, longest))
	}
	return lines
}
