package sixsiders

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// A Chart is one of the GM's tables.
type Chart struct {
	Name string
	Rows []Row
}

// Names implements [rules.Named].
func (c Chart) Names() []string { return []string{c.Name} }

// A Row is one result. Its parts add to the monster or item that is being made.
type Row struct {
	To     int
	Text   string
	Item   string
	Level  *Level
	Bonus  int
	Count  int   // of abilities, attacks or powers
	Spells []int // the levels that a scroll's spells are of
	Trait  Trait

	Reroll []Row
	Then   []string
}

// A Trait picks the mechanic behind a row.
type Trait string

const (
	bane        Trait = "bane"
	cursed      Trait = "cursed"
	lightweight Trait = "lightweight"
	several     Trait = "several"
	special     Trait = "special"
	ward        Trait = "ward"
)

// Words says what a row gave, or nothing if it only leads on.
func (r Row) Words() string {
	words := []string{r.Item, r.Text}
	if r.Level != nil {
		words = append(words, r.Level.String())
	}
	if r.Bonus > 0 {
		words = append(words, fmt.Sprintf("+%d", r.Bonus))
	}
	if r.Count > 0 && (r.Bonus > 0 || r.Trait == bane) {
		words = append(words, rules.Count(r.Count, "power"))
	}
	if len(r.Spells) > 0 {
		levels := rules.Each(r.Spells, func(level int) string { return fmt.Sprint(level) })
		words = append(words, "level "+rules.And(levels))
	}
	if slices.Contains([]Trait{bane, several, special}, r.Trait) {
		words = append(words, string(r.Trait))
	}
	return strings.Join(rules.Where(words, func(word string) bool { return word != "" }), ", ")
}

// A Step is one die thrown on a chart.
type Step struct {
	Chart string
	Face  int
	Row
}

// A Trail is every step that one roll led to.
type Trail []Step

func (t Trail) has(trait Trait) bool {
	return slices.ContainsFunc(t, func(s Step) bool { return s.Trait == trait })
}

func (t Trail) count() int { return rules.Sum(t, func(s Step) int { return s.Count }) }

func (t Trail) texts() []string {
	texts := rules.Each(t, func(s Step) string { return s.Text })
	return rules.Where(texts, func(text string) bool { return text != "" })
}

func rowOf(rows []Row, total int) Row {
	return rows[max(slices.IndexFunc(rows, func(r Row) bool { return total <= r.To }), 0)]
}

func (b *Book) chart(name string) Chart {
	charts := b.Charts
	if strings.HasSuffix(name, " spells") {
		charts = b.AllCharts()
	}
	return charts[slices.IndexFunc(charts, func(c Chart) bool { return c.Name == name })]
}

// AllCharts lists the GM's tables, and those of the spells.
func (b *Book) AllCharts() []Chart {
	charts := slices.Clone(b.Charts)
	for level := 1; level <= len(b.ScrollCosts); level++ {
		chart := Chart{Name: fmt.Sprintf("Level %d spells", level)}
		for pair := range slices.Chunk(b.SpellsOf(level)[:12], 2) {
			row := Row{To: len(chart.Rows) + 1}
			for face := range 6 {
				row.Reroll = append(row.Reroll, Row{To: face + 1, Text: pair[face%2].Name})
			}
			chart.Rows = append(chart.Rows, row)
		}
		charts = append(charts, chart)
	}
	return charts
}

// Walk rolls on a chart, and on all that its row leads to.
func (t Table) Walk(name string) (trail Trail) {
	t.walk(name, t.chart(name).Rows, &trail)
	return trail
}

func (t Table) walk(name string, rows []Row, trail *Trail) {
	const longest = 40 // as hybrids can be made of hybrids
	if len(rows) == 0 || len(*trail) >= longest {
		return
	}
	face := t.d6()
	row := rowOf(rows, face)
	*trail = append(*trail, Step{name, face, row})
	t.walk(name, row.Reroll, trail)
	for _, next := range row.Then {
		t.walk(next, t.chart(next).Rows, trail)
	}
}

func (t Table) example(of Trait) string { return dice.Pick(t.Picks, t.Examples[of]) }

