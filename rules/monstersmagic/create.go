package monstersmagic

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"tablekeeper/rules"
)

// A Class is a calling.
type Class struct {
	Entry    `yaml:",inline"`
	HP       int      `range:"3,200"`
	Feats    []string // its two core ones
	Prizes   []rules.Stat
	Talents  []string
	Loadouts [2][]string
	Armor    string
}

func (c Class) kit() []string {
	names := slices.Concat([]string{c.Armor}, c.Loadouts[0], c.Loadouts[1])
	return rules.Where(names, func(name string) bool { return name != "" })
}

// CheckEntry reports what a class cannot do without.
func (c Class) CheckEntry() error { return rules.EachOnce(c.Prizes, Stats(), "prizes") }

// A Boon is what a trait or a feat adds to a sheet.
type Boon struct {
	HP      int       `json:"hp,omitempty" range:"-20,50"`
	AC      int       `json:"ac,omitempty" range:"-20,20"`
	Speed   int       `json:"speed,omitempty" range:"-30,100"`
	Resists rules.Tag `json:"resists,omitempty"`
	Sense   Sense     `json:"sense,omitempty"`
}

// A Lineage offers traits.
type Lineage struct {
	Entry  `yaml:",inline"`
	Traits []Trait
}

// A Trait is one gift of a lineage.
type Trait struct {
	Entry   `yaml:",inline"`
	Boon    `yaml:",inline"`
	Feature string `json:"feature,omitempty"` // which no second trait may share
}

func (t Trait) overlaps(other Trait) bool {
	return t.Name == other.Name || t.Feature != "" && t.Feature == other.Feature
}

// A Heritage is a life before adventuring.
type Heritage struct {
	Entry `yaml:",inline"`
	Rare  bool
	Bonus int `range:"-5,5"` // on a check for which it is named
}

// A Feat is a special rule. Its figures are copied onto the sheet.
type Feat struct {
	Entry      `yaml:",inline"`
	Boon       `yaml:",inline"`
	Class      string      `json:"class,omitempty"`
	Core       bool        `json:"core,omitempty"`
	Proficient []rules.Tag `json:"proficient,omitempty"`
	Techniques []string    `json:"-"`
	Casts      rules.Stat  `json:"casts,omitempty"`
	Half       bool        `json:"half,omitempty"` // a half caster
	Metamagic  bool        `json:"metamagic,omitempty"`
	Prepares   bool        `json:"prepares,omitempty"` // charms are picked in Daily Preparations, and not at will
}

// Take adds a feat, within the limits on them.
func (pc *Character) Take(feat Feat) error {
	err := pc.CanTake(feat)
	pc.adopt(feat)
	return err
}

// CanTake refuses a feat that is beyond those limits.
func (pc *Character) CanTake(feat Feat) error {
	const core, additional = 2, 6
	has := func(fits func(Feat) bool) bool { return slices.ContainsFunc(pc.Feats, fits) }
	switch {
	case has(func(f Feat) bool { return f.Name == feat.Name }):
		return rules.Refuse("%s has %s already.", pc.Name, feat.Name)
	case len(pc.Feats) >= core+min(pc.Level-1, additional):
		return rules.Refuse("%s has all the feats that level %d allows: two core ones, one for each later level, "+
			"and %d more at most.", pc.Name, pc.Level, additional)
	case feat.Casts != "" && pc.casting().Casts != "":
		return rules.Refuse("%s has a spellcasting feat, and nobody has two.", pc.Name)
	case !feat.Core && feat.Class != "" && !has(func(f Feat) bool { return f.Core && f.Class == feat.Class }):
		return rules.Refuse("%s needs one of the %s's core feats first.", feat.Name, feat.Class)
	}
	return nil
}

func (pc *Character) adopt(feat Feat) {
	pc.Feats = append(pc.Feats, feat)
	pc.grow(feat.HP)
	unknown := rules.Where(feat.Techniques, func(name string) bool { return !slices.Contains(pc.Techniques, name) })
	pc.Techniques = append(pc.Techniques, unknown...)
}

