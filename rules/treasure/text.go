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

const (
	// MostThings is how many different things one hoard can hold, so that a menu can list them with its coins.
	MostThings = 24
	// LongestText is the most characters in a hoard's text.
	LongestText = 2000

	longestName = 60
	mostOfOne   = 10_000
)

// Write gives a hoard as text that [Maker.Read] reads back.
func Write(hoard rules.Holdings) string {
	var entries []string
	if hoard.Purse.Count() > 0 {
		entries = append(entries, hoard.Purse.String())
	}
	for _, item := range hoard.Pack {
		entry := item.Name
		if item.Quantity > 1 {
			entry = fmt.Sprint(item.Quantity, " × ", entry)
		}
		entries = append(entries, strings.TrimSpace(entry+" "+Appraisal(*item)))
	}
	return strings.Join(entries, ", ")
}

// Appraisal says what a valuable is worth. It is empty for any other item.
func Appraisal(item rules.Item) string {
	switch {
	case item.Worth.Count() == 0:
		return ""
	case item.Quantity > 1:
		return "worth " + item.Worth.String() + " each"
	}
	return "worth " + item.Worth.String()
}

// A Reading is a hoard that has been read from text.
type Reading struct {
	rules.Holdings
	Asides []string // what stood in brackets and meant nothing to the rules, which is for the GM alone
}

// Read makes a hoard of text such as "120 gp, 2d6 sp, a silver bell worth 50 gp, Potion of Healing".
func (m Maker) Read(text string) (Reading, error) {
	if utf8.RuneCountInString(text) > LongestText {
		return Reading{}, rules.Refuse("That treasure is too long. Keep it to %d characters.", LongestText)
	}
	var reading Reading
	for _, entry := range m.entries(text) {
		if err := m.readEntry(entry, &reading); err != nil {
			return Reading{}, err
		}
		if len(reading.Pack) > MostThings {
			return Reading{}, rules.Refuse("One loot card holds up to %d different things. Make two of it.", MostThings)
		}
	}
	if reading.Bare() {
		return Reading{}, rules.Refuse("There is no treasure in that. Write it as in: 120 gp, a silver bell worth 50 gp.")
	}
	return reading, nil
}

var (
	// A comma parts two entries unless it is in brackets or within a number.
	entryText = regexp.MustCompile(`(?:\([^)]*\)|\d,\d{3}\b|[^,;\n])+`)
	// So does "and", before a word that counts.
	andAnother = regexp.MustCompile(`(?i)\s+(?:and|&|plus)\s+(an?\s|\d|d\d)`)
	leadingAnd = regexp.MustCompile(`^(?i)(?:and|plus|[-*•])\s+`)
	trailer    = regexp.MustCompile(`^(?i)(?:each\s+)?(?:worth|valued at)\s|^cursed\b[^a-z]*$`)
)

func (m Maker) entries(text string) []string {
	var entries []string
	for _, part := range entryText.FindAllString(text, -1) {
		part = leadingAnd.ReplaceAllString(strings.Trim(rules.Clean(part), ". "), "")
		last := len(entries) - 1
		switch {
		case part == "":
		case last >= 0 && trailer.MatchString(part):
			entries[last] += " (" + part + ")"
		case last >= 0 && m.stocks(entries[last]+", "+part):
			entries[last] += ", " + part
		case strings.Contains(part, "("):
			entries = append(entries, partOutsideBrackets(part)...)
		default:
			entries = append(entries, partAtAnd(part)...)
		}
	}
	return entries
}

func partAtAnd(text string) []string {
	return strings.Split(andAnother.ReplaceAllString(text, "\n$1"), "\n")
}

// partOutsideBrackets is as partAtAnd, but keeps a remark in brackets whole.
func partOutsideBrackets(text string) []string {
	var parts []string
	open := false
	for _, part := range partAtAnd(text) {
		if open {
			parts[len(parts)-1] += " and " + part
		} else {
			parts = append(parts, part)
		}
		last := parts[len(parts)-1]
		open = strings.LastIndex(last, "(") > strings.LastIndex(last, ")")
	}
	return parts
}

func (m Maker) stocks(name string) bool {
	_, found := m.Stock(name)
	return found
}

