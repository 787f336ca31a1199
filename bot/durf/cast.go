package durf

import (
	"cmp"
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/durf"
)

func (g *game) newSpellbook() commands.Spellbook[character] {
	return commands.Spellbook[character]{
		Known:   func(c *bot.Call, pc character) []commands.Spell { return listed(g.repertoire(c, pc)) },
		Unknown: func(c *bot.Call, pc character) []commands.Spell { return listed(g.unknownTo(c, pc)) },
		Lines: func(c *bot.Call, pc character) []string {
			return rules.Each(g.repertoire(c, pc), func(spell durf.Spell) string { return tell.Dots(bot.Bold(spell.Name), spell.Text) })
		},
		Footer: func(pc character) string { return fmt.Sprintf("X is %d.", pc.X()) },
		Learn:  g.learn,
		Forget: func(c *bot.Call, pc character, name string) ([]string, error) {
			spell, err := g.known(c, pc, name)
			pc.Spells = slices.DeleteFunc(pc.Spells, func(known string) bool { return rules.SameName(known, spell.Name) })
			return []string{spell.Name}, err
		},
		Scribe: func(c *bot.Call, pc character, name string) (rules.Work, error) {
			spell, err := g.known(c, pc, name)
			return durf.ScrollWork(pc, spell), err
		},
	}
}

func listed(spells []durf.Spell) []commands.Spell {
	return rules.Each(spells, func(spell durf.Spell) commands.Spell { return commands.Spell{Name: spell.Name, Text: spell.Text} })
}

func (g *game) repertoire(c *bot.Call, pc character) []durf.Spell {
	return rules.Each(pc.Spells, g.Book(c).Spell)
}

func (g *game) unknownTo(c *bot.Call, pc character) []durf.Spell {
	return rules.Where(g.Book(c).Spells, func(spell durf.Spell) bool { return !pc.Knows(spell) })
}

func (g *game) known(c *bot.Call, pc character, name string) (durf.Spell, error) {
	return rules.Find(g.repertoire(c, pc), name, "spell of "+pc.Name+"'s", "Add one, of any name, with /spells learn.")
}

func (g *game) learn(c *bot.Call, pc character, list string) (names []string, err error) {
	for _, name := range rules.SplitList(list, rules.Knows(g.Book(c).Spells)) {
		spell := g.Book(c).Spell(name)
		names, err = append(names, spell.Name), cmp.Or(err, pc.Learn(spell))
	}
	return names, err
}

func (g *game) castCommands() []bot.Command {
	targets := g.AnyTargetOption("Characters or foes, comma-separated, or party")
	spell := bot.Option{Name: "spell", Help: "Any spell", Required: true, Max: 60, Suggest: func(c *bot.Call, typed string) []string {
		return rules.Suggest(g.Book(c).Spells, typed)
	}}
	caster := bot.Option{Name: "foe", Help: "Who casts it", Required: true, Suggest: g.SuggestAnyone}
	return append(g.spells.Commands(g.cast, targets, g.tests.Using(rules.OnCasting), commands.Edge(), commands.Modifier()),
		bot.Command{Path: "durf npc-cast", Help: "An NPC casts a spell, each once a day", Options: []bot.Option{caster, spell, targets}, Is: bot.GMOnly, Run: g.npcCast})
}

func (g *game) aimed(c *bot.Call, pc character, spell durf.Spell) ([]target, error) {
	return g.AimedAtOnce(c, pc, commands.Aim{Spell: spell.Name, On: spell.On, Harms: spell.Harms()})
}

func (g *game) cast(c *bot.Call, pc character) (bot.Reply, error) {
	spell, unknown := g.known(c, pc, c.Text("spell"))
	targets, unaimed := g.aimed(c, pc, spell)
	s, _ := circumstances(c) // read again, with its error, by attempt
	test, err := attempt(c, pc, durf.WIL, rules.OnCasting)
	if err = cmp.Or(unknown, commands.Ready(c, pc), unaimed, err); err != nil {
		return bot.Reply{}, err
	}
	reply, works := commands.By(pc, "✨ "+spell.Name+", cast over a full turn"), true
	if !s.FullTurn {
		roll := test.Roll(c.Dice)
		if reply, works = actionCard(pc, "casting "+spell.Name, roll), roll.Passed(); roll.Face == 1 {
			g.blunder(c, pc, &reply)
		}
	}
	if g.Act(c, pc); works {
		pc.Strain(1)
		g.work(c, target{Character: pc}, spell, pc.X(), targets, &reply)
		reply.Say(bot.Bold(fmt.Sprintf("Stress %d", pc.Stress)))
	}
	reply.Say(tell.Warn(commands.If(!pc.FreeHand(), "Casting takes a free hand, and both a weapon and a shield are equipped."),
		commands.If(s.FullTurn && g.Fight(c) != nil, "A full turn is 10 minutes, and a fight is going on."))...)
	return reply, nil
}

