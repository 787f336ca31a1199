package monstersmagic

import (
	"cmp"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	mm "tablekeeper/rules/monstersmagic"
)

func (g *game) attackCommands() []bot.Command {
	using := option.Using.Suggested("What you bring to it, comma-separated", func(c *bot.Call, typed string) []string {
		return commands.SuggestList(rules.Words(g.foeAids(c)...), typed)
	})
	strike := g.fights.StrikeCommand(commands.Striking(g, g.strike), using, option.Edge.Option, option.Modifier.Option)
	strike.Run = g.orByTechnique(g.withAids(strike.Run))
	aids := g.tests.Using(rules.OnAttack)
	attack := g.fights.AttackCommand(g.Attacking(g.attack), option.Edge.Option, aids, steps.Option)
	return []bot.Command{attack, strike}
}

// foeAids lists what the option "using" can name for a foe's attack.
func (g *game) foeAids(c *bot.Call) []string {
	return slices.Concat([]string{doom, concealed, hidden, partialCover}, rules.Each(g.Book(c).Lights(), rules.NameOf))
}

func (g *game) attack(s *scene.Scene, pc character) error {
	said, err := g.using(s, pc, rules.OnAttack)
	if err != nil {
		return err
	}
	return g.strikeWith(s, pc, g.Book(s.Call).StrikeOf(pc, said), said)
}

// strikeWith makes a weapon attack by one of the techniques that are one.
func (g *game) strikeWith(s *scene.Scene, pc character, technique mm.Technique, said circumstances) error {
	weapon, err := commands.Weapon(s.Call, pc)
	if err != nil {
		return err
	}
	targets, err := commands.Actors(g.fights.Quarry(s.Call, pc, 1))
	if err != nil {
		return err
	}
	if err := mm.MayAttack(pc, targets...); err != nil {
		return err
	}
	drawn, err := g.draw(s.Call, pc, weapon)
	if err != nil {
		return err
	}
	stat, damage, handling := pc.Wield(weapon)
	at := situation(s, pc, said)
	at.Modifiers = append(at.Modifiers, handling...)
	technique.Damage = damage.Plus(technique.Damage)
	label := technique.Name
	if weapon != nil {
		label += " with " + weapon.Name
		at.Ranged = weapon.Is(rules.Ranged)
	}
	var target act.Actor
	if len(targets) > 0 {
		target, label = targets[0], label+" on "+targets[0].Core().Name
	}
	test := g.Book(s.Call).Aim(pc, stat, at, target)
	paid, err := g.pay(s.Call, pc, technique.Cost(), technique.Fatigue)
	if err != nil {
		return err
	}
	mm.Attack(s.Play, at.Land(technique.Act).Attack(label, pc, target, test))
	s.Say(drawn, paid)
	sayLuck(s, pc, said)
	return nil
}

func (g *game) strike(s *scene.Scene, foes []foe, pc character) error {
	for _, f := range foes {
		if err := g.assail(s, f, pc, option.Attack.In(s)); err != nil {
			return err
		}
	}
	return nil
}

// withAids plays a strike at a foe or an ally for which the option "using" is given,
// as the shared command knows nothing of cover or Doom.
func (g *game) withAids(strike bot.Handler) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		if !option.Using.Given(c) || !option.Target.Given(c) {
			return strike(c)
		}
		victims, err := g.Targets(c, option.Target.In(c), nil)
		if err != nil {
			return bot.Reply{}, err
		}
		foes, err := g.Guards(c, option.Foe.Name)
		if err != nil {
			return bot.Reply{}, err
		}
		victim := victims[0].Foe
		_, isPower := rules.Exactly(foes[0].Powers, option.Attack.In(c))
		if isPower || len(victims) > 1 || victim == nil || victim.Down || slices.Contains(foes, victim) {
			return strike(c)
		}
		return scene.Play(g, c, func(s *scene.Scene) error {
			for _, f := range foes {
				if err := g.ready(s, f); err != nil {
					return err
				}
				if err := g.assail(s, f, victim, option.Attack.In(s)); err != nil {
					return err
				}
			}
			return nil
		})
	}
}

// assail has a foe or an ally attack anyone, with all that the options say of it.
func (g *game) assail(s *scene.Scene, f foe, target act.Actor, attack string) error {
	said, err := g.foeUsing(s, f)
	if err != nil {
		return err
	}
	if err := g.arbiter(s.Call).Assail(s.Play, f, target, act.Way{Attack: attack}, situation(s, f, said)); err != nil {
		return err
	}
	sayLuck(s, f, said)
	return nil
}

// foeUsing reads what a foe or an ally brings to a roll, and pays for any Doom.
func (g *game) foeUsing(s *scene.Scene, f foe) (circumstances, error) {
	situational := rules.Where(f.Effects, func(e rules.Effect) bool { return e.When != "" })
	said, err := bring(s, slices.Concat(g.foeAids(s.Call), rules.Each(situational, rules.NameOf)))
	if err != nil {
		return nil, err
	}
	if !said.has(doom) {
		return said, nil
	}
	if err := s.OnlyGM("spend Doom"); err != nil {
		return nil, err
	}
	return said, spendDoom(s.Call, 1)
}

func markOurs(s *scene.Scene, ours bool) {
	s.Card().Footer = cmp.Or(s.Card().Footer, commands.Ours(ours))
}
