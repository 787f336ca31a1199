package heroes

import (
	"cmp"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// Strike implements [act.Creatures]. An ally rolls to attack a foe, and in every
// other case the target rolls to defend.
func (r Referee) Strike(p *act.Play, attacker, target act.Actor, way act.Way) error {
	foe, isCreature := attacker.(*Foe)
	if !isCreature {
		return rules.Refuse("%s is a character, and attacks with /attack.", attacker.Core().Name)
	}
	if foe.Ally {
		if err := MayAttack(p, foe, []act.Actor{target}); err != nil {
			return err
		}
	}
	handler := handlerOf(p, foe)
	if handler == nil {
		return r.strike(p, foe, target, way)
	}
	if _, err := r.Blows(foe, Onslaught{Attack: way.Attack}); err != nil {
		return err
	}
	test := r.Plain(handler, CHA, rules.OnTest)
	label := "CHA test to make " + foe.Name + " attack"
	p.Roll(act.Check{Label: label, By: handler, From: foe, On: target, Test: test, Pass: act.Steps{obey{way}}})
	return nil
}

// handlerOf gives the hero who must urge a skittish ally on, or nil if none need.
func handlerOf(p *act.Play, ally *Foe) *Character {
	if !ally.Ally || !ally.Is(skittish) {
		return nil
	}
	if leader, isHero := actorWithID(p, ally.Leader).(*Character); isHero {
		return leader
	}
	for _, a := range act.Able(p.World.Everybody()) {
		if h, isHero := a.(*Character); isHero {
			return h
		}
	}
	return nil
}

// obey is the step by which a skittish ally makes its attack.
type obey struct {
	Way act.Way `json:"way"`
}

func (o obey) Do(p *act.Play, cause act.Cause) {
	if err := tableOf(p).strike(p, opponentOf(cause.From), cause.On, o.Way); err != nil {
		p.Record(nil, act.Event{Kind: act.Warned, What: err.Error()})
	}
}

func (t Table) strike(p *act.Play, foe *Foe, target act.Actor, way act.Way) error {
	blows, err := t.Blows(foe, Onslaught{Attack: way.Attack, Ranged: way.Ranged})
	if err != nil {
		return err
	}
	if blows[0].Kind == Uncanny {
		err = t.Undergo(p, target, blows[0], Circumstances{Against: foe, more: way.Modifiers})
	} else {
		err = t.exchange(p, foe, target, blows, way.Modifiers)
	}
	if err != nil {
		return err
	}
	return t.Expend(p, foe, blows[0].Name)
}

// exchange rolls for each of a creature's blows, until its target falls.
func (t Table) exchange(p *act.Play, foe *Foe, target act.Actor, blows []Blow, more rules.Modifiers) error {
	checks, err := t.creatureChecks(foe, target, blows, more)
	if err != nil {
		return err
	}
	if len(checks) > 1 {
		p.Title(foe, "⚔️ Attacks "+target.Core().Name)
	}
	for i, check := range checks {
		switch {
		case len(checks) == 1 && check.By == target:
			check.Label = "defence against " + foe.Name
			p.Roll(check)
		case len(checks) == 1:
			check.Label = strings.TrimSpace(blows[0].Name + " attack on " + target.Core().Name)
			p.Roll(check)
		case i == 0:
			p.Decide(p.Aside(check))
		case !act.Fallen(target) && !act.Fallen(foe):
			p.Aside(check)
		}
	}
	return nil
}

func (t Table) creatureChecks(foe *Foe, target act.Actor, blows []Blow, more rules.Modifiers) ([]act.Check, error) {
	if !attackerRolls(foe, target) {
		return t.Defences(target, blows, Circumstances{Against: foe, more: more})
	}
	var checks []act.Check
	for _, blow := range together(blows) {
		stat := DEX
		if blow.Kind == "" {
			stat = STR
		}
		test := t.test(roller(foe), stat, rules.OnAttack, Circumstances{Against: opponentOf(target), more: more})
		test = test.With(rules.Modifier{Reason: "magic weapon", Stat: weaponBonus(foe.Effects)})
		check := act.Check{Label: cmp.Or(blow.Name, "Attack"), By: foe, On: target, Test: test, Attack: true}
		check.Pass = act.Steps{TakeBlow{blow}}
		if blow.Kind == Breath {
			check.Fail = check.Pass
		}
		checks = append(checks, check)
	}
	return checks, nil
}

// Level implements [act.Referee].
func (Referee) Level(a act.Actor) int {
	return opponentOf(a).HD
}

// TestOf implements [act.Creatures].
func (r Referee) TestOf(creature act.Actor, stat rules.Stat, occasion rules.Occasion, more rules.Modifiers) act.Test {
	return r.test(roller(creature), stat, occasion, Circumstances{more: more})
}

// CastAs implements [act.Creatures]. A creature casts as a hero whose level is its HD, and stakes no slot.
func (r Referee) CastAs(p *act.Play, caster act.Actor, name string, targets []act.Actor) error {
	spell, err := r.creatureSpell(name)
	if err != nil {
		return err
	}
	if len(targets) == 1 && targets[0] == caster && (spell.Harms() || spell.On == rules.OnAllies) {
		targets = nil // A power that nobody has aimed falls on its user, which this spell is not meant to.
	}
	if len(targets) == 0 && spell.Harms() {
		return rules.Refuse("Say whom %s is aimed at, with the option target.", spell.Name)
	}
	if len(targets) > 1 && (spell.On == rules.OnOne || spell.On == rules.OnSelf) {
		return rules.Refuse("%s takes one target, and that names %d. Pick one.", spell.Name, len(targets))
	}
	if len(targets) == 0 {
		targets = usualTargets(p, caster, spell)
	}
	if spell.Story {
		p.Record(nil, act.Event{Kind: act.Noted, What: spell.Text})
	}
	if spell.Wielded {
		spell = spell.Strike()
	}
	for _, w := range r.Work(spell, roller(caster).Might()) {
		if len(targets) == 0 || spell.Summons != nil {
			r.Release(p, caster, spell, w)
		} else {
			r.Reach(p, caster, spell, w, targets)
		}
	}
	return nil
}

// creatureSpell finds a spell by name. Of two that share one, a monster casts the arcane.
func (b *Book) creatureSpell(name string) (Spell, error) {
	arcane := rules.Where(b.Spells, func(s Spell) bool { return s.List == "arcane" })
	for _, among := range [][]Spell{arcane, b.Spells} {
		if spell, found := rules.Exactly(among, name); found {
			return spell.CalledAs(name), nil
		}
	}
	return rules.Find(b.Spells, name, "spell", "/lookup has them all.")
}

// usualTargets gives those on whom a helpful spell falls when nobody is named.
func usualTargets(p *act.Play, caster act.Actor, spell Spell) []act.Actor {
	switch spell.On {
	case rules.OnSelf, rules.OnOne:
		return []act.Actor{caster}
	case rules.OnAllies:
		return rules.Where(p.World.Everybody(), func(a act.Actor) bool {
			return a.Side() == caster.Side() && !act.Fallen(a)
		})
	}
	return nil
}

// Recover implements [act.Creatures]. An ally heals one Hit Die, as a hero does,
// and has its limited powers back.
func (Referee) Recover(p *act.Play, ally act.Actor) {
	foe, isCreature := ally.(*Foe)
	if !isCreature {
		return
	}
	foe.Supplies = nil
	if !foe.HP.Full() && !foe.Down {
		p.Heal(foe, rules.Throw(dice.D(1, foe.hitDie()), p.Dice))
	}
}

// Stack is asked before an effect begins, and reports whether it has dealt with it.
// An effect that is only a name, such as Sunlight, takes the figures of the foe's
// power of that name. Typing "/effect add Sunlight" then hinders an orc as it should.
func (Referee) Stack(p *act.Play, cause act.Cause, e rules.Effect) bool {
	foe := act.FoeOf(cause.On)
	if foe == nil || e.Edge != "" || e.Modifier != 0 || e.StatBonus != 0 || e.Condition != "" {
		return false
	}
	fact, has := rules.Exactly(foe.Powers, e.Name)
	if !has || fact.When != rules.WhenTold || len(fact.Steps) != 1 || fact.Steps[0].With == nil {
		return false
	}
	told := *fact.Steps[0].With
	told.Name, told.Until, told.Turn, told.WithFight = fact.Name, e.Until, e.Turn, e.WithFight
	foe.Effects.Add(told)
	p.Show(cause.On, told)
	return true
}
