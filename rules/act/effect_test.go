package act_test

import (
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/internal/check"
)

func TestAConditionAnswersToItsNoun(t *testing.T) {
	_, w := newPlay(t, nil)
	poisoned := rules.Effect{Name: "Poisoned", Condition: "poisoned", Modifier: -1}
	for name, want := range map[string]rules.Effect{
		"poisoned":  poisoned,
		"POISON":    poisoned,
		"stun":      {Name: "Stunned", Condition: "no actions"},
		"paralysis": {Name: "Paralysed", Condition: "paralysed"}, // It stops an actor, though this game does not list it.
		"haste":     {Name: "haste"},
		"Muddy":     {Name: "Muddy"},
	} {
		got, known := act.Condition(w.Conditions(), name)
		check.Equal(t, name, got, want)
		check.Equal(t, name+" is known", known, want.Condition != "")
	}
}

func TestAFoesEffectsTurnIntoTheirOpposite(t *testing.T) {
	effects := rules.Effects{
		{Name: "Dazed", Modifier: 2, StatBonus: -1},
		{Name: "Blind", Edge: rules.Disadvantage, Occasions: []rules.Occasion{rules.OnAttack}},
		{Name: "Nimble", Edge: rules.Advantage, Occasions: []rules.Occasion{rules.OnDefence}},
		{Name: "Warded", Modifier: 5, When: "against fire"},
		{Name: "Muddy"},
	}
	dazed := rules.Modifier{Reason: "Dazed", Roll: -2, Stat: 1}
	for occasion, want := range map[rules.Occasion]rules.Modifiers{
		rules.OnAttack:  {dazed, {Reason: "Nimble", Edge: rules.Disadvantage}},
		rules.OnDefence: {dazed, {Reason: "Blind", Edge: rules.Advantage}},
		rules.OnSpell:   {dazed},
	} {
		check.Equal(t, string(occasion), act.Opposite(effects, occasion), want)
	}
}

func TestWardsAreThoseAgainstTheHarm(t *testing.T) {
	_, w := newPlay(t, nil)
	w.ada.Effects = rules.Effects{{Name: "Shell", When: "against missiles"}, {Name: "Furs", When: "against cold"}, {Name: "Muddy"}}
	w.ada.Pack = rules.Pack{{Name: "Charm", Effect: &rules.Effect{When: "against fire"}}}
	check.Equal(t, "wards", act.Wards(w.ada, "fire", act.Missile), rules.Effects{{Name: "Shell"}, {Name: "Charm"}})
}
