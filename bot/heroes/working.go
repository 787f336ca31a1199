package heroes

import (
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/heroes"
)

// work rolls a spell at a caster level and applies it, whatever powers it.
func (g *game) work(s *scene.Scene, h hero, spell heroes.Spell, power int) error {
	if spell.Wielded {
		return g.raise(s, h, spell, power)
	}
	if spell.Summons != nil {
		return g.summon(s, h, spell, power)
	}
	if holder, item := g.itemAimedAt(s, h, spell); item != nil {
		if !heroes.MagicBlocked(s.Play, h) {
			spell.Mend(s.Play, holder, item)
		}
		return nil
	}
	aim := commands.Aim{Spell: spell.Name, On: spell.On, Harms: spell.Harms(), Raises: spell.Raises()}
	targets, err := commands.Actors(g.Aimed(s.Call, h, aim))
	if err != nil {
		return err
	}
	if spell.Harms() {
		if err := commands.UnlessGM(s.Call, heroes.MayAttack(s.Play, h, targets)); err != nil {
			return err
		}
	}
	table := g.table(s.Call)
	f := g.Fight(s.Call)
	aimless := len(targets) == 0
	mustAsk := aimless && spell.Harms() && f != nil && len(f.Standing()) > 0
	hasFigures := spell.Harms() || !spell.Heals.IsZero() || spell.Grants != nil
	if aimless || !hasFigures { // No target's line will say what it does.
		s.Say(spell.Text)
	}
	workings := table.Work(spell, power)
	for _, w := range workings {
		s.Say(g.rolls(spell, w, aimless))
		if !aimless {
			table.Reach(s.Play, h, spell, w, targets)
		} else if !mustAsk {
			table.Release(s.Play, h, spell, w)
		}
	}
	if mustAsk {
		s.Add(g.askAim(s.Call, h, spell, workings))
	}
	return nil
}

// summon calls up a spell's creatures. The target, if one is given, is their kind.
func (g *game) summon(s *scene.Scene, h hero, spell heroes.Spell, power int) error {
	if option.Target.Given(s) && len(spell.Summons.Kinds) > 1 && !spell.Summons.Mixed {
		var err error
		spell, err = spell.Calling(option.Target.In(s))
		if err != nil {
			return err
		}
	}
	s.Say(spell.Text)
	for _, w := range g.table(s.Call).Work(spell, power) {
		s.Say(g.rolls(spell, w, true))
		g.table(s.Call).Release(s.Play, h, spell, w)
	}
	return nil
}

// itemAimedAt finds the thing that the target names, for a spell that works on
// things. The caster's own pack is looked in first.
func (g *game) itemAimedAt(s *scene.Scene, caster hero, spell heroes.Spell) (hero, *rules.Item) {
	if !spell.OnItems() || !option.Target.Given(s) {
		return nil, nil
	}
	for _, h := range append([]hero{caster}, g.Present(s.Call)...) {
		if item, holds := rules.Exactly(h.Pack, option.Target.In(s)); holds {
			return h, item
		}
	}
	return nil, nil
}

// rolls writes the dice of a working that no target's line will show.
func (g *game) rolls(spell heroes.Spell, w heroes.Working, aimless bool) string {
	var parts []string
	write := func(throw *dice.Throw, of string) {
		if throw != nil {
			parts = append(parts, tell.Thrown(*throw)+" "+of)
		}
	}
	write(w.Count, "targets at most")
	write(w.Budget, "HD at most")
	if aimless {
		write(w.Damage, "damage")
		write(w.Heals, "healing")
	}
	if aimless && w.Lasts > 0 {
		parts = append(parts, "lasts "+g.Pace.Words(w.Lasts))
	}
	for i, throw := range w.Rolls {
		write(&throw, spell.Rolls[i].Of)
	}
	if len(parts) == 0 {
		return ""
	}
	return "✨ " + tell.Dots(parts...)
}
