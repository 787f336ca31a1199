package commands

import (
	"cmp"
	"fmt"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/delve"
	"tablekeeper/bot/internal/loot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// fightStory tells the recap how a fight ended. Hidden foes are no part of it.
func (f Fights[C, F]) fightStory(c *bot.Call, fight *rules.Fight[F]) string {
	seen := rules.Where(fight.Enemies(), func(foe F) bool { return !foe.Base().Hidden })
	beaten := rules.Where(seen, func(foe F) bool { return act.Helpless(actorOf(foe)) })
	left := rules.Where(seen, func(foe F) bool { return !act.Helpless(actorOf(foe)) })
	party := rules.Where(f.everyCharacter(c), func(who C) bool { return fight.Seat(who.Base().ID) != nil })
	up := rules.Where(party, func(who C) bool { return inPlay(who) && !who.Down() })
	down := rules.Where(party, func(who C) bool { return inPlay(who) && who.Down() })
	rounds := rules.Count(max(fight.Round, 1), "round")
	var story string
	switch {
	case len(seen) == 0:
		story = fmt.Sprintf("A fight ended after %s, with no foe left in it.", rounds)
	case len(left) == 0:
		story = fmt.Sprintf("The party beat %s in %s.", band(beaten), rounds)
	case len(party) > 0 && len(up) == 0:
		return fmt.Sprintf("The party fell to %s after %s.", band(seen), rounds)
	case len(beaten) == 0:
		story = fmt.Sprintf("The party met %s, and the fight ended after %s with none beaten.", band(seen), rounds)
	default:
		story = fmt.Sprintf("The party beat %s in %s, and left %s standing.", band(beaten), rounds, band(left))
	}
	if len(down) > 0 {
		story += " " + rules.And(rules.Each(down, rules.NameOf)) + " went down."
	}
	return story
}

// introduce names a character to a reader who may not know them.
func introduce[C Character](who C) string { return who.Base().Name + " (" + who.Calling() + ")" }

// band names foes within a sentence, as in "3 Goblins and the Ogre".
func band[F Foe](foes []F) string {
	byKind := rules.Group(foes, func(foe F) string { return cmp.Or(foe.Base().Kind, foe.Base().Name) })
	return rules.And(rules.Each(byKind, func(kin []F) string {
		first := kin[0].Base()
		switch {
		case len(kin) > 1 || first.Kind == "" || !strings.HasPrefix(first.Name, first.Kind):
			return Kinds(kin)
		case first.Name != first.Kind: // It is numbered, so there were others.
			return "one " + first.Kind
		}
		return "the " + strings.TrimPrefix(first.Kind, "The ")
	}))
}

// lootStory names what a loot card holds, as the table sees it.
func lootStory(pile *loot.Pile) string {
	const mostNamed = 6
	var found []string
	if pile.Coins.Count() > 0 {
		found = append(found, pile.Coins.String())
	}
	for _, item := range pile.Pack().Seeming() {
		found = append(found, stack(*item))
	}
	if len(found) > mostNamed {
		found = append(found[:mostNamed], "more")
	}
	if len(found) == 0 {
		return ""
	}
	return "The party found " + rules.And(found) + "."
}

// whereabouts says where in an adventure the party is, if it is in one.
func whereabouts(c *bot.Call) (string, error) {
	seen, here, err := delve.Whereabouts(c)
	if err != nil || here == nil {
		return "", err
	}
	name := bot.Bold(cmp.Or(here.Name, "A room with no name"))
	return tell.Dots(name, rules.Count(len(seen.Rooms), "room")+" explored", "/map shows the way"), nil
}

// Kinds names a lone foe, and counts several by their kinds.
func Kinds[F Foe](foes []F) string {
	if len(foes) == 1 {
		return foes[0].Base().Name
	}
	kindOf := func(foe F) string { return cmp.Or(foe.Base().Kind, foe.Base().Name) }
	return rules.And(rules.Each(rules.Group(foes, kindOf), func(kin []F) string {
		if len(kin) == 1 {
			return kindOf(kin[0])
		}
		return fmt.Sprint(len(kin), " ", cmp.Or(kin[0].Base().Plural, rules.Plural(kindOf(kin[0]))))
	}))
}

func byKind[F Foe](foes []F) [][]F {
	if len(foes) == 0 {
		return [][]F{nil}
	}
	return rules.Group(foes, func(foe F) string { return foe.Base().Kind })
}
