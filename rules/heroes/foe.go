package heroes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// A Foe is one monster, met in play.
type Foe struct {
	rules.Foe
	Figures
	HP    rules.Pool `json:"hp,omitzero"`     // none is rolled outside a fight
	Horde string     `json:"horde,omitempty"` // the ID of the hero or ally whom it mobs

	Tended    bool              `json:"tended,omitempty"`    // by a healer, since it was last hurt
	Destroyed bool              `json:"destroyed,omitempty"` // it has had harm from which it cannot rise
	Supplies  map[string]Supply `json:"supplies,omitempty"`  // by the first move of each of its limits
}

// Health is what only the GM may know of the foe.
func (f *Foe) Health() string { return fmt.Sprintf("HD %d, HP %s", f.HD, f.HP) }

// Notes tell the GM what harms the foe, and what it is proof against.
func (f *Foe) Notes() string {
	return strings.TrimSpace(strings.Join(append(f.Traits(), f.Text), " "))
}

// Wounded reports whether the foe has lost any HP, which anyone can see.
func (f *Foe) Wounded() bool { return !f.HP.Full() }

// Might names the foe and its HD, as the reason why a test is harder.
func (f *Foe) Might() string {
	if f.Name == "" {
		return fmt.Sprintf("HD %d", f.HD)
	}
	return fmt.Sprintf("%s, HD %d", f.Name, f.HD)
}

// Active reports whether the foe is in a state to attack.
func (f *Foe) Active() bool {
	return !act.Helpless(f) && !f.Effects.Has(fleeing) && (f.Ally || !f.Effects.Has(charmed, controlled))
}

// armor is the foe's own, with that of the effects on it.
func (f *Foe) armor() int {
	return f.Armor + armorOf(f.Effects.Standing())
}

// Hurt takes HP from a foe that has them, and returns how many.
func (f *Foe) Hurt(damage int) int {
	lost := -f.HP.Add(-damage)
	if lost > 0 {
		f.Down = f.HP.Now == 0
		f.Tended = false
		f.Effects.Cure(asleep)
	}
	return lost
}

// Heal gives HP back, which puts a beaten foe on its feet.
func (f *Foe) Heal(hp int) int {
	gained := f.HP.Add(hp)
	if gained > 0 {
		f.Down, f.Destroyed = false, false
	}
	return gained
}

// Rival stands for a hero as another's opponent: level counts as HD.
func Rival(h *Character) *Foe {
	return &Foe{Foe: rules.Foe{Creature: rules.Creature{Name: h.Name}}, Figures: Figures{HD: h.Level}}
}

// Muster reads a list such as "3 goblins, dragon red hd 10, bandit hd 2 ap 1".
// It rolls no HP.
func (t Table) Muster(list string) ([]*Foe, error) {
	muster := rules.Muster{
		Known:   rules.Knows(t.Monsters),
		Figures: []string{"hd", "ap", "hp"},
		Words:   []string{"undead", "large"},
	}
	return rules.Raise(muster, list, t.Dice, t.foe)
}

// Conjure is as Muster, and also knows the creatures that only come when they are called.
func (t Table) Conjure(list string) ([]*Foe, error) {
	wider := *t.Book
	wider.Monsters = slices.Concat(t.Monsters, t.Conjured)
	t.Book = &wider
	return t.Muster(list)
}

func (b *Book) foe(band rules.Band) (Foe, error) {
	m, err := b.monster(band)
	if err != nil {
		return Foe{}, err
	}
	foe := Foe{Foe: rules.NewFoe(m.Name, m.Plural), Figures: m.Figures}
	foe.Powers = m.Powers
	foe.HD, err = band.Figure("hd", m.HD, 0, MaxHD)
	if err != nil {
		return Foe{}, err
	}
	foe.Armor, err = band.Figure("ap", m.Armor, 0, MaxHD)
	if err != nil {
		return Foe{}, err
	}
	foe.HP.Max, err = band.Figure("hp", 0, 1, 100*MaxHD)
	if err != nil {
		return Foe{}, err
	}
	foe.Tag(Undead, m.Is(Undead) || band.Figures["undead"] > 0)
	foe.Tag(VeryLarge, m.Is(VeryLarge) || band.Figures["large"] > 0)
	return foe, nil
}

// monster finds a band in the bestiary, or makes one up if it has an HD.
func (b *Book) monster(band rules.Band) (Monster, error) {
	hd, sized := band.Figures["hd"]
	if !sized {
		return rules.Find(b.Monsters, band.Name, "monster", "To make one up, give its HD, as in bandit hd 2.")
	}
	// Some entries share a name, and only their HD tells them apart.
	sameHD := rules.Where(b.Monsters, func(m Monster) bool { return m.HD == hd })
	if m, found := rules.Exactly(sameHD, band.Name); found {
		return m, nil
	}
	if m, found := rules.Exactly(b.Monsters, band.Name); found {
		return m, nil
	}
	return Monster{Name: band.Kind()}, nil
}

// RollHP readies a foe for a fight.
func (t Table) RollHP(foe *Foe) error {
	if foe.Is(hazard) {
		return rules.Refuse("%s is a hazard with no HP, not a foe to fight. /lookup tells what it does.", foe.Name)
	}
	if foe.HP.Max == 0 {
		rolled := dice.D(foe.HD, foe.hitDie()).Roll(t.Dice)
		foe.HP.Max = max(rolled.Total(), 1)
	}
	foe.HP.Now = foe.HP.Max
	return nil
}

func (m Figures) hitDie() int { return cmp.Or(m.HPDie, 8) }

// rollHD rolls the HD of a creature that a spell makes.
func rollHD(amount rules.Scaled, level int, r dice.Roller) int {
	return min(max(amount.At(level).Roll(r).Total(), 1), MaxHD)
}

// AttackNames lists the attacks that the GM can pick.
func (f *Foe) AttackNames() []string { return rules.Each(f.Repertoire(), rules.NameOf) }
