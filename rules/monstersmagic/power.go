package monstersmagic

import (
	"slices"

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

	Supplies int `range:"0,20"` // used up for each target, when a ritual spares its fatigue
}

// A Charm changes a cantrip.
type Charm struct {
	Entry  `yaml:",inline"`
	Act    `yaml:",inline"`
	Tags   []CharmTag
	School string
	Many   bool // targets
	Rare   bool // only the GM grants it
	Upcast bool // it is no charm, but more power: every caster has it, and it makes no ritual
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

// CharmsOf lists those that a character knows, with the upcasting that every caster has.
func (b *Book) CharmsOf(pc *Character) []Charm {
	upcasts := rules.Where(b.Charms, func(charm Charm) bool { return charm.Upcast && pc.SpellStat() != "" })
	return named(b.Charms, slices.Concat(pc.Charms, rules.Each(upcasts, rules.NameOf)))
}

// MayChangeCharms refuses a caster who picks their charms each day, except in that day's preparations.
func (pc *Character) MayChangeCharms() error {
	if pc.casting().Prepares && !slices.Contains(pc.Downtime.Done, Preparations) {
		return rules.Refuse("%s picks charms for the day. Choose Daily Preparations in a long rest first.", pc.Name)
	}
	return nil
}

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
	hasMetamagic := slices.ContainsFunc(pc.Feats, func(f Feat) bool { return f.Metamagic })
	if slices.Contains(charm.Tags, metamagic) && !hasMetamagic {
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
	case charm.Upcast:
		return nil
	case slices.Contains(*list, name):
		return rules.Refuse("%s already knows %s.", pc.Name, name)
	case len(*list) >= most:
		return rules.Refuse("%s can know %d cantrips and %d charms. Make room with /spells forget.",
			pc.Name, cantrips, charms)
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
