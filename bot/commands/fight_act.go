package commands

import (
	"fmt"
	"hash/crc32"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/round"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Move is one thing that a character or an ally can do in a fight, as the Act menu offers it.
type Move struct {
	Label, Note string
	Action      bot.Action // with no character and no target
	At          Sights
}

// Sights say whom a move is aimed at.
type Sights int

// The sights.
const (
	AtNobody Sights = iota
	AtOneFoe
	AtFoes
	AtAnyone // or at nobody in particular
)

// AttacksUsing makes a move of attacking with each of some aids.
func AttacksUsing(aids ...string) []Move {
	return rules.Each(aids, func(aid string) Move {
		return Move{Label: "Attack using " + aid, Action: option.Using.Set(bot.Do("attack"), aid), At: AtOneFoe}
	})
}

// An offered move is one that a certain actor has.
type offered struct {
	Move
	by act.Actor
}

// key stands for the move in a menu, where its action could be too long.
func (o offered) key() string {
	return fmt.Sprintf("%s:%x", o.by.Core().ID, crc32.ChecksumIEEE([]byte(o.Action.Encode())))
}

func (k Common[C, F, B]) actCommands() []bot.Command {
	return []bot.Command{
		{Path: "fight act", Is: bot.Unlisted | bot.ReadOnly, Run: k.Fights.During(k.actMenu)},
		{Path: "fight choose", Is: bot.Unlisted, Run: k.Fights.During(k.choose)},
		{Path: "item offer", Is: bot.Unlisted | bot.ReadOnly, Run: k.Fights.parting(WithItem(k.Fights.offer))},
	}
}

// moves lists all that the sender's characters and allies in a fight can do.
func (k Common[C, F, B]) moves(c *bot.Call, fight *rules.Fight[F]) []offered {
	var all []offered
	for _, a := range act.Able(k.Fights.own(c, fight)) {
		var moves []Move
		if who, is := rules.Named(a).(C); is {
			moves = k.characterMoves(c, who)
		} else {
			moves = allyMoves(rules.Named(a).(F))
		}
		all = append(all, rules.Each(moves, func(move Move) offered { return offered{move, a} })...)
	}
	return all
}

func (k Common[C, F, B]) characterMoves(c *bot.Call, who C) []Move {
	var moves []Move
	pack, attack := who.Base().Pack, bot.Do("attack")
	for _, weapon := range rules.Where(pack, func(item *rules.Item) bool { return item.Kind == rules.Weapon }) {
		action := option.Weapon.Set(attack, weapon.Name)
		moves = append(moves, Move{"Attack with " + weapon.Name, k.Shop.details(weapon), action, AtOneFoe})
	}
	if pack.Equipped(rules.Weapon) == nil {
		moves = append(moves, Move{"Attack unarmed", "", option.Weapon.Set(attack, "unarmed"), AtOneFoe})
	}
	for _, spell := range k.Spells.Known(c, who) {
		action := option.Spell.Set(bot.Do("cast"), spell.Name)
		moves = append(moves, Move{"Cast " + spell.Name, spell.Text, action, AtAnyone})
	}
	if k.Fights.Moves != nil {
		moves = append(moves, k.Fights.Moves(c, who)...)
	}
	return append(moves, itemMoves(pack)...)
}

// usable reports whether there is any point in offering to use an item. One that
// is unidentified is always offered, or the offer would tell something of it.
func usable(item *rules.Item) bool {
	return item.Unidentified() || item.Acts() || item.Spell != "" || item.Charges > 0 || item.Daily > 0 ||
		item.Usage != 0 || item.Kind == rules.Light || item.Is(rules.Potion) || item.Is(rules.Scroll)
}

func itemMoves(pack rules.Pack) []Move {
	// Food, arrows and the like only have their usage die thrown, which is nobody's turn.
	telling := func(item *rules.Item) bool {
		mayDoSomething := item.Unidentified() || item.Acts() || item.Spell != "" || item.Kind == rules.Light
		return usable(item) && (item.Usage == 0 || mayDoSomething)
	}
	return rules.Each(rules.Where(pack, telling), func(item *rules.Item) Move {
		move := Move{"Use " + item.Name, item.Seeming().Text, option.Name.Set(bot.Do("item use"), item.Name), AtNobody}
		if item.Unidentified() || item.Acts() || item.Spell != "" {
			move.At = AtAnyone
		}
		return move
	})
}

func allyMoves[F Foe](ally F) []Move {
	attack := bot.Do("attack")
	moves := []Move{{"Attack", "", attack, AtOneFoe}}
	for _, name := range movesOf(ally) {
		move := Move{string(name), "", option.Weapon.Set(attack, string(name)), AtOneFoe}
		power, isPower := rules.Exactly(ally.Base().Powers, string(name))
		switch {
		case power.When == rules.WhenTold:
			continue
		case isPower && power.Aimed():
			move.Note, move.At = power.Text, AtAnyone
		case isPower:
			move.Note, move.At = power.Text, AtNobody
		}
		moves = append(moves, move)
	}
	return append(moves, itemMoves(ally.Base().Pack)...)
}

func (k Common[C, F, B]) actMenu(c *bot.Call, fight *rules.Fight[F]) (bot.Reply, error) {
	moves := k.moves(c, fight)
	if len(moves) == 0 && c.IsGM() && len(fight.Foes) > 0 {
		return k.Fights.panel(c, fight), nil
	}
	if len(moves) == 0 {
		return bot.Reply{}, rules.Refuse("Nobody of yours in this fight can act. " +
			"The GM brings a character in with /fight add.")
	}
	pages := slices.Collect(slices.Chunk(moves, mostInMenu))
	page := min(max(option.Page.In(c), 1), len(pages))
	actors := slices.Compact(rules.Each(moves, func(o offered) act.Actor { return o.by }))
	card := bot.Card{Title: "⚔️ What do you do?"}
	for _, a := range actors {
		card.Say(tell.Dots(bot.Bold(a.Core().Name), tell.Health(a), tick(fight.Seat(a.Core().ID))))
	}
	choices := rules.Each(pages[page-1], func(o offered) bot.Choice {
		if len(actors) > 1 {
			o.Label = o.by.Core().Name + ": " + o.Label
		}
		return bot.Choice{Label: o.Label, Value: o.key(), Note: o.Note}
	})
	card.Ask(bot.Menu{
		Prompt:  "Choose…",
		Action:  inFight(fight, "fight choose"),
		Option:  option.Chosen.Name,
		Choices: choices,
	})
	offerPages(&card, inFight(fight, c.Path), page, len(pages))
	return bot.Tell(card).InPlace(option.Page.Given(c)), nil
}

// unaimed is carried by the button with which a move is made at nobody in particular.
var unaimed = option.Switch("go", "")

// choose makes a move from the menu, or first asks at whom.
func (k Common[C, F, B]) choose(c *bot.Call, fight *rules.Fight[F]) (bot.Reply, error) {
	moves := k.moves(c, fight)
	place := slices.IndexFunc(moves, func(o offered) bool { return o.key() == option.Chosen.In(c) })
	if place < 0 {
		return bot.Reply{}, bot.ErrStale
	}
	move, target := moves[place], option.Target.In(c)
	if standing := fight.Standing(); target == "" && len(standing) == 1 && (move.At == AtOneFoe || move.At == AtFoes) {
		target = standing[0].Base().ID
	}
	if target == "" && move.At != AtNobody && !unaimed.In(c) {
		return k.Fights.askWhom(c, fight, move), nil
	}
	aimedBy := option.Target
	if move.Action.Path == "banish" {
		aimedBy = option.Against
	}
	action := option.Character.Set(aimedBy.Set(move.Action, target), move.by.Core().ID)
	return c.Redo(round.From.Set(option.Fight.Set(action, fight.ID), round.ActMenu), nil)
}

func (f Fights[C, F]) askWhom(c *bot.Call, fight *rules.Fight[F], move offered) bot.Reply {
	const mostMenus = 4
	card := bot.Card{Author: move.by.Core().Name, Title: "⚔️ " + move.Label}
	card.Say(move.Note)
	targets := rules.Each(fight.Standing(), func(foe F) bot.Choice { return ChoiceOf(&foe.Base().Creature) })
	if move.At == AtAnyone || fight.Duel {
		friends := rules.Where(f.creatures(c), func(t Target[C, F]) bool {
			return t.Actor().Side() == rules.PartySide && fight.Seat(t.Creature().ID) != nil
		})
		fallen := rules.Where(fight.Foes, func(foe F) bool { return foe.Base().Down && !foe.Base().Hidden })
		targets = slices.Concat(targets, Choices(friends), Choices(f.FoeTargets(fallen)))
	}
	action := c.Once(option.Chosen.Set(inFight(fight, "fight choose"), move.key()))
	menu := bot.Menu{Prompt: "At whom?", Action: action, Option: option.Target.Name, Choices: targets}
	if move.At != AtOneFoe {
		menu.Most = len(targets)
	}
	askInParts(&card, menu, mostMenus)
	if move.At == AtAnyone && move.Action.Path != "attack" {
		card.Urge("On myself, or no target", unaimed.Set(action, true))
	}
	card.Offer("◀ Back", option.Page.Set(inFight(fight, "fight act"), 1))
	return bot.Tell(card).InPlace(true)
}
