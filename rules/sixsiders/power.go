package sixsiders

import (
	"cmp"
	"fmt"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// Blow words what the monster's hit deals in melee.
func (f Figures) Blow() string {
	extra := f.Extra
	if f.Is(giant) {
		extra += f.Level.DR()
	}
	damage := f.Level.Damage().Plus(dice.Formula{Flat: extra}).String()
	if f.Is(titanic) {
		return damage + ", doubled"
	}
	return damage
}

// Powers words all that the rules do for the monster beyond its level.
func (f Figures) Powers() string {
	var powers []string
	say := func(holds bool, format string, args ...any) {
		if holds {
			powers = append(powers, fmt.Sprintf(format, args...)+".")
		}
	}
	say(f.Attacks > 1, "It has %d attacks", f.Attacks)
	say(f.Touch != "", "Save or be %s by its hit", f.Touch)
	say(f.Gaze != "", "Save or be %s by its %s", f.Gaze, f.gazeName())
	say(f.Harder != 0, "That save is at %+d", -f.Harder)
	say(f.Drains == 1, "Each hit drains a level")
	say(f.Drains > 1, "Every %d hits drain a level", f.Drains)
	say(f.Breath != nil, "%s", f.Breath.words())
	say(len(f.Immune) > 0, "Immune to %s", rules.And(harmNames(f.Immune)))
	say(len(f.Despite) > 0, "Still hurt by %s", rules.And(harmNames(f.Despite)))
	say(len(f.Halved) > 0, "Half damage from %s", rules.And(harmNames(f.Halved)))
	say(len(f.Only) > 0, "Hurt only by %s", rules.And(harmNames(f.Only)))
	say(f.HealedBy != "", "Healed by %s", f.HealedBy)
	say(len(f.Unmoved) > 0, "Never %s", rules.Or(rules.Each(f.Unmoved, func(c rules.Condition) string { return string(c) })))
	say(f.Resists != 0, "Another %+d on saves against magic", f.Resists)
	say(f.Regenerates > 0, "Regenerates %d a round", f.Regenerates)
	say(len(f.KilledBy) > 0, "Gets up again unless killed by %s", rules.Or(harmNames(f.KilledBy)))
	return strings.Join(powers, " ")
}

func (f Figures) gazeName() string {
	if f.Is(Fuming) {
		return "Breath"
	}
	return "Gaze"
}

func (b *Breath) words() string {
	if b == nil {
		return ""
	}
	text := "Its Breath"
	if b.Element != "" {
		text += " of " + string(b.Element)
	}
	if text += " deals"; b.Half {
		text += " half"
	}
	if text += " its current HP"; b.Daily > 0 {
		text += ", " + rules.Count(b.Daily, "time") + " a day"
	}
	return text
}

// harmNames gives the table's words for the tags of a harm.
func harmNames(tags []rules.Tag) []string {
	names := map[rules.Tag]string{
		byWeapon: "weapons", bySpell: "spells", "normal": "ordinary weapons", "arrow": "ordinary arrows",
		"silver-arrow": "silver arrows", "blade": "blades", "stake": "a stake", "crushing": "blunt metal and sling stones",
	}
	return rules.Each(tags, func(tag rules.Tag) string { return cmp.Or(names[tag], string(tag)) })
}
