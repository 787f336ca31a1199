package heroes

import (
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) injuryCommands() []bot.Command {
	return []bot.Command{
		{Path: "out-of-action", Help: "At 0 HP, once the danger is over, roll for what became of you", Options: []bot.Option{g.Option()}, Is: bot.Notable, Run: g.Acting(g.reckon)},
		{Path: "injury ask", Is: bot.Unlisted | bot.ReadOnly, Run: g.Acting(confirmReckoning)},
		{Path: "injury abandon", Is: bot.Unlisted | bot.GMOnly | bot.Notable, Run: g.Acting(g.abandon)},
		{Path: "injury choose", Is: bot.Unlisted, Run: g.Acting(g.maim)},
		{Path: "injury confirm", Is: bot.Unlisted | bot.GMOnly | bot.Notable, Run: g.Acting(g.succumb)},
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
	return obituary(h, "Left behind", "Nobody came back for the body."), nil
}

func obituary(h hero, title string, lines ...string) bot.Reply {
	card := bot.Card{Author: h.Name, Title: "💀 " + title, Tone: bot.Bad, Lines: lines, Footer: "The sheet is kept."}
	card.Offer("Make a character", bot.Do("character create"))
	return bot.Post(card)
}

func (g *game) reckon(c *bot.Call, h hero) (bot.Reply, error) {
	burdened := h.Load().Encumbered()
	r, err := g.table(c).Reckon(h)
	if err != nil {
		return bot.Reply{}, err
	}
	line := fmt.Sprintf("🎲 d10 shows %s. %s", commands.Number(r.Face), r.Injury.Text)
	reply := obituary(h, r.Injury.Name, line)
	if !r.Injury.Fatal {
		reply = commands.By(h, "🩸 Out of Action: "+r.Injury.Name)
		reply.Say(line, commands.If(!r.Injury.Choose, scores(h, r.Injury.Stats)))
		reply.Say(commands.Dots("💚 Comes round with "+commands.Thrown(r.HP), bot.Bold(h.Health())))
		g.tellBurden(c, h, burdened, &reply)
	}
	if r.Injury.Choose {
		askMaiming(c, h, r.Injury, &reply)
	}
	reply.Decide("", r.Face)
	return reply, nil
}

// tellBurden explains a load that a loss of STR has made too heavy.
func (g *game) tellBurden(c *bot.Call, h hero, was bool, reply *bot.Reply) {
	if !was && h.Load().Encumbered() {
		reply.Say(g.burden(c, h)...)
	}
}

// A maiming is a loss that waits for the player to pick the stat.
type maiming struct {
	Stats []rules.Stat `json:"stats"`
	By    int          `json:"by"`
}

const maimings = commands.Request[*maiming]("maiming")

func askMaiming(c *bot.Call, h hero, injury heroes.Injury, reply *bot.Reply) {
	id := c.NewID()
	for _, stat := range injury.Stats {
		reply.Card().Offer(fmt.Sprintf("Lose %d %s", injury.By, stat), commands.For(h, "injury choose", "id", id, "stat", string(stat)))
	}
	maimings.Open(c, id, &maiming{injury.Stats, injury.By}, commands.WaitFor(h), reply)
}

func (g *game) maim(c *bot.Call, h hero) (bot.Reply, error) {
	m, err := maimings.Find(c)
	if err != nil {
		return bot.Reply{}, err
	}
	stat, err := rules.FindStat(m.Stats, c.Text("stat"))
	burdened := h.Load().Encumbered()
	h.Maim(stat, m.By)
	reply := commands.By(h, fmt.Sprintf("🩸 %s is %d lower for good", stat, m.By))
	reply.Say(scores(h, []rules.Stat{stat}))
	g.tellBurden(c, h, burdened, &reply)
	reply.Add(maimings.Close(c, c.Text("id")))
	return reply, err
}

// A peril kills a hero, or puts them Out of Action, once the GM confirms it.
type peril struct {
	Fatal bool `json:"fatal,omitempty"`
}

const perils = commands.Request[*peril]("peril")

func askPeril(c *bot.Call, h hero, fatal bool, cause string) bot.Reply {
	id, end := c.NewID(), "Out of Action"
	if fatal {
		end = "dead"
	}
	reply := commands.By(h, "🩸 In mortal peril")
	reply.Sayf("%s By the book, %s is %s. The GM has the last word.", cause, h.Name, end)
	reply.Card().Offer("So be it", commands.For(h, "injury confirm", "id", id))
	commands.OfferCancel(reply.Card(), "Spare them", id)
	perils.Open(c, id, &peril{fatal}, commands.OnGM(), &reply)
	return reply
}

func (g *game) succumb(c *bot.Call, h hero) (bot.Reply, error) {
	p, err := perils.Find(c)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := obituary(h, "Dead")
	if p.Fatal {
		g.table(c).Kill(h)
	} else {
		h.Hurt(h.HP.Now)
		reply = commands.By(h, "🩸 Struck down")
		reply.Say(g.state(c, heroTarget(h), &reply))
	}
	reply.Add(perils.Close(c, c.Text("id")))
	return reply, nil
}
