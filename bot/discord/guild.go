package discord

import (
	"context"
	"encoding/json"
	"strconv"
	"time"

	"tablekeeper/bot"
)

// A guildEvent is the part of READY, GUILD_CREATE or GUILD_DELETE that matters.
type guildEvent struct {
	ID            string    `json:"id"`
	Unavailable   bool      `json:"unavailable"` // an outage, and not a removal
	JoinedAt      time.Time `json:"joined_at"`
	SystemChannel string    `json:"system_channel_id"`
	Guilds        []struct {
		ID string `json:"id"`
	} `json:"guilds"`
}

// hear takes one event from a shard's read loop.
func (b *Bot) hear(ctx context.Context, from *shard, name string, raw json.RawMessage) {
	var event guildEvent
	switch {
	case name == "INTERACTION_CREATE":
		b.start(ctx, func(ctx context.Context) { b.answer(ctx, raw) })
	case name != "READY" && name != "GUILD_CREATE" && name != "GUILD_DELETE", json.Unmarshal(raw, &event) != nil, event.Unavailable:
	case name == "READY":
		b.start(ctx, func(ctx context.Context) { b.noteGuild(b.rollCall(ctx, from, event)) })
	case name == "GUILD_DELETE": // these two are quick, and must stay in order
		b.log.Info("removed from a server", "guild", event.ID)
		b.noteGuild(b.engine.Left(context.WithoutCancel(ctx), event.ID, time.Now()))
	default:
		b.noteGuild(b.engine.Joined(context.WithoutCancel(ctx), event.ID))
		if time.Since(event.JoinedAt) < time.Minute && event.SystemChannel != "" {
			b.start(ctx, func(ctx context.Context) { b.welcome(ctx, event) })
		}
	}
}

func (b *Bot) noteGuild(err error) {
	if err != nil {
		b.log.Error("cannot note which servers the bot is in", "error", err)
	}
}

// rollCall looks only at the shard's own servers.
func (b *Bot) rollCall(ctx context.Context, from *shard, ready guildEvent) error {
	present := map[string]bool{}
	for _, guild := range ready.Guilds {
		present[guild.ID] = true
	}
	return b.engine.RollCall(ctx, time.Now(), func(guild string) bool { return present[guild] }, func(guild string) bool {
		id, err := strconv.ParseInt(guild, 10, 64)
		return err == nil && (id>>22)%int64(from.count) == int64(from.id) && !present[guild]
	})
}

func (b *Bot) welcome(ctx context.Context, joined guildEvent) {
	x := &exchange{api: b.api, in: &interaction{ID: "welcome", Guild: joined.ID, ChannelID: joined.SystemChannel}, stage: expired}
	if _, err := x.send(ctx, bot.Message{Card: b.engine.Welcome()}); err != nil {
		b.log.Info("joined a server, and may not post a welcome in it", "guild", joined.ID, "error", err)
	}
}
