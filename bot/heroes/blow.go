package heroes

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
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
		save, _ := g.save(c, h, r, heroes.Circumstances{}) // only an aid can be refused
		g.aside(c, h, save, reply)
	}
}

func (g *game) save(c *bot.Call, h hero, r *rider, s heroes.Circumstances) (*trial, error) {
	test, err := g.table(c).Resist(h, r.Foe, r.Rider, s)
	if err != nil {
		return nil, err
	}
	return rolled(c, h, string(r.Test)+" save against "+r.String(), test, stake{Rider: r}), nil
}

// resistPower answers a gaze or a wail, against which there is no defence.
func (g *game) resistPower(c *bot.Call, h hero, r *rider, name string, s heroes.Circumstances) (bot.Reply, error) {
	power := r.Foe.Name + ": " + name
	if r.Wasted(h) {
		reply := commands.By(h, "🛡️ "+power)
		reply.Sayf("%s is proof against poison.", h.Name)
		return reply, nil
	}
	if r.Test == "" {
		reply := commands.By(h, "💥 "+power)
		g.afflict(c, h, r, &reply)
		return reply, nil
	}
	save, err := g.save(c, h, r, s)
	if err != nil {
		return bot.Reply{}, err
	}
	return g.try(c, h, save, power), nil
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
		reply.Say(tell.Dots(a.Text, g.state(c, heroTarget(h), reply)))
	}
}
