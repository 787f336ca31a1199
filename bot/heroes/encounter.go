package heroes

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) encounterCommands() []bot.Command {
	hoard := g.fights.FoesOption().As("Who guards it; those in the fight, unless given")
	return []bot.Command{
		commands.Reaction(func(*bot.Call) rules.Table { return g.book.Reactions }),
		{Path: "encounter", Help: "Check for a random encounter", Options: []bot.Option{commands.Secret()}, Is: bot.GMOnly, Run: commands.GMRoll(g.checkEncounter)},
		{Path: "wanderers fight", Is: bot.Unlisted | bot.GMOnly, Run: g.engage},
		{Path: "gm treasure", Help: "Suggest treasure, in private", Options: []bot.Option{hoard}, Is: bot.GMOnly, Run: g.suggestTreasure},
	}
}

// An encounterDie shrinks as the session goes on.
type encounterDie struct {
	Die rules.UsageDie `json:"die"`
}

var encounterDice = bot.Kind[*encounterDie]{Name: "encounter-die"}

func theEncounterDie(c *bot.Call) *encounterDie {
	return encounterDice.GetOr(c, "current", &encounterDie{heroes.FreshEncounterDie})
}

func resetEncounterDie(c *bot.Call) { theEncounterDie(c).Die = heroes.FreshEncounterDie }

// An encounter is creatures that wait for the GM to bring them on.
type encounter struct {
	Foes string `json:"foes"` // as a GM would type them
}

const encounters = commands.Request[*encounter]("encounter")

func (g *game) checkEncounter(c *bot.Call) (bot.Reply, error) {
	die := theEncounterDie(c)
	roll := die.Die.Roll(c.Dice)
	die.Die = heroes.NextEncounterDie(roll)
	reply := bot.Post(bot.Card{Author: "Encounter check", Title: "👣 All quiet"})
	reply.Decide("", roll.Face)
	reply.Sayf("🎲 %s shows %s. The next check is on a %s.", roll.Die, commands.Number(roll.Face), die.Die)
	if roll.Shrinks() {
		g.meet(c, &reply)
	}
	return reply, nil
}

func (g *game) meet(c *bot.Call, reply *bot.Reply) {
	monster, count := g.book.Wanderers(g.Present(c), c.Picks)
	id, card := c.NewID(), reply.Card()
	card.Title = fmt.Sprintf("👣 An encounter: %d × %s", count, monster.Name)
	card.Footer = "The book has no table for this. These suit the party's levels."
	card.Offer("Reaction", bot.Do("reaction", "secret", commands.If(c.Secrecy != "", string(bot.ToMe))))
	card.Offer("Start the fight", bot.Do("wanderers fight", "id", id))
	commands.OfferCancel(card, "Dismiss", id)
	encounters.Open(c, id, &encounter{fmt.Sprintf("%d %s hd %d", count, monster.Name, monster.HD)}, commands.OnGM(), reply)
}

func (g *game) engage(c *bot.Call) (bot.Reply, error) {
	met, err := encounters.Find(c)
	if err != nil {
		return bot.Reply{}, err
	}
	foes, unfit := g.muster(c, met.Foes)
	reply, err := g.joinBattle(c, foes, "")
	reply.Add(encounters.Close(c, c.Text("id")))
	return reply, cmp.Or(unfit, err)
}

func (g *game) suggestTreasure(c *bot.Call) (reply bot.Reply, err error) {
	foes := g.Known(c)
	if c.Has("foes") {
		foes, err = g.table(c).Muster(c.Text("foes"))
	}
	if err != nil || len(foes) == 0 {
		return reply, cmp.Or(err, rules.Refuse("Say who guards it, as in foes:3 goblins, or give an HD as a number."))
	}
	return treasure(c, foes), nil
}

func treasure(c *bot.Call, foes []foe) bot.Reply {
	worth := heroes.Treasure(foes)
	card := bot.Card{Title: "🔒 Treasure worth about " + worth.String(), Tone: bot.Hushed}
	card.Sayf("100 gp × HD × HD for each of %s. It is only a suggestion.", commands.Kinds(foes))
	if worth.Count() > 0 {
		split := c.Once(bot.Do("coins split", "amount", worth.String()))
		card.Offer("Share it out", split)
		card.Offer("Put it in the stash", split.With("stash", "true"))
	}
	return bot.Tell(card)
}
