package heroes

import (
	"cmp"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// A Blow is one attack on a hero, which one defence answers.
type Blow struct {
	Name   string       `json:"name,omitempty"`
	Kind   AttackKind   `json:"kind,omitempty"`
	Test   rules.Stat   `json:"test,omitempty"`
	Damage dice.Formula `json:"damage,omitzero"`
	Venom  bool         `json:"venom,omitempty"`
	Rider  *Rider       `json:"rider,omitempty"`
	Horde  int          `json:"horde,omitempty"`
	Armor  int          `json:"armor,omitempty"` // from the aids that the defender named

	Steps []rules.StepEntry `json:"steps,omitempty"`

	Element  rules.Tag    `json:"element,omitempty"`
	Also     []Rider      `json:"also,omitempty"`
	Critical bool         `json:"critical,omitempty"`
	Shot     bool         `json:"shot,omitempty"`  // from a bow or a sling, and not thrown
	Small    bool         `json:"small,omitempty"` // as a missile
	Count    int          `json:"count,omitempty"` // of the blows of its name
	AllLand  dice.Formula `json:"all_land,omitzero"`

	Volley *Volley `json:"volley,omitempty"` // which it shares with the blows made with it
	Place  int     `json:"place,omitempty"`  // among those
}

// kinds are what the blow is plainly made of: a missile, or whatever its name
// says, as "Fire breath" does.
func (b Blow) kinds() []rules.Tag {
	kinds := rules.Each(strings.Fields(rules.Fold(b.Name)), func(word string) rules.Tag { return rules.Tag(word) })
	if b.Element != "" {
		kinds = append(kinds, b.Element)
	}
	if b.Venom {
		kinds = append(kinds, poison)
	}
	if b.Kind == Ranged {
		kinds = append(kinds, act.Missile)
	}
	if b.Kind == Ranged && b.Small {
		kinds = append(kinds, smallMissile)
	}
	return kinds
}

// CanBeParried reports whether a parry can meet the blow, which it can if that is
// struck by hand or thrown.
func (b Blow) CanBeParried() bool { return b.Kind == "" || b.Kind == Ranged && !b.Shot }

// riders lists all of the blow's.
func (b Blow) riders() []Rider {
	if b.Rider == nil {
		return b.Also
	}
	return append([]Rider{*b.Rider}, b.Also...)
}

// Lands reports whether a blow does anything, given the defence against it.
func (b Blow) Lands(defence Outcome) bool {
	return !defence.Passed() || b.Kind == Breath && defence != Critical
}

// TakeBlow is the step that does whatever a defence has not stopped.
type TakeBlow struct {
	Blow Blow `json:"blow"`
}

// Do implements [act.Step].
func (b TakeBlow) Do(p *act.Play, cause act.Cause) {
	foe := opponentOf(cause.From)
	victim := TargetOf(cause.On)
	blow := b.Blow
	defence, doubled := defenceIn(cause)
	if blow.Kind != Breath && takeImage(p, cause.On) {
		return
	}
	if !blow.Lands(defence.Outcome) || p.Stopped(cause.On, blow.barredAs(foe)...) {
		return
	}
	wounded := true
	if !blow.Damage.IsZero() {
		damage := tableOf(p).blowDamage(blow, doubled, defence.Outcome.Passed())
		wounded = blow.deal(p, damage, foe, victim).Total() > 0
	}
	if defence.Outcome.Passed() {
		return
	}
	volley := blow.volleyOn(victim)
	allLanded := volley.land(blow)
	if allLanded && !blow.AllLand.IsZero() {
		crushed := "Every " + strings.ToLower(blow.Name) + " has landed, and it crushes its victim."
		p.Record(foe, act.Event{Kind: act.Noted, What: crushed})
		blow.deal(p, rules.Throw(blow.AllLand, p.Dice), foe, victim)
	}
	for _, rider := range blow.riders() {
		if rider.IfWounded && !wounded || !rider.Threatens(roller(cause.On), defence) {
			continue
		}
		first := volley.ride(blow, rider)
		if first {
			rider.bring(p, cause)
		}
	}
	p.Run(p.Compile(blow.Steps, foe.HD), foe, cause.On)
}

// defenceIn reads a blow's roll as a defence, and gives the reason why its damage
// is doubled, if it is. An ally rolls its own attacks, so that roll is turned over.
func defenceIn(cause act.Cause) (defence Roll, doubled string) {
	defence = Roll{Kept: cause.Roll.Natural(), Outcome: Outcome(cause.Roll.Outcome)}
	if !attackerRolls(cause.From, cause.On) {
		if defence.Fumbled() {
			doubled = "natural 20"
		}
		return defence, doubled
	}
	if defence.Outcome == Critical {
		doubled = "critical"
	}
	if cause.Roll.Thrown() {
		defence.Kept = d20 + 1 - defence.Kept
	}
	defence.Outcome = Outcome(rules.Judged(!cause.Roll.Passed))
	return defence, doubled
}

// attackerRolls reports whether a blow is one at a foe, who never rolls against the party.
func attackerRolls(attacker, target act.Actor) bool {
	return attacker.Side() == rules.PartySide && target.Side() == rules.FoesSide
}

// barredAs gives the words by which a protection can stop the blow altogether.
func (b Blow) barredAs(foe *Foe) []rules.Tag {
	if b.Kind == "" && (foe.Is(enchanted) || foe.Summoned) {
		return append(b.kinds(), "enchanted-beings")
	}
	return b.kinds()
}

// blowDamage throws a blow's dice, and doubles them if there is a reason to.
func (t Table) blowDamage(blow Blow, doubled string, saved bool) rules.Tally {
	if blow.Critical {
		doubled = cmp.Or(doubled, "critical")
	}
	thrown, flat := blow.Damage, 0
	if len(thrown.Dice) > 0 {
		thrown.Flat, flat = 0, thrown.Flat
	}
	damage := rules.Throw(thrown, t.Dice)
	if doubled != "" {
		damage = damage.Times(2, doubled)
	}
	damage = damage.Plus(flat, "weapon")
	if saved {
		damage = damage.Half("saved")
	}
	return damage
}

// deal hurts a victim with some damage of the blow's, and returns what got through.
// The harm is direct because the victim's armor has been taken off it already.
func (b Blow) deal(p *act.Play, damage rules.Tally, foe *Foe, victim Target) rules.Tally {
	harm := act.Harm{Tally: victim.endure(damage, foe, b), Kinds: b.kinds(), Direct: true}
	return p.Hurt(victim.actor(), harm).Amount
}
