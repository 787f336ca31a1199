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
	say(f.Is(manyHeaded), "Each of its d6 + 4 heads is an attack and half a level")
	say(f.Is(fiery), "It has only one against users of fire")
	say(f.Element != "", "Its blows are of %s", f.Element)
	say(f.ExtraFlying != 0, "It deals %+d to those who are off the ground", f.ExtraFlying)
	say(f.Touch != "", "Save or be %s by its hit", f.Touch)
	say(f.Gaze != "", "Save or be %s by its %s", f.Gaze, f.gazeName())
	say(f.Harder != 0, "That save is at %+d", -f.Harder)
	say(f.Drains == 1, "Each hit drains a level")
	say(f.Drains > 1, "Every %d hits drain a level", f.Drains)
	say(f.Breath != nil, "%s", f.Breath.words())
	for _, rider := range riders(f.Steps) {
		say(true, "Its hit %s", rider)
	}
	for _, move := range f.Moves {
		say(true, "%s", move.words())
	}
	say(f.Is(rules.Tag(flying)), "It flies")
	say(f.Is(rules.Tag(invisible)), "It is invisible, and so −2 to hit")
	say(f.ACLarge != 0, "It has %+d AC against the large", f.ACLarge)
	say(len(f.Immune) > 0, "Immune to %s", rules.And(harmNames(f.Immune)))
	say(len(f.Despite) > 0, "Still hurt by %s", rules.And(harmNames(f.Despite)))
	say(len(f.Halved) > 0, "Half damage from %s", rules.And(harmNames(f.Halved)))
	say(len(f.Vulnerable) > 0, "Double damage from %s", rules.And(harmNames(f.Vulnerable)))
	say(len(f.Only) > 0, "Hurt only by %s", rules.And(harmNames(f.Only)))
	say(f.HealedBy != "", "Healed by %s", f.HealedBy)
	unmoved := rules.Each(f.Unmoved, func(c rules.Condition) string { return string(c) })
	say(len(unmoved) > 0, "Never %s", rules.Or(unmoved))
	say(f.Resists != 0, "Another %+d on saves against magic", f.Resists)
	say(f.ResistsPoison != 0, "Another %+d on saves against poison", f.ResistsPoison)
	say(f.Regenerates > 0, "Regenerates %d a round", f.Regenerates)
	say(len(f.KilledBy) > 0, "Gets up again unless killed by %s", rules.Or(harmNames(f.KilledBy)))
	return strings.Join(powers, " ")
}

func (f Figures) gazeName() string {
	if f.Is(Fuming) {
		return breathAttack
	}
	return cmp.Or(f.GazeName, gazeAttack)
}

func (m Move) words() string {
	if m.Text == "" {
		return "It can also attack with " + m.Name
	}
	return m.Name + ": " + strings.TrimSuffix(m.Text, ".")
}

// riders words the steps that follow a hit.
func riders(steps []rules.StepEntry) (words []string) {
	odd := map[string]string{
		"corrode": "eats the DR of armor that is not magic",
		"destroy": "kills",
		"infect":  "gives lycanthropy to a hero that it leaves at half HP or less",
		"slay":    "kills",
		"spawn":   "makes one of its kind of a humanoid that it slays",
	}
	for _, step := range steps {
		switch {
		case odd[step.Do] != "":
			words = append(words, odd[step.Do])
		case step.Save != "":
			words = append(words, "calls for a "+string(step.Save)+" save")
		case step.Apply != "":
			words = append(words, "leaves its victim "+step.Apply)
		case !step.Damage.IsZero():
			words = append(words, strings.Join(strings.Fields("also deals "+string(step.Kind)+" damage"), " "))
		}
	}
	return words
}

func (b *Breath) words() string {
	if b == nil {
		return ""
	}
	text := "Its Breath"
	if b.Element != "" {
		text += " of " + string(b.Element)
	}
	text += " deals"
	if b.Half {
		text += " half"
	}
	text += " its current HP"
	if b.Daily > 0 {
		text += ", " + rules.Count(b.Daily, "time") + " a day"
	}
	if b.Gas {
		text += ", and can be Gas instead"
	}
	return text
}

// harmNames gives the table's words for the tags of a harm.
func harmNames(tags []rules.Tag) []string {
	names := map[rules.Tag]string{
		byWeapon: "weapons", bySpell: "spells", "normal": "ordinary weapons", "arrow": "ordinary arrows",
		"silver-arrow": "silver arrows", "blade": "blades", "stake": "a stake",
		"crushing": "blunt metal and sling stones",
	}
	return rules.Each(tags, func(tag rules.Tag) string { return cmp.Or(names[tag], string(tag)) })
}
