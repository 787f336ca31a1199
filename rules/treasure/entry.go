package treasure

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// numberWords stand in the order of their values, from two.
var numberWords = strings.Split(strings.Trim(numberWord, "(?:)"), "|")

const (
	numberWord = `(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)`

	amount = `(?:\d[\d,]*|\d*d\d+)(?:\s*[-+x×*]\s*(?:\d*d\d+|\d[\d,]*))*`
	metal  = `(?:gp|sp|cp|g|s|c|gold|silver|copper)(?:\s+(?:pieces?|coins?|pounds?))?`
	money  = `(?:` + amount + `\s*` + metal + `\b\s*)+`
)

var (
	onlyCoins = regexp.MustCompile(`^(?i)(?:` + money + `|` + amount + `)$`)
	heldCoins = regexp.MustCompile(`^(?i).*\b(?:purse|pouch|bag|sack|chest|coffer|box|pile|heap|jar|urn)s? ` +
		`(?:of|with|holding|containing) (` + money + `)$`)
	remark     = regexp.MustCompile(`\s*\(([^)]*)(?:\)|$)`)
	valuation  = regexp.MustCompile(`^(?i)(each\s+)?(?:worth\s+|valued at\s+)?(` + money + `)(each|apiece)?$`)
	worthAfter = regexp.MustCompile(`^(?i)(.+?)\s+((?:each\s+)?(?:worth|valued at)\s.*)$`)
	worthFirst = regexp.MustCompile(`^(?i)(` + amount + `\s*[gsc]p)\s+(\pL.*)$`)
	counted    = regexp.MustCompile(`^(?i)(?:(` + amount + `|` + numberWord + `)(?:\s*[x×]\s+|\s+)|` +
		`(?:an?|one|the|some)\s+)(.+)$`)
	countAfter = regexp.MustCompile(`^(?i)(.+?)\s+[x×]\s*(\d+)$`)
	foreign    = regexp.MustCompile(`^(?i)(` + amount + `)([pe]p)$`)
	curse      = regexp.MustCompile(`^(?i)(?:cursed?)\b[:,\s]*(.*)$`)
	cursedName = regexp.MustCompile(`(?i)\bcursed\s+`)
	looks      = regexp.MustCompile(`^(?i)looks(?: like)?:?\s+(?:an?\s+)?(.+)$`)
)

// A description is one entry of a hoard's text, taken apart.
type description struct {
	name, count, worth, curse, looks string
	asides                           []string
}

func (m Maker) readEntry(entry string, reading *Reading) error {
	d := m.describe(entry)
	for _, aside := range d.asides {
		reading.Asides = append(reading.Asides, d.name+": "+aside)
	}
	coins := heldCoins.ReplaceAllString(d.name, "$1")
	if onlyCoins.MatchString(coins) {
		purse, err := rules.RollCoins(coins, m.Dice)
		if err != nil {
			return err
		}
		return reading.Earn(purse)
	}
	item, err := m.item(m.separateCount(d))
	if err != nil || item.Quantity == 0 {
		return err
	}
	_, err = reading.Pack.Add(item)
	return err
}

func (m Maker) describe(entry string) description {
	if m.stocks(entry) {
		return description{name: entry}
	}
	d := description{name: strings.TrimSpace(remark.ReplaceAllString(entry, ""))}
	for _, match := range remark.FindAllStringSubmatch(entry, -1) {
		switch text := strings.TrimSpace(match[1]); {
		case valuation.MatchString(text):
			d.worth = text
		case curse.MatchString(text):
			d.curse = curse.ReplaceAllString(text, "$1")
			if d.curse == "" {
				d.curse = unnamedCurse
			}
		case looks.MatchString(text):
			d.looks = looks.ReplaceAllString(text, "$1")
		default:
			d.asides = append(d.asides, text)
		}
	}
	if match := worthAfter.FindStringSubmatch(d.name); match != nil {
		d.name, d.worth = match[1], match[2]
	}
	if cursedName.MatchString(d.name) {
		d.name = cursedName.ReplaceAllString(d.name, "")
		if d.curse == "" {
			d.curse = unnamedCurse
		}
	}
	return d
}

const unnamedCurse = "the GM says how"

// separateCount takes the number of things, and any worth that stands before them, out of the name.
func (m Maker) separateCount(d description) description {
	if m.stocks(d.name) {
		return d
	}
	d.name = foreign.ReplaceAllString(d.name, "$1 $2")
	if match := countAfter.FindStringSubmatch(d.name); match != nil {
		d.name, d.count = match[1], match[2]
	} else if match := counted.FindStringSubmatch(d.name); match != nil && !worthFirst.MatchString(d.name) {
		d.count, d.name = match[1], match[2]
	}
	if match := worthFirst.FindStringSubmatch(d.name); match != nil {
		d.worth, d.name = match[1]+" each", match[2]
	}
	return d
}

