package heroes

import (
	"cmp"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func hordeOption() bot.Option {
	return bot.Option{Name: "horde", Help: "How many foes press you at once", Type: bot.Number, Min: 1, Max: heroes.MaxHorde}
}

func (g *game) attackCommands() []bot.Command {
	return []bot.Command{
		g.fights.AttackCommand(g.attack, commands.Edge(), g.tests.Using(rules.OnAttack), hordeOption()),
		{Path: "fight retarget", Help: "Move your last hit to another foe, with no new roll", Run: g.fights.During(g.retarget), Options: []bot.Option{
			g.TargetOption("Whom it was meant for").Needed(), g.Option().As("Whose hit; the latest of yours, or as the GM anyone's, unless given"),
		}},
	}
}

// A quickDraw is the attack that follows if a DEX test is passed.
type quickDraw struct {
	Label string      `json:"label"`
	Test  heroes.Test `json:"test"`
	Hit   *hit        `json:"hit"`
}

func (g *game) attack(c *bot.Call, h hero) (bot.Reply, error) {
	s, unknown := g.circumstances(c, h)
	weapon, unarmed := weaponFor(c, h, s.Using)
	targets, err := g.quarry(c, h)
	if err = cmp.Or(commands.Ready(c, h), unknown, unarmed, err); err != nil {
		return bot.Reply{}, err
	}
	foes := rules.Each(targets, heroes.Target.Opponent)
	if len(foes) > 0 {
		s.Against = heroes.Strongest(foes)
	}
	test, swing, err := g.table(c).Attack(h, weapon, max(len(targets), c.Int("horde")), s)
	if err != nil {
		return bot.Reply{}, err
	}
	label := swing.Weapon + " attack" + commands.If(len(foes) > 0, " on "+commands.Kinds(foes))
	strike := &hit{swing, rules.Each(targets, markOf)}
	if s.Using.Has(heroes.QuickDraw) {
		return g.drawQuickly(c, h, &quickDraw{label, test, strike})
	}
	warning, err := g.countAttack(c, h, swing)
	reply := g.try(c, h, rolled(c, h, label, test, stake{Hit: strike}))
	reply.Say(tell.Warn(warning, h.Lacks(swing))...)
	reply.Say(commands.If(s.Using.Has(heroes.Steal), "Steal Spell: the GM says what comes of it."))
	g.fights.OfferAnother(c, h, h.Attacks(), reply.Card())
	return reply, err
}

func weaponFor(c *bot.Call, h hero, using heroes.Aids) (*rules.Item, error) {
	weapon, err := commands.Weapon(c, h)
	if err == nil && using.Has(heroes.QuickDraw) {
		return h.LightWeapon(weapon)
	}
	return weapon, err
}

// quarry finds whom an attack is on. The rest of a horde that presses the hero
// stands behind the one that was named.
func (g *game) quarry(c *bot.Call, h hero) ([]heroes.Target, error) {
	horde := rules.Each(g.hordeOn(c, h), foeTarget)
	if len(horde) > 0 && !c.Has("target") {
		return horde, nil
	}
	targets, err := asTargets(g.fights.Quarry(c, h, heroes.MaxHorde))
	if len(targets) == 1 && slices.Contains(horde, targets[0]) {
		targets = append(targets, rules.Where(horde, func(t heroes.Target) bool { return t != targets[0] })...)
	}
	return targets, err
}

func (g *game) countAttack(c *bot.Call, h hero, swing heroes.Swing) (warning string, err error) {
	warning, err = g.fights.CountAttack(c, h, h.Attacks())
	switch seat := g.Seat(c, h.ID); {
	case seat == nil:
	case seat.Marked(parried(g.Fight(c))) && !c.IsGM():
		return "", rules.Refuse("%s gave up this round's action to parry. Attack again next round.", h.Name)
	case swing.Shoots != "":
		seat.Mark(swing.Shoots)
	}
	return warning, err
}

// hordeOn lists the foes that mob a hero and can still fight.
func (g *game) hordeOn(c *bot.Call, h hero) []foe {
	horde := rules.Where(g.Known(c), func(f foe) bool { return f.Horde == h.ID && f.Active() && !f.Hidden })
	return horde[:min(len(horde), heroes.MaxHorde)]
}

// drew marks a hero who has had their Quick Draw in this fight.
const drew rules.Tag = "drew"

func (g *game) drawQuickly(c *bot.Call, h hero, draw *quickDraw) (bot.Reply, error) {
	if f := g.Fight(c); f != nil {
		seat := f.Join(h.ID)
		if (f.Round > 0 || seat.Marked(drew)) && !c.IsGM() {
			return bot.Reply{}, rules.Refuse("Quick Draw comes once, before initiative, and not in an ambush. Make an ordinary attack.")
		}
		seat.Mark(drew)
	}
	test := g.table(c).Plain(h, heroes.DEX, rules.OnTest)
	return g.try(c, h, rolled(c, h, "Quick Draw", test, stake{Draw: draw})), nil
}

func (g *game) drawFirst(c *bot.Call, h hero, draw *quickDraw, reply *bot.Reply) {
	attack := g.try(c, h, rolled(c, h, draw.Label, draw.Test, stake{Hit: draw.Hit}))
	reply.Add(attack)
	reply.Outcome, reply.Total = attack.Outcome, attack.Total
}
