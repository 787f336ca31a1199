package sixsiders

import (
	"encoding/json"

	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/sixsiders"
)

func upgrades() map[string][]func([]byte) ([]byte, error) {
	return map[string][]func([]byte) ([]byte, error){"mishap": scene.Upgrade("roll", keptFromTrial)}
}

// A trial is how version 1 stored a roll that Fool's Luck could make again. At
// most one of the last four is set.
type trial struct {
	Label string
	Test  sixsiders.Test

	Hit *struct {
		Swing   sixsiders.Swing
		Targets []scene.Mark
	}
	Blow *struct {
		Foe   json.RawMessage
		Swing sixsiders.Swing
	}
	Breath *sixsiders.Harm
	Ill    rules.Condition
}

func keptFromTrial(who string, t trial) *scene.Kept {
	self := scene.Mark{Character: who}
	k := &scene.Kept{Label: t.Label, By: self, On: &self, Test: act.Named[act.Test]{Value: t.Test}}
	switch {
	case t.Hit != nil:
		k.Pass, k.Attack = act.Steps{sixsiders.Hit{Swing: t.Hit.Swing}}, true
		k.Aim(t.Hit.Targets...)
	case t.Blow != nil:
		k.By = scene.Mark{Foe: t.Blow.Foe}
		k.Pass, k.Attack = act.Steps{sixsiders.TakeBlow{Swing: t.Blow.Swing}}, true
	case t.Breath != nil:
		k.Pass, k.Fail = act.Steps{t.Breath.Step(true)}, act.Steps{t.Breath.Step(false)}
	case t.Ill != "":
		k.Fail = sixsiders.Afflicts(t.Ill)
	}
	return k
}
