package heroes

// needsSave reports whether the spell's short fields do harm, so that a victim saves
// against them. Its steps say for themselves what they allow.
func (s Spell) needsSave() bool { return !s.Damage.IsZero() || s.Inflicts != "" }
