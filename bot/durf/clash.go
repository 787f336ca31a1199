package durf

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/durf"
)

func (g *game) clashCommands() []bot.Command {
	kind := commands.KindOption()
	return []bot.Command{
		g.fights.AttackCommand(g.attack, commands.Edge(), g.tests.Using(rules.OnAttack), kind),
		g.fights.StrikeCommand(commands.OneByOne(g.strike), kind),
		{Path: "defend", Options: []bot.Option{g.tests.Using(rules.OnDefence)}, Is: bot.Unlisted, Run: g.Acting(g.defend)},
	}
}

func riposte(who target) durf.Blow {
	if who.IsFoe() {
		return who.Foe.Riposte()
	}
	return who.Character.Riposte()
}

// guard is the roll of someone who is attacked, and has no say in it.
func guard(who target, against durf.Blow) durf.Test {
	test := plain(who, against.Stat(), rules.OnDefence)
	if against.Ranged {
		return test
	}
	return test.With(riposte(who))
}

func (g *game) attack(c *bot.Call, pc character) (bot.Reply, error) {
	weapon, unarmed := commands.Weapon(c, pc)
	blow := pc.Blow(weapon)
	ranged, odd := commands.Ranged(c, blow.Ranged)
	targets, err := g.fights.Quarry(c, pc, 1)
	if err = cmp.Or(commands.Ready(c, pc), unarmed, odd, err); err != nil || len(targets) == 0 {
		return bot.Reply{}, cmp.Or(err, rules.Refuse("An attack is an opposed roll. Name a target, or give its Skill as a number."))
	}
	blow.Ranged = ranged
	test, strained := attempt(c, pc, blow.Stat(), rules.OnAttack)
	warning, err := g.fights.CountAttack(c, pc, 1)
	if err = cmp.Or(strained, err, g.shoot(c, pc, weapon)); err != nil {
		return bot.Reply{}, err
	}
	rival := targets[0]
	clash := durf.Clash{Attack: test.With(blow).Roll(c.Dice), Defence: guard(rival, blow).Roll(c.Dice), Ranged: ranged}
	reply := opposedCard(pc, blow.Weapon+" attack on "+rival.Creature().Name, clash.Attack, rival, clash.Defence, true)
	if _, lands := clash.Returned(riposte(rival)); lands {
		reply.Card().Lines[1] += ", and hits back" // or the damage below would read as the attacker's
	}
	if clash.Dulls(weapon) {
		blow = pc.Blow(weapon)
		reply.Say(tell.Warn(weapon.Name + " is worn, and deals 1 until it is repaired.")...)
	}
	g.trade(c, clash, target{Character: pc}, blow, rival, &reply)
	reply.Say(tell.Warn(warning)...)
	return reply, nil
}

func (g *game) shoot(c *bot.Call, pc character, weapon *rules.Item) error {
	drew, err := pc.Shoot(weapon)
	if seat := g.Seat(c, pc.ID); seat != nil && drew {
		seat.Mark(durf.Ammo)
	}
	return err
}

// trade deals the damage of a clash, both ways.
func (g *game) trade(c *bot.Call, clash durf.Clash, attacker target, blow durf.Blow, defender target, reply *bot.Reply) {
	if damage, lands := clash.Dealt(blow); lands {
		g.hit(c, attacker, defender, damage, reply)
	}
	if damage, lands := clash.Returned(riposte(defender)); lands {
		g.hit(c, defender, attacker, damage, reply)
	}
}

func (g *game) hit(c *bot.Call, from, to target, damage rules.Tally, reply *bot.Reply) {
	g.hurt(c, to, damage, false, reply)
	if from.IsFoe() && from.Foe.Drains != "" && !to.IsFoe() && to.Character.Status == "" {
		to.Character.Drain(from.Foe.Drains)
		reply.Sayf("✨ Drained to %s until a day's rest.", commands.Scores(to.Character, from.Foe.Drains))
	}
}

// The detail of a strike is whether it is ranged.
var strikes = commands.Strikes[foe, bool]()

func (g *game) strike(c *bot.Call, foes []foe, pc character) (reply bot.Reply, err error) {
	for _, attacker := range foes {
		ranged, err := commands.Ranged(c, attacker.Ranged)
		if err != nil {
			return reply, err
		}
		if seat := g.Seat(c, attacker.ID); seat != nil {
			seat.Attacks++
			seat.Acted = seat.Attacks >= attacker.Actions
		}
		card := bot.Card{Lines: []string{commands.If(ranged, "From afar: DEX to dodge.") + commands.If(!ranged, "Close combat: STR, and the winner deals damage.")}}
		reply.Add(commands.Threaten(c, pc, []foe{attacker}, ranged, card, []string{"Push"}[:min(pc.Empty(), 1)]...))
	}
	return reply, nil
}

func (g *game) defend(c *bot.Call, pc character) (bot.Reply, error) {
	s, err := strikes.Find(c)
	if err != nil {
		return bot.Reply{}, err
	}
	attacker := target{Foe: g.Live(c, s.Foes[0])}
	blow := attacker.Foe.Riposte()
	if s.Detail {
		blow = attacker.Foe.Blow()
		blow.Ranged = true
	}
	test, err := attempt(c, pc, blow.Stat(), rules.OnDefence)
	if !blow.Ranged {
		test = test.With(pc.Riposte())
	}
	clash := durf.Clash{Defence: test.Roll(c.Dice), Attack: attacker.Foe.Test(rules.OnAttack).Roll(c.Dice), Ranged: blow.Ranged}
	reply := opposedCard(pc, fmt.Sprintf("%s defence against %s", test.Stat, attacker.Foe.Name), clash.Defence, attacker, clash.Attack, false)
	g.trade(c, clash, attacker, blow, target{Character: pc}, &reply)
	reply.Add(strikes.Close(c, s.ID))
	return reply, err
}
