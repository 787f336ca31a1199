package commands

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// An Aim is what a spell's entry says about its targets.
type Aim struct {
	Spell  string
	On     rules.Reach
	Harms  bool
	Raises bool // it can be cast on the dead
}

// Aimed finds whom a spell is cast on. Only what is plain is assumed, so there
// may be nobody.
func (w World[C, F]) Aimed(c *bot.Call, caster C, aim Aim) ([]Target[C, F], error) {
	single := aim.On == rules.OnOne || aim.On == rules.OnSelf
	switch fight := w.Fight(c); {
	case option.Target.Given(c) && aim.Raises:
		dead, err := w.Find(c, option.Target.In(c))
		return w.AsTargets([]C{dead}), err
	case option.Target.Given(c):
		targets, err := w.Anyone(c, option.Target.In(c))
		if len(targets) > 1 && single {
			err = rules.Refuse("%s takes one target, and that names %d. Pick one.", aim.Spell, len(targets))
		}
		return targets, err
	case aim.Harms && fight != nil && len(fight.Standing()) == 1:
		return w.FoeTargets(fight.Standing()), nil
	case aim.Harms || aim.On == "":
		return nil, nil
	case single:
		return w.AsTargets([]C{caster}), nil
	}
	others := rules.Where(w.atHand(c), func(other Target[C, F]) bool { return !same(other.Character, caster) })
	return append(others, Target[C, F]{Character: caster}), nil
}

// AimedAtOnce is as Aimed, but refuses to waste a harmful spell in a fight on nobody.
func (w World[C, F]) AimedAtOnce(c *bot.Call, caster C, aim Aim) ([]Target[C, F], error) {
	targets, err := w.Aimed(c, caster, aim)
	if fight := w.Fight(c); err == nil && len(targets) == 0 && aim.Harms && fight != nil && len(fight.Standing()) > 0 {
		refusal := rules.Refuse("Whom is %s aimed at? Pick, or name any of these as the target: %s.",
			aim.Spell, tell.List(fight.Standing()))
		again := c.Once(option.Character.Set(c.Action, caster.Base().ID))
		return nil, bot.Instead(refusal, aimButtons(again, fight.Standing(), aim.On == rules.OnMany)...)
	}
	return targets, err
}

// aimButtons repeat an action on each foe and, if it can reach many, on each kind.
func aimButtons[F Foe](action bot.Action, foes []F, many bool) (buttons []bot.Button) {
	for _, kin := range byKind(foes) {
		if kind := kin[0].Base().Kind; many && len(kin) > 1 {
			buttons = append(buttons, bot.Button{
				Label:  "Every " + kind,
				Action: option.Target.Set(action, fmt.Sprint(len(kin), " ", kind)),
				Likely: true,
			})
		}
	}
	for _, foe := range foes {
		buttons = append(buttons, bot.Button{Label: foe.Base().Name, Action: option.Target.Set(action, foe.Base().ID)})
	}
	return buttons
}
