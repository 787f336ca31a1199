package monstersmagic

import "tablekeeper/rules"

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
