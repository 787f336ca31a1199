package sixsiders

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Lags reports whether a creature is slowed, and so has no attack in a round of that number.
func Lags(who *rules.Creature, round int) bool {
	return who.Effects.Has(slowed) && round > 0 && round%2 == 0
}

// Swings is how many attacks the foe makes in a round of that number.
func (f *Foe) Swings(round int) int {
	if Lags(&f.Creature, round) {
		return 0
	}
	others := rules.Where(f.Effects, func(e rules.Effect) bool { return e.Condition != hasted })
	return f.quickened(max(max(f.Attacks, 1)+rules.Sum(others, func(e rules.Effect) int { return e.Actions }), 1))
}

// quickened adds the attack that Haste gives to some others.
func (f *Foe) quickened(swings int) int {
	if f.Effects.Has(hasted) {
		return swings + 1
	}
	return swings
}

// Attack sets up one of the foe's on a hero.
func (f *Foe) Attack(h *Character, ranged bool) Swing { return f.swingAt(Target{Hero: h}, ranged) }

func (f *Foe) swingAt(target Target, ranged bool) Swing {
	s := Swing{Name: f.Name, Dice: f.Level.Damage(), Double: f.Is(titanic), Ranged: ranged, Tags: f.blowTags(ranged)}
	s.Test = aiming(f.test(target.acAgainst(f.Is(Large), ranged), rules.OnAttack), Target{Foe: f}, target)
	s.bonus(f.Extra, "weight")
	if target.flies() {
		s.bonus(f.ExtraFlying, "in the air")
	}
	if ranged {
		return s
	}
	if f.Is(giant) {
		s.bonus(f.Level.DR(), "giant")
	}
	s.empower(act.EffectsOn(f))
	return s
}

// blowTags says what the foe's hit is made of. A humanoid uses a weapon that it
// carries, and a creature that ordinary weapons cannot harm strikes as a magic one does.
func (f *Foe) blowTags(ranged bool) []rules.Tag {
	weapon := f.Pack.First(func(item *rules.Item) bool {
		return item.Kind == rules.Weapon && item.Is(rules.Ranged) == ranged
	})
	switch {
	case weapon != nil && !(Target{Foe: f}).is(monstrous):
		return harmTags(*weapon)
	case f.Element != "":
		return []rules.Tag{f.Element}
	case slices.Contains(f.Immune, ordinary):
		return []rules.Tag{byWeapon, rules.Magic}
	case ranged && !f.Is(Large):
		return []rules.Tag{byWeapon, ordinary, arrow}
	}
	return []rules.Tag{byWeapon, ordinary}
}

// Breathe spends a breath, and gives its damage.
func (t Table) Breathe(f *Foe) (Harm, error) {
	if f.Breath == nil || f.Breath.Daily > 0 && f.Breathed >= f.Breath.Daily {
		return Harm{}, rules.Refuse("%s has no breath to use.", f.Name)
	}
	f.Breathed++
	if f.HP.Max == 0 {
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
	return Target{Hero: h}.resist(condition, harder)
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
func (f *Foe) Drain(h *Character) Drain { return f.drain(Target{Hero: h}) }

func (f *Foe) drain(target Target) Drain {
	if f.Drains == 0 {
		return NoDrain
	}
	if f.Hits == nil {
		f.Hits = map[string]int{}
	}
	id := target.Creature().ID
	f.Hits[id]++
	switch h := target.Hero; {
	case f.Hits[id]%f.Drains != 0:
		return NoDrain
	case h == nil:
		return target.Foe.loseLevel()
	case h.absorb():
		return Absorbed
	case h.drain():
		return LevelLost
	}
	return NoLevelLeft
}

// loseLevel takes a level from a creature, with that level's share of its HP.
func (f *Foe) loseLevel() Drain {
	switch {
	case f.Is(Undead):
		return NoDrain
	case f.Level <= 1:
		return NoLevelLeft
	}
	f.HP.Max -= f.HP.Max / int(f.Level)
	f.HP.Add(0)
	f.Level--
	return LevelLost
}

// absorb spends a charge of the hero's scarab, and reports whether they had one.
func (h *Character) absorb() bool {
	guard := h.Pack.Tagged(scarab)
	if guard == nil {
		return false
	}
	guard.Wear.Lost++
	if guard.Wear.Lost >= guard.Charges {
		guard.Wear = rules.Wear{}
		_, _ = h.Pack.Remove(guard, 1) // It is held, so that cannot fail.
	}
	return true
}
