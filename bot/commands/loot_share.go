package commands

import (
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/loot"
	"tablekeeper/rules"
)

// An outcome is what the party as a whole did with a pile.
type outcome struct {
	summary string
	lines   []string
}

// forParty makes a handler of something that anyone in the party may do with a pile, for all of them.
func (s Shop[C]) forParty(do func(*bot.Call, *loot.Pile) (outcome, error)) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		pile, err := loot.Pressed(c)
		if err != nil {
			return bot.Reply{}, err
		}
		if !c.IsGM() {
			if _, err := s.Actor(c); err != nil {
				return bot.Reply{}, err
			}
		}
		if err := pile.Begin(c, ""); err != nil {
			return bot.Reply{}, err
		}
		done, err := do(c, pile)
		if err != nil {
			return bot.Reply{}, err
		}
		return s.tellOutcome(c, pile, done), nil
	}
}

func (s Shop[C]) tellOutcome(c *bot.Call, pile *loot.Pile, done outcome) bot.Reply {
	pile.Note("", done.summary)
	reply := pile.Redraw(c, s.teller(c))
	reply.Card().Field("Now", strings.Join(done.lines, "\n"))
	reply.Gist = bot.Gist{Title: "💰 " + done.summary}
	return reply
}

// shareLoot deals out the coins and the like valuables. What someone cannot carry of their share stays.
func (s Shop[C]) shareLoot(c *bot.Call, pile *loot.Pile) (outcome, error) {
	party, fighters, err := s.sharers(c)
	if err != nil {
		return outcome{}, err
	}
	shares := rules.Share(pile.Coins, len(party), len(fighters))
	var each []string
	if shares.Each.Count() > 0 {
		each = append(each, shares.Each.String())
	}
	var picks []loot.Pick
	for _, thing := range rules.Where(pile.Things, (*loot.Thing).Divides) {
		if count := thing.Item.Quantity / len(party); count > 0 {
			picks = append(picks, loot.Pick{Thing: thing, Count: count})
			each = append(each, stack(thing.Item.Of(count)))
		}
	}
	if len(each) == 0 {
		return outcome{}, rules.Refuse("What is left will not divide among %d. Take it, or put it in the stash.", len(party))
	}
	pile.Coins = shares.Each.Times(len(party))
	var card bot.Card
	moved := false
	ending := " each"
	for _, who := range party {
		taken, err := s.pickUp(c, who, pile, picks, shares.Each)
		if err != nil {
			return outcome{}, err
		}
		moved = moved || len(taken) > 0
		card.Say(s.standing(c, who))
		if !slices.Equal(taken, each) {
			ending = " each, or as much as they could carry"
			card.Sayf("⚠️ %s cannot carry a whole share, so the rest of it stays here.", who.Base().Name)
		}
	}
	if !moved {
		return outcome{}, rules.Refuse("Nobody can carry any more. Drop something, or put it in the stash.")
	}
	if shares.Each.Count() == 0 {
		fighters = nil
	}
	sayRemainders(&card, shares, fighters)
	return outcome{summary: "Shared out: " + rules.And(each) + ending, lines: card.Lines}, stash(c).Earn(shares.Rest)
}

func stashLoot(c *bot.Call, pile *loot.Pile) (outcome, error) {
	picks, coins, err := pile.Picked(c)
	if err != nil {
		return outcome{}, err
	}
	var stowed []string
	if coins.Count() > 0 {
		stowed = append(stowed, coins.String())
	}
	for _, pick := range picks {
		item := pile.Remove(pick.Thing, pick.Count)
		if _, err := stash(c).Pack.Add(item); err != nil {
			return outcome{}, err
		}
		stowed = append(stowed, stack(item))
	}
	pile.Coins = pile.Coins.Minus(coins)
	return outcome{summary: "Stashed " + rules.And(stowed)}, stash(c).Earn(coins)
}
