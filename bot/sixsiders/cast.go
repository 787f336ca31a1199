package sixsiders

import (
	"cmp"
	"fmt"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/sixsiders"
)

func (g *game) castCommands() []bot.Command {
	declare := []bot.Option{g.spells.KnownOption("The one that you will cast this round"), g.Option()}
	return append(g.spells.Commands(g.cast, g.AnyTargetOption("Characters or foes, comma-separated, or party")), g.interruptions().Command(),
		bot.Command{Path: "sixsiders declare", Help: "Declare a spell; a hit before your turn can spoil it", Options: declare, Run: g.Acting(g.declare)})
}

func (g *game) known(c *bot.Call, h hero, name string) (sixsiders.Spell, error) {
	if !h.Class.Casts() {
		return sixsiders.Spell{}, rules.Refuse("%s is a %s, and casts no spells.", h.Name, h.Class.Name)
	}
	return rules.Find(g.repertoire(c, h), name, "spell of "+h.Name+"'s", "/spells show lists them. For a scroll or a wand, type /item use.")
}

func (g *game) cast(c *bot.Call, h hero) (bot.Reply, error) {
	spell, err := g.known(c, h, c.Text("spell"))
	if err = cmp.Or(err, commands.Ready(c, h), h.Spend(spell.Name)); err != nil {
		return bot.Reply{}, err
	}
	reply := commands.By(h, "✨ "+spell.Name)
	err = g.work(c, h, g.table(c).Work(spell, h.Level), &reply)
	g.Act(c, h)
	reply.Say(slotLine(h, spell.Level))
	reply.Say(tell.Warn(commands.If(h.Pack.Equipped(rules.Shield) != nil, "Casting takes both hands, and a shield is equipped."))...)
	return reply, err
}

// work applies a spell that has been rolled, whatever powers it. It never says
// why it spared someone, as that would tell what they are.
func (g *game) work(c *bot.Call, h hero, w sixsiders.Working, reply *bot.Reply) error {
	harms := w.Harms() || w.Harm != nil
	targets, err := g.AimedAtOnce(c, h, commands.Aim{Spell: w.Name, On: w.On, Harms: harms, Raises: w.Restores})
	if err != nil {
		return err
	}
	reply.Say(commands.If(len(targets) == 0 || w.Harm == nil, w.Text))
	if w.Most != nil {
		reply.Sayf("✨ %s: at most %s", cmp.Or(commands.If(w.On != "", "Targets"), "How many"), tell.Thrown(*w.Most))
	}
	if len(targets) == 0 && w.Harm != nil {
		reply.Sayf("💥 %s damage", tell.Tallied(w.Harm.Tally))
	} else if len(targets) == 0 && w.Effect.Until != 0 && !w.Harms() {
		targets = []target{{Character: h}}
	}
	if harms {
		reply.Say(g.unveil(c, h))
	}
	reached, spared := w.Sort(rules.Each(targets, body))
	for _, one := range reached {
		g.takeHold(c, h, w, target{Character: one.Hero, Foe: one.Foe}, reply)
	}
	names := rules.Each(spared, func(t sixsiders.Target) string { return t.Creature().Name })
	reply.Say(commands.If(len(spared) > 0, "No effect on "+tell.Counted(names)+"."))
	return nil
}

func (g *game) takeHold(c *bot.Call, caster hero, w sixsiders.Working, victim target, reply *bot.Reply) {
	name, saved := victim.Creature().Name, false
	if save := w.SaveOf(body(victim)); save != nil {
		roll := save.Roll(c.Dice)
		saved = roll.Passed()
		reply.Sayf("🎲 %s's save: %s", name, tell.Dots(tell.Verdict(saved), sum(roll)))
	}
	l := w.Land(body(victim), saved)
	if l.Wound != nil {
		if g.tellWound(c, victim, *l.Wound, reply); w.Leeches {
			heal(c, target{Character: caster}, rules.Flat(cmp.Or(l.Wound.Lost, l.Wound.Damage.Total())), reply)
		}
	}
	if l.Healed != nil {
		commands.SayHealing(reply, name, *l.Healed, state(victim))
	}
	if l.Effect != nil {
		g.effects.Say(c, name, *l.Effect, reply)
	}
	reply.Say(commands.If(len(l.Ended) > 0, "⌛ "+tell.List(l.Ended)+" has ended for "+name+"."), commands.If(l.Slain, "💥 It kills "+name+"."))
	if l.Slain && !victim.IsFoe() {
		reply.Add(g.askFate(c, victim.Character, "Down at 0 HP", "Unconscious"))
	}
}

func (g *game) declare(c *bot.Call, h hero) (bot.Reply, error) {
	spell, err := g.known(c, h, c.Text("spell"))
	if err = cmp.Or(err, commands.Ready(c, h), h.CanCast(spell.Name)); err != nil {
		return bot.Reply{}, err
	}
	h.Effects.Cure(sixsiders.Casting)
	h.Effects.Add(rules.Effect{Name: "Casting " + spell.Name, Condition: sixsiders.Casting, Until: commands.Now(c).Add(2 * sixsiders.Round)})
	reply := commands.By(h, "✨ Begins "+spell.Name)
	reply.Say("Finish it with /cast on your turn. A spell or a missile that hits you first can spoil it.")
	return reply, nil
}

const interrupted = "Interrupted"

func (g *game) interruptions() commands.Question[hero, string] {
	return commands.Question[hero, string]{Name: "interruption", Answer: func(_ *bot.Call, h hero, spell, answer string) (bot.Reply, error) {
		if answer != interrupted || !h.Effects.Has(sixsiders.Casting) {
			return bot.Reply{}, nil
		}
		return commands.By(h, "✨ "+spell+" is spoiled, and forgotten"), h.Spend(spell)
	}}
}

func (g *game) askInterruption(c *bot.Call, h hero) bot.Reply {
	casting := rules.Where(h.Effects, func(e rules.Effect) bool { return e.Condition == sixsiders.Casting })[0]
	spell := strings.TrimPrefix(casting.Name, "Casting ")
	reply := commands.By(h, fmt.Sprintf("✨ Hit while casting %s", spell))
	wait := commands.OnGM()
	wait.Fight = true
	g.interruptions().Ask(c, h, spell, wait, &reply, bot.Choose(interrupted), bot.Choose("It holds"))
	return reply
}
