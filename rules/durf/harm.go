package durf

import (
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// The conditions that the rules act on.
const (
	asleep    rules.Condition = "asleep"
	held      rules.Condition = "held"
	paralysed rules.Condition = "paralysed"
	fleeing   rules.Condition = "fleeing"
	drained   rules.Condition = "drained"
	gagged    rules.Condition = "gagged"
	silenced  rules.Condition = "silenced"
	unloaded  rules.Condition = "unloaded"
)

// Conditions lists those that can be given by name.
func Conditions() rules.Effects {
	return rules.Each([]rules.Condition{asleep, held, paralysed, fleeing, gagged, silenced}, rules.Condition.Effect)
}

// A Body is the Hit Dice, and the Wounds that they are rolled against.
type Body struct {
	HD     int `json:"hd" range:"0,50"`
	Wounds int `json:"wounds,omitempty" yaml:"-" range:"0,1e15"`
}

// Heal removes Wounds.
func (b *Body) Heal(wounds int) { b.Wounds = max(b.Wounds-wounds, 0) }

// A Harm is what some damage did.
type Harm struct {
	Damage rules.Tally // after any shield
	Wounds int
	Roll   dice.Throw // of the Hit Dice, if there were Wounds
	Fatal  bool
}

// suffer puts damage through armor, and rolls the Hit Dice for what gets past.
func (b *Body) suffer(damage rules.Tally, armor *rules.Pool, r dice.Roller) Harm {
	harm := Harm{Damage: damage, Wounds: damage.Total() + armor.Add(-damage.Total())}
	if harm.Wounds > 0 {
		b.Wounds += harm.Wounds
		harm.Roll = dice.D(b.HD, 6).Roll(r)
		harm.Fatal = harm.Roll.Total() <= b.Wounds
	}
	return harm
}

// Armor is the points of what the character wears.
func (pc *Character) Armor() rules.Pool {
	worn := pc.Pack.Equipped(rules.Armor)
	if worn == nil {
		return rules.Pool{}
	}
	return ArmorOf(*worn)
}

// ArmorOf is the points that a suit has left.
func ArmorOf(suit rules.Item) rules.Pool {
	return rules.Pool{Now: max(suit.Armor+suit.Bonus-suit.Wear.Lost, 0), Max: suit.Armor + suit.Bonus}
}

// SetArmor changes the points left in what the character wears.
func (pc *Character) SetArmor(left int) {
	if worn := pc.Pack.Equipped(rules.Armor); worn != nil {
		worn.Wear.Lost = max(pc.Armor().Max-left, 0)
		if worn.Wear.Lost > 0 {
			separate(&pc.Pack, worn)
		}
	}
}

// shield is the one that the character wields, which nobody does with a two-handed weapon.
func (pc *Character) shield() *rules.Item {
	if pc.Pack.HandsFull() != "" {
		return nil
	}
	return pc.Pack.Equipped(rules.Shield)
}

// Hurt deals damage: shield, then Armor, then Wounds. Direct Wounds skip both.
func (pc *Character) Hurt(damage rules.Tally, direct bool, r dice.Roller) Harm {
	var armor rules.Pool
	if shield := pc.shield(); shield != nil && !direct && damage.Total() > 1 {
		damage = damage.Plus(-min(1+shield.Bonus, damage.Total()-1), "shield")
	}
	if !direct {
		armor = pc.Armor()
		defer func() { pc.SetArmor(armor.Now) }()
	}
	harm := pc.suffer(damage, &armor, r)
	if pc.Effects.Cure(asleep); harm.Fatal {
		pc.Status = rules.Dead
	}
	return harm
}

// Hurt deals damage to a foe.
func (f *Foe) Hurt(damage rules.Tally, direct bool, r dice.Roller) Harm {
	armor := &f.Armor
	if direct {
		armor = &rules.Pool{}
	}
	harm := f.suffer(damage, armor, r)
	f.Effects.Cure(asleep)
	f.Down = f.Down || harm.Fatal
	return harm
}

// Drain takes a point of an attribute until a day's rest. STR below 0 is death.
func (pc *Character) Drain(stat rules.Stat) {
	e := drained.Effect()
	e.Stats = rules.Stats{stat: -1}
	for _, before := range pc.Effects.Cure(drained) {
		for lost, by := range before.Stats {
			e.Stats[lost] += by
		}
	}
	pc.Effects.Add(e)
	if stat == STR && pc.Sheet.Score(STR) < 0 {
		pc.Status = rules.Dead
	}
}

// drain takes a point of the Skill that stands for all of an NPC's attributes, and
// returns what is left. Below 0 it is dead.
func (f *Foe) drain() int {
	e := drained.Effect()
	e.Modifier = rules.Sum(f.Effects.Cure(drained), func(before rules.Effect) int { return before.Modifier }) - 1
	f.Effects.Add(e)
	f.Down = f.Down || f.Skill+e.Modifier < 0
	return max(f.Skill+e.Modifier, 0)
}

// Ready refuses for a character who can take no action.
func (pc *Character) Ready() error { return act.Ready(pc) }
