package sixsiders

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/sixsiders"
)

func (g *game) attackCommands() []bot.Command {
	return []bot.Command{
		g.fights.AttackCommand(g.attack, g.tests.Using(rules.OnAttack), commands.KindOption()),
		g.cleaves().Command(),
		{Path: "mercy", Is: bot.Unlisted, Run: g.Acting(g.mercy)},
	}
}

// A hit is what a hero's attack does if it lands. A second target is for a cleave.
type hit struct {
	Swing   sixsiders.Swing      `json:"swing"`
	Targets []commands.Mark[foe] `json:"targets"`
}

func (g *game) attack(c *bot.Call, h hero) (bot.Reply, error) {
	aids, unknown := using(c, h, rules.OnAttack)
	weapon, unarmed := commands.Weapon(c, h)
	ranged, odd := commands.Ranged(c, weapon != nil && weapon.Is(rules.Ranged))
	targets, err := g.fights.Quarry(c, h, 2)
	if !g.fights.StillStrikes(c, h.ID) || !h.Down() {
		err = cmp.Or(commands.Ready(c, h), err)
	}
	if err = cmp.Or(unknown, unarmed, odd, err); err != nil || len(targets) == 0 {
		return bot.Reply{}, cmp.Or(err, rules.Refuse("An attack is rolled against an AC. Name a target, or give its level as a number."))
	}
	swing, forbidden := h.Attack(weapon, body(targets[0]).AC(ranged), ranged, aids)
	warning, err := g.fights.CountAttack(c, h, h.Attacks())
	if err = cmp.Or(forbidden, err, g.crank(c, h, weapon)); err != nil {
		return bot.Reply{}, err
	}
	t := &trial{Label: swing.Name + " attack on " + targets[0].Creature().Name, Test: swing.Test.Plus(c.Int("modifier"), "the situation")}
	t.Hit = &hit{swing, rules.Each(targets, target.Mark)}
	seen := g.unveil(c, h) // before the roll, so that Fool's Luck does not take it back
	reply, _ := g.try(c, h, t)
	reply.Say(seen)
	reply.Say(tell.Warn(warning, g.lag(c, h))...)
	g.fights.OfferAnother(c, h, h.Attacks(), reply.Card())
	return reply, nil
}

func (g *game) lag(c *bot.Call, h hero) string {
	f := g.Fight(c)
	return commands.If(f != nil && sixsiders.Lags(&h.Creature, f.Round), h.Name+" is slowed, and has no attack in an even round.")
}

// unveil ends the invisibility that an attack breaks, and words that.
func (g *game) unveil(c *bot.Call, h hero) string {
	seen := g.Book(c).Unveil(h, g.Living(c))
	return commands.If(len(seen) > 0, "⌛ Invisibility has ended for "+rules.And(rules.Each(seen, rules.NameOf))+".")
}

// crank lets a crossbow shoot only every other round.
func (g *game) crank(c *bot.Call, h hero, weapon *rules.Item) error {
	seat := g.Seat(c, h.ID)
	if seat == nil || weapon == nil || !weapon.Is(sixsiders.Crossbow) {
		return nil
	}
	shot := func(round int) rules.Tag { return rules.Tag(fmt.Sprint("shot ", round)) }
	round := g.Fight(c).Round
	if (seat.Marked(shot(round-1)) || seat.Marked(shot(round))) && !c.IsGM() {
		return rules.Refuse("A crossbow shoots every other round, and %s is still winding it.", h.Name)
	}
	seat.Mark(shot(round))
	return nil
}

func (g *game) land(c *bot.Call, h hero, strike *hit, reply *bot.Reply) {
	victim, found := g.Marked(c, strike.Targets[0])
	if !found || g.decoyed(victim, reply) {
		return
	}
	harm := strike.Swing.Roll(c.Dice)
	wound := g.hurt(c, victim, harm, reply)
	if !victim.IsFoe() || !victim.Foe.Down {
		return
	}
	reply.Card().Offer("Only knock it out", commands.For(h, "mercy", "target", victim.Foe.ID))
	if harm.Tally = rules.Flat(wound.Damage.Total() - wound.Lost); harm.Total() > 0 && h.Class.Martial && !strike.Swing.Ranged {
		g.cleave(c, h, harm, strike.Targets[1:], reply)
	}
}

func (g *game) decoyed(victim target, reply *bot.Reply) bool {
	left, took := body(victim).Decoy()
	reply.Say(commands.If(took, fmt.Sprintf("✨ A mirror image takes the hit, and %d are left.", left)))
	return took
}

// cleave carries what is left of a killing blow to the foe that was named, or asks which.
func (g *game) cleave(c *bot.Call, h hero, excess sixsiders.Harm, named []commands.Mark[foe], reply *bot.Reply) {
	if len(named) > 0 {
		if next, found := g.Marked(c, named[0]); found {
			reply.Say("The blow cleaves on.")
			g.hurt(c, next, excess, reply)
		}
		return
	}
	if f := g.Fight(c); f != nil && len(f.Standing()) > 0 {
		ask, wait := commands.By(h, fmt.Sprintf("⚔️ Cleave: %d damage for an adjacent foe", excess.Total())), commands.WaitFor(h)
		wait.Fight = true
		g.cleaves().Ask(c, h, excess, wait, &ask, append(commands.Choices(g.FoeTargets(f.Standing())), bot.Choose("Nobody"))...)
		reply.Add(ask)
	}
}

func (g *game) cleaves() commands.Question[hero, sixsiders.Harm] {
	return commands.Question[hero, sixsiders.Harm]{Name: "cleave", Answer: func(c *bot.Call, h hero, excess sixsiders.Harm, id string) (bot.Reply, error) {
		if id == "Nobody" {
			return bot.Reply{}, nil
		}
		reply := commands.By(h, "⚔️ Cleave")
		next, err := g.Targets(c, id, nil)
		if err == nil {
			g.hurt(c, next[0], excess, &reply)
		}
		return reply, err
	}}
}

// mercy leaves a fallen foe unconscious and not slain.
func (g *game) mercy(c *bot.Call, h hero) (bot.Reply, error) {
	foes := g.FoesNamed(c, c.Text("target"))
	if len(foes) == 0 || !foes[0].Down || foes[0].Effects.Has(sixsiders.Unconscious) {
		return bot.Reply{}, bot.ErrStale
	}
	foes[0].Effects.Add(sixsiders.Unconscious.Effect())
	return commands.By(h, "⚔️ "+foes[0].Name+" is only knocked out"), nil
}
