package bottest

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tablekeeper/bot"
	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// MutatePacks gives the entries of a game's template odd figures, through the
// form. Each is either refused, or can be played without a fault.
func MutatePacks(t *testing.T, game *bot.Game, seed uint64, packs int) {
	s := newSimulation(t, game, seed)
	kinds := s.send("gm", bot.Do("homebrew template"), false)
	loaded := 0
	for n := range packs {
		s.seat(fmt.Sprint(n))
		s.bringIn("homebrew import", content.Template(game.ID))
		kind := dice.Pick(s.chance, rules.Where(kinds.Card().Fields, func(f bot.Field) bool { return f.Name != "tables" }))
		for range 10 {
			if s.mutateEntry(kind) {
				loaded++
			}
		}
		s.playTemplate()
	}
	if loaded < packs {
		t.Errorf("only %d of the changed entries loaded, so little was played", loaded)
	}
}

var templateNames = map[string]string{
	"monsters":   "Bog Lurker",
	"items":      "Eel Spear",
	"spells":     "Wisp Fire",
	"cantrips":   "Wisp Fire",
	"classes":    "Fen Warden",
	"trades":     "Punter",
	"races":      "Frogfolk",
	"lineages":   "Frogfolk",
	"heritages":  "Eel Catcher",
	"conditions": "Mired",
	"techniques": "Gaff",
	"charms":     "Miring",
	"feats":      "Fen Lore",
}

func (s *simulation) mutateEntry(kind bot.Field) (loaded bool) {
	odd := []string{
		"", "0", "1", "-1", "100", "true", "x", "[]", "{}", "[x]", "[1]", "[[]]", "[{}]", "d1", "99d99",
		"d4-9", "1 round", "d6/level", "STR", "Power", "many", "self", "light", "armor",
		"{name: x}", "{every: 1, damage: d6}", "{every: 1}", "{stat: STR}", "{amount: 1}",
		"{name: x, kind: breath, test: DEX}", "{name: x, targets: 0}", "{name: x, power: gift, spells: x}",
		"{list: arcane, stat: INT, slots: [[]], book: x, knows: 1}", "{test: STR}", "{inflicts: x}",
		"{rounds: 0}", "[potion]", "[scroll]", "[ranged]", "[hazard]", "[many-headed]",
	}
	figures := dice.Pick(s.chance, strings.Split(kind.Value, ", ")[1:]) + ": " + dice.Pick(s.chance, odd)
	s.controls = nil
	s.about = fmt.Sprintf("%s\n%s %s %s", s.about[max(len(s.about)-1000, 0):], s.guild, kind.Name, figures)
	reply := s.send("gm", bot.Do("homebrew save", "kind", kind.Name, "name", templateNames[kind.Name], "figures", figures), true)
	if !reply.Refused && s.controls[0].Path == "replace" {
		reply = s.send("gm", s.controls[0], true)
	}
	return !reply.Refused
}

// playTemplate uses everything that the template holds, and presses what that offers.
func (s *simulation) playTemplate() {
	for _, line := range []string{
		"character create name=Zed class=Fen Warden race=Frogfolk",
		"character create name=Zed class=Fen Warden", "item kit",
		"character create name=Wiz class=Magic-User",
		"character create name=Wiz class=Wizard", "character create name=Wiz",
		"spells learn spell=Wisp Fire", "spells learn spell=Miring", "spells memorize spell=Wisp Fire",
		"rest",
		"item add name=Eel Spear quantity=2", "item equip name=Eel Spear", "item use name=Eel Spear",
		"hirelings hire trade=Punter", "mm learn name=Gaff", "encounter", "gm treasure foes=Bog Lurker",
		"fight start foes=2 Bog Lurker", "fight next", "cast spell=Wisp Fire target=Bog Lurker",
		"cast spell=Wisp Fire", "cast spell=Wisp Fire using=Miring target=Bog Lurker",
		"attack target=Bog Lurker", "attack target=Bog Lurker character=Zed",
		"mm technique name=Gaff target=Bog Lurker", "effect add name=Mired",
		"fight strike foe=Bog Lurker target=Zed",
		"fight next", "time advance duration=1 hour", "fight end", "levelup character=Zed",
		"sheet character=Zed", "inventory",
	} {
		s.controls = nil
		s.send("gm", actionOf(line), false)
		for _, control := range slices.Clone(s.controls[:min(len(s.controls), 3)]) {
			if control.Path != "undo" && control.Path != "fight end" {
				s.send("gm", control, true)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Values(templateNames)) {
		s.send("gm", bot.Do("lookup", "name", name), false)
	}
}

var pairStart = regexp.MustCompile(` (\w+)=`)

func actionOf(line string) bot.Action {
	parts := strings.Split(pairStart.ReplaceAllString(line, "\n$1\n"), "\n")
	return bot.Do(parts[0], parts[1:]...)
}

var jsonValue = regexp.MustCompile(`(?m)^ {4,}(?:"\w+": )?(-?\d+|"[^"]*"|true),?$`)

// MutateExports changes one value in a campaign's export at a time. Each is
// either refused, or can be played without a fault.
func MutateExports(t *testing.T, game *bot.Game, seed uint64, exports int) {
	s := newSimulation(t, game, seed)
	s.seat("1")
	s.bringIn("homebrew import", content.Template(game.ID))
	s.playTemplate()
	s.send("gm", actionOf("fight start foes=2 Bog Lurker"), false)
	s.send("gm", actionOf("effect add name=Odd duration=1 day modifier=1"), false)
	file, _, _ := strings.Cut(string(s.export()), `"history"`)
	values := jsonValue.FindAllStringSubmatchIndex(file, -1)
	loaded := 0
	for n := range exports {
		at := dice.Pick(s.chance, values)
		odd := dice.Pick(s.chance, []string{"null", "0", "-1", "99", "99999"})
		if file[at[2]] == '"' {
			odd = dice.Pick(s.chance, []string{"null", `""`, `"x"`, `"#1"`})
		}
		s.guild = fmt.Sprint("copy ", n)
		s.controls = nil
		s.about = file[max(at[0]-200, 0):at[1]] + " became " + odd
		if !s.bringIn("campaign import", []byte(file[:at[2]]+odd+file[at[3]:]+`"history": []}`)).Refused {
			loaded++
			s.playTemplate()
		}
	}
	if loaded == 0 || loaded == exports {
		t.Errorf("%d of %d changed exports loaded; want some, and not all", loaded, exports)
	}
}
