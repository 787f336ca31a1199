package monstersmagic

import (
	"fmt"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	mm "tablekeeper/rules/monstersmagic"
)

func (g *game) harmCommands() []bot.Command {
	elements := rules.Words("physical", "fire", "cold", "lightning", "poison", "psychic")
	kind := option.Kind.UpTo(30).Suggested("What it is made of, such as fire", option.Among(elements))
	shift := option.Using.Suggested("Whether it is resisted or the like, beyond the sheet", option.Among(shifts()))
	harm := commands.Harm[character, foe]{World: g.World, Falls: true, Options: []bot.Option{kind, shift}, Deal: deal}
	fatigue := []bot.Option{
		commands.Amount("How many to mark, or below 0 to clear"),
		g.TargetOption("Who, comma-separated, or party; your character, unless given"),
	}
	return append(harm.Commands(), bot.Command{
		Path:    "mm fatigue",
		Help:    "Mark fatigue, or clear it",
		Options: fatigue,
		Run:     scene.Handler(g, g.markFatigue),
	})
}

// The ways in which damage can be taken differently.
const (
	resistance    rules.Word = "Resistance"
	vulnerability rules.Word = "Vulnerability"
)

func shifts() []rules.Word { return []rules.Word{resistance, vulnerability} }

func deal(s *scene.Scene, target act.Actor, typed act.Harm) error {
	typed.Kinds = append(typed.Kinds, rules.Tag(rules.Fold(option.Kind.In(s))))
	harm := mm.HarmOf(typed)
	if option.Using.Given(s) {
		shift, err := rules.Find(
			shifts(),
			option.Using.In(s),
			"way to take damage",
			"Choose Resistance or Vulnerability.",
		)
		if err != nil {
			return err
		}
		harm.Resisted, harm.Vulnerable = shift == resistance, shift == vulnerability
	}
	mm.Deal(s.Play, target, harm, false)
	return nil
}

func (g *game) markFatigue(s *scene.Scene) error {
	unsigned, clears := strings.CutPrefix(rules.PlainMinus(option.Amount.In(s)), "-")
	s.Options[option.Amount.Name] = unsigned
	targets, err := g.TargetsOrSelf(s.Call)
	if err != nil {
		return err
	}
	amount, err := commands.RollAmount(s.Call)
	if err != nil {
		return err
	}
	verb, change := "Marks", mm.Target.Tire
	if clears {
		verb, change = "Clears", mm.Target.Ease
	}
	s.Heading(tell.List(targets), fmt.Sprintf("💦 %s %d fatigue", verb, amount.Total()))
	for _, target := range targets {
		if err := g.MayTouch(s.Call, target); err != nil {
			return err
		}
		change(mm.TargetOf(target.Actor()), amount.Total())
		s.SayOf(target.Actor(), s.Game.Voice.Standing(target.Actor()))
	}
	return nil
}
