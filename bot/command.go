package bot

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tablekeeper/rules"
)

// A Command is declared once. Registration, terminal parsing, validation and
// help all come from the declaration.
type Command struct {
	Path    string // such as "item buy"
	Help    string
	Options []Option
	Is      Trait
	Run     Handler

	// Prepare may read a command's file before the server's transaction begins. What it returns is then played in
	// place of Run, which must do the same work for a command that is played again.
	Prepare func(*Game, Request) Handler
}

// A Handler plays one command. If it fails, nothing that it changed is kept.
type Handler func(*Call) (Reply, error)

// A Trait is a set of facts about a command.
type Trait uint

// The traits.
const (
	ReadOnly  Trait = 1 << iota // changes nothing, and is not journalled
	GMOnly                      // is refused to players
	Unlisted                    // is reached only by a control
	Anywhere                    // works in a direct message too
	OpensForm                   // must be answered at once, never deferred
	Notable                     // belongs in a session's recap
	Bulky                       // may take or give a large file, so few are played at once
	Gameless                    // works even in a campaign whose game the operator has left out
)

// Has reports whether the set includes a trait.
func (t Trait) Has(trait Trait) bool { return t&trait != 0 }

// An OptionType is the kind of value that an option takes.
type OptionType int

// The option types.
const (
	Text OptionType = iota
	Number
	Switch
	Member
	Upload
	Lines // text that keeps its line breaks
)

// An Option is one argument of a command.
type Option struct {
	Name     string
	Help     string
	Type     OptionType
	Required bool
	Choices  []string
	Min, Max int // of a number; for text or a file, Max is its length
	Suggest  Suggester
}

// A Suggester lists values that fit what has been typed, best first.
type Suggester func(c *Call, typed string) []string

// Needed returns the option as a required one.
func (o Option) Needed() Option {
	o.Required = true
	return o
}

// As returns the option with other help.
func (o Option) As(help string) Option {
	o.Help = help
	return o
}

const usualLength = 200

// Length is the most characters that a text option takes.
func (o Option) Length() int { return cmp.Or(o.Max, usualLength) }

// Option finds one of the command's options by name.
func (c Command) Option(name string) (Option, bool) {
	if i := slices.IndexFunc(c.Options, func(o Option) bool { return o.Name == name }); i >= 0 {
		return c.Options[i], true
	}
	return Option{}, false
}

// Usage writes the command as it is typed, with optional parts in brackets.
func (c Command) Usage() string {
	words := []string{"/" + c.Path}
	for _, o := range c.Options {
		if o.Required {
			words = append(words, o.Name)
		} else {
			words = append(words, "["+o.Name+"]")
		}
	}
	return strings.Join(words, " ")
}

// accept checks a request's options and puts them in their standard form.
// A control may carry options of its own, such as the ID of what it is about.
func (c Command) accept(req Request, game string) (Options, error) {
	accepted := Options{}
	for name, typed := range req.Options {
		o, declared := c.Option(name)
		if !declared && !req.Pressed {
			return nil, rules.Refuse("In %s, /%s has no option %s. It goes: %s",
				game, c.Path, rules.Quote(Clean(name)), c.Usage())
		}
		accepted[name] = Clean(typed)
		if o.Type == Lines && accepted[name] != "" {
			accepted[name] = cleanLines(typed)
		}
	}
	for _, o := range c.Options {
		var err error
		_, sent := accepted[o.Name]
		switch value := accepted[o.Name]; {
		case sent && o.Type == Upload:
			err = o.acceptFile(req.File)
		case value != "":
			accepted[o.Name], err = o.Accept(value)
		case o.Required || sent && !req.Pressed:
			err = rules.Refuse("The option %s needs a value: %s. It goes: %s", o.Name, lowerFirst(o.Help), c.Usage())
		}
		if err != nil {
			return nil, err
		}
	}
	return accepted, nil
}

// memberID matches a mention as Discord writes one, or as the terminal does.
var memberID = regexp.MustCompile(`^(?:<@!?(\w{1,32})>|@(\w{1,32}))$`)

// Accept checks a value, and returns it in its standard form.
func (o Option) Accept(value string) (string, error) {
	switch {
	case o.Type == Number:
		n, err := strconv.Atoi(strings.ReplaceAll(rules.PlainMinus(value), " ", ""))
		if err != nil || n < o.Min || n > o.Max {
			return "", rules.Refuse("For %s, type a whole number from %d to %d, not %s.",
				o.Name, o.Min, o.Max, rules.Quote(value))
		}
		return strconv.Itoa(n), nil
	case o.Type == Switch:
		return o.acceptSwitch(value)
	case o.Type == Member:
		if id := memberID.FindStringSubmatch(value); id != nil {
			return id[1] + id[2], nil
		}
		return "", rules.Refuse("For %s, mention someone with @, not %s.", o.Name, rules.Quote(value))
	case len(o.Choices) > 0:
		choice, err := rules.Find(rules.Words(o.Choices...), value, o.Name, "Choose "+rules.Or(o.Choices)+".")
		return string(choice), err
	case utf8.RuneCountInString(value) > o.Length():
		return "", rules.Refuse("That %s is too long. Keep it to %d characters.", o.Name, o.Length())
	}
	return value, nil
}

func (o Option) acceptSwitch(value string) (string, error) {
	switch strings.ToLower(value) {
	case "true", "yes", "on":
		return "true", nil
	case "false", "no", "off":
		return "false", nil
	}
	return "", rules.Refuse("For %s, type true or false, not %s.", o.Name, rules.Quote(value))
}

func lowerFirst(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToLower(text[:size]) + text[size:]
}
