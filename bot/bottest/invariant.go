package bottest

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"strings"

	"github.com/google/go-cmp/cmp"

	"tablekeeper/bot"
	"tablekeeper/rules"
	"tablekeeper/store"
)

// canary is in a curse, a roll kept to oneself and another server's item.
const canary = "xyzzy"

// A state is the JSON of the default campaign's documents, by kind and ID.
type state map[string]string

func (s *simulation) state() state {
	now := state{}
	err := s.db.Read(s.t.Context(), s.guild, func(tx *store.Tx) (err error) {
		portable := rules.Each(s.game.Portable, func(p bot.Portable) string { return p.Kind })
		for _, kind := range append(portable, "waiting", "edition", "timer") {
			docs, fault := tx.List("default", kind)
			for _, doc := range docs {
				now[kind+" "+doc.ID] = string(doc.Body)
			}
			err = errors.Join(err, fault)
		}
		return err
	})
	if err != nil {
		s.t.Fatal(err)
	}
	return now
}

func (s *simulation) same(what string, want, got state) {
	if !maps.Equal(want, got) {
		s.t.Fatalf("after request %d, %s differs:\n%s", s.sent, what, cmp.Diff(want, got))
	}
}

var (
	storedPool = regexp.MustCompile(`"now":(-?\d+),"max":(-?\d+)`)
	storedDebt = regexp.MustCompile(`"(gp|sp|cp|quantity|stress|wounds|fatigue|exhaustion|luck_points|doom)":-`)
	shownPool  = regexp.MustCompile(`(HP|Armor|Fatigue|[Ss]lots?|Load)[\s\x01:]+(-?\d+)/(-?\d+)`)
)

func outOfBounds(now, most string) bool {
	return now[0] == '-' || most[0] == '-' || len(now) > len(most) || len(now) == len(most) && now > most
}

func (s *simulation) checkBounds(now state) {
	for key, body := range now {
		for _, pool := range storedPool.FindAllStringSubmatch(body, -1) {
			if outOfBounds(pool[1], pool[2]) {
				s.t.Fatalf("after request %d, %s has %s", s.sent, key, pool[0])
			}
		}
		if storedDebt.MatchString(body) {
			s.t.Fatalf("after request %d, %s is below zero: %s", s.sent, key, body)
		}
	}
}

// shownBy is all the text of a reply's cards, controls and files.
func shownBy(reply bot.Reply) string {
	shown := files(reply)
	for _, m := range reply.Messages {
		shown += fmt.Sprint(m.Author, m.Title, m.Lines, m.Fields, m.Footer, m.Buttons, m.Menus)
		if m.Drawing != nil {
			shown += m.Drawing.Alt
		}
		shown += m.Portrait + m.Thumbnail + m.Image
	}
	if reply.Form != nil {
		shown += fmt.Sprint(reply.Form.Inputs)
	}
	return shown
}

func (s *simulation) checkSecrets(req bot.Request, reply bot.Reply) {
	for _, m := range reply.Messages {
		shown := shownBy(bot.Reply{Messages: []bot.Message{m}})
		mayKnow := req.From.ID == "eve" || req.From.ID == "gm" && !strings.HasPrefix(req.Path, "history")
		entitled := req.Guild == "next door" || m.Private && mayKnow
		if strings.Contains(shown, canary) && !entitled {
			s.t.Fatalf("%s sent %v, and a secret was told: %.500s", req.From.ID, req.Action, shown)
		}
		for _, pool := range shownPool.FindAllStringSubmatch(shown, -1) {
			isLoad := pool[1] == "Load" // A load may pass its easy limit.
			if isLoad && pool[2][0] == '-' || !isLoad && outOfBounds(pool[2], pool[3]) {
				s.t.Fatalf("%s sent %v, and a card shows %s", req.From.ID, req.Action, pool[0])
			}
		}
	}
}

// checkUndo takes back the last step, if that changed anything and was no undo itself.
func (s *simulation) checkUndo(before state) {
	if maps.Equal(before, s.state()) || s.last == "undo" {
		return
	}
	if reply := s.send("gm", bot.Do("undo"), false); reply.Refused {
		s.t.Fatalf("request %d could not be undone: %v", s.sent-1, reply.Card().Lines)
	}
	s.same("the state once undone", before, s.state())
}

func (s *simulation) export() []byte {
	return s.send("gm", bot.Do("campaign export"), false).Messages[0].File.Data
}

func (s *simulation) bringIn(command string, file []byte) bot.Reply {
	s.files = append(s.files, &bot.File{Name: "brought", Data: file})
	defer func() { s.files = s.files[:len(s.files)-1] }()
	return s.send("gm", bot.Do(command, "file", "brought"), false)
}

func (s *simulation) checkMove(to string) {
	exported := s.export()
	s.in(to, func() {
		s.send("gm", bot.Do("campaign set", "setting", "name", "value", "Another"), false) // so that the name is free
		if reply := s.bringIn("campaign import", exported); reply.Refused {
			s.t.Fatalf("the campaign's own export was refused: %v", reply.Card().Lines)
		}
		if diff := cmp.Diff(string(exported), string(s.export())); diff != "" || !json.Valid(exported) {
			s.t.Fatalf("the campaign changed in the move:\n%.3000s", diff)
		}
	})
}
