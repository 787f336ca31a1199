package heroes

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) encounterCommands() []bot.Command {
	return append(g.treasury().Commands(),
		commands.Reaction(func(c *bot.Call) rules.Table { return g.Book(c).Reactions }),
		g.encounters().Command(),
	)
}

func (g *game) encounters() commands.Encounters[hero, foe] {
	return commands.Encounters[hero, foe]{Fights: g.fights, Check: checkEncounter, Wanderers: g.wanderers}
}

// An encounterDie shrinks as the session goes on.
type encounterDie struct {
	Die rules.UsageDie `json:"die" need:"true"`
}

var encounterDice = bot.Kind[*encounterDie]{Name: "encounter-die"}

const theDie = "current"

func theEncounterDie(c *bot.Call) *encounterDie {
	return encounterDice.GetOr(c, theDie, &encounterDie{heroes.FreshEncounterDie})
}

func resetEncounterDie(c *bot.Call) { theEncounterDie(c).Die = heroes.FreshEncounterDie }

func checkEncounter(c *bot.Call) commands.Check {
	die := theEncounterDie(c)
	roll := die.Die.Roll(c.Dice)
	die.Die = heroes.NextEncounterDie(roll)
	line := fmt.Sprintf("🎲 %s shows %s. The next check is on a %s.", roll.Die, tell.Number(roll.Face), die.Die)
	return commands.Check{Face: roll.Face, Met: roll.Shrinks(), Line: line}
}

func (g *game) wanderers(c *bot.Call) string {
	monster, count := g.Book(c).Wanderers(g.Present(c), c.Picks)
	return fmt.Sprintf("%d %s hd %d", count, monster.Name, monster.HD)
}

func (g *game) treasury() commands.Treasury[hero, foe] {
	return commands.Treasury[hero, foe]{
		Fights: g.fights,
		Shop:   g.shop,
		Level:  func(h hero) int { return h.Level },
		Guarded: func(_ *bot.Call, foes []foe) (int, string) {
			return heroes.Treasure(foes).Gold, "100 gp × HD × HD for each of " + commands.Kinds(foes) + "."
		},
	}
}
