package heroes

import (
	"cmp"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

// The sides of a fight, as options spell them.
const (
	byFoes  = "foes"
	byParty = "party"
)

func (g *game) fightCommands() []bot.Command {
	sides := []string{byFoes, byParty}
	start := []bot.Option{
		{Name: "ambush", Help: "Who lies in wait; one hero then tests for the party", Choices: sides},
		{Name: "first", Help: "Who goes first, with no initiative", Choices: sides},
		commands.Edge().As("On the ambush test"),
	}
	return append(g.fights.Commands(),
		g.fights.StartCommand(g.startFight, start...),
		bot.Command{Path: "fight initiative", Help: "Roll initiative", Options: []bot.Option{commands.Edge(), g.tests.Using(rules.OnInitiative), commands.Modifier(), g.Option()}, Run: g.fights.During(g.initiative)},
		bot.Command{Path: "ambush", Is: bot.Unlisted, Run: g.Acting(g.lookOut)})
}

func (g *game) startFight(c *bot.Call, foes []foe) (bot.Reply, error) {
	switch {
	case len(foes) == 0 && (c.Has("ambush") || c.Has("first")):
		return bot.Reply{}, rules.Refuse("That needs foes. Name them, as in foes:3 goblins.")
	case c.Has("ambush"):
		return g.lieInWait(c, &ambush{foes, c.Text("ambush"), rules.Edge(c.Text("edge"))}), nil
	}
	return g.fights.Battle(c, foes)
}

func (g *game) openFight(c *bot.Call, f *fight, reply *bot.Reply) error {
	return g.goFirst(c, f, c.Text("first"), reply)
}

// goFirst gives one side the first turn, in place of initiative.
func (g *game) goFirst(c *bot.Call, f *fight, side string, reply *bot.Reply) error {
	if side == "" {
		return nil
	}
	for _, seat := range f.Ranked(rules.Unranked) {
		if seat.Rank = heroes.After; side == byParty {
			seat.Rank = heroes.Before
		}
	}
	return g.fights.FirstRound(c, f, reply)
}

func (g *game) unranked(c *bot.Call, f *fight) []hero {
	return rules.Where(g.Fighters(c, f.Ranked(rules.Unranked)), func(h hero) bool { return !h.Down() })
}

func (g *game) initiative(c *bot.Call, f *fight) (bot.Reply, error) {
	h, err := g.Actor(c)
	if err != nil {
		return bot.Reply{}, err
	}
	seat := f.Join(h.ID)
	if seat.Rank != rules.Unranked && (c.Pressed || !c.IsGM()) {
		return bot.Reply{}, rules.Refuse("%s has a place in this fight already, and initiative is rolled once.", h.Name)
	}
	s, unknown := g.circumstances(c, h)
	test, err := g.table(c).Test(h, heroes.DEX, rules.OnInitiative, s)
	if err = cmp.Or(unknown, err); err != nil {
		return bot.Reply{}, err
	}
	thrown := test.Roll(c.Dice)
	roll := withoutFate(thrown)
	seat.Rank = heroes.Initiative(roll, f.Duel)
	reply := bot.Post(rollCard(h.Name, "initiative", roll))
	reply.Say(fateFails(thrown), commands.If(!f.Duel, heading(f, seat.Rank)+"."))
	reply.Decide(string(roll.Outcome), roll.Total())
	if f.Round > 0 || len(g.unranked(c, f)) > 0 {
		return reply, nil
	}
	err = g.fights.FirstRound(c, f, &reply)
	return reply, err
}

// An ambush is a fight that has yet to be seen. One hero's test decides how it
// begins.
type ambush struct {
	Foes []foe      `json:"foes"`
	By   string     `json:"by"`
	Edge rules.Edge `json:"edge,omitempty"`
}

const ambushes = commands.Request[*ambush]("ambush")

func (a *ambush) stat() rules.Stat {
	if a.By == byFoes {
		return heroes.WIS
	}
	return heroes.DEX
}

// lieInWait asks for the test under a plain name, which gives nothing away.
func (g *game) lieInWait(c *bot.Call, a *ambush) bot.Reply {
	id := c.NewID()
	card := bot.Card{Title: "📣 " + string(a.stat()) + " test", Lines: []string{"One hero rolls for the whole party."}}
	card.Urge("Roll", bot.Do("ambush", "id", id))
	card.Ask(bot.Menu{Prompt: "GM: roll for…", Action: bot.Do("ambush", "id", id), Option: "character", Choices: commands.Choices(g.AsTargets(g.Present(c)))})
	asked := bot.Post(card)
	ambushes.Open(c, id, a, commands.Wait{On: "any one hero"}, &asked)
	reply := commands.Roster("The fight begins after this test", a.Foes)
	reply.Add(asked)
	return reply
}

func (g *game) lookOut(c *bot.Call, h hero) (bot.Reply, error) {
	a, err := ambushes.Find(c)
	if err != nil {
		return bot.Reply{}, err
	}
	test, err := g.table(c).Test(h, a.stat(), rules.OnTest, heroes.Circumstances{Edge: a.Edge})
	if a.By == byFoes && slices.ContainsFunc(a.Foes, foe.Ambushes) {
		test = test.With(rules.Modifier{Reason: "well hidden", Edge: rules.Disadvantage})
	}
	lit := a.By == byParty && slices.ContainsFunc(g.Present(c), func(h hero) bool { return h.Pack.Equipped(rules.Light) != nil })
	warning := tell.Warn(commands.If(lit, "The party carries a light, which may give it away."))
	reply := g.try(c, h, rolled(c, h, string(a.stat())+" test", test, stake{Ambush: a}), warning...)
	reply.Add(ambushes.Close(c, c.Text("id")))
	return reply, err
}

func (g *game) spring(c *bot.Call, a *ambush, passed bool, reply *bot.Reply) {
	first := commands.If(passed == (a.By == byParty), a.By)
	f, err := g.fights.Start(c, a.Foes)
	if err == nil {
		reply.Say(commands.If(first == "", "Nobody is taken by surprise: roll initiative."), commands.If(first != "", "An ambush: the "+first+" will go first."))
		err = g.goFirst(c, f, first, reply)
	}
	if err != nil {
		reply.Say(tell.Warn(err.Error())...)
	}
}
