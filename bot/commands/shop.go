package commands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
	"tablekeeper/rules/treasure"
)

// Shop makes /inventory, /item and /coins from a game's catalogue and its way
// of counting a load.
type Shop[C Character] struct {
	Party[C]
	Catalogue func(*bot.Call) []rules.Item
	Stocks    func(c *bot.Call, name string) (rules.Item, bool) // an entry, or a variant of one
	Figures   func(rules.Item) string
	Burden    func(*bot.Call, C) []string // the load, and what it and the gear cost in play
	Hoards    *treasure.Table

	// Use does what an item does, before its usage die is thrown.
	Use        func(c *bot.Call, who C, item *rules.Item, reply *bot.Reply) error
	UseOptions []bot.Option

	// These are optional.
	Holding   string // how to take plain gear in hand, if that matters
	Kit       func(*bot.Call, C) ([]rules.Item, rules.Coins)
	Outfitted func(*bot.Call, C, *bot.Reply)              // the kit is in the pack
	Free      func(rules.Item) bool                       // to be had for the asking
	Study     func(*bot.Call, C, *rules.Item) bot.Reply   // a player's try at identifying an item
	Won       func(c *bot.Call, who C, coins rules.Coins) // treasure has come to a purse
	Unlimited func(*bot.Call) bool                        // no load is too much to take on in this call

	// Credit gives a character the experience for treasure, which comes to it only once. It is optional.
	Credit func(who C, worth rules.Coins)
	// Worthless reports whether the sale of a treasure counts for nothing toward a level. It is optional.
	Worthless func(rules.Item) bool
}

// Commands lists /inventory, /item and /coins.
func (s Shop[C]) Commands() []bot.Command {
	return slices.Concat(
		s.inventoryCommands(), s.gainCommands(), s.heldCommands(), s.kitCommands(),
		s.coinCommands(), s.lootCommands(), s.priceListCommands(),
	)
}

var (
	quantityOption = option.Number("quantity", "How many; 1 unless given", 1, 10_000)
	stashOption    = option.Switch("stash", "Put it in the party stash")
	toOption       = option.Text("to", "Who gets it")
	likeOption     = option.Text("like", "A catalogue item whose figures it has, such as Sword +1")
	usageOption    = option.Choice("usage", "Its usage die", "d4", "d6", "d8", "d10", "d12", "d20")
	looksOption    = option.Text("looks", "GM: what the players know it as, until it is identified").UpTo(longestName)
	curseOption    = option.Text("curse", "GM: a curse on it, which only you will see")
)

func (s Shop[C]) gainCommands() []bot.Command {
	name := bot.Option{Name: "name", Help: "What to buy", Required: true, Max: longestName, Suggest: s.suggestWares}
	anything := name.As("Something from the catalogue, or anything else")
	like := likeOption.Suggested(likeOption.Help, s.suggestWares)
	return []bot.Command{
		{
			Path:    "item buy",
			Help:    "Buy from the shop",
			Options: []bot.Option{name, quantityOption.Option, s.Option(), stashOption.Option},
			Run:     s.Acting(s.buy),
		},
		{
			Path: "item add",
			Help: "Add something for free",
			Options: []bot.Option{
				anything, quantityOption.Option, s.Option(), like,
				usageOption.Option, looksOption.Option, curseOption.Option, stashOption.Option,
			},
			Run: s.add,
		},
	}
}

func (s Shop[C]) suggestWares(c *bot.Call, typed string) []string {
	var wares []*rules.Item               // An item is large, and this runs at each key press.
	if strings.ContainsAny(typed, " +") { // as every variant's name does
		if variant, found := s.Stocks(c, typed); found {
			wares = append(wares, &variant)
		}
	}
	catalogue := s.Catalogue(c)
	wares = slices.Grow(wares, len(catalogue))
	for i := range catalogue {
		if c.Path != "item buy" || s.sold(catalogue[i]) {
			wares = append(wares, &catalogue[i])
		}
	}
	return rules.Suggest(wares, typed)
}

func (s Shop[C]) sold(item rules.Item) bool {
	return item.Price.Worth() > 0 || s.Free != nil && s.Free(item)
}

// ware finds a catalogue item, or a variant of one.
func (s Shop[C]) ware(c *bot.Call, name string) (rules.Item, error) {
	if item, found := s.Stocks(c, name); found {
		return item, nil
	}
	return rules.Find(s.Catalogue(c), name, "item", "For something that is not in the shop, use /item add.")
}

