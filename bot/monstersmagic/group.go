package monstersmagic

import (
	"fmt"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	mm "tablekeeper/rules/monstersmagic"
)

func (g *game) groupCommands() []bot.Command {
	stat, against := commands.Stat(mm.Stats()), g.AgainstOption("The DC")
	foes := option.Foe.Suggested("Who saves; all in the fight, unless given", g.SuggestAnyone)
	byDoom := option.Using.Suggested("Doom buys each of them advantage", option.Among(rules.Words(doom)))
	return []bot.Command{
		{
			Path: "mm group",
			Help: "Roll for the whole party; the middle result stands",
			Is:   bot.GMOnly,
			Run:  scene.Handler(g, g.groupTest),
			Options: []bot.Option{
				stat,
				against,
				partyAids,
				option.Edge.Option,
				option.Modifier.Option,
				option.Reason.Option,
				option.Secret.Option,
			},
		},
		{
			Path: "mm foe-save",
			Help: "One saving throw for a group of foes",
			Is:   bot.GMOnly,
			Run:  scene.Handler(g, g.foeSave),
			Options: []bot.Option{
				stat, against, foes, byDoom, option.Edge.Option, option.Modifier.Option, option.Secret.Option,
			},
		},
	}
}

var partyAids = option.Using.Suggested("Talents and the like, for whoever has them; or Vex: Feeling Lucky", nil)

// shares reads what each of a party brings to a group roll. An aid counts for all who have
// it, unless it has a name before it. Luck is spent only by name.
func (g *game) shares(c *bot.Call, party []character) (map[character]circumstances, error) {
	shares := map[character]circumstances{}
	for _, entry := range commands.Split(option.Using.In(c)) {
		holders := party
		if name, aid, named := strings.Cut(entry, ":"); named {
			pc, err := rules.Find(party, strings.TrimSpace(name), "character in the roll", "/party lists them.")
			if err != nil {
				return nil, err
			}
			holders, entry = []character{pc}, strings.TrimSpace(aid)
		}
		if len(holders) > 1 && rules.SameName(entry, feelingLucky) {
			return nil, rules.Refuse("Say whose luck it is, as in %s: %s.", party[0].Name, feelingLucky)
		}
		brought := false
		for _, pc := range holders {
			if aid, has := rules.Exactly(rules.Words(g.aids(c, pc, rules.OnTest)...), entry); has {
				shares[pc], brought = append(shares[pc], string(aid)), true
			}
		}
		if !brought {
			return nil, rules.Refuse("Nobody in the roll has %s to bring to it. /sheet lists their talents.",
				rules.Quote(entry))
		}
	}
	return shares, nil
}

// together rolls for everyone present who can act, and gives the middle result.
func (g *game) together(s *scene.Scene, stat rules.Stat, dc int, extra rules.Modifier) (mm.GroupRoll, error) {
	party := act.Able(g.Present(s.Call))
	if len(party) == 0 {
		return mm.GroupRoll{}, rules.Refuse("There is nobody to roll who can act. Players join with /character create.")
	}
	shares, err := g.shares(s.Call, party)
	if err != nil {
		return mm.GroupRoll{}, err
	}
	var tests []mm.Test
	for _, pc := range party {
		if shares[pc].has(feelingLucky) {
			if err := spendLuck(s.Call, pc); err != nil {
				return mm.GroupRoll{}, err
			}
			s.SayOf(pc, luckLine(s.Call, pc))
		}
		test := g.attempt(s, pc, stat, rules.OnTest, shares[pc]).With(extra)
		test.DC = dc
		tests = append(tests, test)
	}
	return mm.Together(s.Play, party, tests), nil
}

// offerGroupBend offers Bend Luck to whoever's roll stands, if that would change the result.
func (g *game) offerGroupBend(s *scene.Scene, roll mm.GroupRoll, then ...act.Step) {
	if roll.Bendable {
		check := act.Check{Label: fmt.Sprintf("group %s roll", roll.Stat), By: roll.By, Test: roll.Test, Pass: then}
		g.offerBend(s, roll.By, check, roll.Report())
	}
}

func (g *game) groupTest(s *scene.Scene) error {
	stat, err := rules.FindStat(mm.Stats(), option.Stat.In(s))
	if err != nil {
		return err
	}
	dc, err := g.dc(s.Call)
	if err != nil {
		return err
	}
	middle, err := g.together(s, stat, dc, rules.Modifier{})
	if err != nil {
		return err
	}
	roll := middle.Report()
	title := fmt.Sprintf("%s: group %s roll", tell.Outcome(roll), stat)
	s.Heading("The party", tell.Dots(title, option.Reason.In(s)))
	s.Decide(roll)
	s.Card().Tone = tell.ToneOf(roll.Passed)
	g.offerGroupBend(s, middle)
	return nil
}

func (g *game) foeSave(s *scene.Scene) error {
	stat, err := rules.FindStat(mm.Stats(), option.Stat.In(s))
	if err != nil {
		return err
	}
	dc, err := g.dc(s.Call)
	if err != nil {
		return err
	}
	foes, err := g.Guards(s.Call, option.Foe.Name)
	if err != nil {
		return err
	}
	foes = rules.Where(foes, func(f foe) bool { return !f.Down && (option.Foe.Given(s) || !f.Hidden) })
	if len(foes) == 0 {
		return rules.Refuse("Who saves? Name them with the option foe.")
	}
	s.Heading(commands.Kinds(foes), fmt.Sprintf("🎲 %s save", stat))
	var shared mm.SharedDice
	for _, f := range foes {
		said, err := g.foeUsing(s, f)
		if err != nil {
			return err
		}
		test := g.attempt(s, f, stat, rules.OnSave, said)
		test.DC = dc
		shared.Save(s.Play, f, test)
		sayLuck(s, f, said)
	}
	return nil
}
