package bottest

import (
	"regexp"
	"strings"

	"tablekeeper/bot"
)

// These mark what a fight must keep from the table.
const (
	foesMost     = "77"      // a foe's HP or Armor
	secretReason = "Frotzed" // of a secret roll
)

var hiddenFoe = regexp.MustCompile(`Hidden [A-Z][a-z]`)

// fightInSecret starts a fight with a marked foe, a hidden one and a secret roll in it.
func (s *simulation) fightInSecret() {
	kind := s.suggested("gm", "fight start", "foes")[0]
	s.send("gm", bot.Do("fight end"), false)
	s.send("gm", bot.Do("fight start", "foes", kind), false)
	for _, field := range []string{"max-hp", "max-armor"} { // Each game has one of them.
		s.send("gm", bot.Do("fight edit", "foe", kind, "field", field, "value", foesMost), false)
	}
	s.send("gm", bot.Do("fight add", "foes", kind, "hidden", "true"), false)
	stat := s.suggested("ann", "test", "stat")[0]
	s.send("ann", bot.Do("test", "stat", stat, "reason", secretReason, "secret", "gm"), false)
	s.send("ann", bot.Do("attack", "target", kind), true)
	s.send("bob", bot.Do("fight details"), true)
}

// checkRoundCard fails if a round card, or its Details, shows any of those secrets.
func (s *simulation) checkRoundCard(req bot.Request, reply bot.Reply) {
	for _, m := range reply.Messages {
		if !strings.HasPrefix(m.Key, "tracker") && req.Path != "fight details" {
			continue
		}
		shown := shownBy(bot.Reply{Messages: []bot.Message{m}})
		// An import's card is of a new campaign, whose allies the simulation cannot read.
		showsPool := req.Path != "campaign import" && s.showsFoesPool(shown)
		if hiddenFoe.MatchString(shown) || strings.Contains(shown, secretReason) || showsPool {
			s.t.Fatalf("%s sent %.300v, and the round card told a secret: %.1500s", req.From.ID, req.Action, shown)
		}
	}
}

var markedPool = regexp.MustCompile(`(HP|Armor) \d+/` + foesMost + `\b`)

// showsFoesPool allows for the marked foe's having been won over, when its HP are no secret.
func (s *simulation) showsFoesPool(shown string) bool {
	if !markedPool.MatchString(shown) {
		return false
	}
	for key, body := range s.state() {
		if !strings.HasPrefix(key, "fight ") && strings.Contains(body, `"max":`+foesMost) {
			return false
		}
	}
	return true
}
