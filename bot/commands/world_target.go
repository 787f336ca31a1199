package commands

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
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
	return option.Against.Suggested(help, w.SuggestAnyone)
}

// AnyTargetOption is the option "target", where it also takes the bestiary.
func (w World[C, F]) AnyTargetOption(help string) bot.Option {
	return bot.Option{Name: option.Target.Name, Help: help, Suggest: func(c *bot.Call, typed string) []string {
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
	if !option.Target.Given(c) {
		return who, nil
	}
	patient, err := p.Find(c, option.Target.In(c))
	if err != nil {
		return patient, err
	}
	return patient, onlyInPlay(patient)
}

// Guards are the foes that an option lists, or else those in the fight.
func (w World[C, F]) Guards(c *bot.Call, listedIn string) (foes []F, err error) {
	if !c.Has(listedIn) {
		return rules.Where(w.Known(c), func(foe F) bool { return !foe.Base().Ally }), nil
	}
	targets, err := w.Anyone(c, c.Text(listedIn))
	for _, target := range targets {
		if !target.IsFoe() {
			return nil, rules.Refuse("%s is a character, not a foe.", target.Creature().Name)
		}
		foes = append(foes, target.Foe)
	}
	return foes, err
}
