package heroes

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
	"tablekeeper/rules/heroes"
)

func (g *game) injuryCommands() []bot.Command {
	return []bot.Command{
		{Path: "out-of-action", Help: "At 0 HP, once the danger is over, roll for what became of you", Options: []bot.Option{g.Option()}, Is: bot.Notable, Run: g.Acting(g.reckon)},
		{Path: "injury ask", Is: bot.Unlisted | bot.ReadOnly, Run: g.Acting(confirmReckoning)},
		{Path: "injury confirm", Is: bot.Unlisted | bot.GMOnly | bot.Notable, Run: g.Acting(g.reckon)},
		{Path: "injury abandon", Is: bot.Unlisted | bot.GMOnly | bot.Notable, Run: g.Acting(g.abandon)},
		{Path: "injury rise", Is: bot.Unlisted | bot.GMOnly | bot.Notable, Run: g.riseAgain},
		g.maimings().Command(), g.perils().Command(),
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
	card.Say("4 results in 10 are death, and any healing first spares you the table. Is the danger over, and is the body in friendly hands?")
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
	reply := commands.Obituary(h, "Left behind", "Nobody came back for the body.")
	offerRising(c, h, heroes.Injury{}, &reply)
	return reply, nil
}

// offerRising gives the GM a button for a hero who comes back as a monster.
func offerRising(c *bot.Call, h hero, end heroes.Injury, reply *bot.Reply) {
	if h.RisesAs != "" {
		reply.Sayf("They will rise as another %s in %s.", h.RisesAs, rules.Count(c.Dice.Roll(6), "minute"))
	}
	if h.RisesAs != "" || end.Undead {
		reply.Card().Offer("GM: it rises", c.Once(option.ID.Set(bot.Do("injury rise"), h.ID)))
	}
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

func (g *game) reckon(c *bot.Call, h hero) (bot.Reply, error) {
	if h.Down() && !c.IsGM() && g.inDanger(c, h) {
		return askToReckon(h), nil
	}
	burdened := h.Load().Encumbered()
	r, err := g.table(c).Reckon(h)
	if err != nil {
		return bot.Reply{}, err
	}
	line := fmt.Sprintf("🎲 d10 shows %s. %s", tell.Number(r.Face), r.Injury.Text)
	reply := commands.Obituary(h, r.Injury.Name, line)
	if !r.Injury.Fatal {
		reply = commands.By(h, "🩸 Out of Action: "+r.Injury.Name)
		reply.Say(line)
		if !r.Injury.Choose {
			reply.Say(commands.Scores(h, r.Injury.Stats...))
		}
		reply.Say(tell.Dots("💚 Comes round with "+tell.Thrown(r.HP), bot.Bold(h.Health())))
		reply.Say(g.newBurden(c, h, burdened)...)
	}
	if r.Injury.Fatal {
		offerRising(c, h, r.Injury, &reply)
	}
	if r.Injury.Choose {
		g.maimings().Ask(c, h, r.Injury.By, commands.WaitFor(h), &reply, rules.Each(r.Injury.Stats, func(stat rules.Stat) bot.Choice {
			return bot.Choice{Label: fmt.Sprintf("Lose %d %s", r.Injury.By, stat), Value: string(stat)}
		})...)
	}
	reply.Decide("", r.Face)
	return reply, nil
}

// inDanger reports whether foes still stand, or have won the fight in which a hero fell.
func (g *game) inDanger(c *bot.Call, h hero) bool {
	f := g.Fight(c)
	return h.Stranded || f != nil && len(f.Standing()) > 0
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
	return commands.Question[hero, int]{Name: "maiming", Answer: func(c *bot.Call, h hero, by int, stat string) (bot.Reply, error) {
		burdened := h.Load().Encumbered()
		h.Maim(rules.Stat(stat), by)
		reply := commands.By(h, fmt.Sprintf("🩸 %s is %d lower for good", stat, by))
		reply.Say(commands.Scores(h, rules.Stat(stat)))
		reply.Say(g.newBurden(c, h, burdened)...)
		return reply, nil
	}}
}

// perils ask the GM whether a hero really comes to the end that the book gives.
func (g *game) perils() commands.Question[hero, rules.Condition] {
	return commands.Question[hero, rules.Condition]{Name: "peril", Is: bot.Notable, Answer: commands.Answers(g, g.succumb)}
}

const spare = "no"

func (g *game) askPeril(s *scene.Scene, h hero, end rules.Condition, cause string) {
	card := bot.Card{Author: h.Name, Title: "🩸 In mortal peril"}
	card.Sayf("%s By the book, %s is %s. The GM has the last word.", cause, h.Name, rules.Fold(string(end)))
	s.Add(g.perils().Put(s.Call, h, end, commands.OnGM(), card, bot.Choice{Label: "So be it", Value: "yes"}, bot.Choice{Label: "Spare them", Value: spare}))
}

func (g *game) succumb(s *scene.Scene, h hero, end rules.Condition) error {
	switch {
	case option.Answer.In(s) == spare:
		s.Title(h, "🩸 Spared")
	case end == heroes.Dead:
		g.table(s.Call).Kill(h)
		s.Add(commands.Obituary(h, "Dead"))
	default:
		h.Hurt(h.HP.Now)
		s.Title(h, "🩸 Struck down")
		s.Report(h, act.Event{Kind: heroes.Felled})
	}
	return nil
}
