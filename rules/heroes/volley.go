package heroes

import (
	"fmt"
	"maps"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Volley is what has come of the blows that one foe made together. They share
// it, so that a rider is tested once however late each defence is settled.
type Volley struct {
	Key    string              `json:"key,omitempty"`    // set if several were left to Fate
	Ridden map[RiderEffect]int `json:"ridden,omitempty"` // the place of the blow that brought each
	Landed map[int]string      `json:"landed,omitempty"` // the name of the blow in each place
}

// Flurry rolls several defences before any is settled, and returns how they fell.
func Flurry(p *act.Play, checks []act.Check) []act.Roll {
	rolls := rules.Each(checks, p.Throw)
	fated := rules.Where(rolls, func(roll act.Roll) bool { return roll.Undecided })
	if volley := checks[0].Fail[0].(TakeBlow).Blow.Volley; volley != nil && len(fated) > 1 {
		volley.Key = fmt.Sprint(p.World.Now(), checks[0].From.Core().Name, rules.Each(rolls, act.Roll.Natural))
		if h := TargetOf(checks[0].On).Hero; h != nil {
			h.Volley = volley
		}
	}
	return rolls
}

// together makes one volley of some blows.
func together(blows []Blow) []Blow {
	volley, joined := &Volley{}, slices.Clone(blows)
	for i := range joined {
		joined[i].Volley, joined[i].Place = volley, i
	}
	return joined
}

// volleyOn gives the blow's volley as it now stands. Each roll that waits on Fate
// is stored with a copy, so several of them meet on the hero's sheet.
func (b Blow) volleyOn(victim Target) *Volley {
	switch h := victim.Hero; {
	case b.Volley == nil:
		return &Volley{}
	case h != nil && h.Volley != nil && h.Volley.Key == b.Volley.Key:
		return h.Volley
	}
	return b.Volley
}

// land notes that a blow has landed, and reports whether it completes those of its name.
func (v *Volley) land(blow Blow) bool {
	if v.Landed == nil {
		v.Landed = map[int]string{}
	}
	v.Landed[blow.Place] = blow.Name
	alike := rules.Where(slices.Collect(maps.Values(v.Landed)), func(name string) bool { return name == blow.Name })
	return len(alike)%max(blow.Count, 1) == 0
}

// ride notes that a blow brings a rider, and reports false if another has already.
func (v *Volley) ride(blow Blow, rider Rider) bool {
	if place, ridden := v.Ridden[rider.Effect]; ridden {
		return place == blow.Place
	}
	if v.Ridden == nil {
		v.Ridden = map[RiderEffect]int{}
	}
	v.Ridden[rider.Effect] = blow.Place
	return true
}
