package monstersmagic

import (
	"cmp"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	mm "tablekeeper/rules/monstersmagic"
)

// strikeAP is what a foe's attack costs.
const strikeAP = 2

func (g *game) attackCommands() []bot.Command {
	using := bot.Option{Name: "using", Help: "What you bring to it, comma-separated", Suggest: commands.Among(rules.Words(foeAids()...))}
	name := bot.Option{Name: "name", Help: "Which technique", Required: true, Suggest: g.Suggesting(func(c *bot.Call, pc character, typed string) []string {
		return rules.Suggest(g.Book(c).TechniquesOf(pc), typed)
	})}
	return []bot.Command{
		g.fights.AttackCommand(g.attack, commands.Edge(), g.tests.Using(rules.OnAttack), stepsOption()),
		g.fights.StrikeCommand(commands.OneByOne(g.strike), using, commands.Edge(), commands.Modifier()),
		{Path: "mm technique", Help: "Use a technique, and pay its AP and fatigue", Options: []bot.Option{name, g.AnyTargetOption("On whom"), g.Option()}, Run: g.Acting(g.technique)},
	}
}

func foeAids() []string { return []string{doom, concealed, hidden, partialCover} }

func (s circumstances) cover() int {
	if s.has(partialCover) {
		return 2
	}
	return 0
}

func (g *game) attack(c *bot.Call, pc character) (bot.Reply, error) {
	s, unknown := g.using(c, pc, rules.OnAttack)
	weapon, unarmed := commands.Weapon(c, pc)
	targets, err := g.fights.Quarry(c, pc, 1)
	if err = cmp.Or(commands.Ready(c, pc), unknown, unarmed, err); err != nil {
		return bot.Reply{}, err
	}
	strikes := rules.Where(g.Book(c).TechniquesOf(pc), func(t mm.Technique) bool { return t.Strikes })
	technique := append(append(rules.Where(strikes, func(t mm.Technique) bool { return s.has(t.Name) }), strikes...), mm.Technique{})[0]
	stat, damage, mods := pc.Wield(weapon)
	test := attempt(c, self(pc), stat, rules.OnAttack, s)
	test.Modifiers = append(test.Modifiers, mods...)
	paid, err := g.pay(c, self(pc), mm.Cost{Name: technique.Name, AP: technique.AP, Repeats: technique.Repeats}, technique.Fatigue)
	t := &trial{Label: technique.Name, Roll: test.Roll(c.Dice), By: self(pc).Mark(), Act: technique.Act, Cover: s.cover(), Damage: &[]int{}}
	t.Act.Damage = damage.Plus(t.Act.Damage)
	if weapon != nil {
		t.Label += " with " + weapon.Name
	}
	if len(targets) > 0 {
		t.Label, t.On = t.Label+" on "+targets[0].Creature().Name, new(targets[0].Mark())
	}
	reply := rollCard(pc.Name, t)
	g.resolve(c, t, &reply)
	g.sway(c, pc.ID, []*trial{t}, &reply)
	reply.Say(tell.Dots(paid, commands.If(s.has(feelingLucky), luckLine(c, pc))))
	return reply, err
}

func (g *game) strike(c *bot.Call, foes []foe, pc character) (reply bot.Reply, err error) {
	s, err := bring(c, foeAids())
	for _, f := range foes {
		attacker := target{Foe: f}
		paid, tired := g.spend(c, attacker, mm.Cost{Name: "Its attack", AP: strikeAP, Repeats: true})
		if err = cmp.Or(err, tired); s.has(doom) {
			err = cmp.Or(err, spendDoom(c, 1))
		}
		if seat := g.Seat(c, f.ID); seat != nil {
			seat.Attacks++
		}
		t := &trial{Label: "attack on " + pc.Name, By: attacker.Mark(), On: new(self(pc).Mark()), Cover: s.cover(), Damage: &[]int{}}
		t.Roll, t.Act = attempt(c, attacker, f.Best(), rules.OnAttack, s).Roll(c.Dice), mm.Act{Damage: f.Damage, Element: f.Element, Condition: f.Condition}
		one := rollCard(f.Name, t)
		g.resolve(c, t, &one)
		g.sway(c, f.ID, []*trial{t}, &one)
		one.Say(tell.Dots(paid, commands.If(s.has(doom), doomLine(c))))
		reply.Add(one)
	}
	return reply, err
}

func (g *game) technique(c *bot.Call, pc character) (bot.Reply, error) {
	technique, err := rules.Find(g.Book(c).TechniquesOf(pc), c.Text("name"), "technique of "+pc.Name+"'s", "/sheet lists them, and /mm learn adds one.")
	if err = cmp.Or(err, commands.Ready(c, pc)); err != nil {
		return bot.Reply{}, err
	} else if technique.Strikes {
		c.Options["using"] = technique.Name
		return g.attack(c, pc)
	}
	targets, unaimed := g.aimed(c, pc, technique.Name, technique.Act, false)
	if technique.ForAlly && slices.Contains(targets, self(pc)) {
		return bot.Reply{}, rules.Refuse("%s is for an ally. Name one as the target of /mm technique.", technique.Name)
	}
	paid, err := g.pay(c, self(pc), mm.Cost{Name: technique.Name, AP: technique.AP, Repeats: technique.Repeats}, technique.Fatigue)
	reply := commands.By(pc, "⚔️ "+technique.Name)
	reply.Say(technique.Text)
	if technique.Concentrates {
		for _, holder := range g.Everybody(c) {
			kept := mm.Concentrate(pc.ID, holder.Creature().Effects, commands.Now(c))
			reply.Say(commands.If(len(kept) > 0, "✨ "+holder.Creature().Name+" stays "+rules.And(kept)+"."))
		}
	}
	g.perform(c, pc, performance{technique.Name, technique.Act, cmp.Or(technique.DC, mm.Power), nil}, targets, &reply)
	reply.Say(paid)
	reply.Card().Footer = tell.Dots(reply.Card().Footer, commands.Ours(technique.Ours))
	return reply, cmp.Or(unaimed, err)
}
