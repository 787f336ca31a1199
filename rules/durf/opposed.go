package durf

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// Plain sets up anyone's roll about which nothing is said, and uses up what was good for only one.
func Plain(who act.Actor, stat rules.Stat, occasion rules.Occasion) Test {
	test := standing(who, stat, occasion)
	useUp(&who.Core().Effects, occasion)
	return test
}

func standing(who act.Actor, stat rules.Stat, occasion rules.Occasion) Test {
	if pc, is := who.(*Character); is {
		mods := pc.AllEffects().Standing().Modifiers(occasion)
		return Test{stat, pc.Score(stat) + mods.Stat(), mods}
	}
	return who.(*Foe).Test(occasion)
}

// facing gives a roll the opposite of an NPC rival's edges, which NPCs do not roll themselves.
func (t Test) facing(rival act.Actor, occasion rules.Occasion) Test {
	if act.FoeOf(rival) == nil {
		return t
	}
	for _, m := range act.Opposite(rival.Core().Effects, occasion) {
		t.Modifiers = t.Modifiers.With(rules.Modifier{Reason: m.Reason, Edge: m.Edge})
	}
	return t
}

// Throw implements [act.Test], for a roll that nobody opposes.
func (t Test) Throw(r dice.Roller) act.Roll {
	thrown := t.Roll(r)
	roll := thrown.working().Ruled(thrown.Passed())
	roll.Chance, roll.Goal = t.Chance(Beat), &act.Goal{Relation: "over", Score: Beat}
	if !roll.Passed {
		roll.Goal.Relation = "not over"
	}
	return roll
}

func (r Roll) working() act.Roll {
	roll := act.Roll{Faces: []act.Face{{Value: r.Face}}, Total: r.Total(), Modifiers: r.Modifiers}
	roll = roll.Plus(r.Score, string(r.Stat)).Plus(r.Modifiers.Roll(), "")
	if len(r.D6s) > 1 {
		return roll.Plus(r.Swing(), "(highest of "+strings.Join(rules.Each(r.D6s, strconv.Itoa), ", ")+")")
	}
	return roll.Plus(r.Swing(), "")
}

// An Opposed test is won by the higher total.
type Opposed struct {
	Ours, Theirs Test
	Rival        string
	WinsTies     bool
	AsksGM       bool // about a tie
}

// Throw implements [act.Test].
func (o Opposed) Throw(r dice.Roller) act.Roll {
	ours, theirs := o.Ours.Roll(r), o.Theirs.Roll(r)
	tied := ours.Total() == theirs.Total()
	roll := ours.working().Ruled(ours.Total() > theirs.Total() || tied && o.WinsTies)
	roll.Rival = &act.Rival{Name: o.Rival, Roll: theirs.working()}
	roll.Chance = o.Ours.ChanceAgainst(o.Theirs, o.WinsTies)
	if tied && o.AsksGM {
		roll.Outcome, roll.Undecided = Tie, true
	}
	return roll
}

// Against opposes a character's test with that of the strongest of some rivals.
func (t Test) Against(rivals []act.Actor, occasion rules.Occasion) Opposed {
	resists := func(rival act.Actor) Test { return standing(rival, t.Stat, occasion) }
	rival := slices.MaxFunc(rivals, func(a, b act.Actor) int { return cmp.Compare(resists(a).Score, resists(b).Score) })
	return Opposed{
		Ours:   t.facing(rival, occasion),
		Theirs: Plain(rival, t.Stat, occasion),
		Rival:  rival.Core().Name,
		AsksGM: true,
	}
}

func riposte(who act.Actor) Blow {
	if pc, is := who.(*Character); is {
		return pc.Riposte()
	}
	return who.(*Foe).Riposte()
}

// guard is the roll of someone who is attacked, and has no say in it.
func guard(who act.Actor, against Blow) Test {
	test := Plain(who, against.Stat(), rules.OnDefence)
	if against.Ranged {
		return test
	}
	return test.With(riposte(who))
}

// Attack sets up the character's, with a weapon that may be nil.
func (pc *Character) Attack(test Test, weapon *rules.Item, blow Blow, target act.Actor) act.Check {
	// Both hands go to such a weapon, so no shield meets the blow that comes back.
	if weapon != nil && weapon.Is(rules.TwoHanded) && !blow.Ranged && pc.shield() != nil {
		pc.Pack.Equip(weapon)
	}
	return attack(pc, test.With(blow), Trade{Blow: blow, Weapon: weapon, Kinds: kindsOf(weapon, blow)}, target)
}

func attack(attacker act.Actor, test Test, trade Trade, target act.Actor) act.Check {
	opposed := Opposed{
		Ours: test.facing(target, rules.OnAttack), Theirs: guard(target, trade.Blow).facing(attacker, rules.OnDefence),
		Rival: target.Core().Name, WinsTies: true,
	}
	label := "attack on " + target.Core().Name
	if act.SheetOf(attacker) != nil {
		label = trade.Blow.Weapon + " " + label
	}
	return act.Check{
		Label:  label,
		By:     attacker,
		On:     target,
		Test:   opposed,
		Pass:   act.Steps{trade},
		Fail:   act.Steps{trade},
		Attack: true,
	}
}