// A Recruit is a player's choices for a new character.
type Recruit struct {
	Class     Class
	Level     int
	Stats     rules.Stats
	Lineages  []Lineage
	Traits    []Trait
	Heritages []Heritage
	Talents   []string
}

const (
	statTotal  = 2
	lowestStat = -2
)

// scores fills in the abilities that are not given, so that they total 2.
func (r Recruit) scores() (rules.Stats, error) {
	pc := Character{Level: max(r.Level, 1)}
	stats := rules.Stats{}
	isOpen := func(stat rules.Stat) bool {
		_, given := r.Stats[stat]
		return !given
	}
	open := rules.Where(r.Class.Prizes, isOpen)
	if r.Class.Name == "" {
		open = rules.Where(Stats(), isOpen)
	}
	maps.Copy(stats, r.Stats)
	total := func() int { return rules.Sum(Stats(), func(stat rules.Stat) int { return stats[stat] }) }
	for i, stat := range open {
		stats[stat] = len(open) - 2 - i
	}
	for _, stat := range slices.Backward(open) {
		stats[stat] = min(max(stats[stat]+statTotal-total(), lowestStat), statTotal)
	}
	scores := slices.Collect(maps.Values(stats))
	eachFits := slices.Min(scores) >= lowestStat && slices.Max(scores) <= pc.Prowess()
	totalFits := total() >= statTotal && total() <= statTotal+pc.Level-1
	if !eachFits || !totalFits {
		return nil, rules.Refuse("At level 1 the four abilities total %d, "+
			"and each runs from %d to Prowess, which at level %d is %d.", statTotal, lowestStat, pc.Level, pc.Prowess())
	}
	return stats, nil
}

// Check refuses choices that the book does not allow.
func (r Recruit) Check() error {
	rare := slices.ContainsFunc(r.Heritages, func(h Heritage) bool { return h.Rare })
	switch _, err := r.scores(); {
	case len(r.Lineages) > 2 || len(r.Traits) > 2 || len(r.Talents) > 2:
		return rules.Refuse("A new character has up to two lineages, two traits from them, and two talents.")
	case len(r.Traits) == 2 && r.Traits[0].overlaps(r.Traits[1]):
		return rules.Refuse("%s and %s give the same kind of thing. Choose another.",
			r.Traits[0].Name, r.Traits[1].Name)
	case len(r.Heritages) > 2 || rare && len(r.Heritages) > 1:
		return rules.Refuse("Choose two common heritages, or one rare one.")
	default:
		return err
	}
}

// Create makes a character, with only what has been chosen.
func (b *Book) Create(r Recruit) (*Character, error) {
	const startingGold = 100
	if err := r.Check(); err != nil {
		return nil, err
	}
	stats, err := r.scores()
	if err != nil {
		return nil, err
	}
	lineage := rules.And(rules.Each(r.Lineages, rules.NameOf))
	pc := &Character{Class: r.Class.Name, Level: max(r.Level, 1), Lineage: lineage}
	pc.Stats, pc.Purse.Gold = stats, startingGold
	pc.LuckPoints, pc.Heritages = pc.LuckPool(), rules.Each(r.Heritages, rules.NameOf)
	pc.Talents = rules.Each(r.Talents, func(name string) Talent { return Talent{Name: name} })
	pc.grow(r.Class.HP + stats[Power])
	pc.inherit(r.Traits)
	for _, name := range r.Class.Feats {
		feat, _ := rules.Exactly(b.Feats, name)
		pc.adopt(feat)
	}
	return pc, nil
}

func (pc *Character) inherit(traits []Trait) {
	pc.Traits = append(pc.Traits, traits...)
	pc.grow(rules.Sum(traits, func(t Trait) int { return t.HP }))
}

