package bottest

import (
	"maps"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

// These words are in the GM's homebrew, and nowhere else.
const (
	secretName = "Plugh"  // of a monster, which the GM's own encounter rolls may give away
	secretText = "Plover" // in its description, in a private table, in a hidden note and in the GM's half of an open one
)

func mentions(text, word string) bool {
	return strings.Contains(strings.ToLower(text), strings.ToLower(word))
}

// keepSecrets gives the GM a monster, a private table and a hidden note, and the players an open table and note.
func (s *simulation) keepSecrets() {
	like := s.suggested("gm", "fight start", "foes")[0]
	for _, action := range []bot.Action{
		bot.Do("homebrew save", "kind", "monster", "name", "Old "+secretName, "figures", `like: "`+like+`"`, "text", secretText+" betrays them."),
		bot.Do("table add", "name", "Key "+secretText, "entries", secretText+" waits", "private", "true"),
		bot.Do("table add", "name", "Weather", "entries", "rain; sun"),
		bot.Do("note add", "title", "Key "+secretText, "text", secretText+" waits.", "kind", "quest", "hidden", "true",
			"picture", "https://example.org/"+secretText),
		bot.Do("note add", "title", "Ferryman", "text", "He is kind.", "gm-text", secretText+" pays him.", "kind", "person"),
	} {
		if reply := s.send("gm", action, true); reply.Refused {
			s.t.Fatalf("/%s was refused: %v", action.Path, reply.Card().Lines)
		}
	}
	s.nameTold = false
}

// noteTelling notes whether the GM has met the secret monster in play.
func (s *simulation) noteTelling(req bot.Request, reply bot.Reply) {
	if req.From.ID == "gm" && !s.engine.Traits(req.Path).Has(bot.ReadOnly) && mentions(shownBy(reply), secretName) {
		s.nameTold = true
	}
}

// checkTableIsNotTold fails if anyone, even the GM, puts a secret of the GM's in a card for the table.
func (s *simulation) checkTableIsNotTold(req bot.Request, reply bot.Reply) {
	public := rules.Where(reply.Messages, func(m bot.Message) bool { return !m.Private })
	if shown := shownBy(bot.Reply{Messages: public}); mentions(shown, secretText) {
		s.t.Fatalf("%s sent %.300v, and the table was told a secret: %.500s", req.From.ID, req.Action, shown)
	}
}

// tellsOnPurpose reports whether an action is the GM's own telling of the hidden
// note. A player's try at the same must be refused, and so is still sent.
func (s *simulation) tellsOnPurpose(who string, action bot.Action) bool {
	if who != "gm" || !strings.HasPrefix(action.Path, "note ") || s.engine.Traits(action.Path).Has(bot.ReadOnly) {
		return false
	}
	stored := s.state()["note "+action.Options["title"]]
	return mentions(stored, secretText) && mentions(stored, `"hidden":true`)
}

func (s *simulation) checkHomebrewIsKept(req bot.Request, shown string) {
	if req.From.ID == "gm" {
		return
	}
	if mentions(shown, secretText) || mentions(shown, secretName) && !s.nameTold {
		s.t.Fatalf("%s sent %.300v, and was shown the GM's homebrew: %.500s", req.From.ID, req.Action, shown)
	}
}

// pryInto has a player type near guesses at secret names, wherever a name is taken.
func (s *simulation) pryInto(guesses ...string) {
	for _, command := range s.typed {
		for _, o := range command.Options {
			if o.Suggest == nil {
				continue
			}
			for _, guess := range guesses {
				s.suggested("ann", command.Path, o.Name, o.Name, guess)
				action := s.compose("ann", command).With(o.Name, guess)
				s.send("ann", action, false)
			}
		}
	}
}

// checkSeenByGM fails if a player changed the game, or rolled on a table, and kept it to themselves.
func (s *simulation) checkSeenByGM(action bot.Action, reply bot.Reply, before state) {
	posted := slices.ContainsFunc(reply.Messages, func(m bot.Message) bool { return !m.Private && !m.Update })
	if reply.Refused || posted || len(reply.Withheld) == 0 {
		return
	}
	if action.Path == "table roll" || !maps.Equal(s.portable(before), s.portable(s.state())) {
		s.t.Fatalf("request %d, %.300v, was played unseen by the GM", s.sent, action)
	}
}

// portable is the part of a state that lasts: sheets, fights and the like.
func (s *simulation) portable(all state) state {
	kinds := rules.Each(s.game.Portable, func(p bot.Portable) string { return p.Kind })
	lasting := maps.Clone(all)
	maps.DeleteFunc(lasting, func(key, _ string) bool { return !slices.Contains(kinds, strings.Fields(key)[0]) })
	return lasting
}

// checkChannelsAreKept has the GM of another campaign try to take this one's channel.
func (s *simulation) checkChannelsAreKept() {
	home, controls := s.channel, s.controls
	s.channel = "elsewhere"
	s.send("gm", bot.Do("campaign start", "name", "Side"), false)
	s.send("gm", bot.Do("campaign gm", "user", "@mal", "change", "hand-over"), false)
	s.channel = home
	for _, grab := range []bot.Action{bot.Do("campaign start", "name", "Mine"), bot.Do("campaign link", "name", "Side")} {
		if reply := s.send("mal", grab, false); !reply.Refused {
			s.t.Fatalf("/%s took the channel from its campaign", grab.Path)
		}
	}
	s.controls = controls
}
