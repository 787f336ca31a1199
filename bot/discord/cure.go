package discord

import (
	"github.com/bwmarrin/discordgo"

	"tablekeeper/bot"
)

// cure says what would let the bot into a channel that has refused it.
func (b *Bot) cure(x *exchange, req bot.Request) string {
	const permissions = "View Channel, Send Messages, Send Messages in Threads and Embed Links"
	here := bot.Channel(req.Channel)
	switch {
	case b.membership.lacksBot(req.Guild):
		cure := "This server has my commands, but I am not one of its members. " +
			"Someone who manages it can add me with my invite link."
		if x.in.Application != "" {
			cure += " It is " + bot.Code(inviteLink(x.in.Application))
		}
		return cure
	case refusedWith(x.barred, discordgo.ErrCodeThreadIsLocked):
		return "The thread " + here + " is locked. Unlock it, or play in another."
	case x.in.Channel.Type == discordgo.ChannelTypeGuildPrivateThread:
		return here + " is a private thread, and no permission lets me in. " +
			"Mention me in it once, which adds me. I also need " + permissions + " in its channel."
	case req.Parent != "":
		return "If " + here + " is a private thread, mention me in it once. Otherwise give me " + permissions + " in " +
			bot.Channel(req.Parent) + "."
	}
	return "If " + here + " is still there, give me " + permissions + " in it."
}
