package durf

import (
	"cmp"
	"fmt"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// The most that an NPC can be given.
const (
	MaxSkill = 30
	MaxHD    = 50
	Fearless = 12 // Morale that 2d6 cannot beat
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
	Cast  []string          `json:"cast,omitempty"` // the spells that it has used today
	Steps []rules.StepEntry `json:"steps,omitempty"`
}

// Health is what only the GM may know of the foe.
func (f *Foe) Health() string {
	health := fmt.Sprintf("Skill %d, HD %d, Wounds %d, Armor %s, Morale %d, damage %d", f.Skill, f.HD, f.Wounds, f.Armor, f.Morale, f.Damage)
	if f.Ranged {
		health += ", ranged"
	}
	if f.Actions > 1 {
		health += fmt.Sprintf(", %d actions", f.Actions)
	}
	return health
}

// Notes are the powers that are left to the GM.
func (f *Foe) Notes() string { return f.Text }

// Wounded reports whether anything has got past the foe's armor.
func (f *Foe) Wounded() bool { return f.Wounds > 0 }

// Active reports whether the foe is in a state to attack.
func (f *Foe) Active() bool { return !act.Helpless(f) && !f.Effects.Has(fleeing) }

// Test is any roll of the foe's. NPCs have no Buffs or Breaks.
func (f *Foe) Test(occasion rules.Occasion) Test {
	mods := rules.Each(f.Effects.Standing().Modifiers(occasion), func(m rules.Modifier) rules.Modifier { return rules.Modifier{Reason: m.Reason, Roll: m.Roll} })
	return Test{"Skill", f.Skill, mods}
}

// CountAction notes one of the foe's actions in a round, if it has a seat.
func (f *Foe) CountAction(seat *rules.Seat) {
	if seat != nil {
		seat.Attacks++
		seat.Acted = seat.Attacks >= f.Actions
	}
}

// Blow is the foe's attack.
func (f *Foe) Blow() Blow {
	return Blow{Weapon: "Attack", Damage: rules.Flat(f.Damage), Ranged: f.Ranged}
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
		if flees = roll.Total() > kin[0].Morale; flees {
			f.Effects.Add(fleeing.Effect())
		}
	}
	return roll, flees
}

// Muster reads a list such as "2 dogs, bandit skill 3 hd 1 armor 3 morale 7".
func (t Table) Muster(list string) ([]*Foe, error) {
	muster := rules.Muster{Known: rules.Knows(t.Monsters), Figures: []string{"skill", "hd", "armor", "morale", "damage"}, Words: []string{"ranged"}}
	return rules.Raise(muster, list, t.Dice, t.foe)
}

func (b *Book) foe(band rules.Band) (Foe, error) {
	const hint = "To make one up, give its figures, as in bandit skill 3 hd 1 armor 3 morale 7."
	madeUp := NPC{Name: band.Kind(), HD: 1, Figures: Figures{Skill: 1, Morale: 7, Damage: 3}}
	npc, err := rules.Identify(b.Monsters, band, hint, madeUp)
	if err != nil {
		return Foe{}, err
	}
	f := Foe{Foe: rules.NewFoe(npc.Name, npc.Plural), Figures: npc.Figures, Steps: npc.Steps}
	f.Powers = npc.Powers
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
