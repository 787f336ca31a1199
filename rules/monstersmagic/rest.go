package monstersmagic

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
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

	Assumed *Assumption `json:"assumed,omitempty"`
}

// An Assumption is an activity that was done for a character before they chose,
// with what it mended. It is taken back if they choose two others.
type Assumption struct {
	Activity   Activity `json:"activity"`
	HP         int      `json:"hp,omitempty" range:"0,2000"`
	Fatigue    int      `json:"fatigue,omitempty" range:"0,5"`
	Exhaustion int      `json:"exhaustion,omitempty" range:"0,5"`
}

// Assume does what costs nothing and most would choose, if anything does, and names it.
func (pc *Character) Assume() Activity {
	was, activity := pc.Body, Recuperate
	switch {
	case pc.Downtime.Kind == Extended: // It is only lying still, which the helpless can do too.
		pc.Recover()
	case pc.Fatigue > 0 && !act.Helpless(pc):
		activity = ClearFatigue
		_ = pc.Unwind(0) // Only supplies are refused.
	default:
		return ""
	}
	pc.Downtime.Done = []Activity{activity}
	pc.Downtime.Assumed = &Assumption{
		Activity:   activity,
		HP:         pc.HP.Now - was.HP.Now,
		Fatigue:    was.Fatigue - pc.Fatigue,
		Exhaustion: was.Exhaustion - pc.Exhaustion,
	}
	return activity
}

// Reconsider takes back an assumed activity that is in the way of one that is
// chosen, or is the same and so about to be done again. It names one that is given up.
func (pc *Character) Reconsider(chosen Activity) (givenUp Activity) {
	assumed := pc.Downtime.Assumed
	if assumed == nil {
		return ""
	}
	hasRoom := pc.Downtime.Left() > 0 || slices.Contains(pc.Downtime.Done, chosen)
	if chosen != assumed.Activity && hasRoom {
		return ""
	}
	pc.HP.Add(-assumed.HP)
	pc.Tire(assumed.Fatigue)
	pc.Exhaust(assumed.Exhaustion)
	pc.Downtime.Done = slices.DeleteFunc(pc.Downtime.Done, func(a Activity) bool { return a == assumed.Activity })
	pc.Downtime.Assumed = nil
	if chosen == assumed.Activity {
		return ""
	}
	return assumed.Activity
}

// BeginRests starts a party's rest, and returns the Doom that the GM gains. That
// is one for each player, however many characters they run.
func BeginRests(party []*Character, kind string) (doom int, err error) {
	counted := map[string]bool{}
	for _, pc := range party {
		gained, err := pc.BeginRest(kind)
		if err != nil {
			return 0, err
		}
		if counted[pc.Player] {
			gained = max(gained-1, 0)
		}
		doom, counted[pc.Player] = doom+gained, true
	}
	return doom, nil
}

// Rest gives an ally what a short or an extended rest does, as [Referee.Recover] does for a long one.
func (f *Foe) Rest(kind string) {
	switch kind {
	case Short:
		f.Ease(2)
	case Extended:
		f.Spent = false
		f.recuperate()
	}
	Target{Foe: f}.settle()
}

// ProjectBonus is what an extended rest gives to its two rolls towards a project.
func ProjectBonus() rules.Effect {
	return rules.Effect{Name: "Project", Modifier: 2, Once: true, Count: 2, When: "on rolls towards the project"}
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
	pc.Downtime = Downtime{Kind: kind}
	if kind == Short {
		pc.ShortRests++
		if pc.ShortRests > mostShort {
			return 0, rules.Refuse("%s has had %d short rests in a row, and needs a long one.", pc.Name, mostShort)
		}
		return 0, nil
	}
	pc.ShortRests, pc.Spent, pc.Arrived = 0, false, 0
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
		return rules.Refuse("A rest allows two different activities, and %s has had: %s.",
			pc.Name, rules.And(rules.Each(pc.Downtime.Done, rules.NameOf)))
	}
	pc.Downtime.Done = append(pc.Downtime.Done, a)
	return nil
}

// Tend spends supplies, each for a quarter of a patient's HP. With none given,
// it spends as many as would help. It returns how many.
func (pc *Character) Tend(patient *Character, supplies int) (int, error) {
	return pc.TendAnyone(Target{PC: patient}, supplies)
}

// TendAnyone is as Tend, for an ally too.
func (pc *Character) TendAnyone(who Target, supplies int) (int, error) {
	const mostInShort = 2
	patient := who.Body()
	each := (patient.HP.Max + 3) / 4
	if supplies == 0 {
		needed := (patient.HP.Max - patient.HP.Now + each - 1) / each
		supplies = max(min(needed, pc.Supplies()), 1)
		if pc.Downtime.Kind == Short {
			supplies = min(supplies, mostInShort)
		}
	}
	switch {
	case patient.HP.Full():
		return 0, rules.Refuse("%s is at full HP. "+
			"To tend someone else, name them as the target of /mm activity.", who.Creature().Name)
	case pc.Downtime.Kind == Short && supplies > mostInShort:
		return 0, rules.Refuse("A short rest has time for %d supplies.", mostInShort)
	}
	who.Heal(supplies * each)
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
func (pc *Character) Recover() { pc.recuperate() }

func (b *Body) recuperate() {
	b.HP.Now, b.Fatigue = b.HP.Max, 0
	b.Exhaust(-2)
}
