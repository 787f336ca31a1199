package keyed

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"tablekeeper/rules"
)

// Markdown's backslash keeps most marks plain. It cannot keep a second space, or stop "Trap:" from being a label,
// so such a character is written by its code, as \u0020. Codes are turned back only once a line has been understood.

var characterCode = regexp.MustCompile(`\\u[0-9a-f]{4}|\\U[0-9a-f]{8}`)

func unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	return characterCode.ReplaceAllStringFunc(text, func(code string) string {
		n, err := strconv.ParseInt(code[2:], 16, 32)
		if r := rune(n); err == nil && (r == '\n' || !unicode.IsControl(r) && !unicode.Is(unicode.Bidi_Control, r)) {
			return string(r)
		}
		return ""
	})
}

func code(r rune) string {
	if r > 0xffff {
		return fmt.Sprintf(`\U%08x`, r)
	}
	return fmt.Sprintf(`\u%04x`, r)
}

// withCode writes each of some characters in a text by its code. The text has already been escaped.
func withCode(text, characters string) string {
	for _, r := range characters {
		text = strings.ReplaceAll(text, string(r), code(r))
	}
	return text
}

const marks = "*_~[]<`|"

// isCrowded reports whether a text has so many marks that a paragraph or a row with it might be refused.
func isCrowded(text string) bool {
	const most = 60
	count := 0
	for _, mark := range marks {
		count += strings.Count(text, string(mark))
	}
	return count > most
}

// escape writes a text so that it stays plain words within a line.
func escape(text string) string { return escapeMarks(text, isCrowded(text)) }

func escapeMarks(text string, crowded bool) string {
	letters := []rune(" " + text + " ")
	isBlank := rules.Clean(text) == ""
	var out strings.Builder
	for i := 1; i < len(letters)-1; i++ {
		before, r, after := letters[i-1], letters[i], letters[i+1]
		isMark := strings.ContainsRune(marks, r)
		switch {
		case isBlank || isMark && crowded || needsCode(before, r, after):
			out.WriteString(code(r))
		case r == '_' && isAlphanumeric(before) && isAlphanumeric(after):
			out.WriteRune(r)
		case isMark || r == '%' && before == '%' || r == '#' && before == ' ':
			out.WriteString(`\` + string(r))
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func needsCode(before, r, after rune) bool {
	switch r {
	case '\\', '\ufeff':
		return true
	case ' ':
		return before == ' ' || after == ' '
	case '&':
		return after == '#' || isAlphanumeric(after)
	case '^': // It would begin one of Obsidian's IDs.
		return before == ' '
	case '[': // It would begin one of Obsidian's links or callouts.
		return after == '[' || after == '!'
	case '|':
		return before == ' ' && after != ' '
	}
	return unicode.IsSpace(r)
}

var opensBlock = regexp.MustCompile(`^[\d ]*[-+>.)]|^[={:]`)

// escapeLines writes a text as paragraphs. The labels are those that would be read where it stands.
func escapeLines(text string, labels map[string]label) []string {
	crowded := isCrowded(text)
	var written []string
	for _, line := range splitLines(text) {
		line = escapeMarks(line, crowded)
		if name, _ := splitLabel(labels, line); name != "" {
			words := leadingWord.FindStringSubmatch(line)[1]
			line = words + withFirstCoded(line[len(words):])
		}
		if strings.HasPrefix(line, `\|`) {
			line = code('|') + line[2:]
		}
		if lead := opensBlock.FindString(line); lead != "" {
			line = lead[:len(lead)-1] + `\` + line[len(lead)-1:]
		}
		written = append(written, line)
	}
	return written
}

// splitLines cuts a text at its line breaks. Markdown keeps only one empty line between two others, so any further
// breaks stay within a line.
func splitLines(text string) []string {
	core := strings.Trim(text, "\n")
	if core == "" {
		return []string{text}
	}
	var lines []string
	carried := strings.TrimSuffix(text, strings.TrimLeft(text, "\n"))
	ending := text[len(carried)+len(core):]
	for line := range strings.SplitSeq(core, "\n") {
		switch {
		case line != "":
			lines, carried = append(lines, carried+line), ""
		case lines[len(lines)-1] != "":
			lines = append(lines, "")
		default:
			carried += "\n"
		}
	}
	lines[len(lines)-1] += ending
	return lines
}
