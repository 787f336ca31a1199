package heroes

import (
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Understanding is the test to learn what an item's magic does.
func (t Table) Understanding(h *Character) Test {
	return t.test(h, INT, rules.OnTest, Circumstances{Threats: []Threat{ofMystery}})
}

// Study is the test that sees through an unidentified item.
func (t Table) Study(h *Character, item *rules.Item) act.Check {
	learn := act.Steps{Identify{Looks: item.Name}}
	return act.Check{Label: "INT test to identify " + item.Name, By: h, Test: t.Understanding(h), Pass: learn}
}

// Identify is the step by which a hero learns what an item is.
type Identify struct {
	Looks string `json:"looks"`
}

// Do implements [act.Step].
func (i Identify) Do(p *act.Play, cause act.Cause) {
	p.Record(cause.From, act.Event{Kind: Understood, What: i.Looks})
}
