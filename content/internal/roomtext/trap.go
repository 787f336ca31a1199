// Package roomtext finds the figures of play in the words of a room's key, whatever file they came in.
package roomtext

import (
	"regexp"
	"strings"

	"tablekeeper/rules/adventure"
	"tablekeeper/rules/dice"
)

const (
	statPattern = `STR|DEX|CON|INT|WIS|CHA|WIL|` +
		`(?i:strength|dexterity|constitution|intelligence|wisdom|charisma|willpower)`
	dicePattern = `\d{0,2}d[1-9]\d{0,2}(?: ?[-+−] ?\d{1,2})?`
)

var (
	// figuresAtEnd is the short way to write a trap, as in "a pit, DEX or 1d6".
	figuresAtEnd = regexp.MustCompile(`^(.+?)[,;:] (` + statPattern + `) or (` + dicePattern + `)(?: damage)?\.?$`)
	// spelledOut overrules whatever the trap's words seem to say.
	spelledOut = regexp.MustCompile(`^(.*?) ?\(save: ([^()]*), damage: ([^(),]*)\)$`)

	capitals   = regexp.MustCompile(`\b(STR|DEX|CON|INT|WIS|CHA|WIL)\b`)
	testedStat = regexp.MustCompile(`(?i)\b(?:test|save|vs\.?|roll) (` + statPattern + `)\b|` +
		`\b(` + statPattern + `) (?:sav|test|check|or\b)`)
	harm = regexp.MustCompile(`\b(` + dicePattern + `)\)? (?:\pL+ ){0,2}(?i:damage|dmg|hp)\b|` +
		`(?:\b(?:or|takes?|for)|[,;:]) (` + dicePattern + `)(?:[.,;)]|$)`)
)

// None stands for a figure or a line that is left empty on purpose.
const None = "none"

// Trap reads a trap's save and damage from its description.
func Trap(text string) adventure.Trap {
	if found := spelledOut.FindStringSubmatch(text); found != nil {
		trap := adventure.Trap{Text: found[1], Damage: formula(found[3])}
		if found[2] != None {
			trap.Save = found[2]
		}
		return trap
	}
	if found := figuresAtEnd.FindStringSubmatch(text); found != nil {
		return adventure.Trap{Text: found[1], Save: found[2], Damage: formula(found[3])}
	}
	trap := adventure.Trap{Text: text, Save: capitals.FindString(text)}
	if found := testedStat.FindStringSubmatch(text); found != nil {
		trap.Save = strings.ToUpper((found[1] + found[2])[:3])
	}
	if found := harm.FindStringSubmatch(text); found != nil {
		trap.Damage = formula(found[1] + found[2])
	}
	return trap
}

// formula is zero for words that are no dice, which leaves the damage to the GM.
func formula(text string) dice.Formula {
	var f dice.Formula
	if err := f.UnmarshalText([]byte(text)); err != nil {
		return dice.Formula{}
	}
	return f
}
