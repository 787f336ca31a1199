package commands

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// StartCommand is /fight start, which hands the game the foes that it lists.
func (f Fights[C, F]) StartCommand(start func(*bot.Call, []F) (bot.Reply, error), options ...bot.Option) bot.Command {
	foes := f.FoesOption().As("Such as 3 goblins, ogre; with none, the characters fight each other")
	run := func(c *bot.Call) (bot.Reply, error) {
		if err := f.atPeace(c); err != nil {
			return bot.Reply{}, err
		}
		foes, err := f.call(c)
		if err != nil {
			return bot.Reply{}, err
		}
		enterFight(c, noFight) // The allies are not for a fight that is going on elsewhere.
		if _, err := f.rally(c); err != nil {
			return bot.Reply{}, err
		}
		return start(c, foes)
	}
	return bot.Command{Path: "fight start", Help: "Start a fight", Options: slices.Concat([]bot.Option{foes, hiddenOption()}, options, []bot.Option{f.alliesOption()}), Is: bot.GMOnly, Run: run}
}

// Battle starts a fight, and answers the GM in private: the round card follows.
func (f Fights[C, F]) Battle(c *bot.Call, foes []F) (bot.Reply, error) {
	fight, err := f.Start(c, foes)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := f.panel(c, fight)
	reply.Gist = bot.Gist{Title: "⚔️ A fight begins"}
	if fight.Duel {
		reply.Say("There are none: the characters fight each other.")
	}
	if f.Open == nil {
		f.Open = f.FirstRound
	}
	if err := f.Open(c, fight, &reply); err != nil {
		return bot.Reply{}, err
	}
	reply.Add(f.meet(c, fight))
	return reply, nil
}

// FirstRound begins round 1 at once.
func (f Fights[C, F]) FirstRound(c *bot.Call, fight *rules.Fight[F], reply *bot.Reply) error {
	next, err := f.Next(c, fight)
	reply.Add(next)
	return err
}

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
	card.Offer(label, bot.Do("fight encounter", "id", id))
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
	reply.Add(f.encounters().Close(c, c.Text("id")))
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

// Guards are the foes that an option lists, or else those in the fight.
func (w World[C, F]) Guards(c *bot.Call, option string) (foes []F, err error) {
	if !c.Has(option) {
		return rules.Where(w.Known(c), func(foe F) bool { return !foe.Base().Ally }), nil
	}
	targets, err := w.Anyone(c, c.Text(option))
	for _, target := range targets {
		if !target.IsFoe() {
			return nil, rules.Refuse("%s is a character, not a foe.", target.Creature().Name)
		}
		foes = append(foes, target.Foe)
	}
	return foes, err
}

// MoraleCommand is /gm morale. It rolls once for each kind of foe that stands.
// A game that needs no foe is asked once with none.
func (w World[C, F]) MoraleCommand(check func(c *bot.Call, kin []F) (line string, total int, err error)) bot.Command {
	run := func(c *bot.Call) (bot.Reply, error) {
		foes, err := w.Guards(c, "foe")
		if err != nil {
			return bot.Reply{}, err
		}
		reply := bot.Post(bot.Card{Title: "🎭 Morale"})
		for _, kin := range byKind(rules.Where(foes, func(foe F) bool { return !foe.Base().Down && (c.Has("foe") || !foe.Base().Hidden) })) {
			line, total, refused := check(c, kin)
			if reply.Say(tell.Dots(bot.Bold(Kinds(kin)), line)); refused != nil {
				return bot.Reply{}, refused
			}
			reply.Decide("", total)
		}
		return reply, nil
	}
	foe := bot.Option{Name: "foe", Help: "Whose; all who stand in the fight, unless given", Suggest: w.SuggestAnyone}
	return bot.Command{Path: "gm morale", Help: "Roll whether foes fight on", Options: []bot.Option{foe, Secret()}, Is: bot.GMOnly, Run: GMRoll(run)}
}

func byKind[F Foe](foes []F) [][]F {
	if len(foes) == 0 {
		return [][]F{nil}
	}
	return rules.Group(foes, func(foe F) string { return foe.Base().Kind })
}
