package discord

import (
	_ "unsafe" // for go:linkname

	"github.com/bwmarrin/discordgo"
)

// discordgo decodes each event that it knows into its own types, in the shard's one
// read loop, and has no setting to stop it. The bot reads interactions and servers
// from their raw JSON, so that is wasted: a tenth of its work when it is busy. An
// event that discordgo does not know is only handed over raw.
//
// This reaches into a private variable, which is safe because the version is
// pinned. The bot works the same without this file, only more slowly.

//go:linkname knownEvents github.com/bwmarrin/discordgo.registeredInterfaceProviders
var knownEvents map[string]discordgo.EventInterfaceProvider

func init() {
	delete(knownEvents, "INTERACTION_CREATE")
	delete(knownEvents, "GUILD_CREATE")
}
