package tell

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

// Effect writes an effect with what it does and how long it has left.
func (v Voice) Effect(e rules.Effect, left rules.Span) string {
	parts := []string{bot.Bold(e.Name), strings.Join(slices.Concat(v.onRolls(e), v.besides(e)), ", ")}
	if e.When != "" {
		parts = append(parts, "when named in using, "+e.When)
	}
	if e.Until != 0 {
		parts = append(parts, "for "+v.Pace.Words(left))
	}
	if e.WithFight {
		parts = append(parts, "until the end of the fight")
	}
	return Dots(parts...)
}

// onRolls lists what an effect does to the rolls that it bears on.
func (v Voice) onRolls(e rules.Effect) []string {
	var parts []string
	if e.Edge != "" {
		parts = append(parts, string(e.Edge))
	}
	if e.Modifier != 0 {
		parts = append(parts, Harder(e.Modifier, v.RollUnder))
	}
	if e.StatBonus != 0 {
		parts = append(parts, Harder(e.StatBonus, false))
	}
	if len(e.Occasions) == 0 {
		return parts
	}
	rolls := rules.And(rules.Each(e.Occasions, func(o rules.Occasion) string { return string(o) }))
	return rules.Each(parts, func(part string) string { return part + " on " + rolls + " rolls" })
}

// besides lists all else that an effect does.
func (v Voice) besides(e rules.Effect) []string {
	var parts []string
	say := func(does bool, format string, args ...any) {
		if does {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	every := strings.TrimPrefix(v.Pace.Words(e.Every), "1 ")
	say(e.Armor != 0, "%+d %s", e.Armor, cmp.Or(v.Armor, "armor"))
	say(e.DamageSteps != 0, "a larger damage die")
	say(e.WeaponBonus != 0, "a %+d weapon", e.WeaponBonus)
	say(e.Count != 0, "%d left", e.Count)
	say(e.Actions != 0, "%+d action", e.Actions)
	say(e.Once && e.Armor == 0 && e.Count == 0, "for one roll")
	say(!e.Damage.IsZero(), "%s damage every %s", e.Damage, every)
	say(len(e.Stops) > 0, "stops %s", kinds(e.Stops))
	say(len(e.Halves) > 0, "halves %s", kinds(e.Halves))
	say(e.Fragile, "until an attack")
	say(e.Test != "", "%s test every %s", e.Test, every)
	for _, stat := range slices.Sorted(maps.Keys(e.Stats)) {
		parts = append(parts, fmt.Sprintf("%s %+d", stat, e.Stats[stat]))
	}
	return parts
}

// began writes an effect that has begun, with its condition if its name does not say that.
func (v Voice) began(e rules.Effect, left rules.Span) string {
	if rules.SameName(e.Name, string(e.Condition)) {
		return "✨ " + v.Effect(e, left)
	}
	return Dots("✨ "+v.Effect(e, left), string(e.Condition))
}

func kinds(tags []rules.Tag) string {
	return rules.And(rules.Each(tags, func(tag rules.Tag) string { return strings.ReplaceAll(string(tag), "-", " ") }))
}
