package sixsiders

import (
	"slices"

	"tablekeeper/rules"
)

// Lags reports whether a creature is slowed, and so has no attack in a round of that number.
func Lags(who *rules.Creature, round int) bool {
	return who.Effects.Has(slowed) && round > 0 && round%2 == 0
}

// Swings is how many attacks the foe makes in a round of that number.
func (f *Foe) Swings(round int) int {
	switch n := max(f.Attacks, 1); {
	case Lags(&f.Creature, round):
		return 0
	case f.Effects.Has(hasted):
		return n + 1
	default:
		return n
	}
}

// Attack sets up one of the foe's on a hero.
func (f *Foe) Attack(h *Character, ranged bool) Swing { return f.swingAt(Target{Hero: h}, ranged) }

func (f *Foe) swingAt(target Target, ranged bool) Swing {
	ac := target.AC(ranged)
	if target.Hero != nil {
		ac = target.Hero.AC(f.Is(Large), ranged)
	}
	s := Swing{Name: f.Name, Dice: f.Level.Damage(), Double: f.Is(titanic), Ranged: ranged}
	s.Test = Test{ac, f.Effects.Standing().Modifiers(rules.OnAttack)}.Plus(f.Level.Bonus(), f.Level.String())
	if s.bonus(f.Extra, "weight"); f.Is(giant) && !ranged {
		s.bonus(f.Level.DR(), "giant")
	}
	return s
}

// Breathe spends a breath, and gives its damage.
func (t Table) Breathe(f *Foe) (Harm, error) {
	if f.Breath == nil || f.Breath.Daily > 0 && f.Breathed >= f.Breath.Daily {
		return Harm{}, rules.Refuse("%s has no breath to use.", f.Name)
	}
	if f.Breathed++; f.HP.Max == 0 {
		_ = t.RollHP(f) // no hazard breathes
	}
	damage := f.HP.Now
	if f.Breath.Half {
		damage = rules.Half(damage)
	}
	return Harm{Tally: rules.Flat(damage), Tags: []rules.Tag{f.Breath.Element}}, nil
}

// WouldBreathe throws the even chance that a dragon breathes and does not bite.
func (t Table) WouldBreathe(f *Foe) bool {
	return f.Breath != nil && f.Breath.Often && (f.Breath.Daily == 0 || f.Breathed < f.Breath.Daily) && t.d6() > 3
}

// Resist sets up the hero's save against a condition. It is nil if they are immune.
func (h *Character) Resist(condition rules.Condition, harder int) (stat rules.Stat, test *Test) {
	stat, against := CON, []Aid{VsMagic}
	switch condition {
	case charmed:
		stat = WIS
	case Poisoned:
		against = []Aid{VsPoison}
	case diseased, rotting:
		against = nil
	}
	if slices.Contains(h.Race.Immune, condition) {
		return stat, nil
	}
	save, _ := h.Check(stat, rules.OnSave, against) // only a thief's skills are refused
	return stat, new(save.Plus(-harder, "its power"))
}

// Afflict puts a condition on the hero.
func (h *Character) Afflict(condition rules.Condition) rules.Effect {
	h.Effects.Add(affliction(condition))
	return affliction(condition)
}

// A Drain is what an energy drain came to.
type Drain int

// The drains.
const (
	NoDrain Drain = iota
	Absorbed
	LevelLost
	NoLevelLeft
)

// Drain counts a hit on a hero, and takes a level if that is due.
func (f *Foe) Drain(h *Character) Drain {
	if f.Drains == 0 {
		return NoDrain
	} else if f.Hits == nil {
		f.Hits = map[string]int{}
	}
	f.Hits[h.ID]++
	switch guard := h.Pack.Tagged(scarab); {
	case f.Hits[h.ID]%f.Drains != 0:
		return NoDrain
	case guard != nil:
		if guard.Wear.Lost++; guard.Wear.Lost >= guard.Charges {
			guard.Wear = rules.Wear{}
			_, _ = h.Pack.Remove(guard, 1) // it is held
		}
		return Absorbed
	case h.drain():
		return LevelLost
	}
	return NoLevelLeft
}
