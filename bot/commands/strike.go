package commands

import (
	"cmp"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

// A Pairing is a character, and the foes that strike at them.
type Pairing[C Character, F Foe] struct {
	Victim C
	Foes   []F
}

// OneByOne plays each pairing of a strike apart from the others.
func OneByOne[C Character, F Foe](strike func(c *bot.Call, foes []F, victim C) (bot.Reply, error)) func(*bot.Call, []Pairing[C, F]) (bot.Reply, error) {
	return func(c *bot.Call, pairings []Pairing[C, F]) (reply bot.Reply, err error) {
		for _, pairing := range pairings {
			one, refused := strike(c, pairing.Foes, pairing.Victim)
			reply.Add(one)
			err = cmp.Or(err, refused)
		}
		return reply, err
	}
}

// StrikeCommand is /fight strike. It deals the foes round the characters, so
// that each of both has a part.
func (f Fights[C, F]) StrikeCommand(strike func(*bot.Call, []Pairing[C, F]) (bot.Reply, error), options ...bot.Option) bot.Command {
	attackers := bot.Option{Name: "foe", Help: "Who attacks, comma-separated", Required: true, Suggest: f.SuggestAnyone}
	victims := bot.Option{Name: "target", Help: "Whom, comma-separated, or party", Required: true, Suggest: func(c *bot.Call, typed string) []string {
		return SuggestList(f.Living(c), typed)
	}}
	run := func(c *bot.Call) (reply bot.Reply, err error) {
		foes, unknown := f.attackers(c)
		party, absent := f.victims(c)
		if err = cmp.Or(f.InRound(c), unknown, absent); err != nil {
			return reply, err
		}
		pairings := rules.Each(party, func(who C) Pairing[C, F] { return Pairing[C, F]{Victim: who} })
		for i := range max(len(foes), len(party)) {
			pairings[i%len(party)].Foes = append(pairings[i%len(party)].Foes, foes[i%len(foes)])
		}
		return strike(c, pairings)
	}
	return bot.Command{Path: "fight strike", Help: "A foe attacks", Options: append([]bot.Option{attackers, victims}, options...), Is: bot.GMOnly, Run: run}
}

// attackers finds the foes that strike, and brings any out of hiding.
func (f Fights[C, F]) attackers(c *bot.Call) ([]F, error) {
	targets, err := f.Anyone(c, c.Text("foe"))
	c.Secrecy = ""
	for _, target := range targets {
		switch seat := f.Seat(c, target.Creature().ID); {
		case !target.IsFoe():
			return nil, rules.Refuse("%s is a character, not a foe. Characters use /attack.", target.Creature().Name)
		case seat == nil:
		case c.Has("round") && (seat.Acted || seat.Attacks != c.Int("made")):
			return nil, bot.ErrStale
		case target.Foe.Base().Down && !f.StillStrikes(c, seat.ID):
			return nil, rules.Refuse("%s is down. Pick another foe, or raise it with /heal.", target.Creature().Name)
		default:
			f.Fight(c).Unveil(target.Foe.Base())
			// A game that steps by itself says when a turn is over.
			seat.Acted = seat.Acted || f.Step == nil
		}
	}
	return rules.Each(targets, func(t Target[C, F]) F { return t.Foe }), err
}

// StillStrikes reports whether someone who has just fallen acts at the same
// moment as whoever felled them.
func (f Fights[C, F]) StillStrikes(c *bot.Call, id string) bool {
	seat := f.Seat(c, id)
	return f.Simultaneous && seat != nil && seat.Rank == f.Fight(c).Turn && seat.Rank != rules.Unranked && !seat.Done()
}

func (f Fights[C, F]) victims(c *bot.Call) ([]C, error) {
	targets, err := f.Targets(c, c.Text("target"), nil)
	for _, target := range targets {
		if target.IsFoe() {
			return nil, rules.Refuse("%s is a foe. To hurt it, use /damage.", target.Creature().Name)
		}
		err = cmp.Or(err, onlyInPlay(target.Character))
	}
	return rules.Each(targets, func(t Target[C, F]) C { return t.Character }), err
}

// A Strike is an attack that waits for a character's defence.
type Strike[F Foe, P any] struct {
	ID     string `json:"id"`
	Who    string `json:"who"`
	Foes   []F    `json:"foes"`
	Detail P      `json:"detail,omitzero"`
}

// Strikes is the kind of request that a strike is.
func Strikes[F Foe, P any]() Request[*Strike[F, P]] { return "strike" }

// Threaten puts a strike to a character's player, with a Defend button and one
// more for each aid that they could bring to it.
func Threaten[C Character, F Foe, P any](c *bot.Call, who C, foes []F, detail P, card bot.Card, aids ...string) bot.Reply {
	s, wait := &Strike[F, P]{c.NewID(), who.Base().ID, foes, detail}, WaitFor(who)
	for _, foe := range foes {
		if id := foe.Base().ID; id != "" {
			wait.Foes, wait.Fight = append(wait.Foes, id), true
		}
	}
	card.Author, card.Title = Kinds(foes), "🛡️ "+who.Base().Name+" is attacked"
	card.Urge("Defend", For(who, "defend", "id", s.ID))
	for _, aid := range aids {
		card.Offer(aid, For(who, "defend", "id", s.ID, "using", aid))
	}
	OfferCancel(&card, "GM: cancel", s.ID)
	reply := bot.Reply{Messages: []bot.Message{{Card: card, Calls: []string{who.Base().Player}}}}
	Strikes[F, P]().Open(c, s.ID, s, wait, &reply)
	return reply
}