const (
	amount = `(?:\d[\d,]*|\d*d\d+)(?:\s*[-+x×*]\s*(?:\d*d\d+|\d[\d,]*))*`
	metal  = `(?:gp|sp|cp|g|s|c|gold|silver|copper)(?:\s+(?:pieces?|coins?|pounds?))?`
	money  = `(?:` + amount + `\s*` + metal + `\b\s*)+`
)

var (
	onlyCoins  = regexp.MustCompile(`^(?i)(?:` + money + `|` + amount + `)$`)
	heldCoins  = regexp.MustCompile(`^(?i).*\b(?:purse|pouch|bag|sack|chest|coffer|box|pile|heap|jar|urn)s? (?:of|with|holding|containing) (` + money + `)$`)
	remark     = regexp.MustCompile(`\s*\(([^)]*)(?:\)|$)`)
	valuation  = regexp.MustCompile(`^(?i)(each\s+)?(?:worth\s+|valued at\s+)?(` + money + `)(each|apiece)?$`)
	worthAfter = regexp.MustCompile(`^(?i)(.+?)\s+((?:each\s+)?(?:worth|valued at)\s.*)$`)
	worthFirst = regexp.MustCompile(`^(?i)(` + amount + `\s*[gsc]p)\s+(\pL.*)$`)
	counted    = regexp.MustCompile(`^(?i)(?:(` + amount + `)(?:\s*[x×]\s+|\s+)|(?:an?|the|some)\s+)(.+)$`)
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
	rolled, err := dice.RollOne(strings.ReplaceAll(text, ",", ""), nil, m.Dice)
	if err != nil {
		return 0, err
	}
	if rolled.Total > mostOfOne {
		return 0, rules.Refuse("A treasure holds up to %d of one thing, and %s is more.", mostOfOne, rules.Quote(text))
	}
	return max(rolled.Total, 0), nil
}

var plural = regexp.MustCompile(`(?i)^(.*?\pL{2})s( of .*| \+\d)?$`)

// named finds a thing in the catalogue or among the valuables, and otherwise makes plain gear of it.
func (m Maker) named(name string, counted bool) rules.Item {
	names := []string{name}
	if counted {
		names = append(names, plural.ReplaceAllString(name, "$1$2"))
	}
	for _, name := range names {
		if item, found := m.Stock(name); found {
			return item
		}
		if coin, found := rules.Exactly(m.Foreign, name); found {
			return rules.Item{Name: coin.Name, Worth: coin.Worth, Weight: new(0)}
		}
	}
	item := rules.Item{Name: capitalised(name)}
	if m.weightless(name) {
		item.Weight = new(0)
	}
	return item
}

var smallValuable = regexp.MustCompile(`(?i)\b(?:gem|gemstone|jewel|ring|earring|necklace|bracelet|brooch|amulet|rubie)s?$`)

// weightless reports whether a name is that of a gem or a piece of jewellery.
func (m Maker) weightless(name string) bool {
	for _, row := range slices.Concat(m.Gems, m.Jewellery) {
		for _, known := range row.Names {
			if rules.SameName(name, known) || rules.SameName(name, known+"s") {
				return true
			}
		}
	}
	return smallValuable.MatchString(name)
}

// appraise gives a stack its worth. One that is not said to be for each is for them all.
func (m Maker) appraise(item rules.Item, text string) (rules.Item, error) {
	match := valuation.FindStringSubmatch(text)
	if match == nil {
		return item, rules.Refuse("I cannot read %s as a worth. Write it as in: a silver bell worth 50 gp.", rules.Quote(text))
	}
	worth, err := rules.RollCoins(match[2], m.Dice)
	if err != nil {
		return item, err
	}
	switch each := match[1] != "" || match[3] != ""; {
	case each || item.Quantity == 1:
		item.Worth = worth
	case worth.Worth()%item.Quantity == 0:
		item.Worth = rules.InCopper(worth.Worth() / item.Quantity)
	default:
		// The worth does not divide, so the things stay together as one lot.
		item.Name = fmt.Sprintf("%s (%d)", item.Name, item.Quantity)
		item.Quantity, item.Worth = 1, worth
	}
	return item, nil
}

func capitalised(name string) string {
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + name[size:]
}
