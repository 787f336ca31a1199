package commands

import (
	"errors"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Pairing is a character, and the foes that strike at them.
type Pairing[C Character, F Foe] struct {
	Victim C
	Foes   []F
}

// OneByOne plays each pairing of a strike apart from the others.
func OneByOne[C Character, F Foe](
	strike func(c *bot.Call, foes []F, victim C) (bot.Reply, error),
) func(*bot.Call, []Pairing[C, F]) (bot.Reply, error) {
	return func(c *bot.Call, pairings []Pairing[C, F]) (bot.Reply, error) {
		var reply bot.Reply
		for _, pairing := range pairings {
			one, err := strike(c, pairing.Foes, pairing.Victim)
			if err != nil {
				return bot.Reply{}, err
			}
			reply.Add(one)
		}
		return reply, nil
	}
}

// Striking is as [OneByOne], for a handler that plays in a scene.
func Striking[C Character, F Foe](
	stage scene.Stage, strike func(*scene.Scene, []F, C) error,
) func(*bot.Call, []Pairing[C, F]) (bot.Reply, error) {
	return OneByOne(func(c *bot.Call, foes []F, victim C) (bot.Reply, error) {
		return scene.Play(stage, c, func(s *scene.Scene) error { return strike(s, foes, victim) })
	})
}

// StrikeCommand is /fight strike. It deals the foes round the characters, so
// that each of both has a part.
func (f Fights[C, F]) StrikeCommand(
	strike func(*bot.Call, []Pairing[C, F]) (bot.Reply, error), options ...bot.Option,
) bot.Command {
	attackers := bot.Option{
		Name:     option.Foe.Name,
		Help:     "Who attacks, comma-separated",
		Required: true,
		Suggest:  f.SuggestAnyone,
	}
	victims := f.TargetOption("Whom, comma-separated, or party")
	own := rules.Where(options, func(o bot.Option) bool { return o.Name != option.Attack.Name })
	return bot.Command{
		Path:    "fight strike",
		Help:    "A foe attacks, or uses a power",
		Options: append([]bot.Option{attackers, victims, f.moveOption(option.Foe)}, own...),
		Is:      bot.GMOnly,
		Run:     scene.Handler(f, func(s *scene.Scene) error { return f.strike(s, strike) }),
	}
}

func (f Fights[C, F]) victims(c *bot.Call) ([]Target[C, F], error) {
	if !option.Target.Given(c) {
		return nil, rules.Refuse("Say whom it is aimed at, with the option target.")
	}
	if c.Path != "fight strike" {
		return f.Anyone(c, option.Target.In(c))
	}
	return f.Targets(c, option.Target.In(c), nil)
}

func (f Fights[C, F]) strike(s *scene.Scene, onCharacters func(*bot.Call, []Pairing[C, F]) (bot.Reply, error)) error {
	if err := f.InRound(s.Call); err != nil {
		return err
	}
	named, err := f.Guards(s.Call, option.Foe.Name)
	if err != nil {
		return err
	}
	power, isPower, err := powerNamed(named[0], option.Attack.In(s))
	if err != nil {
		return err
	}
	if power.When == rules.WhenTold {
		return tellFact(s, named, power)
	}
	foes, unable, err := f.attackers(s, named)
	if err != nil {
		return err
	}
	if isPower {
		err = f.usePower(s, foes, power)
	} else {
		err = f.deal(s, foes, onCharacters)
	}
	if err != nil {
		return err
	}
	told := f.SceneOn(s.Call, s.Reply())
	for _, foe := range unable {
		told.Record(actorOf(foe), act.Event{Kind: act.Unable})
	}
	told.Reply()
	return nil
}

// deal shares some foes' attacks out among those that the option "target" names.
func (f Fights[C, F]) deal(
	s *scene.Scene, foes []F, onCharacters func(*bot.Call, []Pairing[C, F]) (bot.Reply, error),
) error {
	victims, err := f.victims(s.Call)
	if err != nil {
		return err
	}
	if f.Volleys != nil {
		return f.volley(s, foes, victims)
	}
	dealt := make([][]F, len(victims))
	for i := range max(len(foes), len(victims)) {
		dealt[i%len(victims)] = append(dealt[i%len(victims)], foes[i%len(foes)])
	}
	var pairings []Pairing[C, F]
	for i, victim := range victims {
		for _, foe := range dealt[i] {
			if seat := f.Seat(s.Call, foe.Base().ID); seat != nil {
				seat.Quarry = victim.Creature().ID
			}
		}
		if victim.IsFoe() {
			err = f.strikeCreature(s, dealt[i], victim.Foe)
		} else {
			err = onlyInPlay(victim.Character)
			pairings = append(pairings, Pairing[C, F]{victim.Character, dealt[i]})
		}
		if err != nil {
			return err
		}
	}
	struck, err := onCharacters(s.Call, pairings)
	if err != nil {
		return err
	}
	s.Add(struck)
	return nil
}

// attackers finds the foes that strike, and brings any out of hiding. One that
// cannot act is left out of a group, and refused if it is named.
func (f Fights[C, F]) attackers(s *scene.Scene, foes []F) (able, unable []F, err error) {
	if !option.Secret.Given(s) {
		s.Secrecy = ""
	}
	var reason error
	for _, foe := range foes {
		refusal := f.mayStrike(s, foe)
		_, named := rules.Exactly(rules.Words(Split(option.Foe.In(s))...), foe.Base().Name)
		switch {
		case refusal == nil:
			able = append(able, foe)
		case named || errors.Is(refusal, bot.ErrStale):
			return nil, nil, refusal
		default:
			unable = append(unable, foe)
			reason = refusal
		}
	}
	if len(able) == 0 {
		return nil, nil, reason
	}
	for _, foe := range able {
		if seat := f.Seat(s.Call, foe.Base().ID); seat != nil {
			f.Fight(s.Call).Unveil(foe.Base())
			// A game that steps by itself says when a turn is over.
			seat.Acted = seat.Acted || f.Step == nil
		}
	}
	return able, unable, nil
}

func (f Fights[C, F]) mayStrike(s *scene.Scene, foe F) error {
	seat := f.Seat(s.Call, foe.Base().ID)
	if seat != nil && option.Round.Given(s) && (seat.Acted || seat.Attacks != option.Made.In(s)) {
		return bot.ErrStale
	}
	if foe.Base().Down && f.StillStrikes(s.Call, foe.Base().ID) {
		return nil
	}
	return s.Ready(actorOf(foe))
}

// A Strike is an attack that waits for a character's defence.
type Strike[F Foe, P any] struct {
	ID     string `json:"id"`
	Who    string `json:"who"`
	Foes   []F    `json:"foes"`
	Detail P      `json:"detail,omitzero"`
}

// Strikes is the kind of request that a strike is.
func Strikes[F Foe, P any]() Request[*Strike[F, P]] { return strikeKind }

// The kinds of request that wait for a defence.
const (
	strikeKind     = "strike"
	allyStrikeKind = "ally strike"
)

// waitOn makes a wait lapse when the foes that strike are out of the fight.
func waitOn[F Foe](wait Wait, foes []F) Wait {
	for _, foe := range foes {
		if id := foe.Base().ID; id != "" && !foe.Base().Ally {
			wait.Foes = append(wait.Foes, id)
			wait.Fight = true
		}
	}
	return wait
}

// Threaten puts a strike to a character's player, with a Defend button and one
// more for each aid that they could bring to it.
func Threaten[C Character, F Foe, P any](
	c *bot.Call, who C, foes []F, detail P, card bot.Card, aids ...string,
) bot.Reply {
	s := &Strike[F, P]{c.NewID(), who.Base().ID, foes, detail}
	wait := waitOn(WaitFor(who), foes)
	card.Author = Kinds(foes)
	card.Title = "🛡️ " + who.Base().Name + " is attacked"
	defend := option.ID.Set(For(who, "defend"), s.ID)
	card.Urge("Defend", defend)
	for _, aid := range aids {
		card.Offer(aid, option.Using.Set(defend, aid))
	}
	OfferCancel(&card, "GM: cancel", s.ID)
	reply := bot.Reply{Messages: []bot.Message{{Card: card, Calls: []string{who.Base().Player}}}}
	Strikes[F, P]().Open(c, s.ID, s, wait, &reply)
	return reply
}
