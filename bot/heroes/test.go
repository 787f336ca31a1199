package heroes

import (
	"cmp"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) testCommands() []bot.Command {
	score := bot.Option{Name: "score", Help: "The stat's score, to roll without a sheet", Type: bot.Number, Min: 1, Max: 30}
	options := func(occasion rules.Occasion) []bot.Option {
		return []bot.Option{
			commands.Stat(heroes.Stats()), commands.Edge(), g.usingOption(occasion), g.againstOption("A foe or its HD: above your level, it makes the test harder"),
			commands.Modifier(), score, commands.Reason(), g.Option(), commands.Secret(),
		}
	}
	return []bot.Command{
		{Path: "test", Help: "Test a stat", Options: options(rules.OnTest), Run: g.testing(rules.OnTest)},
		{Path: "save", Help: "Make a saving throw", Options: options(rules.OnSave), Run: g.testing(rules.OnSave)},
		{Path: "feature test", Is: bot.Unlisted, Run: g.testWithFeature},
	}
}

func (g *game) usingOption(occasion rules.Occasion) bot.Option {
	return bot.Option{Name: "using", Help: "What you bring to it from your sheet, comma-separated", Suggest: g.Suggesting(func(c *bot.Call, h hero, typed string) []string {
		stat, _ := rules.Exactly(heroes.Stats(), c.Text("stat"))
		return commands.SuggestList(helpful(c, h, stat, occasion), typed)
	})}
}

// helpful lists the aids that are worth naming for a test.
func helpful(c *bot.Call, h hero, stat rules.Stat, occasion rules.Occasion) heroes.Aids {
	return rules.Where(h.Aids(), func(aid heroes.Aid) bool {
		spent := len(aid.Feature.Daily) > 0 && h.UsesLeft(aid.Feature.Power, commands.Now(c)) == 0
		return aid.Helps(stat, occasion) && !aid.Automatic() && !spent
	})
}

// circumstances reads what the options say about a test. With no hero, there
// is no sheet to bring anything from.
func (g *game) circumstances(c *bot.Call, h hero) (s heroes.Circumstances, err error) {
	s.Edge, s.Modifier = rules.Edge(c.Text("edge")), c.Int("modifier")
	if c.Has("using") {
		if h == nil {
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

func testLabel(c *bot.Call, stat rules.Stat, occasion rules.Occasion) string {
	return commands.Dots(string(stat)+" "+string(occasion), c.Text("reason"))
}

func (g *game) testing(occasion rules.Occasion) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		if c.Has("score") {
			return g.unsheeted(c, occasion)
		}
		return g.Acting(func(c *bot.Call, h hero) (bot.Reply, error) {
			t, err := g.test(c, h, occasion)
			if err != nil {
				return bot.Reply{}, err
			}
			return g.try(c, h, t), nil
		})(c)
	}
}

// test rolls the test that the options describe.
func (g *game) test(c *bot.Call, h hero, occasion rules.Occasion) (*trial, error) {
	stat, unknown := rules.FindStat(heroes.Stats(), c.Text("stat"))
	s, err := g.opposed(c, h)
	if err = cmp.Or(unknown, err); err != nil {
		return nil, err
	}
	test, err := g.table(c).Test(h, stat, occasion, s)
	return rolled(c, h, testLabel(c, stat, occasion), test, stake{}), err
}

func (g *game) unsheeted(c *bot.Call, occasion rules.Occasion) (bot.Reply, error) {
	stat, unknown := rules.FindStat(heroes.Stats(), c.Text("stat"))
	s, err := g.opposed(c, nil)
	roll := heroes.Unsheeted(stat, c.Int("score"), s).Roll(c.Dice)
	t := &trial{Author: cmp.Or(c.Text("character"), c.From.Name), Label: testLabel(c, stat, occasion), Roll: roll, Secrecy: c.Secrecy}
	return g.try(c, nil, t), cmp.Or(unknown, err)
}

func (g *game) calls() commands.Calls[hero] {
	save := bot.Option{Name: "save", Help: "It is a saving throw", Type: bot.Switch}
	return commands.Calls[hero]{
		Options: []bot.Option{commands.Stat(heroes.Stats()), commands.Edge(), g.againstOption("A foe or its HD"), commands.Modifier(), save},
		Title: func(c *bot.Call) (string, error) {
			stat, unknown := rules.FindStat(heroes.Stats(), c.Text("stat"))
			_, err := g.opposed(c, nil)
			return string(stat) + " " + string(called(c)), cmp.Or(unknown, err)
		},
		Aids: func(c *bot.Call, h hero) []string {
			stat, _ := rules.FindStat(heroes.Stats(), c.Text("stat")) // checked by Title
			return rules.Each(helpful(c, h, stat, called(c)), rules.NameOf)
		},
		Test: func(c *bot.Call, h hero) (bot.Reply, string, error) {
			t, err := g.test(c, h, called(c))
			if err != nil {
				return bot.Reply{}, "", err
			}
			return g.try(c, h, t), brief(t.Roll), nil
		},
	}
}

func called(c *bot.Call) rules.Occasion {
	if c.On("save") {
		return rules.OnSave
	}
	return rules.OnTest
}

// ready refuses for a hero who cannot act, unless the GM acts for them.
func ready(c *bot.Call, h hero) error {
	if c.IsGM() {
		return nil
	}
	return h.Ready()
}
