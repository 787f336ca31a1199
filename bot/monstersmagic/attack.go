package monstersmagic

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
	mm "tablekeeper/rules/monstersmagic"
)

func (g *game) attackCommands() []bot.Command {
	using := option.Using.Suggested("What you bring to it, comma-separated", option.Among(rules.Words(foeAids()...)))
	name := option.Name.Suggested("Which technique", g.Suggesting(func(c *bot.Call, pc character, typed string) []string {
		return rules.Suggest(g.Book(c).TechniquesOf(pc), typed)
	}))
	technique := []bot.Option{name.Needed(), g.AnyTargetOption("On whom"), g.Option()}
	return []bot.Command{
		g.fights.AttackCommand(g.Attacking(g.attack), option.Edge.Option, g.tests.Using(rules.OnAttack), steps.Option),
		g.fights.StrikeCommand(commands.Striking(g, g.strike), using, option.Edge.Option, option.Modifier.Option),
		{
			Path:    "mm technique",
			Help:    "Use a technique, and pay its AP and fatigue",
			Options: technique,
			Run:     g.Acting(g.Doing(g.technique)),
		},
	}
}

func foeAids() []string { return []string{doom, concealed, hidden, partialCover} }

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
	stat, damage, handling := pc.Wield(weapon)
	test := attempt(s, pc, stat, rules.OnAttack, said)
	test.Modifiers = append(test.Modifiers, handling...)
	paid, err := g.pay(s.Call, pc, technique.Cost(), technique.Fatigue)
	if err != nil {
		return err
	}
	technique.Damage = damage.Plus(technique.Damage)
	label := technique.Name
	if weapon != nil {
		label += " with " + weapon.Name
	}
	var target act.Actor
	if len(targets) > 0 {
		target, label = targets[0], label+" on "+targets[0].Core().Name
	}
	mm.Attack(s.Play, mm.NewLand(technique.Act, said.cover()).Attack(label, pc, target, test))
	s.Say(paid)
	sayLuck(s, pc, said)
	return nil
}

func (g *game) strike(s *scene.Scene, foes []foe, pc character) error {
	said, err := bring(s, foeAids())
	if err != nil {
		return err
	}
	for _, f := range foes {
		if err := g.assail(s, f, pc, said); err != nil {
			return err
		}
	}
	return nil
}

func (g *game) assail(s *scene.Scene, f foe, pc character, said circumstances) error {
	paid, err := g.spend(s.Call, f, mm.StrikeCost())
	if err != nil {
		return err
	}
	if said.has(doom) {
		if err := spendDoom(s.Call, 1); err != nil {
			return err
		}
		paid = tell.Dots(paid, doomLine(s.Call))
	}
	f.Assail(s.Play, attempt(s, f, f.Best(), rules.OnAttack, said), said.cover(), pc)
	s.Say(paid)
	return nil
}

func (g *game) technique(s *scene.Scene, pc character) error {
	known := g.Book(s.Call).TechniquesOf(pc)
	const hint = "/sheet lists them, and /mm learn adds one."
	technique, err := rules.Find(known, option.Name.In(s), "technique of "+pc.Name+"'s", hint)
	if err != nil {
		return err
	}
	if technique.Strikes {
		return g.strikeWith(s, pc, technique, nil)
	}
	targets, err := g.aimed(s, pc, technique.Name, technique.Act, false)
	if err != nil {
		return err
	}
	if technique.ForAlly && slices.Contains(targets, act.Actor(pc)) {
		return rules.Refuse("%s is for an ally. Name one as the target of /mm technique.", technique.Name)
	}
	paid, err := g.pay(s.Call, pc, technique.Cost(), technique.Fatigue)
	if err != nil {
		return err
	}
	s.Title(pc, "⚔️ "+technique.Name)
	s.Say(technique.Text)
	if technique.Concentrates {
		concentrate(s, pc)
	}
	performance := mm.Performance{Name: technique.Name, Act: technique.Act, Stat: cmp.Or(technique.DC, mm.Power)}
	g.perform(s, pc, performance, nil, targets)
	s.Say(paid)
	markOurs(s, technique.Ours)
	return nil
}

func concentrate(s *scene.Scene, pc character) {
	for _, holder := range s.World.Everybody() {
		kept := mm.Concentrate(pc.ID, holder.Core().Effects, s.World.Now())
		if len(kept) > 0 {
			s.Sayf("✨ %s stays %s.", holder.Core().Name, rules.And(kept))
		}
	}
}

func markOurs(s *scene.Scene, ours bool) {
	s.Card().Footer = tell.Dots(s.Card().Footer, commands.Ours(ours))
}
