package durf

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// The most that an NPC can be given.
const (
	MaxSkill = 30
	MaxHD    = 50
	Fearless = 12 // Morale that 2d6 cannot beat

	usualMostSkill = 14
)

// An NPC is a bestiary entry.
type NPC struct {
	Name    string
	Plural  string
	Aliases []string
	HD      int `range:"0,50"`
	Armor   int `range:"0,100"`
	Figures `yaml:",inline"`
	Steps   []rules.StepEntry // that follow each of its hits
	Powers  []rules.Power

	Backlash []Backlash
	Tags     []rules.Tag   // such as undead
	Nature   rules.Effects // that are always on it, such as what it is proof against
}

// A Backlash falls on whoever hits an NPC in close combat.
type Backlash struct {
	Name  string            `json:"name" need:"true"`
	Text  string            `json:"text,omitempty"`
	Steps []rules.StepEntry `json:"steps"`
}

// Names implements [rules.Named].
func (n NPC) Names() []string {
	return slices.Concat([]string{n.Name, cmp.Or(n.Plural, n.Name+"s")}, n.Aliases)
}

// Figures are what a foe copies from its entry unchanged.
type Figures struct {
	Skill   int        `json:"skill" range:"0,30"`
	Morale  int        `json:"morale" range:"2,12"`
	Damage  int        `json:"damage" range:"1,100"`
	Ranged  bool       `json:"ranged,omitempty"`
	Reloads bool       `json:"reloads,omitempty"`             // for an action, after each shot
	Actions int        `json:"actions,omitempty" range:"0,5"` // if more than one
	Drains  rules.Stat `json:"drains,omitempty"`              // a point for each hit
	Text    string     `json:"text,omitempty"`                // what is left to the GM
}

// A Foe is one NPC, met in play.
type Foe struct {
	rules.Foe
	Body
	Figures
	Armor rules.Pool        `json:"armor,omitzero"`
	Cast  []string          `json:"cast,omitempty"` // spells used, as earlier versions stored them; Used now counts those
	Steps []rules.StepEntry `json:"steps,omitempty"`

	Backlash []Backlash  `json:"backlash,omitempty"`
	Tags     []rules.Tag `json:"tags,omitempty"`
}

// Is reports whether the foe has a tag.
func (f *Foe) Is(tag rules.Tag) bool { return slices.Contains(f.Tags, tag) }

// Health is what only the GM may know of the foe.
func (f *Foe) Health() string {
	health := fmt.Sprintf("Skill %d, HD %d, Wounds %d, Armor %s, Morale %d, damage %d",
		f.Skill, f.HD, f.Wounds, f.Armor, f.Morale, f.Damage)
	if f.Ranged {
		health += ", ranged"
	}
	if f.Actions > 1 {
		health += fmt.Sprintf(", %d actions", f.Actions)
	}
	return health
}

// Notes say what the foe does and withstands, besides its figures and its powers.
func (f *Foe) Notes() string {
	var notes []string
	say := func(holds bool, format string, args ...any) {
		if holds {
			notes = append(notes, fmt.Sprintf(format, args...))
		}
	}
	say(len(f.Tags) > 0, "It is %s.", listed(f.Tags))
	say(f.Reloads, "After each shot, reloading takes it an action.")
	say(f.Drains != "", "Each hit drains 1 %s until a day's rest.", f.Drains)
	say(f.Drains == STR, "Below 0, its victim dies.")
	for _, e := range f.Effects {
		say(len(e.Stops) > 0, "%s: it is proof against %s.", e.Name, listed(e.Stops))
		say(len(e.Halves) > 0, "%s: it takes half from %s.", e.Name, listed(e.Halves))
	}
	for _, backlash := range f.Backlash {
		say(true, "%s, when it is hit in close combat. %s", backlash.Name, backlash.Text)
	}
	say(f.Skill > usualMostSkill, "Its Skill is above the book's limit of %d.", usualMostSkill)
	say(f.Text != "", "%s", f.Text)
	return strings.Join(notes, " ")
}

func listed(tags []rules.Tag) string {
	return rules.And(rules.Each(tags, func(tag rules.Tag) string { return string(tag) }))
}

// Wounded reports whether anything has got past the foe's armor.
func (f *Foe) Wounded() bool { return f.Wounds > 0 }

// Active reports whether the foe is in a state to attack.
func (f *Foe) Active() bool { return !act.Helpless(f) && !f.Effects.Has(fleeing) }

// Test is any roll of the foe's. NPCs have no Buffs or Breaks.
func (f *Foe) Test(occasion rules.Occasion) Test {
	mods := withoutEdges(f.Effects.Standing().Modifiers(occasion))
	return Test{"Skill", f.Skill + mods.Stat(), mods}
}

// CountAction notes one of the foe's actions in a round, if it has a seat.
func (f *Foe) CountAction(seat *rules.Seat) {
	if seat != nil {
		seat.Attacks++
		seat.Acted = seat.Attacks >= max(f.Actions, 1)+moreActions(f.Effects)
	}
}

