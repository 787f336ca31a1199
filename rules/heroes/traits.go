package heroes

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/rules"
)

// tagTraits say what each tag does in play.
var tagTraits = map[rules.Tag]string{
	Undead:    "It is undead, and proof against sleep, charm and all that works on the mind.",
	wakeful:   "No spell puts it to sleep.",
	ambusher:  "Heroes have Disadvantage to notice it.",
	reeking:   "Heroes have Advantage to notice it.",
	keen:      "Heroes have Disadvantage to sneak up on it.",
	watchful:  "Nobody has Advantage to surprise it.",
	skittish:  "As an ally, it attacks only if its handler passes a CHA test.",
	enchanted: "It cannot touch anyone under Protection from Chaos.",
}

// Traits say in plain sentences what harms a monster, what it is proof against,
// and what else bears on rolls against it.
func (m Figures) Traits() []string {
	lines := m.defences()
	for _, tag := range m.Tags {
		if trait, has := tagTraits[tag]; has {
			lines = append(lines, trait)
		}
	}
	return slices.Concat(lines, rules.Each(m.Edges, Quirk.trait), rules.Each(m.Limits, Limit.String))
}

func (m Figures) defences() []string {
	var lines []string
	say := func(holds bool, format string, args ...any) {
		if holds {
			lines = append(lines, fmt.Sprintf(format, args...))
		}
	}
	say(m.HarmedBy == silverMetal, "Harmed only by silver weapons or magic.")
	say(m.HarmedBy == magicMetal, "Harmed only by magic weapons and other magic.")
	say(m.NeedsBonus > 0, "Needs a +%d weapon or better.", m.NeedsBonus)
	say(m.HalfFrom != "", "Half damage from %s weapons.", m.HalfFrom)
	say(len(m.Immune) > 0, "Immune to %s.", strings.ReplaceAll(rules.And(m.Immune), "-", " "))
	say(len(m.HealedBy) > 0, "Healed by %s.", anyOf(m.HealedBy))
	say(len(m.SlowedBy) > 0, "Slowed for a minute by %s.", anyOf(m.SlowedBy))
	say(len(m.SplitBy) > 0, "Split in two by %s.", anyOf(m.SplitBy))
	say(m.Regenerates > 0, "Regenerates %d HP a round.", m.Regenerates)
	say(len(m.KilledBy) > 0, "It gets up again unless %s damage finishes it.", anyOf(m.KilledBy))
	return lines
}

func anyOf(kinds []rules.Tag) string {
	return rules.Or(tagNames(kinds))
}

func tagNames(tags []rules.Tag) []string {
	return rules.Each(tags, func(tag rules.Tag) string { return string(tag) })
}

func (q Quirk) trait() string {
	edge := map[rules.Edge]string{rules.Advantage: "Advantage", rules.Disadvantage: "Disadvantage"}[q.Edge]
	if q.Damage != "" {
		return fmt.Sprintf("The dice of %s damage have %s against it.", q.Damage, edge)
	}
	tests := rules.Each(q.Tests, func(occasion rules.Occasion) string { return string(occasion) })
	if q.Stat != "" {
		tests = append(tests, string(q.Stat))
	}
	return fmt.Sprintf("Heroes have %s on %s tests against it.", edge, rules.And(tests))
}
