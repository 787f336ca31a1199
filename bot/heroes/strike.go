package heroes

import (
	"cmp"
	"slices"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

// A strike is an attack by a foe, or a horde, that waits for a hero's defence.
type strike struct {
	ID        string           `json:"id"`
	Hero      string           `json:"hero"`
	Foes      []foe            `json:"foes"`
	Onslaught heroes.Onslaught `json:"onslaught,omitzero"`
}

const strikes = commands.Request[*strike]("strike")

func kindOption() bot.Option {
	return bot.Option{Name: "kind", Help: "How the foe attacks; melee, unless given", Suggest: func(_ *bot.Call, typed string) []string {
		return rules.Suggest(attackKinds(), typed)
	}}
}

func attackKinds() []rules.Word { return rules.Words("melee", "ranged") }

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
	kind, err := rules.Find(attackKinds(), cmp.Or(c.Text("kind"), "melee"), "kind of attack", "Choose melee or ranged.")
	return heroes.Onslaught{Attack: c.Text("attack"), Ranged: kind == "ranged", Horde: c.Int("horde")}, err
}

func (g *game) strikeCommands() []bot.Command {
	attackers := g.fights.FoeOption("Who attacks; several on one hero make a horde")
	attackers.Suggest = g.suggestAnyone
	victims := bot.Option{Name: "target", Help: "Whom, comma-separated, or party", Required: true, Suggest: func(c *bot.Call, typed string) []string {
		return commands.SuggestList(g.Living(c), typed)
	}}
	apart := bot.Option{Name: "apart", Help: "Each attacks alone, and no horde forms", Type: bot.Switch}
	return []bot.Command{
		{Path: "fight strike", Help: "A foe attacks, and its target defends", Options: []bot.Option{attackers, victims, g.attackOption("foe"), kindOption(), apart}, Is: bot.GMOnly, Run: g.strike},
		{Path: "fight split", Help: "Break up a horde", Options: []bot.Option{g.fights.FoeOption("Which of them, comma-separated")}, Is: bot.GMOnly, Run: g.fights.During(g.split)},
	}
}

func (g *game) strike(c *bot.Call) (bot.Reply, error) {
	foes, unknown := g.attackers(c)
	victims, absent := g.victims(c)
	o, err := onslaught(c)
	if err = cmp.Or(unknown, absent, err); err != nil {
		return bot.Reply{}, err
	}
	var reply bot.Reply
	for _, s := range pairOff(foes, victims, c.On("apart")) {
		s.Onslaught = o
		one, err := g.threaten(c, s)
		if reply.Add(one); err != nil {
			return bot.Reply{}, err
		}
	}
	return reply, nil
}

// attackers finds the foes that strike, and brings any out of hiding.
func (g *game) attackers(c *bot.Call) ([]foe, error) {
	targets, err := g.anyone(c, c.Text("foe"))
	if err != nil {
		return nil, err
	}
	f := g.Fight(c)
	c.Secrecy = ""
	for _, target := range targets {
		switch seat := g.Seat(c, target.Creature().ID); {
		case target.Foe == nil:
			return nil, rules.Refuse("%s is a character, not a foe. Characters use /attack.", target.Hero.Name)
		case target.Foe.Down:
			return nil, rules.Refuse("%s is down. Pick another foe, or raise it with /heal.", target.Foe.Name)
		case seat == nil:
		case c.Has("round") && (seat.Acted || c.Int("round") != f.Round):
			return nil, bot.ErrStale
		default:
			f.Unveil(target.Foe.Base())
		}
	}
	foes := rules.Each(targets, heroes.Target.Opponent)
	if h := g.Get(c, foes[0].Horde); h != nil && c.Has("round") && foes[0].Horde == c.Text("target") {
		foes = g.hordeOn(c, h)
	}
	return foes, nil
}

func (g *game) victims(c *bot.Call) ([]hero, error) {
	targets, err := g.Targets(c, c.Text("target"), nil)
	for _, target := range targets {
		if target.IsFoe() {
			return nil, rules.Refuse("%s is a foe, and only characters defend. To hurt it, use /damage.", target.Foe.Name)
		}
		err = cmp.Or(err, commands.InPlay(target.Character))
	}
	return rules.Each(targets, func(t commands.Target[hero, foe]) hero { return t.Character }), err
}

// pairOff deals foes round the heroes, so that each of both has a part. Those
// who fall to one hero form hordes.
func pairOff(foes []foe, victims []hero, apart bool) []*strike {
	dealt := make([][]foe, len(victims))
	for i := range max(len(foes), len(victims)) {
		dealt[i%len(victims)] = append(dealt[i%len(victims)], foes[i%len(foes)])
	}
	size := heroes.MaxHorde
	if apart {
		size = 1
	}
	var all []*strike
	for i, h := range victims {
		for group := range slices.Chunk(dealt[i], size) {
			all = append(all, &strike{Hero: h.ID, Foes: group})
		}
	}
	return all
}

// threaten puts a strike to its target, or rolls the defence of one who has
// asked for that.
func (g *game) threaten(c *bot.Call, s *strike) (bot.Reply, error) {
	h, wait := g.Get(c, s.Hero), commands.WaitFor(g.Get(c, s.Hero))
	for _, attacker := range s.Foes {
		if seat := g.Seat(c, attacker.ID); seat != nil {
			seat.Acted, attacker.Horde = true, commands.If(len(s.Foes) > 1, h.ID)
			wait.Foes, wait.Fight = append(wait.Foes, attacker.ID), true
		}
	}
	if h.AutoDefend {
		return g.defendAgainst(c, h, s.Foes, s.Onslaught, heroes.Circumstances{})
	}
	s.ID = c.NewID()
	card, err := g.strikeCard(c, h, s)
	reply := bot.Reply{Messages: []bot.Message{{Card: card, Calls: []string{h.Player}}}}
	strikes.Open(c, s.ID, s, wait, &reply)
	return reply, err
}

func (g *game) strikeCard(c *bot.Call, h hero, s *strike) (bot.Card, error) {
	o := s.Onslaught
	o.Horde = len(s.Foes)
	blows, err := g.table(c).Blows(heroes.Strongest(s.Foes), o)
	card := bot.Card{Author: commands.Kinds(s.Foes), Title: "🛡️ " + h.Name + " is attacked"}
	named := rules.Where(rules.Each(blows, func(b heroes.Blow) string { return b.Name }), func(name string) bool { return name != "" })
	card.Say(commands.Dots(commands.If(o.Horde > 1, "A horde of "+strconv.Itoa(o.Horde)), commands.Counted(named), commands.If(o.Ranged, "From afar")))
	if attack, picked := rules.Exactly(s.Foes[0].Repertoire(), commands.Counted(named)); picked && !attack.Targets.IsZero() {
		card.Footer = "It catches " + attack.Targets.String() + " targets; the GM says who."
	}
	defend := commands.For(h, "defend", "id", s.ID)
	card.Urge("Defend", defend)
	if h.Class.Can(heroes.Parry) && g.mayParry(c, h) == nil && !h.Effects.Has(heroes.Parrying) {
		card.Offer("Parry", defend.With("using", "Parry"))
	}
	commands.OfferCancel(&card, "GM: cancel", s.ID)
	return card, err
}

func (g *game) split(c *bot.Call, _ *fight) (bot.Reply, error) {
	foes, err := g.fights.Foes(c)
	for _, member := range foes {
		member.Horde = ""
	}
	return bot.Post(bot.Card{Title: "⚔️ The horde splits", Lines: []string{"Each on its own: " + foeNames(foes)}}), err
}
