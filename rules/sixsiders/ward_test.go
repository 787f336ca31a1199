package sixsiders_test

import (
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/internal/check"
	"tablekeeper/rules/sixsiders"
)

func TestAWardAgainstMissilesAddsToACOnlyFromAfar(t *testing.T) {
	s := newStage(t)
	for _, target := range []sixsiders.Target{{Hero: s.hero("Human", "Fighter", 1)}, s.target("Ogre")} {
		bare := target.AC(false)
		target.Creature().Effects.Add(rules.Effect{Name: "Gale", Armor: 2, When: "against missiles"})
		check.Equal(t, "AC gained, close by and from afar", []int{target.AC(false) - bare, target.AC(true) - bare}, []int{0, 2})
	}
}

func TestAWardHelpsOnlyAgainstItsOwnBreath(t *testing.T) {
	s := newStage(t)
	h := s.hero("Human", "Fighter", 1)
	h.Effects.Add(rules.Effect{Name: "Salve", Modifier: 2, When: "against fire"})
	total := func(element rules.Tag) int {
		return h.Dodge(s.foe("Ogre"), sixsiders.Harm{Tags: []rules.Tag{element}}).Test.Throw(s.rolling(3).Dice).Total
	}
	check.Equal(t, "the save against fire, over that against cold", total("fire")-total("cold"), 2)
}
