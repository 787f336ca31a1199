package act_test

import (
	"encoding/json"
	"maps"
	"strings"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/internal/check"
)

func entries(t *testing.T, text string) (all []rules.StepEntry) {
	t.Helper()
	check.NoError(t, json.Unmarshal([]byte(text), &all))
	return all
}

// Each is played at level 2, by Ada on the orc and then on herself.
var scripts = []struct {
	name, steps string
	faces       map[int][]int
	want        string
}{
	{"damage is thrown once for all", `[{"damage": "d6 + 1/level"}]`, map[int][]int{6: {3}}, "damaged Orc 5, damaged Ada 5"},
	{"heal", `[{"heal": "d4/level"}]`, map[int][]int{4: {1, 2}}, "healed Orc 3, healed Ada 3"},
	{"apply and cure, by the noun", `[{"apply": "poison"}, {"cure": ["poison"]}]`, nil,
		"began Orc Poisoned, ended Orc Poisoned, began Ada Poisoned, ended Ada Poisoned"},
	{"a cure spares a like condition", `[{"apply": "stun"}, {"cure": ["petrified"]}]`, nil, "began Orc Stunned, began Ada Stunned"},
	{"nothing begins on a fallen foe", `[{"damage": "10"}, {"apply": "Singed"}]`, nil, "damaged Orc 10, damaged Ada 10, began Ada Singed"},
	{"a save halves, and stops the rest", `[{"save": "STR"}, {"damage": "d6", "half": true}, {"apply": "Singed"}]`, map[int][]int{20: {10, 11}, 6: {5}},
		"mentioned Orc STR, damaged Orc 5, began Orc Singed, mentioned Ada STR, damaged Ada 3"},
	{"a second save follows only a failed one", `[{"save": "STR"}, {"save": "CON"}, {"damage": "2"}]`, map[int][]int{20: {1, 1, 20}},
		"mentioned Orc STR, mentioned Orc CON, damaged Orc 2, mentioned Ada STR"},
	{"drain", `[{"drain": "STR"}]`, nil, "spared Orc, drained Ada STR 11"},
	{"summon, draw and self happen once", `[{"summon": "Wolf"}, {"draw": "Omens"}, {"heal": "1", "self": true}]`, nil, "summoned Wolf, drew a raven, healed Ada 1"},
	{"a missing table is a warning", `[{"draw": "Loot"}]`, nil, "warned no such table"},
	{"if and unless", `[{"heal": "1", "if": ["friend"]}, {"damage": "2", "unless": ["friend"]}, {"damage": "3", "if": ["enemy", "helpless"]}]`, nil,
		"damaged Orc 2, healed Ada 1"},
	{"self asks of the target", `[{"heal": "1", "self": true, "if": ["undead"]}]`, nil, "healed Ada 1"},
}

func TestStepsDoTheSameWhetherFreshOrStored(t *testing.T) {
	for _, c := range scripts {
		for _, stored := range []bool{false, true} {
			faces := map[int][]int{}
			maps.Copy(faces, c.faces)
			p, w := newPlay(t, faces)
			w.orc.tag = "undead"
			script := p.Compile(entries(t, c.steps), 2)
			if stored {
				// Dice that have yet to be thrown are shared only until they are stored.
				faces[6], faces[4] = append(faces[6], faces[6]...), append(faces[4], faces[4]...)
				text := check.Must(json.Marshal(script))
				script = act.Script{}
				check.NoError(t, json.Unmarshal(text, &script))
			}
			p.Run(script, w.ada, w.orc, w.ada)
			check.Equal(t, c.name, strings.Join(happened(p), ", "), c.want)
		}
	}
}

func TestAppliedEffectsTakeTheirLengthAndFigures(t *testing.T) {
	p, w := newPlay(t, map[int][]int{4: {3}})
	w.now = 100
	p.Run(p.Compile(entries(t, `[{"apply": "poison", "with": {"modifier": -4}, "lasts": "d4 + 1/level rounds"}]`), 2), w.ada, w.orc)
	check.Equal(t, "effects", w.orc.Effects, rules.Effects{{Name: "Poisoned", Condition: "poisoned", Modifier: -4, Until: 130}})
	check.Equal(t, "time left", p.Events[0].Left, 30)
}

