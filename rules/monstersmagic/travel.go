package monstersmagic

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// A Gait is a pace of travel overland.
type Gait struct {
	Entry                       `yaml:",inline"`
	Hexes, Modifier, Exhaustion int
}

// A Vehicle travels by water or air.
type Vehicle struct {
	Entry        `yaml:",inline"`
	Hexes, Hours int
	River        bool
}

// A Leg is one period of travel.
type Leg struct {
	Hexes                float64
	Takes                rules.Span
	Modifier, Exhaustion int
}

// Overland is 8 hours at a gait, on foot or mounted.
func (g Gait) Overland(mounted bool) Leg {
	leg := Leg{float64(g.Hexes), 8 * rules.Hour, g.Modifier, g.Exhaustion}
	if mounted {
		leg.Hexes += 2
	}
	return leg
}

// Voyage is one period in the vehicle. The current is 1 downstream and −1 upstream.
func (v Vehicle) Voyage(current int, twice bool) (Leg, error) {
	leg := Leg{Hexes: float64(v.Hexes + current), Takes: rules.Span(v.Hours) * rules.Hour}
	switch {
	case current != 0 && !v.River:
		return leg, rules.Refuse("A %s does not go on rivers.", v.Name)
	case twice && leg.Takes >= rules.Day:
		return leg, rules.Refuse("A %s goes all day as it is, so there is no pushing on.", v.Name)
	case twice:
		return Leg{Hexes: 2 * leg.Hexes, Takes: 2 * leg.Takes, Exhaustion: 1}, nil
	}
	return leg, nil
}

// A Hazard is an environmental effect.
type Hazard struct {
	Entry      `yaml:",inline"`
	Save       rules.Stat
	Miss, Weak string    // conditions
	Element    rules.Tag // whose resistance spares the save
	Worsens    bool      // the DC rises each time, and armor hinders
	Grace      bool      // the first saves, as many as Power, are spared
	Roll       dice.Formula
}

// Endure sets up a character's save for the nth hour or minute, or nil if none is due.
func (h Hazard) Endure(pc *Character, nth int) *Test {
	if pc.affinities().shrugs(h.Element) || h.Grace && nth <= pc.Score(Power) {
		return nil
	}
	test := Target{PC: pc}.Test(h.Save, rules.OnSave)
	if kind, _ := pc.armor(); h.Worsens {
		if test.DC = nth - 1; slices.Contains([]rules.Tag{medium, heavy}, kind) {
			test = test.With(rules.Modifier{Reason: "armor", Roll: -2})
		}
	}
	return &test
}

// Weather does what a hazard does after a save, and names it. A miss that brings
// no condition costs an exhaustion.
func (b *Book) Weather(pc *Character, hazard Hazard, save Outcome) string {
	condition := hazard.Miss
	if save == WeakHit {
		condition = hazard.Weak
	}
	switch {
	case save > WeakHit || save == WeakHit && condition == "":
		return ""
	case condition == "":
		pc.Exhaust(1)
		return pc.Weariness()
	}
	pc.Effects.Add(b.Condition(condition).AsEffect())
	return condition
}
