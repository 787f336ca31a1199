package monstersmagic

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A GroupRoll is the roll that stands for a whole party.
type GroupRoll struct {
	Roll
	By *Character

	Bendable bool // bending this one roll would change the group's result
}

// Together rolls each character's test, and gives the middle result.
func Together(p *act.Play, party []*Character, tests []Test) GroupRoll {
	rolls := make([]Roll, len(party))
	for i, pc := range party {
		rolls[i] = tests[i].Roll(p.Dice)
		p.Mention(act.Check{By: pc, Final: true}, rolls[i].Report())
	}
	middle := Middle(rolls)
	i := slices.IndexFunc(rolls, func(r Roll) bool { return r.Outcome == middle.Outcome && r.Total == middle.Total })
	rolls[i].Outcome = middle.Outcome.Bent(true)
	return GroupRoll{Roll: middle, By: party[i], Bendable: Middle(rolls).Outcome != middle.Outcome}
}

// Journey is the step that says what a group's Luck roll brings on the way.
type Journey struct{}

// Do implements [act.Step].
func (Journey) Do(p *act.Play, cause act.Cause) {
	p.Record(nil, act.Event{Kind: act.Noted, What: "That brings " + OutcomeOf(cause.Roll).Complication() + "."})
}

// Complication is what a group's Luck roll brings on a journey.
func (o Outcome) Complication() string {
	return [...]string{
		"a major complication, and worse", "a major complication", "a minor complication",
		"no trouble", "no trouble, and a boon",
	}[o]
}

// Gathering is the step that finds the supplies which a bent roll adds.
type Gathering struct {
	Found int `json:"found"` // by the roll as it fell
}

// Do implements [act.Step].
func (g Gathering) Do(p *act.Play, cause act.Cause) {
	pc, is := cause.From.(*Character)
	more := OutcomeOf(cause.Roll).Supplies() - g.Found
	if !is || more <= 0 {
		return
	}
	if err := refereeOf(p).Provision(pc, more); err != nil {
		p.Record(nil, act.Event{Kind: act.Warned, What: err.Error()})
		return
	}
	p.Record(nil, act.Event{Kind: act.Noted, What: "🍞 That finds one more supply."})
}

// Provision adds the supplies that a character has found.
func (b *Book) Provision(pc *Character, found int) error {
	if found <= 0 {
		return nil
	}
	item, _ := b.Item("Supplies")
	_, err := pc.Gain(item.Of(found))
	return err
}

// March marks the fatigue and exhaustion of a leg with so many group rolls.
func (t Target) March(leg Leg, rolls int) {
	const fatigueForRoll = 2
	t.Body().Tire(fatigueForRoll * rolls)
	t.Body().Exhaust(leg.Exhaustion)
}

// Travel has a character march a leg that begins now. It reports
// whether the character had a long rest due before it.
func (pc *Character) Travel(leg Leg, rolls int, now rules.Time) (overdue bool) {
	Target{PC: pc}.March(leg, rolls)
	if leg.Takes >= rules.Day { // A ship sails on while they sleep.
		pc.Arrived = 0
		return false
	}
	overdue = pc.Arrived != 0 && pc.Arrived <= now && now < pc.Arrived.Add(rules.Day)
	pc.Arrived = now.Add(leg.Takes)
	return overdue
}
