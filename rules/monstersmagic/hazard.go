package monstersmagic

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// A Hazard is an environmental effect.
type Hazard struct {
	Entry      `yaml:",inline"`
	Save       rules.Stat
	Miss, Weak string    // conditions
	Element    rules.Tag // whose resistance spares the save
	Worsens    bool      // the DC rises each time, and armor hinders
	Grace      bool      // the first saves, as many as Power, are spared

	Roll   dice.Formula  // the Weight that it bears
	Effect *rules.Effect // on all who are in it
	Light  Light
}

// Endure sets up a character's save for the nth hour or minute, or nil if none is due.
func (h Hazard) Endure(pc *Character, nth int) *Test { return h.test(pc, nth) }

func (h Hazard) test(a act.Actor, nth int) *Test {
	who := TargetOf(a)
	proof := who.Affinities().shrugs(h.Element) || act.Stopper(a, h.Element) != ""
	if proof || h.Grace && nth <= who.Score(Power) {
		return nil
	}
	test := who.Test(h.Save, rules.OnSave)
	test.Modifiers = append(test.Modifiers, act.Cause{On: a, Kinds: []rules.Tag{h.Element}}.Wards()...)
	if h.Worsens {
		test.DC = nth - 1
	}
	if h.Worsens && slices.Contains([]rules.Tag{medium, heavy}, who.armorKind()) {
		test = test.With(rules.Modifier{Reason: "armor", Roll: -2})
	}
	return &test
}

// Expose does what a hazard does to someone, in its nth hour or minute.
func (b *Book) Expose(p *act.Play, a act.Actor, h Hazard, nth int) {
	switch {
	case h.Light != "":
		b.light(p, a, h)
	case h.Effect != nil:
		e := *h.Effect
		e.Name = h.Name
		p.Begin(act.Cause{On: a}, e)
	case h.Save != "":
		test := h.test(a, nth)
		if test == nil {
			p.Record(a, act.Event{Kind: act.Noted, What: "needs no save"})
			return
		}
		steps := act.Steps{exposure{h.Miss, h.Weak}}
		p.Decide(p.Aside(act.Check{Label: "save", By: a, On: a, Test: *test, Pass: steps, Fail: steps}))
	}
}

// light puts one level of light on someone's attacks, in place of any other.
func (b *Book) light(p *act.Play, a act.Actor, level Hazard) {
	ended := p.EndOn(a, func(e rules.Effect) bool { return len(named(b.Lights(), []string{e.Name})) > 0 })
	m := b.sight(a, level)
	if m.Reason != "" {
		e := rules.Effect{Name: level.Name, Edge: m.Edge, Modifier: m.Roll, Occasions: []rules.Occasion{rules.OnAttack}}
		p.Begin(act.Cause{On: a}, e)
	} else if !ended {
		p.Record(a, act.Event{Kind: act.Spared})
	}
}

// An exposure is the step that follows a save against the elements.
type exposure struct {
	Miss string `json:"miss,omitempty"`
	Weak string `json:"weak,omitempty"`
}

// after gives what a save brings. A miss that brings no condition costs an exhaustion.
func (x exposure) after(save Outcome) (condition string, exhausts bool) {
	switch {
	case save > WeakHit:
		return "", false
	case save == WeakHit:
		return x.Weak, false
	}
	return x.Miss, x.Miss == ""
}

// Do implements [act.Step].
func (x exposure) Do(p *act.Play, cause act.Cause) {
	r, who := refereeOf(p), TargetOf(cause.On)
	condition, exhausts := x.after(OutcomeOf(cause.Roll))
	switch {
	case exhausts:
		who.Body().Exhaust(1)
		who.settle()
		p.Report(cause.On, act.Event{Kind: Exhausted})
	case condition == "":
	case x.Miss == "": // What wears people down weakens them for as long as they stay in it.
		e := r.Condition(condition).AsEffect()
		who.Creature().Effects.Add(e)
		p.Show(cause.On, e)
	default:
		p.Begin(cause, r.Condition(condition).AsEffect())
	}
}

// Weather does what a hazard does after a save, and names it.
//
// Deprecated: [Book.Expose] makes the save too, and lets luck bend it.
func (b *Book) Weather(pc *Character, hazard Hazard, save Outcome) string {
	condition, exhausts := exposure{hazard.Miss, hazard.Weak}.after(save)
	if exhausts {
		pc.Exhaust(1)
		return pc.Weariness()
	}
	if condition != "" {
		pc.Effects.Add(b.Condition(condition).AsEffect())
	}
	return condition
}
