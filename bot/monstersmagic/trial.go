package monstersmagic

import (
	"cmp"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	mm "tablekeeper/rules/monstersmagic"
)

// A trial is a roll with what hangs on it. It is stored whole, as Bend Luck can
// change its outcome afterwards.
type trial struct {
	Label string              `json:"label"`
	Roll  mm.Roll             `json:"roll"`
	By    commands.Mark[foe]  `json:"by"` // who acts, which in a save is not who rolls
	On    *commands.Mark[foe] `json:"on,omitempty"`
	Act   mm.Act              `json:"act,omitzero"`
	Saves bool                `json:"saves,omitempty"`
	Cover int                 `json:"cover,omitempty"`

	Damage *[]int `json:"damage,omitempty"` // the faces so far, which targets share and a bent roll keeps
}

// force is how well the act went, whichever side rolled.
func (t *trial) force() mm.Outcome {
	if !t.Saves {
		return t.Roll.Outcome
	}
	return map[mm.Outcome]mm.Outcome{mm.CriticalMiss: mm.CriticalHit, mm.Miss: mm.StrongHit}[t.Roll.Outcome]
}

// attacks reports whether the trial is an attack roll, and not a check or a save.
func (t *trial) attacks() bool { return t.Damage != nil && !t.Saves }

// opens reports whether the target sees an opening for their reaction.
func (t *trial) opens() bool {
	if t.Saves {
		return t.Roll.Outcome.Hits()
	}
	return t.Roll.Outcome <= mm.WeakHit
}

// harm rolls the damage, with twice the dice for a critical.
func (t *trial) harm(c *bot.Call) mm.Harm {
	formula := t.Act.Damage
	if t.force() == mm.CriticalHit {
		formula = formula.Plus(dice.Formula{Dice: formula.Dice})
	}
	for len(*t.Damage) < len(formula.Dice) {
		*t.Damage = append(*t.Damage, c.Dice.Roll(formula.Dice[len(*t.Damage)]))
	}
	throw := dice.Throw{Formula: formula, Faces: (*t.Damage)[:len(formula.Dice)]}
	return mm.Harm{Tally: rules.Tally{Throw: throw}, Element: cmp.Or(t.Act.Element, mm.Physical), Cover: t.Cover}
}

// settle applies what a trial does beyond what a lesser force has done already.
func (g *game) settle(c *bot.Call, t *trial, done mm.Outcome, reply *bot.Reply) {
	hurts := t.force().Hits() && !done.Hits() && !t.Act.Damage.IsZero()
	if t.On == nil {
		if hurts {
			reply.Sayf("💥 %s damage", tell.Tallied(t.harm(c).Tally))
		}
		return
	}
	victim, found := g.Marked(c, *t.On)
	if !found {
		return
	}
	if hurts {
		g.hurt(c, victim, t.harm(c), t.Act.Tires, reply)
	}
	beaten := victim.IsFoe() && victim.Foe.Down
	if t.force() >= mm.StrongHit && done < mm.StrongHit && t.Act.Condition != "" && !beaten {
		g.inflict(c, t, victim, reply)
	}
	if seat := g.Seat(c, victim.Creature().ID); seat != nil && t.opens() && g.able(c, g.Fight(c))(seat) && g.spotlight(c).Open(seat) {
		reply.Sayf("%s sees an opening: a 1 AP move, as a reaction.", victim.Creature().Name)
	}
}

// resolve settles a trial, and offers Bend Luck to the character whom it concerns.
func (g *game) resolve(c *bot.Call, t *trial, reply *bot.Reply) {
	pc := g.Get(c, t.By.Character)
	if t.On != nil && (t.Saves || pc == nil) {
		pc = g.Get(c, t.On.Character)
	}
	before := c.JSON(pc)
	if g.settle(c, t, mm.Miss, reply); pc != nil {
		g.offerBend(c, pc, t, before, reply)
	}
}

// sway moves the spotlight as an action's rolls demand.
func (g *game) sway(c *bot.Call, actor string, trials []*trial, reply *bot.Reply) {
	seat := g.Seat(c, actor)
	if seat == nil || seat.Acted || len(trials) == 0 {
		return
	}
	if slips, atOnce := mm.Slips(rules.Each(trials, func(t *trial) mm.Outcome { return t.Roll.Outcome }), trials[0].Saves); slips {
		g.spotlight(c).Slip(seat, atOnce)
		reply.Say("🔦 The spotlight is lost" + commands.If(atOnce, " at once.") + commands.If(!atOnce, " when this turn ends."))
	}
}
