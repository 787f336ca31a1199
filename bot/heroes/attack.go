package heroes

import (
	"cmp"
	"fmt"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func hordeOption() bot.Option {
	return bot.Option{Name: "horde", Help: "How many foes press you at once", Type: bot.Number, Min: 1, Max: heroes.MaxHorde}
}

func (g *game) attackCommands() []bot.Command {
	target := bot.Option{Name: "target", Help: "A foe, its HD or a character; several make a horde", Suggest: g.suggestAnyone}
	weapon := g.Held("weapon", "The equipped one, unless given", func(item *rules.Item) bool { return item.Kind == rules.Weapon })
	options := []bot.Option{target, weapon, commands.Edge(), g.usingOption(rules.OnAttack), commands.Modifier(), hordeOption(), g.Option(), commands.Secret()}
	return []bot.Command{
		{Path: "attack", Help: "Attack, and deal the damage", Options: options, Run: g.Acting(g.attack)},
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
	if err = cmp.Or(ready(c, h), unknown, unarmed, err); err != nil {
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
	reply.Say(commands.Warn(warning, h.Lacks(swing))...)
	reply.Say(commands.If(s.Using.Has(heroes.Steal), "Steal Spell: the GM says what comes of it."))
	g.offerAnother(c, h, reply.Card())
	return reply, err
}

func weaponFor(c *bot.Call, h hero, using heroes.Aids) (weapon *rules.Item, err error) {
	_, bare := rules.Exactly(rules.Words("unarmed", "fists", "none"), c.Text("weapon"))
	switch {
	case bare:
	case c.Has("weapon"):
		weapon, err = commands.Holds(h, c.Text("weapon"))
	default:
		weapon = h.Pack.Equipped(rules.Weapon)
	}
	if err == nil && using.Has(heroes.QuickDraw) {
		return h.LightWeapon(weapon)
	}
	return weapon, err
}

// quarry finds whom an attack is on. The rest of a horde that presses the hero
// stands behind the one that was named.
func (g *game) quarry(c *bot.Call, h hero) ([]heroes.Target, error) {
	horde := g.hordeOn(c, h)
	if !c.Has("target") {
		return g.obviousQuarry(c, h, horde)
	}
	targets, err := g.anyone(c, c.Text("target"))
	if err != nil {
		return nil, err
	}
	if first := targets[0]; len(targets) == 1 && first.Foe != nil && first.Foe.Horde == h.ID && first.Foe.Active() {
		targets = append(targets, rules.Each(rules.Where(horde, func(f foe) bool { return f != first.Foe }), foeTarget)...)
	}
	for _, target := range targets {
		switch {
		case target.Hero == h:
			return nil, rules.Refuse("%s cannot attack themself. For harm of any other kind, use /damage.", h.Name)
		case target.Foe != nil && target.Foe.Down:
			return nil, bot.Instead(rules.Refuse("%s is down already, so nothing was done. Pick another foe.", target.Foe.Name), g.attackButtons(c, h)...)
		}
	}
	return targets[:min(len(targets), heroes.MaxHorde)], nil
}

func (g *game) obviousQuarry(c *bot.Call, h hero, horde []foe) ([]heroes.Target, error) {
	switch f := g.Fight(c); {
	case f == nil:
		return nil, nil
	case len(horde) > 0:
		return rules.Each(horde, foeTarget), nil
	case len(f.Standing()) > 1:
		return nil, bot.Instead(rules.Refuse("Whom does %s attack? Pick a foe, or name one as the target.", h.Name), g.attackButtons(c, h)...)
	default:
		return rules.Each(f.Standing(), foeTarget), nil
	}
}

// hordeOn lists the foes that mob a hero and can still fight.
func (g *game) hordeOn(c *bot.Call, h hero) []foe {
	horde := rules.Where(g.Known(c), func(f foe) bool { return f.Horde == h.ID && f.Active() && !f.Hidden })
	return horde[:min(len(horde), heroes.MaxHorde)]
}

// countAttack notes an attack in the fight. One too many is a warning if it
// was typed, but from a button it is most likely a double click.
func (g *game) countAttack(c *bot.Call, h hero, swing heroes.Swing) (warning string, err error) {
	f := g.Fight(c)
	if c.Has("round") && (f == nil || c.Int("round") != f.Round) {
		return "", bot.ErrStale
	}
	if f == nil {
		return "", nil
	}
	seat := f.Join(h.ID)
	switch {
	case c.Has("round") && seat.Attacks != c.Int("made"):
		return "", rules.Refuse("%s has made that attack already, so nothing was done. For one more, type /attack.", h.Name)
	case seat.Marked(parried(f)) && !c.IsGM():
		return "", rules.Refuse("%s gave up this round's action to parry. Attack again next round.", h.Name)
	}
	if seat.Attacks++; swing.Shoots != "" {
		seat.Mark(swing.Shoots)
	}
	return commands.If(seat.Attacks > h.Attacks() && f.Round > 0, fmt.Sprintf("That is attack %d this round, and %s has %d.", seat.Attacks, h.Name, h.Attacks())), nil
}

// attackButtons repeat the call's attack on each foe that stands.
func (g *game) attackButtons(c *bot.Call, h hero) []bot.Button {
	f := g.Fight(c)
	if f == nil {
		return nil
	}
	action := commands.For(h, "attack", "round", strconv.Itoa(f.Round), "weapon", c.Text("weapon"))
	if seat := f.Seat(h.ID); seat != nil {
		action = action.With("made", strconv.Itoa(seat.Attacks))
	}
	return rules.Each(f.Standing(), func(target foe) bot.Button {
		return bot.Button{Label: "Attack " + target.Name, Action: action.With("target", target.ID)}
	})
}

func (g *game) offerAnother(c *bot.Call, h hero, card *bot.Card) {
	const mostButtons = 5
	if seat := g.Seat(c, h.ID); seat != nil && seat.Attacks < h.Attacks() && card.Tone != bot.Waiting {
		buttons := g.attackButtons(c, h)
		card.Buttons = append(card.Buttons, buttons[:min(len(buttons), mostButtons)]...)
		card.Footer = rules.Count(h.Attacks()-seat.Attacks, "attack") + " left this round"
	}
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