func (m Maker) item(d description) (rules.Item, error) {
	if d.name == "" || utf8.RuneCountInString(d.name) > longestName || utf8.RuneCountInString(d.looks) > longestName {
		const hint = "Give each thing a name of up to %d characters, with commas between things and any remark in brackets."
		return rules.Item{}, rules.Refuse("I cannot read %s as treasure. "+hint, rules.Quote(d.name), longestName)
	}
	if utf8.RuneCountInString(d.curse) > longestCurse {
		return rules.Item{}, rules.Refuse("The curse on %s is too long. Keep it to %d characters.",
			rules.Quote(d.name), longestCurse)
	}
	count, err := m.count(d.count)
	if err != nil || count == 0 {
		return rules.Item{}, err
	}
	item := m.named(d.name, d.count != "").Of(count)
	if d.worth != "" {
		item, err = m.appraise(item, d.worth)
		if err != nil {
			return rules.Item{}, err
		}
	}
	item.Curse = d.curse
	if d.looks != "" {
		item.Disguise(capitalised(d.looks))
	}
	return item, nil
}

func (m Maker) count(text string) (int, error) {
	if text == "" {
		return 1, nil
	}
	if place := slices.Index(numberWords, strings.ToLower(text)); place >= 0 {
		return place + 2, nil
	}
	rolled, err := dice.RollOne(strings.ReplaceAll(text, ",", ""), nil, m.Dice)
	if err != nil {
		return 0, err
	}
	if rolled.Total > mostOfOne {
		return 0, rules.Refuse("A treasure holds up to %d of one thing, and %s is more.", mostOfOne, rules.Quote(text))
	}
	return max(rolled.Total, 0), nil
}

var (
	plural        = regexp.MustCompile(`(?i)^(.*?\pL{2})s( of .*| \+\d)?$`)
	smallValuable = regexp.MustCompile(`(?i)\b(?:gem|gemstone|jewel|ring|earring|necklace|bracelet|brooch|amulet)$`)
)

// named finds a thing in the catalogue or among the valuables, and otherwise makes plain gear of it.
func (m Maker) named(name string, counted bool) rules.Item {
	spellings := []string{name}
	if counted {
		spellings = append(spellings,
			plural.ReplaceAllString(name, "$1$2"), strings.TrimSuffix(name, "es"), strings.TrimSuffix(name, "ies")+"y")
	}
	for _, spelling := range spellings {
		if item, found := m.Stock(spelling); found {
			return item
		}
		if coin, found := rules.Exactly(m.Foreign, spelling); found {
			return rules.Item{Name: coin.Name, Worth: coin.Worth, Weight: new(0)}
		}
		if m.weightless(spelling) {
			return rules.Item{Name: capitalised(spelling), Weight: new(0)}
		}
	}
	return rules.Item{Name: capitalised(name)}
}

// weightless reports whether a name is that of a gem or a piece of jewellery.
func (m Maker) weightless(name string) bool {
	for _, row := range slices.Concat(m.Gems, m.Jewellery) {
		if slices.ContainsFunc(row.Names, func(known string) bool { return rules.SameName(name, known) }) {
			return true
		}
	}
	return smallValuable.MatchString(name)
}

// appraise gives a stack its worth. One that is not said to be for each is for them all.
func (m Maker) appraise(item rules.Item, text string) (rules.Item, error) {
	match := valuation.FindStringSubmatch(text)
	if match == nil {
		return item, rules.Refuse("I cannot read %s as a worth. Write it as in: a silver bell worth 50 gp.",
			rules.Quote(text))
	}
	worth, err := rules.RollCoins(match[2], m.Dice)
	if err != nil {
		return item, err
	}
	if worth.Worth() > (rules.Coins{Gold: dearestGold}).Worth() {
		return item, rules.Refuse("One thing can be worth up to %d gp, and %s is more.", dearestGold, rules.Quote(text))
	}
	switch each := match[1] != "" || match[3] != ""; {
	case each || item.Quantity == 1:
		item.Worth = worth
	case worth.Worth()%item.Quantity == 0:
		item.Worth = rules.InCopper(worth.Worth() / item.Quantity)
	default:
		// The worth does not divide, so the things stay together as one lot.
		count := fmt.Sprintf(" (%d)", item.Quantity)
		item.Name = rules.Clip(item.Name, longestName-len(count)) + count
		item.Quantity, item.Worth = 1, worth
	}
	return item, nil
}

func capitalised(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}
