package sixsiders

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/sixsiders"
)

var encounterChance = option.Number("chance", "In 6; 1 unless given", 1, 6)

func (g *game) chartCommands() []bot.Command {
	name := option.Name.Suggested("Which table", func(c *bot.Call, typed string) []string {
		return rules.Suggest(g.Book(c).AllCharts(), typed)
	})
	return []bot.Command{
		commands.ReactionBy(func(c *bot.Call) []rules.Draw { return g.table(c).ReactTo(g.Present(c)) }),
		g.encounters().Command(),
		{Path: "sixsiders monster", Help: "Roll up a new monster, in private", Is: bot.GMOnly, Run: g.invent},
		{Path: "sixsiders room", Help: "Stock a room, in private", Is: bot.GMOnly, Run: g.stock},
		{
			Path:    "sixsiders table",
			Help:    "Roll on any of the book's tables",
			Options: []bot.Option{name.Needed(), commands.Secret()},
			Is:      bot.GMOnly,
			Run:     commands.GMRoll(g.rollChart),
		},
	}
}

func (g *game) encounters() commands.Encounters[hero, foe] {
	return commands.Encounters[hero, foe]{
		Fights:    g.fights,
		Options:   []bot.Option{encounterChance.Option},
		Check:     checkEncounter,
		Wanderers: g.wanderers,
	}
}

func checkEncounter(c *bot.Call) commands.Check {
	face, chance := c.Dice.Roll(6), max(encounterChance.In(c), 1)
	line := fmt.Sprintf("🎲 d6 shows %s, against %d in 6.", tell.Number(face), chance)
	return commands.Check{Face: face, Met: face <= chance, Line: line}
}

func (g *game) wanderers(c *bot.Call) string {
	monster, count := g.table(c).Wanderers(g.Present(c))
	return fmt.Sprint(count, " ", monster.Name)
}

func trailLine(trail sixsiders.Trail) string {
	rolls := rules.Each(trail, func(step sixsiders.Step) string { return fmt.Sprint(step.Chart, " ", step.Face) })
	return "🎲 " + tell.Dots(rolls...)
}

func (g *game) rollChart(c *bot.Call) (bot.Reply, error) {
	const hint = "Type a few letters, and pick from the suggestions."
	chart, err := rules.Find(g.Book(c).AllCharts(), option.Name.In(c), "table", hint)
	if err != nil {
		return bot.Reply{}, err
	}
	trail := g.table(c).Walk(chart.Name)
	results := rules.Each(trail, sixsiders.Step.Words)
	reply := bot.Post(bot.Card{Author: chart.Name, Title: "🎲 " + tell.Dots(results...)})
	reply.Say(trailLine(trail))
	reply.Decide("", trail[0].Face)
	return reply, nil
}

func (g *game) invent(c *bot.Call) (bot.Reply, error) {
	monster, trail := g.table(c).Invent()
	reply := bot.Tell(bot.Card{Title: "🔒 " + monster.Name})
	reply.Say(monster.Health(), monster.Text, monster.Powers())
	reply.Say(commands.PowerLines(monster.Foe.Powers), trailLine(trail))
	g.fights.Meet(c, []foe{monster}, &reply)
	return reply, nil
}

func (g *game) stock(c *bot.Call) (bot.Reply, error) {
	room := g.table(c).Stock()
	reply := bot.Tell(bot.Card{Title: "🔒 " + room.Trail[0].Text + ", and " + room.Trail[1].Text, Tone: bot.Hushed})
	if room.Detail != "" {
		reply.Say("Perhaps " + room.Detail + ".")
	}
	reply.Say(trailLine(room.Trail))
	if room.Monsters {
		foes, err := g.muster(c, g.wanderers(c))
		if err != nil {
			return reply, err
		}
		reply.Say("To suit the party: " + commands.Kinds(foes))
		g.fights.Meet(c, foes, &reply)
	}
	if room.Treasure {
		reply.Add(g.treasury().ForParty(c))
	}
	return reply, nil
}
