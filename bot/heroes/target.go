package heroes

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

type mark = commands.Mark[foe]

func markOf(target heroes.Target) mark {
	return commands.Target[hero, foe]{Character: target.Hero, Foe: target.Foe}.Mark()
}

// find gives a stored target as it is now, or a nobody if its making was undone.
func (g *game) find(c *bot.Call, m mark) heroes.Target {
	if target, found := g.Marked(c, m); found {
		return asTarget(target)
	}
	return foeTarget(&heroes.Foe{})
}

func asTargets(all []commands.Target[hero, foe], err error) ([]heroes.Target, error) {
	return rules.Each(all, asTarget), err
}

func asTarget(t commands.Target[hero, foe]) heroes.Target {
	return heroes.Target{Hero: t.Character, Foe: t.Foe}
}

func foeTarget(f foe) heroes.Target   { return heroes.Target{Foe: f} }
func heroTarget(h hero) heroes.Target { return heroes.Target{Hero: h} }

// opponents finds anyone by name, each as a test against them sees them.
func (g *game) opponents(c *bot.Call, list string) ([]foe, error) {
	targets, err := asTargets(g.Anyone(c, list))
	return rules.Each(targets, heroes.Target.Opponent), err
}

func names(targets []heroes.Target) string {
	return tell.Counted(rules.Each(targets, func(t heroes.Target) string { return t.Creature().Name }))
}

func foeNames(foes []foe) string { return names(rules.Each(foes, foeTarget)) }

// state tells how a target stands after harm or healing. A foe's HP stay hidden.
func (g *game) state(c *bot.Call, target heroes.Target, reply *bot.Reply) string {
	h := target.Hero
	if h == nil {
		return commands.IsDown(target.Foe.Base())
	}
	if h.Down() && h.Status == "" && g.Fight(c) == nil {
		offerReckoning(reply.Card(), h)
	}
	return health(h)
}

func health(h hero) string {
	return tell.Dots(bot.Bold(h.Health()), commands.If(h.Down() && h.Status == "", "Out of Action"), string(h.Status))
}

func (g *game) tellDamage(c *bot.Call, target heroes.Target, damage rules.Tally, reply *bot.Reply) {
	commands.SayDamage(reply, target.Creature().Name, damage, g.state(c, target, reply))
}
