package bot

import (
	"cmp"
	"slices"
	"strconv"

	"tablekeeper/rules"
)

// A Game is one set of rules, as the commands that play it.
type Game struct {
	ID       string
	Title    string
	Commands []Command
	Settings []Setting
	Portable []Portable

	// Upgrades are those of the kinds of document, by name, whose shape is the
	// game's own, such as "character". Each list takes the place of its [Kind]'s.
	Upgrades map[string][]func([]byte) ([]byte, error)

	// After keeps cards that mirror the state, such as a fight's round card, true
	// to whatever an action changed.
	After func(*Call, *Reply)

	// Portrait gives the picture of the character with a name, if they have one.
	// It is put on every card that bears the name as its author.
	Portrait func(c *Call, name string) string
}

// Names implements [rules.Named].
func (g *Game) Names() []string { return []string{g.ID, g.Title} }

// Command finds one of the game's commands by path.
func (g *Game) Command(path string) (Command, bool) {
	if i := slices.IndexFunc(g.Commands, func(c Command) bool { return c.Path == path }); i >= 0 {
		return g.Commands[i], true
	}
	return Command{}, false
}

// A Setting is a choice that a campaign's GM makes.
type Setting struct {
	Option
	Default string
	// These are optional.
	Resolve func(c *Call, typed string) (string, error) // finds what the value names
	Changed func(*Call)
}

// Names implements [rules.Named].
func (s Setting) Names() []string { return []string{s.Name} }

// In gives the setting's value in a call's campaign.
func (s Setting) In(c *Call) string { return cmp.Or(c.Campaign.Settings[s.Name], s.Default) }

// Unusual reports whether the campaign has changed the setting.
func (s Setting) Unusual(c *Call) bool { return s.In(c) != s.Default }

// Number gives the value of a numeric setting.
func (s Setting) Number(c *Call) int {
	n, _ := strconv.Atoi(s.In(c)) // checked when it was set
	return n
}

// merge gives each command as every game together knows it, which is what is
// registered: Discord has one list for all servers.
func merge(games []*Game) []Command {
	var merged []Command
	for _, game := range games {
		for _, command := range game.Commands {
			i := slices.IndexFunc(merged, func(c Command) bool { return c.Path == command.Path })
			if i < 0 {
				command.Run, command.Prepare = nil, nil
				merged = append(merged, command)
				continue
			}
			merged[i].Is &= command.Is
			merged[i].Options = mergeOptions(merged[i], command)
		}
	}
	return merged
}

func mergeOptions(a, b Command) []Option {
	var options []Option
	for _, o := range slices.Concat(a.Options, b.Options) {
		if slices.ContainsFunc(options, func(seen Option) bool { return seen.Name == o.Name }) {
			continue
		}
		ours, _ := a.Option(o.Name)
		theirs, shared := b.Option(o.Name)
		o.Required = ours.Required && theirs.Required
		if shared {
			o.widen(theirs)
		}
		options = append(options, o)
	}
	required := func(o Option) bool { return o.Required }
	return slices.Concat(rules.Where(options, required), slices.DeleteFunc(options, required))
}

// widen makes an option take all that another game's does. Choices that differ
// become suggestions.
func (o *Option) widen(other Option) {
	o.Min, o.Max = min(o.Min, other.Min), max(o.Max, other.Max)
	if o.Suggest == nil {
		o.Suggest = other.Suggest
	}
	if !slices.Equal(o.Choices, other.Choices) {
		o.Choices, o.Suggest = nil, o.suggest
	}
}

func (o Option) suggest(c *Call, typed string) []string {
	if o.Suggest != nil {
		return o.Suggest(c, typed)
	}
	return rules.Suggest(rules.Words(o.Choices...), typed)
}
