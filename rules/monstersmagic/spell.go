package monstersmagic

import (
	"cmp"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Spell is a cantrip with its charms, summed.
type Spell struct {
	Act
	Name   string
	School string
	Many   bool
	Takes  rules.Span // as a ritual; 0 if it is cast with AP

	Waits    bool // for a trigger
	Supplies int  // that it uses up, as a ritual
}

// Build puts a character's spell together for so many targets.
func (b *Book) Build(pc *Character, cantrip Cantrip, charms []Charm, targets int, ritual bool) (Spell, error) {
	s, err := b.Weave(cantrip, charms, pc.Level, targets)
	if err != nil {
		return s, err
	}
	for _, charm := range charms {
		if err := pc.canUse(charm); err != nil {
			return s, err
		}
	}
	if clumsy := pc.Awkward(); clumsy != nil {
		return s, rules.Refuse("%s cannot shape a spell while not proficient with %s. Put it away first.",
			pc.Name, clumsy.Name)
	}
	if !ritual || s.Takes > 0 {
		return s, nil
	}
	if s.Waits || !slices.ContainsFunc(charms, func(charm Charm) bool { return !charm.Upcast }) {
		return s, rules.Refuse("A ritual needs at least one charm, and no trigger. Upcasting is no charm.")
	}
	s.Takes, s.Fatigue = rules.Span(max(10*s.AP+5*s.Fatigue, 1))*rules.Minute, 0
	s.Supplies = cantrip.Supplies * max(targets, 1)
	return s, nil
}

// Weave puts anyone's spell together for so many targets.
func (b *Book) Weave(cantrip Cantrip, charms []Charm, level, targets int) (Spell, error) {
	s := Spell{Act: cantrip.Act, School: cantrip.School}
	s.Takes = rules.Span(cantrip.Ritual.At(level).Max()) * cantrip.Ritual.Unit(Pace())
	s.Name = strings.TrimSuffix(cantrip.Name+" with "+rules.And(rules.Each(charms, rules.NameOf)), " with ")
	var tags []CharmTag
	for _, charm := range charms {
		if i := slices.IndexFunc(charm.Tags, func(tag CharmTag) bool { return slices.Contains(tags, tag) }); i >= 0 {
			return s, rules.Refuse("A spell takes one %s charm, and %s would be a second.", charm.Tags[i], charm.Name)
		}
		if b.helps(cantrip.Act) && b.Harms(charm.Act) {
			return s, rules.Refuse("%s would turn %s against its target. Leave it out.", charm.Name, cantrip.Name)
		}
		tags = append(tags, charm.Tags...)
		s.add(charm)
	}
	s.AP, s.Waits = max(s.AP, 0), slices.Contains(tags, trigger)
	if !b.Harms(s.Act) {
		s.Save = "" // Nobody dodges a kindness.
	}
	if s.Condition != "" {
		tier := b.Condition(s.Condition).Tier
		s.Fatigue += Price(tier, targets) - Price(tier, 1)
	}
	if targets > 1 && !s.Many {
		return s, rules.Refuse("%s takes one target. For more, add a targeting charm, such as Sphere.", s.Name)
	}
	return s, nil
}

func (s *Spell) add(charm Charm) {
	s.AP, s.Fatigue, s.Many = s.AP+charm.AP, s.Fatigue+charm.Fatigue, s.Many || charm.Many
	s.Steps, s.Tires = slices.Concat(s.Steps, charm.Steps), s.Tires || charm.Tires
	s.Damage, s.Heals = s.Damage.Plus(charm.Damage), s.Heals.Plus(charm.Heals)
	s.Element, s.School = cmp.Or(charm.Element, s.Element), cmp.Or(charm.School, s.School)
	s.Condition = cmp.Or(charm.Condition, s.Condition)
	s.Save, s.Concentration = cmp.Or(s.Save, charm.Save), max(s.Concentration, charm.Concentration)
}

// spellParts reads a name such as "Fire Bolt with Sphere and Upcast".
func (b *Book) spellParts(name string) (cantrip string, charms []string) {
	if _, whole := rules.Exactly(b.Cantrips, name); whole {
		return name, nil
	}
	cantrip, rest, _ := strings.Cut(name, " with ")
	return cantrip, rules.SplitList(strings.ReplaceAll(rest, " and ", ", "), rules.Knows(b.Charms))
}

// HasSpell reports whether the cantrip of the spell that an item names is in the book.
func (b *Book) HasSpell(name string) bool {
	cantrip, _ := b.spellParts(name)
	_, found := rules.Exactly(b.Cantrips, cantrip)
	return found
}

// SpellNamed puts together the spell that a power or an item names.
func (b *Book) SpellNamed(name string, targets int) (Spell, error) {
	first, rest := b.spellParts(name)
	cantrip, err := rules.Find(b.Cantrips, first, "cantrip", "The GM can add your own with /homebrew add.")
	if err != nil {
		return Spell{}, err
	}
	const hint = "Write it as Fire Bolt with Sphere and Upcast."
	charms, err := rules.FindAll(b.Charms, strings.Join(rest, ", "), "charm", hint)
	if err != nil {
		return Spell{}, err
	}
	return b.Weave(cantrip, charms, 1, targets)
}

// CastingStat is the ability that anyone casts with. Its score is the DC of their spells.
func CastingStat(a act.Actor) rules.Stat {
	if pc, is := a.(*Character); is {
		return cmp.Or(pc.SpellStat(), Focus)
	}
	return a.(*Foe).Best()
}

// MayCast refuses for someone who cannot make a spell's words or gestures.
func MayCast(a act.Actor) error {
	for _, e := range act.EffectsOn(a) {
		if e.Condition == spellbound {
			const text = "%s cannot cast while %s, as a spell takes both words and gestures. " +
				"The GM can end that with /effect remove."
			return rules.Refuse(text, a.Core().Name, e.Name)
		}
	}
	return nil
}

// Consume uses up the materials of a ritual.
func (pc *Character) Consume(s Spell) error { return pc.spendSupplies(s.Supplies) }

// waiting marks the effect of a spell that is paid for, and waits for its trigger.
const waiting rules.Condition = "waits for its trigger"

func (s Spell) setUp(e rules.Effect) bool { return e.Condition == waiting && e.Name == s.Name }

// Waiting reports whether a caster has set the spell up already.
func (s Spell) Waiting(caster act.Actor) bool {
	return slices.ContainsFunc(caster.Core().Effects, s.setUp)
}

// Set leaves the spell waiting for its trigger.
func (s Spell) Set(p *act.Play, caster act.Actor) {
	p.Begin(act.Cause{From: caster, On: caster}, rules.Effect{Name: s.Name, Condition: waiting, Magic: true})
}

// Release ends the spell's wait.
func (s Spell) Release(caster act.Actor) { caster.Core().Effects.End(s.setUp) }
