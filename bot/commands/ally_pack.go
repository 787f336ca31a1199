package commands

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/bot/internal/undo"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// allyPacks plays /inventory and /item for allies. What one carries does not
// change its figures.
type allyPacks[C Character, F Foe] struct {
	world World[C, F]
	shop  Shop[C]
}

// A porter is a creature whose game says how much it can carry.
type porter interface {
	Carries() int
}

func loadOf[F Foe](creature F) (carried, most int) {
	const usual = 10
	most = usual
	if strong, says := rules.Named(creature).(porter); says {
		most = strong.Carries()
	}
	return rules.Sum(creature.Base().Pack, (*rules.Item).Weighs), most
}

func loadLine[F Foe](creature F) string {
	carried, most := loadOf(creature)
	line := fmt.Sprintf("Load %d/%d", carried, most)
	if purse := creature.Base().Purse; purse.Count() > 0 {
		return tell.Dots(line, "Purse "+purse.String())
	}
	return line
}

func burden[F Foe](creature F, item rules.Item) error {
	if !creature.Base().Ally {
		return rules.Refuse("%s is a foe, and has no pack. To leave something behind, use /item drop.",
			creature.Base().Name)
	}
	if _, err := creature.Base().Pack.Add(item); err != nil {
		return err
	}
	if carried, most := loadOf(creature); carried > most {
		return rules.Refuse("That would bring %s to a load of %d, and %d is the most they can carry.",
			creature.Base().Name, carried, most)
	}
	return nil
}

func heldBy[F Foe](c *bot.Call, creature F) (*rules.Item, error) {
	what := "item of " + creature.Base().Name + "'s"
	return rules.Find(creature.Base().Pack, option.Name.In(c), what, "/inventory lists what they carry.")
}

func takeFrom[F Foe](c *bot.Call, creature F) (rules.Item, error) {
	item, err := heldBy(c, creature)
	if err != nil {
		return rules.Item{}, err
	}
	return creature.Base().Pack.Remove(item, quantity(c))
}

// tellPack heads the card of a change to what a creature carries.
func tellPack[F Foe](s *scene.Scene, creature F, title string) {
	s.Title(actorOf(creature), title)
	s.Say(loadLine(creature))
	undo.Offer(s.Call, s.Card())
}

func (a allyPacks[C, F]) inventory(s *scene.Scene, creature F) error {
	base := creature.Base()
	card := bot.Card{Author: base.Name, Title: "🎒 Inventory", Lines: []string{loadLine(creature)}}
	card = s.Page(card, rules.Each(base.Pack, a.shop.line), option.Character.Set(bot.Do("inventory"), base.ID))
	if len(base.Pack) == 0 {
		card.Say("The pack is empty. Hand something over with /item give.")
	}
	s.Add(bot.Post(card).InPlace(option.Page.Given(s)))
	return nil
}

func (a allyPacks[C, F]) add(s *scene.Scene, creature F) error {
	if err := keepsSheets(s.Call); err != nil {
		return err
	}
	item, err := a.shop.invent(s.Call)
	if err != nil {
		return err
	}
	if err := burden(creature, item); err != nil {
		return err
	}
	tellPack(s, creature, "🎒 Added "+stack(item))
	return nil
}

func (allyPacks[C, F]) take(s *scene.Scene, creature F) error {
	item, err := inStash(s.Call)
	if err != nil {
		return err
	}
	taken, err := stash(s.Call).Pack.Remove(item, quantity(s.Call))
	if err != nil {
		return err
	}
	if err := burden(creature, taken); err != nil {
		return err
	}
	tellPack(s, creature, "🎒 Took "+stack(taken)+" from the stash")
	return nil
}

func (allyPacks[C, F]) drop(s *scene.Scene, creature F) error {
	taken, err := takeFrom(s.Call, creature)
	if err != nil {
		return err
	}
	tellPack(s, creature, "🎒 Dropped "+stack(taken))
	return nil
}

func (allyPacks[C, F]) stow(s *scene.Scene, creature F) error {
	taken, err := takeFrom(s.Call, creature)
	if err != nil {
		return err
	}
	if _, err := stash(s.Call).Pack.Add(taken); err != nil {
		return err
	}
	tellPack(s, creature, "🎒 Stashed "+stack(taken))
	return nil
}