func TestAWardHelpsTheSaveAgainstItsHarm(t *testing.T) {
	for when, hp := range map[string]int{"against fire": 10, "against spells": 10, "against cold": 6} {
		p, w := newPlay(t, map[int][]int{20: {9}})
		w.ada.Effects.Add(rules.Effect{Name: "Ward", Modifier: 2, When: when})
		p.Run(p.Compile(entries(t, `[{"save": "STR"}, {"damage": "4", "kind": "fire"}]`), 1, act.Spell), w.orc, w.ada)
		check.Equal(t, "HP with a ward "+when, w.ada.hp, hp)
	}
}

func TestDamageTellsTheRefereeWhatItIs(t *testing.T) {
	p, w := newPlay(t, map[int][]int{20: {20}})
	p.Run(p.Compile(entries(t, `[{"save": "STR"}, {"damage": "4", "kind": "fire", "direct": true, "half": true}]`), 1, act.Spell), w.ada, w.orc)
	harm := w.harms[0]
	check.Equal(t, "damage", harm.Total(), 2)
	check.Equal(t, "kinds", harm.Kinds, []rules.Tag{"fire", "spell"})
	check.Equal(t, "direct and saved", []bool{harm.Direct, harm.Saved}, []bool{true, true})
}

func TestWhereTheSourceRollsASaveItsPassIsTheTargetsFailure(t *testing.T) {
	p, w := newPlay(t, map[int][]int{20: {11, 10}})
	w.sourceRolls = true
	p.Run(p.Compile(entries(t, `[{"save": "STR"}, {"damage": "2"}]`), 1), w.ada, w.orc, w.orc)
	check.Equal(t, "events", happened(p), []string{"mentioned Ada STR", "damaged Orc 2", "mentioned Ada STR", "resisted Orc"})
}

func TestAPotionHealsAndThenGivesItsEffectForAnHour(t *testing.T) {
	p, w := newPlay(t, map[int][]int{6: {4}})
	potion := rules.Item{Name: "Tonic", Tags: []rules.Tag{rules.Potion}, Heals: dice.D(1, 6), Effect: &rules.Effect{Modifier: 1}}
	p.Run(p.ItemScript(potion), w.ada, w.ada)
	check.Equal(t, "events", happened(p), []string{"healed Ada 4", "began Ada Tonic"})
	check.Equal(t, "its end", w.ada.Effects[0].Until, 3600)
}

func TestStepsAndTestsAreStoredUnderTheirNames(t *testing.T) {
	steps := act.Steps{act.Save{Stat: "STR", Failed: act.Steps{act.Drain{Stat: "CON"}}}, act.Summon{List: "Wolf"}}
	const want = `[{"save":{"stat":"STR","failed":[{"drain":{"stat":"CON"}}]}},{"summon":{"list":"Wolf"}}]`
	check.Equal(t, "steps", string(check.Must(json.Marshal(steps))), want)

	var test act.Named[act.Test]
	check.NoError(t, json.Unmarshal([]byte(`{"test d20": {"Bonus": 2}}`), &test))
	check.Equal[act.Test](t, "test", test.Value, d20{2})
}

type unregistered struct{ act.Drain }

func TestOnlyRegisteredStepsAreStoredOrRead(t *testing.T) {
	if _, err := json.Marshal(act.Steps{unregistered{}}); err == nil {
		t.Error("an unregistered step was stored")
	}
	for _, text := range []string{`[{"juggle": {}}]`, `[{"test d20": {}}]`, `[{"drain": 3}]`, `[{}]`, `[null]`} {
		var steps act.Steps
		if err := json.Unmarshal([]byte(text), &steps); err == nil {
			t.Errorf("%s was read as %v", text, steps)
		}
	}
}
