package heroes

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

// attackOption picks one of the listed attacks of the foe that another option names.
func (g *game) attackOption(of string) bot.Option {
	return bot.Option{Name: "attack", Help: "One of the foe's listed attacks; its usual ones, unless given", Suggest: func(c *bot.Call, typed string) []string {
		if foes, err := g.opponents(c, c.Text(of)); err == nil && c.IsGM() {
			return rules.Suggest(foes[0].Repertoire(), typed)
		}
		return nil
	}}
}

func onslaught(c *bot.Call) (heroes.Onslaught, error) {
	ranged, err := commands.Ranged(c, false)
	return heroes.Onslaught{Attack: c.Text("attack"), Ranged: ranged, Horde: c.Int("horde")}, err
}

type strike = commands.Strike[foe, heroes.Onslaught]

var strikes = commands.Strikes[foe, heroes.Onslaught]()

func (g *game) strikeCommands() []bot.Command {
	apart := bot.Option{Name: "apart", Help: "Each attacks alone, and no horde forms", Type: bot.Switch}
	return []bot.Command{
		g.fights.StrikeCommand(commands.OneByOne(g.strike), g.attackOption("foe"), commands.KindOption(), apart),
		{Path: "fight split", Help: "Break up a horde", Options: []bot.Option{g.fights.FoeOption("Which of them, comma-separated")}, Is: bot.GMOnly, Run: g.fights.During(g.split)},
	}
}

// strike forms hordes of the foes that fall on one hero. From the tracker, one
// member brings its whole horde.
func (g *game) strike(c *bot.Call, foes []foe, h hero) (reply bot.Reply, err error) {
	size := heroes.MaxHorde
	if c.On("apart") {
		size = 1
	}
	if horde := g.hordeOn(c, h); c.Has("round") && slices.Contains(horde, foes[0]) {
		foes = horde
	}
	for group := range slices.Chunk(foes, size) {
		one, refused := g.threaten(c, group, h)
		reply.Add(one)
		err = cmp.Or(err, refused)
	}
	return reply, err
}

// threaten puts a strike to its target, or rolls the defence of one who has
// asked for that.
func (g *game) threaten(c *bot.Call, foes []foe, h hero) (bot.Reply, error) {
	for _, attacker := range foes {
		if seat := g.Seat(c, attacker.ID); seat != nil {
			seat.Acted, attacker.Horde = true, commands.If(len(foes) > 1, h.ID)
		}
	}
	o, odd := onslaught(c)
	if o.Horde = len(foes); h.AutoDefend && odd == nil {
		return g.defendAgainst(c, h, foes, o, heroes.Circumstances{})
	}
	blows, err := g.table(c).Blows(heroes.Strongest(foes), o)
	var aids []string
	if h.Class.Can(heroes.Parry) && g.mayParry(c, h) == nil && !h.Effects.Has(heroes.Parrying) {
		aids = append(aids, "Parry")
	}
	return commands.Threaten(c, h, foes, o, strikeCard(foes[0], blows, o), aids...), cmp.Or(odd, err)
}

func strikeCard(attacker foe, blows []heroes.Blow, o heroes.Onslaught) (card bot.Card) {
	named := tell.Counted(rules.Where(rules.Each(blows, func(b heroes.Blow) string { return b.Name }), func(name string) bool { return name != "" }))
	card.Say(tell.Dots(commands.If(o.Horde > 1, "A horde of "+strconv.Itoa(o.Horde)), named, commands.If(o.Ranged, "From afar")))
	if attack, picked := rules.Exactly(attacker.Repertoire(), named); picked && !attack.Targets.IsZero() {
		card.Footer = "It catches " + attack.Targets.String() + " targets; the GM says who."
	}
	return card
}

func (g *game) split(c *bot.Call, _ *fight) (bot.Reply, error) {
	foes, err := g.fights.Foes(c)
	for _, member := range foes {
		member.Horde = ""
	}
	return bot.Post(bot.Card{Title: "⚔️ The horde splits", Lines: []string{"Each on its own: " + foeNames(foes)}}), err
}

// offerHorde lets the GM send the next foe and its kin at one hero together.
func (g *game) offerHorde(c *bot.Call, f *fight, card *bot.Card) {
	ready := commands.Poised(f)
	kin := rules.Where(ready, func(m foe) bool { return m.Kind == ready[0].Kind })
	if kin = kin[:min(len(kin), heroes.MaxHorde)]; len(kin) > 1 {
		ids := strings.Join(rules.Each(kin, func(m foe) string { return m.ID }), ",")
		card.Ask(bot.Menu{
			Prompt: "GM: " + commands.Kinds(kin) + " mob…", Action: bot.Do("fight strike", "foe", ids, "round", strconv.Itoa(f.Round)),
			Option: "target", Choices: rules.Each(g.Upright(c, f.Seats), commands.ChoiceOf),
		})
	}
}
