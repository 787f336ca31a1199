package commands

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/bot/internal/undo"
	"tablekeeper/rules"
)

const waresToAPage = 16

var waresOption = option.Text("wares", "")

func (s Shop[C]) priceListCommands() []bot.Command {
	const help = "Such as weapon, armor or gear; everything, unless given"
	kind := option.Kind.Suggested(help, func(c *bot.Call, typed string) []string {
		return rules.Suggest(aislesOf(s.wares(c)), typed)
	})
	return []bot.Command{
		{
			Path:    "shop",
			Help:    "See the price list in private, and buy from it",
			Options: []bot.Option{kind, s.Option()},
			Is:      bot.ReadOnly,
			Run:     s.browse,
		},
		{Path: "shop-buy", Is: bot.Unlisted, Run: s.Acting(s.buyPicked)},
		{Path: "shop-done", Is: bot.Unlisted, Run: s.Acting(s.leaveShop)},
	}
}

// Buying reports whether a call asks what the shop charges its character.
func Buying(c *bot.Call) bool {
	return slices.Contains([]string{"item buy", "shop", "shop-buy"}, c.Path)
}

// An aisle is one part of the price list: a kind of item, or potions, or gear for all the rest.
type aisle string

const everything aisle = "everything"

// Names implements [rules.Named].
func (a aisle) Names() []string {
	if a == aisle(rules.Armor) {
		return []string{string(a), "armour"}
	}
	return []string{string(a), string(a) + "s"}
}

func aisleOf(item rules.Item) aisle {
	switch {
	case item.Kind != "":
		return aisle(item.Kind)
	case item.Is(rules.Potion):
		return aisle(rules.Potion)
	}
	return "gear"
}

func aislesOf(wares []rules.Item) []aisle {
	aisles := []aisle{everything}
	for _, ware := range wares {
		if !slices.Contains(aisles, aisleOf(ware)) {
			aisles = append(aisles, aisleOf(ware))
		}
	}
	return aisles
}

func (s Shop[C]) wares(c *bot.Call) []rules.Item { return rules.Where(s.Catalogue(c), s.sold) }

// A basket is what a character has bought from the price list since their last receipt.
type basket struct {
	Bought []purchase `json:"bought"`
	Copper int        `json:"copper"`
}

type purchase struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

var baskets = bot.Kind[*basket]{Name: "basket"}

func (b *basket) add(item rules.Item) {
	const remembered = 40
	b.Copper += item.Price.Worth()
	if i := slices.IndexFunc(b.Bought, func(p purchase) bool { return p.Name == item.Name }); i >= 0 {
		b.Bought[i].Count++
		return
	}
	b.Bought = append(b.Bought[max(len(b.Bought)-remembered+1, 0):], purchase{item.Name, 1})
}

func (b *basket) String() string {
	stacks := rules.Each(b.Bought, func(p purchase) string {
		return stack(rules.Item{Name: p.Name, Quantity: p.Count})
	})
	list := rules.And(stacks)
	if b.Copper == 0 {
		return list
	}
	return list + " for " + rules.InCopper(b.Copper).String()
}

// browse shows the prices to anyone, and the menu that buys to whoever has a character to buy for.
func (s Shop[C]) browse(c *bot.Call) (bot.Reply, error) {
	who, err := s.Actor(c)
	if err != nil && option.Character.Given(c) {
		return bot.Reply{}, err
	}
	if err != nil {
		var nobody C
		who = nobody
	}
	card, err := s.priceList(c, who)
	return bot.Tell(card).InPlace(c.Pressed), err
}

func (s Shop[C]) priceList(c *bot.Call, who C) (bot.Card, error) {
	wares := s.wares(c)
	aisles := aislesOf(wares)
	shown := everything
	card := bot.Card{Title: "🛒 The shop"}
	if option.Kind.Given(c) {
		hint := "Choose " + rules.Or(rules.Each(aisles, rules.NameOf)) + "."
		found, err := rules.Find(aisles, option.Kind.In(c), "kind of ware", hint)
		if err != nil {
			return bot.Card{}, err
		}
		shown = found
	}
	if shown != everything {
		wares = rules.Where(wares, func(ware rules.Item) bool { return aisleOf(ware) == shown })
		card.Title += ": " + string(shown)
	}
	pages := max((len(wares)+waresToAPage-1)/waresToAPage, 1)
	page := min(max(option.Page.In(c), 1), pages)
	wares = wares[(page-1)*waresToAPage : min(page*waresToAPage, len(wares))]
	for _, ware := range wares {
		card.Say(tell.Dots(bot.Bold(ware.Name), priceOf(ware), s.details(new(ware.Of(1)))))
	}

	browse := bot.Do("shop")
	if exists(who) {
		browse = For(who, "shop")
		buy := option.Page.Set(option.Kind.Set(For(who, "shop-buy"), string(shown)), page)
		s.addCounter(c, who, wares, buy, &card)
	} else {
		card.Footer = "To buy, make a character or name one with the option character."
	}
	card.Ask(bot.Menu{
		Prompt: "Show only…",
		Action: browse,
		Option: option.Kind.Name,
		Choices: rules.Each(aisles, func(a aisle) bot.Choice {
			return bot.Choice{Label: "Show " + string(a), Value: string(a)}
		}),
	})
	offerPages(&card, option.Kind.Set(browse, string(shown)), page, pages)
	return card, nil
}

