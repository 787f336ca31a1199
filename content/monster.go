package content

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"tablekeeper/content/internal/statblock"
	"tablekeeper/rules"
)

// A converter makes a pack's entries of monsters that were written for old-school games.
type converter struct {
	kind Kind

	joined    []string // labels whose figures went into the text
	shortened []string // monsters whose text was too long
	diceless  []string // monsters whose attacks name no dice
	hasAC     bool
}

func monsterPack(monsters []statblock.Monster, kinds []Kind) (*Pack, error) {
	kind, found := rules.Exactly(kinds, "monster")
	if !found {
		return nil, rules.Refuse("That file holds monsters. Leave out the option kind, or set it to monster.")
	}
	if len(monsters) > mostEntries {
		return nil, errTooManyEntries
	}
	c := converter{kind: kind}
	var entries []*yaml.Node
	for _, monster := range monsters {
		if err := c.check(monster); err != nil {
			return nil, err
		}
		entry, err := c.entry(monster)
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	pack := packOfKind(kind, entries)
	pack.note(c.notes())
	return pack, nil
}

// takesStatLines reports whether HD, AC and attacks with dice are enough for one of the game's monsters.
func (c *converter) takesStatLines() bool { return c.kind.has("hd") && c.kind.has("attacks") }

func (c *converter) check(m statblock.Monster) error {
	lacks := func(key string) bool {
		isThatFigure := func(f statblock.Figure) bool { return keyOf(f.Label) == key }
		return c.kind.has(key) && !slices.ContainsFunc(m.Figures, isThatFigure)
	}
	switch {
	case m.Name == "":
		return rules.Refuse("Line %d: that monster has no name. Give it one, in a heading above its figures or in "+
			"the first column.", m.Line)
	case !lacks("like"):
		return nil
	case c.kind.has("hd") && !m.Has(statblock.HD):
		return rules.Refuse("Line %d: %s has no HD, which a monster needs. Add them, as in HD 2.",
			m.Line, rules.Quote(m.Name))
	case lacks("skill") || lacks("level") || lacks("tier") && m.Has(statblock.HD):
		return rules.Refuse("Line %d: %s has the figures of another game, which I cannot convert for this one. "+
			"Put your monsters in a table with columns from: %s.",
			m.Line, rules.Quote(m.Name), strings.Join(c.kind.Fields(), ", "))
	}
	return nil
}

// An entryWriter fills the fields of one monster.
type entryWriter struct{ *yaml.Node }

func (w entryWriter) set(key string, value *yaml.Node) {
	take(w.Node, key)
	w.Content = append(w.Content, word(key, w.Line), value)
}

func (w entryWriter) setText(key, text string) { w.set(key, word(text, w.Line)) }

func (w entryWriter) setNumber(key string, n int) { w.setText(key, strconv.Itoa(n)) }

func (c *converter) entry(m statblock.Monster) (*yaml.Node, error) {
	entry := entryWriter{mapping(m.Line)}
	entry.setText("name", m.Name)
	text := slices.Clone(m.Text)
	var rest []string
	for _, f := range m.Figures {
		if keyOf(f.Label) == "text" {
			text = append(text, f.Value)
			continue
		}
		whole, err := c.figure(entry, m, f)
		if err != nil {
			return nil, err
		}
		if !whole {
			rest = append(rest, strings.TrimSpace(f.Label+" "+f.Value))
			c.join(f.Label)
		}
	}
	if len(rest) > 0 {
		text = append(text, strings.Join(rest, "; "))
	}
	if whole := sentences(text); utf8.RuneCountInString(whole) > longestText {
		entry.setText("text", rules.Shorten(whole, longestText-1))
		c.shortened = append(c.shortened, m.Name)
	} else if whole != "" {
		entry.setText("text", whole)
	}
	return entry.Node, nil
}

// sentences joins some lines, each with a full stop if it has none and is not the only one.
func sentences(lines []string) string {
	if len(lines) == 1 {
		return lines[0]
	}
	return strings.Join(rules.Each(lines, func(line string) string {
		if line == "" || strings.ContainsAny(line[len(line)-1:], ".!?:;,") {
			return line
		}
		return line + "."
	}), " ")
}

// figure puts one figure in its field. It reports false if the figure must also go in the text, to be kept whole.
func (c *converter) figure(entry entryWriter, m statblock.Monster, f statblock.Figure) (whole bool, err error) {
	switch meaning := statblock.MeaningOf(f.Label); {
	case meaning == statblock.HD && c.takesStatLines():
		least, most, readable := statblock.ReadHD(f.Value)
		if !readable {
			return false, rules.Refuse("Line %d: I cannot read %s as the HD of %s. "+
				"Write a number such as 3, 3+1 or 9 to 11.",
				m.Line, rules.Quote(f.Value), rules.Quote(m.Name))
		}
		entry.setNumber("hd", least)
		if most == least {
			most = 0 // It takes the place of any range that the book's monster of this name has.
		}
		entry.setNumber("max_hd", most)
		return true, nil
	case meaning == statblock.AC && c.takesStatLines():
		armor, readable := statblock.ReadArmor(f.Value)
		if readable && lookup(entry.Node, "armor") < 0 {
			entry.setNumber("armor", armor)
			c.hasAC = true
		}
		return readable, nil
	case meaning == statblock.Attacks && c.takesStatLines() && !isPackAttacks(f):
		c.attacks(entry, m, f.Value)
		return false, nil
	case meaning == statblock.Damage && c.takesStatLines():
		if !m.Has(statblock.Attacks) {
			c.attacks(entry, m, "1")
		}
		return false, nil
	}
	key := fieldFor(f.Label)
	if c.kind.has(key) {
		entry.setText(key, f.Value)
	}
	return c.kind.has(key), nil
}

// fieldFor spells out the short labels that are some game's fields.
func fieldFor(label string) string {
	switch statblock.MeaningOf(label) {
	case statblock.Morale:
		return "morale"
	case statblock.Damage:
		return "damage"
	default:
		return label
	}
}

// isPackAttacks reports whether a cell has attacks as a pack writes them: as YAML, or as bare names.
func isPackAttacks(f statblock.Figure) bool {
	isYAML := strings.Contains(f.Value, "{")
	return keyOf(f.Label) == "attacks" && (isYAML || !strings.ContainsAny(f.Value, "0123456789."))
}

func (c *converter) attacks(entry entryWriter, m statblock.Monster, written string) {
	attacks := statblock.ReadAttacks(written)
	damage := slices.IndexFunc(m.Figures, func(f statblock.Figure) bool {
		return statblock.MeaningOf(f.Label) == statblock.Damage
	})
	if len(attacks) == 0 && damage >= 0 {
		attacks = statblock.PairAttacks(written, m.Figures[damage].Value)
	}
	if len(attacks) == 0 {
		c.diceless = append(c.diceless, m.Name)
		return
	}
	usual, instead := &yaml.Node{Kind: yaml.SequenceNode}, &yaml.Node{Kind: yaml.SequenceNode}
	for _, a := range attacks {
		attack := entryWriter{mapping(m.Line)}
		attack.Style = yaml.FlowStyle
		attack.setText("name", a.Name)
		attack.setText("damage", a.Damage)
		if a.Count > 1 {
			attack.setNumber("count", a.Count)
		}
		if a.Instead {
			instead.Content = append(instead.Content, attack.Node)
		} else {
			usual.Content = append(usual.Content, attack.Node)
		}
	}
	entry.set("attacks", usual)
	entry.set("instead", instead)
}

func (c *converter) join(label string) {
	const mostNamed = 30
	if label != "" && len(c.joined) < mostNamed && !slices.Contains(c.joined, label) {
		c.joined = append(c.joined, label)
	}
}

func (c *converter) notes() []string {
	list := func(names []string) string { return rules.Shorten(rules.And(names), 200) }
	var notes []string
	if c.hasAC {
		notes = append(notes, "AC became armor: 7 is 1, 5 is 2, and 3 or better is 3. "+
			"An AC above 9 counts upwards, so 12 is 7.")
	}
	if len(c.joined) > 0 {
		notes = append(notes, "These joined each monster's text: "+list(c.joined)+".")
	}
	if len(c.diceless) > 0 {
		notes = append(notes, "I found no attack with dice, and so set none, for "+list(c.diceless)+".")
	}
	if len(c.shortened) > 0 {
		notes = append(notes, "The text was cut to "+strconv.Itoa(longestText)+" characters for "+list(c.shortened)+".")
	}
	return notes
}
