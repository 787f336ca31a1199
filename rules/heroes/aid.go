package heroes

import (
	"cmp"
	"slices"

	"tablekeeper/rules"
)

// An Aid is something that a player names for a test, because only the story
// can say whether it applies. One of its parts is set.
type Aid struct {
	Feature Feature
	Tool    string // an item of better quality
	Effect  string // one that applies only sometimes
}

// Names implements [rules.Named].
func (a Aid) Names() []string { return []string{cmp.Or(a.Feature.Name, a.Tool, a.Effect)} }

// Helps reports whether the aid can bear on a test. If the stat is empty, a test
// of any stat will do.
func (a Aid) Helps(stat rules.Stat, occasion rules.Occasion) bool {
	switch a.Feature.Power {
	case Lucky:
		return true
	case Parry:
		return occasion == rules.OnDefence
	case Sneak, Steal, QuickDraw, mastery:
		return occasion == rules.OnAttack
	case small:
		return occasion == rules.OnDefence
	}
	if a.Feature.Name == "" { // Only the story can say what a tool or an effect helps with.
		return true
	}
	if stat == "" {
		return len(a.Feature.Stats) > 0
	}
	return slices.Contains(a.Feature.Stats, stat)
}

// Automatic reports whether the aid counts without being named.
func (a Aid) Automatic() bool { return a.Feature.Power == mastery || a.Feature.Power == small }

// Aids are several things named for one test.
type Aids []Aid

// Aids lists all that the hero could name.
func (h *Character) Aids() Aids {
	aids := Aids(rules.Each(h.Class.Features, func(f Feature) Aid { return Aid{Feature: f} }))
	for _, item := range h.Pack {
		if item.Fine && item.Kind == "" && !item.Unidentified() {
			aids = append(aids, Aid{Tool: item.Name})
		}
	}
	for _, e := range h.AllEffects() {
		if e.When != "" {
			aids = append(aids, Aid{Effect: e.Name})
		}
	}
	return aids
}

// Bring finds the aids in a comma-separated list.
func (h *Character) Bring(list string) (Aids, error) {
	aids := h.Aids()
	hint := h.Name + " can use " + rules.Or(rules.Each(aids, rules.NameOf)) + "."
	return rules.FindAll(aids, list, "feature", hint)
}

// Has reports whether a feature with the power is among the aids.
func (all Aids) Has(power Power) bool {
	return slices.ContainsFunc(all, func(a Aid) bool { return a.Feature.Power == power })
}

func (all Aids) names(name string) bool {
	return slices.ContainsFunc(all, func(a Aid) bool { return rules.NameOf(a) == name })
}

// effects gives the hero's effects that count: the standing, and those named.
func (all Aids) effects(h *Character) rules.Effects {
	return rules.Where(h.AllEffects(), func(e rules.Effect) bool { return e.When == "" || all.names(e.Name) })
}

// against adds the hero's protections from some kinds of harm, which need no naming.
func (all Aids) against(h *Character, kinds []rules.Tag) Aids {
	for _, protection := range h.AllEffects().Against(kinds...) {
		all = append(slices.Clip(all), Aid{Effect: protection.Name})
	}
	return all
}

func (all Aids) check(h *Character, stat rules.Stat, occasion rules.Occasion) error {
	for _, aid := range all {
		switch {
		case aid.Helps(stat, occasion):
		case len(aid.Feature.Stats) > 0:
			return rules.Refuse("%s helps with %s, not %s. If the GM grants it all the same, use edge:advantage.",
				aid.Feature.Name, rules.And(rules.Each(aid.Feature.Stats, rules.NameOf)), stat)
		default:
			return rules.Refuse("%s does not bear on this roll. %s", aid.Feature.Name, h.otherAids(stat, occasion))
		}
	}
	return nil
}

func (h *Character) otherAids(stat rules.Stat, occasion rules.Occasion) string {
	others := rules.Where(h.Aids(), func(a Aid) bool { return a.Helps(stat, occasion) && !a.Automatic() })
	if len(others) == 0 {
		return "Leave it out; /lookup says what it is for."
	}
	return "Leave it out, or use " + rules.Or(rules.Each(others, rules.NameOf)) + "."
}