func priceOf(ware rules.Item) string {
	if ware.Price.Worth() == 0 {
		return "free"
	}
	return ware.Price.String()
}

// addCounter adds the buyer's purse and basket, and the menu that buys.
func (s Shop[C]) addCounter(c *bot.Call, who C, wares []rules.Item, buy bot.Action, card *bot.Card) {
	card.Author = who.Base().Name
	burden := s.Burden(c, who)
	burden[0] = tell.Dots("Purse "+bot.Bold(who.Base().Purse.String()), burden[0])
	card.Lines = append(card.Lines, "")
	card.Say(burden...)
	if bought := baskets.Get(c, who.Base().ID); bought != nil {
		card.Field("Bought so far", bought.String())
		card.Urge("Finish and tell the table", For(who, "shop-done"))
	}
	choices := rules.Each(wares, func(ware rules.Item) bot.Choice {
		return bot.Choice{Label: ware.Name, Value: ware.Name, Note: priceOf(ware)}
	})
	card.Ask(bot.Menu{
		Prompt:  "Buy…",
		Action:  c.Once(buy),
		Option:  waresOption.Name,
		Choices: choices,
		Most:    len(choices),
	})
}

// buyPicked buys all that was picked, or nothing. Only the history tells the table of it.
func (s Shop[C]) buyPicked(c *bot.Call, who C) (bot.Reply, error) {
	picked, err := s.pickedWares(c)
	if err != nil {
		return bot.Reply{}, err
	}
	var now basket
	for _, ware := range picked {
		now.add(ware)
	}
	receipt := By(who, "")
	err = s.Carry(c, who, &receipt, func() error {
		if err := who.Base().Pay(rules.InCopper(now.Copper)); err != nil {
			return err
		}
		for _, ware := range picked {
			if err := s.receive(c, who, ware.Of(1), &receipt); err != nil {
				return err
			}
			baskets.GetOr(c, who.Base().ID, &basket{}).add(ware)
		}
		return nil
	})
	if err != nil {
		return bot.Reply{}, err
	}
	card, err := s.priceList(c, who)
	if err != nil {
		return bot.Reply{}, err
	}
	undo.Offer(c, &card)
	reply := bot.Tell(card).InPlace(true)
	reply.Gist = bot.Gist{Author: who.Base().Name, Title: "🎒 Bought " + now.String()}
	return reply, nil
}

func (s Shop[C]) pickedWares(c *bot.Call) ([]rules.Item, error) {
	var picked []rules.Item
	for _, name := range rules.SplitList(waresOption.In(c), rules.Knows(s.Catalogue(c))) {
		ware, found := s.Stocks(c, name)
		if !found || !s.sold(ware) {
			return nil, rules.Refuse("The shop no longer sells %s. /shop has today's list.", rules.Quote(name))
		}
		picked = append(picked, ware)
	}
	if len(picked) == 0 {
		return nil, bot.ErrStale
	}
	return picked, nil
}

// leaveShop posts one receipt for all that was bought.
func (s Shop[C]) leaveShop(c *bot.Call, who C) (bot.Reply, error) {
	bought := baskets.Get(c, who.Base().ID)
	if bought == nil {
		return bot.Reply{}, rules.Refuse("%s has bought nothing since the last receipt.", who.Base().Name)
	}
	baskets.Delete(c, who.Base().ID)
	receipt := By(who, "🎒 Went shopping")
	receipt.Say("Bought "+bought.String()+".", s.standing(c, who))
	receipt.Card().Offer("Inventory", For(who, "inventory"))
	farewell := bot.Card{Title: "🛒 The shop", Lines: []string{"You have left. /shop opens it again."}}
	reply := bot.Tell(farewell).InPlace(true)
	reply.Add(receipt)
	return reply, nil
}

// Entries lists the catalogue for /lookup.
func (s Shop[C]) Entries(c *bot.Call) []Entry {
	return Entries(s.Catalogue(c), func(item rules.Item) bot.Card {
		card := bot.Card{Author: "Item", Title: "📖 " + item.Name, Footer: Ours(item.Ours)}
		figures := tell.Dots(s.Figures(item), usageNote(item))
		if item.Price.Worth() > 0 {
			figures = tell.Dots(item.Price.String(), figures)
		}
		card.Say(figures, item.Text)
		return card
	})
}
