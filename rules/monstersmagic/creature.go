package monstersmagic

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// StrikeCost is what a foe's attack costs.
func StrikeCost() Cost { return Cost{Name: "Its attack", AP: 2, Repeats: true} }

// Pay takes an action's fatigue and, in a fight, its AP, and words what is left.
func (r Referee) Pay(who act.Actor, cost Cost, fatigue int) (string, error) {
	var parts []string
	if r.Spotlight != nil && who.Core().ID != "" {
		seat, ap := r.Spotlight.Join(who.Core().ID), TargetOf(who).AP()
		seat.Rank = RankOf(who)
		reaction, err := r.Spotlight.Spend(seat, cost, ap)
		if err != nil {
			return "", err
		}
		left := fmt.Sprintf("AP %d/%d", ap-seat.Spent, ap)
		switch {
		case reaction:
			parts = []string{"a reaction"}
		case seat.Rank != r.Spotlight.Turn:
			parts = []string{left, "⚠️ out of the spotlight"}
		default:
			parts = []string{left}
		}
	}
	if fatigue > 0 {
		TargetOf(who).Tire(fatigue)
	}
	if fatigue > 0 && who.Side() == rules.PartySide { // A foe's is the GM's secret.
		parts = append(parts, TargetOf(who).Body().Weariness())
	}
	return strings.Join(parts, " · "), nil
}

// RankOf gives the side of the spotlight that an actor is on.
func RankOf(a act.Actor) rules.Rank {
	if a.Side() == rules.FoesSide {
		return Foes
	}
	return Party
}

// PowerCost gives the AP and the fatigue of a monster's power. One that names no
// AP costs what its spell does, or else is paid for as an attack is.
func (b *Book) PowerCost(power rules.Power) (cost Cost, fatigue int) {
	cost = Cost{Name: power.Name, AP: power.AP, Repeats: power.AP == 0}
	if spell, err := b.SpellNamed(power.Spell, 1); power.Spell != "" && err == nil {
		cost.AP, cost.Repeats = cmp.Or(power.AP, spell.AP), true
		return cost, spell.Fatigue
	}
	cost.AP = cmp.Or(power.AP, StrikeCost().AP)
	return cost, 0
}

// TechniquesFor lists those that anyone can use: the basic ones, and their own.
func (b *Book) TechniquesFor(a act.Actor) []Technique {
	if pc, is := a.(*Character); is {
		return b.TechniquesOf(pc)
	}
	own := rules.IndexOf(rules.Words(a.(*Foe).Techniques...))
	return rules.Where(b.Techniques, func(t Technique) bool { return t.Basic || own[rules.Fold(t.Name)] })
}

// Strike implements [act.Creatures].
func (r Referee) Strike(p *act.Play, attacker, target act.Actor, way act.Way) error {
	foe, is := attacker.(*Foe)
	if !is {
		return rules.Refuse("%s is a character, and attacks with /attack.", attacker.Core().Name)
	}
	return r.Assail(p, foe, target, way, Situation{})
}

// Assail pays for a creature's attack, and makes it.
func (r Referee) Assail(p *act.Play, foe *Foe, target act.Actor, way act.Way, at Situation) error {
	technique, err := r.strikeNamed(foe, way.Attack)
	if err != nil {
		return err
	}
	if err := MayAttack(foe, target); err != nil {
		return err
	}
	at.Ranged = way.Ranged || foe.Ranged
	at.Modifiers = slices.Concat(at.Modifiers, way.Modifiers)
	test := r.Aim(foe, foe.Best(), at, target)
	paid, err := r.Pay(foe, technique.Cost(), technique.Fatigue)
	if err != nil {
		return err
	}
	if seat := p.World.Order().Seat(foe); seat != nil {
		seat.Attacks++
	}
	blow := technique.Act
	blow.Damage, blow.Steps = foe.Damage.Plus(blow.Damage), slices.Concat(foe.Steps, blow.Steps)
	blow.Element, blow.Condition = cmp.Or(blow.Element, foe.Element), cmp.Or(blow.Condition, foe.Condition)
	label := "attack on " + target.Core().Name
	if technique.Name != StrikeCost().Name {
		label = technique.Name + " on " + target.Core().Name
	}
	Attack(p, at.Land(blow).Attack(label, foe, target, test))
	if paid != "" {
		p.Record(nil, act.Event{Kind: act.Noted, What: paid})
	}
	return nil
}

// strikeNamed finds the technique by which a creature attacks. With no name, or
// that of the basic one, it is its plain attack.
func (b *Book) strikeNamed(foe *Foe, name string) (Technique, error) {
	plain := Technique{Entry: Entry{Name: StrikeCost().Name}, Act: Act{AP: StrikeCost().AP}, Repeats: true}
	if name == "" {
		return plain, nil
	}
	strikes := rules.Where(b.TechniquesFor(foe), func(t Technique) bool { return t.Strikes })
	technique, err := rules.Find(strikes, name, "attack of "+foe.Name+"'s", "Leave it out for its usual attack.")
	if err != nil {
		return Technique{}, err
	}
	if technique.Name == "Strike" {
		return plain, nil
	}
	return technique, nil
}

// Level implements [act.Referee]. A monster has its tier for a level.
func (Referee) Level(a act.Actor) int {
	if pc, is := a.(*Character); is {
		return pc.Level
	}
	return a.(*Foe).Tier
}

// TestOf implements [act.Creatures].
func (Referee) TestOf(creature act.Actor, stat rules.Stat, occasion rules.Occasion, more rules.Modifiers) act.Test {
	test := TargetOf(creature).Test(stat, occasion)
	test.Modifiers = append(test.Modifiers, more...)
	return test
}

// CastAs implements [act.Creatures]. The power that casts the spell is paid for
// afterwards, and only then can the spotlight be lost.
func (r Referee) CastAs(p *act.Play, caster act.Actor, name string, targets []act.Actor) error {
	spell, err := r.SpellNamed(name, len(targets))
	if err != nil {
		return err
	}
	if err := MayCast(caster); err != nil {
		return err
	}
	if r.Harms(spell.Act) && len(targets) == 1 && targets[0] == caster {
		return rules.Refuse("Say whom %s is aimed at, with the option target.", spell.Name)
	}
	cast := Performance{Name: spell.Name, Act: spell.Act, Stat: CastingStat(caster), Magic: true, Aside: true}
	return r.Perform(p, caster, cast, targets)
}

// Recover implements [act.Creatures]. A long rest wakes the spent, and clears
// fatigue and a level of exhaustion, but HP take supplies or an extended rest.
func (Referee) Recover(p *act.Play, ally act.Actor) {
	target := TargetOf(ally)
	fatigue := target.Body().Fatigue
	target.Body().Spent = false
	target.Body().Exhaust(-1)
	target.Ease(fatigue)
	if fatigue > 0 {
		p.Report(ally, act.Event{Kind: Eased, Amount: new(rules.Flat(fatigue))})
	}
}
