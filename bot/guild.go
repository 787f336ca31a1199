package bot

import (
	"context"
	"errors"
	"time"
)

// Left notes that the bot has been removed from a server, whose data is then
// kept for a grace period.
func (e *Engine) Left(ctx context.Context, guild string, at time.Time) error {
	return e.store.Leave(ctx, guild, at)
}

// Joined notes that the bot is in a server, and so ends any grace period.
func (e *Engine) Joined(ctx context.Context, guild string) error { return e.store.Rejoin(ctx, guild) }

// RollCall finds the removals that happened while the bot was offline.
func (e *Engine) RollCall(ctx context.Context, at time.Time, absent func(guild string) bool) error {
	guilds, err := e.store.Guilds(ctx, false)
	for _, guild := range guilds {
		if absent(guild) {
			err = errors.Join(err, e.Left(ctx, guild, at))
		}
	}
	return err
}

// Welcome is the card that greets a server.
func (e *Engine) Welcome() Card {
	card := Card{Title: "👋 Tablekeeper is here", Footer: "/help has the rest."}
	card.Say("Two commands and you are playing "+e.games[0].Title+": "+Code("/character create")+", and then "+Code("/test")+".",
		"For another game, its GM types "+Code("/campaign start")+" first. Any dice: "+Code("/roll")+".")
	card.Urge("Make a character", Do("character create"))
	card.Offer("Become the GM", Do("campaign gm"))
	card.Offer("Help", Do("help"))
	return card
}
