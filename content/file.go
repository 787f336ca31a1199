package content

import (
	"path"
	"regexp"
	"strings"

	"tablekeeper/content/internal/markdown"
	"tablekeeper/content/internal/rolltable"
	"tablekeeper/content/internal/sheet"
	"tablekeeper/rules"
)

// mostLines bounds a file of tables, without counting the lines that have no words.
const mostLines = 50_000

// readable refuses a file that is not text, such as a workbook.
func readable(name string, file []byte) (string, error) {
	text := strings.TrimRight(Text(file), "\x00")
	if strings.HasPrefix(text, "PK\x03\x04") || strings.HasPrefix(text, "%PDF") || strings.ContainsRune(text, 0) {
		return "", rules.Refuse("%s is not a text file. Save it as CSV or plain text, and attach that.",
			rules.Quote(rules.Clean(name)))
	}
	return text, nil
}

// countLines counts those that have more than spaces and separators.
func countLines(text string) int {
	count := 0
	for line := range strings.Lines(text) {
		if strings.Trim(line, " \t\n,;|\"") != "" {
			count++
		}
	}
	return count
}

var (
	listItem  = regexp.MustCompile(`(?m)^[-*+] +\S`)
	barDashes = regexp.MustCompile(`(?m)^[ >|:]*-+[-: ]*\|[-:| ]*$`)
)

// isNote reports whether a file is Markdown. A spreadsheet or a plain list may have a line that begins with #.
func isNote(name, text string) bool {
	switch {
	case barDashes.MatchString(text):
		return true
	case sheet.IsNamed(name):
		return false
	case strings.EqualFold(path.Ext(name), ".md") && strings.ContainsAny(text, "*#[_") && strings.Contains(text, "\n"):
		return true
	}
	items := len(listItem.FindAllStringIndex(text, -1))
	if markdown.HasSigns(text) {
		return items > 0 || !rolltable.IsSheet(sheet.Read(text))
	}
	return 2*items > max(countLines(text), 2)
}
