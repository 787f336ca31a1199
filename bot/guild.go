package bot

import (
	"context"
	"time"

	"tablekeeper/store"
)

// Left notes that the bot has been removed from a server, whose data is then
// kept for a grace period.
func (e *Engine) Left(ctx context.Context, guild string, at time.Time) error {
	return e.store.Leave(ctx, guild, at)
}

// Joined notes that the bot is in a server, and so ends any grace period.
func (e *Engine) Joined(ctx context.Context, guild string) error { return e.store.Rejoin(ctx, guild) }

// A Shard is the share of the servers that one connection carries.
type Shard store.Shard

// RollCall finds the removals and returns that happened while a shard was offline.
func (e *Engine) RollCall(ctx context.Context, shard Shard, present map[string]bool, at time.Time) error {
	return e.store.RollCall(ctx, store.Shard(shard), present, at)
}

// Welcome is the card that greets a server.
func (e *Engine) Welcome() Card {
	card := Card{Title: "👋 Tablekeeper is here", Footer: "/help has the rest."}
	card.Sayf("Two commands and you are playing %s: %s, and then %s.",
		e.games[0].Title, Code("/character create"), Code("/test"))
	card.Sayf("For another game, its GM types %s first. Any dice: %s.", Code("/campaign start"), Code("/roll"))
	card.Urge("Make a character", Do("character create"))
	card.Offer("Become the GM", Do("campaign gm"))
	card.Offer("Help", Do("help"))
	return card
}
