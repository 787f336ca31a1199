package commands

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// Anyone finds characters, foes in the fight and foes from the bestiary by name.
func (w World[C, F]) Anyone(c *bot.Call, list string) ([]Target[C, F], error) {
	return w.Targets(c, list, func(entry string) ([]F, error) { return w.knownOutsiders(c, entry) })
}

// SuggestAnyone offers the foes in the fight before the bestiary.
func (w World[C, F]) SuggestAnyone(c *bot.Call, typed string) []string {
	standing := rules.Where(w.Known(c), func(foe F) bool { return !foe.Base().Down })
	return append(SuggestList(standing, typed), w.suggestFoes(c, typed)...)
}

// AgainstOption is the option "against".
func (w World[C, F]) AgainstOption(help string) bot.Option {
	return bot.Option{Name: "against", Help: help, Suggest: w.SuggestAnyone}
}

// AnyTargetOption is the option "target", where it also takes the bestiary.
func (w World[C, F]) AnyTargetOption(help string) bot.Option {
	return bot.Option{Name: "target", Help: help, Suggest: func(c *bot.Call, typed string) []string {
		return append(SuggestList(w.creatures(c), typed), w.suggestFoes(c, typed)...)
	}}
}

// A Mark is a target as it is stored. A foe is copied, as it may be in no
// fight, or leave it before the mark is used.
type Mark[F Foe] struct {
	Character string `json:"character,omitempty"`
	Foe       F      `json:"foe,omitempty"`
}

// Mark stores the target.
func (t Target[C, F]) Mark() Mark[F] {
	if t.IsFoe() {
		return Mark[F]{Foe: t.Foe}
	}
	return Mark[F]{Character: t.Creature().ID}
}

// Marked gives a stored target as it is now, unless its making has been undone.
func (w World[C, F]) Marked(c *bot.Call, m Mark[F]) (target Target[C, F], found bool) {
	if m.Character != "" {
		target.Character = w.Get(c, m.Character)
	} else {
		target.Foe = w.Live(c, m.Foe)
	}
	return target, exists(target)
}

// Live gives the foe in the fight that a stored one is a copy of, or else the copy.
func (w World[C, F]) Live(c *bot.Call, stored F) F {
	if fight := w.Fight(c); fight != nil && exists(fight.Foe(stored.Base().ID)) {
		return fight.Foe(stored.Base().ID)
	}
	if ally := w.ally(c, stored.Base().ID); exists(ally) {
		return ally
	}
	return stored
}

// Everybody lists the characters in play, the allies, and the foes in the fight, hidden or not.
// Those in another fight are left out.
func (w World[C, F]) Everybody(c *bot.Call) []Target[C, F] {
	all := append(w.AsTargets(w.Living(c)), w.FoeTargets(w.Allies(c))...)
	all = rules.Where(all, func(t Target[C, F]) bool { return !w.elsewhere(c, t.Creature().ID) })
	if fight := w.Fight(c); fight != nil {
		all = append(all, w.FoeTargets(fight.Foes)...)
	}
	return all
}

// Patient is the character that the option "target" names, or else the one acting.
func (p Party[C]) Patient(c *bot.Call, who C) (C, error) {
	if !c.Has("target") {
		return who, nil
	}
	patient, err := p.Find(c, c.Text("target"))
	if err != nil {
		return patient, err
	}
	return patient, onlyInPlay(patient)
}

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
	case c.Has("target") && aim.Raises:
		dead, err := w.Find(c, c.Text("target"))
		return w.AsTargets([]C{dead}), err
	case c.Has("target"):
		targets, err := w.Anyone(c, c.Text("target"))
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
	others := rules.Where(w.company(c), func(other Target[C, F]) bool { return !same(other.Character, caster) })
	return append(others, Target[C, F]{Character: caster}), nil
}

// AimedAtOnce is as Aimed, but refuses to waste a harmful spell in a fight on nobody.
func (w World[C, F]) AimedAtOnce(c *bot.Call, caster C, aim Aim) ([]Target[C, F], error) {
	targets, err := w.Aimed(c, caster, aim)
	if fight := w.Fight(c); err == nil && len(targets) == 0 && aim.Harms && fight != nil && len(fight.Standing()) > 0 {
		refusal := rules.Refuse("Whom is %s aimed at? Pick, or name any of these as the target: %s.", aim.Spell, tell.List(fight.Standing()))
		return nil, bot.Instead(refusal, aimButtons(c.Once(c.With("character", caster.Base().ID)), fight.Standing(), aim.On == rules.OnMany)...)
	}
	return targets, err
}

// aimButtons repeat an action on each foe and, if it can reach many, on each kind.
func aimButtons[F Foe](action bot.Action, foes []F, many bool) (buttons []bot.Button) {
	for _, kin := range byKind(foes) {
		if kind := kin[0].Base().Kind; many && len(kin) > 1 {
			buttons = append(buttons, bot.Button{Label: "Every " + kind, Action: action.With("target", fmt.Sprint(len(kin), " ", kind)), Likely: true})
		}
	}
	for _, foe := range foes {
		buttons = append(buttons, bot.Button{Label: foe.Base().Name, Action: action.With("target", foe.Base().ID)})
	}
	return buttons
}
