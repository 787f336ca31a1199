package statblock

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"tablekeeper/rules"
)

var (
	hitDice = regexp.MustCompile(`^(?i)(?:(½|¼|1/[248]|0?[.,]\d+|<\s*1|(?:\d*d)?\d+(?:-\d+)? ?(?:hp|hit points?))|` +
		`(\d{1,3})(?:d\d+|[.,]0+)?(?: ?\+ ?\d+)?\**(?:(?: ?- ?| to | or |/)(\d{1,3}))?)(?:$|[^\d.,/-]|[.,]\D)`)
	armorClass = regexp.MustCompile(`^(-?\d{1,2})(?:\.0+)?(?:$|\D)`)
	anyDice    = regexp.MustCompile(`(?i)\b\d*d\d`)
)

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // A pattern has checked them, and none at all are 0.
	return n
}

// ReadHD gives the least and most HD. "3+1" is 3, "1-1" and "½" are 1, and "9 to 11" is a range.
func ReadHD(value string) (least, most int, readable bool) {
	found := hitDice.FindStringSubmatch(rules.PlainMinus(value))
	switch {
	case found == nil:
		return 0, 0, false
	case found[1] != "":
		return 1, 1, true
	}
	least = max(number(found[2]), 1)
	return least, max(least, number(found[3])), true
}

// ReadArmor gives the points of armor for an AC. One above 9 is taken to count upwards, from 10 for no armor.
func ReadArmor(value string) (armor int, readable bool) {
	const unarmored, bothWays, most = 9, 19, 3
	found := armorClass.FindStringSubmatch(rules.PlainMinus(value))
	if found == nil {
		return 0, false
	}
	descending := number(found[1])
	if descending > unarmored {
		descending = bothWays - descending
	}
	return min((unarmored-descending)/2, most), true
}

// An Attack is one that has dice.
type Attack struct {
	Name    string
	Count   int
	Damage  string
	Instead bool // it follows an "or"
}

const damagePattern = `\d{0,2}d\d{1,3}(?: ?[-+] ?\d{1,2}\b)?`

var (
	attack = regexp.MustCompile(`(?i)(^|[,;.:+/&\[\]]|\bor\b|\band\b) *(?:(\d{1,2}) *(?:[×x] +|× *)?)?` +
		`(\pL[\pL'’-]*(?: \pL[\pL'’-]*){0,2}?)(?: ?[×x] ?(\d{1,2}))?(?: \+\d{1,2})?` +
		`(?: *\((?:\+\d{1,2}, )?(` + damagePattern + `)|:? (` + damagePattern + `))( \pL+)?`)
	notDamage   = regexp.MustCompile(`^(?i) (rounds?|turns?|minutes?|moments?|hours?|days?|weeks?|feet|ft|targets?|nearby|times)$`)
	afterATest  = regexp.MustCompile(`(?i)\b(test|save|check)\b[^,;.()]*$`)
	notAnAttack = regexp.MustCompile(`(?i)\b(for|regenerates?|heals?|regains?|summons?|takes?|lose|of|in|within|every|has)\b`)
	bareDamage  = regexp.MustCompile(`(?i)` + damagePattern)
	leadingOr   = regexp.MustCompile(`^(?i)(or|and) `)
)

// ReadAttacks finds those such as "2 claws (1d4) + bite (1d8)" or "2 × fist (d6) or rock (2d6)".
func ReadAttacks(value string) []Attack {
	const most = 20
	value = rules.PlainMinus(rules.Clip(value, 2000))
	var attacks []Attack
	for _, at := range attack.FindAllStringSubmatchIndex(value, most) {
		group := func(n int) string { return value[max(at[2*n], 0):max(at[2*n+1], 0)] }
		name := leadingOr.ReplaceAllString(group(3), "")
		follows := strings.EqualFold(group(1), "or") || strings.HasPrefix(strings.ToLower(group(3)), "or ")
		if notDamage.MatchString(group(7)) || notAnAttack.MatchString(name) || follows && afterATest.MatchString(value[:at[0]]) {
			continue
		}
		count := max(number(group(2)), number(group(4)), 1)
		attacks = append(attacks, Attack{
			Name:    attackName(name, count),
			Count:   count,
			Damage:  strings.ReplaceAll(group(5)+group(6), " ", ""),
			Instead: follows && len(attacks) > 0,
		})
	}
	return attacks
}

// attackName is that of one blow, so "2 claws" are each a Claw.
func attackName(written string, count int) string {
	if count > 1 && !strings.HasSuffix(written, "ss") && len(written) > 3 {
		written = strings.TrimSuffix(written, "s")
	}
	name := []rune(written)
	name[0] = unicode.ToUpper(name[0])
	return string(name)
}

var countedName = regexp.MustCompile(`(\d{1,2})? *(?:[×x] )?(\pL[\pL ]*)?`)

// PairAttacks reads attacks whose damage is given apart, as "2 claws/1 bite" is beside "1d4/1d4/1d8".
func PairAttacks(names, damage string) []Attack {
	dice := bareDamage.FindAllString(rules.PlainMinus(damage), 20)
	if len(dice) == 0 {
		return nil
	}
	var attacks []Attack
	for _, part := range strings.FieldsFunc(rules.Clip(names, 200), func(r rune) bool { return r == '/' || r == ',' }) {
		found := countedName.FindStringSubmatch(strings.TrimSpace(part))
		count := max(number(found[1]), 1)
		name := "Attack"
		if found[2] != "" {
			name = attackName(strings.TrimSpace(found[2]), count)
		}
		attacks = append(attacks, Attack{Name: name, Count: count})
	}
	blows := rules.Sum(attacks, func(a Attack) int { return a.Count })
	isEachBlow := blows == len(dice) && len(attacks) > 1
	if len(attacks) != len(dice) && !isEachBlow {
		if strings.Contains(damage, " or ") {
			dice = dice[:1]
		}
		return rules.Each(dice, func(d string) Attack { return Attack{Name: "Attack", Count: 1, Damage: d} })
	}
	next := 0
	for i := range attacks {
		attacks[i].Damage = dice[next]
		next++
		if isEachBlow {
			next += attacks[i].Count - 1
		}
	}
	return attacks
}
