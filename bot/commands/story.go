package commands

import (
	"cmp"
	"fmt"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

// fightStory tells the recap how a fight ended. Hidden foes are no part of it.
func (f Fights[C, F]) fightStory(c *bot.Call, fight *rules.Fight[F]) string {
	seen := rules.Where(fight.Enemies(), func(foe F) bool { return !foe.Base().Hidden })
	beaten := rules.Where(seen, func(foe F) bool { return foe.Base().Down })
	left := rules.Where(seen, func(foe F) bool { return !foe.Base().Down })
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
