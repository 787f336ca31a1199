package delve

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/adventure"
)

// A blindRoll is a search or a listening, of which the table sees only that it was tried.
type blindRoll struct {
	Step int            `json:"step" range:"0,1e10"`
	Task adventure.Task `json:"task"`
	Deed string         `json:"deed"` // such as "Brom searches"
	Roll act.Roll       `json:"roll"`
}

// rollBlind offers no luck and asks the GM no question, as either would tell the table how the dice fell.
func (d Delve) rollBlind(c *bot.Call, who act.Actor, task adventure.Task, does string) (bot.Reply, error) {
	const mostKept = 10
	if err := d.checkFree(c, who, task); err != nil {
		return bot.Reply{}, err
	}
	test, err := d.Test(c, who, task)
	if err != nil {
		return bot.Reply{}, err
	}
	roll := d.SceneOn(c, &bot.Reply{}).Throw(act.Check{By: who, Test: test})
	s, deed := stateOf(c), who.Core().Name+" "+does
	s.noteAttempt(who, task)
	s.Blind = latest(append(s.Blind, blindRoll{s.steps(), task, deed, roll}), mostKept)
	reply, err := d.note(c, deed+".")
	if err != nil {
		return bot.Reply{}, err
	}
	if !reply.Messages[0].Update {
		// The card has had to be posted afresh, and would be withheld with the roll.
		return bot.Reply{}, rules.Refuse("That card is out of date, so nothing was done. /delve calls down a new one.")
	}
	c.Secrecy = bot.Blind
	reply.Gist = bot.Gist{Author: who.Core().Name, Title: tell.Outcome(roll) + ": " + string(task)}
	reply.Decide(string(roll.Outcome), roll.Total)
	return reply, nil
}

func (d Delve) peek(c *bot.Call) (bot.Reply, error) {
	rolls := stateOf(c).Blind
	if len(rolls) == 0 {
		return bot.Reply{}, rules.Refuse("Nobody has searched or listened here, so there is nothing to peek at.")
	}
	return d.report(c, rolls)
}

// reportStep tells the GM of the blind rolls made since the last press of Next.
func (d Delve) reportStep(c *bot.Call) (bot.Reply, error) {
	s := stateOf(c)
	return d.report(c, rules.Where(s.Blind, func(roll blindRoll) bool { return roll.Step == s.steps() }))
}

// report tells the GM how some blind rolls went, and what those that passed could find.
func (d Delve) report(c *bot.Call, rolls []blindRoll) (bot.Reply, error) {
	if len(rolls) == 0 {
		return bot.Reply{}, nil
	}
	card := bot.Card{Title: "🔒 Rolled blind", Tone: bot.Hushed}
	voice := d.SceneOn(c, &bot.Reply{}).Game.Voice
	for _, blind := range rolls {
		card.Say(tell.Dots(bot.Bold(blind.Deed), tell.Brief(blind.Roll), voice.Reasons(blind.Roll)))
	}
	e := current(c)
	if e == nil || !stateOf(c).isExploring() {
		return bot.Tell(card), nil
	}
	a, err := e.open(c)
	if err != nil {
		return bot.Reply{}, err
	}
	passed := func(task adventure.Task) bool {
		return slices.ContainsFunc(rolls, func(blind blindRoll) bool {
			return blind.Task == task && (blind.Roll.Passed || blind.Roll.Undecided)
		})
	}
	here := place{e, a, a.Room(e.Progress.At)}
	if passed(adventure.Search) {
		card.Field("To be found", here.findable())
		here.offerReveal(&card)
	}
	if passed(adventure.Listen) {
		card.Field("To be heard", here.audible())
	}
	return bot.Tell(card), nil
}

func (p place) findable() string {
	found := rules.Each(p.hiddenDoors(), p.exitLine)
	if p.trapIsSet() {
		found = append(found, "Trap: "+p.room.Trap.Text)
	}
	if p.hasTreasure() {
		found = append(found, "Treasure: "+p.room.Treasure)
	}
	return linesOr(found, "No secret door, trap or treasure is keyed here.")
}

func (p place) audible() string {
	var heard []string
	if p.hasFoes() {
		heard = append(heard, "Here: "+p.room.Foes)
	}
	for _, exit := range p.adventure.ExitsOf(p.room.Key) {
		if next := p.beyond(exit); next.room != nil && next.hasFoes() {
			heard = append(heard, wayOut(exit)+" → "+label(next.room)+": "+next.room.Foes)
		}
	}
	return linesOr(heard, "No foes are keyed in the next rooms.")
}
