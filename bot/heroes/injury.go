package heroes

import (
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) injuryCommands() []bot.Command {
	const gmButton = bot.Unlisted | bot.GMOnly | bot.Notable
	return []bot.Command{
		{
			Path:    "out-of-action",
			Help:    "At 0 HP, once the danger is over, roll for what became of you",
			Options: []bot.Option{g.Option()},
			Is:      bot.Notable,
			Run:     g.Acting(g.reckon),
		},
		{Path: "injury ask", Is: bot.Unlisted | bot.ReadOnly, Run: g.Acting(confirmReckoning)},
		{Path: "injury confirm", Is: gmButton, Run: g.Acting(g.reckon)},
		{Path: "injury abandon", Is: gmButton, Run: g.Acting(g.abandon)},
		{Path: "injury rise", Is: gmButton, Run: g.riseAgain},
		g.maimings().Command(),
		g.perils().Command(),
	}
}

func offerReckoning(card *bot.Card, h hero) {
	label := "Out of Action: " + h.Name
	if !slices.ContainsFunc(card.Buttons, func(b bot.Button) bool { return b.Label == label }) {
		card.Urge(label, commands.For(h, "injury ask"))
	}
}

// confirmReckoning stands between a stray tap and a table that often kills.
func confirmReckoning(c *bot.Call, h hero) (bot.Reply, error) {
	if !h.Down() {
		return bot.Reply{}, bot.ErrStale
	}
	card := bot.Card{Author: h.Name, Title: "🩸 Out of Action", Tone: bot.Waiting}
	card.Say("4 results in 10 are death, and any healing first spares you the table. " +
		"Is the danger over, and is the body in friendly hands?")
	card.Urge("Throw the d10", commands.For(h, "out-of-action"))
	if c.IsGM() {
		card.Offer("Left behind: dead", commands.For(h, "injury abandon"))
	}
	return bot.Tell(card), nil
}

func (g *game) abandon(c *bot.Call, h hero) (bot.Reply, error) {
	if !h.Down() {
		return bot.Reply{}, bot.ErrStale
	}
	g.table(c).Kill(h)
	return obituary(c, h, heroes.Injury{Name: "Left behind"}, "Nobody came back for the body."), nil
}

// obituary tells of a death, and gives the GM a button if the hero comes back as a monster.
func obituary(c *bot.Call, h hero, end heroes.Injury, line string) bot.Reply {
	reply := commands.Obituary(h, end.Name, line)
	if h.RisesAs != "" {
		reply.Sayf("They will rise as another %s in %s.", h.RisesAs, rules.Count(c.Dice.Roll(6), "minute"))
	}
	if h.RisesAs != "" || end.Undead {
		reply.Card().Offer("GM: it rises", c.Once(option.ID.Set(bot.Do("injury rise"), h.ID)))
	}
	return reply
}

func (g *game) riseAgain(c *bot.Call) (bot.Reply, error) {
	h := g.Get(c, option.ID.In(c))
	if h == nil || h.Status != rules.Dead {
		return bot.Reply{}, bot.ErrStale
	}
	risen, err := g.conjure(c, h.Risen())
	if err != nil {
		return bot.Reply{}, err
	}
	f := g.Fight(c)
	if f == nil {
		return g.fights.Battle(c, risen)
	}
	if err := f.Reinforce(risen, heroes.Monsters); err != nil {
		return bot.Reply{}, err
	}
	return commands.Roster("New foes", risen), nil
}

// reckon rolls on the Out of Action table.
func (g *game) reckon(c *bot.Call, h hero) (bot.Reply, error) {
	if h.Down() && !c.IsGM() && h.InDanger(g.Fight(c)) {
		return askToReckon(h), nil
	}
	burdened := h.Load().Encumbered()
	r, err := g.table(c).Reckon(h)
	if err != nil {
		return bot.Reply{}, err
	}
	line := fmt.Sprintf("🎲 d10 shows %s. %s", tell.Number(r.Face), r.Injury.Text)
	if r.Injury.Fatal {
		reply := obituary(c, h, r.Injury, line)
		reply.Decide("", r.Face)
		return reply, nil
	}
	reply := commands.By(h, "🩸 Out of Action: "+r.Injury.Name)
	reply.Say(line)
	if !r.Injury.Choose {
		reply.Say(commands.Scores(h, r.Injury.Stats...))
	}
	reply.Say(tell.Dots("💚 Comes round with "+tell.Thrown(r.HP), bot.Bold(h.Health())))
	reply.Say(g.newBurden(c, h, burdened)...)
	if r.Injury.Choose {
		choices := rules.Each(r.Injury.Stats, func(stat rules.Stat) bot.Choice {
			return bot.Choice{Label: fmt.Sprintf("Lose %d %s", r.Injury.By, stat), Value: string(stat)}
		})
		g.maimings().Ask(c, h, r.Injury.By, commands.WaitFor(h), &reply, choices...)
	}
	reply.Decide("", r.Face)
	return reply, nil
}

// askToReckon leaves it to the GM whether the danger is over.
func askToReckon(h hero) bot.Reply {
	reply := commands.By(h, "🩸 Out of Action, and still in danger")
	reply.Say("The table is rolled once the danger is over. The GM says whether it is.")
	reply.Card().Tone = bot.Waiting
	reply.Card().Offer("GM: throw the d10", commands.For(h, "injury confirm"))
	return reply
}

// newBurden explains a load that a loss of STR has made too heavy.
func (g *game) newBurden(c *bot.Call, h hero, was bool) []string {
	if was || !h.Load().Encumbered() {
		return nil
	}
	return g.burden(c, h)
}

// maimings ask which stat loses so many points.
func (g *game) maimings() commands.Question[hero, int] {
	return commands.Question[hero, int]{Name: "maiming", Answer: g.maim}
}

func (g *game) maim(c *bot.Call, h hero, by int, stat string) (bot.Reply, error) {
	burdened := h.Load().Encumbered()
	h.Maim(rules.Stat(stat), by)
	reply := commands.By(h, fmt.Sprintf("🩸 %s is %d lower for good", stat, by))
	reply.Say(commands.Scores(h, rules.Stat(stat)))
	reply.Say(g.newBurden(c, h, burdened)...)
	return reply, nil
}
