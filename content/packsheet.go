package content

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"tablekeeper/content/internal/sheet"
	"tablekeeper/content/internal/statblock"
	"tablekeeper/rules"
)

var errNoHeader = rules.Refuse("I found no header row. One of its columns must be called name, " +
	"and the others after the fields that they hold.")

func isHeader(r sheet.Row) bool {
	return slices.ContainsFunc(r.Cells, func(cell string) bool { return keyOf(cell) == "name" }) || isMonsterHeader(r)
}

func columnOf(header sheet.Row, meaning statblock.Meaning) int {
	return slices.IndexFunc(header.Cells, func(cell string) bool { return statblock.MeaningOf(cell) == meaning })
}

// isMonsterHeader reports whether a row heads monsters' names and their HD or AC.
func isMonsterHeader(r sheet.Row) bool {
	if len(r.Cells) < 2 {
		return false
	}
	name := columnOf(r, statblock.Name)
	return name >= 0 && (columnOf(r, statblock.HD) >= 0 || keyOf(r.Cells[name]) != "name" && columnOf(r, statblock.AC) >= 0)
}

func hasMonsterHeader(rows []sheet.Row) bool {
	return slices.ContainsFunc(rows[:min(len(rows), sheet.MostAbove+1)], isMonsterHeader)
}

func sheetPack(name string, rows []sheet.Row, kinds []Kind) (*Pack, error) {
	top := slices.IndexFunc(rows, isHeader)
	header := rows[top]
	name += " " + strings.Join(rules.Each(rows[:top], sheet.Row.String), " ")
	if last := rows[len(rows)-1]; len(rows) > top+1 && keyOf(last.Filled()[0]) == "total" {
		return nil, rules.Refuse("Line %d looks like a row of totals. Take it out, as every row is an entry.",
			last.Line)
	}
	rows = rules.Where(rows[top+1:], func(r sheet.Row) bool { return !strings.HasPrefix(r.Cells[0], "# ") })
	rows = withoutHeader(rows, header)
	if len(rows) > mostEntries {
		return nil, errTooManyEntries
	}
	var entries []*yaml.Node
	for _, r := range rows {
		entry, err := rowEntry(r, header)
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry)
	}
	kind, err := guessKind(kinds, header.Filled(), name)
	mayBeMonsters := err != nil || kind.One == "monster" || len(kinds) > 1 && !kind.has("hd")
	if isMonsterHeader(header) && mayBeMonsters && (err != nil || !isOwnForm(kind, header, rows)) {
		return monsterPack(monstersOf(header, rows), kinds)
	}
	return packOfKind(kind, entries), err
}

// withoutHeader drops the header wherever it is given again.
func withoutHeader(rows []sheet.Row, header sheet.Row) []sheet.Row {
	headings := header.Filled()
	return rules.Where(rows, func(r sheet.Row) bool { return !slices.Equal(r.Filled(), headings) })
}

// isOwnForm reports whether a table of monsters has only a pack's fields, written as a pack writes them.
func isOwnForm(kind Kind, header sheet.Row, rows []sheet.Row) bool {
	if slices.ContainsFunc(header.Filled(), func(heading string) bool { return !kind.has(heading) }) {
		return false
	}
	return !slices.ContainsFunc(monstersOf(header, rows), func(m statblock.Monster) bool {
		return slices.ContainsFunc(m.Figures, needsConverting)
	})
}

func needsConverting(f statblock.Figure) bool {
	switch statblock.MeaningOf(f.Label) {
	case statblock.HD:
		return !wholeNumber.MatchString(noFraction.ReplaceAllString(figure(f.Value), ""))
	case statblock.Attacks:
		return !isPackAttacks(f) && len(statblock.ReadAttacks(f.Value)) > 0
	default:
		return false
	}
}

func rowEntry(r, header sheet.Row) (*yaml.Node, error) {
	entry := mapping(r.Line)
	for i, cell := range r.Cells {
		if cell == "" {
			continue
		}
		if header.Cell(i) == "" {
			return nil, rules.Refuse("Line %d: %s is in a column with no heading. "+
				"If it belongs to the cell before, put that cell in quotes.", r.Line, rules.Quote(cell))
		}
		entry.Content = append(entry.Content, word(header.Cell(i), r.Line), word(cell, r.Line))
	}
	return entry, nil
}

func monstersOf(header sheet.Row, rows []sheet.Row) []statblock.Monster {
	name := columnOf(header, statblock.Name)
	return rules.Each(withoutHeader(rows, header), func(r sheet.Row) statblock.Monster {
		monster := statblock.Monster{Line: r.Line, Name: r.Cell(name)}
		for i, cell := range r.Cells {
			if i != name && !sheet.IsRemark(strings.Trim(cell, "–—")) {
				figure := statblock.Figure{Label: header.Cell(i), Value: figureOrText(header.Cell(i), cell)}
				monster.Figures = append(monster.Figures, figure)
			}
		}
		return monster
	})
}

// figureOrText puts HD and AC in their plainest form, and leaves any other cell as it is.
func figureOrText(heading, cell string) string {
	if meaning := statblock.MeaningOf(heading); meaning == statblock.HD || meaning == statblock.AC {
		return figure(cell)
	}
	return cell
}
