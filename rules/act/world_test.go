package act_test

import (
	"errors"
	"fmt"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// The game of these tests: 10 HP each, 6-second rounds, and a d20 that passes over 10.
const round rules.Span = 6

type hero struct {
	rules.Sheet
	hp int
}

func (h *hero) Down() bool        { return h.hp <= 0 }
func (h *hero) Health() string    { return fmt.Sprint("HP ", h.hp) }
func (h *hero) WhileDown() string { return "is out cold." }

type monster struct {
	rules.Foe
	hp  int
	tag rules.Tag
}

func (m *monster) Health() string        { return fmt.Sprint("HP ", m.hp) }
func (m *monster) Is(tag rules.Tag) bool { return tag == m.tag }

type d20 struct{ Bonus int }

func init() { act.Register("test d20", d20{}) }

func (d d20) Throw(r dice.Roller) act.Roll {
	face := r.Roll(20)
	return act.Roll{Faces: []act.Face{{Value: face}}, Total: face + d.Bonus}.Ruled(face+d.Bonus > 10)
}

// A world is its own referee.
type world struct {
	act.Creatures // The engine asks for none of that.

	ada   *hero
	orc   *monster
	now   rules.Time
	order act.Order

	sourceRolls bool // against a save, and not its target
	harms       []act.Harm
}

// newPlay makes a play with chosen faces, by the sides of their dice. No other die may be thrown.
func newPlay(t *testing.T, faces map[int][]int) (*act.Play, *world) {
	w := &world{ada: &hero{hp: 10}, orc: &monster{Foe: rules.NewFoe("Orc", ""), hp: 10}}
	w.ada.ID, w.ada.Name, w.ada.Stats = "ada", "Ada", rules.Stats{"STR": 12}
	w.orc.ID = "orc"
	return &act.Play{World: w, Dice: &dice.Loaded{Faces: faces, Then: noDice{t}}}, w
}

type noDice struct{ t *testing.T }

func (n noDice) Roll(sides int) int {
	n.t.Errorf("a d%d was thrown that the test did not choose", sides)
	return 1
}

// fight seats Ada and the orc, at one turn of round 1.
func (w *world) fight(ada, orc, turn rules.Rank) {
	w.order = act.Order{Round: 1, Turn: turn, Seats: []*rules.Seat{{ID: "ada", Rank: ada}, {ID: "orc", Rank: orc}}}
}

func (w *world) Referee() act.Referee   { return w }
func (w *world) Now() rules.Time        { return w.now }
func (w *world) Order() act.Order       { return w.order }
func (w *world) Everybody() []act.Actor { return []act.Actor{w.ada, w.orc} }
func (w *world) Pace() rules.Pace       { return rules.Pace{Round: round} }

func (w *world) Summon(list string, beside act.Actor) ([]act.Actor, error) {
	came := &monster{Foe: rules.NewFoe(list, "")}
	came.Ally = beside.Side() == rules.PartySide
	return []act.Actor{came}, nil
}

func (w *world) Draw(table string) (string, error) {
	if table != "Omens" {
		return "", errors.New("no such table")
	}
	return "a raven", nil
}

func (w *world) Conditions() rules.Effects {
	return rules.Effects{
		{Name: "Poisoned", Condition: "poisoned", Modifier: -1},
		{Name: "Stunned", Condition: "no actions"},
		{Name: "Petrified", Condition: "no actions"},
	}
}

func (w *world) Hurt(target act.Actor, harm act.Harm) act.Wound {
	w.harms = append(w.harms, harm)
	change(target, -harm.Total())
	return act.Wound{Amount: harm.Tally, Lost: harm.Total()}
}

func (w *world) Heal(target act.Actor, amount rules.Tally) act.Wound {
	change(target, amount.Total())
	return act.Wound{Amount: amount, Healed: true}
}

func change(target act.Actor, hp int) {
	switch who := target.(type) {
	case *hero:
		who.hp += hp
	case *monster:
		who.hp += hp
		who.Down = who.hp <= 0
	}
}

func (w *world) Drain(target act.Actor, stat rules.Stat) int {
	stats := act.SheetOf(target).Stats
	stats[stat]--
	return stats[stat]
}

func (w *world) Resist(stat rules.Stat, cause act.Cause) act.Check {
	check := act.Check{Label: string(stat), By: cause.On, Test: d20{cause.Wards().Roll()}}
	if w.sourceRolls {
		check.By = cause.From
	}
	return check
}

func (w *world) Level(act.Actor) int                 { return 2 }
func (w *world) Lucky(act.Check, act.Roll) act.Actor { return nil }

// happened writes each event as its kind, whom it is about, and what or how much.
func happened(p *act.Play) []string {
	return rules.Each(p.Events, func(e act.Event) string {
		text := string(e.Kind)
		for _, part := range []string{e.Who, e.What} {
			if part != "" {
				text += " " + part
			}
		}
		if e.Amount != nil {
			text += fmt.Sprint(" ", e.Amount.Total())
		}
		if e.Effect != nil {
			text += " " + e.Effect.Name
		}
		return text
	})
}
