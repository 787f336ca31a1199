package heroes

import (
	"fmt"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// The kinds of harm that the rules themselves tell apart.
const (
	fire         rules.Tag = "fire"
	holy         rules.Tag = "holy"
	poison       rules.Tag = "poison"
	chaotic      rules.Tag = "chaotic"
	harmfulMagic rules.Tag = "harmful-magic"
	lesserSpell  rules.Tag = "spells-up-to-level-4"
	smallMissile rules.Tag = "small-missiles"
)

// KindsOf gives the kinds of the damage that the GM deals by hand. Its fire is
// ordinary fire, and its missile a small one.
func KindsOf(word string) []rules.Tag {
	switch kind := rules.Tag(rules.Fold(word)); kind {
	case fire, "cold":
		return []rules.Tag{kind, "ordinary-" + kind}
	case act.Missile:
		return []rules.Tag{kind, smallMissile}
	case act.Spell:
		return []rules.Tag{kind, harmfulMagic}
	case "holy water":
		return []rules.Tag{holy}
	default:
		return []rules.Tag{kind}
	}
}

// nature gives the words by which a protection can name the foe.
func (f *Foe) nature() []rules.Tag {
	if f.Is(evil) || f.Is(Undead) {
		return []rules.Tag{evil, chaotic}
	}
	return nil
}

func overlap[T comparable](some, others []T) bool {
	return slices.ContainsFunc(some, func(one T) bool { return slices.Contains(others, one) })
}

// immune reports whether the monster is proof against any of some kinds of harm.
func (m Figures) immune(kinds ...rules.Tag) bool {
	return slices.ContainsFunc(kinds, func(kind rules.Tag) bool {
		return slices.Contains(m.Immune, string(kind)) || kind == act.Spell && slices.Contains(m.Immune, "spells")
	})
}

// reactsTo reports whether some kinds of harm do something other than hurt the monster.
func (m Figures) reactsTo(kinds ...rules.Tag) bool {
	return overlap(slices.Concat(m.HealedBy, m.SlowedBy, m.SplitBy), kinds)
}

// MayRise reports whether a foe that is down will regenerate.
func (f *Foe) MayRise() bool { return f.Down && len(f.KilledBy) > 0 && !f.Destroyed }

// Hurt implements [act.Referee]. Armor is no help in a fall.
func (r Referee) Hurt(a act.Actor, harm act.Harm) act.Wound {
	target, damage := TargetOf(a), harm.Tally
	foe := target.Opponent()
	if !foe.Down && foe.reactsTo(harm.Kinds...) {
		return r.react(foe, harm)
	}
	if !harm.Direct && len(damage.Steps) == 0 {
		damage = throwWithEdge(damage, foe.damageEdge(harm.Kinds), r.Dice)
	}
	if foe.immune(harm.Kinds...) {
		damage = damage.Nothing("it does no harm")
	}
	if !harm.Direct {
		for _, ward := range act.Wards(a, harm.Kinds...) {
			damage = damage.Plus(-ward.Armor, ward.Name)
		}
	}
	if !harm.Direct && !slices.Contains(harm.Kinds, act.Fall) {
		damage = target.Withstand(damage)
	}
	wound := act.Wound{Amount: damage, Lost: target.Hurt(damage.Total())}
	if damage.Total() > 0 && overlap(foe.KilledBy, harm.Kinds) && !foe.Destroyed {
		foe.Destroyed = true
		if foe.Down {
			wound.Then = []act.Event{{Kind: Finished}}
		}
	}
	return wound
}

// react does what some harm does to a foe in place of damage.
func (t Table) react(foe *Foe, harm act.Harm) act.Wound {
	if overlap(foe.HealedBy, harm.Kinds) {
		foe.Heal(harm.Total())
		return act.Wound{Amount: harm.Tally, Healed: true}
	}
	wound := act.Wound{Amount: harm.Nothing("it does no harm")}
	if overlap(foe.SplitBy, harm.Kinds) {
		wound.Then = []act.Event{{Kind: Split}}
		return wound
	}
	slow := Slowed.Effect()
	slow.Until = t.Now.Add(rules.Minute) // The book gives no length.
	foe.Effects.Add(slow)
	wound.Then = []act.Event{{Kind: act.Began, Effect: &slow, Left: rules.Minute}}
	return wound
}

// damageEdge is the edge that the dice of some kinds of damage have against the monster.
func (m Figures) damageEdge(kinds []rules.Tag) rules.Edge {
	for _, quirk := range m.Edges {
		if quirk.Damage != "" && slices.Contains(kinds, quirk.Damage) {
			return quirk.Edge
		}
	}
	return ""
}

// throwWithEdge throws a tally's dice a second time if it has an edge, and keeps
// the higher or the lower. Nothing must have been added to the tally yet.
func throwWithEdge(first rules.Tally, edge rules.Edge, r dice.Roller) rules.Tally {
	if edge == "" || len(first.Throw.Faces) == 0 {
		return first
	}
	second := rules.Throw(first.Throw.Formula, r)
	kept, which := first, "higher"
	if edge == rules.Disadvantage {
		which = "lower"
	}
	if (second.Total() > first.Total()) == (edge == rules.Advantage) {
		kept = second
	}
	kept.Source = fmt.Sprintf("%s (the %s of %d and %d)", first.Throw.Formula, which, first.Total(), second.Total())
	return kept
}

// Aftermath plays what an event leads to for others than its subject: a foe that
// splits, or the hold that a fallen one had on its victims.
func Aftermath(p *act.Play, e act.Event) {
	foe, isFoe := e.Actor.(*Foe)
	switch {
	case !isFoe || foe.ID == "":
	case e.Kind == Split:
		split(p, foe)
	case e.State.Down:
		p.End(func(held rules.Effect) bool { return held.Source == foe.ID })
	}
}

// split shares a foe's HP between it and a new one of its kind.
func split(p *act.Play, foe *Foe) {
	half := foe.HP.Now / 2
	if half == 0 || foe.Down {
		return
	}
	for _, twin := range summonCopy(p, foe, foe.Kind, half, foe) {
		foe.HP.Now -= twin.HP.Now
	}
}

// summonCopy brings in a creature that has the original's figures, and takes the side of the actor beside.
func summonCopy(p *act.Play, original *Foe, kind string, hp int, beside act.Actor) []*Foe {
	came, err := p.World.Summon(fmt.Sprintf("1 %s hd %d hp %d", kind, original.HD, hp), beside)
	if err != nil {
		p.Record(nil, act.Event{Kind: act.Warned, What: err.Error()})
	}
	copies := Opponents(came)
	for _, twin := range copies {
		twin.Figures, twin.Powers = original.Figures, original.Powers
		p.Record(twin, act.Event{Kind: Appeared})
	}
	return copies
}
