package commands

import (
	"cmp"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/delve"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/adventure"
	"tablekeeper/rules/dice"
)

// Delving is what one game brings to the playing of adventures.
type Delving[C Character, F Foe] struct {
	delve.Customs
	Encounters Encounters[C, F] // whose check is the wandering one
	Test       func(c *bot.Call, who C, task adventure.Task) (act.Test, error)

	// Plural gives the bestiary's own plural of a monster's name, if it has one.
	Plural func(c *bot.Call, name string) string

	// These stock a dungeon.
	Level   func(C) int
	Lair    func(c *bot.Call, characters, level int, picks dice.Roller) string // as a GM would type the foes
	TrapDie int                                                                // a trap has one for every two levels
}

// Company lists the characters who are present, and then their allies.
func (w World[C, F]) Company(c *bot.Call) []act.Actor {
	return rules.Each(w.company(c), Target[C, F].Actor)
}

// delve is the zero Delve, which has no game, where the Common has been given no Delving.
func (k Common[C, F, B]) delve() delve.Delve {
	if k.Delving == nil {
		return delve.Delve{}
	}
	return delve.Delve{Game: delver[C, F, B]{k.Fights.World, &k}, Customs: k.Delving.Customs}
}

// Tracker makes a game's After, which keeps the round card and the delve card true.
func (k Common[C, F, B]) Tracker() func(*bot.Call, *bot.Reply) {
	exploring := k.delve()
	return func(c *bot.Call, reply *bot.Reply) {
		k.Fights.Track(c, reply)
		exploring.Track(c, reply)
	}
}

// amongOwnMonsters lets the GM name the monsters of the adventure that the party is in.
func (k Common[C, F, B]) amongOwnMonsters(command bot.Command) bot.Command {
	usual := command.Run
	command.Run = func(c *bot.Call) (bot.Reply, error) {
		defer k.Library.packs.Lend(c, delve.Monsters(c))()
		return usual(c)
	}
	command.Options = slices.Clone(command.Options)
	for i, o := range command.Options {
		if o.Suggest != nil {
			command.Options[i].Suggest = func(c *bot.Call, typed string) []string {
				defer k.Library.packs.Lend(c, delve.Monsters(c))()
				return o.Suggest(c, typed)
			}
		}
	}
	return command
}

// Call implements [delve.CallWorld].
func (s stage[C, F]) Call() *bot.Call { return s.call }

// A delver is a [delve.Game].
type delver[C Character, F Foe, B any] struct {
	World[C, F]
	common *Common[C, F, B]
}

func (d delver[C, F, B]) Explorer(c *bot.Call) (act.Actor, error) {
	who, err := d.Actor(c)
	if err != nil {
		return nil, err
	}
	return actorOf(who), nil
}

func (d delver[C, F, B]) Fighting(c *bot.Call) bool { return len(d.fights().All(c)) > 0 }

func (d delver[C, F, B]) Test(c *bot.Call, who act.Actor, task adventure.Task) (act.Test, error) {
	return d.common.Delving.Test(c, d.Get(c, who.Core().ID), task)
}

func (d delver[C, F, B]) Wander(c *bot.Call) (bot.Reply, error) {
	defer d.common.Library.packs.Lend(c, delve.Monsters(c))()
	return d.common.Delving.Encounters.rollOn(c, bot.Tell(bot.Card{Author: "🔒 Wandering check", Tone: bot.Hushed}))
}

func (d delver[C, F, B]) Engage(c *bot.Call, list string) (fight string, reply bot.Reply, err error) {
	defer d.common.Library.packs.Lend(c, delve.Monsters(c))()
	foes, err := d.common.Fights.musterUnseen(c, list)
	if err != nil {
		return "", bot.Reply{}, err
	}
	reply, err = d.common.Fights.bringOn(c, foes)
	if err != nil {
		return "", bot.Reply{}, err
	}
	return d.Fight(c).ID, reply, nil
}

func (d delver[C, F, B]) Spring(c *bot.Call, trap adventure.Trap) (bot.Reply, error) {
	return d.common.Tests.springTrap(c, trap)
}

func (d delver[C, F, B]) Loot(c *bot.Call, title, treasure string) (bot.Reply, error) {
	return d.common.Shop.openLoot(c, title, treasure)
}

func (d delver[C, F, B]) Order(c *bot.Call, level int) adventure.Order {
	const usualParty, largestParty = 4, 6
	game, party := d.common.Delving, d.Present(c)
	if level == 0 {
		level = max(rules.Sum(party, game.Level)/max(len(party), 1), 1)
	}
	characters := min(cmp.Or(len(party), usualParty), largestParty)
	save := func(stat string) string { return string(adventure.Trap{Save: stat}.Stat(d.common.Tests.Stats)) }
	return adventure.Order{
		Level: level,
		Foes: func(level int, r dice.Roller) string {
			// Most groups are a little weaker than the party, as it meets many in a row.
			return game.Lair(c, max(characters+1-r.Roll(3), 1), level, r)
		},
		Treasure:   func(level int, _ dice.Roller) string { return d.common.Shop.hoardText(c, level) },
		Saves:      adventure.Saves{Dodge: save("DEX"), Endure: save("CON"), Resist: save("INT")},
		TrapDamage: dice.D((level+1)/2, game.TrapDie),
	}
}

func (d delver[C, F, B]) Reading(c *bot.Call) content.AdventureGame {
	try := func(pack *content.Pack) error { return d.common.Library.packs.Try(c, pack) }
	plural := func(name string) string { return d.common.Delving.Plural(c, name) }
	return content.AdventureGame{Bestiary: d.Bestiary(c), Plural: plural, Kinds: content.Kinds[B](), Try: try}
}

// Travelling makes a road's Travel for a game whose book has only time pass.
func (w World[C, F]) Travelling(title string, span rules.Span) func(*scene.Scene) error {
	return func(s *scene.Scene) error {
		s.Heading("", title)
		w.Advance(s.Call, span, s.Reply())
		s.Card().Footer = Now(s.Call).String()
		return nil
	}
}
