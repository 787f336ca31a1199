package heroes

import (
	"slices"
	"strconv"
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

// attackOption picks one of the listed attacks of the foe that another option names.
func (g *game) attackOption(of option.Option[string]) bot.Option {
	suggest := func(c *bot.Call, typed string) []string {
		foes, err := g.opponents(c, of.In(c))
		if err != nil || !c.IsGM() {
			return nil
		}
		return rules.Suggest(foes[0].Repertoire(), typed)
	}
	return option.Attack.Suggested("One of the foe's listed attacks; its usual ones, unless given", suggest)
}

func onslaught(s *scene.Scene) (heroes.Onslaught, error) {
	ranged, err := commands.Ranged(s.Call, false)
	if err != nil {
		return heroes.Onslaught{}, err
	}
	return heroes.Onslaught{Attack: option.Attack.In(s), Ranged: ranged, Horde: horde.In(s)}, nil
}

var apart = option.Switch("apart", "Each attacks alone, and no horde forms")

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

// strike forms hordes of the foes that fall on one hero. From the round card, one
// member brings its whole horde.
func (g *game) strike(s *scene.Scene, foes []foe, h hero) error {
	size := heroes.MaxHorde
	if apart.In(s) {
		size = 1
	}
	pressing := heroes.HordeOn(g.Fight(s.Call), h)
	if option.Round.Given(s) && len(foes) == 1 && slices.Contains(pressing, foes[0]) {
		foes = pressing
	}
	ranged, err := commands.Ranged(s.Call, false)
	if err != nil {
		return err
	}
	var crowdedOut []foe
	if !ranged {
		foes, crowdedOut = heroes.Press(g.Fight(s.Call), foes, h, option.Attack.In(s))
	}
	for group := range slices.Chunk(foes, size) {
		if err := g.threaten(s, group, h); err != nil {
			return err
		}
	}
	if len(crowdedOut) > 0 {
		card := bot.Card{Title: "⚔️ No room to strike"}
		card.Sayf("At most %d foes can reach %s in a round. Still to act: %s.", heroes.MaxHorde, h.Name, tell.List(crowdedOut))
		s.Add(bot.Post(card))
	}
	return nil
}

// threaten puts a strike to its target. It is settled at once for one who has
// asked for that, or who cannot defend.
func (g *game) threaten(s *scene.Scene, foes []foe, h hero) error {
	for _, attacker := range foes {
		seat := g.Seat(s.Call, attacker.ID)
		if seat == nil {
			continue
		}
		seat.Acted, attacker.Horde = true, ""
		if len(foes) > 1 {
			attacker.Horde = h.ID
		}
	}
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
	if blows[0].Parried() && g.canParry(s.Call, h) && !h.Effects.Has(heroes.Parrying) {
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
