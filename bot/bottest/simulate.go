package bottest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tablekeeper/bot"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// A simulation is three people who send anything at all.
type simulation struct {
	t        *testing.T
	engine   *bot.Engine
	game     *bot.Game
	chance   dice.Roller
	sent     int
	controls []bot.Action
	played   map[string]bool
}

// Simulate sends every command of a game, many times over, with suggested,
// ordinary and hostile values, and presses what the replies offer. Nothing may
// fault, and every reply must fit Discord.
func Simulate(t *testing.T, game *bot.Game, seed uint64, steps int) {
	s := &simulation{t: t, engine: Engine(t, game), game: game, chance: dice.Seeded(seed), played: map[string]bool{}}
	s.send("gm", bot.Do("campaign gm"), false)
	for _, player := range []string{"ann", "bob", "gm"} {
		s.send(player, bot.Do("character create"), false)
		s.send(player, bot.Do("builder random"), true)
	}
	typed := rules.Where(s.engine.Commands(), func(c bot.Command) bool { return !strings.HasPrefix(c.Path, "campaign") })
	for step := range steps {
		who := dice.Pick(s.chance, []string{"ann", "bob", "gm", "gm"})
		if step%2 == 0 && len(s.controls) > 0 {
			s.send(who, dice.Pick(s.chance, s.controls[max(len(s.controls)-30, 0):]), true)
		} else {
			s.send(who, s.compose(who, typed[step/2%len(typed)]), false)
		}
	}
	if 2*len(s.played) < len(typed) {
		t.Errorf("only %d of %d commands were ever played, and the rest refused", len(s.played), len(typed))
	}
}

func (s *simulation) request(who string, action bot.Action) bot.Request {
	s.sent++
	return bot.Request{
		Action: action, ID: strconv.Itoa(s.sent), Guild: "1", Channel: "2", From: bot.Person{ID: who, Name: who},
		At: time.Unix(int64(s.sent), 0), Dice: s.chance, Picks: s.chance,
	}
}

func (s *simulation) send(who string, action bot.Action, pressed bool) {
	req := s.request(who, action)
	req.Pressed = pressed
	reply, err := s.engine.Do(s.t.Context(), req)
	if err != nil {
		s.t.Fatalf("%s sent %.300v: %v", who, action, err)
	}
	if len(reply.Messages) == 0 && reply.Form == nil {
		s.t.Errorf("%s sent %.300v, and got no answer", who, action)
	}
	if !reply.Refused {
		s.played[action.Path] = true
	}
	Fits(s.t, reply)
	for _, m := range reply.Messages {
		s.controls = append(s.controls, rules.Each(m.Buttons, func(b bot.Button) bot.Action { return b.Action })...)
		for _, menu := range m.Menus {
			s.controls = append(s.controls, menu.Stored().Picked([]string{dice.Pick(s.chance, menu.Choices).Value}))
		}
	}
}

func (s *simulation) compose(who string, command bot.Command) bot.Action {
	action := bot.Do(command.Path)
	for _, o := range command.Options {
		if o.Required || s.chance.Roll(4) == 1 {
			action.Options[o.Name] = s.value(who, action, o)
		}
	}
	return action
}

func (s *simulation) value(who string, so bot.Action, o bot.Option) string {
	suggested, err := s.engine.Suggest(s.t.Context(), s.request(who, so), o.Name)
	if err != nil {
		s.t.Fatalf("suggesting %s for %v: %v", o.Name, so, err)
	}
	switch {
	case s.chance.Roll(12) == 1:
		return dice.Pick(s.chance, []string{"@everyone **", strings.Repeat("🐉_", o.Length()/2), "-1", "0", ",", ";", "#1", "9999999999999999999", "100d100", "party"})
	case o.Type == bot.Number:
		return fmt.Sprint(o.Min + s.chance.Roll(o.Max-o.Min+1) - 1)
	case o.Type == bot.Switch:
		return dice.Pick(s.chance, []string{"true", "false"})
	case len(suggested) > 0:
		return dice.Pick(s.chance, suggested)
	}
	return dice.Pick(s.chance, slices.Concat(o.Choices, []string{"1", "3", "12", "2d6"}))
}
