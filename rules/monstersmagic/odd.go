package monstersmagic

import (
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// The odd rules that a pack's steps can name.
const (
	tire = "tire"
	ease = "ease"
)

// OddRules lists the names that a step's field "do" can have.
func (*Book) OddRules() []string { return []string{tire, ease} }

// Ignores lists the fields of shared types that the game does nothing with.
func (*Book) Ignores() []string {
	return []string{"Item.fine", "Effect.damage_steps", "Effect.test", "Effect.against"}
}

// OddStep implements [act.OddReferee].
func (Referee) OddStep(entry rules.StepEntry, level int) act.Step {
	if entry.Do != tire && entry.Do != ease {
		return nil
	}
	amount := act.Thrown(rules.Flat(1))
	if !entry.Amount.IsZero() {
		amount = act.Dice(entry.Amount.At(level))
	}
	return fatigue{Amount: amount, Clears: entry.Do == ease}
}

// fatigue is the step that marks fatigue, or clears it.
type fatigue struct {
	Amount *act.Amount `json:"amount"`
	Clears bool        `json:"clears,omitempty"`
}

// Do implements [act.Step].
func (f fatigue) Do(p *act.Play, cause act.Cause) {
	amount := f.Amount.Tally(p.Dice)
	kind, change := Tired, TargetOf(cause.On).Tire
	if f.Clears {
		kind, change = Eased, TargetOf(cause.On).Ease
	}
	change(max(amount.Total(), 0))
	p.Report(cause.On, act.Event{Kind: kind, Amount: &amount})
}
