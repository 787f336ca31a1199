package monstersmagic

import (
	"fmt"
	"slices"

	"tablekeeper/rules"
)

// The bounds of weariness.
const (
	MaxFatigue    = 5
	MaxExhaustion = 5
)

// A Body is what characters and monsters alike can lose.
type Body struct {
	HP         rules.Pool `json:"hp"`
	Fatigue    int        `json:"fatigue,omitempty" range:"0,5"`
	Exhaustion int        `json:"exhaustion,omitempty" range:"0,5"`
	Spent      bool       `json:"spent,omitempty"` // unconscious until a long rest
}

// Tire marks fatigue. The mark that does not fit raises exhaustion instead.
func (b *Body) Tire(marks int) {
	b.Exhaust((b.Fatigue + marks) / (MaxFatigue + 1))
	b.Fatigue = (b.Fatigue + marks) % (MaxFatigue + 1)
}

// Ease clears fatigue.
func (b *Body) Ease(marks int) { b.Fatigue = max(b.Fatigue-marks, 0) }

// Exhaust changes the level of exhaustion.
func (b *Body) Exhaust(levels int) {
	b.Spent = b.Spent || b.Exhaustion+levels > MaxExhaustion
	b.Exhaustion = min(max(b.Exhaustion+levels, 0), MaxExhaustion)
}

// Weariness writes fatigue and exhaustion.
func (b *Body) Weariness() string {
	text := fmt.Sprintf("Fatigue %d/%d · Exhaustion %d", b.Fatigue, MaxFatigue, b.Exhaustion)
	if b.Spent {
		return text + " · unconscious until a long rest"
	}
	return text
}

func (b *Body) penalty() rules.Modifier {
	return rules.Modifier{Reason: "exhaustion", Roll: []int{0, 0, -1, -1, -2, -3}[b.Exhaustion]}
}

// Thresholds turn damage into lost HP.
type Thresholds struct{ Low, Base, High int }

func (t Thresholds) String() string { return fmt.Sprintf("%d/%d/%d", t.Low, t.Base, t.High) }

// The kinds of armor. No armor counts as light.
const (
	light  rules.Tag = "light"
	medium rules.Tag = "medium"
	heavy  rules.Tag = "heavy"
)

func thresholds(kind rules.Tag, ac, cunning int) Thresholds {
	below, above := 4, 5
	switch kind {
	case medium:
		cunning, below, above = min(cunning, 2), 3, 6
	case heavy:
		cunning, below, above = 0, 2, 7
	}
	base := ac + cunning
	return Thresholds{max(base-below, 0), max(base, 0), max(base+above, 0)}
}

// Band is the HP that some damage costs. 0 is a mark of fatigue.
func (t Thresholds) Band(damage int) int {
	const devastating = 5
	if damage >= t.High {
		return 3 + (damage-t.High)/devastating
	}
	return len(rules.Where([]int{t.Low, t.Base}, func(at int) bool { return damage >= at }))
}

// Affinities are the kinds of damage that a creature takes differently.
type Affinities struct {
	Resists    []rules.Tag `json:"resists,omitempty"`
	Vulnerable []rules.Tag `json:"vulnerable,omitempty"`
	Immune     []rules.Tag `json:"immune,omitempty"`
}

// Physical is damage of no other kind.
const Physical rules.Tag = "physical"

// shrugs reports whether a kind of damage is resisted, or does nothing.
func (a Affinities) shrugs(element rules.Tag) bool {
	return slices.Contains(a.Resists, element) || slices.Contains(a.Immune, element)
}

// A Harm is damage on its way to a creature.
type Harm struct {
	rules.Tally
	Element rules.Tag
	Kinds   []rules.Tag // any others, such as a spell
	Direct  bool        // it is the band itself
	Cover   int         // more AC

	Resisted, Vulnerable bool // whatever the creature's affinities
}

// A Wound is what a harm did.
type Wound struct {
	Against Thresholds
	HP      int
	Tired   bool
	Shift   string // why it moved a band
}

// A Target is a character or a foe. The other is nil.
type Target struct {
	PC  *Character
	Foe *Foe
}

// Creature is the target's name and effects.
func (t Target) Creature() *rules.Creature {
	if t.PC != nil {
		return &t.PC.Creature
	}
	return &t.Foe.Creature
}

// effects are those on the target, with those of what a character carries.
func (t Target) effects() rules.Effects {
	if t.PC != nil {
		return t.PC.AllEffects()
	}
	return t.Foe.Effects
}