// Blow is the foe's attack.
func (f *Foe) Blow() Blow {
	bonus := rules.Sum(f.Effects.Standing(), func(e rules.Effect) int { return e.WeaponBonus })
	return Blow{Weapon: "Attack", Damage: rules.Flat(f.Damage).Plus(bonus, "magic"), Bonus: bonus, Ranged: f.Ranged}
}

// Riposte is what the foe hits back with. One that shoots has only its hands.
func (f *Foe) Riposte() Blow {
	if f.Ranged {
		return Blow{Damage: rules.Flat(min(f.Damage, 2))}
	}
	return f.Blow()
}

// Flees rolls Morale for some of a kind, and marks them if it breaks.
func (t Table) Flees(kin []*Foe) (roll dice.Throw, flees bool) {
	roll = dice.D(2, 6).Roll(t.Dice)
	for _, f := range kin {
		flees = roll.Total() > kin[0].Morale
		if flees {
			f.Effects.Add(fleeing.Effect())
		}
	}
	return roll, flees
}

// Muster reads a list such as "2 dogs, bandit skill 3 hd 1 armor 3 morale 7".
func (t Table) Muster(list string) ([]*Foe, error) {
	figures := []string{"skill", "hd", "armor", "morale", "damage", "ac"}
	muster := rules.Muster{Known: rules.Knows(t.Monsters), Figures: figures, Words: []string{"ranged", "osr"}}
	foes, err := rules.Raise(muster, list, t.Dice, t.foe)
	if err != nil {
		return nil, err
	}
	for _, f := range foes {
		f.Effects = slices.Clone(f.Effects) // Those of one band are copies of one pattern.
	}
	return foes, nil
}

// Met gives one of the kind, just as its entry has it.
func (n NPC) Met() Foe {
	f := Foe{Foe: rules.NewFoe(n.Name, n.Plural), Body: Body{HD: n.HD}, Figures: n.Figures, Steps: n.Steps}
	f.Powers, f.Backlash, f.Tags, f.Effects = n.Powers, n.Backlash, n.Tags, slices.Clone(n.Nature)
	f.Armor = rules.Pool{Now: n.Armor, Max: n.Armor}
	return f
}

// converted gives a monster from another old-school game DURF's figures, by its Hit
// Dice and its armor class. The method is ours, as the book's was not to be had.
func converted(npc NPC, band rules.Band) (NPC, error) {
	const unarmored = 9 // A class below this descends, and one above it ascends from 10.
	hd, err := band.Figure("hd", npc.HD, 0, MaxHD)
	if err != nil {
		return npc, err
	}
	ac, err := band.Figure("ac", unarmored, 0, 30)
	if err != nil {
		return npc, err
	}
	npc.Skill, npc.Damage = min(hd+2, usualMostSkill), 3+hd/2
	switch protection := max(unarmored-ac, ac-unarmored-1); {
	case protection == 0:
		npc.Armor = 0
	case protection <= 2:
		npc.Armor = 3
	case protection <= 5:
		npc.Armor = 5
	default:
		npc.Armor = 7
	}
	return npc, nil
}

func (b *Book) foe(band rules.Band) (Foe, error) {
	const hint = "To make one up, give its figures, as in bandit skill 3 hd 1 armor 3 morale 7."
	madeUp := NPC{Name: band.Kind(), HD: 1, Figures: Figures{Skill: 1, Morale: 7, Damage: 3}}
	npc, err := rules.Identify(b.Monsters, band, hint, madeUp)
	if err != nil {
		return Foe{}, err
	}
	if _, hasAC := band.Figures["ac"]; hasAC || band.Figures["osr"] > 0 {
		npc, err = converted(npc, band)
		if err != nil {
			return Foe{}, err
		}
	}
	f := npc.Met()
	f.Skill, err = band.Figure("skill", npc.Skill, 0, MaxSkill)
	if err != nil {
		return Foe{}, err
	}
	f.HD, err = band.Figure("hd", npc.HD, 0, MaxHD)
	if err != nil {
		return Foe{}, err
	}
	f.Armor.Max, err = band.Figure("armor", npc.Armor, 0, 100)
	if err != nil {
		return Foe{}, err
	}
	f.Morale, err = band.Figure("morale", npc.Morale, 2, Fearless)
	if err != nil {
		return Foe{}, err
	}
	f.Damage, err = band.Figure("damage", npc.Damage, 1, 100)
	if err != nil {
		return Foe{}, err
	}
	f.Armor.Now = f.Armor.Max
	f.Ranged = f.Ranged || band.Figures["ranged"] > 0
	return f, nil
}

// Wanderers picks a creature and a number of them to suit a party. The book has
// no table for this.
func (b *Book) Wanderers(party []*Character, picks dice.Roller) (NPC, int) {
	const most = 8
	might := max(rules.Sum(party, func(pc *Character) int { return pc.HD }), 1)
	weakest := slices.MinFunc(b.Monsters, func(a, b NPC) int { return cmp.Compare(a.HD, b.HD) })
	npc := dice.Pick(picks, rules.Where(b.Monsters, func(n NPC) bool { return n.HD <= max(might/2, 1, weakest.HD) }))
	return npc, min(max(might/(npc.HD+1), 1), most)
}
