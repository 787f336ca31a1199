package heroes

import (
	"cmp"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/heroes"
)

func (g *game) attackCommands() []bot.Command {
	retarget := []bot.Option{
		g.TargetOption("Whom it was meant for").Needed(),
		g.Option().As("Whose hit; the latest of yours, or as the GM anyone's, unless given"),
	}
	attack := []bot.Option{option.Edge.Option, g.tests.Using(rules.OnAttack), horde.Option, commands.KindOption()}
	return []bot.Command{
		g.fights.AttackCommand(g.Attacking(g.attack), attack...),
		{
			Path:    "fight retarget",
			Help:    "Move your last hit to another foe, with no new roll",
			Options: retarget,
			Run:     g.fights.During(scene.With(g, g.retarget)),
		},
	}
}

func (g *game) attack(s *scene.Scene, h hero) error {
	said, err := circumstances(s, h)
	if err != nil {
		return err
	}
	weapon, err := weaponFor(s, h, said.Using)
	if err != nil {
		return err
	}
	targets, err := g.quarry(s, h)
	if err != nil {
		return err
	}
	if err := commands.UnlessGM(s.Call, heroes.MayAttack(s.Play, h, targets)); err != nil {
		return err
	}
	ranged, err := commands.Ranged(s.Call, weapon != nil && weapon.Is(rules.Ranged))
	if err != nil {
		return err
	}
	label := "attack"
	if foes := heroes.Opponents(targets); len(foes) > 0 {
		said.Against, label = heroes.Strongest(foes), "attack on "+commands.Kinds(foes)
	}
	test, swing, err := g.table(s.Call).Attack(h, heroes.Wielding(weapon, ranged), max(len(targets), horde.In(s)), said)
	if err != nil {
		return err
	}
	attack := swing.Check(h, swing.Weapon+" "+label, test, targets)
	if said.Using.Has(heroes.QuickDraw) {
		return g.drawQuickly(s, h, g.table(s.Call).QuickDraw(attack, swing))
	}
	warning, err := g.countAttack(s, h, swing)
	if err != nil {
		return err
	}
	s.Roll(attack)
	if heroes.Expendable(weapon) && weapon.Quantity > 0 {
		s.Say(tell.Usage(weapon, h.Pack.Use(weapon, s.Dice)))
	}
	s.Warn(cmp.Or(warning, h.AttackWarning(g.Fight(s.Call))), h.Lacks(swing))
	if said.Using.Has(heroes.Steal) {
		s.Say("Steal Spell: the GM says what comes of it.")
	}
	g.fights.OfferAnother(s.Call, h, h.Attacks(), s.Card())
	return nil
}

func weaponFor(s *scene.Scene, h hero, using heroes.Aids) (*rules.Item, error) {
	weapon, err := commands.Weapon(s.Call, h)
	if err != nil {
		return nil, err
	}
	if using.Has(heroes.QuickDraw) {
		return h.LightWeapon(weapon)
	}
	return weapon, nil
}

// quarry finds whom an attack is on. The rest of a horde that presses the hero
// stands behind the one that was named.
func (g *game) quarry(s *scene.Scene, h hero) ([]act.Actor, error) {
	pressing := act.Actors(heroes.HordeOn(g.Fight(s.Call), h))
	if len(pressing) > 0 && !option.Target.Given(s) {
		return pressing, nil
	}
	if option.Target.Given(s) {
		// A troll that is down can still be burned.
		if named := g.FoesNamed(s.Call, option.Target.In(s)); len(named) == 1 && named[0].MayRise() {
			return act.Actors(named), nil
		}
	}
	targets, err := commands.Actors(g.fights.Quarry(s.Call, h, heroes.MaxHorde))
	if err != nil {
		return nil, err
	}
	if len(targets) == 1 && slices.Contains(pressing, targets[0]) {
		targets = append(targets, rules.Where(pressing, func(a act.Actor) bool { return a != targets[0] })...)
	}
	return targets, nil
}

func (g *game) countAttack(s *scene.Scene, h hero, swing heroes.Swing) (string, error) {
	warning, err := g.fights.CountAttack(s.Call, h, h.Attacks())
	if err != nil {
		return "", err
	}
	f := g.Fight(s.Call)
	if f == nil {
		return warning, nil
	}
	return warning, commands.UnlessGM(s.Call, h.SwingIn(f, swing))
}

func (g *game) drawQuickly(s *scene.Scene, h hero, draw act.Check) error {
	if f := g.Fight(s.Call); f != nil {
		if err := commands.UnlessGM(s.Call, h.DrawIn(f)); err != nil {
			return err
		}
	}
	s.Roll(draw)
	return nil
}
