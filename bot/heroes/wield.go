package heroes

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/heroes"
)

// raise puts up a spell that its caster strikes with. Only the table knows who
// is near it, so it strikes nobody unasked.
func (g *game) raise(s *scene.Scene, h hero, spell heroes.Spell, power int) error {
	if heroes.MagicBlocked(s.Play, h) {
		return nil
	}
	working := heroes.Working{Lasts: spell.Lasts.Roll(power, g.Pace, s.Dice)}
	s.Say(spell.Text)
	s.Begin(act.Cause{From: h, On: h}, g.table(s.Call).Lingering(h, spell, working))
	offerStrike(s.Call, h, spell, s.Card())
	if !option.Target.Given(s) {
		return nil
	}
	return g.work(s, h, spell.Strike(), power)
}

func offerStrike(c *bot.Call, h hero, spell heroes.Spell, card *bot.Card) {
	name := rules.NameOf(spell)
	for _, form := range spell.Forms {
		if form.Element == spell.Element {
			name = form.Alias
		}
	}
	action := option.Spell.Set(commands.For(h, "wield"), name)
	card.Offer("Strike with "+spell.Name, c.Once(action))
}

func (g *game) wield(s *scene.Scene, h hero) error {
	spell, up := rules.Exactly(g.Book(s.Call).Wielded(h), option.Spell.In(s))
	if !up {
		return rules.Refuse("%s has ended. Cast it again with /cast.", option.Spell.In(s))
	}
	spell = spell.CalledAs(option.Spell.In(s))
	s.Title(h, "✨ "+h.Name+" strikes with "+spell.Name)
	if spell.Test != nil { // One that needs no aiming goes off by itself.
		s.Warn(h.ActIn(g.Fight(s.Call)))
	}
	offerStrike(s.Call, h, spell, s.Card())
	return g.work(s, h, spell.Strike(), h.Might())
}
