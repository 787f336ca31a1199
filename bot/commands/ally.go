package commands

import (
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// An ally is one of its game's foes that is kept as a document of its own, so
// that it outlasts any fight. A hireling's has the hireling's ID.
const allyKind = "ally"

// mostAllies does not count hirelings, who have a limit of their own.
const mostAllies = rules.MaxFoes

func (World[C, F]) allies() bot.Kind[F] { return bot.Kind[F]{Name: allyKind} }

// ally finds an ally by ID, or gives nil.
func (w World[C, F]) ally(c *bot.Call, id string) F {
	found := w.allies().Get(c, id)
	if hired := hirelings.Get(c, id); hired != nil && !exists(found) && w.Hireling != nil {
		return w.averageHireling(c, hired)
	}
	return found
}

// Allies lists all who are on the party's side and have no sheet.
func (w World[C, F]) Allies(c *bot.Call) []F {
	for _, hired := range hirelings.All(c) {
		w.ally(c, hired.ID)
	}
	return w.allies().All(c)
}

// Following lists the allies that are adventuring now. Those of an absent character are away too.
func (w World[C, F]) Following(c *bot.Call) []F {
	return rules.Where(w.Allies(c), func(ally F) bool {
		leader := w.Get(c, ally.Base().Leader)
		return !inPlay(leader) || isPresent(c, leader.Base())
	})
}

// average is the roller by which a hireling that was stored with no figures always gets the same ones.
type average struct{}

func (average) Roll(sides int) int { return sides/2 + 1 }

func (w World[C, F]) averageHireling(c *bot.Call, hired *hireling) F {
	fair := c.Dice
	defer func() { c.Dice = fair }()
	c.Dice = average{}
	ally, err := w.embody(c, hired)
	if err != nil {
		return ally
	}
	return w.allies().GetOr(c, hired.ID, ally)
}

// embody gives a hireling the figures that its game gives them.
func (w World[C, F]) embody(c *bot.Call, hired *hireling) (none F, err error) {
	made, err := w.Summoned(c, w.Hireling(hired.Note))
	if err != nil {
		return none, err
	}
	ally := made[0].Base()
	ally.ID, ally.Name, ally.Kind = hired.ID, hired.Name, hired.Trade
	ally.Ally, ally.Leader = true, hired.Employer
	namesakes := rules.Where(hirelings.All(c), func(other *hireling) bool { return other.Name == hired.Name })
	if place := slices.Index(namesakes, hired); place > 0 {
		ally.Name = fmt.Sprint(hired.Name, " ", place+1)
	}
	return made[0], nil
}

// enlist makes allies of some creatures, under a character's lead or, with no ID
// for that, the GM's. They join any fight that is going on.
func (w World[C, F]) enlist(c *bot.Call, creatures []F, leader string) error {
	if len(w.Allies(c))-len(hirelings.All(c))+len(creatures) > mostAllies {
		return rules.Refuse("The party has at most %d allies. Let some go with /character retire.", mostAllies)
	}
	for _, creature := range creatures {
		ally := creature.Base()
		ally.ID, ally.Ally, ally.Leader, ally.Hidden = c.NewID(), true, leader, false
		ally.Name = w.freeName(c, ally.Kind, len(creatures) > 1 && kinAmong(creatures, ally.Kind) > 1)
		w.keepAlly(c, creature)
	}
	return nil
}

func kinAmong[F Foe](creatures []F, kind string) int {
	return len(rules.Where(creatures, func(other F) bool { return other.Base().Kind == kind }))
}

// keepAlly stores an ally, and seats it in any fight.
func (w World[C, F]) keepAlly(c *bot.Call, ally F) {
	w.allies().Put(c, ally.Base().ID, ally)
	if fight := w.Fight(c); fight != nil {
		fight.Befriend(ally)
	}
}

// freeName gives a name that nobody in play has, with a number if it needs one.
func (w World[C, F]) freeName(c *bot.Call, kind string, numbered bool) string {
	taken := rules.Knows(w.Everybody(c))
	if !numbered && !taken(kind) {
		return kind
	}
	n := 1
	if taken(kind) {
		n = 2
	}
	for taken(fmt.Sprint(kind, " ", n)) {
		n++
	}
	return fmt.Sprint(kind, " ", n)
}

// runs reports whether the sender's character leads a creature.
func (w World[C, F]) runs(c *bot.Call, creature F) bool {
	leader := w.Get(c, creature.Base().Leader)
	return creature.Base().Ally && exists(leader) && leader.Base().Player == c.From.ID
}

// mayRun refuses all but the GM and whoever runs a creature.
func (w World[C, F]) mayRun(c *bot.Call, creature F) error {
	switch leader := w.Get(c, creature.Base().Leader); {
	case c.IsGM() || w.runs(c, creature):
		return nil
	case !creature.Base().Ally:
		return c.OnlyGM("do that to a foe")
	case exists(leader):
		return rules.Refuse("%s follows %s, and so is run by %s.", creature.Base().Name, leader.Base().Name, bot.Mention(leader.Base().Player))
	}
	return rules.Refuse("The GM runs %s, and can hand it to a character with /character edit field:leader.", creature.Base().Name)
}

// dropAlly takes an ally out of the party, and out of any fight.
func (w World[C, F]) dropAlly(c *bot.Call, ally F) {
	id := ally.Base().ID
	if fight := w.fightOf(c, id); fight != nil {
		fight.Remove(id)
	}
	w.allies().Delete(c, id)
	hirelings.Delete(c, id)
}

// letGo drops an ally, and puts what it carried in the party stash.
func (w World[C, F]) letGo(c *bot.Call, ally F) (line string, err error) {
	held := &ally.Base().Holdings
	if !held.Bare() {
		line = "What " + ally.Base().Name + " carried is in the party stash."
	}
	if err := stash(c).Inherit(held); err != nil {
		return "", err
	}
	w.dropAlly(c, ally)
	return line, nil
}

// allyLine is what the table may know of an ally.
func (w World[C, F]) allyLine(c *bot.Call, ally F) string {
	base := ally.Base()
	whose := "ally"
	if leader := w.Get(c, base.Leader); exists(leader) {
		whose = leader.Base().Name + "'s ally"
	}
	if base.Down {
		return tell.Dots(whose, "down", tell.List(base.Effects))
	}
	return tell.Dots(whose, tell.Health(actorOf(ally)), tell.List(base.Effects))
}

// restAllies gives some allies the game's ordinary full rest.
func (w World[C, F]) restAllies(c *bot.Call, allies []F, reply *bot.Reply) {
	scene.Notice(w, func(s *scene.Scene, allies []F) {
		for _, ally := range allies {
			s.World.Referee().Recover(s.Play, actorOf(ally))
		}
	})(c, allies, reply)
}
