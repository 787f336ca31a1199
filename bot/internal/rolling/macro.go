package rolling

import (
	"regexp"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/undo"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

const mostMacros = 200

type macro struct {
	Name string `json:"name"`
	Dice string `json:"dice"`
}

func (m macro) Names() []string { return []string{m.Name} }

// A macroList is one person's, for all of a server's campaigns.
type macroList struct {
	Macros []macro `json:"macros,omitempty"`
}

// MacroKind is the kind of document that keeps a person's macros, under their ID.
const MacroKind = "macros"

var (
	macroLists = bot.Kind[*macroList]{Name: MacroKind, GuildWide: true}
	macroName  = option.Name.UpTo(40)
)

func ownMacros(c *bot.Call) *macroList { return macroLists.GetOr(c, c.From.ID, &macroList{}) }

// CountMacros says how many the sender has.
func CountMacros(c *bot.Call) int { return len(ownMacros(c).Macros) }

func (r Roller) macroCommands() []bot.Command {
	name := macroName.As("What to call it").Needed()
	roll := diceOption.As("The roll, as /roll takes it").Needed()
	saved := macroName.Suggested("One of your macros", suggestMacros).Needed()
	return []bot.Command{
		{
			Path: "macro save", Help: "Save a roll under a name, for /roll",
			Options: []bot.Option{name, roll}, Run: r.saveMacro,
		},
		{Path: "macro list", Help: "List your saved rolls", Is: bot.ReadOnly, Run: listMacros},
		{Path: "macro delete", Help: "Delete a saved roll", Options: []bot.Option{saved}, Run: deleteMacro},
	}
}

func suggestMacros(c *bot.Call, typed string) []string {
	return rules.Suggest(ownMacros(c).Macros, typed)
}

// suggestRolls keeps what has been typed first, if that is a roll, because Enter
// takes the top suggestion.
func suggestRolls(c *bot.Call, typed string) []string {
	names := suggestMacros(c, typed)
	if len(names) > 0 && dice.IsRoll(typed) {
		return append([]string{typed}, names...)
	}
	return names
}

var setsBefore = regexp.MustCompile(`^ *(\d+ *#) *`)

// expandMacros puts each macro's dice in place of its name, as in "3#axe; sword +2".
func expandMacros(c *bot.Call, typed string) (text, names string) {
	rolls := strings.Split(typed, ";")
	var used []string
	for i, roll := range rolls {
		sets := setsBefore.FindString(roll)
		expanded, name := expandMacro(c, strings.TrimSpace(roll[len(sets):]))
		if name != "" {
			rolls[i] = sets + expanded
			used = append(used, name)
		}
	}
	return strings.Join(rolls, ";"), strings.Join(slices.Compact(used), ", ")
}

// expandMacro reads one macro's name and what follows it. If there is none, it gives no name.
// A macro comes before a label, so that one named "Fireball 8d6" rolls what was saved.
func expandMacro(c *bot.Call, typed string) (text, name string) {
	macros := ownMacros(c).Macros
	for end := len(typed); end > 0; end = strings.LastIndexAny(typed[:end], " +-*/<>=#") {
		for _, m := range macros {
			if !strings.EqualFold(m.Name, typed[:end]) {
				continue
			}
			text = dice.Extend(m.Dice, typed[end:])
			if !dice.IsRoll(text) && dice.IsRoll(typed) {
				return "", "" // In "sword d8", the name is only a label.
			}
			return text, m.Name
		}
	}
	m, found := rules.Exactly(macros, typed)
	if !found || isUnlabelledRoll(typed) {
		return "", ""
	}
	return m.Dice, m.Name
}

// isUnlabelledRoll reports whether a text is notation from its first character on.
func isUnlabelledRoll(text string) bool {
	expression, err := dice.Parse(text, func(word string) (string, int, bool) { return word, 0, true })
	return err == nil && !expression.Labelled()
}

func (r Roller) saveMacro(c *bot.Call) (bot.Reply, error) {
	saved := macro{Name: macroName.In(c), Dice: diceOption.In(c)}
	if err := checkMacroName(saved.Name); err != nil {
		return bot.Reply{}, err
	}
	expression, err := dice.Parse(saved.Dice, r.anyScore)
	if err != nil {
		return bot.Reply{}, err
	}
	card := bot.Card{Title: "🎲 Saved " + saved.Name, Footer: "/roll suggests it, and takes its name."}
	card.Say(bot.Code(saved.Dice))
	card.Say(warningLines(expression)...)
	card.Offer("Roll", diceOption.Set(bot.Do("roll"), saved.Name))
	list := ownMacros(c)
	place := slices.IndexFunc(list.Macros, func(m macro) bool { return rules.SameName(m.Name, saved.Name) })
	switch {
	case place >= 0:
		card.Say("It was " + bot.Code(list.Macros[place].Dice))
		undo.Offer(c, &card)
		list.Macros[place] = saved
	case len(list.Macros) >= mostMacros:
		return bot.Reply{}, rules.Refuse("You can keep %d macros. Make room with /macro delete.", mostMacros)
	default:
		list.Macros = append(list.Macros, saved)
	}
	return bot.Tell(card), nil
}

func checkMacroName(name string) error {
	if strings.Contains(name, ";") {
		return rules.Refuse("A semicolon stands between two rolls, so it cannot be in a macro's name.")
	}
	if isUnlabelledRoll(name) {
		return rules.Refuse("%s is a roll itself, so /roll could not tell them apart. Choose a name such as sword.",
			rules.Quote(name))
	}
	return nil
}

// anyScore lets a macro name a stat before there is a character to have it.
func (r Roller) anyScore(word string) (string, int, bool) {
	stat, known := rules.Exactly(r.Stats, word)
	return string(stat), 1, known
}

func listMacros(c *bot.Call) (bot.Reply, error) {
	all := ownMacros(c).Macros
	lines := rules.Each(all, func(m macro) string { return bot.Bold(m.Name) + " " + bot.Code(m.Dice) })
	card := c.Page(bot.Card{Title: "🎲 Your macros"}, lines, bot.Do(c.Path))
	if len(all) == 0 {
		card.Say("You have none yet. Make one with /macro save.")
	}
	choices := rules.Each(all, func(m macro) bot.Choice { return bot.Choose(m.Name) })
	card.Ask(bot.Menu{Prompt: "Roll one", Action: bot.Do("roll"), Option: diceOption.Name, Choices: choices})
	return bot.Tell(card).InPlace(c.Pressed), nil
}

func deleteMacro(c *bot.Call) (bot.Reply, error) {
	list := ownMacros(c)
	gone, err := rules.Find(list.Macros, macroName.In(c), "macro", "/macro list shows yours.")
	if err != nil {
		return bot.Reply{}, err
	}
	list.Macros = rules.Where(list.Macros, func(m macro) bool { return m != gone })
	card := bot.Card{Title: "🎲 Deleted " + gone.Name, Lines: []string{"It was " + bot.Code(gone.Dice)}}
	undo.Offer(c, &card)
	return bot.Tell(card), nil
}
