package monstersmagic

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// A Tier is how dangerous a monster is, with the figures for one that gives none.
type Tier struct {
	Name             string
	Halves, Treasure int // of an encounter unit; in gold
	HP, AC, AP       int
	Bonus            int
	Damage           dice.Formula
}

// A Monster is a bestiary entry.
type Monster struct {
	Entry   `yaml:",inline"`
	Plural  string
	HP      int
	Figures `yaml:",inline"`
	Powers  []rules.Power
}

// Names implements [rules.Named].
func (m Monster) Names() []string { return append(m.Entry.Names(), cmp.Or(m.Plural, m.Name+"s")) }

// CheckEntry reports a cost that nobody would be asked to pay.
func (m Monster) CheckEntry() error {
	for _, power := range m.Powers {
		if power.When != "" && power.AP+power.Doom > 0 {
			return fmt.Errorf("%s comes by itself, so leave out its ap and doom", power.Name)
		}
	}
	return nil
}

// Figures are what a foe copies from its entry.
type Figures struct {
	Tier       int          `json:"tier" range:"1,4"`
	AC         int          `json:"ac" range:"0,50"`
	AP         int          `json:"ap" range:"0,20"`
	Armor      rules.Tag    `json:"armor,omitempty"` // light, medium or heavy
	Stats      rules.Stats  `json:"stats" range:"-10,10"`
	Damage     dice.Formula `json:"damage"`
	Element    rules.Tag    `json:"element,omitempty"`
	Condition  string       `json:"condition,omitempty"` // on a strong hit
	Affinities `yaml:",inline"`

	Steps []rules.StepEntry `json:"steps,omitempty"` // that follow each of its hits

	Ranged     bool     `json:"ranged,omitempty"` // its attack is with a ranged weapon
	Senses     []Sense  `json:"senses,omitempty"`
	Techniques []string `json:"techniques,omitempty"` // besides the basic ones
}

// A Foe is one monster, met in play.
type Foe struct {
	rules.Foe
	Body
	Figures
	Text    string   `json:"text,omitempty"`
	Strikes []string `json:"strikes,omitempty"` // those of its techniques that are attacks
}

// Health is what only the GM may know of the foe.
func (f *Foe) Health() string {
	return fmt.Sprintf("HP %s, AC %s, %d AP, damage %s, Fatigue %d/%d",
		f.HP, Target{Foe: f}.Thresholds(0), f.AP, f.Damage, f.Fatigue, MaxFatigue)
}

// Notes say what harms the foe, what it is proof against, and what else it has.
func (f *Foe) Notes() string { return strings.TrimSpace(f.Traits() + " " + f.Text) }

// Traits words the figures that are no number.
func (f Figures) Traits() string {
	var sentences []string
	say := func(start string, words []string) {
		words = rules.Where(words, func(word string) bool { return word != "" })
		if len(words) > 0 {
			sentences = append(sentences, start+" "+rules.And(words)+".")
		}
	}
	say("It is vulnerable to", plain(f.Vulnerable))
	say("It resists", plain(f.Resists))
	say("It is immune to", plain(f.Immune))
	say("Its damage is", []string{string(f.Element)})
	say("A strong hit leaves its target", []string{f.Condition})
	say("Its senses include", plain(f.Senses))
	say("It knows", f.Techniques)
	if f.Ranged {
		sentences = append(sentences, "It shoots.")
	}
	return strings.Join(sentences, " ")
}

func plain[T ~string](words []T) []string {
	return rules.Each(words, func(word T) string { return string(word) })
}

// AttackNames lists the attacks that the foe has besides its plain one.
func (f *Foe) AttackNames() []string { return f.Strikes }

// DC is what the foe takes off a save against it.
func (f *Foe) DC() int { return Target{Foe: f}.Score(f.Best()) }

// Wounded reports whether the foe has lost any HP.
func (f *Foe) Wounded() bool { return !f.HP.Full() }

// Active reports whether the foe is in a state to attack.
func (f *Foe) Active() bool { return !act.Helpless(f) }

// Best is the ability that the foe attacks with. Its score is the foe's DC.
func (f *Foe) Best() rules.Stat {
	byScore := func(a, b rules.Stat) int { return cmp.Compare(f.Stats[a], f.Stats[b]) }
	return slices.MaxFunc([]rules.Stat{Power, Cunning, Focus}, byScore)
}

var tierWord = regexp.MustCompile(`(?i)\b(very hard|easy|medium|hard)\s*(,|$| hp| ac| ap)`)

// Muster reads a list such as "3 goblins, bandit chief hard hp 12".
func (b *Book) Muster(list string, r dice.Roller) ([]*Foe, error) {
	list = tierWord.ReplaceAllStringFunc(list, func(found string) string {
		m := tierWord.FindStringSubmatch(found)
		place := slices.IndexFunc(b.Tiers, func(t Tier) bool { return strings.EqualFold(t.Name, m[1]) })
		return fmt.Sprint("tier ", place+1, m[2])
	})
	muster := rules.Muster{Known: rules.Knows(b.Monsters), Figures: []string{"tier", "hp", "ac", "ap"}}
	return rules.Raise(muster, list, r, b.foe)
}

func (b *Book) foe(band rules.Band) (Foe, error) {
	const hint = "To make one up, give its tier, as in cultist medium or giant very hard hp 30."
	m, err := rules.Identify(b.Monsters, band, hint, Monster{Entry: Entry{Name: band.Kind()}})
	if err != nil {
		return Foe{}, err
	}
	f := Foe{Foe: rules.NewFoe(m.Name, m.Plural), Figures: m.Figures, Text: m.Text}
	f.Powers = m.Powers
	strikes := rules.Where(named(b.Techniques, m.Techniques), func(t Technique) bool { return t.Strikes })
	f.Strikes = rules.Each(strikes, rules.NameOf)
	f.Tier, err = band.Figure("tier", cmp.Or(m.Tier, 2), 1, len(b.Tiers))
	if err != nil {
		return Foe{}, err
	}
	tier := b.Tiers[f.Tier-1]
	f.HP.Max, err = band.Figure("hp", cmp.Or(m.HP, tier.HP), 1, 1000)
	if err != nil {
		return Foe{}, err
	}
	f.AC, err = band.Figure("ac", cmp.Or(m.AC, tier.AC), 0, 50)
	if err != nil {
		return Foe{}, err
	}
	f.AP, err = band.Figure("ap", cmp.Or(m.AP, tier.AP), 1, 20)
	if err != nil {
		return Foe{}, err
	}
	f.HP.Now = f.HP.Max
	f.Stats = rules.Stats{Focus: tier.Bonus, Power: tier.Bonus, Cunning: tier.Bonus}
	maps.Copy(f.Stats, m.Stats)
	if f.Damage.IsZero() {
		f.Damage = tier.Damage
	}
	return f, nil
}

// Worth gives the encounter units of some foes, and the party's treasure for them.
func (b *Book) Worth(foes []*Foe) (units float64, gold int) {
	for _, f := range foes {
		units, gold = units+float64(b.Tiers[f.Tier-1].Halves)/2, gold+b.Tiers[f.Tier-1].Treasure
	}
	return units, gold
}

// Gather picks monsters until their units add up.
func (b *Book) Gather(units int, picks dice.Roller) (names []string) {
	for halves := 2 * units; ; {
		fit := rules.Where(b.Monsters, func(m Monster) bool { return b.Tiers[m.Tier-1].Halves <= halves })
		if len(fit) == 0 {
			return names
		}
		m := dice.Pick(picks, fit)
		names, halves = append(names, m.Name), halves-b.Tiers[m.Tier-1].Halves
	}
}