func stack(item rules.Item) string {
	if item.Quantity > 1 {
		return strconv.Itoa(item.Quantity) + " × " + item.Name
	}
	return item.Name
}

func (s Shop[C]) buy(c *bot.Call, who C) (bot.Reply, error) {
	item, err := s.ware(c, option.Name.In(c))
	if err != nil {
		return bot.Reply{}, err
	}
	price := item.Price.Times(quantity(c))
	item = item.Of(quantity(c))
	if !s.sold(item) {
		return bot.Reply{}, rules.Refuse("%s has no price. If it was found or given, use /item add.", item.Name)
	}
	reply := By(who, "🎒 Bought "+stack(item))
	if price.Worth() > 0 {
		reply.Card().Title += " for " + price.String()
	}
	err = s.Carry(c, who, &reply, func() error {
		if err := who.Base().Pay(price); err != nil {
			return err
		}
		return s.receive(c, who, item, &reply)
	})
	return reply, err
}

func (s Shop[C]) add(c *bot.Call) (bot.Reply, error) {
	item, err := s.invent(c)
	if err != nil {
		return bot.Reply{}, err
	}
	reply, err := s.Give(c, item)
	_, known := s.Stocks(c, option.Name.In(c))
	if err == nil && !known && !likeOption.Given(c) && !item.Unidentified() {
		if near := rules.Suggest(s.Catalogue(c), item.Name); len(near) > 0 {
			reply.Card().Footer = fmt.Sprintf("Added as plain gear. The catalogue has %s.", near[0])
		}
	}
	if item.Unidentified() || item.Curse != "" {
		private := bot.Tell(bot.Card{Tone: bot.Hushed, Title: "🔒 " + secretOf(item)})
		private.Add(reply)
		return private, err
	}
	return reply, err
}

// Give hands an item that cost nothing to the call's character, or to the stash.
func (s Shop[C]) Give(c *bot.Call, item rules.Item) (bot.Reply, error) {
	if stashOption.In(c) {
		if err := keepsSheets(c); err != nil {
			return bot.Reply{}, err
		}
		if _, err := stash(c).Pack.Add(item); err != nil {
			return bot.Reply{}, err
		}
		return stashed(c, "Added "+stack(item)), nil
	}
	return s.Keeping(func(c *bot.Call, who C) (bot.Reply, error) {
		reply := By(who, "🎒 Added "+stack(item))
		err := s.Carry(c, who, &reply, func() error { return s.receive(c, who, item, &reply) })
		return reply, err
	})(c)
}

// invent makes the item that /item add describes.
func (s Shop[C]) invent(c *bot.Call) (rules.Item, error) {
	item, known := s.Stocks(c, option.Name.In(c))
	if likeOption.Given(c) {
		like, err := s.ware(c, likeOption.In(c))
		if err != nil {
			return rules.Item{}, err
		}
		item = like
		item.Name, item.Aliases = option.Name.In(c), nil
	} else if !known {
		item = rules.Item{Name: option.Name.In(c)}
	}
	if usageOption.Given(c) {
		if err := item.Usage.UnmarshalText([]byte(usageOption.In(c))); err != nil {
			return rules.Item{}, err
		}
	}
	if looksOption.Given(c) || curseOption.Given(c) {
		if err := c.OnlyGM("hide what an item is"); err != nil {
			return rules.Item{}, err
		}
	}
	if looksOption.Given(c) {
		item.Disguise(looksOption.In(c))
	}
	item.Curse = curseOption.In(c)
	return item.Of(quantity(c)), nil
}

// receive puts an item on a sheet, or in the stash if the call says so.
func (s Shop[C]) receive(c *bot.Call, who C, item rules.Item, reply *bot.Reply) error {
	if stashOption.In(c) {
		reply.Say("It goes in the party stash.")
		_, err := stash(c).Pack.Add(item)
		return err
	}
	held, err := who.Base().Gain(item)
	if err != nil {
		return err
	}
	if s.details(held) != "" {
		reply.Say(s.line(held))
	}
	offerEquip(who, held, reply.Card())
	return nil
}

func offerEquip[C Character](who C, item *rules.Item, card *bot.Card) {
	if item != nil && item.Kind != "" && item.Kind != rules.Light && !item.Equipped {
		card.Offer("Equip "+item.Name, option.Name.Set(For(who, "item equip"), item.Name))
	}
}
