package heroes

import (
	"cmp"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Circumstances are what the table says about one test.
type Circumstances struct {
	Edge     rules.Edge
	Modifier int
	Using    Aids
	Against  *Foe
	Threats  []Threat

	kinds []rules.Tag     // of the harm, for the protections that name it
	more  rules.Modifiers // that the table has put on a creature's roll
}

// Test gathers everything that bears on a hero's test. It spends Lucky if
// that is among the aids, and refuses an aid that cannot help.
func (t Table) Test(h *Character, stat rules.Stat, occasion rules.Occasion, c Circumstances) (Test, error) {
	if err := c.Using.check(h, stat, occasion); err != nil {
		return Test{}, err
	}
	test := t.test(h, stat, occasion, c)
	h.Effects.End(func(e rules.Effect) bool {
		counted := e.BearsOn(occasion) && (e.When == "" || c.Using.names(e.Name))
		return e.Once && e.Armor == 0 && counted
	})
	test.Lucky = c.Using.Has(Lucky)
	if test.Lucky {
		return test, h.Spend(Lucky, t.Now)
	}
	return test, nil
}

// Plain is a test that the rules call for, with nothing said about it.
func (t Table) Plain(h *Character, stat rules.Stat, occasion rules.Occasion) Test {
	return t.test(h, stat, occasion, Circumstances{})
}

func (t Table) test(h *Character, stat rules.Stat, occasion rules.Occasion, c Circumstances) Test {
	c.Using = c.Using.against(h, c.harm())
	test := Test{Stat: stat, Score: h.Score(stat), Level: h.Level, Modifiers: c.Using.effects(h).Modifiers(occasion)}
	for _, feature := range h.Class.Features {
		resists := overlap(feature.Resists, c.Threats)
		if slices.Contains(feature.Stats, stat) && (resists || c.Using.names(feature.Name)) {
			test = test.With(advantage(feature.Name))
		}
	}
	for _, aid := range c.Using {
		if aid.Tool != "" {
			test = test.With(advantage(aid.Tool))
		}
	}
	if !t.Weightless && h.Load().Encumbered() {
		test = test.With(disadvantage("encumbered"))
	}
	isFighting := slices.Contains([]rules.Occasion{rules.OnInitiative, rules.OnAttack, rules.OnDefence}, occasion)
	if isFighting && h.hampered() {
		test = test.With(disadvantage("armor not for the class"))
	}
	return test.amid(occasion, c)
}

// amid adds what comes from outside the hero: the situation, and the foe.
func (t Test) amid(occasion rules.Occasion, c Circumstances) Test {
	t = t.With(rules.Modifier{Reason: "the situation", Edge: c.Edge, Roll: c.Modifier})
	t.Modifiers = slices.Concat(t.Modifiers, c.more)
	if c.Against == nil {
		return t
	}
	if occasion != rules.OnBanish {
		t = t.With(rules.Modifier{Reason: c.Against.Might(), Roll: max(c.Against.HD-t.Level, 0)})
	}
	for _, m := range act.Opposite(c.Against.Effects, occasion) {
		t = t.With(m)
	}
	t = t.facing(occasion, c.Against.Name, c.Against)
	if occasion == rules.OnTest {
		return t.stalking(c.Against)
	}
	return t
}

// harm is all that a protection could name in what a test is made against.
func (c Circumstances) harm() []rules.Tag {
	kinds := slices.Concat(c.kinds, rules.Each(c.Threats, func(t Threat) rules.Tag { return rules.Tag(t) }))
	if c.Against == nil {
		return kinds
	}
	return append(kinds, c.Against.nature()...)
}

// facing adds the edges that some foes give on a test. Each counts once, however many give it.
func (t Test) facing(occasion rules.Occasion, reason string, foes ...*Foe) Test {
	var edges []rules.Edge
	for _, foe := range foes {
		for _, quirk := range foe.Edges {
			bears := quirk.Stat != "" && quirk.Stat == t.Stat || slices.Contains(quirk.Tests, occasion)
			if bears && !slices.Contains(edges, quirk.Edge) {
				edges = append(edges, quirk.Edge)
				t = t.With(rules.Modifier{Reason: reason, Edge: quirk.Edge})
			}
		}
	}
	return t
}

// stalking adds what some foes do to a test to sneak up on them, or to notice them.
func (t Test) stalking(foes ...*Foe) Test {
	some := func(tag rules.Tag) bool { return slices.ContainsFunc(foes, func(f *Foe) bool { return f.Is(tag) }) }
	if t.Stat == WIS && some(ambusher) {
		t = t.With(disadvantage("well hidden"))
	}
	if t.Stat == WIS && some(reeking) {
		t = t.With(advantage("a foul smell"))
	}
	if t.Stat == DEX && some(keen) {
		t = t.With(disadvantage("a keen nose"))
	}
	if t.Stat == DEX && some(watchful) {
		t.Modifiers = rules.Each(t.Modifiers, func(m rules.Modifier) rules.Modifier {
			if m.Edge == rules.Advantage {
				m.Edge = ""
			}
			return m
		})
	}
	return t
}

// hampered reports whether the hero wears armor or a shield that the class
// is not trained with.
func (h *Character) hampered() bool {
	return h.Pack.First(func(item *rules.Item) bool {
		return item.Equipped && (item.Kind == rules.Armor || item.Kind == rules.Shield) && !h.Class.trainedWith(*item)
	}) != nil
}

func advantage(reason string) rules.Modifier {
	return rules.Modifier{Reason: reason, Edge: rules.Advantage}
}

func disadvantage(reason string) rules.Modifier {
	return rules.Modifier{Reason: reason, Edge: rules.Disadvantage}
}

// Recurring is the test that an effect asks for as time passes: a victim's to
// shake it off, or a caster's to keep it up.
func (t Table) Recurring(h *Character, e rules.Effect) Test {
	c := struggle(e)
	if e.Source == h.ID {
		return t.test(h, e.Test, rules.OnSpell, Circumstances{Against: c.Against})
	}
	return t.test(h, e.Test, rules.OnSave, c)
}

// struggle is what a victim is up against in shaking off an effect.
func struggle(e rules.Effect) Circumstances {
	c := Circumstances{Against: &Foe{Figures: Figures{HD: e.Against}}, Threats: threatsOf(e.Test, nil)}
	if e.Condition == Paralysed {
		c.Threats = append(c.Threats, ofParalysis)
	}
	if e.Source == string(Undead) {
		c.Threats = append(c.Threats, ofUndeadParalysis)
	}
	return c
}

// Save is a save that a player asks for. Outside a fight no turn comes round to
// test what holds a hero, so a save of the right stat is that test.
func (t Table) Save(p *act.Play, h *Character, stat rules.Stat, label string, c Circumstances) (act.Check, error) {
	check := act.Check{Label: label, By: h}
	inFight := p.World.Order().Seat(h) != nil
	for _, r := range retests(p) {
		if !inFight && r.holder == act.Actor(h) && !r.upkeep && r.effect.Test == stat {
			held := struggle(r.effect)
			c.Against = cmp.Or(c.Against, held.Against)
			c.Threats = held.Threats
			check.On = h
			check.Pass = act.Steps{act.Cure{Names: []string{r.effect.Name}}}
			break
		}
	}
	test, err := t.Test(h, stat, rules.OnSave, c)
	if err != nil {
		return act.Check{}, err
	}
	check.Test = test
	return check, nil
}
