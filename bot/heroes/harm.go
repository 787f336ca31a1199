package heroes

import (
	"cmp"
	"regexp"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/heroes"
)

func (g *game) harmCommands() []bot.Command {
	who := g.TargetOption("Who, comma-separated, or party; your character, unless given")
	direct := bot.Option{Name: "direct", Help: "Armor does not stop it", Type: bot.Switch}
	patient := g.Option().As("Whom to tend; yourself, unless given")
	patient.Name = "target"
	return []bot.Command{
		{Path: "damage", Help: "Take or deal damage", Options: []bot.Option{commands.Amount("A number, dice, or a fall such as 30 feet"), who, direct, commands.Reason().As("What did it")}, Run: g.damage},
		{Path: "heal", Help: "Give HP back", Options: []bot.Option{commands.Amount("A number or dice"), who}, Run: g.heal},
		{Path: "tend", Help: "Bind wounds, if you have the healing ability", Options: []bot.Option{patient, commands.Edge(), g.usingOption(rules.OnTest), g.Option()}, Run: g.Acting(g.tend)},
	}
}

var fall = regexp.MustCompile(`^(?i)(?:fall(?:ing)? )?(\d{1,4}) ?(?:feet|foot|ft\.?|'|’)(?: fall)?$`)

// harm rolls the option "amount", and reports whether armor is no help.
func harm(c *bot.Call) (amount rules.Tally, direct bool, err error) {
	if m := fall.FindStringSubmatch(c.Text("amount")); m != nil {
		feet, err := strconv.Atoi(m[1])
		return rules.Throw(heroes.Falling(feet), c.Dice), true, err
	}
	amount, err = commands.RollAmount(c)
	return amount, c.On("direct"), err
}

func (g *game) damage(c *bot.Call) (bot.Reply, error) {
	targets, unknown := g.TargetsOrSelf(c)
	amount, direct, err := harm(c)
	if err = cmp.Or(unknown, err); err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Post(bot.Card{Author: commands.List(targets), Title: commands.Dots("💥 Damage", c.Text("reason")), Tone: bot.Bad})
	for _, one := range targets {
		target, through := asTarget(one), amount
		if !direct {
			through = target.Withstand(amount)
		}
		target.Hurt(through.Total())
		g.tellDamage(c, target, through, &reply)
		err = cmp.Or(err, g.MayTouch(c, one))
	}
	return reply, err
}

func (g *game) heal(c *bot.Call) (bot.Reply, error) {
	targets, unknown := g.TargetsOrSelf(c)
	amount, err := commands.RollAmount(c)
	if err = cmp.Or(unknown, err); err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Post(bot.Card{Author: commands.List(targets), Title: "💚 Healing", Tone: bot.Good})
	for _, target := range targets {
		if target.IsFoe() {
			err = cmp.Or(err, g.MayTouch(c, target))
		} else {
			err = cmp.Or(err, commands.InPlay(target.Character))
		}
		g.mend(c, asTarget(target), amount, &reply)
	}
	return reply, err
}

// mend heals a target, and tells it.
func (g *game) mend(c *bot.Call, target heroes.Target, amount rules.Tally, reply *bot.Reply) {
	target.Heal(amount.Total())
	g.tellHealing(c, target, amount, reply)
	if target.Hero != nil && target.Hero.Rotting() {
		reply.Say(commands.Warn("The rot lets only a healing spell work.")...)
	}
}

func (g *game) tellHealing(c *bot.Call, target heroes.Target, amount rules.Tally, reply *bot.Reply) {
	reply.Say(commands.Dots("💚 "+commands.Tallied(amount)+" healing"+to(target, reply), g.state(c, target, reply)))
}

// A tending is the healing that a healer's test can bring.
type tending struct {
	Patient string       `json:"patient"`
	Heals   dice.Formula `json:"heals"`
}

// patient is the character that the option "target" names, or else the hero.
func (g *game) patient(c *bot.Call, h hero) (hero, error) {
	if !c.Has("target") {
		return h, nil
	}
	patient, err := g.Find(c, c.Text("target"))
	if err != nil {
		return nil, err
	}
	return patient, commands.InPlay(patient)
}

func (g *game) tend(c *bot.Call, h hero) (bot.Reply, error) {
	patient, absent := g.patient(c, h)
	s, err := g.circumstances(c, h)
	if err = cmp.Or(ready(c, h), absent, err); err != nil {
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
	g.mend(c, g.find(c, mark{Hero: t.Patient}), rules.Throw(t.Heals, c.Dice), reply)
}
