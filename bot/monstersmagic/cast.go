package monstersmagic

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	mm "tablekeeper/rules/monstersmagic"
)

func (g *game) newSpellbook() commands.Spellbook[character] {
	return commands.Spellbook[character]{
		Known: func(c *bot.Call, pc character) []commands.Spell { return listed(g.Book(c).CantripsOf(pc)) },
		Unknown: func(c *bot.Call, pc character) []commands.Spell {
			return rules.Where(g.learnable(c), func(s commands.Spell) bool { return !slices.Contains(slices.Concat(pc.Cantrips, pc.Charms), s.Name) })
		},
		Lines: func(_ *bot.Call, pc character) []string { return spellLines(pc) },
		Learn: g.learn,
		Forget: func(_ *bot.Call, pc character, typed string) ([]string, error) {
			name, err := rules.Find(rules.Words(slices.Concat(pc.Cantrips, pc.Charms)...), typed, "cantrip or charm of "+pc.Name+"'s", "/spells show lists them.")
			other := func(known string) bool { return known != string(name) }
			pc.Cantrips, pc.Charms = rules.Where(pc.Cantrips, other), rules.Where(pc.Charms, other)
			return []string{string(name)}, err
		},
	}
}

type entry interface {
	rules.Named
	About() mm.Entry
}

func listed[T entry](all []T) []commands.Spell {
	return rules.Each(all, func(one T) commands.Spell { return commands.Spell{Name: one.About().Name, Text: one.About().Text} })
}

func (g *game) learnable(c *bot.Call) []commands.Spell {
	return slices.Concat(listed(g.Book(c).Cantrips), listed(g.Book(c).Charms))
}

func (g *game) learn(c *bot.Call, pc character, list string) ([]string, error) {
	spells, err := rules.FindAll(g.learnable(c), list, "cantrip or charm", "The GM can add your own with /homebrew add.")
	for _, spell := range spells {
		if charm, _ := rules.Exactly(g.Book(c).Charms, spell.Name); charm.Rare {
			err = cmp.Or(err, c.OnlyGM("grant a rare charm"))
		}
		err = cmp.Or(err, g.Book(c).Learn(pc, spell.Name))
	}
	return rules.Each(spells, rules.NameOf), err
}

func spellLines(pc character) []string {
	if pc.SpellStat() == "" {
		return nil
	}
	cantrips, charms := pc.SpellsAllowed()
	return []string{
		fmt.Sprintf("Cantrips %d/%d: %s", len(pc.Cantrips), cantrips, strings.Join(pc.Cantrips, ", ")),
		fmt.Sprintf("Charms %d/%d: %s", len(pc.Charms), charms, strings.Join(pc.Charms, ", ")),
		fmt.Sprintf("Cast with %s, at DC %d", pc.SpellStat(), pc.Score(pc.SpellStat())),
	}
}

func (g *game) castCommands() []bot.Command {
	return g.spells.Commands(g.cast, g.AnyTargetOption("Characters or foes, comma-separated, or party"), g.tests.Using(rules.OnCasting), commands.Edge(), commands.Modifier())
}

func (g *game) aimed(c *bot.Call, pc character, name string, act mm.Act, many bool) ([]target, error) {
	aim := commands.Aim{Spell: name, Harms: g.Book(c).Harms(act)}
	if !many && (aim.Harms || act.Condition != "" || !act.Heals.IsZero()) {
		aim.On = rules.OnOne
	}
	return g.AimedAtOnce(c, pc, aim)
}

