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

func (g *game) banishCommand() bot.Command {
	options := []bot.Option{
		g.AgainstOption("The undead, such as 3 skeletons; a ; starts another group").Needed(),
		commands.Edge(), g.tests.Using(rules.OnBanish), commands.Modifier(), g.Option(),
	}
	return bot.Command{Path: "banish", Help: "Drive off the undead", Options: options, Run: g.Acting(g.banish)}
}

// A rout is one group that a banishing can drive off.
type rout struct {
	Foes   []foe `json:"foes"`
	Budget int   `json:"budget"` // in HD; what is left of it once the trial is settled
}

func (g *game) banish(c *bot.Call, h hero) (bot.Reply, error) {
	const mostGroups = 5
	budget, unable := h.BanishBudget()
	s, err := g.circumstances(c, h)
	groups := strings.Split(strings.Trim(c.Text("against"), "; "), ";")
	if err = cmp.Or(unable, commands.Ready(c, h), err); err != nil {
		return bot.Reply{}, err
	}
	if len(groups) > mostGroups {
		return bot.Reply{}, rules.Refuse("One banishing takes on at most %d groups. Join some with commas.", mostGroups)
	}
	var reply bot.Reply
	for _, list := range groups {
		r := &rout{Budget: budget}
		card, err := g.banishGroup(c, h, list, r, s)
		if err != nil {
			return bot.Reply{}, err
		}
		reply.Add(card)
		budget = r.Budget
	}
	g.Act(c, h)
	return reply, nil
}

func (g *game) banishGroup(c *bot.Call, h hero, list string, r *rout, s heroes.Circumstances) (reply bot.Reply, err error) {
	if r.Foes, err = g.opponents(c, list); err != nil {
		return reply, err
	}
	for _, f := range r.Foes {
		// What was made up for this test can only have been meant as undead.
		if _, listed := rules.Exactly(g.Book(c).Monsters, f.Kind); f.ID == "" && f.Kind != "" && !listed {
			f.Tag(heroes.Undead, true)
		}
	}
	test, err := g.table(c).Banishing(h, r.Foes, s)
	return g.try(c, h, rolled(c, h, "banishing "+commands.Kinds(r.Foes), test, stake{Rout: r})), err
}

func (g *game) driveOff(c *bot.Call, r *rout, reply *bot.Reply) {
	foes := rules.Each(r.Foes, func(f foe) foe { return g.Live(c, f) })
	result := g.table(c).Rout(foes, r.Budget)
	if len(result.Fled) > 0 {
		reply.Sayf("✨ Fleeing for %s rounds: %s", tell.Thrown(result.Rounds), foeNames(result.Fled))
	}
	stayed := rules.Where(foes, func(f foe) bool { return !slices.Contains(result.Fled, f) })
	reply.Say(commands.If(len(stayed) > 0, "No effect on "+foeNames(stayed)+"."))
	reply.Card().Footer = fmt.Sprintf("It reaches %d HD of undead, weakest first.", r.Budget)
	r.Budget = result.Left
}
