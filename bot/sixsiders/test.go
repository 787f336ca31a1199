package sixsiders

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/sixsiders"
)

func (g *game) newTests() commands.Tests[hero] {
	return commands.Tests[hero]{
		Stats: sixsiders.Stats(),
		Score: [2]int{1, 6},
		Blank: func() hero { return &sixsiders.Character{Level: 1} },
		Aids: func(_ *bot.Call, h hero, _ rules.Stat, occasion rules.Occasion) []string {
			return rules.Each(h.Aids(occasion), rules.NameOf)
		},
		Roll: g.Testing(test),
	}
}

func using(s *scene.Scene, h hero, occasion rules.Occasion) ([]sixsiders.Aid, error) {
	aids := h.Aids(occasion)
	usable := cmp.Or(tell.List(aids), "nothing")
	hint := fmt.Sprintf("On this roll, %s can use: %s. Fool's Luck is a button, after a roll.", h.Name, usable)
	return rules.FindAll(aids, option.Using.In(s), "aid", hint)
}

func test(s *scene.Scene, h hero, ask commands.Ask) error {
	aids, err := using(s, h, ask.Occasion)
	if err != nil {
		return err
	}
	test, err := h.Check(ask.Stat, ask.Occasion, aids)
	if err != nil {
		return err
	}
	s.Roll(act.Check{Label: ask.Label, By: h, Test: test.Plus(option.Modifier.In(s), "the situation")})
	return nil
}

func (g *game) luck() commands.Luck[hero, *scene.Kept] { return g.Luck("Fool's Luck", tryLuck) }

func tryLuck(s *scene.Scene, retry commands.Retry[hero]) error {
	changed := retry.TakeBack()
	retry.Who.SpendLuck(s.World.Now())
	s.Roll(retry.Check)
	footer := "Fool's Luck: this roll stands in place of the first."
	if changed {
		footer += " " + retry.Who.Health()
	}
	s.Card().Footer = footer
	return nil
}
