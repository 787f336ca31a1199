package heroes

import (
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/heroes"
)

var horde = option.Number("horde", "How many foes press you at once", 1, heroes.MaxHorde)

var apart = option.Switch("apart", "Each attacks alone, and no horde forms")

// formHordes groups the foes that fall on one victim, and gives apart those for whom there
// is no room. From the round card, one member brings its whole horde.
func (g *game) formHordes(s *scene.Scene, foes []foe, victim act.Actor) (hordes [][]foe, crowdedOut []foe, err error) {
	f := g.Fight(s.Call)
	pressing := heroes.HordeOn(f, victim)
	if option.Round.Given(s) && len(foes) == 1 && slices.Contains(pressing, foes[0]) {
		foes = pressing
	}
	ranged, err := commands.Ranged(s.Call, false)
	if err != nil {
		return nil, nil, err
	}
	if !ranged {
		foes, crowdedOut = heroes.Press(f, foes, victim, option.Attack.In(s))
	}
	size := heroes.MaxHorde
	if apart.In(s) {
		size = 1
	}
	for group := range slices.Chunk(foes, size) {
		heroes.Mob(f, group, victim)
		hordes = append(hordes, group)
	}
	return hordes, crowdedOut, nil
}

func sayCrowdedOut(s *scene.Scene, foes []foe, victim act.Actor) {
	if len(foes) == 0 {
		return
	}
	const text = "At most %d foes can reach %s in a round. Still to act: %s."
	card := bot.Card{Title: "⚔️ No room to strike"}
	card.Sayf(text, heroes.MaxHorde, victim.Core().Name, tell.List(foes))
	s.Add(bot.Post(card))
}

func (g *game) split(c *bot.Call, _ *fight) (bot.Reply, error) {
	foes, err := g.fights.Foes(c)
	if err != nil {
		return bot.Reply{}, err
	}
	for _, member := range foes {
		member.Horde = ""
	}
	line := "Each on its own: " + tell.Counted(rules.Each(foes, rules.NameOf))
	return bot.Post(bot.Card{Title: "⚔️ The horde splits", Lines: []string{line}}), nil
}

// offerHorde lets the GM send the next foe and its kin at one hero together.
func (g *game) offerHorde(c *bot.Call, f *fight, card *bot.Card) {
	ready := commands.Poised(f)
	kin := rules.Where(ready, func(m foe) bool { return m.Kind == ready[0].Kind })
	if len(kin) < 2 {
		return
	}
	kin = kin[:min(len(kin), heroes.MaxHorde)]
	ids := strings.Join(rules.Each(kin, func(m foe) string { return m.ID }), ",")
	action := option.Foe.Set(bot.Do("fight strike"), ids)
	card.Ask(bot.Menu{
		Prompt:  "GM: " + commands.Kinds(kin) + " mob…",
		Action:  option.Round.Set(action, f.Round),
		Option:  option.Target.Name,
		Choices: rules.Each(g.Upright(c, f.Seats), commands.ChoiceOf),
	})
}
