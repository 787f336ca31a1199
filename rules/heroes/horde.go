package heroes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// MaxHorde is how many foes can press one hero at once.
const MaxHorde = 4

// horde makes a test 1 harder for each member after the first.
func horde(size int) rules.Modifier {
	return rules.Modifier{Reason: fmt.Sprintf("horde of %d", size), Roll: max(size-1, 0)}
}

// HordeOn lists the foes that mob a victim and can still fight. The fight may be nil.
func HordeOn(f *Fight, victim act.Actor) []*Foe {
	if f == nil {
		return nil
	}
	horde := rules.Where(f.Standing(), func(foe *Foe) bool { return foe.Horde == victim.Core().ID && foe.Active() })
	return horde[:min(len(horde), MaxHorde)]
}

// pressingPrefix begins the mark that says whom a foe has reached, and in which round.
const pressingPrefix = "on "

func isPressing(mark rules.Tag) bool { return strings.HasPrefix(string(mark), pressingPrefix) }

// Press divides some foes into those that can reach a victim with an attack and
// those for whom there is no room, who keep their action. The fight may be nil.
func Press(f *Fight, foes []*Foe, victim act.Actor, attack string) (reaching, crowdedOut []*Foe) {
	if picked, has := rules.Exactly(foes[0].Repertoire(), attack); has && picked.Kind != "" {
		return foes, nil // Only melee needs room.
	}
	if f == nil {
		room := min(len(foes), MaxHorde)
		return foes[:room], foes[room:]
	}
	on := rules.Tag(fmt.Sprintf("%s%s %d", pressingPrefix, victim.Core().ID, f.Round))
	already := rules.Where(f.Standing(), func(foe *Foe) bool { return f.Seat(foe.ID).Marked(on) })
	room := MaxHorde - len(already)
	for _, foe := range foes {
		seat := cmp.Or(f.Seat(foe.ID), &rules.Seat{}) // A foe from the bestiary has none.
		switch {
		case seat.Marked(on):
			reaching = append(reaching, foe)
		case room > 0:
			room--
			seat.Marks = slices.DeleteFunc(seat.Marks, isPressing)
			seat.Mark(on)
			reaching = append(reaching, foe)
		default:
			seat.Acted = false
			crowdedOut = append(crowdedOut, foe)
		}
	}
	return reaching, crowdedOut
}

// Mob notes that some foes have attacked a victim together, which makes them a horde
// until they next attack. One that attacks alone leaves its horde. The fight may be nil.
func Mob(f *Fight, foes []*Foe, victim act.Actor) {
	for _, foe := range foes {
		if f == nil || f.Seat(foe.ID) == nil {
			continue
		}
		f.Seat(foe.ID).Acted = true
		foe.Horde = ""
		if len(foes) > 1 {
			foe.Horde = victim.Core().ID
		}
	}
}
