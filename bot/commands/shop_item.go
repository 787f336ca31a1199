package commands

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Held is the option that names something in the acting character's pack.
func (p Party[C]) Held(name, help string, fits func(*rules.Item) bool) bot.Option {
	return bot.Option{Name: name, Help: help, Suggest: p.Suggesting(func(_ *bot.Call, who C, typed string) []string {
		return rules.Suggest(rules.Where(who.Base().Pack, fits), typed)
	})}
}

// Holds finds something in a character's pack.
func Holds[C Character](who C, name string) (*rules.Item, error) {
	return rules.Find(who.Base().Pack, name, "item of "+who.Base().Name+"'s", "/inventory lists what they carry.")
}

// WithItem runs a deed on the item that the option "name" picks from the pack.
func WithItem[C Character](deed func(*bot.Call, C, *rules.Item) (bot.Reply, error)) Deed[C] {
	return func(c *bot.Call, who C) (bot.Reply, error) {
		item, err := Holds(who, option.Name.In(c))
		if err != nil {
			return bot.Reply{}, err
		}
		return deed(c, who, item)
	}
}

func (s Shop[C]) heldCommands() []bot.Command {
	held := s.Held(option.Name.Name, "Something from the pack", func(*rules.Item) bool { return true }).Needed()
	canBeEquipped := func(item *rules.Item) bool { return item.Kind != "" }
	arms := s.Held(option.Name.Name, "A weapon, armor, shield or light", canBeEquipped).Needed()
	stashed := bot.Option{
		Name:     "name",
		Help:     "Something from the stash",
		Required: true,
		Suggest: func(c *bot.Call, typed string) []string {
			return rules.Suggest(stash(c).Pack, typed)
		},
	}
	price := bot.Option{
		Name: option.Amount.Name,
		Help: "The price agreed for it all; a valuable's worth or half the shop's, unless given",
	}
	some, who := quantityOption.Option, s.Option()
	return []bot.Command{
		{
			Path:    "item drop",
			Help:    "Leave something behind",
			Options: []bot.Option{held, some, who},
			Run:     s.parting(WithItem(s.drop)),
		},
		{
			Path:    "item give",
			Help:    "Give something to another character, or to an ally",
			Options: []bot.Option{held, s.to(), some, who},
			Run:     s.parting(WithItem(s.give)),
		},
		{
			Path: "item sell",
			Help: "Sell something",
			Options: []bot.Option{
				held, some, who, price, stashOption.As("Put the price in the party stash, to be shared"),
			},
			Run: s.Acting(WithItem(s.sell)),
		},
		{
			Path:    "item equip",
			Help:    "Wear or wield something, or light it",
			Options: []bot.Option{arms, who},
			Run:     s.Acting(WithItem(s.equip)),
		},
		{
			Path:    "item unequip",
			Help:    "Take something off, put it away or put it out",
			Options: []bot.Option{arms, who},
			Run:     s.Acting(WithItem(s.unequip)),
		},
		{
			Path:    "item use",
			Help:    "Use something, and roll its usage die",
			Options: append([]bot.Option{held, who}, s.UseOptions...),
			Run:     s.Acting(WithItem(s.use)),
		},
		{
			Path:    "item stash",
			Help:    "Put something in the party stash",
			Options: []bot.Option{held, some, who},
			Run:     s.parting(WithItem(s.stow)),
		},
		{
			Path:    "item take",
			Help:    "Take something from the party stash",
			Options: []bot.Option{stashed, some, who},
			Run:     s.Acting(s.take),
		},
		{Path: "loot", Is: bot.Unlisted, Run: s.showing(s.lootBody)},
	}
}

func (s Shop[C]) to() bot.Option {
	return toOption.Suggested(toOption.Help, s.Option().Suggest).Needed()
}

// livingRecipient finds the character that the option "to" names.
func (s Shop[C]) livingRecipient(c *bot.Call) (C, error) {
	to, err := s.Find(c, toOption.In(c))
	if err != nil {
		return to, err
	}
	return to, onlyInPlay(to)
}

// recipient is as livingRecipient, but for the giver.
func (s Shop[C]) recipient(c *bot.Call, giver C) (C, error) {
	to, err := s.livingRecipient(c)
	if err == nil && same(to, giver) {
		return to, rules.Refuse("%s has that already. Name someone else with the option to.", giver.Base().Name)
	}
	return to, err
}

