package heroes

import (
	"cmp"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/heroes"
)

func (g *game) harmCommands() []bot.Command {
	patient := g.Option().As("Whom to tend; yourself, unless given")
	patient.Name = "target"
	harm := commands.Harm[hero, foe]{World: g.World, Falls: true, Hurt: g.hurt, Heal: func(c *bot.Call, target commands.Target[hero, foe], amount rules.Tally, reply *bot.Reply) {
		g.mend(c, asTarget(target), amount, reply)
	}}
	options := []bot.Option{patient, commands.Edge(), g.tests.Using(rules.OnTest), g.Option()}
	return append(harm.Commands(), bot.Command{Path: "tend", Help: "Bind wounds, if you have the healing ability", Options: options, Run: g.Acting(g.tend)})
}

func (g *game) hurt(c *bot.Call, victim commands.Target[hero, foe], blow commands.Hurt, reply *bot.Reply) error {
	target := asTarget(victim)
	if !blow.Direct && !blow.Fall {
		blow.Tally = target.Withstand(blow.Tally)
	}
	target.Hurt(blow.Total())
	g.tellDamage(c, target, blow.Tally, reply)
	return nil
}

// mend heals a target, and tells it.
func (g *game) mend(c *bot.Call, target heroes.Target, amount rules.Tally, reply *bot.Reply) {
	target.Heal(amount.Total())
	g.tellHealing(c, target, amount, reply)
	if target.Hero != nil && target.Hero.Rotting() {
		reply.Say(tell.Warn("The rot lets only a healing spell work.")...)
	}
}

func (g *game) tellHealing(c *bot.Call, target heroes.Target, amount rules.Tally, reply *bot.Reply) {
	commands.SayHealing(reply, target.Creature().Name, amount, g.state(c, target, reply))
}

// A tending is the healing that a healer's test can bring.
type tending struct {
	Patient string       `json:"patient"`
	Heals   dice.Formula `json:"heals"`
}

func (g *game) tend(c *bot.Call, h hero) (bot.Reply, error) {
	patient, absent := g.Patient(c, h)
	s, err := g.circumstances(c, h)
	if err = cmp.Or(commands.Ready(c, h), absent, err); err != nil {
		return bot.Reply{}, err
	}
	test, heals, err := g.table(c).Tending(h, patient, s)
	if err != nil {
		return bot.Reply{}, err
	}
	patient.Tended = true
	return g.try(c, h, rolled(c, h, "tending "+patient.Name, test, stake{Tending: &tending{patient.ID, heals}})), nil
}

func (g *game) bindWounds(c *bot.Call, t *tending, reply *bot.Reply) {
	g.mend(c, g.find(c, mark{Character: t.Patient}), rules.Throw(t.Heals, c.Dice), reply)
}
