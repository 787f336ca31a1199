package bottest

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tablekeeper/bot"
	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/store"
)

// A simulation is three people who send anything at all.
type simulation struct {
	t      *testing.T
	db     *store.Store
	engine *bot.Engine
	game   *bot.Game
	chance dice.Roller
	typed  []bot.Command

	guild    string
	channel  string
	sent     int
	last     string // the path of what was sent
	controls []bot.Action
	files    []*bot.File
	played   map[string]bool
	nameTold bool            // of the GM's secret monster
	entered  map[string]bool // the keys of the secret adventure's rooms that the party has ever been in
	about    string          // what to show with a failure
}

func newSimulation(t *testing.T, game *bot.Game, seed uint64) *simulation {
	s := &simulation{
		t:       t,
		db:      Store(t),
		game:    game,
		guild:   "0",
		channel: "2",
		chance:  dice.Seeded(seed),
		played:  map[string]bool{},
	}
	s.engine = bot.New(s.db, game)
	s.typed = rules.Where(s.engine.Commands(), func(c bot.Command) bool { return !strings.HasPrefix(c.Path, "campaign") })
	s.files = []*bot.File{
		{Name: "pack.yaml", Data: content.Template(game.ID)},
		{Name: "junk.csv", Data: []byte("name,\"\x01\n1-2,{")},
	}
	return s
}

// seat moves to a server, and gives it a GM and a party.
func (s *simulation) seat(guild string) {
	s.guild, s.controls = guild, nil
	s.send("gm", bot.Do("campaign gm"), false)
	for _, player := range []string{"ann", "bob", "gm"} {
		s.send(player, bot.Do("character create"), false)
		s.send(player, bot.Do("builder random"), true)
	}
}

// Simulate sends every command of a game, many times over, with suggested,
// ordinary and hostile values, and presses what the replies offer. After each:
// nothing has faulted, the reply fits Discord and tells no secret, every pool
// and purse is within its bounds, no player has changed the game unseen by the
// GM, and no other server has changed. Some are
// undone, which must restore the state before. Now and then the campaign is
// moved to another server, and must come out the same, and a player tries to take
// its channel. No player is ever shown the GM's own monster, private table, hidden note or half of a note,
// and no round card shows a foe's HP, a hidden foe or a secret roll.
// Nothing of an adventure reaches a player before the party has seen it.
func Simulate(t *testing.T, game *bot.Game, seed uint64, steps int) {
	const movesEvery, fightsEvery = 500, 150
	s := newSimulation(t, game, seed)
	s.seat("next door")
	s.send("ann", bot.Do("item add", "name", canary), false)
	nextDoor := s.state()
	s.seat("1")
	s.send("gm", bot.Do("item add", "name", "Ring", "curse", canary, "character", s.suggested("ann", "sheet", "character")[0]), false)
	s.send("eve", bot.Do("roll", "dice", "d6 "+canary, "secret", "me"), false)
	s.keepSecrets()
	s.controls = nil // as only she and the GM have those cards
	s.pryInto("Old Plu", "Old Plogh", "Key Plo")
	s.explore(steps / 5)
	for step := 1; step <= steps; step++ {
		if step%fightsEvery == 1 {
			s.fightInSecret()
		}
		before := s.state()
		s.step(step)
		s.checkBounds(s.state())
		if s.chance.Roll(5) == 1 {
			s.checkUndo(before)
		}
		s.in("next door", func() { s.same("the server next door", nextDoor, s.state()) })
		if step%movesEvery == 0 {
			s.checkMove(fmt.Sprint("copy ", step))
			s.checkChannelsAreKept()
		}
	}
	if 2*len(s.played) < len(s.typed) {
		t.Errorf("only %d of %d commands were ever played, and the rest refused", len(s.played), len(s.typed))
	}
}

func (s *simulation) in(guild string, f func()) {
	home, controls := s.guild, s.controls
	s.guild = guild
	f()
	s.guild, s.controls = home, controls
}

func (s *simulation) step(n int) {
	who := dice.Pick(s.chance, []string{"ann", "bob", "gm", "gm"})
	action, pressed := s.next(who, n)
	if strings.HasSuffix(action.Path, " erase") || s.tellsOnPurpose(who, action) {
		return
	}
	if who != "gm" && mentions(action.Encode(), secretText) {
		return // It is a form that the GM filled in, which nobody else could send.
	}
	before := s.state()
	reply := s.send(who, action, pressed)
	if who != "gm" {
		s.checkSeenByGM(action, reply, before)
	}
}

// next picks a command to type, or a control to press.
func (s *simulation) next(who string, n int) (action bot.Action, pressed bool) {
	if n%2 == 1 || len(s.controls) == 0 {
		return s.compose(who, s.typed[n/2%len(s.typed)]), false
	}
	return dice.Pick(s.chance, s.controls[max(len(s.controls)-30, 0):]), true
}

