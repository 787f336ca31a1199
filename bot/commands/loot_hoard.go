package commands

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/delve"
	"tablekeeper/bot/internal/loot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/treasure"
)

// hoardText makes up the hoard of a lair for a party of a level, as text that openLoot reads.
func (s Shop[C]) hoardText(c *bot.Call, level int) string {
	maker := s.maker(c, c.Picks)
	gold := s.Hoards.Lair(level)
	hoard := maker.Roll(gold, treasure.AnyParty())
	if maker.HasMagic(gold) {
		hoard.Pack = append(hoard.Pack, maker.MagicItem(gold)...)
	}
	return treasure.Write(hoard)
}

func (s Shop[C]) maker(c *bot.Call, roller dice.Roller) treasure.Maker {
	stock := func(name string) (rules.Item, bool) { return s.Stocks(c, name) }
	return treasure.Maker{Table: s.Hoards, Stock: stock, Dice: roller}
}

// A Treasury makes /gm treasure, and the suggestion that follows a fight.
type Treasury[C Character, F Foe] struct {
	Fights Fights[C, F]
	Shop   Shop[C]
	Level  func(C) int

	// Guarded is the worth in gold of what some foes guard, with the reason for it.
	Guarded func(*bot.Call, []F) (gold int, reason string)
	// Magic rolls on the book's own tables of magic items, and shows its working. It is optional.
	Magic func(*bot.Call, dice.Roller) (items []rules.Item, working string)
}

var (
	hoardLevel   = option.Number("level", "A lair's hoard for a party of this level, whoever guards it", 1, 20)
	veiledOption = option.Switch("veiled", "") // the magic is handed out unidentified
)

// Commands lists /gm treasure, and those behind its controls.
func (t Treasury[C, F]) Commands() []bot.Command {
	guards := t.Fights.FoesOption().As("Who guards it; those in the fight, unless given")
	const control = bot.Unlisted | bot.GMOnly | bot.Notable
	commands := []bot.Command{
		{
			Path:    "gm treasure",
			Help:    "Suggest treasure, in private",
			Options: []bot.Option{guards, hoardLevel.Option},
			Is:      bot.GMOnly,
			Run:     t.suggestAsked,
		},
		{Path: "hoard post", Is: control, Run: t.accepting(nil)},
		{Path: "hoard share", Is: control, Run: t.accepting(t.Shop.shareLoot)},
		{Path: "hoard stash", Is: control, Run: t.accepting(stashLoot)},
	}
	if t.Magic != nil || len(t.Shop.Hoards.Magic) > 0 {
		commands = append(commands, bot.Command{Path: "hoard give", Is: control, Run: t.giveMagic})
	}
	return commands
}

func (t Treasury[C, F]) suggestAsked(c *bot.Call) (bot.Reply, error) {
	if hoardLevel.Given(c) && option.Foes.Given(c) {
		return bot.Reply{}, rules.Refuse("Give either the foes who guard it or a level, and not both.")
	}
	if hoardLevel.Given(c) {
		return t.show(c, t.lair(c, hoardLevel.In(c))), nil
	}
	foes, err := t.Fights.Guards(c, option.Foes.Name)
	if err != nil {
		return bot.Reply{}, err
	}
	if len(foes) == 0 {
		return t.ForParty(c), nil
	}
	return t.guarding(c, foes), nil
}

// Spoils suggests what the foes of a fight were guarding. It says nothing of
// a room's own foes, as the room's key already says what treasure is there.
func (t Treasury[C, F]) Spoils(c *bot.Call, fight *rules.Fight[F]) bot.Reply {
	if len(fight.Enemies()) == 0 || delve.IsRoomFight(c, fight.ID) {
		return bot.Reply{}
	}
	return t.guarding(c, fight.Enemies())
}

func (t Treasury[C, F]) guarding(c *bot.Call, foes []F) bot.Reply {
	gold, reason := t.Guarded(c, foes)
	if gold == 0 {
		return bot.Tell(bot.Card{Title: "🔒 No treasure", Tone: bot.Hushed, Lines: []string{reason}})
	}
	return t.show(c, t.roll(c, gold, reason))
}

// ForParty suggests a lair's hoard for those who are present. In a game with its own
// tables of magic items, it is also a roll on those.
func (t Treasury[C, F]) ForParty(c *bot.Call) bot.Reply {
	party := t.Shop.Present(c)
	level := max(rules.Sum(party, t.Level)/max(len(party), 1), 1)
	suggestion := t.lair(c, level)
	if t.Magic != nil {
		t.addBookMagic(c, suggestion, c.Dice)
	}
	return t.show(c, suggestion)
}

func (t Treasury[C, F]) lair(c *bot.Call, level int) *loot.Suggestion {
	basis := fmt.Sprintf("A lair's hoard for a party of level %d, by our own figures.", level)
	return t.roll(c, t.Shop.Hoards.Lair(level), basis)
}

func (t Treasury[C, F]) roll(c *bot.Call, gold int, reason string) *loot.Suggestion {
	maker := t.Shop.maker(c, c.Picks)
	suggestion := &loot.Suggestion{Hoard: maker.Roll(gold, bearersOf(t.Shop.Present(c))), Reason: reason}
	switch {
	case !maker.HasMagic(gold):
	case t.Magic != nil:
		t.addBookMagic(c, suggestion, c.Picks)
	default:
		suggestion.Magic = maker.MagicItem(gold)
	}
	return suggestion
}

