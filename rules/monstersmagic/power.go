package monstersmagic

import (
	"cmp"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// An Act is what techniques, cantrips and charms have in common: a cost, and
// what comes of paying it.
type Act struct {
	AP        int          `json:"ap,omitempty" range:"-10,20"`
	Fatigue   int          `json:"fatigue,omitempty" range:"0,50"`
	Damage    dice.Formula `json:"damage,omitzero"`
	Element   rules.Tag    `json:"element,omitempty"`
	Heals     dice.Formula `json:"heals,omitzero"`
	Save      rules.Stat   `json:"save,omitempty"`
	Condition string       `json:"condition,omitempty"`
	Tires     bool         `json:"tires,omitempty"` // a fatigue for each HP lost

	Concentration int `json:"concentration,omitempty"` // the most rounds that the condition can be kept up

	Steps []rules.StepEntry `json:"steps,omitempty"` // that follow what those short fields do
}

// A power is an act with a name.
type power struct {
	Entry
	Act
}

// A Technique is a move that a creature knows.
type Technique struct {
	Entry        `yaml:",inline"`
	Act          `yaml:",inline"`
	Basic, Rare  bool
	Strikes      bool       // it is a weapon attack, to which its act adds
	Repeats      bool       // more than once a turn
	ForAlly      bool       `yaml:"for_ally"` // and never for its user
	Concentrates bool       // it keeps a spell up
	DC           rules.Stat // whose score the save is against
}

// A Cantrip is a basic spell.
type Cantrip struct {
	Entry  `yaml:",inline"`
	Act    `yaml:",inline"`
	School string
	Ritual rules.Duration // its casting time, if it has one
}

// A Charm changes a cantrip.
type Charm struct {
	Entry  `yaml:",inline"`
	Act    `yaml:",inline"`
	Tags   []CharmTag
	School string
	Many   bool // targets
	Rare   bool // only the GM grants it
}

// A CharmTag says how a charm changes a cantrip. A spell has one charm of each.
type CharmTag string

const (
	trigger   CharmTag = "trigger"
	metamagic CharmTag = "metamagic"
)

// UnmarshalText accepts only the known tags.
func (t *CharmTag) UnmarshalText(text []byte) error {
	return rules.OneOf(t, text, "targeting", "effect", trigger, metamagic)
}

func (t Technique) power() power { return power{t.Entry, t.Act} }
func (c Cantrip) power() power   { return power{c.Entry, c.Act} }
func (c Charm) power() power     { return power{c.Entry, c.Act} }

// named picks the entries that a sheet lists.
func named[T rules.Named](entries []T, names []string) []T {
	wanted := rules.IndexOf(rules.Words(names...))
	return rules.Where(entries, func(entry T) bool {
		return slices.ContainsFunc(entry.Names(), func(name string) bool { return wanted[rules.Fold(name)] })
	})
}

// TechniquesOf lists those that a character can use.
func (b *Book) TechniquesOf(pc *Character) []Technique {
	known := rules.IndexOf(rules.Words(pc.Techniques...))
	return rules.Where(b.Techniques, func(t Technique) bool { return t.Basic || known[rules.Fold(t.Name)] })
}

// StrikeOf picks the technique for a weapon attack: the first of those named that is
// one, or else the plain one.
func (b *Book) StrikeOf(pc *Character, names []string) Technique {
	strikes := rules.Where(b.TechniquesOf(pc), func(t Technique) bool { return t.Strikes })
	chosen := rules.Where(strikes, func(t Technique) bool { return slices.Contains(names, t.Name) })
	return slices.Concat(chosen, strikes, []Technique{{}})[0]
}

// Cost is what one use of the technique takes in a fight.
func (t Technique) Cost() Cost { return Cost{Name: t.Name, AP: t.AP, Repeats: t.Repeats} }

// CantripsOf lists those that a character knows. One that has left the book
// costs nothing, and does what the GM says.
func (b *Book) CantripsOf(pc *Character) []Cantrip {
	return rules.Each(pc.Cantrips, func(name string) Cantrip {
		return append(named(b.Cantrips, []string{name}), Cantrip{Entry: Entry{Name: name}})[0]
	})
}

// CharmsOf lists those that a character knows.
func (b *Book) CharmsOf(pc *Character) []Charm { return named(b.Charms, pc.Charms) }

func (pc *Character) casting() Feat {
	return append(rules.Where(pc.Feats, func(f Feat) bool { return f.Casts != "" }), Feat{})[0]
}

// SpellStat is the character's spellcasting ability, or none. Its score is their spells' DC.
func (pc *Character) SpellStat() rules.Stat { return pc.casting().Casts }

// SpellsAllowed is how many cantrips and charms the character can know.
func (pc *Character) SpellsAllowed() (cantrips, charms int) {
	charms = max(pc.Score(pc.SpellStat())+pc.Prowess(), 0)
	switch feat := pc.casting(); {
	case feat.Casts == "":
		return 0, 0
	case feat.Half:
		return 2, rules.Half(charms)
	}
	return 3, charms
}

func (pc *Character) canUse(charm Charm) error {
	if slices.Contains(charm.Tags, metamagic) && !slices.ContainsFunc(pc.Feats, func(f Feat) bool { return f.Metamagic }) {
		return rules.Refuse("%s is metamagic, which takes a feat that %s lacks.", charm.Name, pc.Name)
	}
	return nil
}

// Learn adds a cantrip or a charm to the sheet, by name.
func (b *Book) Learn(pc *Character, name string) error {
	cantrips, charms := pc.SpellsAllowed()
	list, most := &pc.Cantrips, cantrips
	charm, isCharm := rules.Exactly(b.Charms, name)
	if isCharm {
		list, most = &pc.Charms, charms
	}
	switch {
	case pc.SpellStat() == "":
		return rules.Refuse("%s has no spellcasting feat.", pc.Name)
	case slices.Contains(*list, name):
		return rules.Refuse("%s already knows %s.", pc.Name, name)
	case len(*list) >= most:
		return rules.Refuse("%s can know %d cantrips and %d charms. Make room with /spells forget.", pc.Name, cantrips, charms)
	}
	if err := pc.canUse(charm); err != nil {
		return err
	}
	*list = append(*list, name)
	return nil
}

// Study fills what room is left for cantrips and charms, in the book's order.
func (b *Book) Study(pc *Character) {
	common := rules.Where(b.Charms, func(charm Charm) bool { return !charm.Rare })
	for _, name := range slices.Concat(rules.Each(b.Cantrips, rules.NameOf), rules.Each(common, rules.NameOf)) {
		_ = b.Learn(pc, name) // what does not fit is left out
	}
}

// Harms reports whether an act is meant for foes, and so takes a roll.
func (b *Book) Harms(act Act) bool {
	return !act.Damage.IsZero() || act.Condition != "" && !b.Condition(act.Condition).Status
}

func (b *Book) helps(act Act) bool {
	return !b.Harms(act) && (!act.Heals.IsZero() || act.Condition != "")
}

// A Spell is a cantrip with its charms, summed.
type Spell struct {
	Act
	Name   string
	School string
	Many   bool
	Takes  rules.Span // as a ritual; 0 if it is cast with AP
}

// Build puts a spell together for so many targets.
func (b *Book) Build(pc *Character, cantrip Cantrip, charms []Charm, targets int, ritual bool) (Spell, error) {
	s := Spell{Act: cantrip.Act, School: cantrip.School, Takes: rules.Span(cantrip.Ritual.At(pc.Level).Max()) * cantrip.Ritual.Unit(Pace())}
	s.Name = strings.TrimSuffix(cantrip.Name+" with "+rules.And(rules.Each(charms, rules.NameOf)), " with ")
	var tags []CharmTag
	for _, charm := range charms {
		if i := slices.IndexFunc(charm.Tags, func(tag CharmTag) bool { return slices.Contains(tags, tag) }); i >= 0 {
			return s, rules.Refuse("A spell takes one %s charm, and %s would be a second.", charm.Tags[i], charm.Name)
		} else if err := pc.canUse(charm); err != nil {
			return s, err
		} else if b.helps(cantrip.Act) && b.Harms(charm.Act) {
			return s, rules.Refuse("%s would turn %s against its target. Leave it out.", charm.Name, cantrip.Name)
		}
		tags = append(tags, charm.Tags...)
		s.add(charm)
	}
	if !b.Harms(s.Act) {
		s.Save = "" // nobody dodges a kindness
	}
	if s.AP = max(s.AP, 0); s.Condition != "" {
		condition := b.Condition(s.Condition)
		s.Fatigue += Price(condition.Tier, targets) - Price(condition.Tier, 1)
	}
	switch clumsy := pc.Awkward(); {
	case clumsy != nil:
		return s, rules.Refuse("%s cannot shape a spell while not proficient with %s. Put it away first.", pc.Name, clumsy.Name)
	case targets > 1 && !s.Many:
		return s, rules.Refuse("%s takes one target. For more, add a targeting charm with the option using.", s.Name)
	case ritual && s.Takes == 0 && (len(charms) == 0 || slices.Contains(tags, trigger)):
		return s, rules.Refuse("A ritual needs at least one charm, and no trigger.")
	case ritual && s.Takes == 0:
		s.Takes, s.Fatigue = rules.Span(max(10*s.AP+5*s.Fatigue, 1))*rules.Minute, 0
	}
	return s, nil
}

func (s *Spell) add(charm Charm) {
	s.AP, s.Fatigue, s.Many = s.AP+charm.AP, s.Fatigue+charm.Fatigue, s.Many || charm.Many
	s.Steps = slices.Concat(s.Steps, charm.Steps)
	s.Damage, s.Heals = s.Damage.Plus(charm.Damage), s.Heals.Plus(charm.Heals)
	s.Element, s.School, s.Condition = cmp.Or(charm.Element, s.Element), cmp.Or(charm.School, s.School), cmp.Or(charm.Condition, s.Condition)
	s.Save, s.Concentration = cmp.Or(s.Save, charm.Save), max(s.Concentration, charm.Concentration)
}
