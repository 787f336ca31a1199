package act

import (
	"slices"

	"tablekeeper/rules"
)

// Use has a foe or an ally use one of its powers, in a part of its own. A power
// that needs no aiming finds its own targets.
func (p *Play) Use(user Actor, power rules.Power, targets []Actor) error {
	if p.spent(user, power) {
		return rules.Refuse("%s has used %s as often as it can today.", user.Core().Name, power.Name)
	}
	if !power.Aimed() {
		targets = p.reached(user, power, nil)
	}
	p.Title(user, "✨ "+power.Name)
	return p.use(user, power, targets)
}

func (p *Play) spent(user Actor, power rules.Power) bool {
	return power.Daily > 0 && FoeOf(user).Used.Used(power.Name, p.World.Now()) >= power.Daily
}

func (p *Play) use(user Actor, power rules.Power, targets []Actor) error {
	referee := p.World.Referee()
	if power.Daily > 0 {
		FoeOf(user).Used.Use(power.Name, p.World.Now())
	}
	if power.Story {
		p.Record(nil, Event{Kind: Noted, What: "The GM says what comes of it."})
	}
	if power.Spell != "" {
		if err := referee.CastAs(p, user, power.Spell, targets); err != nil {
			return err
		}
	}
	p.Run(p.Compile(power.Steps, referee.Level(user)), user, targets...)
	return nil
}

// reached gives those on whom a power falls when nobody aims it. The other is
// whoever has set it off, if anyone has.
func (p *Play) reached(user Actor, power rules.Power, other Actor) []Actor {
	switch {
	case power.On == rules.OnSelf || power.When == rules.WhenTold:
		return []Actor{user}
	case power.On != rules.OnAllies && other != nil:
		return []Actor{other}
	}
	order := p.World.Order()
	return rules.Where(p.World.Everybody(), func(a Actor) bool {
		friendly := a.Side() == user.Side()
		return order.Seat(a) != nil && !Fallen(a) && friendly == (power.On == rules.OnAllies)
	})
}

// Trigger plays those powers of an actor that something sets off, within the
// current part. The other is whoever has set them off, if anyone has.
func (p *Play) Trigger(a Actor, when rules.Trigger, other Actor) {
	foe := FoeOf(a)
	// Powers do not set each other off, or two of them could go on for ever.
	if foe == nil || foe.Hidden || p.triggered {
		return
	}
	p.triggered = true
	defer func() { p.triggered = false }()
	for _, power := range foe.Powers {
		if power.When != when || p.spent(a, power) {
			continue
		}
		before := len(p.Events)
		p.Record(a, Event{Kind: Used, What: power.Name})
		if err := p.use(a, power, p.reached(a, power, other)); err != nil {
			p.Record(nil, Event{Kind: Warned, What: err.Error()})
		}
		if nothingCame := len(p.Events) == before+1; nothingCame {
			p.Events = p.Events[:before]
		}
	}
}

// Toggle makes a fact that the GM tells true of some foes or, if it is so
// already, false again. The fact is the effect that has the power's name.
func (p *Play) Toggle(foes []Actor, fact rules.Power) error {
	named := func(e rules.Effect) bool { return rules.SameName(e.Name, fact.Name) }
	holds := slices.ContainsFunc(foes[0].Core().Effects, named)
	for _, foe := range foes {
		if holds {
			p.EndOn(foe, named)
		} else if err := p.use(foe, fact, []Actor{foe}); err != nil {
			return err
		}
	}
	return nil
}
