package heroes

import (
	"cmp"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Defences sets up a check against each of a foe's blows. Lucky is spent on the first alone.
func (t Table) Defences(h *Character, blows []Blow, c Circumstances) ([]act.Check, error) {
	var checks []act.Check
	for _, blow := range blows {
		test, err := t.Defend(h, &blow, c)
		if err != nil {
			return nil, err
		}
		checks = append(checks, blow.check(h, c.Against, test))
		c.Using = rules.Where(c.Using, func(aid Aid) bool { return aid.Feature.Power != Lucky })
	}
	return checks, nil
}

func (b Blow) check(h *Character, foe *Foe, test Test) act.Check {
	steps := act.Steps{TakeBlow{b}}
	return act.Check{Label: cmp.Or(b.Name, "Defence"), By: h, From: foe, On: h, Test: test, Pass: steps, Fail: steps, Defence: true}
}

// Flurry rolls several defences before any is settled, and returns how they fell.
// A rider is tested once, so it stays only on the first blow that could bring it.
func Flurry(p *act.Play, checks []act.Check) []act.Roll {
	var rolls []act.Roll
	var ridden []RiderEffect
	for i, check := range checks {
		roll, take := p.Throw(check), check.Fail[0].(TakeBlow)
		switch rider := take.Blow.Rider; {
		case rider == nil:
		case slices.Contains(ridden, rider.Effect):
			take.Blow.Rider = nil
			checks[i].Pass, checks[i].Fail = act.Steps{take}, act.Steps{take}
		case !roll.Passed && !roll.Undecided:
			ridden = append(ridden, rider.Effect)
		}
		rolls = append(rolls, roll)
	}
	return rolls
}

// TakeBlow is the step that does whatever a hero's defence has not stopped.
type TakeBlow struct {
	Blow Blow `json:"blow"`
}

// Do implements [act.Step].
func (b TakeBlow) Do(p *act.Play, cause act.Cause) {
	t, h, foe, blow := tableOf(p), cause.On.(*Character), cause.From.(*Foe), b.Blow
	defence := Roll{Kept: cause.Roll.Natural(), Outcome: Outcome(cause.Roll.Outcome)}
	if !blow.Lands(defence.Outcome) {
		return
	}
	if !blow.Damage.IsZero() {
		p.Hurt(h, act.Harm{Tally: t.Suffer(h, foe, blow, defence), Direct: true})
	}
	if cause.Roll.Passed {
		return
	}
	switch rider := blow.Rider; {
	case rider == nil || !rider.Threatens(h, defence):
	case rider.Test == "":
		TakeRider{*rider}.Do(p, cause)
	default:
		save, _ := t.saveAgainst(h, foe, *rider, Circumstances{}) // Only an aid can be refused.
		save.Final = true
		p.Aside(save)
	}
	p.Run(p.Compile(blow.Steps, foe.HD), foe, h)
}

func (t Table) saveAgainst(h *Character, foe *Foe, r Rider, c Circumstances) (act.Check, error) {
	test, err := t.Resist(h, foe, r, c)
	label := string(r.Test) + " save against " + r.String()
	return act.Check{Label: label, By: h, From: foe, On: h, Test: test, Fail: act.Steps{TakeRider{r}}}, err
}

// Endure plays a gaze or a wail, against which there is no defence but its own save.
func (t Table) Endure(p *act.Play, h *Character, power Blow, c Circumstances) error {
	foe, title := c.Against, c.Against.Name+": "+power.Name
	switch rider := power.Rider; {
	case rider == nil:
		p.Title(h, "💥 "+title)
	case rider.Wasted(h):
		p.Title(h, "🛡️ "+title)
		p.Record(h, act.Event{Kind: Proof})
	case rider.Test == "":
		p.Title(h, "💥 "+title)
		TakeRider{*rider}.Do(p, act.Cause{From: foe, On: h})
	default:
		save, err := t.saveAgainst(h, foe, *rider, c)
		if err != nil {
			return err
		}
		p.Roll(save)
		p.Record(nil, act.Event{Kind: act.Noted, What: title})
	}
	p.Run(p.Compile(power.Steps, foe.HD), foe, h)
	return nil
}

// TakeRider is the step that applies a rider which was not resisted.
type TakeRider struct {
	Rider Rider `json:"rider"`
}

// Do implements [act.Step].
func (r TakeRider) Do(p *act.Play, cause act.Cause) {
	t, h, foe := tableOf(p), cause.On.(*Character), cause.From.(*Foe)
	switch rider := r.Rider; rider.Effect {
	case fells:
		fell{OutOfAction}.Do(p, cause)
	case wounds:
		damage := h.endure(rules.Throw(rider.Damage, p.Dice), foe, Blow{Venom: rider.Venom})
		act.Damage{Amount: act.Thrown(damage), Direct: true}.Do(p, cause)
	case drainsStrength:
		act.Drain{Stat: STR}.Do(p, cause)
	case drainsLevel:
		drainLevel(p, h)
	default:
		effect := t.lingering(foe, rider)
		first := slices.IndexFunc(h.Effects, func(e rules.Effect) bool { return e.Condition == effect.Condition })
		if first >= 0 && (rider.Effect == poisons || rider.Effect == sickens) {
			p.Show(h, h.Effects[first]) // A second dose buys no time.
			return
		}
		act.Apply{Effect: effect}.Do(p, cause)
	}
}

func drainLevel(p *act.Play, h *Character) {
	if h.drain() {
		p.Report(h, act.Event{Kind: act.Drained, What: "level", Amount: new(rules.Flat(h.Level))})
		return
	}
	imperil(p, h, OutOfAction, "There is no level left to drain.")
}

// imperil leaves it to the GM whether a hero really comes to the end that the book gives.
func imperil(p *act.Play, h *Character, end rules.Condition, why string) {
	p.Record(h, act.Event{Kind: Imperilled, What: why, Effect: &rules.Effect{Condition: end}})
}

// fell is the step that kills, or puts Out of Action, whatever the target's HP.
type fell struct{ end rules.Condition }

func (f fell) Do(p *act.Play, cause act.Cause) {
	tableOf(p).fell(TargetOf(cause.On), f.end)
	p.Report(cause.On, act.Event{Kind: Felled})
}
