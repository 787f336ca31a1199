package monstersmagic_test

import (
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/internal/check"
	mm "tablekeeper/rules/monstersmagic"
)

func acts(a mm.Act) bool {
	return !a.Damage.IsZero() || !a.Heals.IsZero() || a.Condition != "" || len(a.Steps) > 0
}

func wantApplied(t *testing.T, e mm.Entry, applied bool) {
	t.Helper()
	if !applied && !e.Story {
		t.Errorf("%s does nothing, and is not marked as the story's", e.Name)
	}
}

func TestEverySpellAndTechniqueDoesSomethingOrIsTheStorys(t *testing.T) {
	b := book(t)
	for _, x := range b.Cantrips {
		wantApplied(t, x.Entry, acts(x.Act))
	}
	for _, x := range b.Techniques {
		wantApplied(t, x.Entry, acts(x.Act) || x.Strikes || x.Concentrates || x.Name == "Use Item")
	}
	for _, x := range b.Charms {
		spell, err := b.Weave(mm.Cantrip{}, []mm.Charm{x}, 1, 1)
		check.NoError(t, err)
		wantApplied(t, x.Entry, acts(x.Act) || x.Many || x.AP < 0 || spell.Waits)
	}
}

func TestEveryOtherEntryDoesSomethingOrIsTheStorys(t *testing.T) {
	b := book(t)
	for _, x := range b.Heritages {
		wantApplied(t, x.Entry, x.Bonus != 0)
	}
	for _, lineage := range b.Lineages {
		for _, x := range lineage.Traits {
			wantApplied(t, x.Entry, x.Boon != mm.Boon{})
		}
	}
	for _, x := range b.Hazards {
		wantApplied(t, x.Entry, x.Save != "" || !x.Roll.IsZero() || x.Effect != nil || x.Light != "")
	}
	for _, x := range b.Items {
		magical := x.Is(rules.Magic) || x.Is(rules.Potion) || x.Is(rules.Scroll)
		wantApplied(t, mm.Entry{Name: x.Name, Story: x.Story}, !magical || x.Acts() || x.Spell != "" || x.Effect != nil)
	}
	for _, m := range b.Monsters {
		check.Equal(t, m.Name+"'s text, which could hide a rule", m.Text, "")
		for _, power := range m.Powers {
			check.NoError(t, power.Check())
		}
	}
}

func TestALongRestGivesADoomForEachPlayer(t *testing.T) {
	party := []*mm.Character{recruit(t, "Rogue", 1, nil), recruit(t, "Wizard", 1, nil), recruit(t, "Fighter", 1, nil)}
	party[0].Player, party[1].Player, party[2].Player = "ann", "ann", "bob"
	party[1].LuckPoints = party[1].LuckPool() + 2
	doom, err := mm.BeginRests(party, mm.Long)
	check.NoError(t, err)
	check.Equal(t, "two players and two spare points", doom, 4)
}

func TestAPowerCastsOnlyWhatIsInTheBook(t *testing.T) {
	for spell, missing := range map[string]bool{"Fire Bolt with Sphere and Upcast": false, "Fireball": true, "Ward with Gusto": true} {
		b := *book(t)
		b.Monsters = []mm.Monster{{Powers: []rules.Power{{Name: "Spell", Spell: spell}}}}
		check.Equal(t, spell, b.Bind() != nil, missing)
	}
}
