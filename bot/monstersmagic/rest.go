package monstersmagic

import (
	"cmp"
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	mm "tablekeeper/rules/monstersmagic"
)

var supplies = option.Number("supplies", "How many to spend; for wounds, as many as help", 1, 20)

func (g *game) restCommands() []bot.Command {
	all := slices.Concat(mm.Activities(mm.Long), mm.Activities(mm.Extended))
	choice := option.Chosen.Suggested("Up to two activities, comma-separated", func(_ *bot.Call, typed string) []string {
		return commands.SuggestList(all, typed)
	})
	details := []bot.Option{
		supplies.Option,
		g.TargetOption("Whose wounds; your own, unless given"),
		g.AgainstOption("The DC for gathering or watching"),
	}
	rests := commands.Rests[character, foe]{
		World:   g.World,
		Take:    g.Resting(g.rest),
		Options: append([]bot.Option{choice}, details...),
		Kinds: []commands.Rest{
			{Name: mm.Long, Title: "🌙 A long rest", Lasts: 8 * rules.Hour},
			{Name: mm.Short, Title: "🌙 A short rest", Lasts: rules.Hour},
			{Name: mm.Extended, Title: "🌙 An extended rest", Lasts: 12 * rules.Hour},
		},
	}
	options := slices.Concat([]bot.Option{choice.Needed()}, details, []bot.Option{g.Option()})
	return []bot.Command{
		rests.Command(),
		{Path: "mm activity", Help: "Choose what you do in the rest", Options: options, Run: g.Acting(g.Doing(g.choose))},
	}
}

// rest does at once what costs nothing and anyone would choose, and leaves the rest to a menu.
func (g *game) rest(s *scene.Scene, r commands.Resting[character]) error {
	r.Pass()
	for _, pc := range r.Party {
		gained, err := pc.BeginRest(r.Name)
		if err != nil {
			return err
		}
		*theDoom(s.Call) += gained
		choice := cmp.Or(option.Chosen.In(s), obvious(pc, r.Name))
		// Recuperating is only lying still, which the helpless can do too.
		if act.Helpless(pc) && choice != string(mm.Recuperate) {
			s.Record(pc, act.Event{Kind: act.Unable})
			choice = ""
		}
		if err := g.undertake(s, pc, choice); err != nil {
			return err
		}
	}
	if r.Name != mm.Short {
		s.Say(doomLine(s.Call))
	}
	choices := rules.Each(rules.Each(mm.Activities(r.Name), rules.NameOf), bot.Choose)
	action := option.Character.Set(bot.Do("mm activity"), option.Character.In(s))
	s.Card().Ask(bot.Menu{
		Prompt:  "Choose your activities",
		Action:  action,
		Option:  option.Chosen.Name,
		Choices: choices,
		Most:    2,
	})
	return nil
}

// obvious is the activity that anyone would choose in a kind of rest, if there is one.
func obvious(pc character, kind string) string {
	switch {
	case kind == mm.Extended:
		return string(mm.Recuperate)
	case pc.Fatigue > 0:
		return string(mm.ClearFatigue)
	}
	return ""
}

func (g *game) choose(s *scene.Scene, pc character) error {
	s.Title(pc, "🌙 Downtime")
	return g.undertake(s, pc, option.Chosen.In(s))
}

func (g *game) undertake(s *scene.Scene, pc character, list string) error {
	if pc.Downtime.Kind == "" {
		return rules.Refuse("%s is not resting. Begin with /rest.", pc.Name)
	}
	offered := mm.Activities(pc.Downtime.Kind)
	hint := "There are: " + tell.List(offered) + "."
	activities, err := rules.FindAll(offered, list, "activity of a "+pc.Downtime.Kind+" rest", hint)
	if err != nil {
		return err
	}
	for _, activity := range activities {
		if err := pc.Undertake(activity); err != nil {
			return err
		}
		result, err := g.pursue(s.Call, pc, activity)
		if err != nil {
			return err
		}
		s.SayOf(pc, string(activity), result)
	}
	parts := []string{bot.Bold(pc.Health()), fmt.Sprintf("Luck Points %d/%d", pc.LuckPoints, pc.LuckPool())}
	if left := pc.Downtime.Left(); left > 0 {
		parts = append(parts, fmt.Sprint(left, " to choose"))
	}
	s.SayOf(pc, parts...)
	return nil
}

// pursue plays one activity, and words what came of it.
func (g *game) pursue(c *bot.Call, pc character, activity mm.Activity) (string, error) {
	switch activity {
	case mm.TendWounds:
		return g.tend(c, pc)
	case mm.ClearFatigue:
		return unwind(c, pc)
	case mm.Recuperate:
		pc.Recover()
	case mm.GatherSupplies, mm.TakeWatch:
		return g.search(c, pc, activity == mm.GatherSupplies)
	case mm.Prepare:
		return g.prepare(c, pc), nil
	case mm.Preparations:
		return rules.Count(pc.Prowess(), "task"), nil
	case mm.LevelUp:
		return "/levelup, if the GM agrees", nil
	case mm.Project, mm.Job:
		if activity == mm.Project && pc.Downtime.Kind == mm.Extended {
			return "the GM says what comes of it: count down twice, with +2 forward on each roll", nil
		}
		return "the GM says what comes of it", nil
	}
	return "", nil
}

func unwind(c *bot.Call, pc character) (string, error) {
	if err := pc.Unwind(supplies.In(c)); err != nil {
		return "", err
	}
	if pc.Downtime.Kind == mm.Long && pc.Exhaustion > 0 && !supplies.Given(c) {
		return "with /mm activity, each supply also clears an exhaustion", nil
	}
	return "", nil
}

func (g *game) tend(c *bot.Call, pc character) (string, error) {
	patient, err := g.Patient(c, pc)
	if err != nil {
		return "", err
	}
	spent, err := pc.Tend(patient, supplies.In(c))
	if err != nil {
		return "", err
	}
	result := fmt.Sprintf("supplies spent: %d", spent)
	if patient == pc {
		return result, nil
	}
	return tell.Dots(result, patient.Name+" has HP "+patient.HP.String()), nil
}

func (g *game) search(c *bot.Call, pc character, gathers bool) (string, error) {
	dc, err := g.dc(c)
	if err != nil {
		return "", err
	}
	test := mm.TargetOf(pc).Test(mm.Focus, rules.OnTest)
	test.DC = dc
	roll := test.Roll(c.Dice)
	if !gathers {
		return tell.Brief(roll.Report()), nil
	}
	found := roll.Outcome.Supplies()
	if err := g.provision(c, pc, found); err != nil {
		return "", err
	}
	return tell.Dots(tell.Brief(roll.Report()), fmt.Sprint("supplies found: ", found)), nil
}

func (g *game) provision(c *bot.Call, pc character, found int) error {
	if found <= 0 {
		return nil
	}
	item, _ := g.Book(c).Item("Supplies")
	_, err := pc.Gain(item.Of(found))
	return err
}

// prepare gives one use of being prepared, or two each to those who prepare together.
func (g *game) prepare(c *bot.Call, pc character) string {
	together := rules.Where(g.Present(c), func(other character) bool {
		return other != pc && slices.Contains(other.Downtime.Done, mm.Prepare)
	})
	together = append(together, pc)
	e := g.Book(c).Condition("Prepared").AsEffect()
	e.Count = min(len(together), 2)
	for _, one := range together {
		one.Effects.Add(e)
	}
	tasks := rules.Count(pc.Prowess(), "task")
	return fmt.Sprintf("%s, and %s holding %d prepared", tasks, tell.List(together), e.Count)
}
