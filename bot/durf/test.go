package durf

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/durf"
)

func (g *game) newTests() commands.Tests[character] {
	return commands.Tests[character]{
		Stats:   durf.Stats(),
		Score:   [2]int{0, durf.MaxSkill},
		Options: []bot.Option{commands.Edge(), g.AgainstOption("A foe, or a number for how strong it is")},
		Blank:   func() character { return &durf.Character{} },
		Aids:    aids,
		Roll:    g.test,
	}
}

func aids(_ *bot.Call, _ character, _ rules.Stat, occasion rules.Occasion) []string {
	all := []string{"Push", "Push 2", "Push 3", "Buff 2", "Break 2"}
	if occasion == rules.OnCasting {
		return append(all, "Full turn")
	}
	return all
}

func circumstances(c *bot.Call) (durf.Circumstances, error) {
	s := durf.Circumstances{Edge: rules.Edge(c.Text("edge")), Modifier: c.Int("modifier")}
	err := s.Bring(c.Text("using"))
	return s, err
}

// attempt sets up the roll that a call's options describe.
func attempt(c *bot.Call, pc character, stat rules.Stat, occasion rules.Occasion) (durf.Test, error) {
	s, unread := circumstances(c)
	test, err := pc.Test(stat, occasion, s)
	return test, cmp.Or(unread, err)
}

// plain sets up a roll about which nothing is said.
func plain(who target, stat rules.Stat, occasion rules.Occasion) durf.Test {
	if who.IsFoe() {
		return who.Foe.Test(occasion)
	}
	test, _ := who.Character.Test(stat, occasion, durf.Circumstances{}) // only Stress can refuse one
	return test
}

func (g *game) test(c *bot.Call, pc character, ask commands.Ask) (bot.Reply, string, error) {
	test, err := attempt(c, pc, ask.Stat, ask.Occasion)
	if err != nil || !c.Has("against") {
		roll := test.Roll(c.Dice)
		return actionCard(pc, ask.Label, roll), tell.Dots(tell.Verdict(roll.Passed()), sum(roll)), err
	}
	rivals, err := g.Anyone(c, c.Text("against"))
	if err != nil {
		return bot.Reply{}, "", err
	}
	resists := func(rival target) durf.Test { return plain(rival, ask.Stat, ask.Occasion) }
	rival := slices.MaxFunc(rivals, func(a, b target) int { return cmp.Compare(resists(a).Score, resists(b).Score) })
	ours, theirs := test.Roll(c.Dice), resists(rival).Roll(c.Dice)
	reply := opposedCard(pc, ask.Label, ours, rival, theirs, false)
	if ours.Total() == theirs.Total() {
		reply.Card().Title, reply.Outcome = "⚖️ A tie: "+ask.Label, ""
		g.ties().Ask(c, pc, tie{ask.Label, ours.Total()}, commands.OnGM(), &reply, commands.SuccessOrFailure()...)
	}
	verdict, _, _ := strings.Cut(reply.Card().Title, ":")
	return reply, tell.Dots(verdict, fmt.Sprintf("%s against %d", sum(ours), theirs.Total())), nil
}

// sum writes a roll: "9 + 2 STR + d6 (2, 5) = 16".
func sum(roll durf.Roll) string {
	text := fmt.Sprintf("%s + %d %s", tell.Number(roll.Face), roll.Score, roll.Stat)
	if change := roll.Modifiers.Roll(); change != 0 {
		text += " " + rules.Signed(change)
	}
	if len(roll.D6s) > 0 {
		text += " " + rules.Signed(roll.Swing()) + commands.If(len(roll.D6s) > 1, " (highest of "+tell.Series(roll.D6s)+")")
	}
	return text + " = " + tell.Number(roll.Total())
}

func reasons(pc character, test durf.Test, chance float64) string {
	pushed := slices.Contains(test.Modifiers.Reasons(rules.Advantage), "Push")
	return tell.Dots(tell.Edges(test.Modifiers, "Buff", "Break"), tell.Numbers(test.Modifiers, false),
		tell.Chance(chance), commands.If(pushed, bot.Bold(fmt.Sprintf("Stress %d", pc.Stress))))
}

func judged(pc character, label string, passed bool, total int) bot.Reply {
	reply := commands.By(pc, tell.Verdict(passed)+": "+label)
	reply.Card().Tone = tell.ToneOf(passed)
	reply.Decide(string(rules.Judged(passed)), total)
	return reply
}

func unopposed(roll durf.Roll) string {
	return fmt.Sprintf("🎲 %s, %sover %d", sum(roll), commands.If(!roll.Passed(), "not "), durf.Beat)
}

func actionCard(pc character, label string, roll durf.Roll) bot.Reply {
	reply := judged(pc, label, roll.Passed(), roll.Total())
	reply.Say(unopposed(roll), reasons(pc, roll.Test, roll.Chance(durf.Beat)))
	return reply
}

func opposedCard(pc character, label string, ours durf.Roll, rival target, theirs durf.Roll, winsTies bool) bot.Reply {
	reply := judged(pc, label, ours.Total() > theirs.Total() || winsTies && ours.Total() == theirs.Total(), ours.Total())
	reply.Say("🎲 "+sum(ours), "🎲 "+rival.Creature().Name+": "+sum(theirs), reasons(pc, ours.Test, ours.ChanceAgainst(theirs.Test, winsTies)))
	return reply
}

// A tie is an opposed roll outside combat that waits for the GM.
type tie struct {
	Label string `json:"label"`
	Total int    `json:"total"`
}

func (g *game) ties() commands.Question[character, tie] {
	return commands.Question[character, tie]{Name: "tie", Answer: func(_ *bot.Call, pc character, t tie, outcome string) (bot.Reply, error) {
		reply := judged(cmp.Or(pc, &durf.Character{}), t.Label, outcome == string(rules.Success), t.Total)
		reply.Say("⚖️ A tie, as the GM has settled it.")
		return reply, nil
	}}
}
