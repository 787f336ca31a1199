package commands

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
)

// An encounter is creatures that wait for the GM to bring them on.
type encounter[F Foe] struct {
	Foes []F `json:"foes"`
}

func (Fights[C, F]) encounters() Request[*encounter[F]] { return "encounter" }

// musterUnseen keeps the foes' HP dice out of a public card's history.
func (f Fights[C, F]) musterUnseen(c *bot.Call, list string) (foes []F, err error) {
	c.Unseen(func() { foes, err = f.Muster(c, list) })
	return foes, err
}

// Meet adds the buttons for what the GM can do with the creatures on a card.
func (f Fights[C, F]) Meet(c *bot.Call, foes []F, reply *bot.Reply) {
	id, card := c.NewID(), reply.Card()
	if _, has := c.Game.Command("reaction"); has {
		reaction := bot.Do("reaction")
		if c.Secrecy != "" || reply.Messages[0].Private {
			reaction = option.Secret.Set(reaction, string(bot.ToMe))
		}
		card.Offer("Reaction", reaction)
	}
	label := "Start the fight"
	if f.joinable(c) {
		label = "Add to the fight"
	}
	card.Offer(label, option.ID.Set(bot.Do("fight encounter"), id))
	OfferCancel(card, "Dismiss", id)
	f.encounters().Open(c, id, &encounter[F]{foes}, OnGM(), reply)
}

// joinable reports whether new foes would join a fight, as none could begin here.
func (f Fights[C, F]) joinable(c *bot.Call) bool { return f.Fight(c) != nil && f.atPeace(c) != nil }

func (f Fights[C, F]) engage(c *bot.Call) (reply bot.Reply, err error) {
	met, err := f.encounters().Find(c)
	if err != nil {
		return reply, err
	}
	reply, err = f.bringOn(c, met.Foes)
	if err != nil {
		return bot.Reply{}, err
	}
	reply.Add(f.encounters().Close(c, option.ID.In(c)))
	return reply, nil
}

// bringOn starts a fight with some foes, or adds them to the one that is going on.
func (f Fights[C, F]) bringOn(c *bot.Call, foes []F) (bot.Reply, error) {
	if f.joinable(c) {
		return f.reinforce(c, f.Fight(c), foes)
	}
	return f.Battle(c, foes)
}

// A Check is one roll for a random encounter.
type Check struct {
	Face int
	Met  bool
	Line string // the working
}

// Encounters makes /encounter.
type Encounters[C Character, F Foe] struct {
	Fights[C, F]
	Options   []bot.Option
	Check     func(*bot.Call) Check
	Wanderers func(*bot.Call) string // some to suit the party, as a GM would type them
}

// Command is /encounter.
func (e Encounters[C, F]) Command() bot.Command {
	return bot.Command{Path: "encounter", Help: "Check for a random encounter", Options: append([]bot.Option{Secret()}, e.Options...), Is: bot.GMOnly, Run: GMRoll(e.Roll)}
}

// Roll makes the check and, if something comes, says what.
func (e Encounters[C, F]) Roll(c *bot.Call) (bot.Reply, error) {
	return e.rollOn(c, bot.Post(bot.Card{Author: "Encounter check"}))
}

func (e Encounters[C, F]) rollOn(c *bot.Call, reply bot.Reply) (bot.Reply, error) {
	check := e.Check(c)
	reply.Card().Title = "👣 All quiet"
	reply.Say(check.Line)
	if reply.Decide("", check.Face); !check.Met || e.OwnEncounter(c, &reply) {
		return reply, nil
	}
	foes, err := e.musterUnseen(c, e.Wanderers(c))
	reply.Card().Title, reply.Card().Footer = "👣 An encounter: "+Kinds(foes), "These suit the party. The setting encounter-table names a table of your own."
	e.Meet(c, foes, &reply)
	return reply, err
}
