package monstersmagic

import (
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
	const help = "Up to two activities, comma-separated"
	choice := option.Chosen.Suggested(help, func(_ *bot.Call, typed string) []string {
		return commands.SuggestList(all, typed)
	})
	details := []bot.Option{
		supplies.Option,
		g.TargetOption("Whose wounds; your own, unless given"),
		g.AgainstOption("The DC for gathering or watching"),
		g.tests.Using(rules.OnTest).As("What you bring to gathering or watching"),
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
		{
			Path:    "mm activity",
			Help:    "Choose what you do in the rest",
			Options: options,
			Run:     g.Acting(g.Doing(g.choose)),
		},
	}
}

// rest assumes what costs nothing and most would choose, and leaves both choices open in a menu.
func (g *game) rest(s *scene.Scene, r commands.Resting[character]) error {
	r.Pass()
	gained, err := mm.BeginRests(r.Party, r.Name)
	if err != nil {
		return err
	}
	*theDoom(s.Call) += gained
	for _, pc := range r.Party {
		choice := option.Chosen.In(s)
		if act.Helpless(pc) {
			choice = ""
		}
		if act.Helpless(pc) && r.Name != mm.Extended {
			s.Record(pc, act.Event{Kind: act.Unable})
		}
		if choice == "" {
			if assumed := pc.Assume(); assumed != "" {
				s.SayOf(pc, string(assumed), exhaustionHint(pc))
			}
		}
		if err := g.undertake(s, pc, choice); err != nil {
			return err
		}
	}
	for _, ally := range g.Following(s.Call) {
		led := slices.ContainsFunc(r.Party, func(pc character) bool { return pc.ID == ally.Leader })
		wholeParty := s.IsGM() && !option.Character.Given(s)
		if r.Name != mm.Long && (led || wholeParty) {
			ally.Rest(r.Name)
			s.SayOf(ally, ally.Vitals())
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
	var search *searched
	for _, activity := range activities {
		if givenUp := pc.Reconsider(activity); givenUp != "" {
			s.SayOf(pc, "gives up "+string(givenUp))
		}
		if err := pc.Undertake(activity); err != nil {
			return err
		}
		if activity == mm.GatherSupplies || activity == mm.TakeWatch {
			search, err = g.search(s, pc, activity)
		} else {
			err = g.pursue(s, pc, activity)
		}
		if err != nil {
			return err
		}
	}
	parts := []string{bot.Bold(pc.Health()), fmt.Sprintf("Luck Points %d/%d", pc.LuckPoints, pc.LuckPool())}
	if left := pc.Downtime.Left(); left > 0 {
		parts = append(parts, fmt.Sprint(left, " to choose"))
	}
	s.SayOf(pc, parts...)
	if search != nil {
		g.offerBend(s, pc, search.check, search.roll)
	}
	return nil
}

// pursue plays an activity that takes no roll.
func (g *game) pursue(s *scene.Scene, pc character, activity mm.Activity) error {
	var result string
	var err error
	switch activity {
	case mm.TendWounds:
		result, err = g.tend(s.Call, pc)
	case mm.ClearFatigue:
		err = pc.Unwind(supplies.In(s))
		if !supplies.Given(s) {
			result = exhaustionHint(pc)
		}
	case mm.Recuperate:
		pc.Recover()
	case mm.Prepare:
		result = g.prepare(s.Call, pc)
	case mm.Preparations:
		result = rules.Count(pc.Prowess(), "task")
	case mm.LevelUp:
		result = "/levelup, if the GM agrees"
	default:
		result = "the GM says what comes of it"
	}
	if err != nil {
		return err
	}
	if activity == mm.Project && pc.Downtime.Kind == mm.Extended {
		pc.Effects.Add(mm.ProjectBonus())
		result += ": count down twice, with using:Project for +2 on each roll"
	}
	s.SayOf(pc, string(activity), result)
	return nil
}

func exhaustionHint(pc character) string {
	if pc.Downtime.Kind == mm.Long && pc.Exhaustion > 0 {
		return "with /mm activity, each supply also clears an exhaustion"
	}
	return ""
}

func (g *game) tend(c *bot.Call, pc character) (string, error) {
	var patient act.Actor = pc
	if option.Target.Given(c) {
		named, err := commands.Actors(g.Targets(c, option.Target.In(c), nil))
		if err != nil {
			return "", err
		}
		patient = named[0]
	}
	if patient.Side() != rules.PartySide {
		return "", rules.Refuse("%s is a foe. Name a character or an ally.", patient.Core().Name)
	}
	spent, err := pc.TendAnyone(mm.TargetOf(patient), supplies.In(c))
	if err != nil {
		return "", err
	}
	result := fmt.Sprintf("supplies spent: %d", spent)
	if patient == act.Actor(pc) {
		return result, nil
	}
	return tell.Dots(result, patient.Core().Name+" has HP "+mm.TargetOf(patient).Body().HP.String()), nil
}

// searched is the roll of a watch or of gathering, which Bend Luck can still change.
type searched struct {
	check act.Check
	roll  act.Roll
}

func (g *game) search(s *scene.Scene, pc character, activity mm.Activity) (*searched, error) {
	dc, err := g.dc(s.Call)
	if err != nil {
		return nil, err
	}
	said, err := g.using(s, pc, rules.OnTest)
	if err != nil {
		return nil, err
	}
	test := g.attempt(s, pc, mm.Focus, rules.OnTest, said)
	test.DC = dc
	roll := test.Throw(s.Dice)
	s.Decide(roll)
	check, result := act.Check{Label: string(activity), By: pc, Test: test}, tell.Brief(roll)
	if activity == mm.GatherSupplies {
		found := mm.OutcomeOf(roll).Supplies()
		if err := g.Book(s.Call).Provision(pc, found); err != nil {
			return nil, err
		}
		check.Pass = act.Steps{mm.Gathering{Found: found}}
		result = tell.Dots(result, fmt.Sprint("supplies found: ", found))
	}
	s.SayOf(pc, string(activity), result, s.Game.Voice.Reasons(roll))
	sayLuck(s, pc, said)
	return &searched{check, roll}, nil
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
