package heroes

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

const (
	lowestStart  = 7
	highestStart = 15
	statBudget   = 72
)

// Alignments lists the three outlooks.
func Alignments() []string { return []string{"Lawful", "Neutral", "Chaotic"} }

// A Start is the level and purse that a kind of campaign begins with.
type Start struct {
	Name  string
	Level int
	Purse rules.Coins
}

// A Recruit is a player's choices for a new hero. Only Class is required.
type Recruit struct {
	Class     Class
	Level     int
	Stats     rules.Stats
	Alignment string
	Languages []string
	Spells    []Spell
}

// Check refuses stats that a new hero cannot have.
func (r Recruit) Check() error {
	_, err := buyStats(r.Stats, nil)
	return err
}

// A Birth is how a new hero came out.
type Birth struct {
	HP    dice.Throw
	Notes []string // what is allowed, but worth a second look
}

// Create makes a hero, and fills in what was not chosen.
func (t Table) Create(r Recruit) (*Character, Birth, error) {
	stats, err := buyStats(r.Stats, r.Class.Prizes)
	if err != nil {
		return nil, Birth{}, err
	}
	h := &Character{Class: r.Class, Level: 1, Alignment: r.alignment()}
	h.Stats, h.Purse = stats, t.startingPurse(r.Level)
	h.Languages = t.languages(r, stats[INT])
	firstHP := dice.Formula{Dice: []int{6}, Flat: r.Class.StartHP}
	birth := Birth{HP: firstHP.Roll(t.Dice), Notes: r.doubts(h)}
	h.HP = rules.Pool{Now: birth.HP.Total(), Max: birth.HP.Total()}
	for h.Level < r.Level {
		t.grow(h)
	}
	if feature, _ := r.Class.Feature(mastery); len(feature.With) > 1 {
		h.Mastered = feature.With[0]
	}
	if r.Class.Casting != nil {
		birth.Notes = append(birth.Notes, t.firstSpells(h, r.Spells)...)
	}
	return h, birth, nil
}

func (r Recruit) alignment() string {
	if r.Class.Devout {
		return cmp.Or(r.Alignment, "Lawful")
	}
	return cmp.Or(r.Alignment, "Neutral")
}

func (r Recruit) doubts(h *Character) []string {
	var notes []string
	if unspent := statBudget - total(h.Stats); unspent > 0 {
		notes = append(notes, rules.Count(unspent, "stat point")+" unspent. Add them with /character edit.")
	}
	if r.Class.Devout && h.Alignment == "Neutral" {
		notes = append(notes, fmt.Sprintf("A %s is Lawful or Chaotic, unless the GM allows otherwise.", r.Class.Name))
	}
	return notes
}

func total(stats rules.Stats) int {
	return rules.Sum(Stats(), func(s rules.Stat) int { return stats[s] })
}

// buyStats checks the scores given, and spends what is left on the others.
func buyStats(given rules.Stats, prizes []rules.Stat) (rules.Stats, error) {
	stats := rules.Stats{}
	for _, stat := range Stats() {
		score, chosen := given[stat]
		if chosen && (score < lowestStart || score > highestStart) {
			return nil, rules.Refuse("A new hero's stats run from %d to %d, and %s is %d.",
				lowestStart, highestStart, stat, score)
		}
		stats[stat] = lowestStart
	}
	maps.Copy(stats, given)
	if over := total(stats) - statBudget; over > 0 {
		return nil, rules.Refuse("Those stats total %d, and a new hero has %d. Take %s off.",
			total(stats), statBudget, rules.Count(over, "point"))
	}
	// The points go first towards a usual spread, and any left over to the stats that the class wants most.
	usual := []int{15, 14, 12, 11, 10, 10}
	highest := slices.Repeat([]int{highestStart}, len(prizes))
	for _, aims := range [][]int{usual, highest} {
		for i, stat := range prizes {
			if _, chosen := given[stat]; !chosen {
				stats[stat] += min(aims[i]-stats[stat], statBudget-total(stats))
			}
		}
	}
	return stats, nil
}

// RandomStats spends the budget by chance, with the best scores where the
// class wants them.
func RandomStats(class Class, picks dice.Roller) rules.Stats {
	scores := slices.Repeat([]int{lowestStart}, len(class.Prizes))
	open := []int{0, 0, 1, 1, 2, 3, 4, 5} // two stats draw double, so that heroes stand out
	for range statBudget - lowestStart*len(scores) {
		scores[dice.Pick(picks, open)]++
		open = rules.Where(open, func(i int) bool { return scores[i] < highestStart })
	}
	slices.Sort(scores)
	stats := rules.Stats{}
	for i, stat := range class.Prizes {
		stats[stat] = scores[len(scores)-1-i]
	}
	return stats
}

func (b *Book) startingPurse(level int) rules.Coins {
	purse := b.Starts[0].Purse
	for _, start := range b.Starts {
		if start.Level <= level {
			purse = start.Purse
		}
	}
	return purse
}

// languages gives Common, the hero's own tongue, and one more for each point
// of INT over 10. All that were chosen are kept.
func (b *Book) languages(r Recruit, intelligence int) []string {
	known := []string{"Common", cmp.Or(r.Class.Tongue, "Homeland tongue")}
	allowed := len(known) + max(intelligence-10, 0)
	for i, language := range slices.Concat(r.Languages, b.Languages) {
		wanted := i < len(r.Languages) || len(known) < allowed
		if wanted && !slices.ContainsFunc(known, func(k string) bool { return rules.SameName(k, language) }) {
			known = append(known, language)
		}
	}
	return known
}

// firstSpells rolls how many spells the book starts with, and writes in those
// named, or else the class's usual ones.
func (t Table) firstSpells(h *Character, named []Spell) (notes []string) {
	casting := h.Class.Casting
	allowed := casting.Knows.Roll(t.Dice).Total()
	if len(named) == 0 {
		named = rules.Each(casting.First[:min(allowed, len(casting.First))], func(name string) Spell {
			spell, _ := rules.Exactly(t.SpellsOf(h.Class), name)
			return spell
		})
	}
	h.Pack = append(h.Pack, &rules.Item{Name: casting.Book, Tags: []rules.Tag{spellbook}, Quantity: 1})
	h.Unchosen = allowed
	for _, spell := range named {
		h.write(spell)
	}
	if len(named) > allowed {
		const text = "The roll allowed %s. All %d are kept, if the GM agrees."
		notes = append(notes, fmt.Sprintf(text, rules.Count(allowed, "spell"), len(named)))
	}
	if beyond := rules.Where(named, h.beyondFirstBook); len(beyond) > 0 {
		names := rules.And(rules.Each(beyond, rules.NameOf))
		notes = append(notes, "Too high a level for a first book, unless the GM agrees: "+names+".")
	}
	if !slices.ContainsFunc(named, func(s Spell) bool { return h.Slots(s.Level).Max > 0 }) {
		notes = append(notes, "None of these spells can be cast yet. Add one of level 1 with /spells learn.")
	}
	return notes
}

// beyondFirstBook lets a veteran start with any spell that there is a slot for.
func (h *Character) beyondFirstBook(spell Spell) bool {
	return spell.Level > h.Class.Casting.UpTo && h.Slots(spell.Level).Max == 0
}

// Kit lists the starter kit of a hero's class, with its price.
func (b *Book) Kit(h *Character) (kit []rules.Item, price rules.Coins) {
	class, _ := rules.Exactly(b.Classes, h.Class.Name)
	for _, name := range class.Kit {
		item, _ := b.Item(name)
		kit = append(kit, item)
		price = price.Plus(item.Price)
	}
	return kit, price
}
