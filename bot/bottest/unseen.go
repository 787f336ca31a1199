package bottest

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// These words are in the simulation's adventure, and nowhere else.
const (
	gmOnly     = "Yomin"  // in its title, story, table, traps and the GM's text
	passage    = "Gnusto" // in what may be read aloud
	secretRoom = "Rezrov" // begins each room's name, and is followed by its key
)

const adventureRooms = 8

var roomNames = regexp.MustCompile(`(?i)` + secretRoom + `(\d+)`)

// secretAdventure is a row of rooms. Every other one has a secret door to the next but one.
func secretAdventure(foe string) []byte {
	var text strings.Builder
	fmt.Fprintf(&text, "# The %[1]s\n\n%[1]s did it.\n\n## Wandering %[1]s\n\n| d2 | Encounter |\n|---|---|\n"+
		"| 1 | 1 %[2]s and %[1]s |\n| 2 | %[1]s |\n", gmOnly, foe)
	for key := 1; key <= adventureRooms; key++ {
		fmt.Fprintf(&text, "\n## %[1]d. %[2]s%[1]d\n\n> %[3]s is here.\n\n", key, secretRoom, passage)
		fmt.Fprintf(&text, "%s hides. **1 %s** waits.\n\n", gmOnly, foe)
		fmt.Fprintf(&text, "- **Trap:** %s, DEX or 1d2\n- **Treasure:** 3 gp\n", gmOnly)
		if key < adventureRooms {
			fmt.Fprintf(&text, "- **Door** to area %d.\n", key+1)
		}
		if key%2 == 1 && key+2 <= adventureRooms {
			fmt.Fprintf(&text, "- **Secret door** behind the %s, to area %d.\n", gmOnly, key+2)
		}
	}
	return []byte(text.String())
}

// explore has the GM run an adventure, while the players press what they can and pry.
func (s *simulation) explore(steps int) {
	if _, has := s.game.Command("adventure import"); !has {
		return
	}
	reply := s.bringIn("adventure import", secretAdventure(s.suggested("gm", "fight start", "foes")[0]))
	if reply.Refused {
		s.t.Fatalf("the adventure was refused: %v", reply.Card().Lines)
	}
	s.send("gm", bot.Do("adventure start"), false)
	s.pryInto(gmOnly[:4], secretRoom)
	// Each of these can be pressed only once in a room, so chance might pass them by.
	for _, path := range []string{"room trap", "room fight", "fight end"} {
		s.send("gm", bot.Do(path), true)
	}
	telling := []string{"map", "delve", "room show", "room reveal", "history show", "table list", "todo", "undo", "fight end"}
	typed := rules.Where(s.typed, func(c bot.Command) bool { return slices.Contains(telling, c.Path) })
	for step := range steps {
		who := dice.Pick(s.chance, []string{"ann", "bob", "gm", "gm"})
		before := s.state()
		switch {
		case step%25 == 0:
			s.send("gm", bot.Do("adventure start"), false)
		case step%3 == 0:
			s.send(who, s.compose(who, dice.Pick(s.chance, typed)), false)
		default:
			s.press(who)
		}
		if s.chance.Roll(5) == 1 {
			s.checkUndo(before)
		}
	}
	for _, path := range []string{"room go", "room fight", "room trap", "delve next", "delve search"} {
		if !s.played[path] {
			s.t.Errorf("the exploring never played /%s", path)
		}
	}
}

// press presses one of the latest controls that belong to exploring.
func (s *simulation) press(who string) {
	controls := rules.Where(s.controls, func(a bot.Action) bool {
		group, _, _ := strings.Cut(a.Path, " ")
		return slices.Contains([]string{"room", "delve", "call", "map"}, group)
	})
	s.send(who, dice.Pick(s.chance, controls[max(len(controls)-30, 0):]), true)
}

// checkUnseen holds all that is sent to the table, or to a player, to what the party has seen.
func (s *simulation) checkUnseen(req bot.Request, reply bot.Reply) {
	for _, m := range reply.Messages {
		if req.From.ID != "gm" || !m.Private {
			s.checkShown(req, shownBy(bot.Reply{Messages: []bot.Message{m}}))
		}
	}
	if reply.Form != nil && req.From.ID != "gm" {
		s.checkShown(req, fmt.Sprint(*reply.Form))
	}
}

func (s *simulation) checkShown(req bot.Request, shown string) {
	leaked := mentions(shown, gmOnly) || mentions(shown, passage) && req.Path != "room read"
	for _, name := range roomNames.FindAllStringSubmatch(shown, -1) {
		leaked = leaked || !s.hasEntered(name[1])
	}
	if leaked && !s.gmTells(req) {
		s.t.Fatalf("%s sent %.300v, and players were shown what they have not seen: %.800s", req.From.ID, req.Action, shown)
	}
}

// gmTells reports whether a request is the GM's own choice to show a secret roll.
func (s *simulation) gmTells(req bot.Request) bool {
	return req.From.ID == "gm" && req.Path == "reveal"
}

// hasEntered goes by what is stored. It remembers a room, as an undo cannot make the table forget one.
func (s *simulation) hasEntered(key string) bool {
	if s.entered == nil {
		s.entered = map[string]bool{}
	}
	for name, body := range s.state() {
		var entry struct {
			Title    string
			Progress struct{ Seen []string }
		}
		if strings.HasPrefix(name, "progress ") && json.Unmarshal([]byte(body), &entry) == nil &&
			mentions(entry.Title, gmOnly) {
			for _, seen := range entry.Progress.Seen {
				s.entered[seen] = true
			}
		}
	}
	return s.entered[key]
}
