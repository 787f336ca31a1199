package commands

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/loot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/treasure"
)

var (
	thingsOption = option.Text("things", "Such as 2d6x10 gp, a bell worth 50 gp; the last loot card again, "+
		"unless given").UpTo(treasure.LongestText)
	titleOption = option.Text("title", "Where it lies, such as The ogre's sack").UpTo(longestName)
)

const untitledLoot = "Loot"

func (s Shop[C]) lootCommands() []bot.Command {
	return []bot.Command{
		{
			Path:    "gm loot",
			Help:    "Post a loot card, from which each takes what they can carry",
			Options: []bot.Option{thingsOption.Option, titleOption.Option},
			Is:      bot.GMOnly | bot.Notable,
			Run:     s.typeLoot,
		},
		{Path: loot.Take, Is: bot.Unlisted, Run: s.takeLoot},
		{Path: loot.Share, Is: bot.Unlisted | bot.Notable, Run: s.forParty(s.shareLoot)},
		{Path: loot.Stash, Is: bot.Unlisted, Run: s.forParty(stashLoot)},
		{Path: loot.Leave, Is: bot.Unlisted | bot.GMOnly, Run: leaveLoot},
	}
}

// openLoot posts a loot card for text such as "120 gp, 2d6 sp, a silver bell worth 50 gp, Potion of Healing".
// It is for the GM to call: if the text holds secrets, the reply begins with a private card of them.
func (s Shop[C]) openLoot(c *bot.Call, title, text string) (bot.Reply, error) {
	reading, err := s.maker(c, c.Dice).Read(text)
	if err != nil {
		return bot.Reply{}, err
	}
	var reply bot.Reply
	secrets := rules.Each(rules.Where(reading.Pack, hasSecret), func(item *rules.Item) string {
		return secretOf(*item)
	})
	secrets = append(secrets, reading.Asides...)
	if len(secrets) > 0 {
		reply = bot.Tell(bot.Card{Title: "🔒 Not on the loot card", Tone: bot.Hushed, Lines: secrets})
	}
	pile, closed := loot.Lay(c, title, reading.Holdings)
	reply.Add(pile.Post(c, s.teller(c)))
	reply.Recount(bot.AboutTreasure, lootStory(pile))
	reply.Add(closed)
	return reply, nil
}

func (s Shop[C]) teller(c *bot.Call) loot.Teller {
	name := func(id string) string {
		if who := s.Get(c, id); exists(who) {
			return who.Base().Name
		}
		return "Someone"
	}
	return loot.Teller{Item: s.line, Name: name}
}

func (s Shop[C]) typeLoot(c *bot.Call) (bot.Reply, error) {
	if thingsOption.Given(c) {
		title := titleOption.In(c)
		if title == "" {
			title = untitledLoot
		}
		return s.openLoot(c, title, thingsOption.In(c))
	}
	open := loot.All(c)
	if len(open) == 0 {
		return bot.Reply{}, rules.Refuse("No loot is lying about. " +
			"Say what there is with the option things, or have /gm treasure suggest some.")
	}
	pile := open[len(open)-1]
	if titleOption.Given(c) {
		slices.Reverse(open)
		found, err := rules.Find(open, titleOption.In(c), "loot card", "Leave the title out for the newest.")
		if err != nil {
			return bot.Reply{}, err
		}
		pile = found
	}
	return pile.Post(c, s.teller(c)), nil
}

// pickUp moves to a character as much as they can carry of what is asked for, and lists what that was.
func (s Shop[C]) pickUp(
	c *bot.Call, who C, pile *loot.Pile, picks []loot.Pick, coins rules.Coins,
) (taken []string, err error) {
	for _, pick := range picks {
		count := s.bearable(c, who, pick.Thing.Item.Of(pick.Count))
		if count == 0 {
			continue
		}
		item := pile.Remove(pick.Thing, count)
		if _, err := who.Base().Gain(item); err != nil {
			return nil, err
		}
		taken = append(taken, stack(item))
	}
	coins = s.bearableCoins(c, who, coins)
	if coins.Count() == 0 {
		return taken, nil
	}
	pile.Coins = pile.Coins.Minus(coins)
	return append([]string{coins.String()}, taken...), s.pocket(c, who, coins, coins.Worth())
}

func (s Shop[C]) takeLoot(c *bot.Call) (bot.Reply, error) {
	pile, err := loot.Pressed(c)
	if err != nil {
		return bot.Reply{}, err
	}
	picks, coins, err := pile.Picked(c)
	if err != nil {
		return bot.Reply{}, err
	}
	if c.IsGM() && !option.Character.Given(c) && activeID(c, c.From.ID) == "" && len(s.Present(c)) > 0 {
		return s.askWhoTakes(c)
	}
	who, err := s.Actor(c)
	if err != nil {
		return bot.Reply{}, err
	}
	if err := pile.Begin(c, who.Base().ID); err != nil {
		return bot.Reply{}, err
	}
	taken, err := s.pickUp(c, who, pile, picks, coins)
	if err != nil {
		return bot.Reply{}, err
	}
	if len(taken) == 0 {
		return bot.Reply{}, rules.Refuse("%s cannot carry that, with a load of %d out of %d at most. "+
			"Drop something, or put it in the stash.",
			who.Base().Name, who.Load().Carried, who.Load().Most)
	}
	pile.Note(who.Base().ID, rules.And(taken))
	reply := pile.Redraw(c, s.teller(c))
	reply.Card().Field("Now", s.standing(c, who))
	reply.Gist = bot.Gist{Author: who.Base().Name, Title: "💰 Took " + rules.And(taken)}
	return reply, nil
}

// askWhoTakes lets a GM who has no character pick up loot for someone.
func (s Shop[C]) askWhoTakes(c *bot.Call) (bot.Reply, error) {
	const longestControl = 100
	menu := bot.Menu{
		Prompt:  "Give it to…",
		Action:  c.Action,
		Option:  option.Character.Name,
		Choices: characterChoices(s.Present(c)),
	}
	if len(menu.Stored().Encode()) > longestControl {
		return bot.Reply{}, rules.Refuse("That is too many things to hand over at once. Pick fewer.")
	}
	return bot.Tell(bot.Card{Title: "💰 Who takes it?", Menus: []bot.Menu{menu}}), nil
}

// standing is a character's purse and load, under their name.
func (s Shop[C]) standing(c *bot.Call, who C) string {
	return tell.Dots(bot.Bold(who.Base().Name), "Purse "+who.Base().Purse.String(), s.Burden(c, who)[0])
}

func leaveLoot(c *bot.Call) (bot.Reply, error) {
	pile, err := loot.Pressed(c)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := pile.Abandon(c)
	reply.Gist = bot.Gist{Title: "💰 Left behind: " + pile.Title}
	return reply, nil
}
