package discord

import (
	"context"
	"encoding/json"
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

// guildNews tells of the servers that the bot is in, ready to be stored.
type guildNews func(context.Context) error

// mostNews has room for every server of a shard, as all are announced at once.
const mostNews = 4096

// listen gives a shard's events their hearing. News is stored in order, and
// apart from the read loop, which a busy database must not hold up. Any that a
// shutdown drops is made good by the next roll call.
func (b *Bot) listen(ctx context.Context, to *shard) {
	queue := make(chan guildNews, mostNews)
	to.receive = func(name string, raw json.RawMessage) {
		if news := b.hear(ctx, to, name, raw); news != nil {
			select {
			case queue <- news:
			case <-ctx.Done():
			}
		}
	}
	b.work.Go(func() { b.keepUp(ctx, queue) })
}

func (b *Bot) keepUp(ctx context.Context, queue <-chan guildNews) {
	for {
		select {
		case <-ctx.Done():
			return
		case news := <-queue:
			if err := news(ctx); err != nil && ctx.Err() == nil {
				b.log.Error("cannot note which servers the bot is in", "error", err)
			}
		}
	}
}

// hear takes one event from a shard's read loop, and returns any news in it.
func (b *Bot) hear(ctx context.Context, from *shard, name string, raw json.RawMessage) guildNews {
	if name == "INTERACTION_CREATE" {
		b.start(ctx, func(ctx context.Context) { b.answer(ctx, raw) })
		return nil
	}
	if name != "READY" && name != "GUILD_CREATE" && name != "GUILD_DELETE" {
		return nil
	}
	var event guildEvent
	if err := json.Unmarshal(raw, &event); err != nil || event.Unavailable {
		return nil
	}
	switch name {
	case "READY":
		for _, guild := range event.Guilds {
			b.membership.add(guild.ID)
		}
		return func(ctx context.Context) error { return b.rollCall(ctx, from, event) }
	case "GUILD_DELETE":
		b.log.Info("removed from a server", "guild", event.ID)
		b.membership.remove(event.ID)
		return func(ctx context.Context) error { return b.engine.Left(ctx, event.ID, time.Now()) }
	}
	b.membership.add(event.ID)
	if time.Since(event.JoinedAt) < time.Minute && event.SystemChannel != "" {
		b.start(ctx, func(ctx context.Context) { b.welcome(ctx, event) })
	}
	return func(ctx context.Context) error { return b.engine.Joined(ctx, event.ID) }
}

// rollCall looks only at the shard's own servers.
func (b *Bot) rollCall(ctx context.Context, from *shard, ready guildEvent) error {
	present := map[string]bool{}
	for _, guild := range ready.Guilds {
		present[guild.ID] = true
	}
	return b.engine.RollCall(ctx, bot.Shard{ID: from.id, Count: from.count}, present, time.Now())
}

func (b *Bot) welcome(ctx context.Context, joined guildEvent) {
	x := &exchange{
		api:   b.api,
		in:    &interaction{ID: "welcome", Guild: joined.ID, ChannelID: joined.SystemChannel},
		stage: expired,
	}
	if _, err := x.send(ctx, bot.Message{Card: b.engine.Welcome()}); err != nil {
		b.log.Info("joined a server, and may not post a welcome in it", "guild", joined.ID, "error", err)
	}
}
