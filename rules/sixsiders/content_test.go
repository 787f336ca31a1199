package sixsiders_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/internal/check"
	"tablekeeper/rules/sixsiders"
)

func TestEverySpellActsOrIsTheStorys(t *testing.T) {
	b := table(t).Book
	for _, s := range slices.Concat(b.Spells, b.StaffSpells, b.ItemSpells) {
		acts := s.Harms() || len(s.Steps) > 0 || !s.Heals.IsZero() || !s.Decoys.IsZero() ||
			s.Grants != "" || s.Sways != "" || s.Hastes || s.Dispels
		if !acts && !s.Story {
			t.Errorf("%s does nothing, and is not marked as the story's", s.Name)
		}
	}
}

func TestEveryMagicItemActsOrIsTheStorys(t *testing.T) {
	b := table(t).Book
	working := []rules.Tag{"blasting", "bottled", "fireproof", "literate", "poison", "quickening", "regenerating", "scarab"}
	for _, item := range b.Items {
		affects := item.Effect != nil && !isLabel(*item.Effect)
		acts := affects || item.Spell != "" || item.Bonus != 0 || len(item.Steps) > 0 ||
			!item.Heals.IsZero() || !item.Damage.IsZero() || slices.ContainsFunc(working, item.Is)
		if item.Is(rules.Magic) && !acts && !item.Story {
			t.Errorf("%s does nothing, and is not marked as the story's", item.Name)
		}
		for spell := range strings.SplitSeq(item.Spell, ", ") {
			if spell != "" && b.Spell(spell).Text == "" {
				t.Errorf("%s casts %s, which is not in the book", item.Name, spell)
			}
		}
	}
}

func isLabel(e rules.Effect) bool {
	return e.Condition == "" && e.Modifier == 0 && e.Armor == 0 && e.WeaponBonus == 0 && len(e.Stops) == 0
}

func TestNoMonsterHidesARuleInItsText(t *testing.T) {
	s := newStage(t)
	rule := regexp.MustCompile(`(?i)\d|\b(attacks?|damage|deals|saves?|AC|HP|to hit|spells?|immune|flies|summons|calls)\b`)
	for _, m := range s.Monsters {
		if word := rule.FindString(m.Text); word != "" {
			t.Errorf("the text of %s speaks of %q, which belongs in its figures or powers", m.Name, word)
		}
		steps := m.Steps
		for _, power := range m.Special {
			check.NoError(t, power.Check())
			steps = slices.Concat(steps, power.Steps)
		}
		for _, move := range m.Moves {
			steps = slices.Concat(steps, move.Steps)
		}
		for _, step := range steps {
			checkStep(t, s, step)
		}
	}
}

func checkStep(t *testing.T, s stage, step rules.StepEntry) {
	t.Helper()
	check.NoError(t, step.Check())
	if step.Summon != "" {
		_, err := s.Muster(step.Summon)
		check.NoError(t, err)
	}
	if step.Do != "" && (sixsiders.Referee{Table: s.Table}).OddStep(step, 1) == nil {
		t.Errorf("%s is no odd rule", step.Do)
	}
}

func TestEveryOutcomeIsOneThatTheTablesGive(t *testing.T) {
	b := table(t).Book
	var results []string
	var collect func([]sixsiders.Row)
	collect = func(rows []sixsiders.Row) {
		for _, row := range rows {
			results = append(results, row.Text)
			collect(row.Reroll)
		}
	}
	for _, chart := range b.Charts {
		collect(chart.Rows)
	}
	for _, examples := range b.Examples {
		results = append(results, examples...)
	}
	for result, outcome := range b.Outcomes {
		if !slices.Contains(results, result) || outcome.Spell != "" && b.Spell(outcome.Spell).Text == "" {
			t.Errorf("no table gives %q, or its spell is not in the book", result)
		}
	}
	for _, result := range slices.Concat(b.Examples["bane"], b.Examples["power"], b.Examples["cursed"]) {
		if _, has := b.Outcomes[result]; !has {
			t.Errorf("%q does nothing", result)
		}
	}
	for _, threat := range b.Examples["ward"] {
		scroll, _ := b.Item("Scroll of protection from " + threat)
		if scroll.Effect == nil || len(scroll.Effect.Stops) == 0 {
			t.Errorf("no scroll stops %s", threat)
		}
	}
}

func TestAFoeListsOnlyItsOwnAttacks(t *testing.T) {
	s := newStage(t)
	for name, want := range map[string]string{
		"Orc": "Usual", "Gorgon": "Usual Breath", "Gold Dragon": "Usual Breath Gas", "Medusa": "Usual Gaze", "Manticore": "Usual Spikes",
	} {
		check.Equal(t, name, strings.Join(s.foe(name).AttackNames(), " "), want)
	}
}

func TestArmorThatWasFoundKeepsItsSizeAndGift(t *testing.T) {
	s := newStage(t)
	found, _ := s.rolling(2, 5, 6, 1, 1, 1).Treasure() // lightweight medium armor, for a dwarf
	for race, want := range map[string]int{"Dwarf": 2, "Human": 0, "Halfling": 0} {
		h := s.hero(race, "Fighter", 1)
		_, err := h.Gain(found[0].Of(1))
		check.NoError(t, err)
		check.Equal(t, race, h.DR(), want)
	}
	leader := s.hero("Human", "Fighter", 1, "Light armor")
	*leader.Pack[0] = leader.Pack[0].Tagged("commanding")
	for face, want := range map[int]int{1: 2, 4: 5, 6: 6} {
		check.Equal(t, "a reaction", s.rolling(face).ReactTo([]*sixsiders.Character{leader})[0].Throw.Total(), want)
	}
}

func TestAnIntelligentSwordHasABaneAndAWill(t *testing.T) {
	found, _ := newStage(t).rolling(1, 1, 6, 5, 1, 1).Treasure()
	sword := found[0]
	baned := slices.ContainsFunc(sword.Tags, func(tag rules.Tag) bool { return strings.HasPrefix(string(tag), "bane-") })
	check.Equal(t, "bane and will", []bool{baned, strings.Contains(sword.Spell, "Contest of wills")}, []bool{true, true})
}
