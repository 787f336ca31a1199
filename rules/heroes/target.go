package heroes

import (
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Target is a hero or a foe that a spell is cast on.
type Target struct {
	Hero *Character `json:"-"`
	Foe  *Foe       `json:"foe,omitempty"`
}

// TargetOf gives an actor as the rules for spells and blows see it.
func TargetOf(a act.Actor) Target {
	if h, is := a.(*Character); is {
		return Target{Hero: h}
	}
	return Target{Foe: a.(*Foe)}
}

func (t Target) actor() act.Actor {
	if t.Hero != nil {
		return t.Hero
	}
	return t.Foe
}

// Creature is the target's name and effects.
func (t Target) Creature() *rules.Creature {
	if t.Hero != nil {
		return &t.Hero.Creature
	}
	return &t.Foe.Creature
}

// Opponent is the target as a test against it sees it.
func (t Target) Opponent() *Foe {
	if t.Hero != nil {
		return Rival(t.Hero)
	}
	return t.Foe
}

func opponentOf(a act.Actor) *Foe { return TargetOf(a).Opponent() }

// Opponents gives actors as a test against them sees them.
func Opponents(actors []act.Actor) []*Foe { return rules.Each(actors, opponentOf) }

func (t Target) hp() *rules.Pool {
	if t.Hero != nil {
		return &t.Hero.HP
	}
	return &t.Foe.HP
}

func (t Target) tended() *bool {
	if t.Hero != nil {
		return &t.Hero.Tended
	}
	return &t.Foe.Tended
}

// Withstand takes the target's armor off damage that no weapon dealt.
func (t Target) Withstand(damage rules.Tally) rules.Tally {
	if t.Hero != nil {
		return t.Hero.Withstand(damage, 0)
	}
	return damage.Plus(-t.Foe.armor(), "armor")
}

// Hurt takes HP from the target, and returns how many.
func (t Target) Hurt(damage int) int {
	if t.Hero != nil {
		return t.Hero.Hurt(damage)
	}
	return t.Foe.Hurt(damage)
}

// Heal gives the target HP, and returns how many.
func (t Target) Heal(hp int) int {
	if t.Hero != nil {
		return t.Hero.Heal(hp)
	}
	return t.Foe.Heal(hp)
}

func (t Table) fell(target Target, condition rules.Condition) {
	switch {
	case target.Foe != nil:
		target.Foe.Down, target.Foe.HP.Now = true, 0
		target.Foe.Destroyed = target.Foe.Destroyed || condition == Dead
	case condition == Dead:
		t.Kill(target.Hero)
	default:
		target.Hurt(target.hp().Now)
	}
}

// raise brings the target back to life, with 1 HP.
func (t Target) raise() {
	if t.Foe != nil {
		t.Foe.Heal(1)
		return
	}
	t.Hero.Status = ""
	t.Hero.HP.Now = 1
	t.Hero.RisesAs = ""
}
