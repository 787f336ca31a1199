package durf

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

func (g *game) clashCommands() []bot.Command {
	kind := commands.KindOption()
	return []bot.Command{
		g.fights.AttackCommand(g.Attacking(g.attack), option.Edge.Option, g.tests.Using(rules.OnAttack), kind),
		g.fights.StrikeCommand(commands.Striking(g, g.strike), kind),
		{
			Path:    "defend",
			Options: []bot.Option{g.tests.Using(rules.OnDefence)},
			Is:      bot.Unlisted,
			Run:     g.Answering(g.defend),
		},
	}
}

func (g *game) attack(s *scene.Scene, pc character) error {
	weapon, err := commands.Weapon(s.Call, pc)
	if err != nil {
		return err
	}
	blow := pc.Blow(weapon)
	blow.Ranged, err = commands.Ranged(s.Call, blow.Ranged)
	if err != nil {
		return err
	}
	targets, err := commands.Actors(g.fights.Quarry(s.Call, pc, 1))
	if err != nil {
		return err
	}
	if len(targets) == 0 {
		return rules.Refuse("An attack is an opposed roll. Name a target, or give its Skill as a number.")
	}
	test, err := attempt(s, pc, blow.Stat(), rules.OnAttack)
	if err != nil {
		return err
	}
	warning, err := g.fights.CountAttack(s.Call, pc, pc.Actions())
	if err != nil {
		return err
	}
	if err := pc.ShootFrom(g.Seat(s.Call, pc.ID), weapon); err != nil {
		return err
	}
	s.Roll(pc.Attack(test, weapon, blow, targets[0]))
	sayPush(s, pc, test)
	s.Warn(warning)
	return nil
}

// The detail of a strike is whether it is ranged.
var strikes = commands.Strikes[foe, bool]()

func (g *game) strike(s *scene.Scene, foes []foe, pc character) error {
	for _, attacker := range foes {
		ranged, err := commands.Ranged(s.Call, attacker.Ranged)
		if err != nil {
			return err
		}
		if attacks := attacker.Wind(s.Play, ranged); !attacks {
			continue
		}
		if !act.Helpless(pc) {
			s.Add(threaten(s, pc, attacker, ranged))
		} else if err := withstand(s, pc, attacker, ranged); err != nil {
			return err
		}
	}
	return nil
}

func threaten(s *scene.Scene, pc character, attacker foe, ranged bool) bot.Reply {
	line := "Close combat: STR, and the winner deals damage."
	if ranged {
		line = "From afar: DEX to dodge."
	}
	var aids []string
	if pc.Empty() > 0 {
		aids = []string{"Push"}
	}
	return commands.Threaten(s.Call, pc, []foe{attacker}, ranged, bot.Card{Lines: []string{line}}, aids...)
}

func (g *game) defend(s *scene.Scene, pc character) error {
	strike, err := strikes.Find(s.Call)
	if err != nil {
		return err
	}
	if err := withstand(s, pc, g.Live(s.Call, strike.Foes[0]), strike.Detail); err != nil {
		return err
	}
	s.Add(strikes.Close(s.Call, strike.ID))
	return nil
}

func withstand(s *scene.Scene, pc character, attacker foe, ranged bool) error {
	blow := attacker.Onslaught(ranged)
	test, err := attempt(s, pc, blow.Stat(), rules.OnDefence)
	if err != nil {
		return err
	}
	s.Roll(pc.Defence(test, attacker, blow))
	sayPush(s, pc, test)
	return nil
}
