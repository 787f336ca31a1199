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
	s.Roll(ask.Risking(act.Check{Label: ask.Label, By: h, Test: test.Plus(option.Modifier.In(s), "the situation")}))
	return nil
}

func (g *game) luck() commands.Luck[hero, *scene.Kept] { return g.Luck("Fool's Luck", tryLuck) }

// damageOnly is carried by the button that lets a hit stand, and throws its damage again.
var damageOnly = option.Switch("damage", "")

// offerLuck adds Fool's Luck to a test and, if that was a hit on the thief, to its damage.
func (g *game) offerLuck(s *scene.Scene, e act.Event) {
	commands.OfferLuck(s, g.luck(), e)
	if check := e.Open.Check; check.Attack && check.By != e.Actor {
		card := s.CardOf(e)
		whole := card.Buttons[len(card.Buttons)-1]
		card.Offer("Redo only the damage", damageOnly.Set(whole.Action, true))
	}
}

// offerRedo adds Fool's Luck to a die that is no test. Its step takes the first
// die back, so the sheet is kept as it is now.
func (g *game) offerRedo(s *scene.Scene, e act.Event) {
	h := e.Actor.(hero)
	g.luck().Offer(s.Call, h, s.Keep(e.Open), s.JSON(h), s.CardOf(e))
}

func tryLuck(s *scene.Scene, retry commands.Retry[hero]) error {
	changed := retry.TakeBack()
	retry.Who.SpendLuck(s.World.Now())
	sixsiders.Retry(s.Play, retry.Check, damageOnly.In(s))
	footer := "Fool's Luck: this roll stands in place of the first."
	if changed {
		footer += " " + retry.Who.Health()
	}
	s.Card().Footer = footer
	return nil
}
