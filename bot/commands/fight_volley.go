package commands

import (
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Volley is one foe's part in a strike, with all those that it is aimed at.
type Volley[F Foe] struct {
	Foe     F
	Targets []act.Actor
}

// volley deals the foes round the victims, and hands the game each foe with all of its own.
func (f Fights[C, F]) volley(s *scene.Scene, foes []F, victims []Target[C, F]) error {
	volleys := rules.Each(foes, func(foe F) Volley[F] { return Volley[F]{Foe: foe} })
	for i := range max(len(foes), len(victims)) {
		volley, victim := &volleys[i%len(foes)], victims[i%len(victims)]
		if err := strikable(volley.Foe, victim); err != nil {
			return err
		}
		volley.Targets = append(volley.Targets, victim.Actor())
	}
	return f.Volleys(s, volleys)
}

func strikable[C Character, F Foe](attacker F, victim Target[C, F]) error {
	switch {
	case !victim.IsFoe():
		return onlyInPlay(victim.Character)
	case victim.Foe.Base().Down:
		return rules.Refuse("%s is down already, so nothing was done. Pick another target.", victim.Creature().Name)
	case same(attacker, victim.Foe):
		return rules.Refuse("%s cannot attack itself. For harm of any other kind, use /damage.", victim.Creature().Name)
	}
	return nil
}
