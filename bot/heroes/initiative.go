package heroes

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

var (
	ambusher = option.Choice(
		"ambush",
		"Who lies in wait; one hero then tests for the party",
		rules.FoesSide,
		rules.PartySide,
	)
	first = option.Choice("first", "Who goes first, with no initiative", rules.FoesSide, rules.PartySide)
)

func (g *game) fightCommands() []bot.Command {
	options := []bot.Option{option.Edge.Option, g.tests.Using(rules.OnInitiative), option.Modifier.Option, g.Option()}
	return append(g.fights.Commands(),
		g.fights.StartCommand(g.startFight, ambusher.Option, first.Option, option.Edge.As("On the ambush test")),
		bot.Command{
			Path:    "fight initiative",
			Help:    "Roll initiative",
			Options: options,
			Run:     g.NextOwn(toRoll, g.fights.During(scene.With(g, g.initiative))),
		},
		bot.Command{Path: "ambush", Is: bot.Unlisted, Run: g.Acting(g.Doing(g.lookOut))})
}

func (g *game) startFight(c *bot.Call, foes []foe) (bot.Reply, error) {
	switch {
	case len(foes) == 0 && (ambusher.Given(c) || first.Given(c)):
		return bot.Reply{}, rules.Refuse("That needs foes. Name them, as in foes:3 goblins.")
	case ambusher.Given(c):
		return g.lieInWait(c, &heroes.Ambush{Foes: foes, By: ambusher.In(c), Edge: option.Edge.In(c)}), nil
	}
	return g.fights.Battle(c, foes)
}

func (g *game) openFight(s *scene.Scene, f *fight) error { return g.goFirst(s, f, first.In(s)) }

// goFirst gives one side, if any, the first turn in place of initiative.
func (g *game) goFirst(s *scene.Scene, f *fight, side rules.Side) error {
	if side == "" {
		return nil
	}
	heroes.GoFirst(f, side)
	return g.fights.FirstRound(s.Call, f, s.Reply())
}

func toRoll(_ *fight, seat *rules.Seat) bool { return seat.Rank == rules.Unranked && !seat.Ally }

func (g *game) unranked(c *bot.Call, f *fight) []hero {
	return rules.Where(g.Fighters(c, f.Ranked(rules.Unranked)), func(h hero) bool { return !h.Down() })
}

func (g *game) initiative(s *scene.Scene, f *fight) error {
	h, err := g.Actor(s.Call)
	if err != nil {
		return err
	}
	seat := f.Join(h.ID)
	if seat.Rank != rules.Unranked && (s.Pressed || !s.IsGM()) {
		return rules.Refuse("%s has a place in this fight already, and initiative is rolled once.", h.Name)
	}
	said, err := circumstances(s, h)
	if err != nil {
		return err
	}
	check, err := g.table(s.Call).InitiativeCheck(h, f, said)
	if err != nil {
		return err
	}
	s.Roll(check)
	if !f.Duel {
		s.Say(heading(f, seat.Rank) + ".")
	}
	if f.Round > 0 || len(g.unranked(s.Call, f)) > 0 {
		return nil
	}
	return g.fights.FirstRound(s.Call, f, s.Reply())
}

const ambushes = commands.Request[*heroes.Ambush]("ambush")

// lieInWait asks for the test under a plain name, which gives nothing away.
func (g *game) lieInWait(c *bot.Call, a *heroes.Ambush) bot.Reply {
	id := c.NewID()
	roll := option.ID.Set(bot.Do("ambush"), id)
	card := bot.Card{Title: "📣 " + string(a.Stat()) + " test", Lines: []string{"One hero rolls for the whole party."}}
	card.Urge("Roll", roll)
	for _, aid := range g.partyAids(c, a.Stat()) {
		card.Offer("With "+aid, option.Using.Set(roll, aid))
	}
	card.Ask(bot.Menu{
		Prompt:  "GM: roll for…",
		Action:  roll,
		Option:  option.Character.Name,
		Choices: commands.Choices(g.AsTargets(g.Present(c))),
	})
	asked := bot.Post(card)
	ambushes.Open(c, id, a, commands.Wait{On: "any one hero"}, &asked)
	reply := commands.Roster("The fight begins after this test", a.Foes)
	reply.Add(asked)
	return reply
}

// partyAids lists what anyone present could name for a test of a stat.
func (g *game) partyAids(c *bot.Call, stat rules.Stat) []string {
	const mostButtons = 9
	var aids []string
	for _, h := range g.Present(c) {
		aids = append(aids, helpful(c, h, stat, rules.OnTest)...)
	}
	aids = slices.Compact(slices.Sorted(slices.Values(aids)))
	return aids[:min(len(aids), mostButtons)]
}

func (g *game) lookOut(s *scene.Scene, h hero) error {
	ambush, err := ambushes.Find(s.Call)
	if err != nil {
		return err
	}
	said, err := circumstances(s, h)
	if err != nil {
		return err
	}
	check, err := g.table(s.Call).LookOut(h, *ambush, said.Using)
	if err != nil {
		return err
	}
	s.Roll(check)
	lit := slices.ContainsFunc(g.Present(s.Call), func(h hero) bool { return h.Pack.Equipped(rules.Light) != nil })
	if lit && ambush.By == rules.PartySide {
		s.Warn("The party carries a light, which may give it away.")
	}
	s.Add(ambushes.Close(s.Call, option.ID.In(s)))
	return nil
}

// spring starts the fight of an ambush. The test stands even if another fight has begun meanwhile.
func (g *game) spring(s *scene.Scene, ambush heroes.Ambush, surprising rules.Side) {
	f, err := g.fights.Start(s.Call, ambush.Foes)
	if err != nil {
		s.Warn(err.Error())
		return
	}
	s.Add(g.FaceToFace(s.Call, f))
	if surprising == "" {
		s.Say("Nobody is taken by surprise: roll initiative.")
		return
	}
	s.Sayf("An ambush: the %s will go first.", surprising)
	if err := g.goFirst(s, f, surprising); err != nil {
		s.Warn(err.Error())
	}
}
