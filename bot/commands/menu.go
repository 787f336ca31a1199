package commands

import (
	"fmt"
	"slices"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// OfferEach adds a button for each of a few creatures, or a menu for many. The
// one picked goes in the action's option "target".
func OfferEach(card *bot.Card, verb string, action bot.Action, creatures []*rules.Creature) {
	const mostButtons = 8
	if len(creatures) > mostButtons {
		card.Ask(bot.Menu{Prompt: verb + "…", Action: action, Option: option.Target.Name, Choices: rules.Each(creatures, ChoiceOf)})
		return
	}
	for _, creature := range creatures {
		card.Urge(verb+" "+creature.Name, option.Target.Set(action, creature.ID))
	}
}

// ChoiceOf is a menu's choice of a creature.
func ChoiceOf(creature *rules.Creature) bot.Choice {
	return bot.Choice{Label: creature.Name, Value: creature.ID}
}

// Choices makes a menu's choices of targets.
func Choices[C Character, F Foe](targets []Target[C, F]) []bot.Choice {
	return rules.Each(targets, func(t Target[C, F]) bot.Choice { return ChoiceOf(t.Creature()) })
}

func characterChoices[C Character](all []C) []bot.Choice {
	return rules.Each(all, func(who C) bot.Choice { return bot.Choice{Label: who.Base().Name, Value: who.Base().ID} })
}

func offerPages(card *bot.Card, again bot.Action, page, pages int) {
	if page > 1 {
		card.Offer("◀ Back", option.Page.Set(again, page-1))
	}
	if page < pages {
		card.Offer("More ▶", option.Page.Set(again, page+1))
	}
	if pages > 1 {
		card.Footer = tell.Dots(fmt.Sprintf("Page %d of %d", page, pages), card.Footer)
	}
}

// mostInMenu is as many choices as Discord shows in one menu.
const mostInMenu = 25

// askInParts spreads a menu's choices over as many menus as they need, up to a limit.
// If it takes several picks, so does each part.
func askInParts(card *bot.Card, menu bot.Menu, mostParts int) {
	shown := menu.Choices[:min(len(menu.Choices), mostInMenu*mostParts)]
	for choices := range slices.Chunk(shown, mostInMenu) {
		part := menu
		part.Choices = choices
		part.Most = min(menu.Most, len(choices))
		// Discord wants each menu of a card to have an ID of its own.
		part.Action = menu.Action.With("n", strconv.Itoa(len(card.Menus)))
		card.Ask(part)
	}
}