// Invent rolls up a new monster, with its HP.
func (t Table) Invent() (*Foe, Trail) {
	shape, might, gifts := t.Walk("Monster type"), t.Walk("Monster level"), t.Walk("Number of abilities")
	name := strings.Replace(strings.Join(shape.texts(), " and "), "of and ", "of ", 1)
	figures := Figures{Level: *might[len(might)-1].Level, Attacks: 1}
	f := &Foe{Foe: rules.NewFoe(fmt.Sprintf("%.40s", name), ""), Figures: figures}
	var abilities Trail
	for range gifts.count() {
		abilities = append(abilities, t.Walk("Ability category")...)
	}
	for _, step := range slices.Concat(shape, abilities) {
		f.endow(step.Trait)
		t.bestow(f, step.Text)
	}
	f.Attacks, f.Text = f.Attacks+abilities.count(), strings.Join(abilities.texts(), "; ")
	_ = t.RollHP(f) // it is no hazard
	return f, slices.Concat(shape, might, gifts, abilities)
}

func (f *Foe) endow(trait Trait) {
	switch trait {
	case "undead", "large", "giant", "titanic":
		f.Tags = append(f.Tags, rules.Tag(trait))
	case "normal", "spell":
		f.Immune = append(f.Immune, rules.Tag(trait))
	case "poisoned", "paralysed", "diseased":
		f.Touch = rules.Condition(trait)
	case "charmed":
		f.Gaze = charmed
	case "breath":
		f.Breath = &Breath{Daily: 3, Often: true}
	case "drain":
		f.Drains = 1
	case "regeneration":
		f.Regenerates = 3
	}
}

// Treasure rolls a finished magic item. A scroll of several spells is one item for each.
func (t Table) Treasure() ([]rules.Item, Trail) {
	trail := t.Walk("Magic treasure")
	items := t.scrolls(trail[len(trail)-1].Row)
	if len(items) == 0 {
		items = []rules.Item{t.finish(trail)}
	}
	curse := t.Walk("Cursed")
	if curse.has(cursed) {
		items[0].Curse = t.example(cursed)
	}
	return items, append(trail, curse...)
}

func (t Table) scrolls(row Row) (scrolls []rules.Item) {
	count := min(len(row.Spells), 1)
	if row.Trait == several {
		count = t.d6()
	}
	for i := range count {
		spell, _ := t.randomSpell(row.Spells[i%len(row.Spells)])
		scrolls = append(scrolls, rules.ScrollOf(spell.Name, 0))
	}
	return scrolls
}

func (t Table) finish(trail Trail) rules.Item {
	item, _ := t.Item(cmp.Or(rules.Each(trail, func(s Step) string { return s.Item })...))
	notes := append([]string{item.Text}, trail.texts()...)
	if bonus := rules.Sum(trail, func(s Step) int { return s.Bonus }); bonus > 0 {
		item = item.Enchanted(bonus)
	}
	switch {
	case forDwarves(item):
		item = item.Tagged(dwarven)
		notes = append(notes, "It is +1 for all but a dwarf, who can throw it 60 feet and have it return.")
	case trail.has(bane):
		prey := t.example(bane)
		item, notes = t.imbue(item.Tagged(rules.Tag(bane)), prey), append(notes, "It is +3 against "+prey+".")
	case trail.has(lightweight):
		item = item.Renamed("Lightweight "+strings.ToLower(item.Name)).Tagged(rules.Magic, rules.Tag(lightweight))
	case trail.has(special):
		gift := t.example(special)
		item = item.Renamed("Special " + strings.ToLower(item.Name)).Tagged(rules.Magic)
		item, notes = t.imbue(item, gift), append(notes, gift)
	case trail.has(ward):
		item, _ = t.Item("Scroll of protection from " + t.example(ward))
		notes = []string{item.Text}
	}
	for _, text := range trail.texts() {
		item = t.imbue(item, text)
	}
	for _, power := range dice.Shuffled(t.Picks, t.Examples["power"])[:trail.count()] {
		item, notes = t.imbue(item, power), append(notes, "It "+power+".")
	}
	item.Text = strings.TrimSpace(strings.Join(notes, " "))
	return item
}

// A Room is one that has been stocked.
type Room struct {
	Trail
	Detail             string // of a trap or an oddity
	Monsters, Treasure bool
}

// Stock rolls a room's contents.
func (t Table) Stock() Room {
	trail := t.Walk("Room contents")
	room := Room{Trail: trail, Monsters: trail.has("monsters"), Treasure: trail.has("treasure")}
	if len(t.Examples[trail[0].Trait]) > 0 {
		room.Detail = t.example(trail[0].Trait)
	}
	return room
}
