package commands

import (
	"cmp"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/weblink"
	"tablekeeper/rules"
)

const (
	longestSheetNotes = 1000
	blank             = "none" // clears a field, as Discord sends no empty option
)

// personalFields are the parts of a sheet that no rule reads.
func personalFields[C Character]() []Field[C] {
	notes := TextField(bot.Option{Name: "notes", Max: longestSheetNotes},
		func(who C) string { return cmp.Or(who.Base().Notes, blank) },
		func(who C, value string) {
			who.Base().Notes = value
			if strings.EqualFold(value, blank) {
				who.Base().Notes = ""
			}
		})
	portrait := Field[C]{
		Option:  bot.Option{Name: "portrait", Max: weblink.Longest},
		Aliases: []string{"picture"},
		Get: func(who C) string {
			if who.Base().Portrait == "" {
				return blank
			}
			return rules.Shorten(who.Base().Portrait, 40)
		},
		Set: func(_ *bot.Call, who C, value string) (err error) {
			who.Base().Portrait, err = weblink.PictureOrNone(value)
			return err
		},
	}
	return []Field[C]{notes, portrait}
}

// Portrait is a game's [bot.Game.Portrait].
func (p Party[C]) Portrait(c *bot.Call, name string) string {
	// A call that makes a card has read its character. Only a press can show a card
	// that an earlier call made, so only then is it worth reading the others.
	candidates := p.kind().Loaded(c)
	if len(candidates) == 0 && c.Pressed {
		candidates = p.everyCharacter(c)
	}
	named := rules.Where(candidates, func(who C) bool { return who.Base().Name == name })
	if len(named) == 0 {
		return ""
	}
	living := max(slices.IndexFunc(named, inPlay), 0)
	return named[living].Base().Portrait
}
