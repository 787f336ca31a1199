package sixsiders

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/sixsiders"
)

// strikeCommand needs no handler for blows at characters, as volleys plays every blow.
func (g *game) strikeCommand() bot.Command {
	return g.fights.StrikeCommand(nil, commands.KindOption(), option.Modifier.Option)
}

func (g *game) volleys(s *scene.Scene, volleys []commands.Volley[foe]) error {
	ranged, err := commands.Ranged(s.Call, false)
	if err != nil {
		return err
	}
	way := act.Way{Attack: option.Attack.In(s), Ranged: ranged}
	way.Modifiers = way.Modifiers.With(rules.Modifier{Reason: "the situation", Roll: option.Modifier.In(s)})
	able := rules.Where(volleys, func(v commands.Volley[foe]) bool { return sixsiders.CanAttack(v.Foe) == nil })
	if len(able) == 0 {
		return sixsiders.CanAttack(volleys[0].Foe)
	}
	for _, volley := range able {
		// An earlier volley may have slain a creature that this one was aimed at.
		targets := rules.Where(volley.Targets, func(a act.Actor) bool { return act.FoeOf(a) == nil || !act.Fallen(a) })
		if len(targets) == 0 {
			continue
		}
		if err := g.table(s.Call).Volley(s.Play, volley.Foe, targets, way); err != nil {
			return err
		}
	}
	for _, volley := range volleys {
		if sixsiders.CanAttack(volley.Foe) != nil {
			s.Record(volley.Foe, act.Event{Kind: act.Unable})
		}
	}
	return nil
}
