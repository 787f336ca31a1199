package monstersmagic

import (
	"slices"

	"tablekeeper/rules"
)

// denied marks the effect of a condition that allows no actions. Cards show it.
const denied rules.Condition = "no actions"

// The other marks on effects that the rules act on.
const (
	spellbound rules.Condition = "no spells"
	charmed    rules.Condition = "charmed"
)

// A Condition is one that hinders, or a status that helps.
type Condition struct {
	Entry  `yaml:",inline"`
	Tier   int `range:"1,4"`
	Status bool
	Next   string // in its chain
	Denies bool
	Effect rules.Effect
}

// AsEffect is what the condition puts on a creature.
func (c Condition) AsEffect() rules.Effect {
	e := c.Effect
	e.Name = c.Name
	if c.Denies {
		e.Condition = denied
	}
	return e
}

// Condition gives the entry of that name, or a plain one.
func (b *Book) Condition(name string) Condition {
	return append(named(b.Conditions, []string{name}), Condition{Entry: Entry{Name: name}, Tier: 1})[0]
}

// Price is the fatigue for a condition of a tier: in full for the first
// target, and half for each other.
func Price(tier, targets int) int {
	full := []int{1, 1, 2, 4}[tier-1]
	return full + max(targets-1, 0)*rules.Half(full)
}

// chain lists the conditions that lead up to and on from one.
func (b *Book) chain(name string) []string {
	chain := []string{name}
	for range b.Conditions { // a pack's chain could loop
		before := slices.IndexFunc(b.Conditions, func(c Condition) bool { return c.Next == chain[0] })
		if next := b.Condition(chain[len(chain)-1]).Next; next != "" && !slices.Contains(chain, next) {
			chain = append(chain, next)
		} else if before >= 0 && !slices.Contains(chain, b.Conditions[before].Name) {
			chain = slices.Insert(chain, 0, b.Conditions[before].Name)
		}
	}
	return chain
}

// A Combo is what can be done by applying a chained condition again.
type Combo string

// The combos.
const (
	Upgrade  Combo = "Upgrade"
	Extend   Combo = "Extend"
	Detonate Combo = "Detonate"
)

// Apply puts an effect on a creature. One that is there already lasts a round
// longer; but if it is in a chain, Apply changes nothing and returns the choices.
func (b *Book) Apply(effects *rules.Effects, e rules.Effect) (held rules.Effect, choices []Combo) {
	chain := b.chain(e.Name)
	i := slices.IndexFunc(*effects, func(on rules.Effect) bool { return slices.Contains(chain, on.Name) })
	switch {
	case i < 0 || slices.Index(chain, e.Name) > slices.Index(chain, (*effects)[i].Name):
		effects.End(func(on rules.Effect) bool { return slices.Contains(chain, on.Name) })
		effects.Add(e)
		return e, nil
	case len(chain) == 1:
		return extend(&(*effects)[i]), nil
	case (*effects)[i].Name == chain[len(chain)-1]:
		return (*effects)[i], []Combo{Extend, Detonate}
	}
	return (*effects)[i], []Combo{Upgrade, Extend}
}

func extend(e *rules.Effect) rules.Effect {
	if e.Until != 0 {
		e.Until = e.Until.Add(Round)
	}
	return *e
}

// Detonation is the HP that a condition costs, and the fatigue that a status clears.
const Detonation = 3

// Combine plays a combo on the condition of that name, and returns the effect
// that is left, if any. What a detonation does is the caller's to apply.
func (b *Book) Combine(effects *rules.Effects, name string, combo Combo) (left *rules.Effect, err error) {
	i := slices.IndexFunc(*effects, func(on rules.Effect) bool { return on.Name == name })
	switch {
	case i < 0:
		err = rules.Refuse("%s has ended since, so nothing was done.", name)
	case combo == Detonate:
		*effects = slices.Delete(*effects, i, i+1)
	case combo == Upgrade:
		next := b.Condition(b.Condition(name).Next).AsEffect()
		next.Until, next.Source, next.Count = (*effects)[i].Until, (*effects)[i].Source, (*effects)[i].Count
		next.Magic = (*effects)[i].Magic
		(*effects)[i], left = next, &next
	default:
		left = new(extend(&(*effects)[i]))
	}
	return left, err
}

// EndOfNextRound is when a condition usually ends.
func EndOfNextRound(now rules.Time) rules.Time { return now.Add(2 * Round) }

// Recollect ends what was counted in rounds, as a fight is over. The clock then
// stands still, so a character would otherwise stay stunned until the GM moved it.
func (pc *Character) Recollect(now rules.Time) rules.Effects { return Target{PC: pc}.Recollect(now) }

// Recollect is as [Character.Recollect], for an ally too.
func (t Target) Recollect(now rules.Time) rules.Effects {
	return t.Creature().Effects.Expire(now.Add(rules.Minute))
}

// Concentrate keeps up the conditions that a caster holds, and names them.
func Concentrate(caster string, effects rules.Effects, now rules.Time) (kept []string) {
	for i, e := range effects {
		if gained := int(EndOfNextRound(now)-e.Until) / int(Round); e.Source == caster && e.Count >= gained {
			effects[i].Until, effects[i].Count = max(e.Until, EndOfNextRound(now)), e.Count-max(gained, 0)
			kept = append(kept, e.Name)
		}
	}
	return kept
}
