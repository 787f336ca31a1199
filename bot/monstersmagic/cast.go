package monstersmagic

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	mm "tablekeeper/rules/monstersmagic"
)

func (g *game) castCommands() []bot.Command {
	targets := g.AnyTargetOption("Characters or foes, comma-separated, or party")
	using := g.tests.Using(rules.OnCasting)
	return g.spells.Commands(g.Doing(g.cast), targets, using, option.Edge.Option, option.Modifier.Option)
}

// aim says whom an act is for.
func (g *game) aim(c *bot.Call, name string, a mm.Act, many bool) commands.Aim {
	aim := commands.Aim{Spell: name, Harms: g.Book(c).Harms(a) || act.Harms(a.Steps)}
	if !many && (aim.Harms || a.Condition != "" || !a.Heals.IsZero() || len(a.Steps) > 0) {
		aim.On = rules.OnOne
	}
	return aim
}

// aimed finds the targets of anyone's act. A kind one is on its user, unless others are named.
func (g *game) aimed(s *scene.Scene, who act.Actor, aim commands.Aim) ([]act.Actor, error) {
	pc, isCharacter := who.(character)
	if !isCharacter && !option.Target.Given(s) {
		if aim.Harms {
			return nil, rules.Refuse("Say whom it is aimed at, with the option target.")
		}
		return []act.Actor{who}, nil
	}
	// With a target named, as a creature's is by now, the caster is not looked at.
	targets, err := commands.Actors(g.AimedAtOnce(s.Call, pc, aim))
	if err != nil {
		return nil, err
	}
	if len(targets) == 0 && !aim.Harms {
		return []act.Actor{who}, nil
	}
	return targets, nil
}

func (g *game) cast(s *scene.Scene, pc character) error {
	book := g.Book(s.Call)
	const hint = "/spells show lists them. Charms go in the option using."
	cantrip, err := rules.Find(book.CantripsOf(pc), option.Spell.In(s), "cantrip of "+pc.Name+"'s", hint)
	if err != nil {
		return err
	}
	said, err := g.using(s, pc, rules.OnCasting)
	if err != nil {
		return err
	}
	charms := rules.Where(book.CharmsOf(pc), func(charm mm.Charm) bool { return said.has(charm.Name) })
	build := func(targets int) (mm.Spell, error) {
		return book.Build(pc, cantrip, charms, targets, said.has(asRitual))
	}
	if err := g.castSpell(s, pc, build, said); err != nil {
		return err
	}
	markOurs(s, cantrip.Ours)
	return nil
}

// castSpell pays for a spell and plays it. What it costs depends on how many targets it has.
func (g *game) castSpell(
	s *scene.Scene, pc character, build func(targets int) (mm.Spell, error), said circumstances,
) error {
	draft, err := build(1)
	if err != nil {
		return err
	}
	sets := draft.Waits && !draft.Waiting(pc)
	if said.has(feelingLucky) && (sets || !g.Book(s.Call).Rolls(draft.Act)) {
		return rules.Refuse("Feeling Lucky is advantage on your own roll, and you make none for %s. "+
			"Leave it out.", draft.Name)
	}
	if sets {
		return g.setSpell(s, pc, draft)
	}
	targets, err := g.aimed(s, pc, g.aim(s.Call, draft.Name, draft.Act, true))
	if err != nil {
		return err
	}
	spell, err := build(len(targets))
	if err != nil {
		return err
	}
	var paid []string
	if spell.Waits {
		spell.Release(pc)
		pc.Tire(spell.Fatigue - draft.Fatigue) // It was paid for as if for one target.
		s.Title(pc, "✨ "+spell.Name)
	} else if paid, err = g.beginSpell(s, pc, spell); err != nil {
		return err
	}
	cast := mm.Performance{Name: spell.Name, Act: spell.Act, Stat: mm.CastingStat(pc), Magic: true}
	if err := g.perform(s, pc, cast, said, targets); err != nil {
		return err
	}
	s.Say(paid...)
	sayLuck(s, pc, said)
	return nil
}

// setSpell pays for a spell that waits for its trigger. Casting it again sets it off.
func (g *game) setSpell(s *scene.Scene, pc character, spell mm.Spell) error {
	paid, err := g.beginSpell(s, pc, spell)
	if err != nil {
		return err
	}
	spell.Set(s.Play, pc)
	s.Say(paid...)
	s.Card().Offer("Set it off", s.Once(option.Character.Set(s.Action, pc.ID)))
	return nil
}

// beginSpell takes all that casting costs, and heads the spell's card. It returns what to say of the cost.
func (g *game) beginSpell(s *scene.Scene, pc character, spell mm.Spell) ([]string, error) {
	if err := mm.MayCast(pc); err != nil {
		return nil, err
	}
	if spell.Takes > 0 && g.Fight(s.Call) != nil {
		return nil, rules.Refuse("That ritual takes %s, and a fight is going on.", g.Pace.Words(spell.Takes))
	}
	lines, err := g.materials(s.Call, pc, spell)
	if err != nil {
		return nil, err
	}
	paid, err := g.pay(s.Call, pc, mm.Cost{Name: spell.Name, AP: spell.AP, Repeats: true}, spell.Fatigue)
	if err != nil {
		return nil, err
	}
	s.Title(pc, "✨ "+spell.Name)
	s.Say(g.terms(pc, spell))
	if spell.Takes > 0 {
		g.Advance(s.Call, spell.Takes, s.Reply())
		lines = append(lines, "⌛ "+s.World.Now().String())
	}
	return append(lines, paid), nil
}

// materials takes up a character's focus, and uses up any supplies. A character who
// has yet to take their equipment is only warned that they lack a focus.
func (g *game) materials(c *bot.Call, pc character, spell mm.Spell) ([]string, error) {
	if err := pc.Consume(spell); err != nil {
		return nil, err
	}
	var lines []string
	if spell.Supplies > 0 {
		lines = []string{fmt.Sprint("Supplies spent: ", spell.Supplies)}
	}
	switch {
	case pc.Focus() != nil:
		drawn, err := g.draw(c, pc, pc.Focus())
		return append(lines, drawn), err
	case pc.Outfitted && !c.IsGM():
		return nil, rules.Refuse("A spell takes a focus, and %s has none. "+
			"Buy one, such as a Wand, with /item buy.", pc.Name)
	}
	return append(lines, tell.Warn("A spell takes a focus, and none is in hand. "+
		"Buy one, such as a Wand, with /item buy.")...), nil
}

// terms says what a spell costs, and how it is resisted.
func (g *game) terms(pc character, spell mm.Spell) string {
	takes := fmt.Sprintf("%d AP", spell.AP)
	if spell.Takes > 0 {
		takes = "a ritual of " + g.Pace.Words(spell.Takes)
	}
	line := tell.Dots(spell.School, takes, fmt.Sprintf("%d fatigue", spell.Fatigue))
	if spell.Save == "" {
		return line
	}
	return tell.Dots(line, fmt.Sprintf("%s save at DC %d", spell.Save, pc.Score(mm.CastingStat(pc))))
}

// perform plays an act that has been paid for.
func (g *game) perform(s *scene.Scene, who act.Actor, p mm.Performance, said circumstances, targets []act.Actor) error {
	p.Situation = situation(s, who, said)
	if err := g.Book(s.Call).Perform(s.Play, who, p, targets); err != nil {
		return err
	}
	mm.Conclude(s.Play, who)
	return nil
}
