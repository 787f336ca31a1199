package sixsiders

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Move is an attack that a monster can make in place of its usual ones. A hit
// brings the move's own touch and steps, and not the monster's.
type Move struct {
	Name   string            `json:"name" need:"true"`
	Text   string            `json:"text,omitempty"`
	Count  int               `json:"count,omitempty" range:"0,12"`  // of rolls to hit, if more than one
	Daily  int               `json:"daily,omitempty" range:"0,100"` // rolls to hit, if they are limited
	Ranged bool              `json:"ranged,omitempty"`
	Double bool              `json:"double,omitempty"` // damage
	Touch  rules.Condition   `json:"touch,omitempty"`
	Steps  []rules.StepEntry `json:"steps,omitempty"`
}

// Names implements [rules.Named].
func (m Move) Names() []string { return []string{m.Name} }

// The attacks that a monster's short fields give it.
const (
	usualAttack  = "Usual"
	breathAttack = "Breath"
	secondBreath = "Gas"
	gazeAttack   = "Gaze"
)

// AttackNames lists the attacks that the GM can pick.
func (f *Foe) AttackNames() []string {
	names := []string{usualAttack}
	if f.Breath != nil {
		names = append(names, breathAttack)
	}
	if f.Breath != nil && f.Breath.Gas {
		names = append(names, secondBreath)
	}
	if f.Gaze != "" {
		names = append(names, f.gazeName())
	}
	return append(names, rules.Each(f.Moves, rules.NameOf)...)
}

// attackNamed gives the one of the foe's attacks that a name means.
func (f *Foe) attackNamed(typed string) (string, error) {
	switch {
	case typed == "":
		return usualAttack, nil
	case f.Gaze != "" && rules.SameName(typed, gazeAttack):
		return f.gazeName(), nil
	}
	hint := f.Name + " has: " + strings.Join(f.AttackNames(), ", ") + "."
	name, err := rules.Find(rules.Words(f.AttackNames()...), typed, "attack", hint)
	return string(name), err
}

// move gives one of the foe's moves. Any other name means its usual attack.
func (f *Foe) move(name string) Move {
	if move, has := rules.Exactly(f.Moves, name); has && name != "" {
		return move
	}
	return Move{Touch: f.Touch, Steps: f.Steps}
}

// Volley has a foe or an ally take its turn against some targets. A breath or a
// gaze falls on them all, and its blows are shared among them.
func (t Table) Volley(p *act.Play, f *Foe, targets []act.Actor, way act.Way) error {
	name, err := f.attackNamed(way.Attack)
	if err != nil {
		return err
	}
	if err := CanAttack(f); err != nil {
		return err
	}
	gazes := f.Gaze != "" && name == f.gazeName()
	breathes := f.Breath != nil && (name == breathAttack || name == secondBreath && f.Breath.Gas)
	if (gazes || breathes) && len(way.Modifiers) > 0 {
		return rules.Refuse("A modifier is added to a roll to hit, and a breath or a gaze makes none.")
	}
	if Lags(&f.Creature, p.World.Order().Round) {
		p.Title(f, "⚔️ No attack in this round")
		p.Record(f, act.Event{Kind: Lagged})
		return nil
	}
	switch {
	case f.Hazard():
		p.Title(f, "💥 It is touched")
		p.Run(p.Compile(f.Steps, 1), f, targets...)
	case gazes:
		f.gaze(p, targets)
	case breathes || way.Attack == "" && len(way.Modifiers) == 0 && t.WouldBreathe(f):
		err = t.breatheOn(p, f, targets, name == secondBreath)
	default:
		err = f.assail(p, targets, f.move(name), way)
	}
	if err != nil {
		return err
	}
	Seen(p, t.Reveal(p, f))
	return nil
}

func (f *Foe) gaze(p *act.Play, targets []act.Actor) {
	for _, target := range targets {
		p.Title(target, "✨ "+f.Name+" uses its power")
		f.afflict(p, target, f.Gaze)
	}
}

func (t Table) breatheOn(p *act.Play, f *Foe, targets []act.Actor, gas bool) error {
	breath, err := t.Breathe(f)
	if err != nil {
		return err
	}
	if gas {
		breath.Tags = []rules.Tag{Poison}
	}
	for _, target := range targets {
		p.Roll(TargetOf(target).dodge(f, breath))
	}
	return nil
}

// assail deals the foe's attacks for a round among its targets, the first getting any that are over.
func (f *Foe) assail(p *act.Play, targets []act.Actor, move Move, way act.Way) error {
	swings, err := f.spend(move, targets, p.World)
	if err != nil {
		return err
	}
	for i, target := range targets {
		share := (swings + len(targets) - 1 - i) / len(targets)
		if share == 0 {
			p.Record(f, act.Event{Kind: Outnumbered, What: target.Core().Name})
			continue
		}
		f.strikeAt(p, target, share, move, way)
	}
	return nil
}

// spend gives the number of rolls to hit that a move has now, and counts them against its limit.
func (f *Foe) spend(move Move, targets []act.Actor, world act.World) (int, error) {
	if move.Name == "" {
		swings := f.Swings(world.Order().Round)
		if f.Is(fiery) && !slices.ContainsFunc(targets, func(a act.Actor) bool { return !TargetOf(a).usesFire() }) {
			swings = min(swings, f.quickened(1))
		}
		return swings, nil
	}
	swings := f.quickened(max(move.Count, 1))
	if move.Daily == 0 {
		return swings, nil
	}
	swings = min(swings, move.Daily-f.Used.Used(move.Name, world.Now()))
	if swings <= 0 {
		return 0, rules.Refuse("%s has used %s as often as it can today.", f.Name, move.Name)
	}
	for range swings {
		f.Used.Use(move.Name, world.Now())
	}
	return swings, nil
}

// strikeAt makes some attacks on one target, and stops if the target falls.
func (f *Foe) strikeAt(p *act.Play, target act.Actor, swings int, move Move, way act.Way) {
	name, ranged := target.Core().Name, way.Ranged || move.Ranged
	if !ranged && act.Stopper(target, f.Tags...) != "" {
		p.Title(f, "⚔️ It cannot reach "+name)
		p.Stopped(target, f.Tags...)
		return
	}
	if !ranged {
		engage(p.World.Order(), f, target)
	}
	check := func(label string) act.Check {
		swing := f.swingAt(TargetOf(target), ranged)
		swing.Double = swing.Double || move.Double
		swing.Test.Modifiers = slices.Concat(swing.Test.Modifiers, way.Modifiers)
		blow := TakeBlow{Swing: swing, Move: move.Name}
		return act.Check{Label: label, By: f, On: target, Test: swing.Test, Pass: act.Steps{blow}, Attack: true}
	}
	if swings == 1 {
		p.Roll(check(cmp.Or(move.Name, "attack") + " on " + name))
		return
	}
	p.Title(f, fmt.Sprintf("⚔️ %s on %s", rules.Count(swings, "attack"), name))
	for i := range swings {
		roll := p.Aside(check(fmt.Sprint(cmp.Or(move.Name, "Attack"), " ", i+1)))
		if p.Decided == nil {
			p.Decide(roll)
		}
		if act.Fallen(target) {
			return
		}
	}
}

// usesFire reports whether a creature of fire has only one attack against the target.
func (t Target) usesFire() bool {
	if h := t.Hero; h != nil {
		weapon := h.Pack.Equipped(rules.Weapon)
		return weapon != nil && weapon.Is(flaming)
	}
	f := t.Foe
	return f.Element == fire || f.Breath != nil && f.Breath.Element == fire || slices.Contains(f.Immune, fire)
}
