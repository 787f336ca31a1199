package rules_test

import (
	"testing"

	"tablekeeper/rules"
)

// highest is a die that always shows its top face.
type highest struct{}

func (highest) Roll(sides int) int { return sides }

func TestDiceInARowAreThrownHoweverTheyAreWritten(t *testing.T) {
	for written, want := range map[string]string{
		"3d6gp and 2d6x100GP":                "18 gp and 1200 GP",
		"d% sp, or 4d6k3":                    "100 sp, or 18",
		"d6–1 rats, 2d4!":                    "5 rats, 8!",
		"d4+d6 bats in d8ft":                 "10 bats in 8 ft",
		"Roll a d20 or a troll d4":           "Roll a d20 or a troll 4",
		"a d8 usage die, d6 will surely die": "a d8 usage die, 6 will surely die",
		"`d10` and `dice: 2d6`":              "d10 and 12",
		"[[1d10 + 20]] gp":                   "30 gp",
		"R2D2 and d20s":                      "R2D2 and d20s",
	} {
		table := rules.RandomTable{Rows: []rules.RandomRow{{From: 1, To: 1, Text: written}}}
		if got := table.Tell(nil, highest{}).Text; got != want {
			t.Errorf("%q gave %q; want %q", written, got, want)
		}
	}
}

func TestARowCallsOnOtherTables(t *testing.T) {
	table := func(name, anchor, text string) rules.RandomTable {
		return rules.RandomTable{Name: name, Anchor: anchor, Rows: []rules.RandomRow{{From: 1, To: 1, Text: text}}}
	}
	others := []rules.RandomTable{table("Gems", "Old_loot#^a", "d4 opals"), table("Art", "New loot#^a", "a bust")}
	for row, want := range map[string][2]string{
		"d2 [Art]":                  {"a bust, a bust", "a bust, a bust"},
		"d2gp [Art]":                {"2 gp a bust", "d2gp a bust"},
		"`dice: [[New loot#^a]]`":   {"a bust", "a bust"},
		"`dice: [[Old loot#^a]]`":   {"4 opals", "d4 opals"},
		"`dice: [[Gems#^unknown]]`": {"4 opals", "d4 opals"},
		"[[Loot#Art|a thing]]":      {"a bust", "a bust"},
		"[[Goblin|a goblin]]":       {"a goblin", "a goblin"},
	} {
		told := table("T", "", row).Tell(others, highest{})
		if got := [2]string{told.Text, told.Written}; got != want {
			t.Errorf("%q gave %q; want %q", row, got, want)
		}
	}
}

func TestMonstersAreSpottedWithTheirCounts(t *testing.T) {
	bestiary := []rules.Named{rules.Item{Name: "Goblin", Aliases: []string{"goblins"}}, rules.Item{Name: "Ogre", Aliases: []string{"ogres"}}}
	for text, want := range map[string]string{
		"3 hungry goblins and an ogre": "3 Goblin, 1 Ogre",
		"Goblins (4) and ogres (2)":    "4 Goblin, 2 Ogre",
		"Goblin, 4":                    "4 Goblin",
		"4, Goblins":                   "4 Goblin",
		"Goblin x4, Ogre ×2":           "4 Goblin, 2 Ogre",
		"4× Goblin":                    "4 Goblin",
		"2 goblins (7)":                "2 Goblin",
		"d4+1 goblins and 2d6 ogres":   "d4+1 Goblin, 2d6 Ogre",
		"for 10 years goblins ruled":   "1 Goblin",
		"no goblins, 30 gp":            "",
	} {
		if got := rules.Spot(bestiary, text); got != want {
			t.Errorf("%q gave %q; want %q", text, got, want)
		}
	}
}
