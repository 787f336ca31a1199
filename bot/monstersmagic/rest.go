package monstersmagic

import (
	"cmp"
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	mm "tablekeeper/rules/monstersmagic"
)

func (g *game) restCommands() []bot.Command {
	all := slices.Concat(mm.Activities(mm.Long), mm.Activities(mm.Extended))
	choice := bot.Option{Name: "choice", Help: "Up to two activities, comma-separated", Suggest: func(_ *bot.Call, typed string) []string { return commands.SuggestList(all, typed) }}
	details := []bot.Option{
		{Name: "supplies", Help: "How many to spend; for wounds, as many as help", Type: bot.Number, Min: 1, Max: 20},
		g.TargetOption("Whose wounds; your own, unless given"), g.AgainstOption("The DC for gathering or watching"),
	}
	rests := commands.Rests[character, foe]{World: g.World, Take: g.rest, Options: append([]bot.Option{choice}, details...), Kinds: []commands.Rest{
		{Name: mm.Long, Title: "🌙 A long rest", Lasts: 8 * rules.Hour},
		{Name: mm.Short, Title: "🌙 A short rest", Lasts: rules.Hour},
		{Name: mm.Extended, Title: "🌙 An extended rest", Lasts: 12 * rules.Hour},
	}}
	return []bot.Command{rests.Command(), {Path: "mm activity", Help: "Choose what you do in the rest", Options: slices.Concat([]bot.Option{choice.Needed()}, details, []bot.Option{g.Option()}),
		Run: g.Acting(func(c *bot.Call, pc character) (bot.Reply, error) {
			reply := commands.By(pc, "🌙 Downtime")
			err := g.undertake(c, pc, c.Text("choice"), &reply)
			return reply, err
		})}}
}

// rest does at once what costs nothing and anyone would choose, and leaves the rest to a menu.
func (g *game) rest(c *bot.Call, kind commands.Rest, party []character, pass func(), reply *bot.Reply) error {
	pass()
	for _, pc := range party {
		gained, err := pc.BeginRest(kind.Name)
		*theDoom(c) += gained
		choice := cmp.Or(c.Text("choice"), commands.If(kind.Name == mm.Extended, string(mm.Recuperate)), commands.If(pc.Fatigue > 0, string(mm.ClearFatigue)))
		if err == nil {
			err = g.undertake(c, pc, choice, reply)
		}
		if err != nil {
			return err
		}
	}
	reply.Say(commands.If(kind.Name != mm.Short, doomLine(c)))
	choices := rules.Each(rules.Each(mm.Activities(kind.Name), rules.NameOf), bot.Choose)
	reply.Card().Ask(bot.Menu{Prompt: "Choose your activities", Action: bot.Do("mm activity", "character", c.Text("character")), Option: "choice", Choices: choices, Most: 2})
	return nil
}

func (g *game) undertake(c *bot.Call, pc character, list string, reply *bot.Reply) error {
	if pc.Downtime.Kind == "" {
		return rules.Refuse("%s is not resting. Begin with /rest.", pc.Name)
	}
	offered := mm.Activities(pc.Downtime.Kind)
	activities, err := rules.FindAll(offered, list, "activity of a "+pc.Downtime.Kind+" rest", "There are: "+tell.List(offered)+".")
	for i := 0; err == nil && i < len(activities); i++ {
		var result string
		if err = pc.Undertake(activities[i]); err == nil {
			result, err = g.pursue(c, pc, activities[i])
		}
		commands.SayOf(reply, pc, string(activities[i]), result)
	}
	commands.SayOf(reply, pc, bot.Bold(pc.Health()), fmt.Sprintf("Luck Points %d/%d", pc.LuckPoints, pc.LuckPool()), commands.If(pc.Downtime.Left() > 0, fmt.Sprint(pc.Downtime.Left(), " to choose")))
	return err
}

func (g *game) pursue(c *bot.Call, pc character, activity mm.Activity) (result string, err error) {
	switch activity {
	case mm.TendWounds:
		return g.tend(c, pc)
	case mm.ClearFatigue:
		err = pc.Unwind(c.Int("supplies"))
		result = commands.If(pc.Downtime.Kind == mm.Long && pc.Exhaustion > 0 && !c.Has("supplies"), "with /mm activity, each supply also clears an exhaustion")
	case mm.Recuperate:
		pc.Recover()
	case mm.GatherSupplies, mm.TakeWatch:
		return g.search(c, pc, activity == mm.GatherSupplies)
	case mm.Prepare:
		result = g.prepare(c, pc)
	case mm.Preparations:
		result = rules.Count(pc.Prowess(), "task")
	case mm.LevelUp:
		result = "/levelup, if the GM agrees"
	case mm.Project, mm.Job:
		result = "the GM says what comes of it" + commands.If(activity == mm.Project && pc.Downtime.Kind == mm.Extended, ": count down twice, with +2 forward on each roll")
	}
	return result, err
}

func (g *game) tend(c *bot.Call, pc character) (string, error) {
	patient, err := g.Patient(c, pc)
	if err != nil {
		return "", err
	}
	spent, err := pc.Tend(patient, c.Int("supplies"))
	return tell.Dots(fmt.Sprintf("supplies spent: %d", spent), commands.If(patient != pc, patient.Name+" has HP "+patient.HP.String())), err
}

func (g *game) search(c *bot.Call, pc character, gathers bool) (result string, err error) {
	test := body(self(pc)).Test(mm.Focus, rules.OnTest)
	test.DC, err = g.dc(c)
	roll := test.Roll(c.Dice)
	if !gathers {
		return brief(roll), err
	}
	return tell.Dots(brief(roll), fmt.Sprint("supplies found: ", roll.Outcome.Supplies())), cmp.Or(err, g.provision(c, pc, roll.Outcome.Supplies()))
}

func (g *game) provision(c *bot.Call, pc character, found int) (err error) {
	if supplies, _ := g.Book(c).Item("Supplies"); found > 0 {
		_, err = pc.Gain(supplies.Of(found))
	}
	return err
}

// prepare gives one use of being prepared, or two each to those who prepare together.
func (g *game) prepare(c *bot.Call, pc character) string {
	together := append(rules.Where(g.Present(c), func(other character) bool { return other != pc && slices.Contains(other.Downtime.Done, mm.Prepare) }), pc)
	e := g.Book(c).Condition("Prepared").AsEffect()
	e.Count = min(len(together), 2)
	for _, one := range together {
		one.Effects.Add(e)
	}
	return fmt.Sprintf("%s, and %s holding %d prepared", rules.Count(pc.Prowess(), "task"), tell.List(together), e.Count)
}
