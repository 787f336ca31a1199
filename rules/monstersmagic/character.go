package monstersmagic

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// MaxLevel is the top of the last tier.
const MaxLevel = 10

// A Character is a player's adventurer.
type Character struct {
	rules.Sheet
	Body
	Class     string   `json:"class"`
	Level     int      `json:"level" range:"1,10"`
	Lineage   string   `json:"lineage,omitempty"`
	Traits    []Trait  `json:"traits,omitempty"`
	Heritages []string `json:"heritages,omitempty"`
	Talents   []Talent `json:"talents,omitempty"`
	Feats     []Feat   `json:"feats,omitempty"`

	Techniques []string `json:"techniques,omitempty"` // besides the basic ones
	Cantrips   []string `json:"cantrips,omitempty"`
	Charms     []string `json:"charms,omitempty"`

	Loadouts   [2][]string `json:"loadouts"`
	AtHand     []string    `json:"at_hand,omitempty"` // the item loadout
	LuckPoints int         `json:"luck_points" range:"0,100"`
	ShortRests int         `json:"short_rests,omitempty"` // since the last long one
	Downtime   Downtime    `json:"downtime,omitzero"`

	Arrived rules.Time  `json:"arrived,omitempty"` // when their last travel ended, if no long rest has followed
	Used    rules.Daily `json:"used,omitzero"`     // of their items
}

// A Talent is a word or phrase for something that the character is good at.
type Talent struct {
	Name   string `json:"name"`
	Expert bool   `json:"expert,omitempty"`
}

// Names implements [rules.Named].
func (t Talent) Names() []string { return []string{t.Name} }

// Calling is the character's level and class.
func (pc *Character) Calling() string { return fmt.Sprintf("Level %d %s", pc.Level, pc.Class) }

// Health is what harm and effort change.
func (pc *Character) Health() string {
	health := "HP " + pc.HP.String()
	if pc.HP.Now == 0 {
		health += ", dying"
	}
	return health + " · " + pc.Weariness()
}

// Down reports whether the character is dying or unconscious.
func (pc *Character) Down() bool { return pc.HP.Now == 0 || pc.Spent }

// Ready refuses for a character who can take no action.
func (pc *Character) Ready() error { return act.Ready(pc) }

// WhileDown says what becomes of a character who is dying or unconscious.
func (pc *Character) WhileDown() string {
	return fmt.Sprintf("cannot act just now: %s. What happens next is the GM's to say.", pc.Health())
}

// Load is the weight carried. The quickstart sets no limit.
func (pc *Character) Load() rules.Load {
	return rules.Load{Carried: rules.Sum(pc.Pack, (*rules.Item).Weighs), Easy: math.MaxInt, Most: math.MaxInt}
}

// Tier is the tier of play, from 1 to 4.
func (pc *Character) Tier() int { return (pc.Level+1)/3 + 1 }

// TierName is what the tier is called.
func (pc *Character) TierName() string {
	return []string{"Journeyman", "Heroic", "Epic", "Legendary"}[pc.Tier()-1]
}

// Prowess is one more than the tier. No ability is higher.
func (pc *Character) Prowess() int { return pc.Tier() + 1 }

// LuckPool is how many Luck Points a rest fills up to.
func (pc *Character) LuckPool() int { return max(1+pc.Stats[Luck], 1) }

// HasLuck reports whether there is a Luck Point to spend.
func (pc *Character) HasLuck() bool {
	return pc.LuckPoints > 0 || slices.ContainsFunc(pc.Effects, inspired)
}

func inspired(e rules.Effect) bool { return e.Name == "Inspired" }

// SpendLuck takes a Luck Point, or being inspired in place of one.
func (pc *Character) SpendLuck() error {
	if !pc.HasLuck() {
		return rules.Refuse("%s has no Luck Points left. A long rest brings one back.", pc.Name)
	}
	if len(pc.Effects.End(inspired)) == 0 {
		pc.LuckPoints--
	}
	return nil
}

func (pc *Character) boons() []Boon {
	ofTraits := rules.Each(pc.Traits, func(t Trait) Boon { return t.Boon })
	ofFeats := rules.Each(pc.Feats, func(f Feat) Boon { return f.Boon })
	return slices.Concat(ofTraits, ofFeats)
}

// Speed is in feet a round.
func (pc *Character) Speed() int {
	const usual = 30
	return usual + rules.Sum(pc.boons(), func(b Boon) int { return b.Speed })
}

// Jumps are the standing long and high jumps, in feet. A run adds 5 and 1.
func (pc *Character) Jumps() (long, high int) {
	return 5 * max(pc.Score(Power), 0), max(pc.Score(Power), 0)
}

func (pc *Character) affinities() (a Affinities) {
	for _, boon := range pc.boons() {
		if boon.Resists != "" {
			a.Resists = append(a.Resists, boon.Resists)
		}
	}
	return a
}

func (pc *Character) armor() (kind rules.Tag, ac int) {
	const unarmored = 3
	ac = unarmored
	if worn := pc.Pack.Equipped(rules.Armor); worn != nil {
		kind, ac = cmp.Or(rules.Where([]rules.Tag{heavy, medium}, worn.Is)...), worn.Armor+worn.Bonus
	}
	if shield := pc.Pack.Equipped(rules.Shield); shield != nil {
		ac += shield.Armor + shield.Bonus
	}
	return kind, ac + rules.Sum(pc.boons(), func(b Boon) int { return b.AC })
}

// SetStat changes an ability, and the HP that Power gives.
func (pc *Character) SetStat(stat rules.Stat, score int) error {
	if score > pc.Prowess() {
		return rules.Refuse("No ability is above Prowess, which for %s is %d.", pc.Name, pc.Prowess())
	}
	if stat == Power {
		pc.grow(score - pc.Stats[Power])
	}
	pc.Stats[stat] = score
	return nil
}

func (pc *Character) grow(hp int) {
	pc.HP.Max = max(pc.HP.Max+hp, 1)
	pc.HP.Add(hp)
}

// Master adds a talent, or changes whether it has expertise.
func (pc *Character) Master(talent Talent) error {
	const mostTalents = 20
	others := rules.Where(pc.Talents, func(t Talent) bool { return !rules.SameName(t.Name, talent.Name) })
	pc.Talents = slices.Concat(others, []Talent{talent})
	if len(pc.Talents) > mostTalents {
		return rules.Refuse("A sheet holds %d talents. Rewrite them with /character edit.", mostTalents)
	}
	return nil
}

// HitPoints gives the pool that the character's bar shows.
func (pc *Character) HitPoints() rules.Pool { return pc.HP }
