package terminal

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

// parse reads a slash command, and also names the last option on the line.
func (t *Table) parse(line string) (action bot.Action, last string, err error) {
	if !strings.HasPrefix(line, "/") {
		return action, "", rules.Refuse("I cannot read %s. A line is a /command, "+
			"or begins with press, pick, fill, suggest, dice, in or wait. Try /help.", rules.Quote(bot.Clean(line)))
	}
	command, rest, known := t.command(line[1:])
	if !known { // the engine words the refusal
		words := strings.Fields(strings.ToLower(line[1:]))
		isOption := func(word string) bool { return strings.Contains(word, ":") }
		words = slices.DeleteFunc(words[:min(len(words), 2)], isOption)
		return bot.Do(strings.Join(words, " ")), "", nil
	}
	options, last, err := parseOptions(rest, rules.Each(command.Options, func(o bot.Option) string { return o.Name }))
	return bot.Action{Path: command.Path, Options: options}, last, err
}

// command finds the one that a line begins with, and returns the rest of the line.
func (t *Table) command(line string) (command bot.Command, rest string, known bool) {
	path := ""
	for range 2 {
		var word string
		word, line = firstWord(line)
		path = strings.TrimSpace(path + " " + strings.ToLower(word))
		if i := slices.IndexFunc(t.engine.Commands(), func(c bot.Command) bool { return c.Path == path }); i >= 0 {
			return t.engine.Commands()[i], line, true
		}
	}
	return command, "", false
}

func firstWord(text string) (word, rest string) {
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], strings.TrimSpace(text[end:])
	}
	return text, ""
}

var (
	optionName  = regexp.MustCompile(`(?:^|\s)([\w-]+):`)
	quotedValue = regexp.MustCompile(`^\s*"((?:[^"\\]|\\.)*)"(?:\s+|$)`)
	unescape    = strings.NewReplacer(`\"`, `"`, `\\`, `\`, `\n`, "\n")
)

// parseOptions reads name:value pairs. A value with no name fills the first option.
func parseOptions(text string, names []string) (options bot.Options, last string, err error) {
	options = bot.Options{}
	for text != "" {
		m := optionName.FindStringSubmatchIndex(text)
		switch {
		case m != nil && m[0] == 0:
			last, text = strings.ToLower(text[m[2]:m[3]]), text[m[1]:]
		case len(options) == 0 && len(names) > 0:
			last = names[0]
		default:
			return nil, "", rules.Refuse("I cannot place %s. Write each option as name:value; /help lists them.",
				rules.Quote(bot.Clean(text)))
		}
		if _, twice := options[last]; twice {
			return nil, "", rules.Refuse("The option %s is given twice. Give it once.", last)
		}
		options[last], text = cutValue(text, names)
	}
	return options, last, nil
}

// cutValue takes a value in quotes, or one that runs to the next option.
func cutValue(text string, names []string) (value, rest string) {
	m := quotedValue.FindStringSubmatch(text)
	if m != nil && (len(m[0]) == len(text) || optionName.MatchString(text[len(m[0]):])) {
		return unescape.Replace(m[1]), text[len(m[0]):]
	}
	for _, m := range optionName.FindAllStringSubmatchIndex(text, -1) {
		if m[0] != m[2] && slices.Contains(names, strings.ToLower(text[m[2]:m[3]])) {
			return text[:m[0]], text[m[2]:]
		}
	}
	return text, ""
}

func unquoted(text string) string {
	value, _ := cutValue(text, nil)
	return value
}

var loadedDie = regexp.MustCompile(`^(?i)d(\d{1,7})=(\d{1,7}(?:,\d{1,7})*)$`)

// load chooses the next faces of some dice, in place of those chosen before.
func (t *Table) load(list string) error {
	faces := map[int][]int{}
	for entry := range strings.FieldsSeq(strings.ReplaceAll(list, ", ", ",")) {
		m := loadedDie.FindStringSubmatch(entry)
		if m == nil {
			return rules.Refuse("I cannot read %s. Choose dice as in: dice d20=14,3 d8=5",
				rules.Quote(bot.Clean(entry)))
		}
		sides := number(m[1])
		for face := range strings.SplitSeq(m[2], ",") {
			if number(face) < 1 || number(face) > sides {
				return rules.Refuse("A d%d cannot show %s.", sides, face)
			}
			faces[sides] = append(faces[sides], number(face))
		}
	}
	t.loaded.Faces = faces
	return nil
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits) // a pattern has checked them
	return n
}