// Body is what the target can lose.
func (t Target) Body() *Body {
	if t.PC != nil {
		return &t.PC.Body
	}
	return &t.Foe.Body
}

// Score is one of the target's abilities.
func (t Target) Score(stat rules.Stat) int {
	if t.PC != nil {
		return t.PC.Score(stat)
	}
	return t.Foe.Stats[stat] + rules.Sum(t.Foe.Effects, func(e rules.Effect) int { return e.Stats[stat] })
}

func (t Target) armorKind() rules.Tag {
	if t.PC == nil {
		return t.Foe.Armor
	}
	kind, _ := t.PC.armor()
	return kind
}

// Affinities are how the target takes each kind of damage.
func (t Target) Affinities() Affinities {
	if t.PC != nil {
		return t.PC.affinities()
	}
	return t.Foe.Affinities
}

// Thresholds are the target's, with some more AC.
func (t Target) Thresholds(more int) Thresholds {
	more += armorOf(t.effects().Standing())
	if t.PC != nil {
		kind, ac := t.PC.armor()
		return thresholds(kind, ac+more, t.Score(Cunning))
	}
	return thresholds(t.Foe.Armor, t.Foe.AC+more, t.Score(Cunning))
}

func armorOf(effects rules.Effects) int {
	return rules.Sum(effects, func(e rules.Effect) int { return e.Armor })
}

// AP is how many Action Points the target has in a turn.
func (t Target) AP() int {
	ap := 3
	if t.Foe != nil {
		ap = t.Foe.AP
	}
	return max(ap+rules.Sum(t.effects(), func(e rules.Effect) int { return e.Actions }), 0)
}

// Hurt deals a harm. Resistance and vulnerability move it one band.
func (t Target) Hurt(harm Harm) Wound {
	wards := t.effects().Against(append([]rules.Tag{harm.Element}, harm.Kinds...)...)
	w, a := Wound{Against: t.Thresholds(harm.Cover + armorOf(wards))}, t.Affinities()
	w.HP = w.Against.Band(harm.Total())
	if harm.Direct {
		w.HP = harm.Total()
	}
	resists := harm.Resisted || slices.Contains(a.Resists, harm.Element)
	vulnerable := harm.Vulnerable || slices.Contains(a.Vulnerable, harm.Element)
	switch {
	case harm.Total() == 0:
		return Wound{Against: w.Against}
	case slices.Contains(a.Immune, harm.Element):
		w.HP, w.Shift = -1, "immune"
	case resists && !vulnerable:
		w.HP, w.Shift = w.HP-1, "resisted"
	case vulnerable && !resists:
		w.HP, w.Shift = w.HP+1, "vulnerable"
	}
	w.Tired = w.HP == 0
	w.HP = max(w.HP, 0)
	if w.Tired {
		t.Body().Tire(1)
	}
	t.Heal(-w.HP)
	return w
}

// Heal changes HP.
func (t Target) Heal(hp int) {
	t.Body().HP.Add(hp)
	t.settle()
}

// Tire marks fatigue, which can put a foe down.
func (t Target) Tire(marks int) {
	t.Body().Tire(marks)
	t.settle()
}

// Ease clears fatigue.
func (t Target) Ease(marks int) {
	t.Body().Ease(marks)
	t.settle()
}

// settle keeps a foe down while it has no HP, or is spent.
func (t Target) settle() {
	if t.Foe != nil {
		t.Foe.Down = t.Foe.HP.Now == 0 || t.Foe.Spent
	}
}

// Test sets up one of the target's rolls, and uses up what was only forward.
// Named are the effects that count only when they are asked for.
func (t Target) Test(stat rules.Stat, occasion rules.Occasion, named ...string) Test {
	effects := &t.Creature().Effects
	counts := func(e rules.Effect) bool {
		return e.BearsOn(occasion) && (e.When == "" || slices.Contains(named, e.Name))
	}
	counted := rules.Effects(rules.Where(t.effects(), counts))
	test := Test{Stat: stat, Score: t.Score(stat), Modifiers: counted.Modifiers(occasion)}
	test.Score += test.Modifiers.Stat()
	for i, e := range *effects {
		if e.Once && counts(e) {
			(*effects)[i].Count--
		}
	}
	effects.End(func(e rules.Effect) bool { return e.Once && counts(e) && e.Count <= 0 })
	return test.With(t.Body().penalty())
}
