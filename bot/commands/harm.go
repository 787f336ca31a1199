package commands

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// Harm makes /damage and /heal. Each part tells its story on the reply's first card.
type Harm[C Character, F Foe] struct {
	World[C, F]
	Options []bot.Option // more for /damage
	Falls   bool         // the game deals a d6 for each 10 feet fallen

	Hurt func(c *bot.Call, target Target[C, F], blow Hurt, reply *bot.Reply) error
	Heal func(c *bot.Call, target Target[C, F], amount rules.Tally, reply *bot.Reply)
}

// A Hurt is the damage that /damage deals.
type Hurt struct {
	rules.Tally
	Direct bool // armor does not stop it
	Fall   bool
}

// Commands lists /damage and /heal.
func (h Harm[C, F]) Commands() []bot.Command {
	who := h.TargetOption("Who, comma-separated, or party; your character, unless given")
	direct := bot.Option{Name: "direct", Help: "Armor does not stop it", Type: bot.Switch}
	amount := Amount("A number or dice" + If(h.Falls, ", or a fall such as 30 feet"))
	return []bot.Command{
		{Path: "damage", Help: "Take or deal damage", Options: append([]bot.Option{amount, who, direct, Reason().As("What did it")}, h.Options...), Run: h.damage},
		{Path: "heal", Help: "Heal yourself or anyone", Options: []bot.Option{Amount("A number or dice"), who}, Run: h.heal},
	}
}

var fall = regexp.MustCompile(`^(?i)(?:fall(?:ing)? )?(\d{1,4}) ?(?:feet|foot|ft\.?|'|’)(?: fall)?$`)

func (h Harm[C, F]) roll(c *bot.Call) (Hurt, error) {
	if m := fall.FindStringSubmatch(c.Text("amount")); m != nil {
		feet, err := strconv.Atoi(m[1])
		if !h.Falls {
			err = rules.Refuse("%s has no rule for falls. Give the damage as a number or dice.", c.Game.Title)
		}
		return Hurt{rules.Throw(dice.D(feet/10, 6), c.Dice), c.On("direct"), true}, err
	}
	amount, err := RollAmount(c)
	return Hurt{Tally: amount, Direct: c.On("direct")}, err
}

func (h Harm[C, F]) damage(c *bot.Call) (bot.Reply, error) {
	targets, unknown := h.TargetsOrSelf(c)
	blow, err := h.roll(c)
	if err = cmp.Or(unknown, err); err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Post(bot.Card{Author: tell.List(targets), Title: tell.Dots("💥 Hurt", c.Text("reason")), Tone: bot.Bad})
	reply.Gist = bot.Gist{Author: tell.List(targets), Title: tell.Dots(fmt.Sprintf("💥 %d damage", blow.Total()), c.Text("reason"))}
	for _, target := range targets {
		err = cmp.Or(err, h.MayTouch(c, target), h.Hurt(c, target, blow, &reply))
	}
	return reply, err
}

func (h Harm[C, F]) heal(c *bot.Call) (bot.Reply, error) {
	targets, unknown := h.TargetsOrSelf(c)
	amount, err := RollAmount(c)
	if err = cmp.Or(unknown, err); err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Post(bot.Card{Author: tell.List(targets), Title: "💚 Healed", Tone: bot.Good})
	reply.Gist = bot.Gist{Author: tell.List(targets), Title: fmt.Sprintf("💚 %d healing", amount.Total())}
	for _, target := range targets {
		if target.IsFoe() {
			err = cmp.Or(err, h.MayTouch(c, target))
		} else {
			err = cmp.Or(err, onlyInPlay(target.Character))
		}
		h.Heal(c, target, amount, &reply)
	}
	return reply, err
}

// SayDamage adds the line for damage that has been dealt, with what it led to.
func SayDamage(reply *bot.Reply, name string, damage rules.Tally, after ...string) {
	reply.Say(tell.Dots("💥 "+tell.Tallied(damage)+" damage"+To(name, reply), tell.Dots(after...)))
}

// SayHealing is as [SayDamage], for healing.
func SayHealing(reply *bot.Reply, name string, amount rules.Tally, after ...string) {
	reply.Say(tell.Dots("💚 "+tell.Tallied(amount)+" healing"+To(name, reply), tell.Dots(after...)))
}

// Obituary is the card of a character's death.
func Obituary[C Character](who C, title string, lines ...string) bot.Reply {
	card := bot.Card{Author: who.Base().Name, Title: "💀 " + title, Tone: bot.Bad, Lines: lines, Footer: "The sheet is kept."}
	card.Offer("Make a character", bot.Do("character create"))
	return bot.Post(card)
}
