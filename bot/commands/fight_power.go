package commands

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A versatile foe has attacks that can be picked by name.
type versatile interface {
	AttackNames() []string
}

func attackNames[F Foe](foe F) []string {
	if listed, has := rules.Named(foe).(versatile); has {
		return listed.AttackNames()
	}
	return nil
}

// movesOf lists the attacks and powers of a foe that can be picked.
func movesOf[F Foe](foe F) []rules.Word {
	powers := rules.Where(foe.Base().Powers, rules.Power.Chosen)
	return rules.Words(slices.Concat(attackNames(foe), rules.Each(powers, rules.NameOf))...)
}

// moveOption is the option "attack", which picks a move of whoever another option names.
func (w World[C, F]) moveOption(of option.Option[string]) bot.Option {
	suggest := func(c *bot.Call, typed string) []string {
		targets, err := w.Anyone(c, of.In(c))
		if err != nil || !targets[0].IsFoe() || w.MayTouch(c, targets[0]) != nil {
			return nil
		}
		return rules.Suggest(movesOf(targets[0].Foe), typed)
	}
	return option.Attack.Suggested("One of the foe's listed attacks or powers; its usual attack, unless given", suggest)
}

// powerNamed finds the power that a name means. Any other name is an attack's,
// for the game to judge if the foe has any.
func powerNamed[F Foe](foe F, name string) (power rules.Power, is bool, err error) {
	if name == "" {
		return power, false, nil
	}
	hint := foe.Base().Name + " has only its usual attack, so leave that option out."
	if moves := movesOf(foe); len(moves) > 0 {
		hint = foe.Base().Name + " has: " + tell.List(moves) + "."
	}
	move, err := rules.Find(movesOf(foe), name, "attack or power", hint)
	if err != nil && len(attackNames(foe)) == 0 {
		return power, false, err
	}
	power, is = rules.Exactly(rules.Where(foe.Base().Powers, rules.Power.Chosen), string(move))
	return power, is, nil
}

// usePower has each of some foes use a power, on those that the option "target" names.
func (f Fights[C, F]) usePower(s *scene.Scene, users []F, power rules.Power) error {
	var targets []act.Actor
	if power.Aimed() && (option.Target.Given(s) || !power.Story) {
		named, err := f.victims(s.Call)
		if err != nil {
			return err
		}
		if len(named) > 1 && power.On != rules.OnMany {
			return rules.Refuse("%s takes one target, and that names %d. Pick one.", power.Name, len(named))
		}
		targets = rules.Each(named, Target[C, F].Actor)
	}
	for _, user := range users {
		// With /cast, the GM can lend a creature any spell.
		if _, has := rules.Exactly(user.Base().Powers, power.Name); !has && s.Path != "cast" {
			return rules.Refuse("%s has no power called %s. Have it strike by itself.", user.Base().Name, power.Name)
		}
		if err := s.Use(actorOf(user), power, targets); err != nil {
			return err
		}
		if f.Pay != nil {
			if err := f.Pay(s, user, power); err != nil {
				return err
			}
		}
		s.Card().Footer = tell.Dots(s.Card().Footer, Ours(power.Ours))
	}
	return nil
}

// tellFact makes a fact, such as sunlight, true of some foes, or false again.
func tellFact[F Foe](s *scene.Scene, foes []F, fact rules.Power) error {
	s.Heading(Kinds(foes), "✨ "+fact.Name)
	return s.Toggle(rules.Each(foes, actorOf), fact)
}

// metMark is on the seats of foes whose powers of first meeting have been played.
const metMark rules.Tag = "met"

// FaceToFace plays the powers that foes have on being met, once for each kind.
func (w World[C, F]) FaceToFace(c *bot.Call, fight *rules.Fight[F]) bot.Reply {
	s := w.SceneOn(c, &bot.Reply{})
	striking := rules.Where(fight.Standing(), func(foe F) bool {
		return slices.ContainsFunc(foe.Base().Powers, func(p rules.Power) bool { return p.When == rules.WhenMet })
	})
	for _, kin := range rules.Group(striking, func(foe F) string { return foe.Base().Kind }) {
		seats := rules.Each(kin, func(foe F) *rules.Seat { return fight.Seat(foe.Base().ID) })
		if !slices.ContainsFunc(seats, func(seat *rules.Seat) bool { return seat.Marked(metMark) }) {
			s.Heading(Kinds(kin), "👣 Face to face")
			s.Trigger(actorOf(kin[0]), rules.WhenMet, nil)
		}
		for _, seat := range seats {
			seat.Mark(metMark)
		}
	}
	return *s.Reply()
}

// stir plays the powers that come round with each round of a fight.
func (w World[C, F]) stir(c *bot.Call, fight *rules.Fight[F], reply *bot.Reply) {
	s := w.SceneOn(c, reply)
	for _, a := range s.World.Everybody() {
		if fight.Seat(a.Core().ID) != nil && !act.Helpless(a) {
			s.Trigger(a, rules.EachRound, nil)
		}
	}
	s.Reply()
	reply.Add(w.FaceToFace(c, fight))
}

// describePowers writes a foe's powers for the GM, one to a line.
func describePowers(powers []rules.Power) []string {
	when := map[rules.Trigger]string{
		rules.WhenMet:    "when it is met",
		rules.EachRound:  "each round",
		rules.WhenStruck: "when it is hit",
		rules.WhenFallen: "when it falls",
		rules.WhenTold:   "when you say so",
	}
	return rules.Each(powers, func(power rules.Power) string {
		daily := ""
		if power.Daily > 0 {
			daily = fmt.Sprintf("%d a day", power.Daily)
		}
		return tell.Dots(bot.Bold(power.Name), when[power.When], daily, power.Text)
	})
}

// PowerLines writes a monster's powers, for /lookup.
func PowerLines(powers []rules.Power) string { return strings.Join(describePowers(powers), "\n") }
