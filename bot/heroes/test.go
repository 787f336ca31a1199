package heroes

import (
	"cmp"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) newTests() commands.Tests[hero] {
	return commands.Tests[hero]{
		Stats:   heroes.Stats(),
		Score:   [2]int{1, 30},
		Options: []bot.Option{commands.Edge(), g.AgainstOption("A foe, or a number for how strong it is")},
		Blank:   func() hero { return &heroes.Character{Level: 1} },
		Aids:    helpful,
		Roll:    g.test,
	}
}

// helpful lists the aids that are worth naming for a test.
func helpful(c *bot.Call, h hero, stat rules.Stat, occasion rules.Occasion) []string {
	return rules.Each(rules.Where(h.Aids(), func(aid heroes.Aid) bool {
		spent := len(aid.Feature.Daily) > 0 && h.UsesLeft(aid.Feature.Power, commands.Now(c)) == 0
		return aid.Helps(stat, occasion) && !aid.Automatic() && !spent
	}), rules.NameOf)
}

func (g *game) test(c *bot.Call, h hero, ask commands.Ask) (bot.Reply, string, error) {
	s, unknown := g.opposed(c, h)
	test, err := g.table(c).Test(h, ask.Stat, ask.Occasion, s)
	t := rolled(c, h, ask.Label, test, stake{})
	return g.try(c, h, t), brief(t.Roll), cmp.Or(unknown, err)
}

// circumstances reads what the options say about a test.
func (g *game) circumstances(c *bot.Call, h hero) (s heroes.Circumstances, err error) {
	s.Edge, s.Modifier = rules.Edge(c.Text("edge")), c.Int("modifier")
	if c.Has("using") {
		if h.ID == "" {
			return s, rules.Refuse("A bare score has no features. Leave out score, or use edge:advantage.")
		}
		s.Using, err = h.Bring(c.Text("using"))
	}
	return s, err
}

// opposed is as circumstances, with the strongest of the option "against".
func (g *game) opposed(c *bot.Call, h hero) (heroes.Circumstances, error) {
	s, err := g.circumstances(c, h)
	if err != nil || !c.Has("against") {
		return s, err
	}
	foes, err := g.opponents(c, c.Text("against"))
	if err == nil {
		s.Against = heroes.Strongest(foes)
	}
	return s, err
}
