package commands

import (
	"cmp"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// attackAs plays /attack for an ally or a foe, as /fight strike would.
func (f Fights[C, F]) attackAs(s *scene.Scene, attacker F) error {
	if err := f.InRound(s.Call); err != nil {
		return err
	}
	name, weapon := attacker.Base().Name, option.Weapon.In(s)
	power, isPower, err := powerNamed(attacker, weapon)
	if err != nil {
		return err
	}
	fight := f.Fight(s.Call)
	if !option.Target.Given(s) && attacker.Base().Ally && fight != nil && (!isPower || power.Aimed()) {
		if standing := fight.Standing(); len(standing) == 1 {
			s.Action = option.Target.Set(s.Action, standing[0].Base().ID)
		} else if len(standing) > 1 {
			again := s.Once(option.Character.Set(s.Action, attacker.Base().ID))
			refusal := rules.Refuse("Whom does %s attack? Pick a foe, or name one as the target.", name)
			return bot.Instead(refusal, aimButtons(again, standing, false)...)
		}
	}
	if seat := f.Seat(s.Call, attacker.Base().ID); seat != nil && seat.Acted && option.Round.Given(s) {
		return rules.Refuse("%s has acted in this round, so nothing was done. For one more attack, type /attack.", name)
	}
	s.Action = option.Round.Unset(s.Action)
	s.Action = option.Attack.Set(s.Action, weapon)
	s.Action = option.Foe.Set(s.Action, cmp.Or(attacker.Base().ID, option.Character.In(s)))
	strike, _ := s.Call.Game.Command("fight strike")
	struck, err := strike.Run(s.Call)
	s.Add(struck)
	return err
}

func wayOf(c *bot.Call) (act.Way, error) {
	ranged, err := Ranged(c, false)
	return act.Way{Attack: option.Attack.In(c), Ranged: ranged, Modifiers: situation(c)}, err
}

// strikeCreature has some foes or allies attack one who has no sheet either.
func (f Fights[C, F]) strikeCreature(s *scene.Scene, attackers []F, victim F) error {
	if f.Scenes == nil {
		return rules.Refuse("%s is a foe. To hurt it, use /damage.", victim.Base().Name)
	}
	for _, attacker := range attackers {
		if err := strikable(attacker, Target[C, F]{Foe: victim}); err != nil {
			return err
		}
	}
	way, err := wayOf(s.Call)
	if err != nil {
		return err
	}
	runByPlayer := victim.Base().Ally && !attackers[0].Base().Ally
	if f.AlliesDefend && runByPlayer && !act.Helpless(actorOf(victim)) {
		s.Add(f.threatenAlly(s.Call, attackers, victim, way))
		return nil
	}
	return strikeAtOnce(s, attackers, victim, way)
}

func strikeAtOnce[F Foe](s *scene.Scene, attackers []F, victim F, way act.Way) error {
	for _, attacker := range attackers {
		if victim.Base().Down {
			break
		}
		if err := s.World.Referee().Strike(s.Play, actorOf(attacker), actorOf(victim), way); err != nil {
			return err
		}
	}
	return nil
}

// allyStrikes are those that wait for an ally's defence.
func (Fights[C, F]) allyStrikes() Request[*Strike[F, act.Way]] { return allyStrikeKind }

func (f Fights[C, F]) threatenAlly(c *bot.Call, foes []F, ally F, way act.Way) bot.Reply {
	base := ally.Base()
	strike := &Strike[F, act.Way]{c.NewID(), base.ID, foes, way}
	card := bot.Card{Author: Kinds(foes), Title: "🛡️ " + base.Name + " is attacked"}
	card.Urge("Defend", option.Character.Set(option.ID.Set(bot.Do("defend"), strike.ID), base.ID))
	OfferCancel(&card, "GM: cancel", strike.ID)
	reply := bot.Post(card)
	if leader := f.Get(c, base.Leader); exists(leader) {
		reply.Messages[0].Calls = []string{leader.Base().Player}
	}
	f.allyStrikes().Open(c, strike.ID, strike, waitOn(Wait{On: base.Name, Who: []string{base.ID}}, foes), &reply)
	return reply
}

// defendAs answers the strike that was pressed, or the foe that is named, or else
// the oldest strike that waits on a creature.
func (f Fights[C, F]) defendAs(s *scene.Scene, defender F) error {
	typed, err := wayOf(s.Call)
	if err != nil {
		return err
	}
	var named []F
	if option.Against.Given(s) {
		named, err = f.Guards(s.Call, option.Against.Name)
		if err != nil {
			return err
		}
	}
	waiting := rules.Where(f.allyStrikes().All(s.Call), func(strike *Strike[F, act.Way]) bool {
		byNamed := named == nil || slices.ContainsFunc(strike.Foes, func(foe F) bool {
			return foe.Base().Name == named[0].Base().Name
		})
		return strike.Who == defender.Base().ID && byNamed && cmp.Or(option.ID.In(s), strike.ID) == strike.ID
	})
	switch {
	case len(waiting) > 0:
		return f.answerAs(s, defender, waiting[0], typed)
	case s.Pressed:
		return bot.ErrStale
	case named == nil || includes(named, defender) || defender.Base().Down:
		return rules.Refuse("No attack waits on %s. Name a foe with the option against.", defender.Base().Name)
	}
	return strikeAtOnce(s, named, defender, typed)
}

func (f Fights[C, F]) answerAs(s *scene.Scene, defender F, strike *Strike[F, act.Way], typed act.Way) error {
	way := strike.Detail
	way.Attack = cmp.Or(typed.Attack, way.Attack)
	way.Ranged = way.Ranged || typed.Ranged
	way.Modifiers = append(way.Modifiers, typed.Modifiers...)
	live := rules.Each(strike.Foes, func(foe F) F { return f.Live(s.Call, foe) })
	able := rules.Where(live, func(foe F) bool { return !act.Helpless(actorOf(foe)) })
	if len(able) == 0 || defender.Base().Down {
		s.Title(actorOf(defender), "🛡️ The attack comes to nothing")
	} else if err := strikeAtOnce(s, able, defender, way); err != nil {
		return err
	}
	s.Add(f.allyStrikes().Close(s.Call, strike.ID))
	return nil
}
