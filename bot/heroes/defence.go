package heroes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) defenceCommands() []bot.Command {
	options := []bot.Option{
		g.AgainstOption("A foe or its HD; the attack that waits on you, unless given"), commands.KindOption(), hordeOption(), commands.Edge(),
		g.tests.Using(rules.OnDefence), commands.Modifier(), g.attackOption("against"), g.Option(), commands.Secret(),
	}
	return []bot.Command{
		{Path: "defend", Help: "Defend against an attack, and take the damage", Options: options, Run: g.Acting(g.defend)},
		{Path: "fight parry", Help: "Give up this round's action, for Advantage against the next blow", Options: []bot.Option{g.Option()}, Run: g.Acting(g.declareParry)},
	}
}

func (g *game) defend(c *bot.Call, h hero) (bot.Reply, error) {
	s, unknown := g.circumstances(c, h)
	o, odd := onslaught(c)
	var foes []foe
	var err error
	if c.Has("against") {
		foes, err = g.opponents(c, c.Text("against"))
	}
	waiting, stale := g.strikeOn(c, h, foes)
	if err = cmp.Or(stale, unknown, odd, err); err != nil {
		return bot.Reply{}, err
	}
	if waiting != nil {
		return g.answer(c, h, waiting, o, s)
	}
	return g.defendAgainst(c, h, foes, o, s)
}

// strikeOn finds the strike that a defence answers: the one pressed, or else
// the oldest on the hero by any of the foes named.
func (g *game) strikeOn(c *bot.Call, h hero, named []foe) (*strike, error) {
	if c.Has("id") {
		return strikes.Find(c)
	}
	for _, s := range strikes.All(c) {
		byNamed := slices.ContainsFunc(s.Foes, func(f foe) bool {
			return slices.ContainsFunc(named, func(other foe) bool { return other.ID == f.ID && other.Name == f.Name })
		})
		if s.Who == h.ID && (len(named) == 0 || byNamed) {
			return s, nil
		}
	}
	return nil, nil //nolint:nilnil // a defence needs no strike
}

// answer defends against a strike, by those of its foes who can still make it.
func (g *game) answer(c *bot.Call, h hero, waiting *strike, typed heroes.Onslaught, s heroes.Circumstances) (reply bot.Reply, err error) {
	foes := rules.Each(waiting.Foes, func(f foe) foe { return g.Live(c, f) })
	if len(foes) > 1 {
		foes = rules.Where(foes, foe.Active)
	}
	o := heroes.Onslaught{Attack: cmp.Or(typed.Attack, waiting.Detail.Attack), Ranged: typed.Ranged || waiting.Detail.Ranged, Horde: typed.Horde}
	if len(foes) == 0 {
		reply = commands.By(h, "🛡️ The horde is in no state to attack")
	} else {
		reply, err = g.defendAgainst(c, h, foes, o, s)
	}
	reply.Add(strikes.Close(c, waiting.ID))
	return reply, err
}

// defendAgainst rolls a defence for each blow. With no foes, nothing hangs on it.
func (g *game) defendAgainst(c *bot.Call, h hero, foes []foe, o heroes.Onslaught, s heroes.Circumstances) (bot.Reply, error) {
	if s.Using.Has(heroes.Parry) && !h.Effects.Has(heroes.Parrying) {
		if err := g.parry(c, h); err != nil {
			return bot.Reply{}, err
		}
	}
	o.Horde = min(max(o.Horde, len(foes)), heroes.MaxHorde)
	if len(foes) == 0 {
		return g.bareDefence(c, h, o, s)
	}
	s.Against = heroes.Strongest(foes)
	blows, err := g.table(c).Blows(s.Against, o)
	if err != nil {
		return bot.Reply{}, err
	}
	if blows[0].Kind == heroes.Uncanny {
		return g.resistPower(c, h, &rider{s.Against, *blows[0].Rider}, blows[0].Name, s)
	}
	trials, err := g.defences(c, h, blows, s)
	if err != nil {
		return bot.Reply{}, err
	}
	if len(trials) > 1 {
		return g.flurry(c, h, trials, commands.Kinds(foes)), nil
	}
	trials[0].Label = string(trials[0].Roll.Stat) + " defence against " + commands.Kinds(foes) + commands.If(blows[0].Name != "", "'s "+strings.ToLower(blows[0].Name))
	return g.try(c, h, trials[0]), nil
}

