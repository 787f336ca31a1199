package heroes

import (
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/heroes"
)

func onslaught(s *scene.Scene) (heroes.Onslaught, error) {
	ranged, err := commands.Ranged(s.Call, false)
	if err != nil {
		return heroes.Onslaught{}, err
	}
	return heroes.Onslaught{Attack: option.Attack.In(s), Ranged: ranged, Horde: horde.In(s)}, nil
}

type strike = commands.Strike[foe, heroes.Onslaught]

var strikes = commands.Strikes[foe, heroes.Onslaught]()

func (g *game) strikeCommands() []bot.Command {
	options := []bot.Option{commands.KindOption(), apart.Option}
	strike := g.fights.StrikeCommand(commands.Striking(g, g.strike), options...)
	strike.Run = g.countingCaught(strike.Run)
	split := bot.Command{
		Path:    "fight split",
		Help:    "Break up a horde",
		Options: []bot.Option{g.fights.FoeOption("Which of them, comma-separated")},
		Is:      bot.GMOnly,
		Run:     g.fights.During(g.split),
	}
	return []bot.Command{strike, split}
}

// strike puts the attack of some foes to one hero.
func (g *game) strike(s *scene.Scene, foes []foe, h hero) error {
	hordes, crowdedOut, err := g.formHordes(s, foes, h)
	if err != nil {
		return err
	}
	for _, group := range hordes {
		if err := g.threaten(s, group, h); err != nil {
			return err
		}
	}
	sayCrowdedOut(s, crowdedOut, h)
	return nil
}

// threaten puts a strike to its target. It is settled at once for one who has
// asked for that, or who cannot defend.
func (g *game) threaten(s *scene.Scene, foes []foe, h hero) error {
	o, err := onslaught(s)
	if err != nil {
		return err
	}
	o.Horde = len(foes)
	blows, err := g.table(s.Call).Blows(heroes.Strongest(foes), o)
	if err != nil {
		return err
	}
	if err := g.table(s.Call).Expend(s.Play, foes[0], blows[0].Name); err != nil {
		return err
	}
	if h.AutoDefend || act.Helpless(h) {
		return g.defendAgainst(s, h, foes, o, heroes.Circumstances{})
	}
	var aids []string
	if blows[0].CanBeParried() && g.canParry(s.Call, h) && !h.Effects.Has(heroes.Parrying) {
		aids = append(aids, "Parry")
	}
	s.Add(commands.Threaten(s.Call, h, rules.Each(foes, withoutPowers), o, strikeCard(blows, o), aids...))
	return nil
}

// withoutPowers copies a foe for a strike that waits. No defence needs its powers
// or its notes, and they would be stored again with every blow.
func withoutPowers(attacker foe) foe {
	slim := *attacker
	slim.Powers, slim.Limits, slim.Text = nil, nil, ""
	return &slim
}

func (g *game) canParry(c *bot.Call, h hero) bool {
	return h.Class.Can(heroes.Parry) && h.MayParry(g.Fight(c)) == nil && !act.Helpless(h)
}

func strikeCard(blows []heroes.Blow, o heroes.Onslaught) bot.Card {
	var parts, names []string
	if o.Horde > 1 {
		parts = append(parts, "A horde of "+strconv.Itoa(o.Horde))
	}
	for _, blow := range blows {
		if blow.Name != "" {
			names = append(names, blow.Name)
		}
	}
	parts = append(parts, tell.Counted(names))
	if o.Ranged {
		parts = append(parts, "From afar")
	}
	var card bot.Card
	card.Say(tell.Dots(parts...))
	return card
}
