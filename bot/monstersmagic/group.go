package monstersmagic

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	mm "tablekeeper/rules/monstersmagic"
)

func (g *game) groupCommands() []bot.Command {
	stat, against := commands.Stat(mm.Stats()), g.AgainstOption("The DC")
	foes := option.Foe.Suggested("Who saves; all in the fight, unless given", g.SuggestAnyone)
	return []bot.Command{
		{
			Path: "mm group",
			Help: "Roll for the whole party; the middle result stands",
			Is:   bot.GMOnly,
			Run:  scene.Handler(g, g.groupTest),
			Options: []bot.Option{
				stat,
				against,
				option.Edge.Option,
				option.Modifier.Option,
				option.Reason.Option,
				option.Secret.Option,
			},
		},
		{
			Path:    "mm foe-save",
			Help:    "One saving throw for a group of foes",
			Is:      bot.GMOnly,
			Run:     scene.Handler(g, g.foeSave),
			Options: []bot.Option{stat, against, foes, option.Edge.Option, option.Modifier.Option, option.Secret.Option},
		},
	}
}

// together rolls for everyone present who can act, and gives the middle result.
func (g *game) together(s *scene.Scene, stat rules.Stat, dc int, extra rules.Modifier) (mm.Roll, error) {
	party := act.Able(g.Present(s.Call))
	if len(party) == 0 {
		return mm.Roll{}, rules.Refuse("There is nobody to roll who can act. Players join with /character create.")
	}
	var rolls []mm.Roll
	for _, pc := range party {
		test := attempt(s, pc, stat, rules.OnTest, nil).With(extra)
		test.DC = dc
		roll := test.Roll(s.Dice)
		s.Mention(act.Check{By: pc, Final: true}, roll.Report())
		rolls = append(rolls, roll)
	}
	return mm.Middle(rolls), nil
}

func (g *game) groupTest(s *scene.Scene) error {
	stat, err := rules.FindStat(mm.Stats(), option.Stat.In(s))
	if err != nil {
		return err
	}
	dc, err := g.dc(s.Call)
	if err != nil {
		return err
	}
	middle, err := g.together(s, stat, dc, rules.Modifier{})
	if err != nil {
		return err
	}
	roll := middle.Report()
	title := fmt.Sprintf("%s: group %s roll", tell.Outcome(roll), stat)
	s.Heading("The party", tell.Dots(title, option.Reason.In(s)))
	s.Decide(roll)
	s.Card().Tone = tell.ToneOf(roll.Passed)
	return nil
}

func (g *game) foeSave(s *scene.Scene) error {
	stat, err := rules.FindStat(mm.Stats(), option.Stat.In(s))
	if err != nil {
		return err
	}
	dc, err := g.dc(s.Call)
	if err != nil {
		return err
	}
	foes, err := g.Guards(s.Call, option.Foe.Name)
	if err != nil {
		return err
	}
	foes = rules.Where(foes, func(f foe) bool { return !f.Down && (option.Foe.Given(s) || !f.Hidden) })
	if len(foes) == 0 {
		return rules.Refuse("Who saves? Name them with the option foe.")
	}
	s.Heading(commands.Kinds(foes), fmt.Sprintf("🎲 %s save", stat))
	var shared mm.SharedDice
	for _, f := range foes {
		test := attempt(s, f, stat, rules.OnSave, nil)
		test.DC = dc
		roll := shared.Read(test, s.Dice).Report()
		s.Mention(act.Check{By: f, Final: true}, roll)
		s.Decide(roll)
	}
	return nil
}
