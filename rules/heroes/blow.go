package heroes

import (
	"cmp"
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Defences sets up a check against each of a foe's blows. Lucky is spent on the
// first alone, and a parry on the first that it can meet.
func (t Table) Defences(h *Character, blows []Blow, c Circumstances) ([]act.Check, error) {
	return t.defences(h, blows, c)
}

func (t Table) defences(victim act.Actor, blows []Blow, c Circumstances) ([]act.Check, error) {
	var checks []act.Check
	for _, blow := range together(blows) {
		test, err := t.Defend(roller(victim), &blow, c)
		if err != nil {
			return nil, err
		}
		steps := act.Steps{TakeBlow{blow}}
		checks = append(checks, act.Check{
			Label: cmp.Or(blow.Name, "Defence"), By: victim, From: c.Against, On: victim,
			Test: test, Pass: steps, Fail: steps, Defence: true,
		})
		c.Using = rules.Where(c.Using, func(aid Aid) bool { return aid.Feature.Power != Lucky && aid.Feature.Power != Parry })
	}
	return checks, nil
}

// TakeBlow is the step that does whatever a defence has not stopped.
type TakeBlow struct {
	Blow Blow `json:"blow"`
}

// Do implements [act.Step].
func (b TakeBlow) Do(p *act.Play, cause act.Cause) {
	foe, victim, blow := TargetOf(cause.From).Opponent(), TargetOf(cause.On), b.Blow
	defence, doubled := defenceIn(cause)
	if blow.Kind != Breath && decoyed(p, cause.On) {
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
	if volley.land(blow) && !blow.AllLand.IsZero() {
		p.Record(foe, act.Event{Kind: act.Noted, What: "Every " + strings.ToLower(blow.Name) + " has landed, and it crushes its victim."})
		blow.deal(p, rules.Throw(blow.AllLand, p.Dice), foe, victim)
	}
	for _, rider := range blow.riders() {
		follows := (wounded || !rider.IfWounded) && rider.Threatens(roller(cause.On), defence)
		if follows && volley.ride(blow, rider) {
			rider.befall(p, cause)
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

// deal hurts a victim with some damage of the blow's, and returns what got through.
func (b Blow) deal(p *act.Play, damage rules.Tally, foe *Foe, victim Target) rules.Tally {
	return p.Hurt(victim.actor(), act.Harm{Tally: victim.endure(damage, foe, b), Kinds: b.kinds(), Direct: true}).Amount
}

// befall has a rider resisted, if it can be, within the current part.
func (r Rider) befall(p *act.Play, cause act.Cause) {
	foe := TargetOf(cause.From).Opponent()
	switch {
	case act.FoeOf(cause.On) != nil && act.Fallen(cause.On):
	case r.beneath(TargetOf(cause.On), foe):
		p.Record(cause.On, act.Event{Kind: act.Spared})
	case p.Stopped(cause.On, r.kinds(foe)...):
	case r.Test == "":
		TakeRider{r}.Do(p, cause)
	case attackerRolls(foe, cause.On):
		act.Save{Stat: r.Test, Failed: act.Steps{TakeRider{r}}}.Do(p, cause)
	default:
		save, _ := tableOf(p).saveAgainst(cause.On, foe, r, Circumstances{}) // Only an aid can be refused.
		save.Final = true
		p.Aside(save)
	}
}

func (t Table) saveAgainst(victim act.Actor, foe *Foe, r Rider, c Circumstances) (act.Check, error) {
	test, err := t.Resist(roller(victim), foe, r, c)
	label := string(r.Test) + " save against " + r.String()
	return act.Check{Label: label, By: victim, From: foe, On: victim, Test: test, Fail: act.Steps{TakeRider{r}}}, err
}

// Endure plays a gaze or a wail, against which there is no defence but its own save.
func (t Table) Endure(p *act.Play, h *Character, power Blow, c Circumstances) error {
	return t.undergo(p, h, power, c)
}

func (t Table) undergo(p *act.Play, victim act.Actor, power Blow, c Circumstances) error {
	foe, title := c.Against, c.Against.Name+": "+power.Name
	cause := act.Cause{From: foe, On: victim}
	switch rider := power.Rider; {
	case rider == nil:
		p.Title(victim, "💥 "+title)
	case rider.Wasted(roller(victim)):
		p.Title(victim, "🛡️ "+title)
		p.Record(victim, act.Event{Kind: Proof})
	case rider.beneath(TargetOf(victim), foe) || act.Stopper(victim, rider.kinds(foe)...) != "":
		p.Title(victim, "🛡️ "+title)
		rider.befall(p, cause)
	case rider.Test == "" || attackerRolls(foe, victim):
		p.Title(victim, "💥 "+title)
		rider.befall(p, cause)
	default:
		save, err := t.saveAgainst(victim, foe, *rider, c)
		if err != nil {
			return err
		}
		p.Roll(save)
		p.Record(nil, act.Event{Kind: act.Noted, What: title})
	}
	for _, rider := range power.Also {
		rider.befall(p, cause)
	}
	p.Run(p.Compile(power.Steps, foe.HD), foe, victim)
	return nil
}

// TakeRider is the step that applies a rider which was not resisted.
type TakeRider struct {
	Rider Rider `json:"rider"`
}

// Do implements [act.Step].
func (r TakeRider) Do(p *act.Play, cause act.Cause) {
	foe := TargetOf(cause.From).Opponent()
	switch rider := r.Rider; rider.Effect {
	case fells:
		fell{OutOfAction}.Do(p, cause)
	case wounds:
		blow := Blow{Venom: rider.Venom, Element: rider.Element}
		blow.Armor = rules.Sum(act.Wards(cause.On, foe.nature()...), func(e rules.Effect) int { return e.Armor })
		blow.deal(p, rules.Throw(rider.Damage, p.Dice), foe, TargetOf(cause.On))
	case drainsStrength:
		act.Drain{Stat: STR}.Do(p, cause)
	case drainsLevel:
		drainLevel(p, cause)
	default:
		rider.linger(p, cause)
	}
}

// linger starts the effect that a rider leaves.
func (r Rider) linger(p *act.Play, cause act.Cause) {
	foe := TargetOf(cause.From).Opponent()
	effect, current := tableOf(p).lingering(foe, r), cause.On.Core().Effects
	first := slices.IndexFunc(current, func(e rules.Effect) bool { return e.Condition == effect.Condition })
	if first >= 0 && (r.Effect == poisons || r.Effect == sickens || r.Effect == infects) {
		p.Show(cause.On, current[first]) // A second dose buys no time.
		return
	}
	if effect.Test != "" && attackerRolls(foe, cause.On) {
		effect.Source, effect.Against = foe.ID, TargetOf(cause.On).Opponent().HD // The ally rolls to keep it up.
	}
	act.Apply{Effect: effect}.Do(p, cause)
}

// drainLevel takes a level from a hero, or a Hit Die and its share of HP from a creature.
func drainLevel(p *act.Play, cause act.Cause) {
	switch victim := TargetOf(cause.On); {
	case victim.Foe != nil && victim.Foe.HD <= 1:
		fell{OutOfAction}.Do(p, cause)
	case victim.Foe != nil:
		victim.Foe.HP.Max -= victim.Foe.HP.Max / victim.Foe.HD
		victim.Foe.HP.Add(0)
		victim.Foe.HD--
		p.Report(cause.On, act.Event{Kind: act.Drained, What: "HD", Amount: new(rules.Flat(victim.Foe.HD))})
	case victim.Hero.drain():
		p.Report(cause.On, act.Event{Kind: act.Drained, What: "level", Amount: new(rules.Flat(victim.Hero.Level))})
	default:
		imperil(p, victim.Hero, OutOfAction, "There is no level left to drain.")
	}
}

// imperil leaves it to the GM whether a hero really comes to the end that the book gives.
func imperil(p *act.Play, h *Character, end rules.Condition, why string) {
	p.Record(h, act.Event{Kind: Imperilled, What: why, Effect: &rules.Effect{Condition: end}})
}

// fell is the step that kills, or puts Out of Action, whatever the target's HP.
type fell struct{ end rules.Condition }

func (f fell) Do(p *act.Play, cause act.Cause) {
	stood := !act.Fallen(cause.On)
	tableOf(p).fell(TargetOf(cause.On), f.end)
	p.Report(cause.On, act.Event{Kind: Felled})
	if stood {
		p.Trigger(cause.On, rules.WhenFallen, nil)
	}
}