func (g *game) blunder(c *bot.Call, pc character, reply *bot.Reply) {
	face, blunder := g.table(c).Blunder(pc)
	reply.Say(tell.Dots(fmt.Sprintf("🎲 A blunder: %s. %s", tell.Number(face), blunder.Text), commands.If(blunder.Stress > 0, bot.Bold(fmt.Sprintf("Stress %d", pc.Stress)))))
	if reply.Card().Footer = "The blunder table is " + commands.Ours(true); blunder.Wounds > 0 {
		g.hurt(c, target{Character: pc}, rules.Flat(blunder.Wounds), true, reply)
	}
}

func (g *game) npcCast(c *bot.Call) (bot.Reply, error) {
	casters, err := g.Guards(c, "foe")
	var targets []target
	if err == nil && c.Has("target") {
		targets, err = g.Anyone(c, c.Text("target"))
	}
	if err != nil {
		return bot.Reply{}, err
	}
	caster, spell := casters[0], g.Book(c).Spell(c.Text("spell"))
	roll := caster.Test(rules.OnCasting).Roll(c.Dice)
	reply := bot.Post(bot.Card{Author: caster.Name, Title: tell.Verdict(roll.Passed()) + ": casting " + spell.Name, Tone: tell.ToneOf(!roll.Passed())})
	reply.Say(unopposed(roll))
	reply.Decide(string(rules.Judged(roll.Passed())), roll.Total())
	if slices.Contains(caster.Cast, spell.Name) {
		return reply, rules.Refuse("%s has cast %s today, and an NPC casts each spell once a day.", caster.Name, spell.Name)
	} else if roll.Passed() {
		caster.Cast = append(caster.Cast, spell.Name)
		g.work(c, target{Foe: caster}, spell, caster.X(), targets, &reply)
	}
	return reply, nil
}

// work applies a spell that has been cast, by anyone and by any means.
func (g *game) work(c *bot.Call, caster target, spell durf.Spell, x int, targets []target, reply *bot.Reply) {
	reply.Say(tell.Dots("✨ X is "+tell.Number(x), spell.Text))
	reply.Card().Footer = cmp.Or(reply.Card().Footer, commands.Ours(spell.Ours))
	if !spell.Count.IsZero() {
		targets = targets[:min(len(targets), spell.Count.At(x).Roll(c.Dice).Total())]
	}
	if spell.Bolts > 0 {
		g.loose(c, caster, durf.Blow{Damage: rules.Flat(spell.Bolts), Ranged: true}, x, targets, reply)
		return
	}
	effect, lasts := g.table(c).Lingering(spell, x)
	if len(targets) == 0 && lasts && !spell.Harms() {
		targets = []target{caster}
	}
	for _, who := range targets {
		if !spell.Heals.IsZero() {
			heal(c, who, rules.Throw(spell.Heals.At(x), c.Dice), reply)
		}
		if lasts && (spell.Inflicts == "" || overcomes(c, caster, who, reply)) {
			who.Creature().Effects.Add(effect)
			g.effects.Say(c, who.Creature().Name, effect, reply)
		}
	}
}

// loose deals bolts round the targets, each as a ranged attack.
func (g *game) loose(c *bot.Call, caster target, bolt durf.Blow, bolts int, targets []target, reply *bot.Reply) {
	for i := 0; i < bolts && len(targets) > 0; i++ {
		who := targets[i%len(targets)]
		clash := durf.Clash{Attack: plain(caster, durf.DEX, rules.OnAttack).Roll(c.Dice), Defence: guard(who, bolt).Roll(c.Dice), Ranged: true}
		reply.Sayf("🎲 %s against %s's %d%s", sum(clash.Attack), who.Creature().Name, clash.Defence.Total(), commands.If(!clash.Won(), ": dodged"))
		if damage, lands := clash.Dealt(bolt); lands {
			g.hurt(c, who, damage, false, reply)
		}
		targets = rules.Where(targets, func(t target) bool { return t.IsFoe() && !t.Foe.Down || !t.IsFoe() && t.Character.Status == "" })
	}
}

func overcomes(c *bot.Call, caster, who target, reply *bot.Reply) bool {
	clash := durf.Clash{Attack: plain(caster, durf.WIL, rules.OnSpell).Roll(c.Dice), Defence: plain(who, durf.WIL, rules.OnSave).Roll(c.Dice)}
	reply.Sayf("🎲 %s against %s's %d%s", sum(clash.Attack), who.Creature().Name, clash.Defence.Total(), commands.If(!clash.Won(), ": resisted"))
	return clash.Won()
}
