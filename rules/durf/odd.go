package durf

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

func init() { act.Register("durf odd rule", oddRule{}) }

// The odd rules that a pack's steps can name.
const (
	stressRule = "stress"
	douseRule  = "douse"
	wearRule   = "wear"
)

// OddRules lists the names that a step's field "do" can have.
func (*Book) OddRules() []string { return []string{stressRule, douseRule, wearRule} }

// Ignores lists the fields of shared types that the game does nothing with.
func (*Book) Ignores() []string {
	return []string{"Power.ap", "Power.doom", "Item.fine", "Effect.damage_steps", "Effect.test", "Effect.against"}
}

// OddStep implements [act.OddReferee].
func (r Referee) OddStep(entry rules.StepEntry, level int) act.Step {
	if !slices.Contains(r.OddRules(), entry.Do) {
		return nil
	}
	amount := act.Thrown(rules.Flat(1))
	if !entry.Amount.IsZero() {
		amount = act.Dice(entry.Amount.At(level))
	}
	return oddRule{entry.Do, amount}
}

// An oddRule is a step that gives Stress, puts out a light or wears a weapon.
type oddRule struct {
	Name   string      `json:"name"`
	Amount *act.Amount `json:"amount"`
}

// Do implements [act.Step].
func (o oddRule) Do(p *act.Play, cause act.Cause) {
	pc, isCharacter := cause.On.(*Character)
	switch {
	case o.Name == douseRule:
		douse(p, cause.On)
	case !isCharacter: // An NPC has no Stress, and its weapon never wears.
		p.Record(cause.On, act.Event{Kind: act.Spared})
	case o.Name == stressRule:
		pc.Strain(max(o.Amount.Tally(p.Dice).Total(), 0))
		p.Record(pc, act.Event{Kind: act.Noted, What: pc.Health()})
	default:
		wear(p, pc, pc.Pack.Equipped(rules.Weapon))
	}
}

func douse(p *act.Play, holder act.Actor) {
	var lit *rules.Item
	if sheet := act.SheetOf(holder); sheet != nil {
		lit = sheet.Pack.Equipped(rules.Light)
	} else {
		lit = act.FoeOf(holder).Pack.Equipped(rules.Light)
	}
	if lit != nil {
		lit.Equipped = false
		p.Record(holder, act.Event{Kind: act.Noted, What: "⚠️ " + lit.Name + " goes out"})
	}
}

// wear dulls one weapon, which may be nil, and reports whether it was sharp until now.
func wear(p *act.Play, pc *Character, weapon *rules.Item) bool {
	if weapon == nil || weapon.Kind != rules.Weapon || Worn(*weapon) {
		return false
	}
	separate(&pc.Pack, weapon)
	weapon.Wear.Lost = 1
	p.Record(nil, act.Event{Kind: Dulled, What: weapon.Name})
	return true
}