func (g *game) bareDefence(c *bot.Call, h hero, o heroes.Onslaught, s heroes.Circumstances) (bot.Reply, error) {
	b := heroes.Blow{Horde: o.Horde}
	if o.Ranged {
		b.Kind = heroes.Ranged
	}
	test, err := g.table(c).Defend(h, &b, s)
	reply := g.try(c, h, rolled(c, h, string(test.Stat)+" defence", test, stake{}))
	reply.Card().Footer = commands.If(reply.Card().Tone == bot.Bad, "Name the foe with the option against, and its damage is rolled too.")
	return reply, err
}

// defences rolls them all before any is settled. A rider is tested once, so it
// stays only on the first blow that could bring it.
func (g *game) defences(c *bot.Call, h hero, blows []heroes.Blow, s heroes.Circumstances) ([]*trial, error) {
	var trials []*trial
	var ridden []heroes.RiderEffect
	for _, b := range blows {
		test, err := g.table(c).Defend(h, &b, s)
		if err != nil {
			return nil, err
		}
		t := rolled(c, h, cmp.Or(b.Name, "Defence"), test, stake{Blow: &blow{s.Against, b}})
		if b.Rider != nil && slices.Contains(ridden, b.Rider.Effect) {
			t.Stake.Blow.Rider = nil
		} else if b.Rider != nil && t.Roll.Outcome == heroes.Failure {
			ridden = append(ridden, b.Rider.Effect)
		}
		trials = append(trials, t)
		s.Using = rules.Where(s.Using, func(aid heroes.Aid) bool { return aid.Feature.Power != heroes.Lucky })
	}
	return trials, nil
}

// flurry tells several defences on one card.
func (g *game) flurry(c *bot.Call, h hero, trials []*trial, foes string) bot.Reply {
	held := len(rules.Where(trials, func(t *trial) bool { return t.Roll.Outcome.Passed() }))
	reply := commands.By(h, fmt.Sprintf("🛡️ %d of %d defences hold against %s", held, len(trials), foes))
	reply.Card().Tone = tell.ToneOf(held == len(trials))
	reply.Decide(string(trials[0].Roll.Outcome), trials[0].Roll.Total())
	for _, t := range trials {
		if g.mention(c, h, t, &reply) {
			g.settleOrLucky(c, h, t, &reply)
		}
	}
	return reply
}

// parried marks a hero who has given up one round's action.
func parried(f *fight) rules.Tag { return rules.Tag(fmt.Sprintf("parried %d", f.Round)) }

func (g *game) mayParry(c *bot.Call, h hero) error {
	if seat := g.Seat(c, h.ID); seat != nil && seat.Done() {
		return rules.Refuse("%s has used this round's action, and a parry takes it. Defend as usual.", h.Name)
	}
	return nil
}

func (g *game) parry(c *bot.Call, h hero) error {
	if err := cmp.Or(h.Parry(), h.Ready(), g.mayParry(c, h)); err != nil {
		return err
	}
	if f := g.Fight(c); f != nil {
		seat := f.Join(h.ID)
		seat.Acted = true
		seat.Mark(parried(f))
	}
	return nil
}

func (g *game) declareParry(c *bot.Call, h hero) (bot.Reply, error) {
	reply := commands.By(h, "🛡️ Ready to parry")
	reply.Say("No action this round, and Advantage against the next blow.")
	return reply, cmp.Or(g.InRound(c), g.parry(c, h))
}
