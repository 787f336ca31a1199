package monstersmagic

import (
	"cmp"
	"fmt"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	mm "tablekeeper/rules/monstersmagic"
)

func (g *game) harmCommands() []bot.Command {
	kind := bot.Option{Name: "kind", Help: "What it is made of, such as fire", Max: 30, Suggest: commands.Among(rules.Words("physical", "fire", "cold", "lightning", "poison", "psychic"))}
	shift := bot.Option{Name: "using", Help: "Whether it is resisted or the like, beyond the sheet", Suggest: commands.Among(shifts())}
	harm := commands.Harm[character, foe]{World: g.World, Falls: true, Options: []bot.Option{kind, shift}, Hurt: g.damage, Heal: heal}
	fatigue := []bot.Option{commands.Amount("How many to mark, or below 0 to clear"), g.TargetOption("Who, comma-separated, or party; your character, unless given")}
	return append(harm.Commands(), bot.Command{Path: "mm fatigue", Help: "Mark fatigue, or clear it", Options: fatigue, Run: g.markFatigue})
}

func shifts() []rules.Word { return rules.Words("Resistance", "Vulnerability") }

func (g *game) damage(c *bot.Call, victim target, blow commands.Hurt, reply *bot.Reply) (err error) {
	harm := mm.Harm{Tally: blow.Tally, Direct: blow.Direct, Element: rules.Tag(rules.Fold(cmp.Or(c.Text("kind"), string(mm.Physical))))}
	if c.Has("using") {
		var shift rules.Word
		shift, err = rules.Find(shifts(), c.Text("using"), "way to take damage", "Choose Resistance or Vulnerability.")
		harm.Resisted, harm.Vulnerable = shift == shifts()[0], shift == shifts()[1]
	}
	g.hurt(c, victim, harm, false, reply)
	return err
}

func state(t target) string {
	if t.IsFoe() {
		return commands.IsDown(t.Foe.Base())
	}
	return bot.Bold(t.Character.Health())
}

// hurt deals a harm and tells it. A foe's thresholds stay hidden.
func (g *game) hurt(_ *bot.Call, victim target, harm mm.Harm, tires bool, reply *bot.Reply) {
	wound := body(victim).Hurt(harm)
	if tires {
		body(victim).Tire(wound.HP)
	}
	result := fmt.Sprintf("%d HP lost", wound.HP)
	if wound.Tired {
		result = "1 fatigue"
	}
	against := commands.If(!victim.IsFoe() && !harm.Direct, "against "+wound.Against.String())
	commands.SayDamage(reply, victim.Creature().Name, harm.Tally, against, wound.Shift, result, state(victim))
}

func heal(_ *bot.Call, patient target, amount rules.Tally, reply *bot.Reply) {
	body(patient).Heal(amount.Total())
	commands.SayHealing(reply, patient.Creature().Name, amount, state(patient))
}

func (g *game) markFatigue(c *bot.Call) (bot.Reply, error) {
	var clears bool
	c.Options["amount"], clears = strings.CutPrefix(strings.Replace(c.Text("amount"), "−", "-", 1), "-")
	targets, unknown := g.TargetsOrSelf(c)
	amount, err := commands.RollAmount(c)
	if err = cmp.Or(unknown, err); err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Post(bot.Card{Author: tell.List(targets), Title: fmt.Sprintf("💦 %s %d fatigue", commands.If(clears, "Clears")+commands.If(!clears, "Marks"), amount.Total())})
	for _, who := range targets {
		if err = cmp.Or(err, g.MayTouch(c, who)); clears {
			body(who).Ease(amount.Total())
		} else {
			body(who).Tire(amount.Total())
		}
		reply.Say(tell.Dots(commands.If(len(targets) > 1, who.Creature().Name), state(who)))
	}
	return reply, err
}