// Onslaught is the blow with which a foe attacks, from close by or from afar.
func (f *Foe) Onslaught(ranged bool) Blow {
	if !ranged {
		return f.Riposte()
	}
	blow := f.Blow()
	blow.Ranged = true
	return blow
}

// Defence sets up the character's against a foe's blow.
func (pc *Character) Defence(test Test, foe *Foe, blow Blow) act.Check {
	if !blow.Ranged {
		test = test.With(pc.Riposte())
	}
	theirs := Plain(foe, test.Stat, rules.OnAttack).With(blow)
	trade := act.Steps{Trade{Blow: blow, Defending: true}}
	return act.Check{
		Label: fmt.Sprintf("%s defence against %s", test.Stat, foe.Name), By: pc, From: foe, On: pc,
		Test: Opposed{Ours: test.facing(foe, rules.OnDefence), Theirs: theirs, Rival: foe.Name},
		Pass: trade, Fail: trade, Defence: true,
	}
}

// Trade is the step that deals the damage of a clash, both ways.
type Trade struct {
	Blow      Blow
	Weapon    *rules.Item // that a natural 1 wears
	Kinds     []rules.Tag // of the harm, such as a spell or silver
	Defending bool        // the roll was the defender's
}

// Do implements [act.Step].
func (t Trade) Do(p *act.Play, cause act.Cause) {
	attack, defence, won := cause.Roll.Natural(), 0, cause.Roll.Passed
	if cause.Roll.Rival != nil {
		defence = cause.Roll.Rival.Roll.Natural()
	}
	if t.Defending {
		attack, defence, won = defence, attack, !won
	}
	if pc, is := cause.From.(*Character); is && attack == 1 && wear(p, pc, t.Weapon) {
		t.Blow.Damage = rules.Flat(1)
	}
	if damage, lands := landed(t.Blow, Roll{Face: attack}, won); lands {
		hit(p, cause.From, cause.On, act.Harm{Tally: damage, Kinds: slices.Concat(t.Blow.kinds(), t.Kinds)})
		if !won { // The engine knows only of the hits that a roll has won.
			p.Trigger(cause.On, rules.WhenStruck, cause.From)
		}
	}
	back := riposte(cause.On)
	damage, lands := landed(back, Roll{Face: defence}, !won)
	if !lands || t.Blow.Ranged {
		return
	}
	if !t.Defending {
		p.Record(cause.On, act.Event{Kind: HitBack})
	}
	var weapon *rules.Item
	if sheet := act.SheetOf(cause.On); sheet != nil {
		weapon = sheet.Pack.Equipped(rules.Weapon)
	}
	hit(p, cause.On, cause.From, act.Harm{Tally: damage, Kinds: kindsOf(weapon, back)})
	p.Trigger(cause.From, rules.WhenStruck, cause.On)
}

func (b Blow) kinds() []rules.Tag {
	if b.Ranged {
		return []rules.Tag{act.Missile}
	}
	return nil
}

// kindsOf gives what a blow with a weapon, which may be nil, is made of.
func kindsOf(weapon *rules.Item, blow Blow) []rules.Tag {
	if weapon == nil || weapon.Name != blow.Weapon {
		return nil
	}
	return rules.Where([]rules.Tag{rules.Silver, rules.Magic}, weapon.Is)
}

// hit deals a blow's damage, and then what else comes of an NPC's hitting or being hit.
func hit(p *act.Play, from, to act.Actor, harm act.Harm) {
	p.Hurt(to, harm)
	if slices.Contains(harm.Kinds, act.Spell) {
		return
	}
	if foe, is := from.(*Foe); is && !act.Fallen(to) {
		foe.follow(p, to)
	}
	if foe, is := to.(*Foe); is && !slices.Contains(harm.Kinds, act.Missile) && !act.Fallen(from) {
		foe.lashBack(p, from)
	}
}

// follow does what comes with each of the foe's hits.
func (f *Foe) follow(p *act.Play, target act.Actor) {
	switch other, isNPC := target.(*Foe); {
	case f.Drains == "":
	case isNPC:
		left := other.drain()
		p.Report(other, act.Event{Kind: act.Drained, What: "Skill", Amount: new(rules.Flat(left))})
	default:
		act.Drain{Stat: f.Drains}.Do(p, act.Cause{From: f, On: target})
	}
	p.Run(p.Compile(f.Steps, f.X()), f, target)
}

// lashBack plays the foe's powers on someone who has hit it in close combat.
func (f *Foe) lashBack(p *act.Play, attacker act.Actor) {
	for _, power := range f.Backlash {
		p.Record(f, act.Event{Kind: act.Used, What: power.Name})
		p.Run(p.Compile(power.Steps, f.X()), f, attacker)
	}
}
