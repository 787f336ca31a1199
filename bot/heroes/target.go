package heroes

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

// A mark is a target as it is stored. A foe is copied, as it may be in no
// fight, or leave it before a trial is settled.
type mark struct {
	Hero string `json:"hero,omitempty"`
	Foe  foe    `json:"foe,omitempty"`
}

func markOf(target heroes.Target) mark {
	if target.Hero != nil {
		return mark{Hero: target.Hero.ID}
	}
	return mark{Foe: target.Foe}
}

// find gives a stored target as it is now.
func (g *game) find(c *bot.Call, m mark) heroes.Target {
	if h := g.Get(c, m.Hero); h != nil {
		return heroes.Target{Hero: h}
	}
	if m.Foe == nil { // the hero's making was undone
		return heroes.Target{Foe: &heroes.Foe{}}
	}
	return heroes.Target{Foe: g.live(c, m.Foe)}
}

// live gives the foe in the fight that a stored one is a copy of, if there is one.
func (g *game) live(c *bot.Call, stored foe) foe {
	if f := g.Fight(c); f != nil && f.Foe(stored.ID) != nil {
		return f.Foe(stored.ID)
	}
	return stored
}

func asTarget(t commands.Target[hero, foe]) heroes.Target {
	return heroes.Target{Hero: t.Character, Foe: t.Foe}
}

func foeTarget(f foe) heroes.Target   { return heroes.Target{Foe: f} }
func heroTarget(h hero) heroes.Target { return heroes.Target{Hero: h} }

// anyone finds heroes, foes in the fight and foes from the bestiary by name.
func (g *game) anyone(c *bot.Call, list string) ([]heroes.Target, error) {
	targets, err := g.Targets(c, list, g.table(c).Muster)
	return rules.Each(targets, asTarget), err
}

// opponents is as anyone, with each as a test against them sees them.
func (g *game) opponents(c *bot.Call, list string) ([]foe, error) {
	targets, err := g.anyone(c, list)
	return rules.Each(targets, heroes.Target.Opponent), err
}

// suggestAnyone offers those in the fight before the bestiary.
func (g *game) suggestAnyone(c *bot.Call, typed string) []string {
	standing := rules.Where(g.Known(c), func(f foe) bool { return !f.Down })
	return append(commands.SuggestList(standing, typed), commands.SuggestFoes(g.book.Monsters, typed)...)
}

func (g *game) againstOption(help string) bot.Option {
	return bot.Option{Name: "against", Help: help, Suggest: g.suggestAnyone}
}

func names(targets []heroes.Target) string {
	return commands.Counted(rules.Each(targets, func(t heroes.Target) string { return t.Creature().Name }))
}

func foeNames(foes []foe) string { return names(rules.Each(foes, foeTarget)) }

// state tells how a target stands after harm or healing. A foe's HP stay hidden.
func (g *game) state(c *bot.Call, target heroes.Target, reply *bot.Reply) string {
	h := target.Hero
	if h == nil {
		return commands.If(target.Foe.Down, bot.Bold(target.Foe.Name+" is down"))
	}
	if h.Down() && h.Status == "" && g.Fight(c) == nil {
		offerReckoning(reply.Card(), h)
	}
	return health(h)
}

func health(h hero) string {
	return commands.Dots(bot.Bold(h.Health()), commands.If(h.Down() && h.Status == "", "Out of Action"), string(h.Status))
}

// to names a target, unless the card is under their own name.
func to(target heroes.Target, reply *bot.Reply) string {
	name := target.Creature().Name
	return commands.If(name != reply.Card().Author, " to "+name)
}

// tellDamage adds the line for damage that has been dealt.
func (g *game) tellDamage(c *bot.Call, target heroes.Target, damage rules.Tally, reply *bot.Reply) {
	reply.Say(commands.Dots("💥 "+commands.Tallied(damage)+" damage"+to(target, reply), g.state(c, target, reply)))
}