func (s *simulation) request(who string, action bot.Action) bot.Request {
	s.sent++
	req := bot.Request{
		Action:  action,
		ID:      strconv.Itoa(s.sent),
		Guild:   s.guild,
		Channel: s.channel,
		From:    bot.Person{ID: who, Name: who, Admin: who == "gm"},
		At:      time.Unix(1e9+int64(s.sent), 0),
		Dice:    s.chance,
		Picks:   s.chance,
	}
	for _, file := range s.files {
		if file.Name == action.Options["file"] {
			req.File = file
		}
	}
	return req
}

func (s *simulation) send(who string, action bot.Action, pressed bool) bot.Reply {
	req := s.request(who, action)
	req.Pressed, s.last = pressed, action.Path
	reply, err := s.engine.Do(s.t.Context(), req)
	if err != nil {
		s.t.Fatalf("%s sent %.300v: %.1500v\n%s", who, action, err, s.about)
	}
	if len(reply.Messages) == 0 && reply.Form == nil {
		s.t.Errorf("%s sent %.300v, and got no answer", who, action)
	}
	if !reply.Refused {
		s.played[action.Path] = true
	}
	Fits(s.t, reply)
	s.checkSecrets(req, reply)
	s.checkTableIsNotTold(req, reply)
	s.checkRoundCard(req, reply)
	s.noteTelling(req, reply)
	s.checkHomebrewIsKept(req, shownBy(reply))
	s.checkUnseen(req, reply)
	s.gather(who, reply)
	return reply
}

// gather keeps what a reply offers: its controls, its form filled in, and its files.
func (s *simulation) gather(who string, reply bot.Reply) {
	for _, m := range reply.Messages {
		s.controls = append(s.controls, rules.Each(m.Buttons, func(b bot.Button) bot.Action { return b.Action })...)
		for _, menu := range m.Menus {
			s.controls = append(s.controls, menu.Stored().Picked([]string{dice.Pick(s.chance, menu.Choices).Value}))
		}
		if m.File != nil && who != "gm" { // the GM's have secrets
			s.files = append(s.files, m.File)
		}
	}
	if reply.Form != nil {
		filled := reply.Form.Action
		for _, input := range reply.Form.Inputs {
			filled = filled.With(input.Option, s.filling(input))
		}
		s.controls = append(s.controls, filled)
	}
}

func (s *simulation) filling(input bot.Input) string {
	switch {
	case input.Checkbox:
		return dice.Pick(s.chance, []string{"true", "false"})
	case input.Select != nil && len(input.Select.Choices) > 0:
		return dice.Pick(s.chance, input.Select.Choices).Value
	}
	return cmp.Or(input.Value, s.anything(100))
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

func (s *simulation) suggested(who, path, option string, pairs ...string) []string {
	req := s.request(who, bot.Do(path, pairs...))
	values, err := s.engine.Suggest(s.t.Context(), req, option)
	s.checkHomebrewIsKept(req, fmt.Sprint(values))
	if who != "gm" {
		s.checkShown(req, fmt.Sprint(values))
	}
	if err != nil {
		s.t.Fatalf("suggesting %s for %s %q: %.1500v\n%s", option, path, pairs, err, s.about)
	}
	// What the GM then did with them would be the GM's own telling.
	return rules.Where(values, func(value string) bool {
		return !mentions(value, secretName) && !mentions(value, secretText) && !mentions(value, gmOnly)
	})
}

func (s *simulation) anything(length int) string {
	return dice.Pick(s.chance, []string{
		"@everyone **", strings.Repeat("🐉_", length/2), "-1", "0", ",", ";", "#1",
		"9999999999999999999", "100d100", "party",
	})
}

func (s *simulation) value(who string, so bot.Action, o bot.Option) string {
	var pairs []string
	for name, value := range so.Options {
		pairs = append(pairs, name, value)
	}
	switch suggested := s.suggested(who, so.Path, o.Name, pairs...); {
	case o.Type == bot.Upload:
		return dice.Pick(s.chance, s.files).Name
	case s.chance.Roll(12) == 1:
		return s.anything(o.Length())
	case o.Type == bot.Number:
		return fmt.Sprint(o.Min + s.chance.Roll(o.Max-o.Min+1) - 1)
	case o.Type == bot.Switch:
		return dice.Pick(s.chance, []string{"true", "false"})
	case len(suggested) > 0:
		return dice.Pick(s.chance, suggested)
	}
	return dice.Pick(s.chance, slices.Concat(o.Choices, []string{"1", "3", "12", "2d6"}))
}
