package sixsiders

import (
	"cmp"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// An Outcome is what one result of the GM's tables does to the item or the
// monster that is being made.
type Outcome struct {
	Tags   []rules.Tag
	Spell  string        // that the item casts
	Effect *rules.Effect // on whoever carries the item, or on whom the curse falls

	ImmuneToOne     []rules.Tag `yaml:"immune_to_one"`
	VulnerableToOne []rules.Tag `yaml:"vulnerable_to_one"`
	Powers          []rules.Power
}

// imbue gives an item what a result does.
func (b *Book) imbue(item rules.Item, result string) rules.Item {
	outcome := b.Outcomes[result]
	item = item.Tagged(outcome.Tags...)
	item.Effect = cmp.Or(item.Effect, outcome.Effect)
	if outcome.Spell != "" && !strings.Contains(item.Spell, outcome.Spell) {
		item.Spell = strings.TrimPrefix(item.Spell+", "+outcome.Spell, ", ")
	}
	return item
}

// bestow gives a monster what a result does.
func (t Table) bestow(f *Foe, result string) {
	outcome := t.Outcomes[result]
	f.Tags = append(f.Tags, outcome.Tags...)
	if len(outcome.ImmuneToOne) > 0 {
		f.Immune = append(f.Immune, dice.Pick(t.Picks, outcome.ImmuneToOne))
	}
	if len(outcome.VulnerableToOne) > 0 {
		f.Vulnerable = append(f.Vulnerable, dice.Pick(t.Picks, outcome.VulnerableToOne))
	}
	for _, power := range outcome.Powers {
		if _, has := rules.Exactly(f.Foe.Powers, power.Name); !has {
			f.Foe.Powers = append(f.Foe.Powers, power)
		}
	}
}

// Curse lets an item's curse fall on whoever has used it. One that the GM wrote
// stays the GM's secret.
func (b *Book) Curse(p *act.Play, h *Character, item *rules.Item) {
	if item == nil || !slices.Contains(b.Examples[cursed], item.Curse) {
		return
	}
	if curse := b.Outcomes[item.Curse].Effect; curse != nil {
		item.Curse = ""
		p.Begin(act.Cause{On: h}, *curse)
	}
}

// CurseWorn is as Curse, for all that protects a hero in a fight without being used.
func (b *Book) CurseWorn(p *act.Play, h *Character) {
	for _, item := range h.Pack {
		if _, gives := item.Gives(); item.Kind != rules.Weapon && (item.Equipped || gives && item.Kind == "") {
			b.Curse(p, h, item)
		}
	}
}
