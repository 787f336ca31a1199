package delve

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/pace"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
)

var (
	modeOption = option.Choice(option.Kind.Name, "GM: what the party turns to", exploring, onTheRoad, inCamp)
	stepOption = option.Number("step", "", 0, 0) // the steps that had passed when the button was posted

	anywayOption = option.Switch("anyway", "") // the GM has been warned of a fight
)

func (d Delve) turnCommands() []bot.Command {
	return []bot.Command{{
		Path: "delve", Help: "Call the delve card down the channel: searching, light and the passing turns",
		Options: []bot.Option{modeOption.Option}, Run: d.delve,
	}, {
		Path: "delve next", Is: bot.Unlisted | bot.GMOnly, Run: d.next,
	}, {
		Path: "delve wake", Is: bot.Unlisted | bot.GMOnly, Run: d.wake,
	}}
}

func (d Delve) now(c *bot.Call) rules.Time { return d.SceneOn(c, &bot.Reply{}).World.Now() }

func (d Delve) delve(c *bot.Call) (bot.Reply, error) {
	if !modeOption.Given(c) {
		return d.callDown(c)
	}
	if err := c.OnlyGM("say what the party turns to"); err != nil {
		return bot.Reply{}, err
	}
	s := stateOf(c)
	if modeOption.In(c) == inCamp && s.Mode != inCamp {
		s.Before, s.Camped, s.Watches = s.Mode, d.now(c), 0
	}
	s.turnTo(modeOption.In(c))
	return d.callDown(c)
}

// unit is what one press of Next is.
func (d Delve) unit(s *state) string {
	switch s.Mode {
	case onTheRoad:
		return d.Road.Stage
	case inCamp:
		return "watch"
	default:
		return "turn"
	}
}

// passed is the count of the mode's own steps.
func (s *state) passed() *int {
	switch s.Mode {
	case onTheRoad:
		return &s.Stages
	case inCamp:
		return &s.Watches
	default:
		return &s.Turns
	}
}

func (d Delve) stepName(s *state) string { return fmt.Sprint(capital(d.unit(s)), " ", *s.passed()+1) }

func (d Delve) next(c *bot.Call) (bot.Reply, error) {
	s := stateOf(c)
	if stepOption.In(c) != s.steps() {
		return bot.Reply{}, bot.ErrStale
	}
	if d.Fighting(c) && !anywayOption.In(c) {
		return bot.Reply{}, d.warnOfFight(c, s)
	}
	reply, err := d.reportStep(c)
	if err != nil {
		return bot.Reply{}, err
	}
	reply.Gist = bot.Gist{Title: "⌛ " + d.stepName(s) + " passes"}
	s.Lines, s.Attempts = nil, nil
	*s.passed()++
	passing, err := d.pass(c, s)
	if err != nil {
		return bot.Reply{}, err
	}
	reply.Add(passing)
	if d.checkIsDue(c, s) {
		wandering, err := d.Wander(c)
		if err != nil {
			return bot.Reply{}, err
		}
		reply.Add(wandering)
		s.say("👣 The GM has checked for wanderers.")
	}
	show := d.redraw
	// It must follow the card of a journey, and by post nobody would notice an edit.
	if s.Mode == onTheRoad || !pace.Live(c) {
		show = d.callDown
	}
	card, err := show(c)
	if err != nil {
		return bot.Reply{}, err
	}
	reply.Add(card)
	return reply, nil
}

// warnOfFight asks first, as the GM may have meant the fight's own next turn.
func (d Delve) warnOfFight(c *bot.Call, s *state) error {
	refusal := rules.Refuse("A fight is still going on, so no time has passed. " +
		"Its turns are taken on its own card, and /fight end closes it.")
	return bot.Instead(refusal,
		bot.Button{Label: "Show the fight", Action: bot.Do("fight show")},
		bot.Button{Label: "Let the " + d.unit(s) + " pass anyway", Action: anywayOption.Set(c.Action, true)},
	)
}

// pass moves the clock. What comes of a turn or a watch goes on the delve card, unless somebody has to answer it.
func (d Delve) pass(c *bot.Call, s *state) (bot.Reply, error) {
	span := rules.Span(turnMinutes.Number(c)) * rules.Minute
	switch s.Mode {
	case onTheRoad:
		return scene.Play(d, c, d.Road.Travel)
	case inCamp:
		span = d.Watch
	default:
	}
	reply := bot.Post(bot.Card{Title: "⌛ A " + d.unit(s) + " passes"})
	d.Advance(c, span, &reply)
	s.say("⌛ It is " + d.now(c).String() + ".")
	const fewLines = 6
	if card := reply.Card(); len(card.Buttons)+len(card.Menus) == 0 && len(card.Lines) <= fewLines {
		s.say(card.Lines...)
		reply.Messages = reply.Messages[1:]
	}
	return reply, nil
}

// checkIsDue counts a step towards the next wandering check. A watch or a stage of the road is long enough for its own.
func (d Delve) checkIsDue(c *bot.Call, s *state) bool {
	every := d.checkTurns().Number(c)
	if every == 0 || s.Mode == onTheRoad && d.Road.Eventful {
		return false
	}
	s.Unchecked++
	if s.isExploring() && s.Unchecked < every {
		return false
	}
	s.Unchecked = 0
	return true
}

// wake gives the party its night's rest, of which the watches were part.
func (d Delve) wake(c *bot.Call) (bot.Reply, error) {
	s := stateOf(c)
	if s.Mode != inCamp {
		return bot.Reply{}, bot.ErrStale
	}
	s.turnTo(s.Before)
	rest := option.Kind.Set(bot.Do("rest"), d.Night)
	return c.Redo(option.Since.Set(rest, int(s.Camped)), nil)
}
