package heroes

import (
	"encoding/json"

	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/heroes"
)

func upgrades() map[string][]func([]byte) ([]byte, error) {
	return map[string][]func([]byte) ([]byte, error){
		"fate":   scene.Upgrade("detail", keptFromTrial),
		"mishap": scene.Upgrade("roll", keptFromTrial),
	}
}

// A trial is how version 1 stored a test that waited on Fate or Lucky. At most
// one part of its stake is set.
type trial struct {
	Author, Label string
	Roll          heroes.Roll
	Stake         struct {
		Hit  *trialHit
		Draw *struct {
			Label string
			Test  heroes.Test
			Hit   trialHit
		}
		Blow *struct {
			Foe json.RawMessage
			heroes.Blow
		}
		Rider *struct {
			Foe json.RawMessage
			heroes.Rider
		}
		Rout *struct {
			Foes   []json.RawMessage
			Budget int
		}
		Spell *struct {
			Working heroes.Working
			Target  scene.Mark
		}
		Recurs *struct {
			Holder scene.Mark
			Effect string
			Upkeep bool
		}
		Tending *struct {
			Patient string
			Heals   dice.Formula
		}
		Ambush *heroes.Ambush
		Riddle *heroes.Identify
	}
}

type trialHit struct {
	Swing   heroes.Swing
	Targets []scene.Mark
}

func keptFromTrial(who string, t trial) *scene.Kept {
	self := scene.Mark{Name: t.Author, Character: who}
	k := &scene.Kept{Label: t.Label, By: self, Test: act.Named[act.Test]{Value: t.Roll.Test}, Roll: t.Roll.Report()}
	either := func(step act.Step) { k.Pass, k.Fail = act.Steps{step}, act.Steps{step} }
	switch stake := t.Stake; {
	case stake.Hit != nil:
		k.Pass = act.Steps{heroes.Hit{Swing: stake.Hit.Swing}}
		k.Aim(stake.Hit.Targets...)
	case stake.Draw != nil:
		k.Pass = act.Steps{
			heroes.FirstStrike{Label: stake.Draw.Label, Test: stake.Draw.Test, Swing: stake.Draw.Hit.Swing},
		}
		k.Aim(stake.Draw.Hit.Targets...)
	case stake.Blow != nil:
		k.From, k.On = &scene.Mark{Foe: stake.Blow.Foe}, &self
		either(heroes.TakeBlow{Blow: stake.Blow.Blow})
	case stake.Rider != nil:
		k.From, k.On = &scene.Mark{Foe: stake.Rider.Foe}, &self
		k.Fail = act.Steps{heroes.TakeRider{Rider: stake.Rider.Rider}}
	case stake.Rout != nil:
		k.Pass = act.Steps{heroes.DriveOff{Budget: &stake.Rout.Budget}}
		k.Aim(rules.Each(stake.Rout.Foes, func(foe json.RawMessage) scene.Mark { return scene.Mark{Foe: foe} })...)
	case stake.Spell != nil:
		k.On, k.Final = &stake.Spell.Target, true
		either(heroes.TakeHold{Working: stake.Spell.Working})
	case stake.Recurs != nil:
		k.On, k.Pass = &stake.Recurs.Holder, act.Steps{act.Cure{Names: []string{stake.Recurs.Effect}}}
		if stake.Recurs.Upkeep {
			k.Pass, k.Fail = nil, k.Pass
		}
	case stake.Tending != nil:
		k.On = &scene.Mark{Character: stake.Tending.Patient}
		k.Pass = act.Steps{act.Heal{Amount: act.Dice(stake.Tending.Heals)}}
	case stake.Ambush != nil:
		k.Final = true
		either(*stake.Ambush)
	case stake.Riddle != nil:
		k.Pass = act.Steps{*stake.Riddle}
	}
	return k
}
