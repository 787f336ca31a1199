package discord

import (
	"context"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"

	"tablekeeper/bot"
)

// A server can add the commands without the bot user. They then work, but nothing
// can be posted or edited there except through an interaction.

// A membership knows which servers the bot user is in.
type membership struct {
	mu      sync.Mutex
	servers map[string]bool
	told    *lru.Cache[audience, time.Time]
}

// An audience is those of a server who can add the bot, or else the rest.
type audience struct {
	guild  string
	admins bool
}

func newMembership() *membership {
	const mostRemembered = 10_000
	told, _ := lru.New[audience, time.Time](mostRemembered) // It fails only for a size below 1.
	return &membership{servers: map[string]bool{}, told: told}
}

func (m *membership) add(guild string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.servers[guild] = true
}

func (m *membership) remove(guild string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.servers, guild)
}

func (m *membership) lacksBot(guild string) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return guild != "" && !m.servers[guild]
}

// dueToHear reports whether a request's sender should be told that the bot is
// missing, and counts them as told. Each audience hears of it once a day.
func (m *membership) dueToHear(req bot.Request) bool {
	if !m.lacksBot(req.Guild) {
		return false
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	to := audience{req.Guild, req.From.Admin}
	if at, told := m.told.Get(to); told && req.At.Sub(at) < 24*time.Hour {
		return false
	}
	m.told.Add(to, req.At)
	return true
}

// offerInvite follows an answer with the link that adds the bot.
func (x *exchange) offerInvite(ctx context.Context) error {
	card := bot.Card{Title: "⚠️ I am only half installed here", Tone: bot.Waiting}
	card.Say("This server has my commands, but I am not one of its members. "+
		"So I cannot post timed rolls, or keep a fight's round card up to date for long.",
		"Someone who manages the server can add me with the button below. Nothing that you have played is lost.")
	m := bot.Message{Card: card, Private: true}
	p := x.api.render(m)
	link := discordgo.Button{
		Label: "Add the bot to this server",
		Style: discordgo.LinkButton,
		URL:   inviteLink(x.in.Application),
	}
	p.Components = append(p.Components, row(link))
	_, err := x.followUp(ctx, m, p)
	return err
}
