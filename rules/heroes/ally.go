package heroes

import "tablekeeper/rules"

// Hireling is any hireling's figures, as a GM would type them.
const Hireling = "hireling hd 1"

// Vitals is how the creature stands, as the table is told of an ally.
func (f *Foe) Vitals() string { return "HP " + f.HP.String() }

// Carries is the load that an ally can bear, which is its STR.
func (f *Foe) Carries() int { return roller(f).Stats[STR] }

// HitPoints gives the pool that an ally's bar shows.
func (f *Foe) HitPoints() rules.Pool { return f.HP }
