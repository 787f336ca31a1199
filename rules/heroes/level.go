package heroes

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// An Advance is what a new level brought.
type Advance struct {
	HP    dice.Throw
	Stats []StatRoll
}

// A StatRoll is one stat's chance to rise.
type StatRoll struct {
	Stat  rules.Stat
	Was   int
	Faces []int
	Rose  bool
}

// Doubles gives the stats that the class may roll twice for, and how many of
// them are chosen.
func (c Class) Doubles() (among []rules.Stat, choose int) {
	if len(c.Favours) == 0 {
		return Stats(), 2
	}
	return c.Favours, 1
}

// CanRise refuses for a hero who has no level left to gain.
func (h *Character) CanRise() error {
	if h.Level >= MaxLevel {
		return rules.Refuse("%s is at level %d, the highest there is.", h.Name, MaxLevel)
	}
	return nil
}

// LevelUp gains a level. Each stat rises by 1 if a d20 beats it, and the
// doubled ones have two tries.
func (t Table) LevelUp(h *Character, doubled []rules.Stat) (Advance, error) {
	among, choose := h.Class.Doubles()
	notOffered := func(stat rules.Stat) bool { return !slices.Contains(among, stat) }
	if len(doubled) != choose || slices.ContainsFunc(doubled, notOffered) {
		return Advance{}, rules.Refuse("A %s rolls twice for %d of %s. Leave out the choice to pick from a list.",
			h.Class.Name, choose, rules.And(rules.Each(among, rules.NameOf)))
	}
	advance := Advance{HP: t.grow(h)}
	for _, stat := range Stats() {
		roll := StatRoll{Stat: stat, Was: h.Stats[stat], Faces: []int{t.Dice.Roll(d20)}}
		if slices.Contains(doubled, stat) {
			roll.Faces = append(roll.Faces, t.Dice.Roll(d20))
		}
		roll.Rose = slices.Max(roll.Faces) > roll.Was
		if roll.Rose {
			h.Stats[stat]++
		}
		advance.Stats = append(advance.Stats, roll)
	}
	h.Sessions = 0
	return advance, nil
}

// grow adds a level and its HP.
func (t Table) grow(h *Character) dice.Throw {
	gain := h.usualGain(h.Level + 1)
	if t.RolledHP && h.Level < apex {
		gain = dice.D(1, h.Class.HitDie)
	}
	throw := gain.Roll(t.Dice)
	h.rise(throw.Total())
	return throw
}

func (h *Character) usualGain(level int) dice.Formula {
	if level > apex {
		return dice.Formula{Flat: 1}
	}
	return dice.Formula{Flat: h.Class.LevelHP}
}

func (h *Character) rise(hp int) {
	h.Level++
	h.Gains = append(h.Gains, hp)
	h.HP.Max += hp
	if !h.Down() {
		h.HP.Add(hp)
	}
}

// drain takes the last level and the HP that it gave, and reports whether
// there was one to take.
func (h *Character) drain() bool {
	if h.Level == 1 {
		return false
	}
	hp := h.usualGain(h.Level).Flat // for a level that was set by hand
	if len(h.Gains) >= h.Level-1 {
		last := h.Level - 2 // Level 2 has the first gain.
		hp = h.Gains[last]
		h.Gains = h.Gains[:last]
	}
	hp = min(hp, h.HP.Max-1)
	h.Level--
	h.Drained = append(h.Drained, hp)
	h.HP.Max -= hp
	h.HP.Now = min(h.HP.Now, h.HP.Max)
	return true
}

// restore gives back every drained level and lost stat point.
func (h *Character) restore() {
	for _, hp := range slices.Backward(h.Drained) {
		if h.Level < MaxLevel {
			h.rise(hp)
		}
	}
	for stat, lost := range h.StatsLost {
		h.Stats[stat] = min(h.Stats[stat]+lost, MaxScore)
	}
	h.Drained, h.StatsLost = nil, nil
}

// SessionsNeeded is how many the hero must survive for a level, in a campaign
// where most need the usual number.
func (h *Character) SessionsNeeded(usual int) int {
	if h.Class.Slow {
		return usual + 1
	}
	return usual
}

// KeepSessions leaves a hero who has just gained a level the sessions that it did not need.
func (h *Character) KeepSessions(survived, needed int) { h.Sessions = max(survived-needed, 0) }
