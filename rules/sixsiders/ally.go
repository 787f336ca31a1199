package sixsiders

// Vitals is how the creature stands, as the table is told of an ally.
func (f *Foe) Vitals() string { return "HP " + f.HP.String() }
