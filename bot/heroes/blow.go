package heroes

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules/heroes"
)

// A blow is what a foe's attack does unless a defence stops it.
type blow struct {
	Foe foe `json:"foe"`
	heroes.Blow
}

// A rider is what follows a blow unless a save stops it.
type rider struct {
	Foe foe `json:"foe"`
	heroes.Rider
}

func (g *game) suffer(c *bot.Call, h hero, b *blow, defence heroes.Roll, reply *bot.Reply) {
	if !b.Lands(defence.Outcome) {
		return
	}
	if !b.Damage.IsZero() {
		damage := g.table(c).Suffer(h, b.Foe, b.Blow, defence)
		h.Hurt(damage.Total())
		g.tellDamage(c, heroTarget(h), damage, reply)
	}
	if b.Rider == nil || defence.Outcome.Passed() || !b.Rider.Threatens(h, defence) {
		return
	}
	if r := (&rider{b.Foe, *b.Rider}); r.Test == "" {
		g.afflict(c, h, r, reply)
	} else {
		g.aside(c, h, g.save(c, h, r), reply)
	}
}

func (g *game) save(c *bot.Call, h hero, r *rider) *trial {
	return rolled(c, h, string(r.Test)+" save against "+r.String(), g.table(c).Resist(h, r.Foe, r.Rider), stake{Rider: r})
}

// resistPower answers a gaze or a wail, against which there is no defence.
func (g *game) resistPower(c *bot.Call, h hero, r *rider, name string) bot.Reply {
	if r.Test != "" {
		return g.try(c, h, g.save(c, h, r), r.Foe.Name+": "+name)
	}
	reply := commands.By(h, "💥 "+r.Foe.Name+": "+name)
	g.afflict(c, h, r, &reply)
	return reply
}

func (g *game) afflict(c *bot.Call, h hero, r *rider, reply *bot.Reply) {
	switch a := g.table(c).Afflict(h, r.Foe, r.Rider); {
	case a.Effect != nil:
		reply.Say("✨ " + g.effects.Describe(c, *a.Effect))
	case a.Damage != nil:
		g.tellDamage(c, heroTarget(h), *a.Damage, reply)
	case a.Perhaps:
		reply.Add(g.askPeril(c, h, heroes.OutOfAction, a.Text))
	default:
		reply.Say(commands.Dots(a.Text, g.state(c, heroTarget(h), reply)))
	}
}
