package heroes

import (
	"fmt"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) banishCommand() bot.Command {
	options := []bot.Option{
		g.AgainstOption("The undead, such as 3 skeletons; a ; starts another group").Needed(),
		commands.Edge(), g.tests.Using(rules.OnBanish), commands.Modifier(), g.Option(),
	}
	return bot.Command{Path: "banish", Help: "Drive off the undead", Options: options, Run: g.Acting(g.Doing(g.banish))}
}

func (g *game) banish(s *scene.Scene, h hero) error {
	const mostGroups = 5
	budget, err := h.BanishBudget()
	if err != nil {
		return err
	}
	said, err := circumstances(s, h)
	if err != nil {
		return err
	}
	groups := strings.Split(strings.Trim(option.Against.In(s), "; "), ";")
	if len(groups) > mostGroups {
		return rules.Refuse("One banishing takes on at most %d groups. Join some with commas.", mostGroups)
	}
	for _, list := range groups {
		group, err := g.undead(s.Call, list)
		if err != nil {
			return err
		}
		reach := fmt.Sprintf("It reaches %d HD of undead, weakest first.", budget)
		label := "banishing " + commands.Kinds(group)
		if err := g.table(s.Call).Banish(s.Play, h, group, label, &budget, said); err != nil {
			return err
		}
		s.Card().Footer = reach
	}
	s.Warn(h.ActIn(g.Fight(s.Call)))
	return nil
}

// undead finds a group to banish. What was made up for it can only have been meant as undead.
func (g *game) undead(c *bot.Call, list string) ([]foe, error) {
	group, err := g.opponents(c, list)
	if err != nil {
		return nil, err
	}
	for _, f := range group {
		if _, listed := rules.Exactly(g.Book(c).Monsters, f.Kind); f.ID == "" && f.Kind != "" && !listed {
			f.Tag(heroes.Undead, true)
		}
	}
	return group, nil
}