func (a allyPacks[C, F]) give(s *scene.Scene, giver F) error {
	taken, err := takeFrom(s.Call, giver)
	if err != nil {
		return err
	}
	if other := a.world.creatureNamed(s.Call, toOption.In(s)); exists(other) {
		tellPack(s, giver, fmt.Sprintf("🎒 Gave %s to %s", stack(taken), other.Base().Name))
		return burden(other, taken)
	}
	to, err := a.shop.livingRecipient(s.Call)
	if err != nil {
		return err
	}
	tellPack(s, giver, fmt.Sprintf("🎒 Gave %s to %s", stack(taken), to.Base().Name))
	return a.shop.Carry(s.Call, to, s.Reply(), func() error { return a.shop.receive(s.Call, to, taken, s.Reply()) })
}

func (a allyPacks[C, F]) pay(s *scene.Scene, giver F) error {
	amount, err := coins(s.Call)
	if err != nil {
		return err
	}
	to, err := a.shop.livingRecipient(s.Call)
	if err != nil {
		return err
	}
	if !giver.Base().Purse.Pay(amount) {
		return rules.Refuse("%s has only %s. Give less.", giver.Base().Name, giver.Base().Purse)
	}
	tellPack(s, giver, fmt.Sprintf("🪙 Gave %s to %s", amount, to.Base().Name))
	return a.shop.Carry(s.Call, to, s.Reply(), func() error { return to.Base().Receive(amount, 0) })
}

// toAllies lets a character's /item give and /coins give name an ally.
func (a allyPacks[C, F]) toAllies(usual bot.Handler) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		to := a.world.creatureNamed(c, toOption.In(c))
		if !exists(to) || !to.Base().Ally || exists(a.world.creatureNamed(c, option.Character.In(c))) {
			return usual(c)
		}
		hand := WithItem(func(c *bot.Call, who C, item *rules.Item) (bot.Reply, error) {
			title := fmt.Sprintf("Gave %s to %s", some(c, item), to.Base().Name)
			handOver := func(taken rules.Item, _ *bot.Reply) error { return burden(to, taken) }
			return a.shop.part(c, who, item, title, handOver)
		})
		if option.Amount.Given(c) {
			hand = withCoins(func(c *bot.Call, who C, amount rules.Coins) (bot.Reply, error) {
				if err := to.Base().Earn(amount); err != nil {
					return bot.Reply{}, err
				}
				return a.shop.tender(c, who, fmt.Sprintf("Gave %s to %s", amount, to.Base().Name), func() error {
					return who.Base().HandOver(amount)
				})
			})
		}
		reply, err := a.shop.parting(hand)(c)
		if err != nil {
			return bot.Reply{}, err
		}
		reply.Say(tell.Dots(bot.Bold(to.Base().Name), loadLine(to)))
		return reply, nil
	}
}

func (a allyPacks[C, F]) light(s *scene.Scene, creature F) error {
	item, err := heldBy(s.Call, creature)
	if err != nil {
		return err
	}
	if item.Kind != rules.Light {
		return rules.Refuse("%s fights by its own figures, and can take only a light in hand. "+
			"/character edit changes those figures.",
			creature.Base().Name)
	}
	creature.Base().Pack.Equip(item)
	tellPack(s, creature, "🎒 Lit "+item.Name)
	return nil
}

func (allyPacks[C, F]) douse(s *scene.Scene, creature F) error {
	item, err := heldBy(s.Call, creature)
	if err != nil {
		return err
	}
	if !item.Equipped {
		return rules.Refuse("%s is not lit. /inventory shows what is.", item.Name)
	}
	item.Equipped = false
	tellPack(s, creature, "🎒 Put out "+item.Name)
	return nil
}

// use lights a light, or uses up a potion or the like.
func (a allyPacks[C, F]) use(s *scene.Scene, creature F) error {
	user := actorOf(creature)
	if err := act.Ready(user); err != nil {
		return err
	}
	item, err := heldBy(s.Call, creature)
	if err != nil {
		return err
	}
	if item.Kind == rules.Light {
		return a.light(s, creature)
	}
	if !item.Is(rules.Potion) || !item.Acts() {
		return rules.Refuse("%s can use only a light or a potion. Hand it to a character with /item give.",
			creature.Base().Name)
	}
	targets := []act.Actor{user}
	if option.Target.Given(s) {
		targets, err = Actors(a.world.Targets(s.Call, option.Target.In(s), nil))
		if err != nil {
			return err
		}
	}
	used, err := creature.Base().Pack.Remove(item, 1)
	if err != nil {
		return err
	}
	s.Title(user, "🎒 Used "+used.Name)
	if game, has := s.World.Referee().(apothecary); has && len(used.Steps) == 0 {
		return game.Administer(s.Play, user, &used, targets[0])
	}
	s.Run(s.ItemScript(used), user, targets[0])
	return nil
}

// An apothecary is the referee of a game with its own rules for potions.
type apothecary interface {
	Administer(p *act.Play, user act.Actor, item *rules.Item, patient act.Actor) error
}
