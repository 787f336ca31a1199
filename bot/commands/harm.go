package commands

import (
	"fmt"
	"regexp"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/bot/internal/undo"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// Harm makes /damage and /heal.
type Harm[C Character, F Foe] struct {
	World[C, F]
	Options []bot.Option // more for /damage
	Falls   bool         // the game deals a d6 for each 10 feet fallen

	// Deal, if set, deals the harm of /damage by the game's own options.
	Deal func(*scene.Scene, act.Actor, act.Harm) error

	// These take the engine's place, for a game that does not play on it.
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
	amount := Amount("A number or dice")
	if h.Falls {
		amount.Help += ", or a fall such as 30 feet"
	}
	return []bot.Command{
		{
			Path:    "damage",
			Help:    "Take or deal damage",
			Options: append([]bot.Option{amount, who, direct.Option, Reason().As("What did it")}, h.Options...),
			Run:     scene.Handler(h, h.damage),
		},
		{
			Path:    "heal",
			Help:    "Heal yourself or anyone",
			Options: []bot.Option{Amount("A number or dice"), who},
			Run:     scene.Handler(h, h.heal),
		},
	}
}

var fall = regexp.MustCompile(`^(?i)(?:fall(?:ing)? )?(\d{1,4}) ?(?:feet|foot|ft\.?|'|’)(?: fall)?$`)

var direct = option.Switch("direct", "Armor does not stop it")

func (h Harm[C, F]) roll(c *bot.Call) (Hurt, error) {
	fallen := fall.FindStringSubmatch(option.Amount.In(c))
	if fallen == nil {
		amount, err := RollAmount(c)
		return Hurt{Tally: amount, Direct: direct.In(c)}, err
	}
	if !h.Falls {
		return Hurt{}, rules.Refuse("%s has no rule for falls. Give the damage as a number or dice.", c.Game.Title)
	}
	feet, _ := strconv.Atoi(fallen[1]) // The pattern has checked it.
	return Hurt{rules.Throw(dice.D(feet/10, 6), c.Dice), direct.In(c), true}, nil
}

func (h Harm[C, F]) damage(s *scene.Scene) error {
	targets, err := h.TargetsOrSelf(s.Call)
	if err != nil {
		return err
	}
	blow, err := h.roll(s.Call)
	if err != nil {
		return err
	}
	names, reason := tell.List(targets), option.Reason.In(s)
	s.Heading(names, tell.Dots("💥 Hurt", reason))
	s.Card().Tone = bot.Bad
	s.Reply().Gist = bot.Gist{Author: names, Title: tell.Dots(fmt.Sprintf("💥 %d damage", blow.Total()), reason)}
	for _, target := range targets {
		if err := h.MayTouch(s.Call, target); err != nil {
			return err
		}
		if err := h.deal(s, target, blow); err != nil {
			return err
		}
	}
	undo.Offer(s.Call, s.Reply().Card())
	return nil
}

func (h Harm[C, F]) deal(s *scene.Scene, target Target[C, F], blow Hurt) error {
	if h.Hurt != nil {
		return h.Hurt(s.Call, target, blow, s.Reply())
	}
	harm := act.Harm{Tally: blow.Tally, Direct: blow.Direct}
	if blow.Fall {
		harm.Kinds = []rules.Tag{act.Fall}
	}
	if h.Deal != nil {
		return h.Deal(s, target.Actor(), harm)
	}
	s.Hurt(target.Actor(), harm)
	return nil
}

func (h Harm[C, F]) heal(s *scene.Scene) error {
	targets, err := h.TargetsOrSelf(s.Call)
	if err != nil {
		return err
	}
	amount, err := RollAmount(s.Call)
	if err != nil {
		return err
	}
	s.Heading(tell.List(targets), "💚 Healed")
	s.Card().Tone = bot.Good
	s.Reply().Gist = bot.Gist{Author: tell.List(targets), Title: fmt.Sprintf("💚 %d healing", amount.Total())}
	for _, target := range targets {
		if err := h.mayHeal(s.Call, target); err != nil {
			return err
		}
		if h.Heal != nil {
			h.Heal(s.Call, target, amount, s.Reply())
		} else {
			s.Heal(target.Actor(), amount)
		}
	}
	return nil
}

func (h Harm[C, F]) mayHeal(c *bot.Call, target Target[C, F]) error {
	if target.IsFoe() && target.Foe.Base().Ally {
		return nil
	}
	if target.IsFoe() {
		return h.MayTouch(c, target)
	}
	return onlyInPlay(target.Character)
}
