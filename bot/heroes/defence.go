package heroes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/heroes"
)

func (g *game) defenceCommands() []bot.Command {
	options := []bot.Option{
		g.AgainstOption("A foe or its HD; the attack that waits on you, unless given"),
		commands.KindOption(),
		horde.Option,
		commands.Edge(),
		g.tests.Using(rules.OnDefence),
		commands.Modifier(),
		g.listedAttack(),
		g.Option(),
		commands.Secret(),
	}
	return []bot.Command{
		{
			Path:    "defend",
			Help:    "Defend against an attack, and take the damage",
			Options: options,
			Run:     g.Answering(g.defend),
		},
		{
			Path:    "fight parry",
			Help:    "Give up this round's action, for Advantage against a blow in it",
			Options: []bot.Option{g.Option()},
			Run:     g.Answering(g.declareParry),
		},
	}
}

func (g *game) defend(s *scene.Scene, h hero) error {
	var foes []foe
	if option.Against.Given(s) {
		var err error
		foes, err = g.opponents(s.Call, option.Against.In(s))
		if err != nil {
			return err
		}
	}
	waiting, err := g.strikeOn(s.Call, h, foes)
	if err != nil {
		return err
	}
	said, err := circumstances(s, h)
	if err != nil {
		return err
	}
	typed, err := onslaught(s)
	if err != nil {
		return err
	}
	if waiting != nil {
		return g.answer(s, h, waiting, typed, said)
	}
	return g.defendAgainst(s, h, foes, typed, said)
}

// strikeOn finds the strike that a defence answers: the one pressed, or else
// the oldest on the hero by any of the foes named.
func (g *game) strikeOn(c *bot.Call, h hero, named []foe) (*strike, error) {
	if option.ID.Given(c) {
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
func (g *game) answer(
	s *scene.Scene, h hero, waiting *strike, typed heroes.Onslaught, said heroes.Circumstances,
) error {
	foes := rules.Each(waiting.Foes, func(f foe) foe { return g.Live(s.Call, f) })
	if len(foes) > 1 {
		foes = rules.Where(foes, foe.Active)
	}
	typed.Attack = cmp.Or(typed.Attack, waiting.Detail.Attack)
	typed.Ranged = typed.Ranged || waiting.Detail.Ranged
	if len(act.Able(foes)) == 0 {
		s.Title(h, "🛡️ Whoever attacked is in no state to")
	} else if err := g.defendAgainst(s, h, foes, typed, said); err != nil {
		return err
	}
	s.Add(strikes.Close(s.Call, waiting.ID))
	return nil
}

// defendAgainst rolls a defence for each blow. With no foes, nothing hangs on it.
func (g *game) defendAgainst(s *scene.Scene, h hero, foes []foe, o heroes.Onslaught, said heroes.Circumstances) error {
	if len(foes) == 1 {
		power, has := rules.Exactly(foes[0].Powers, o.Attack)
		if has && o.Attack != "" && power.Aimed() && !power.Story {
			return g.suffer(s, h, foes[0], power)
		}
	}
	if said.Using.Has(heroes.Parry) && !h.Effects.Has(heroes.Parrying) {
		if err := h.ParryIn(g.Fight(s.Call)); err != nil {
			return err
		}
	}
	o.Horde = min(max(o.Horde, len(foes)), heroes.MaxHorde)
	if len(foes) == 0 {
		return g.bareDefence(s, h, o, said)
	}
	said.Against = heroes.Strongest(foes)
	table := g.table(s.Call)
	blows, err := table.Blows(said.Against, o)
	if err != nil {
		return err
	}
	if blows[0].Kind == heroes.Uncanny {
		return table.Undergo(s.Play, h, blows[0], said)
	}
	checks, err := table.Defences(h, blows, said)
	if err != nil {
		return err
	}
	if len(checks) > 1 {
		flurry(s, h, checks, commands.Kinds(foes))
		return nil
	}
	check := checks[0]
	check.Label = fmt.Sprintf("%s defence against %s", check.Test.(heroes.Test).Stat, commands.Kinds(foes))
	if blows[0].Name != "" {
		check.Label += "'s " + strings.ToLower(blows[0].Name)
	}
	s.Roll(check)
	return nil
}

// suffer has a foe use a power on a hero. A player's word spends none of the foe's uses.
func (g *game) suffer(s *scene.Scene, h hero, user foe, power rules.Power) error {
	power.Daily = 0
	return s.Use(user, power, []act.Actor{h})
}

func (g *game) bareDefence(s *scene.Scene, h hero, o heroes.Onslaught, said heroes.Circumstances) error {
	blow := heroes.Blow{Horde: o.Horde}
	if o.Ranged {
		blow.Kind = heroes.Ranged
	}
	test, err := g.table(s.Call).Defend(h, &blow, said)
	if err != nil {
		return err
	}
	roll := s.Roll(act.Check{Label: string(test.Stat) + " defence", By: h, Test: test, Defence: true})
	if !roll.Passed && !roll.Undecided {
		s.Card().Footer = "Name the foe with the option against, and its damage is rolled too."
	}
	return nil
}

// flurry tells several defences on one card.
func flurry(s *scene.Scene, h hero, checks []act.Check, foes string) {
	rolls := heroes.Flurry(s.Play, checks)
	held := len(rules.Where(rolls, func(roll act.Roll) bool { return roll.Passed }))
	s.Title(h, fmt.Sprintf("🛡️ %d of %d defences hold against %s", held, len(checks), foes))
	s.Decide(rolls[0])
	for i, check := range checks {
		s.Mention(check, rolls[i])
	}
	s.Card().Tone = tell.ToneOf(held == len(checks))
}

func (g *game) declareParry(s *scene.Scene, h hero) error {
	if err := g.InRound(s.Call); err != nil {
		return err
	}
	if err := h.ParryIn(g.Fight(s.Call)); err != nil {
		return err
	}
	s.Title(h, "🛡️ Ready to parry")
	s.Say("No action this round, and Advantage against the next blow in it that is struck or thrown.")
	return nil
}

// listedAttack is the option that picks an attack of the foe that is named as "against".
func (g *game) listedAttack() bot.Option {
	suggest := func(c *bot.Call, typed string) []string {
		foes, err := g.opponents(c, option.Against.In(c))
		if err != nil || !c.IsGM() {
			return nil
		}
		return rules.Suggest(foes[0].Repertoire(), typed)
	}
	return option.Attack.Suggested("One of the foe's listed attacks; its usual ones, unless given", suggest)
}
