package commands

import (
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// Say adds the line for an effect that has begun. Those with the same one share it.
//
// Deprecated: A scene does this.
func (e Effects[C, F]) Say(c *bot.Call, name string, effect rules.Effect, reply *bot.Reply) {
	card := reply.Card()
	condition := If(!rules.SameName(effect.Name, string(effect.Condition)), string(effect.Condition))
	what := tell.Dots("✨ "+e.Describe(c, effect), condition, "on ")
	if i := slices.IndexFunc(card.Lines, func(line string) bool { return strings.HasPrefix(line, what) }); i >= 0 {
		card.Lines[i] += ", " + name
		return
	}
	card.Say(what + name)
}

// SayDamage adds the line for damage that has been dealt, with what it led to.
//
// Deprecated: A scene does this.
func SayDamage(reply *bot.Reply, name string, damage rules.Tally, after ...string) {
	reply.Say(tell.Dots("💥 "+tell.Tallied(damage)+" damage"+To(name, reply), tell.Dots(after...)))
}

// SayHealing is as [SayDamage], for healing.
//
// Deprecated: A scene does this.
func SayHealing(reply *bot.Reply, name string, amount rules.Tally, after ...string) {
	reply.Say(tell.Dots("💚 "+tell.Tallied(amount)+" healing"+To(name, reply), tell.Dots(after...)))
}

// To names a target, unless the card is under their own name.
//
// Deprecated: A scene does this.
func To(name string, reply *bot.Reply) string { return If(name != reply.Card().Author, " to "+name) }

// IsDown words a foe's fall.
//
// Deprecated: A scene does this.
func IsDown(foe *rules.Foe) string { return If(foe.Down, bot.Bold(foe.Name+" is down")) }

// Ready refuses for a character who cannot act, unless the GM acts for them.
//
// Deprecated: A scene does this.
func Ready(c *bot.Call, who interface{ Ready() error }) error {
	if c.IsGM() {
		return nil
	}
	return who.Ready()
}

// SayOf adds a line about a character, under their name unless the card bears it.
//
// Deprecated: A scene does this.
func SayOf[C Character](reply *bot.Reply, who C, parts ...string) {
	name := who.Base().Name
	reply.Say(tell.Dots(If(name != reply.Card().Author, bot.Bold(name)), tell.Dots(parts...)))
}

// StillStrikes reports whether someone who has just fallen acts at the same
// moment as whoever felled them.
//
// Deprecated: A scene does this.
func (f Fights[C, F]) StillStrikes(c *bot.Call, id string) bool {
	seat := f.Seat(c, id)
	return f.Simultaneous && seat != nil && seat.Rank == f.Fight(c).Turn && seat.Rank != rules.Unranked && !seat.Done()
}

// Beats counts how often an effect has come round since a time, while it lasted.
//
// Deprecated: A scene does this.
func Beats(c *bot.Call, e rules.Effect, from rules.Time, every rules.Span) int {
	return e.Repeats(from, Now(c), every)
}

// A Bite is the damage that an effect has dealt as time went by.
//
// Deprecated: A scene does this.
type Bite struct {
	Effect rules.Effect
	Damage rules.Tally
}

// Bites rolls the damage of each effect that has come round since a time.
//
// Deprecated: A scene does this.
func Bites(c *bot.Call, effects rules.Effects, from rules.Time) (bites []Bite) {
	const mostBeats = 100
	for _, e := range rules.Where(effects, func(e rules.Effect) bool { return !e.Damage.IsZero() && e.Every > 0 }) {
		if n := min(Beats(c, e, from, e.Every), mostBeats); n > 0 {
			bites = append(bites, Bite{e, rules.Throw(e.Damage.Times(n), c.Dice)})
		}
	}
	return bites
}

// Consume takes one of an item off a sheet.
//
// Deprecated: Use [UseUp].
func Consume[C Character](who C, item *rules.Item, reply *bot.Reply) error {
	reply.Say("It is used up.")
	_, err := who.Base().Pack.Remove(item, 1)
	return err
}