// part takes the call's quantity of an item off a sheet, and passes it on.
func (s Shop[C]) part(
	c *bot.Call, who C, item *rules.Item, title string, then func(rules.Item, *bot.Reply) error,
) (bot.Reply, error) {
	reply := By(who, "🎒 "+title)
	var taken rules.Item
	err := s.Carry(c, who, &reply, func() (err error) {
		if taken, err = who.Base().Pack.Remove(item, quantity(c)); err != nil {
			return err
		}
		if taken.Equipped && who.Base().Pack.Equipped(taken.Kind) == nil {
			spare := who.Base().Pack.First(func(other *rules.Item) bool { return other.Kind == taken.Kind })
			offerEquip(who, spare, reply.Card())
		}
		return then(taken, &reply)
	})
	return reply, err
}

func some(c *bot.Call, item *rules.Item) string { return stack(item.Of(quantity(c))) }

func (s Shop[C]) drop(c *bot.Call, who C, item *rules.Item) (bot.Reply, error) {
	return s.part(c, who, item, "Dropped "+some(c, item), func(rules.Item, *bot.Reply) error { return nil })
}

func (s Shop[C]) give(c *bot.Call, who C, item *rules.Item) (bot.Reply, error) {
	to, err := s.recipient(c, who)
	if err != nil {
		return bot.Reply{}, err
	}
	title := fmt.Sprintf("Gave %s to %s", some(c, item), to.Base().Name)
	return s.part(c, who, item, title, func(taken rules.Item, reply *bot.Reply) error {
		return s.Carry(c, to, reply, func() error { return s.receive(c, to, taken, reply) })
	})
}

func (s Shop[C]) equip(c *bot.Call, who C, item *rules.Item) (bot.Reply, error) {
	if item.Kind == "" {
		return bot.Reply{}, rules.Refuse("%s is not a weapon, armor, shield or light. %s",
			item.Name, cmp.Or(s.Holding, "To make it one, add it again with the option like."))
	}
	who.Base().Pack.Equip(item)
	reply := By(who, "🎒 Equipped "+item.Name)
	reply.Say(s.line(item))
	reply.Say(s.Burden(c, who)...)
	return reply, nil
}

func (s Shop[C]) unequip(c *bot.Call, who C, item *rules.Item) (bot.Reply, error) {
	if !item.Equipped {
		return bot.Reply{}, rules.Refuse("%s is not equipped. /inventory shows what is.", item.Name)
	}
	item.Equipped = false
	reply := By(who, "🎒 Put away "+item.Name)
	reply.Say(s.Burden(c, who)...)
	return reply, nil
}

func (s Shop[C]) use(c *bot.Call, who C, item *rules.Item) (bot.Reply, error) {
	reply := By(who, "🎒 Used "+item.Name)
	if item.Kind == rules.Light {
		who.Base().Pack.Equip(item)
	}
	if err := s.Use(c, who, item, &reply); err != nil {
		return bot.Reply{}, err
	}
	if item.Usage != 0 && item.Quantity > 0 && item.Kind != rules.Light { // a light burns as time passes
		reply.Say(tell.Usage(item, who.Base().Pack.Use(item, c.Dice)))
	}
	if len(reply.Card().Lines) == 0 {
		reply.Say("It stays in the pack.")
	}
	return reply, nil
}

// UseUp takes one of an item off a sheet.
func UseUp[C Character](s *scene.Scene, who C, item *rules.Item) error {
	s.Say("It is used up.")
	_, err := who.Base().Pack.Remove(item, 1)
	return err
}

// UseSteps does what an item's steps and short fields say: to those that the
// option "target" names, or else to whoever is plainly meant.
func (w World[C, F]) UseSteps(s *scene.Scene, who C, item rules.Item) error {
	aim := Aim{Spell: item.Name, On: rules.OnOne, Harms: act.Harms(item.Steps)}
	if len(item.Steps) > 0 && option.Target.Given(s) {
		aim.On = rules.OnMany
	}
	targets, err := Actors(w.AimedAtOnce(s.Call, who, aim))
	if err != nil {
		return err
	}
	s.Run(s.ItemScript(item), actorOf(who), targets...)
	return nil
}