func (t Treasury[C, F]) addBookMagic(c *bot.Call, suggestion *loot.Suggestion, roller dice.Roller) {
	items, working := t.Magic(c, roller)
	suggestion.Magic = rules.Each(items, func(item rules.Item) *rules.Item { return new(item.Of(1)) })
	suggestion.Working = working
}

// bearersOf measures what a party can take on with nobody the worse for it. Half
// of each one's room is for coins, and the rest for things.
func bearersOf[C Character](party []C) treasure.Bearers {
	const ampleSlots, ampleCoins = 1000, 1_000_000
	if len(party) == 0 {
		return treasure.AnyParty()
	}
	bearers := treasure.Bearers{Count: len(party), Coins: ampleCoins}
	for _, who := range party {
		load := who.Load()
		free := min(max(load.Easy-load.Carried, 0), ampleSlots)
		bearers.Coins = mostThatFit(who, bearers.Coins, load.Carried+free/2, addGold)
		bearers.Slots += free - free/2
	}
	return bearers
}

func (t Treasury[C, F]) show(c *bot.Call, suggestion *loot.Suggestion) bot.Reply {
	loot.Suggest(c, suggestion)
	reply := bot.Tell(t.card(c, suggestion))
	reply.Messages[0].Mirror = true
	return reply
}

func (t Treasury[C, F]) card(c *bot.Call, suggestion *loot.Suggestion) bot.Card {
	card := bot.Card{
		Title:  "🔒 Treasure worth about " + treasure.Worth(suggestion.Hoard).String(),
		Tone:   bot.Hushed,
		Footer: "It is only a suggestion. " + t.Shop.Hoards.Source,
	}
	card.Say(suggestion.Reason)
	if suggestion.Hoard.Purse.Count() > 0 {
		card.Say(bot.Bold(suggestion.Hoard.Purse.String()))
	}
	card.Say(rules.Each(suggestion.Hoard.Pack, t.Shop.line)...)
	action := func(path string) bot.Action { return option.ID.Set(bot.Do(path), suggestion.ID) }
	card.Urge("Post the loot card", action("hoard post"))
	if len(suggestion.Magic) > 0 {
		t.describeMagic(suggestion, &card)
		card.Offer("Post it, unidentified", veiledOption.Set(action("hoard post"), true))
		give := bot.Menu{Prompt: "Give the magic to…", Action: action("hoard give"), Option: option.Character.Name}
		give.Choices = characterChoices(t.Shop.Present(c))
		card.Ask(give)
		give.Prompt = "Give the magic, unidentified, to…"
		give.Action = veiledOption.Set(give.Action, true)
		card.Ask(give)
	}
	card.Offer("Share out", action("hoard share"))
	card.Offer("Put it in the stash", action("hoard stash"))
	return card
}

func (t Treasury[C, F]) describeMagic(suggestion *loot.Suggestion, card *bot.Card) {
	for _, item := range suggestion.Magic {
		card.Say("✨ " + tell.Dots(t.Shop.line(item), item.Text))
		if item.Curse != "" {
			card.Sayf("%s: perhaps %s. Only you will see that.", bot.Bold("Cursed"), item.Curse)
		}
	}
	card.Say(suggestion.Working)
}

// pressed finds the suggestion that a control is about, and disguises its magic if the control says so.
func (Treasury[C, F]) pressed(c *bot.Call) (*loot.Suggestion, error) {
	suggestion, err := loot.Suggested(c)
	if err != nil {
		return nil, err
	}
	if veiledOption.In(c) {
		for _, item := range suggestion.Magic {
			item.Disguise(treasure.Looks(*item))
		}
	}
	return suggestion, nil
}

// accepting posts a suggestion's loot card, and perhaps does something with it at once.
func (t Treasury[C, F]) accepting(first func(*bot.Call, *loot.Pile) (outcome, error)) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		suggestion, err := t.pressed(c)
		if err != nil {
			return bot.Reply{}, err
		}
		title := "Treasure worth " + treasure.Worth(suggestion.Hoard).String()
		pile, closed := suggestion.Accept(c, title)
		found := lootStory(pile) // Sharing it out would leave nothing to name.
		reply := pile.Post(c, t.Shop.teller(c))
		if first != nil {
			done, err := first(c, pile)
			if err != nil {
				return bot.Reply{}, err
			}
			reply = t.Shop.tellOutcome(c, pile, done).InPlace(false)
		}
		reply.Recount(bot.AboutTreasure, found)
		reply.Add(closed)
		return reply, nil
	}
}

func (t Treasury[C, F]) giveMagic(c *bot.Call) (bot.Reply, error) {
	suggestion, err := t.pressed(c)
	if err != nil {
		return bot.Reply{}, err
	}
	magic := suggestion.Magic
	if len(magic) == 0 {
		return bot.Reply{}, rules.Refuse("That has been given already, so nothing more was done.")
	}
	suggestion.Magic = nil
	reply := bot.Tell(t.card(c, suggestion)).InPlace(true)
	for _, item := range magic {
		given, err := t.Shop.Give(c, *item)
		if err != nil {
			return bot.Reply{}, err
		}
		reply.Add(given)
	}
	return reply, nil
}
