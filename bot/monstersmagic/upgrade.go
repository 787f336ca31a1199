package monstersmagic

import (
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules/act"
	mm "tablekeeper/rules/monstersmagic"
)

func upgrades() map[string][]func([]byte) ([]byte, error) {
	return map[string][]func([]byte) ([]byte, error){"mishap": scene.Upgrade("roll", keptFromTrial)}
}

// A trial is how version 1 stored a roll that Bend Luck could change.
type trial struct {
	Label  string
	Roll   mm.Roll
	By     scene.Mark // who acts, which in a save is not who rolls
	On     *scene.Mark
	Act    mm.Act
	Saves  bool
	Cover  int
	Damage *[]int // nil if nothing hangs on it
}

func keptFromTrial(_ string, t trial) *scene.Kept {
	k := &scene.Kept{
		Label: t.Label,
		By:    t.By,
		From:  &t.By,
		On:    t.On,
		Test:  act.Named[act.Test]{Value: t.Roll.Test},
		Roll:  t.Roll.Report(),
	}
	if t.Saves && t.On != nil {
		k.By = *t.On
	}
	if t.Damage != nil {
		k.Pass = act.Steps{mm.Land{Act: t.Act, Saves: t.Saves, Cover: t.Cover, Faces: t.Damage}}
		k.Fail = k.Pass
	}
	return k
}
