package sixsiders

import (
	"cmp"
	"maps"
	"slices"

	"tablekeeper/rules"
)

const (
	maxScore  = 6
	opposites = 7 // what two opposite faces total
	leastHP   = 3
)

// A Recruit is a player's choices for a new hero.
type Recruit struct {
	Race   Race
	Class  Class
	Level  int
	Stats  rules.Stats  // before the race's changes
	Gifts  []rules.Stat // of a versatile race: one gets +2, or two get +1
	Spells []Spell
}

// Check refuses choices that the book does not allow.
func (r Recruit) Check() error {
	for stat, score := range r.Stats {
		if score < 1 || score > maxScore {
			return rules.Refuse("A score runs from 1 to %d, and %s is %d.", maxScore, stat, score)
		}
	}
	switch {
	case len(r.Stats)+len(unpaired(r.Stats)) > len(Stats()):
		return rules.Refuse("The six scores are three pairs of opposites: 1 and 6, 2 and 5, or 3 and 4. " +
			"Give them before the race's changes.")
	case len(r.Gifts) > 2 || len(r.Gifts) > 0 && !r.Race.Versatile:
		return rules.Refuse("Only a human chooses abilities to raise: one by 2, or two by 1.")
	}
	return nil
}

// unpaired gives the opposites that some scores still lack.
func unpaired(stats rules.Stats) (owed []int) {
	for _, score := range slices.Sorted(maps.Values(stats)) {
		if i := slices.Index(owed, score); i >= 0 {
			owed = slices.Delete(owed, i, i+1)
		} else {
			owed = append(owed, opposites-score)
		}
	}
	return owed
}

// Create makes a hero, and returns the faces of the first hit die.
func (t Table) Create(r Recruit) (*Character, []int) {
	h := &Character{Race: r.Race, Class: r.Class, Level: 1, Languages: r.Race.Languages}
	h.Stats = t.scores(r)
	for stat, change := range r.changes(h.Stats) {
		h.Stats[stat] = min(max(h.Stats[stat]+change, 1), maxScore)
	}
	faces := t.hitDie(h)
	h.HP.Max = max(faces[len(faces)-1], leastHP)
	h.HP.Now = h.HP.Max
	t.study(h, r.Spells)
	for h.Level < r.Level {
		t.grow(h, r.Spells)
	}
	if h.Class.Casts() {
		h.Pack = append(h.Pack, &rules.Item{Name: "Spellbook", Tags: []rules.Tag{spellbook}, Quantity: 1})
	}
	return h, faces
}

// scores rolls those that are not given, and puts the best where the class wants them.
func (t Table) scores(r Recruit) rules.Stats {
	stats, rest := rules.Stats{}, unpaired(r.Stats)
	maps.Copy(stats, r.Stats)
	for len(stats)+len(rest) < len(Stats()) {
		face := t.d6()
		rest = append(rest, face, opposites-face)
	}
	slices.Sort(rest)
	for _, stat := range r.Class.Prizes {
		if stats[stat] == 0 {
			stats[stat], rest = rest[len(rest)-1], rest[:len(rest)-1]
		}
	}
	return stats
}

func (r Recruit) changes(stats rules.Stats) rules.Stats {
	gifts := r.Gifts
	if !r.Race.Versatile {
		return r.Race.Changes
	} else if len(gifts) == 0 {
		gifts = rules.Where(r.Class.Prizes, func(stat rules.Stat) bool { return stats[stat] < maxScore })
		slices.SortStableFunc(gifts, func(a, b rules.Stat) int { return cmp.Compare(stats[b], stats[a]) })
		gifts = gifts[:2]
	}
	changes := rules.Stats{}
	for _, stat := range gifts {
		changes[stat] = 2 / len(gifts)
	}
	return changes
}

// Kit lists the starter kit of a hero's class, in sizes that they can use.
func (b *Book) Kit(h *Character) []rules.Item {
	class, _ := rules.Exactly(b.Classes, h.Class.Name)
	return rules.Each(class.Kit, func(name string) rules.Item {
		item, _ := b.Item(name)
		if h.bothHands(item) {
			item, _ = b.Item("Short sword")
		}
		return item
	})
}
