package sixsiders

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/sixsiders"
)

func (g *game) harmCommands() []bot.Command {
	kind := bot.Option{Name: "kind", Help: "What it is made of, such as fire", Suggest: commands.Among(sixsiders.Elements())}
	harm := commands.Harm[hero, foe]{World: g.World, Options: []bot.Option{kind}, Hurt: g.damage, Heal: heal}
	return append(harm.Commands(), g.fates().Command())
}

func (g *game) damage(c *bot.Call, victim target, blow commands.Hurt, reply *bot.Reply) error {
	harm := sixsiders.Harm{Tally: blow.Tally, Piercing: blow.Direct}
	if c.Has("kind") {
		element, err := rules.Find(sixsiders.Elements(), c.Text("kind"), "kind of damage", "There are: "+tell.List(sixsiders.Elements())+".")
		if harm.Tags = []rules.Tag{rules.Tag(element)}; err != nil {
			return err
		}
	}
	g.hurt(c, victim, harm, reply)
	return nil
}

func state(t target) string {
	if t.IsFoe() {
		return commands.IsDown(t.Foe.Base())
	}
	return bot.Bold(t.Character.Health())
}

func heal(_ *bot.Call, patient target, amount rules.Tally, reply *bot.Reply) {
	commands.SayHealing(reply, patient.Creature().Name, body(patient).Heal(amount), state(patient))
}

func (g *game) hurt(c *bot.Call, victim target, harm sixsiders.Harm, reply *bot.Reply) sixsiders.Wound {
	wound := body(victim).Hurt(harm)
	g.tellWound(c, victim, wound, reply)
	return wound
}

// tellWound adds a wound's line, and puts to the GM what follows from it.
func (g *game) tellWound(c *bot.Call, victim target, wound sixsiders.Wound, reply *bot.Reply) {
	if wound.Healed {
		commands.SayHealing(reply, victim.Creature().Name, wound.Damage)
		return
	}
	commands.SayDamage(reply, victim.Creature().Name, wound.Damage, state(victim))
	switch h := victim.Character; {
	case h == nil || wound.Lost == 0:
	case h.Down():
		reply.Add(g.askFate(c, h, "Down at 0 HP", "Unconscious"))
	case h.Effects.Has(sixsiders.Casting):
		reply.Add(g.askInterruption(c, h))
	}
}

const slain = "Slain"

// fates ask the GM whether a hero dies. The detail is the level and HP that
// they were left with, so that an answer cannot kill one who has recovered.
func (g *game) fates() commands.Question[hero, string] {
	return commands.Question[hero, string]{Name: "fate", Is: bot.Notable, Answer: func(_ *bot.Call, h hero, health, answer string) (bot.Reply, error) {
		switch {
		case health != h.Health():
			return commands.By(h, "🩸 Past the worst: "+h.Health()), nil
		case answer == slain:
			h.Status, h.HP.Now, h.Effects = rules.Dead, 0, nil
			return commands.Obituary(h, slain), nil
		case h.Down():
			h.Effects.Add(sixsiders.Unconscious.Effect())
			return commands.By(h, "🩸 Unconscious, until any healing comes"), nil
		}
		return commands.By(h, "🩸 Spared"), nil
	}}
}

func (g *game) askFate(c *bot.Call, h hero, title, mercy string) bot.Reply {
	reply := commands.By(h, "🩸 "+title)
	reply.Say("Whoever did it chooses, through the GM.")
	g.fates().Ask(c, h, h.Health(), commands.OnGM(), &reply, bot.Choose(slain), bot.Choose(mercy))
	return reply
}

// pass deals the damage that comes round, and lets rings heal.
func (g *game) pass(c *bot.Call, from rules.Time, reply *bot.Reply) {
	for _, who := range g.Everybody(c) {
		for _, bite := range commands.Bites(c, who.Creature().Effects, from) {
			if !who.IsFoe() || !who.Foe.Down && !who.Foe.Hidden {
				g.hurt(c, who, sixsiders.Harm{Tally: bite.Damage, Piercing: true}, reply)
			}
		}
		turns := from.Beats(commands.Now(c), g.Pace.Turn)
		if h := who.Character; h != nil && turns > 0 && !h.HP.Full() && h.Pack.Tagged(sixsiders.Regenerating) != nil {
			heal(c, who, rules.Flat(min(turns, h.HP.Max)), reply)
		}
	}
}
