package act

import (
	"cmp"
	"slices"

	"tablekeeper/rules"
)

// adjectives gives the condition that each noun, or other spelling, means.
var adjectives = map[string]string{
	"blindness": "blinded", "charm": "charmed", "curse": "cursed", "disease": "diseased", "fear": "fleeing",
	"haste": "hasted", "hold": "held", "hunger": "hungry", "invisibility": "invisible", "nausea": "nauseated",
	"paralysis": "paralysed", "paralyzed": "paralysed", "petrification": "petrified", "poison": "poisoned",
	"rot": "rotting", "sleep": "asleep", "sleeping": "asleep", "slow": "slowed", "stun": "stunned",
}

// Condition finds one of a game's conditions by its adjective or its noun. Any
// other name gives an effect that is only a label.
func Condition(conditions rules.Effects, name string) (e rules.Effect, known bool) {
	for _, spelling := range []string{name, adjectives[rules.Fold(name)]} {
		if e, known := rules.Exactly(conditions, spelling); known && spelling != "" {
			return e, true
		}
	}
	// These stop an actor in every game, whether its book lists them or not.
	adjective := rules.Condition(cmp.Or(adjectives[rules.Fold(name)], rules.Fold(name)))
	if slices.Contains(disabling, adjective) {
		return adjective.Effect(), true
	}
	return rules.Effect{Name: name}, false
}

// Begin starts an effect on the target of a cause.
func (p *Play) Begin(cause Cause, e rules.Effect) {
	if e.Condition != "" && p.Stopped(cause.On, kindsOf(e.Condition)...) {
		return
	}
	e = p.Timed(e)
	if game, stacks := p.World.Referee().(stacker); stacks && game.Stack(p, cause, e) {
		return
	}
	cause.On.Core().Effects.Add(e)
	p.Show(cause.On, e)
	p.WinOver(cause, e)
}

// WinOver brings a foe to the party's side for as long as a charm of theirs holds it.
func (p *Play) WinOver(cause Cause, e rules.Effect) {
	foe := FoeOf(cause.On)
	if foe == nil || foe.Ally || e.Condition != "charmed" && e.Condition != "controlled" {
		return
	}
	if cause.From != nil && cause.From.Side() == rules.FoesSide {
		return
	}
	foe.Ally = true
	foe.Bond = e.Name
	foe.Leader = LeaderOf(cause.From)
	p.Record(cause.On, Event{Kind: WonOver})
}

// Show records that an effect is on an actor.
func (p *Play) Show(a Actor, e rules.Effect) {
	began := Event{Kind: Began, Effect: &e}
	if e.Until != 0 {
		began.Left = rules.Span(e.Until - p.World.Now())
	}
	p.Record(a, began)
}

// answers gives the roll of a foe's that each roll against it stands in for.
var answers = map[rules.Occasion]rules.Occasion{
	rules.OnAttack: rules.OnDefence, rules.OnDefence: rules.OnAttack, rules.OnSave: rules.OnAttack,
	rules.OnSpell: rules.OnSave, rules.OnBanish: rules.OnSave, rules.OnTest: rules.OnTest,
}

// Opposite turns the effects on a foe that does not roll into what they do to a
// roll against it: what hinders the foe helps the roller.
func Opposite(effects rules.Effects, occasion rules.Occasion) rules.Modifiers {
	return rules.Each(effects.Standing().Modifiers(answers[occasion]), func(m rules.Modifier) rules.Modifier {
		flipped := map[rules.Edge]rules.Edge{rules.Advantage: rules.Disadvantage, rules.Disadvantage: rules.Advantage}
		return rules.Modifier{Reason: m.Reason, Edge: flipped[m.Edge], Roll: -m.Roll, Stat: -m.Stat}
	})
}
