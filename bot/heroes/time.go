package heroes

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) newEffects() commands.Effects[hero, foe] {
	return commands.Effects[hero, foe]{World: g.World, RollUnder: true, Conditions: func(c *bot.Call) rules.Effects { return g.table(c).Conditions() }}
}

// pass plays what comes round as game time goes by.
func (g *game) pass(c *bot.Call, from rules.Time, reply *bot.Reply) {
	g.passTests(c, from, reply)
	for _, target := range rules.Each(g.Everybody(c), asTarget) {
		g.wear(c, target, from, reply)
	}
	for _, h := range g.Living(c) {
		g.runCourse(c, h, reply)
	}
	if c.Path == "time advance" { // not in each round of a fight, nor while the party sleeps
		g.burnLights(c, reply)
	}
}

// wear deals the damage that has come round. A leech that has fallen lets go first.
func (g *game) wear(c *bot.Call, target heroes.Target, from rules.Time, reply *bot.Reply) {
	effects, f := &target.Creature().Effects, g.Fight(c)
	effects.End(func(e rules.Effect) bool { return f != nil && f.Foe(e.Source) != nil && f.Foe(e.Source).Down })
	if target.Foe != nil && target.Foe.Down || target.Hero != nil && target.Hero.Down() {
		return
	}
	for _, bite := range commands.Bites(c, *effects, from) {
		if target.Hurt(bite.Damage.Total()); target.Foe == nil || !target.Foe.Hidden {
			commands.SayDamage(reply, target.Creature().Name, bite.Damage, bite.Effect.Name, g.state(c, target, reply))
		}
	}
}

// runCourse asks the GM about a poison or a disease whose time is up.
func (g *game) runCourse(c *bot.Call, h hero, reply *bot.Reply) {
	deadly := h.Effects.End(func(e rules.Effect) bool {
		return (e.Condition == heroes.Poisoned || e.Condition == heroes.Diseased) && e.Until != 0 && e.Until <= commands.Now(c)
	})
	if len(deadly) > 0 {
		reply.Add(g.askPeril(c, h, heroes.Dead, tell.List(deadly)+", and not cured in time."))
	}
}

func (g *game) burnLights(c *bot.Call, reply *bot.Reply) {
	for _, h := range g.Present(c) {
		if lit := h.Pack.Equipped(rules.Light); lit != nil {
			reply.Say(tell.Dots(bot.Bold(h.Name), burn(c, h, lit)))
		}
	}
}

// burn throws the usage die of a light's fuel. With none left, it goes out.
func burn(c *bot.Call, h hero, lit *rules.Item) string {
	fuel := h.Fuel(lit)
	switch {
	case fuel == nil:
		lit.Equipped = false
		return "⚠️ " + lit.Name + " has no oil, and goes out"
	case fuel.Usage == 0:
		return lit.Name + " burns on"
	}
	return tell.Usage(fuel, h.Pack.Use(fuel, c.Dice))
}