func (g *game) cast(c *bot.Call, pc character) (bot.Reply, error) {
	book := g.Book(c)
	cantrip, unknown := rules.Find(book.CantripsOf(pc), c.Text("spell"), "cantrip of "+pc.Name+"'s", "/spells show lists them. Charms go in the option using.")
	s, unusable := g.using(c, pc, rules.OnCasting)
	charms := rules.Where(book.CharmsOf(pc), func(charm mm.Charm) bool { return s.has(charm.Name) })
	draft, _ := book.Build(pc, cantrip, charms, 1, false) // only to see whom it is for
	targets, unaimed := g.aimed(c, pc, draft.Name, draft.Act, true)
	if len(targets) == 0 && !book.Harms(draft.Act) {
		targets = []target{self(pc)}
	}
	spell, err := book.Build(pc, cantrip, charms, len(targets), s.has(asRitual))
	if err = cmp.Or(unknown, commands.Ready(c, pc), unusable, unaimed, err); err != nil {
		return bot.Reply{}, err
	} else if spell.Takes > 0 && g.Fight(c) != nil {
		return bot.Reply{}, rules.Refuse("That ritual takes %s, and a fight is going on.", g.Pace.Words(spell.Takes))
	}
	reply := commands.By(pc, "✨ "+spell.Name)
	reply.Say(tell.Dots(spell.School, commands.If(spell.Takes == 0, fmt.Sprintf("%d AP", spell.AP)), commands.If(spell.Takes > 0, "a ritual of "+g.Pace.Words(spell.Takes)),
		fmt.Sprintf("%d fatigue", spell.Fatigue), commands.If(spell.Save != "", fmt.Sprintf("%s save at DC %d", spell.Save, pc.Score(pc.SpellStat())))))
	paid, err := g.pay(c, self(pc), mm.Cost{Name: cantrip.Name, AP: spell.AP, Repeats: true}, spell.Fatigue)
	g.perform(c, pc, performance{spell.Name, spell.Act, pc.SpellStat(), s}, targets, &reply)
	reply.Say(tell.Dots(paid, commands.If(s.has(feelingLucky), luckLine(c, pc))))
	reply.Say(tell.Warn(commands.If(pc.Unfocused(), "A spell usually takes a focus, and none is in hand. Take one up with /mm loadout."))...)
	reply.Card().Footer = tell.Dots(reply.Card().Footer, commands.Ours(cantrip.Ours))
	return reply, err
}

// A performance is a spell or a technique that has been paid for.
type performance struct {
	name  string
	act   mm.Act
	stat  rules.Stat // that attacks, or sets the DC
	using circumstances
}

// perform plays an act on its targets: a save each, an attack roll each, or no roll if it is kind.
func (g *game) perform(c *bot.Call, pc character, p performance, targets []target, reply *bot.Reply) {
	if !g.Book(c).Harms(p.act) {
		g.bestow(c, pc, p.act, targets, reply)
		return
	}
	marks := rules.Each(targets, func(t target) *commands.Mark[foe] { return new(t.Mark()) })
	if len(marks) == 0 && p.act.Save != "" {
		reply.Say(commands.If(!p.act.Damage.IsZero(), "💥 On a missed save: "+tell.Thrown(p.act.Damage.Roll(c.Dice))+" damage"))
		return
	} else if len(marks) == 0 {
		marks = append(marks, nil)
	}
	trials, damage, shared := []*trial{}, &[]int{}, &sharedDice{}
	for i, on := range marks {
		t := &trial{Label: p.name, By: self(pc).Mark(), On: on, Act: p.act, Saves: p.act.Save != "", Cover: p.using.cover(), Damage: damage}
		if t.Saves {
			t.Roll = save(c, targets[i], p.act.Save, pc.Score(p.stat), shared)
			reply.Sayf("🎲 %s saves: %s", targets[i].Creature().Name, brief(t.Roll))
		} else if t.Roll = attempt(c, self(pc), p.stat, rules.OnAttack, p.using).Roll(c.Dice); len(marks) > 1 {
			reply.Say(tell.Dots("🎲 "+targets[i].Creature().Name+": "+brief(t.Roll), reasons(t.Roll.Test)))
		} else {
			headline(t, reply)
		}
		g.resolve(c, t, reply)
		trials = append(trials, t)
	}
	reply.Decide(trials[0].Roll.Outcome.String(), trials[0].Roll.Total)
	g.sway(c, pc.ID, trials, reply)
}

func save(c *bot.Call, who target, stat rules.Stat, dc int, shared *sharedDice) mm.Roll {
	test := body(who).Test(stat, rules.OnSave)
	if test.DC = dc; who.IsFoe() {
		return shared.read(c, test)
	}
	return test.Roll(c.Dice)
}

func (g *game) bestow(c *bot.Call, pc character, act mm.Act, targets []target, reply *bot.Reply) {
	for _, who := range targets {
		if !act.Heals.IsZero() {
			heal(c, who, rules.Throw(act.Heals, c.Dice), reply)
		}
		if act.Condition != "" {
			g.inflict(c, &trial{By: self(pc).Mark(), Act: act}, who, reply)
		}
	}
}
