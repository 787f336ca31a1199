package sixsiders

import (
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

func init() {
	act.Register("sixsiders corrode", corrode{})
	act.Register("sixsiders destroy", destroy{})
	act.Register("sixsiders infect", infect{})
	act.Register("sixsiders release", release{})
	act.Register("sixsiders slay", slay{})
	act.Register("sixsiders spawn", spawn{})
}

// OddRules lists the names that a step's field "do" can have.
func (*Book) OddRules() []string {
	return []string{"corrode", "destroy", "infect", "release", "slay", "spawn"}
}

// OddStep implements [act.OddReferee].
func (r Referee) OddStep(entry rules.StepEntry, level int) act.Step {
	switch entry.Do {
	case "corrode":
		return corrode{max(entry.Amount.At(level).Roll(r.Dice).Total(), 1)}
	case "destroy":
		return destroy{}
	case "infect":
		return infect{max(entry.Lasts.Roll(level, Pace(), r.Dice), Round)}
	case "release":
		return release{}
	case "slay":
		return slay{}
	case "spawn":
		return spawn{}
	}
	return nil
}

// corrode is the step that eats some DR from body armor that is not magic.
type corrode struct {
	DR int `json:"dr"`
}

func (c corrode) Do(p *act.Play, cause act.Cause) {
	h := TargetOf(cause.On).Hero
	if h == nil {
		return
	}
	armor := h.Pack.Equipped(rules.Armor)
	if armor == nil || armor.Is(rules.Magic) || ArmorDR(*armor) == 0 {
		return
	}
	armor.Wear.Lost += min(c.DR, ArmorDR(*armor))
	p.Record(h, act.Event{Kind: Corroded, What: armor.Name, Amount: new(rules.Flat(ArmorDR(*armor)))})
}

// slay is the step that takes all of the target's HP, unless a scarab absorbs it.
type slay struct{}

func (slay) Do(p *act.Play, cause act.Cause) {
	if h := TargetOf(cause.On).Hero; h != nil && h.absorb() {
		p.Record(h, act.Event{Kind: Warded})
		return
	}
	fell(p, cause.On)
}

// destroy is as slay, for a death that nothing wards off or regenerates from.
type destroy struct{}

func (destroy) Do(p *act.Play, cause act.Cause) {
	fell(p, cause.On)
	if f := TargetOf(cause.On).Foe; f != nil {
		f.Finished = true
	}
}

// fell brings an actor to 0 HP.
func fell(p *act.Play, a act.Actor) {
	target, stood := TargetOf(a), !act.Fallen(a)
	target.hp().Now = 0
	p.Record(a, act.Event{Kind: Killed})
	if target.Hero != nil {
		p.Record(a, act.Event{Kind: BroughtDown})
		return
	}
	target.Foe.Down = true
	if stood {
		p.Trigger(a, rules.WhenFallen, nil)
	}
}

// release is the step that frees all whom its user holds.
type release struct{}

func (release) Do(p *act.Play, cause act.Cause) {
	if id := cause.From.Core().ID; id != "" {
		p.End(func(e rules.Effect) bool { return e.Source == id })
	}
}

// The names of lycanthropy, before and after it has taken hold.
const (
	infected = "Lycanthropy"
	turned   = "Lycanthrope"
)

// infect is the step that starts lycanthropy in a hero who is left with half their HP or less.
type infect struct {
	Takes rules.Span `json:"takes"`
}

func (i infect) Do(p *act.Play, cause act.Cause) {
	h := TargetOf(cause.On).Hero
	if h == nil || 2*h.HP.Now > h.HP.Max {
		return
	}
	if slices.ContainsFunc(h.Effects, func(e rules.Effect) bool { return e.Name == infected || e.Name == turned }) {
		return
	}
	p.Begin(cause, rules.Effect{Name: infected, Condition: diseased, Until: p.World.Now().Add(i.Takes)})
}

// turn makes a lycanthrope of a hero whose infection has run its course.
func (h *Character) turn(p *act.Play) {
	due := func(e rules.Effect) bool { return e.Name == infected && act.Expire(p.World.Now())(e) }
	if len(h.Effects.End(due)) > 0 {
		p.Begin(act.Cause{On: h}, rules.Effect{Name: turned})
	}
}

const claimedBy = "If slain, rises as: "

// spawn is the step that marks a fallen humanoid to rise as one of its killer's kind.
type spawn struct{}

func (spawn) Do(p *act.Play, cause act.Cause) {
	killer, victim := act.FoeOf(cause.From), TargetOf(cause.On)
	if killer == nil || !act.Fallen(cause.On) || victim.is(monstrous) || victim.is(Undead) {
		return
	}
	p.Begin(cause, rules.Effect{Name: claimedBy + killer.Kind, Condition: claimed})
}

// Slay kills the hero, and gives the kind of monster that they will rise as, if any.
func (h *Character) Slay() (risesAs string) {
	for _, e := range h.Effects.Cure(claimed) {
		risesAs = strings.TrimPrefix(e.Name, claimedBy)
	}
	h.Status, h.HP.Now, h.Effects = rules.Dead, 0, nil
	return risesAs
}
