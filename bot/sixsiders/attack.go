package sixsiders

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/sixsiders"
)

func (g *game) attackCommands() []bot.Command {
	return []bot.Command{
		g.fights.AttackCommand(g.Attacking(g.attack), g.tests.Using(rules.OnAttack), commands.KindOption()),
		g.cleaves().Command(),
		{Path: "mercy", Is: bot.Unlisted, Run: g.Acting(g.mercy)},
	}
}

func (g *game) attack(s *scene.Scene, h hero) error {
	aids, err := using(s, h, rules.OnAttack)
	if err != nil {
		return err
	}
	weapon, err := commands.Weapon(s.Call, h)
	if err != nil {
		return err
	}
	ranged, err := commands.Ranged(s.Call, weapon != nil && weapon.Is(rules.Ranged))
	if err != nil {
		return err
	}
	targets, err := commands.Actors(g.fights.Quarry(s.Call, h, 2))
	if err != nil {
		return err
	}
	if len(targets) == 0 {
		return rules.Refuse("An attack is rolled against an AC. Name a target, or give its level as a number.")
	}
	swing, err := h.AttackOn(targets[0], weapon, ranged, aids)
	if err != nil {
		return err
	}
	warning, err := g.fights.CountAttack(s.Call, h, h.Attacks())
	if err != nil {
		return err
	}
	if err := commands.UnlessGM(s.Call, h.Crank(s.World.Order(), weapon)); err != nil {
		return err
	}
	// These come before the roll, so that Fool's Luck does not take them back.
	seen := g.Book(s.Call).Reveal(s.Play, h)
	g.Book(s.Call).Curse(s.Play, h, weapon)
	swing.Engage(s.World.Order(), h, targets[0])
	s.Roll(swing.Check(h, option.Modifier.In(s), targets))
	sixsiders.Seen(s.Play, seen)
	s.Warn(warning)
	if seat := s.World.Order().Seat(h); seat != nil && seat.Acted {
		s.Warn(h.Name + " has already acted this round.")
	}
	if ranged && !h.Throws(weapon) {
		s.Warn(swing.Name + " is not made for attacking from afar.")
	}
	if sixsiders.Lags(&h.Creature, s.World.Order().Round) {
		s.Warn(h.Name + " is slowed, and has no attack in an even round.")
	}
	g.fights.OfferAnother(s.Call, h, h.Attacks(), s.Card())
	return nil
}

const nobody = "Nobody"

// askCleave asks which foe gets what is left of a killing blow.
func (g *game) askCleave(s *scene.Scene, h hero, excess sixsiders.Harm) {
	f := g.Fight(s.Call)
	if f == nil || len(f.Standing()) == 0 {
		return
	}
	card := bot.Card{Author: h.Name, Title: fmt.Sprintf("⚔️ Cleave: %d damage for an adjacent foe", excess.Total())}
	wait := commands.WaitFor(h)
	wait.Fight = true
	answers := append(commands.Choices(g.FoeTargets(f.Standing())), bot.Choose(nobody))
	for i := range answers {
		answers[i].Label = "Cleave: " + answers[i].Label
	}
	s.Add(g.cleaves().Put(s.Call, h, excess, wait, card, answers...))
}

func (g *game) cleaves() commands.Question[hero, sixsiders.Harm] {
	return commands.Question[hero, sixsiders.Harm]{Name: "cleave", Answer: commands.Answers(g, g.cleave)}
}

func (g *game) cleave(s *scene.Scene, h hero, excess sixsiders.Harm) error {
	if option.Answer.In(s) == nobody {
		return nil
	}
	next, err := commands.Actors(g.Targets(s.Call, option.Answer.In(s), nil))
	if err != nil {
		return err
	}
	s.Title(h, "⚔️ Cleave")
	s.Take(act.Steps{sixsiders.Cleave{Harm: excess}}, act.Cause{From: h, On: next[0]})
	return nil
}

// mercy leaves a fallen foe unconscious and not slain.
func (g *game) mercy(c *bot.Call, h hero) (bot.Reply, error) {
	foes := g.FoesNamed(c, option.Target.In(c))
	if len(foes) == 0 || !foes[0].Down || foes[0].Effects.Has(sixsiders.Unconscious) {
		return bot.Reply{}, bot.ErrStale
	}
	foes[0].Effects.Add(sixsiders.Unconscious.Effect())
	return commands.By(h, "⚔️ "+foes[0].Name+" is only knocked out"), nil
}
