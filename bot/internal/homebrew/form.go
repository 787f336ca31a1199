package homebrew

import (
	"strings"

	"tablekeeper/bot"
	"tablekeeper/content"
	"tablekeeper/rules"
)

// A pickable is a figure of a monster that its form offers as a list.
type pickable struct{ key, label string }

// pickables are in the order of their worth, as a form has room for two.
var pickables = []pickable{
	{"skill", "Skill"},
	{"hd", "Hit Dice"},
	{"level", "Level"},
	{"tier", "Tier"},
	{"tags", "Tags"},
}

// selects lists the figures that can be picked, with the values that the book uses.
// None is picked at first, so that what is typed below holds unless someone does pick.
func (l *Library[B]) selects(c *bot.Call, kind content.Kind) []bot.Input {
	const mostSelects, mostChoices = 2, 25
	if kind.One != "monster" {
		return nil
	}
	var inputs []bot.Input
	for _, p := range pickables {
		values := content.UsualFigures(l.Book(c), kind, p.key, mostChoices)
		if len(values) == 0 || len(inputs) == mostSelects {
			continue
		}
		list := &bot.Select{Choices: rules.Each(values, bot.Choose)}
		if kind.TakesList(p.key) {
			list.Most = len(values)
		}
		hint := "What you pick takes the place of " + p.key + " in the figures below."
		inputs = append(inputs, bot.Input{Option: p.key, Label: p.label, Hint: hint, Select: list})
	}
	return inputs
}

// applyPicks puts what was picked in the pack that a form's boxes made.
func applyPicks(c *bot.Call, kind content.Kind, pack *content.Pack) {
	for _, p := range pickables {
		if c.Has(p.key) {
			pack.SetFigure(kind, p.key, strings.Split(c.Text(p.key), ", "))
		}
	}
}
