package sixsiders

import (
	"fmt"
	"math"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// MaxLevel is the highest level, as 6 is the highest score.
const MaxLevel = 6

// A Character is a player's hero.
type Character struct {
	rules.Sheet
	Race      Race       `json:"race"`
	Class     Class      `json:"class"`
	Level     int        `json:"level" range:"1,6"`
	HP        rules.Pool `json:"hp"`
	Gains     []int      `json:"gains,omitempty"` // the HP that each level after the first gave
	Languages []string   `json:"languages"`
	Trained   bool       `json:"trained,omitempty"` // since the last adventure
	Burned    bool       `json:"burned,omitempty"`  // at 0 HP, by fire or acid

	Spells   []KnownSpell `json:"spells,omitempty"`
	Slots    []Slot       `json:"slots,omitempty"`
	Unchosen int          `json:"unchosen,omitempty"`

	Uses rules.Daily `json:"uses,omitzero"`
}

// Calling is the hero's level, race and class.
func (h *Character) Calling() string {
	return fmt.Sprintf("Level %d %s %s", h.Level, h.Race.Name, h.Class.Name)
}

// Health is the pool that harm changes.
func (h *Character) Health() string { return "HP " + h.HP.String() }

// Down reports whether the hero is at 0 HP.
func (h *Character) Down() bool { return h.HP.Now == 0 }

// Load has no limit: the book leaves it to common sense.
func (h *Character) Load() rules.Load {
	return rules.Load{Carried: len(h.Pack), Easy: math.MaxInt, Most: math.MaxInt}
}

// Ready refuses for a hero who can take no action.
func (h *Character) Ready() error { return act.Ready(h) }

// WhileDown says what becomes of a hero at 0 HP.
func (h *Character) WhileDown() string { return "is down at 0 HP. Any healing gets them up." }

// boons are the effects on the hero, with those of the items that they carry.
func (h *Character) boons() rules.Effects {
	all := slices.Concat(h.Effects, h.Race.Knacks)
	for _, item := range h.Pack {
		if effect, gives := item.Gives(); gives && (!item.Is(wizardly) || h.Class.Scribes) {
			all = append(all, effect)
		}
	}
	return all
}

// bearing gives the boons that count by themselves, and those that have been named.
func (h *Character) bearing(using []Aid) rules.Effects {
	return rules.Where(h.boons(), func(e rules.Effect) bool {
		return e.When == "" || slices.Contains(using, Aid(e.Name))
	})
}

const foolsLuck = "Fool's Luck"

// HasLuck reports whether Fool's Luck is still to be used today.
func (h *Character) HasLuck(now rules.Time) bool {
	return h.Class.Thieves() && h.Uses.Used(foolsLuck, now) == 0
}

// SpendLuck uses Fool's Luck for the day.
func (h *Character) SpendLuck(now rules.Time) { h.Uses.Use(foolsLuck, now) }

// Heal gives HP, halved by mummy rot, and returns the amount with its working.
func (h *Character) Heal(amount rules.Tally) rules.Tally {
	if h.Effects.Has(rotting) {
		amount = amount.Half("rot")
	}
	if h.HP.Add(amount.Total()) > 0 {
		h.Burned = false
		h.Effects.Cure(claimed)
	}
	return amount
}

// Convalesce is a day's rest in town: a d6, up to the hero's level.
func (t Table) Convalesce(h *Character) rules.Tally {
	if h.Level == 1 {
		return h.Heal(rules.Flat(1))
	}
	return h.Heal(t.throw().AtMost(h.Level))
}

// TrainingCost is the price of the next level, or a refusal if the hero cannot train.
func (b *Book) TrainingCost(h *Character) (rules.Coins, error) {
	if h.Level >= MaxLevel {
		return rules.Coins{}, rules.Refuse("%s is at level %d, the highest there is.", h.Name, MaxLevel)
	}
	switch cost := (rules.Coins{Gold: b.Training[h.Level-1]}); {
	case h.Trained:
		return cost, rules.Refuse("%s has trained since the last adventure, and one adventure gives one level.", h.Name)
	case h.Earned < cost.Worth():
		return cost, rules.Refuse("Level %d costs %s of %s's own earnings, and they have %s. "+
			"Gifts do not count; loot, treasure that is sold and /coins add do.",
			h.Level+1, cost, h.Name, rules.InCopper(h.Earned))
	default:
		return cost, nil
	}
}

// Train pays for a level, and returns the hit die's faces, of which the last counts.
func (t Table) Train(h *Character, cost rules.Coins, chosen []Spell) (faces []int, err error) {
	h.Earned, h.Trained = h.Earned-cost.Worth(), true
	return t.grow(h, chosen), h.Pay(cost)
}

func (t Table) grow(h *Character, chosen []Spell) []int {
	faces := t.hitDie(h)
	gain := faces[len(faces)-1]
	h.Level, h.Gains = h.Level+1, append(h.Gains, gain)
	h.HP = rules.Pool{Now: h.HP.Now + gain, Max: h.HP.Max + gain}
	t.study(h, chosen)
	return faces
}

// hitDie rolls until a face comes that both race and class may keep.
func (t Table) hitDie(h *Character) (faces []int) {
	least, most := max(h.Race.Die[0], h.Class.Die[0]), min(h.Race.Die[1], h.Class.Die[1])
	if h.Race.Tough && h.Class.Martial {
		least++
	}
	for len(faces) == 0 || faces[len(faces)-1] < least || faces[len(faces)-1] > most {
		faces = append(faces, t.d6())
	}
	return faces
}

// drain takes the last level and its HP, and reports whether there was one to take.
func (h *Character) drain() bool {
	if h.Level == 1 {
		return false
	}
	lost := h.HP.Max / h.Level // for a level that was set by hand
	if len(h.Gains) >= h.Level-1 {
		lost, h.Gains = h.Gains[h.Level-2], h.Gains[:h.Level-2]
	}
	h.SetLevel(h.Level - 1)
	h.HP.Max = max(h.HP.Max-lost, 1)
	h.HP.Add(0)
	return true
}

// HitPoints gives the pool that the character's bar shows.
func (h *Character) HitPoints() rules.Pool { return h.HP }
