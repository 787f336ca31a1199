package heroes

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Limit is how often a monster can use some of its attacks and powers, between them.
type Limit struct {
	Moves    []string       `json:"moves" need:"true"`
	Usage    rules.UsageDie `json:"usage,omitempty"`                 // thrown after each use
	Uses     int            `json:"uses,omitempty" range:"0,100"`    // in place of that
	Every    rules.Duration `json:"every,omitzero"`                  // how soon it is whole again; otherwise after a rest
	Together int            `json:"together,omitempty" range:"0,60"` // how many of its kind it takes
}

// Check reports a limit that limits nothing.
func (l Limit) Check() error {
	if l.Usage == 0 && l.Uses == 0 && l.Together == 0 {
		return errors.New("usage, uses or together is needed")
	}
	return nil
}

func (l Limit) String() string {
	var parts []string
	if l.Usage != 0 {
		parts = append(parts, fmt.Sprintf("a %s usage die", l.Usage))
	}
	if l.Uses > 0 {
		parts = append(parts, rules.Count(l.Uses, "use"))
	}
	if !l.Every.IsZero() {
		parts = append(parts, "renewed after "+l.Every.String())
	}
	if l.Together > 0 {
		parts = append(parts, fmt.Sprintf("only with %d of them together", l.Together))
	}
	return rules.And(l.Moves) + ": " + strings.Join(parts, ", ") + "."
}

// A Supply is how much of a limit a foe has used.
type Supply struct {
	Used   int            `json:"used,omitempty"`
	Die    rules.UsageDie `json:"die,omitempty"` // zero while it is fresh
	Gone   bool           `json:"gone,omitempty"`
	Renews rules.Time     `json:"renews,omitempty"`
	Last   rules.Time     `json:"last,omitempty"` // when it was last used
}

// Expend counts one use of a foe's attack or power, and refuses if none was left.
// What is left is the GM's secret, so nothing is recorded.
func (t Table) Expend(p *act.Play, foe *Foe, move string) error {
	for _, limit := range foe.Limits {
		if _, bears := rules.Exactly(rules.Words(limit.Moves...), move); !bears || move == "" {
			continue
		}
		if foe.ID != "" && kinOf(p, foe) < limit.Together {
			return rules.Refuse("%s takes %d of their kind together, and fewer are able.", move, limit.Together)
		}
		supply := foe.Supplies[limit.Moves[0]]
		if supply.Renews != 0 && supply.Renews <= t.Now {
			supply = Supply{}
		}
		// An attack on an area is put to each victim in turn, and is still one use.
		attack, _ := rules.Exactly(foe.Repertoire(), move)
		if !attack.Targets.IsZero() && supply.Used > 0 && supply.Last == t.Now {
			continue
		}
		if supply.Gone {
			return rules.Refuse("%s has no use of %s left. %s", foe.Name, move, limit)
		}
		if foe.Supplies == nil {
			foe.Supplies = map[string]Supply{}
		}
		foe.Supplies[limit.Moves[0]] = t.drawOn(limit, supply)
	}
	return nil
}

func (t Table) drawOn(limit Limit, supply Supply) Supply {
	if supply.Used == 0 && !limit.Every.IsZero() {
		supply.Renews = t.Now.Add(max(limit.Every.Roll(1, Pace(), t.Dice), Round))
	}
	supply.Used++
	supply.Last = t.Now
	supply.Gone = limit.Uses > 0 && supply.Used >= limit.Uses
	if limit.Usage != 0 {
		supply.Die = cmp.Or(supply.Die, limit.Usage).Roll(t.Dice).Next()
		supply.Gone = supply.Gone || supply.Die == 0
	}
	return supply
}

// kinOf counts those of a foe's kind and side who can act, itself among them.
func kinOf(p *act.Play, foe *Foe) int {
	return len(rules.Where(act.Able(p.World.Everybody()), func(a act.Actor) bool {
		other := act.FoeOf(a)
		return other != nil && other.Kind == foe.Kind && other.Ally == foe.Ally
	}))
}
