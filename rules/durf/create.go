package durf

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// A Birth is how a new character came out.
type Birth struct {
	Belongings []int // the d40s
	Gold       rules.Tally
}

// CheckStats refuses attributes that nobody can have.
func CheckStats(stats rules.Stats) error {
	for _, stat := range Stats() {
		if score, given := stats[stat]; given && (score < 1 || score > MaxScore) {
			return rules.Refuse("An attribute runs from 1 to %d, and starts as a d3. %s is %d.", MaxScore, stat, score)
		}
	}
	return nil
}

// Create makes a character, and rolls the attributes that are not given.
func (t Table) Create(given rules.Stats, picks dice.Roller) (*Character, Birth) {
	const belongings, goldTimes = 3, 5
	pc := &Character{Body: Body{HD: 1}, Sheet: rules.Sheet{Stats: rules.Stats{}}}
	for _, stat := range Stats() {
		pc.Stats[stat] = given[stat]
		if given[stat] == 0 {
			pc.Stats[stat] = t.Dice.Roll(3)
		}
	}
	var birth Birth
	for len(birth.Belongings) < belongings {
		if roll := 10*t.Dice.Roll(4) + t.Dice.Roll(10)%10; !slices.Contains(birth.Belongings, roll) {
			birth.Belongings = append(birth.Belongings, roll)
		}
	}
	names := []string{"Dagger", "Supply", "Supply"}
	for _, roll := range birth.Belongings {
		names = append(names, t.Belongings[roll]...)
	}
	for _, name := range names {
		t.bestow(pc, name, picks)
	}
	birth.Gold = rules.Throw(dice.D(2, 6), t.Dice).Times(goldTimes, "gp")
	pc.Purse.Gold = birth.Gold.Total()
	return pc, birth
}

func (t Table) bestow(pc *Character, name string, picks dice.Roller) {
	item, known := t.Item(name)
	switch {
	case name == "A known spell":
		pc.Spells = append(pc.Spells, dice.Pick(picks, t.Spells).Name)
		return
	case name == "Scroll of a spell":
		item = rules.ScrollOf(dice.Pick(picks, t.Spells).Name, 0).Tagged(unchosen)
	case !known:
		item = rules.Item{Name: name}
	}
	_, _ = pc.Gain(item.Of(1)) // a new pack has room
}

// MayChooseScroll reports whether the character has a starting scroll, whose spell is theirs to pick.
func (pc *Character) MayChooseScroll() bool { return pc.Pack.Tagged(unchosen) != nil }

// ChooseScroll settles the spell of that scroll.
func (pc *Character) ChooseScroll(spell Spell) error {
	scroll := pc.Pack.Tagged(unchosen)
	if scroll == nil {
		return rules.Refuse("%s has no starting scroll left to choose a spell for.", pc.Name)
	}
	*scroll = rules.ScrollOf(spell.Name, 0).Of(scroll.Quantity)
	return nil
}