// Kit is the free armor and loadouts that a character's class suggests.
func (b *Book) Kit(pc *Character) []rules.Item {
	class, _ := rules.Exactly(b.Classes, pc.Class)
	return rules.Each(class.kit(), func(name string) rules.Item {
		item, _ := b.Item(name)
		return item
	})
}

// Complete readies the kit's loadouts, and makes any choice that is still open.
func (b *Book) Complete(pc *Character) {
	class, _ := rules.Exactly(b.Classes, pc.Class)
	pc.Loadouts = class.Loadouts
	_ = pc.Swap(0) // the kit is in the pack
	b.completeOrigins(pc, class)
}

// Outfit gives a character the free armor and loadouts of their own choice, and
// makes any other choice that is still open. The armor may be nil.
func (b *Book) Outfit(pc *Character, armor *rules.Item, loadouts [2][]*rules.Item) error {
	if pc.Outfitted {
		return rules.Refuse("%s has had the free equipment. Buy anything else with /item buy.", pc.Name)
	}
	free := slices.Concat(loadouts[0], loadouts[1])
	if armor != nil {
		if !slices.Contains(FreeArmor(), armor.Name) {
			return rules.Refuse("The free armor is %s.", rules.Or(FreeArmor()))
		}
		free = append(free, armor)
	}
	for i, loadout := range loadouts {
		if err := CheckLoadout(loadout); err != nil {
			return err
		}
		pc.Loadouts[i] = rules.Each(loadout, rules.NameOf)
	}
	for _, item := range free {
		if item.Is(rules.Magic) || item.Is(rules.Silver) || item.Price.Worth() == 0 {
			return rules.Refuse("%s is not basic equipment, so it is not free. Choose something from the shop.",
				item.Name)
		}
		if !pc.Proficient(*item) {
			return rules.Refuse("%s is not proficient with %s. Choose something else.", pc.Name, item.Name)
		}
		if _, err := pc.Gain(item.Of(1)); err != nil {
			return err
		}
	}
	pc.Outfitted = true
	class, _ := rules.Exactly(b.Classes, pc.Class)
	b.completeOrigins(pc, class)
	return pc.Swap(0)
}

// FreeArmor names the suits that a new character can choose from.
func FreeArmor() []string { return []string{"Leather Armor", "Hide Armor", "Ring Mail"} }

func (b *Book) completeOrigins(pc *Character, class Class) {
	pc.Lineage = cmp.Or(pc.Lineage, b.Lineages[0].Name)
	b.completeTraits(pc)
	if !slices.ContainsFunc(named(b.Heritages, pc.Heritages), func(h Heritage) bool { return h.Rare }) {
		common := rules.Where(b.Heritages, func(h Heritage) bool { return !h.Rare })
		pc.Heritages = upToTwo(pc.Heritages, rules.Each(common, rules.NameOf), rules.SameName)
	}
	talents := rules.Each(class.Talents, func(name string) Talent { return Talent{Name: name} })
	pc.Talents = upToTwo(pc.Talents, talents, func(a, b Talent) bool { return rules.SameName(a.Name, b.Name) })
}

// completeTraits draws on each of two lineages, so that both parents show.
func (b *Book) completeTraits(pc *Character) {
	var firsts, all []Trait
	for _, lineage := range named(b.Lineages, append(strings.Split(pc.Lineage, " and "), pc.Lineage)) {
		firsts, all = append(firsts, lineage.Traits[:min(len(lineage.Traits), 1)]...), append(all, lineage.Traits...)
	}
	pc.inherit(upToTwo(pc.Traits, append(firsts, all...), Trait.overlaps)[len(pc.Traits):])
}

// upToTwo adds to what was chosen, passing over whatever is like something there.
func upToTwo[T any](chosen, offered []T, alike func(a, b T) bool) []T {
	for _, next := range offered {
		if len(chosen) < 2 && !slices.ContainsFunc(chosen, func(had T) bool { return alike(had, next) }) {
			chosen = append(slices.Clip(chosen), next)
		}
	}
	return chosen
}
