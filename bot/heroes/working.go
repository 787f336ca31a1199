package heroes

import (
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/heroes"
)

// work rolls a spell at a caster level and applies it, whatever powers it.
func (g *game) work(c *bot.Call, h hero, spell heroes.Spell, power int, reply *bot.Reply) error {
	if spell.Wielded {
		return g.raise(c, h, spell, power, reply)
	}
	targets, err := asTargets(g.Aimed(c, h, commands.Aim{Spell: spell.Name, On: spell.On, Harms: spell.Harms(), Raises: spell.Raises()}))
	if err != nil {
		return err
	}
	f := g.Fight(c)
	ask := len(targets) == 0 && spell.Harms() && f != nil && len(f.Standing()) > 0
	workings := g.table(c).Work(spell, power)
	reply.Say(commands.If(len(targets) == 0 || !spell.Harms() && spell.Heals.IsZero() && spell.Grants == nil, spell.Text))
	for _, w := range workings {
		reply.Say(g.rolls(spell, w, len(targets) == 0))
		if len(targets) > 0 {
			g.reach(c, h, spell, w, targets, reply)
		} else if !ask {
			g.linger(c, h, spell, w, 0)
		}
	}
	if ask {
		reply.Add(g.askAim(c, h, spell, workings))
	}
	return nil
}

// rolls writes the dice of a working that no target's line will show.
func (g *game) rolls(spell heroes.Spell, w heroes.Working, untargeted bool) string {
	write := func(throw *dice.Throw, of string) string {
		if throw == nil {
			return ""
		}
		return tell.Thrown(*throw) + " " + of
	}
	parts := []string{write(w.Count, "targets at most"), write(w.Budget, "HD at most")}
	if untargeted {
		parts = append(parts, write(w.Damage, "damage"), write(w.Heals, "healing"), commands.If(w.Lasts > 0, "lasts "+g.Pace.Words(w.Lasts)))
	}
	for i, throw := range w.Rolls {
		parts = append(parts, write(&throw, spell.Rolls[i].Of))
	}
	line := tell.Dots(parts...)
	return commands.If(line != "", "✨ "+line)
}

// linger keeps a lasting spell on its caster's sheet when no other holds it.
func (g *game) linger(c *bot.Call, h hero, spell heroes.Spell, w heroes.Working, against int) {
	if e := g.table(c).Lingering(h, spell, w); e.Until != 0 || e.Test != "" {
		e.Against = against
		h.Effects.Add(e)
	}
}

// A spellOn is a working on its way to one target.
type spellOn struct {
	Working heroes.Working `json:"working"`
	Target  mark           `json:"target"`
}

// reach applies a working to those of the targets that it can touch. It never
// says why it spared one, as that would tell what the creature is.
func (g *game) reach(c *bot.Call, h hero, spell heroes.Spell, w heroes.Working, targets []heroes.Target, reply *bot.Reply) {
	reached, spared := w.Sort(spell, targets)
	for _, target := range reached {
		spell, on := spell.Upon(target), &spellOn{w, markOf(target)}
		if spell.Test == nil {
			g.takeHold(c, h, on, true, reply)
			continue
		}
		test := g.table(c).Overcoming(h, spell, target, len(reached))
		g.aside(c, h, rolled(c, h, spell.Name+" on "+target.Creature().Name, test, stake{Spell: on}), reply)
	}
	reply.Say(commands.If(len(spared) > 0, "No effect on "+names(spared)+"."))
}

func (g *game) takeHold(c *bot.Call, h hero, on *spellOn, passed bool, reply *bot.Reply) {
	spell, target := g.Book(c).Spell(h, on.Working.Spell), g.find(c, on.Target)
	name := target.Creature().Name
	l := g.table(c).Land(h, spell, on.Working, target, passed)
	if l.Damage != nil {
		g.tellDamage(c, target, *l.Damage, reply)
	}
	switch {
	case on.Working.Heals != nil && passed:
		g.tellHealing(c, target, rules.Tally{Throw: *on.Working.Heals}, reply)
	case l.Healed > 0 || len(l.Cured) > 0:
		reply.Say(tell.Dots("💚 "+name, commands.If(len(l.Cured) > 0, "free of "+strings.ToLower(rules.And(l.Cured))), g.state(c, target, reply)))
	case len(spell.Cures) > 0 && l.Effect == nil:
		reply.Sayf("No effect on %s.", name)
	}
	if len(l.Reacts) > 0 {
		reply.Sayf("🎭 %s: %s", name, strings.Join(rules.Each(l.Reacts, reaction), ", and then "))
	}
	if l.Felled != "" {
		reply.Say(tell.Dots("💥 It fells "+name, g.state(c, target, reply)))
	}
	if l.Effect != nil {
		g.effects.Say(c, name, *l.Effect, reply)
		if target.Creature().ID == "" {
			g.linger(c, h, spell, on.Working, l.Effect.Against)
		}
	}
}

func reaction(draw rules.Draw) string {
	return tell.Dots(tell.Thrown(draw.Throw), draw.Row.Text)
}
