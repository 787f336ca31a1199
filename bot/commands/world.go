package commands

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
)

// A Foe is a pointer to any game's foe.
type Foe interface {
	rules.Opponent
	Health() string // for the GM's eyes only
	Notes() string  // likewise: what the bot leaves to the GM
	Wounded() bool
	Active() bool // in a state to attack
}

// World finds the characters and foes of a campaign, and moves its clock.
type World[C Character, F Foe] struct {
	Party[C]
	Pace rules.Pace

	Outsiders func(c *bot.Call, list string) ([]F, error) // from the bestiary, with nothing rolled but their number
	Bestiary  func(*bot.Call) []rules.Named
	Withheld  func(*bot.Call) []string            // the monsters that the sender must not learn of by guessing; optional
	Tables    func(*bot.Call) []rules.RandomTable // of the campaign's packs

	// These let the game play on the engine.
	Scenes   *scene.Game
	Summoned func(c *bot.Call, list string) ([]F, error) // ready to fight

	// Hireling gives a hireling's figures as a GM would type them, from what was noted of them. It is optional.
	Hireling func(note string) string

	// Pass does what the game's rules do as time goes by. The clock has moved
	// on from the given time, and effects have yet to run out.
	Pass func(c *bot.Call, from rules.Time, reply *bot.Reply)
}

// Seat gives a combatant's place in the fight, or nil.
func (w World[C, F]) Seat(c *bot.Call, id string) *rules.Seat {
	if fight := w.Fight(c); fight != nil {
		return fight.Seat(id)
	}
	return nil
}

// Known lists the foes in the fight that the sender may know of, and then the allies.
func (w World[C, F]) Known(c *bot.Call) []F {
	fight := w.Fight(c)
	if fight == nil {
		return w.Allies(c)
	}
	return append(rules.Where(fight.Foes, func(foe F) bool { return !foe.Base().Hidden || c.IsGM() }), w.Allies(c)...)
}

// A Target is a character or a foe. The other is nil.
type Target[C Character, F Foe] struct {
	Character C
	Foe       F
}

// IsFoe reports which of the two it is.
func (t Target[C, F]) IsFoe() bool {
	return exists(t.Foe)
}

// Creature is the target's name and effects.
func (t Target[C, F]) Creature() *rules.Creature {
	if t.IsFoe() {
		return &t.Foe.Base().Creature
	}
	return &t.Character.Base().Creature
}

// Names implements [rules.Named].
func (t Target[C, F]) Names() []string { return t.Creature().Names() }

// creatures lists the characters in play, and the foes that the sender may know of.
func (w World[C, F]) creatures(c *bot.Call) []Target[C, F] {
	return slices.Concat(w.AsTargets(w.Living(c)), w.FoeTargets(w.Known(c)))
}

// company lists the characters who are present, and then their allies.
func (w World[C, F]) company(c *bot.Call) []Target[C, F] {
	return slices.Concat(w.AsTargets(w.Present(c)), w.FoeTargets(w.Following(c)))
}

// atHand is the company, but for any in another fight.
func (w World[C, F]) atHand(c *bot.Call) []Target[C, F] {
	return rules.Where(w.company(c), func(t Target[C, F]) bool { return !w.elsewhere(c, t.Creature().ID) })
}

// AsTargets makes targets of characters.
func (World[C, F]) AsTargets(all []C) []Target[C, F] {
	return rules.Each(all, func(who C) Target[C, F] { return Target[C, F]{Character: who} })
}

// FoeTargets makes targets of foes.
func (World[C, F]) FoeTargets(all []F) []Target[C, F] {
	return rules.Each(all, func(foe F) Target[C, F] { return Target[C, F]{Foe: foe} })
}

// TargetsOrSelf finds those that the option "target" lists, or else the
// sender's character.
func (w World[C, F]) TargetsOrSelf(c *bot.Call) ([]Target[C, F], error) {
	if option.Target.Given(c) {
		return w.Targets(c, option.Target.In(c), nil)
	}
	who, err := w.Actor(c)
	return w.AsTargets([]C{who}), err
}

// MayTouch refuses a player who would change a foe, or another's character or ally.
func (w World[C, F]) MayTouch(c *bot.Call, target Target[C, F]) error {
	if target.IsFoe() {
		return w.mayRun(c, target.Foe)
	}
	return w.May(c, target.Character)
}

// TargetOption is the option "target".
func (w World[C, F]) TargetOption(help string) bot.Option {
	return bot.Option{Name: option.Target.Name, Help: help, Suggest: func(c *bot.Call, typed string) []string {
		return SuggestList(w.creatures(c), typed)
	}}
}
