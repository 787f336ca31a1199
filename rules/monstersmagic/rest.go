package monstersmagic

import (
	"slices"

	"tablekeeper/rules"
)

// The kinds of rest.
const (
	Long     = "long"
	Short    = "short"
	Extended = "extended"
)

// An Activity is something to do in a rest.
type Activity string

// The activities.
const (
	TendWounds     Activity = "Tend Wounds"
	ClearFatigue   Activity = "Clear Fatigue"
	GatherSupplies Activity = "Gather Supplies"
	Prepare        Activity = "Prepare"
	TakeWatch      Activity = "Take Watch"
	Project        Activity = "Work on a Project"
	Preparations   Activity = "Daily Preparations"
	Recuperate     Activity = "Recuperate"
	LevelUp        Activity = "Level Up"
	Job            Activity = "Get a Job"
)

// Names implements [rules.Named].
func (a Activity) Names() []string { return []string{string(a)} }

// Activities lists those that a kind of rest offers.
func Activities(kind string) []Activity {
	switch kind {
	case Short:
		return []Activity{TendWounds, ClearFatigue, GatherSupplies, Prepare}
	case Long:
		return []Activity{TendWounds, ClearFatigue, GatherSupplies, TakeWatch, Prepare, Project, Preparations}
	case Extended:
		return []Activity{Recuperate, LevelUp, Project, Job}
	}
	return nil
}

// Downtime is the character's latest rest, and what they have done in it.
type Downtime struct {
	Kind string     `json:"kind"`
	Done []Activity `json:"done,omitempty"`
}

// Left is how many activities are still to choose.
func (d Downtime) Left() int {
	if d.Kind == "" {
		return 0
	}
	return 2 - len(d.Done)
}

// BeginRest starts a rest. A long or extended one settles Luck, and returns the Doom that the GM gains.
func (pc *Character) BeginRest(kind string) (doom int, err error) {
	const mostShort = 3
	if pc.Downtime = (Downtime{Kind: kind}); kind == Short {
		if pc.ShortRests++; pc.ShortRests > mostShort {
			return 0, rules.Refuse("%s has had %d short rests in a row, and needs a long one.", pc.Name, mostShort)
		}
		return 0, nil
	}
	pc.ShortRests, pc.Spent = 0, false
	pc.Effects.End(func(e rules.Effect) bool { return e.Name == "Prepared" })
	doom = 1 + max(pc.LuckPoints-pc.LuckPool(), 0)
	pc.LuckPoints = min(pc.LuckPoints+1, pc.LuckPool())
	return doom, nil
}

// Undertake notes an activity. More supplies can be spent on one already begun.
func (pc *Character) Undertake(a Activity) error {
	switch again := slices.Contains(pc.Downtime.Done, a); {
	case again && pc.Downtime.Kind == Long && (a == ClearFatigue || a == TendWounds):
		return nil
	case again || pc.Downtime.Left() == 0:
		return rules.Refuse("A rest allows two different activities, and %s has had: %s.", pc.Name, rules.And(rules.Each(pc.Downtime.Done, rules.NameOf)))
	}
	pc.Downtime.Done = append(pc.Downtime.Done, a)
	return nil
}

// Tend spends supplies, each for a quarter of a patient's HP. With none given,
// it spends as many as would help. It returns how many.
func (pc *Character) Tend(patient *Character, supplies int) (int, error) {
	const mostInShort = 2
	each := (patient.HP.Max + 3) / 4
	if supplies == 0 {
		if supplies = max(min((patient.HP.Max-patient.HP.Now+each-1)/each, pc.Supplies()), 1); pc.Downtime.Kind == Short {
			supplies = min(supplies, mostInShort)
		}
	}
	switch {
	case patient.HP.Full():
		return 0, rules.Refuse("%s is at full HP. To tend someone else, name them as the target of /mm activity.", patient.Name)
	case pc.Downtime.Kind == Short && supplies > mostInShort:
		return 0, rules.Refuse("A short rest has time for %d supplies.", mostInShort)
	}
	patient.HP.Add(supplies * each)
	return supplies, pc.spendSupplies(supplies)
}

// Unwind clears fatigue and, in a long rest, a level of exhaustion for each supply.
func (pc *Character) Unwind(supplies int) error {
	if pc.Downtime.Kind == Short {
		if pc.Ease(2); supplies > 0 {
			return rules.Refuse("Supplies ease exhaustion only in a long rest.")
		}
		return nil
	}
	supplies = min(supplies, pc.Exhaustion)
	pc.Fatigue, pc.Exhaustion = 0, pc.Exhaustion-supplies
	return pc.spendSupplies(supplies)
}

// Recover is the Recuperate of an extended rest.
func (pc *Character) Recover() {
	pc.HP.Now, pc.Fatigue = pc.HP.Max, 0
	pc.Exhaust(-2)
}
