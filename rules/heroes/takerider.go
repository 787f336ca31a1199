package heroes

import (
	"fmt"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// bring puts a rider on the target within the current part, after any save against it.
func (r Rider) bring(p *act.Play, cause act.Cause) {
	foe := opponentOf(cause.From)
	if act.FoeOf(cause.On) != nil && act.Fallen(cause.On) {
		return
	}
	if r.cannotTouch(TargetOf(cause.On), foe) {
		p.Record(cause.On, act.Event{Kind: act.Spared})
		return
	}
	if p.Stopped(cause.On, r.kinds(foe)...) {
		return
	}
	switch {
	case r.Test == "":
		TakeRider{r}.Do(p, cause)
	case attackerRolls(foe, cause.On):
		act.Save{Stat: r.Test, Failed: act.Steps{TakeRider{r}}}.Do(p, cause)
	default:
		save, _ := tableOf(p).saveAgainst(cause.On, foe, r, Circumstances{}) // Only an aid can be refused.
		save.Final = true
		p.Aside(save)
	}
}

func (t Table) saveAgainst(victim act.Actor, foe *Foe, r Rider, c Circumstances) (act.Check, error) {
	test, err := t.Resist(roller(victim), foe, r, c)
	if err != nil {
		return act.Check{}, err
	}
	label := string(r.Test) + " save against " + r.String()
	return act.Check{Label: label, By: victim, From: foe, On: victim, Test: test, Fail: act.Steps{TakeRider{r}}}, nil
}

// Undergo plays a gaze or a wail, against which there is no defence but its own save.
func (t Table) Undergo(p *act.Play, victim act.Actor, power Blow, c Circumstances) error {
	foe := c.Against
	title := foe.Name + ": " + power.Name
	cause := act.Cause{From: foe, On: victim}
	switch rider := power.Rider; {
	case rider == nil:
		p.Title(victim, "💥 "+title)
	case rider.Wasted(roller(victim)):
		p.Title(victim, "🛡️ "+title)
		p.Record(victim, act.Event{Kind: Proof})
	case rider.cannotTouch(TargetOf(victim), foe) || act.Stopper(victim, rider.kinds(foe)...) != "":
		p.Title(victim, "🛡️ "+title)
		rider.bring(p, cause)
	case rider.Test == "" || attackerRolls(foe, victim):
		p.Title(victim, "💥 "+title)
		rider.bring(p, cause)
	default:
		save, err := t.saveAgainst(victim, foe, *rider, c)
		if err != nil {
			return err
		}
		p.Roll(save)
		p.Record(nil, act.Event{Kind: act.Noted, What: title})
	}
	for _, rider := range power.Also {
		rider.bring(p, cause)
	}
	p.Run(p.Compile(power.Steps, foe.HD), foe, victim)
	return nil
}

// TakeRider is the step that applies a rider which was not resisted.
type TakeRider struct {
	Rider Rider `json:"rider"`
}

// Do implements [act.Step].
func (r TakeRider) Do(p *act.Play, cause act.Cause) {
	foe := opponentOf(cause.From)
	switch rider := r.Rider; rider.Effect {
	case fells:
		fell{OutOfAction}.Do(p, cause)
	case wounds:
		blow := Blow{Venom: rider.Venom, Element: rider.Element}
		blow.Armor = armorOf(act.Wards(cause.On, foe.nature()...))
		blow.deal(p, rules.Throw(rider.Damage, p.Dice), foe, TargetOf(cause.On))
	case drainsStrength:
		act.Drain{Stat: STR}.Do(p, cause)
	case drainsLevel:
		drainLevel(p, cause)
	default:
		rider.linger(p, cause)
	}
}

// linger starts the effect that a rider leaves.
func (r Rider) linger(p *act.Play, cause act.Cause) {
	foe := opponentOf(cause.From)
	effect := tableOf(p).lingering(foe, r)
	current := cause.On.Core().Effects
	first := slices.IndexFunc(current, func(e rules.Effect) bool { return e.Condition == effect.Condition })
	if first >= 0 && (r.Effect == poisons || r.Effect == sickens || r.Effect == infects) {
		p.Show(cause.On, current[first]) // A second dose buys no time.
		return
	}
	if effect.Test != "" && attackerRolls(foe, cause.On) {
		effect.Source, effect.Against = foe.ID, opponentOf(cause.On).HD // The ally rolls to keep it up.
	}
	act.Apply{Effect: effect}.Do(p, cause)
}

func (t Table) lingering(foe *Foe, r Rider) rules.Effect {
	switch {
	case r.Effect == paralyses && r.Rounds.IsZero():
		e := paralysis(foe.HD)
		if foe.Is(Undead) {
			e.Source = string(Undead)
		}
		return e
	case r.Effect == paralyses:
		e := Paralysed.Effect()
		e.Until = t.Now.Add(rules.Span(r.Rounds.Roll(t.Dice).Total()) * Round)
		return e
	case r.Effect == poisons:
		return t.poison()
	case r.Effect == sickens:
		return t.disease()
	case r.Effect == drainsBlood && foe.ID != "":
		name := "Drained by " + foe.Name
		return rules.Effect{Name: name, Condition: bleeding, Source: foe.ID, Damage: r.Damage, Every: Round}
	case r.Effect == drainsBlood:
		return rules.Effect{Name: fmt.Sprintf("Drained by %s for %s a round", foe.Name, r.Damage), Condition: bleeding}
	case r.Effect == petrifies:
		return petrified.Effect()
	case r.Effect == charms:
		e := charmed.Effect()
		e.Source = foe.ID
		e.Test, e.Every = r.Test, Round
		e.Against = foe.HD - r.StatBonus
		return e
	case r.Effect == swallows:
		return swallowing(foe)
	case r.Effect == infects:
		return t.lycanthropy()
	}
	return rotting.Effect()
}

// drainLevel takes a level from a hero, or a Hit Die and its share of HP from a creature.
func drainLevel(p *act.Play, cause act.Cause) {
	victim := TargetOf(cause.On)
	if h := victim.Hero; h != nil {
		drained := h.drain()
		if !drained {
			imperil(p, h, OutOfAction, "There is no level left to drain.")
			return
		}
		p.Report(h, act.Event{Kind: act.Drained, What: "level", Amount: new(rules.Flat(h.Level))})
		return
	}
	foe := victim.Foe
	if foe.HD <= 1 {
		fell{OutOfAction}.Do(p, cause)
		return
	}
	foe.HP.Max -= foe.HP.Max / foe.HD
	foe.HP.Now = min(foe.HP.Now, foe.HP.Max)
	foe.HD--
	p.Report(foe, act.Event{Kind: act.Drained, What: "HD", Amount: new(rules.Flat(foe.HD))})
}

// imperil leaves it to the GM whether a hero really comes to the end that the book gives.
func imperil(p *act.Play, h *Character, end rules.Condition, why string) {
	p.Record(h, act.Event{Kind: Imperilled, What: why, Effect: &rules.Effect{Condition: end}})
}

// fell is the step that kills, or puts Out of Action, whatever the target's HP.
type fell struct{ end rules.Condition }

func (f fell) Do(p *act.Play, cause act.Cause) {
	stood := !act.Fallen(cause.On)
	tableOf(p).fell(TargetOf(cause.On), f.end)
	p.Report(cause.On, act.Event{Kind: Felled})
	if stood {
		p.Trigger(cause.On, rules.WhenFallen, nil)
	}
}
