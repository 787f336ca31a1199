package heroes

import (
	"slices"
	"strconv"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Check is the hero's attack on some targets, of which there may be none. Damage
// spills from each to the next.
func (s Swing) Check(h *Character, label string, test Test, targets []act.Actor) act.Check {
	check := act.Check{Label: label, By: h, Test: test, Pass: act.Steps{Hit{Swing: s}}, Attack: true}
	if len(targets) > 0 {
		check.On, check.Behind = targets[0], targets[1:]
	}
	return check
}

func targetsOf(cause act.Cause) []act.Actor {
	if cause.On == nil {
		return nil
	}
	return append([]act.Actor{cause.On}, cause.Behind...)
}

// Hit is the step that deals the damage of a hero's attack.
type Hit struct {
	Swing Swing `json:"swing"`

	// These are set on the event that it leaves, so that the hit can be moved.
	Damage rules.Tally `json:"-"`
	Losses []Loss      `json:"-"`
	Aim    *Aim        `json:"-"`
}

// A Loss is the HP that a hit took from one target.
type Loss struct {
	On act.Actor
	HP int
}

// Do implements [act.Step].
func (h Hit) Do(p *act.Play, cause act.Cause) {
	swing := h.Swing
	if cause.On != nil {
		if takeImage(p, cause.On) {
			return
		}
		swing.Edge = netEdge(swing.Edge, opponentOf(cause.On).damageEdge(swing.Kinds))
	}
	h.Damage = swing.Roll(p.Dice, cause.Roll.Outcome == rules.Outcome(Critical))
	h.Aim = aimOf(cause)
	h.Losses = h.Swing.Deal(p, h.Damage, targetsOf(cause))
	p.Record(cause.From, act.Event{Kind: HitLanded, Step: h})
}

// Deal hurts the first target, and spills what is left over onto the next.
func (s Swing) Deal(p *act.Play, damage rules.Tally, targets []act.Actor) []Loss {
	if len(targets) == 0 {
		p.Record(nil, act.Event{Kind: act.Damaged, Amount: &damage})
		return nil
	}
	damage = s.through(TargetOf(targets[0]), damage)
	first := p.Hurt(targets[0], act.Harm{Tally: damage, Kinds: s.Kinds, Direct: true})
	losses := []Loss{{On: targets[0], HP: first.Lost}}
	left := first.Amount.Total() - first.Lost
	for i := 1; i < len(targets) && left > 0; i++ {
		before, target := TargetOf(targets[i-1]), TargetOf(targets[i])
		if before.Foe == nil || !before.Foe.Down {
			break
		}
		through := s.spill(before, target, rules.Flat(left)).Total()
		if target.Opponent().immune(s.Kinds...) {
			through = 0
		}
		lost := target.Hurt(through)
		// The event has no figure, which would tell how many HP the one before had.
		p.Report(targets[i], act.Event{Kind: Spilled})
		if lost > 0 && act.Fallen(targets[i]) {
			p.Trigger(targets[i], rules.WhenFallen, nil)
		}
		losses = append(losses, Loss{On: targets[i], HP: lost})
		left = through - lost
	}
	return losses
}

// through gives the damage that is left after a target's armor and resistances.
func (s Swing) through(target Target, damage rules.Tally) rules.Tally {
	if target.Hero != nil {
		return target.Withstand(damage)
	}
	return target.Foe.Withstand(damage, s)
}

// spill is as through, for what is left over from the target before. If that was of
// the same kind, only armor is taken off, or a resistance would halve the hit twice.
func (s Swing) spill(before, target Target, damage rules.Tally) rules.Tally {
	if target.Opponent().Kind == before.Opponent().Kind {
		return target.Withstand(damage)
	}
	return s.through(target, damage)
}

// QuickDraw is the DEX test that lets a hero make an attack before initiative.
func (t Table) QuickDraw(attack act.Check, swing Swing) act.Check {
	h := attack.By.(*Character)
	strike := FirstStrike{attack.Label, attack.Test.(Test), swing}
	test := t.Plain(h, DEX, rules.OnTest)
	if attack.On != nil {
		test = test.facing(rules.OnTest, attack.On.Core().Name, opponentOf(attack.On))
	}
	return act.Check{
		Label: "Quick Draw", By: h, On: attack.On, Behind: attack.Behind,
		Test: test, Pass: act.Steps{strike},
	}
}

// FirstStrike is the step that makes the attack of a Quick Draw.
type FirstStrike struct {
	Label string `json:"label"`
	Test  Test   `json:"test"`
	Swing Swing  `json:"swing"`
}

// Do implements [act.Step].
func (f FirstStrike) Do(p *act.Play, cause act.Cause) {
	p.Decide(p.Roll(f.Swing.Check(cause.From.(*Character), f.Label, f.Test, targetsOf(cause))))
}

func netEdge(one, other rules.Edge) rules.Edge {
	return Test{Modifiers: rules.Modifiers{{Edge: one}, {Edge: other}}}.Edge()
}

// takeImage has one of a target's mirror images take an attack, and reports whether there was one.
func takeImage(p *act.Play, target act.Actor) bool {
	effects := target.Core().Effects
	i := slices.IndexFunc(effects, func(e rules.Effect) bool { return e.Condition == mirrored })
	if i < 0 {
		return false
	}
	effects[i].Count = max(effects[i].Count-1, 0)
	p.Record(target, act.Event{Kind: Decoyed, What: strconv.Itoa(effects[i].Count)})
	p.EndOn(target, func(e rules.Effect) bool { return e.Condition == mirrored && e.Count == 0 })
	return true
}

// An Aim is how good a hit was, apart from whom it was made on.
type Aim struct {
	Margin   int  `json:"margin"` // under the stat
	Critical bool `json:"critical,omitempty"`
	Unrolled bool `json:"unrolled,omitempty"` // its target was helpless
}

func aimOf(cause act.Cause) *Aim {
	roll := cause.Roll
	if roll.Goal == nil {
		return &Aim{Unrolled: true}
	}
	// Fate that the GM has called a hit was as good as one under the stat.
	margin := max(roll.Goal.Score+roll.Goal.Shift-roll.Total, 1)
	return &Aim{Margin: margin + difficulty(roller(cause.From), targetsOf(cause)), Critical: roll.Natural() == 1}
}

// Hits reports whether the same roll would have hit some other targets.
func (a Aim) Hits(h *Character, targets []act.Actor) bool {
	if a.Critical || act.Helpless(targets[0]) {
		return true
	}
	return !a.Unrolled && a.Margin > difficulty(h, targets)
}

// difficulty is how much harder some targets make an attack on them.
func difficulty(h *Character, targets []act.Actor) int {
	if len(targets) == 0 {
		return 0
	}
	test := Test{Level: h.Level}.amid(rules.OnAttack, Circumstances{Against: Strongest(Opponents(targets))})
	return test.Modifiers.Roll() - test.Modifiers.Stat() + horde(len(targets)).Roll
}
