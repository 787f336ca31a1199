package monstersmagic

import "tablekeeper/rules"

// Vitals is how the creature stands, as the table is told of an ally.
func (f *Foe) Vitals() string { return "HP " + f.HP.String() }

// HitPoints gives the pool that an ally's bar shows.
func (f *Foe) HitPoints() rules.Pool { return f.HP }
