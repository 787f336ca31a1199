package commands

import (
	"regexp"
	"slices"
	"strings"

	"tablekeeper/bot"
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

var macroLists = bot.Kind[*macroList]{Name: "macros", GuildWide: true}

func ownMacros(c *bot.Call) *macroList { return macroLists.GetOr(c, c.From.ID, &macroList{}) }

func (r rolls[C]) macroCommands() []bot.Command {
	name := bot.Option{Name: "name", Help: "What to call it", Required: true, Max: longestCharacterName}
	saved := name.As("One of your macros")
	saved.Suggest = func(c *bot.Call, typed string) []string { return rules.Suggest(ownMacros(c).Macros, typed) }
	roll := diceOption().As("The roll, as /roll takes it")
	roll.Suggest = nil
	return []bot.Command{
		{Path: "macro save", Help: "Save a roll under a name, for /roll", Options: []bot.Option{name, roll}, Run: r.saveMacro},
		{Path: "macro list", Help: "List your saved rolls", Is: bot.ReadOnly, Run: listMacros},
		{Path: "macro delete", Help: "Delete a saved roll", Options: []bot.Option{saved}, Run: deleteMacro},
	}
}

// suggestRolls keeps what has been typed first, if that is a roll: Enter takes
// the top suggestion.
func suggestRolls(c *bot.Call, typed string) []string {
	names := rules.Suggest(ownMacros(c).Macros, typed)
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
		if text, name := expandMacro(c, strings.TrimSpace(roll[len(sets):])); name != "" {
			rolls[i], used = sets+text, append(used, name)
		}
	}
	return strings.Join(rolls, ";"), strings.Join(slices.Compact(used), ", ")
}

// expandMacro reads one macro's name and what follows it. If there is none, it gives no name.
func expandMacro(c *bot.Call, typed string) (text, name string) {
	if dice.IsRoll(typed) {
		return "", ""
	}
	for end := len(typed); end > 0; end = strings.LastIndexAny(typed[:end], " +-*/<>=#") {
		if i := slices.IndexFunc(ownMacros(c).Macros, func(m macro) bool { return strings.EqualFold(m.Name, typed[:end]) }); i >= 0 {
			m := ownMacros(c).Macros[i]
			return dice.Extend(m.Dice, typed[end:]), m.Name
		}
	}
	m, _ := rules.Exactly(ownMacros(c).Macros, typed)
	return m.Dice, m.Name
}

func (r rolls[C]) saveMacro(c *bot.Call) (bot.Reply, error) {
	list, saved := ownMacros(c), macro{c.Text("name"), c.Text("dice")}
	if strings.Contains(saved.Name, ";") {
		return bot.Reply{}, rules.Refuse("A semicolon stands between two rolls, so it cannot be in a macro's name.")
	}
	if dice.IsRoll(saved.Name) {
		return bot.Reply{}, rules.Refuse("%s is a roll itself, so /roll could not tell them apart. Choose a name such as sword.", rules.Quote(saved.Name))
	}
	if _, err := dice.Parse(saved.Dice, r.anyScore); err != nil {
		return bot.Reply{}, err
	}
	card := bot.Card{Title: "🎲 Saved " + saved.Name, Lines: []string{bot.Code(saved.Dice)}, Footer: "/roll suggests it, and takes its name."}
	card.Offer("Roll", bot.Do("roll", "dice", saved.Name))
	if i := slices.IndexFunc(list.Macros, func(m macro) bool { return rules.SameName(m.Name, saved.Name) }); i >= 0 {
		card.Say("It was " + bot.Code(list.Macros[i].Dice))
		list.Macros[i] = saved
		offerUndo(c, &card)
	} else if list.Macros = append(list.Macros, saved); len(list.Macros) > mostMacros {
		return bot.Reply{}, rules.Refuse("You can keep %d macros. Make room with /macro delete.", mostMacros)
	}
	return bot.Tell(card), nil
}

// anyScore lets a macro name a stat before there is a character to have it.
func (r rolls[C]) anyScore(word string) (string, int, bool) {
	stat, known := rules.Exactly(r.stats, word)
	return string(stat), 1, known
}

func listMacros(c *bot.Call) (bot.Reply, error) {
	all := ownMacros(c).Macros
	card := c.Page(bot.Card{Title: "🎲 Your macros"}, rules.Each(all, func(m macro) string { return bot.Bold(m.Name) + " " + bot.Code(m.Dice) }), bot.Do(c.Path))
	card.Say(If(len(all) == 0, "You have none yet. Make one with /macro save."))
	card.Ask(bot.Menu{Prompt: "Roll one", Action: bot.Do("roll"), Option: "dice", Choices: rules.Each(all, func(m macro) bot.Choice { return bot.Choose(m.Name) })})
	return bot.Tell(card).InPlace(c.Pressed), nil
}

func deleteMacro(c *bot.Call) (bot.Reply, error) {
	list := ownMacros(c)
	gone, err := rules.Find(list.Macros, c.Text("name"), "macro", "/macro list shows yours.")
	list.Macros = rules.Where(list.Macros, func(m macro) bool { return m != gone })
	card := bot.Card{Title: "🎲 Deleted " + gone.Name, Lines: []string{"It was " + bot.Code(gone.Dice)}}
	offerUndo(c, &card)
	return bot.Tell(card), err
}
