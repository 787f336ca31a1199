package homebrew

import (
	"reflect"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/content"
	"tablekeeper/rules"
)

// Bestiary is the setting by which the GM lets players read the monsters of a campaign's packs.
var Bestiary = bot.Setting{Default: "gm", Option: bot.Option{
	Name: "bestiary", Help: "Who can read this campaign's homebrew monsters", Choices: []string{"gm", "open"},
}}

const monsterKind = "monster"

// keptFromSender reports whether the campaign may have monsters that the sender is not to read.
func keptFromSender(c *bot.Call) bool {
	return !c.IsGM() && !Bestiary.Unusual(c) && editions.Get(c, theEdition) != nil
}

// Readable is the book as the sender may read it. For a player, its monsters may
// be only the built-in ones, as they were before any pack changed them.
func (l *Library[B]) Readable(c *bot.Call) *B {
	if !keptFromSender(c) {
		return l.Book(c)
	}
	book := *l.Book(c)
	builtin := reflect.ValueOf(l.builtin.Book).Elem()
	for field, value := range reflect.ValueOf(&book).Elem().Fields() {
		if field.Tag.Get("pack") == monsterKind {
			value.Set(builtin.FieldByIndex(field.Index))
		}
	}
	return &book
}

// readableAdditions is what the sender may know of all that a pack brought.
func readableAdditions(c *bot.Call, added []content.Addition) []content.Addition {
	if !keptFromSender(c) {
		return added
	}
	return rules.Where(added, func(a content.Addition) bool { return a.Kind.One != monsterKind })
}

// Withheld names the monsters that the campaign's packs add or change, if the sender may not read them.
func (l *Library[B]) Withheld(c *bot.Call) []string {
	if !keptFromSender(c) {
		return nil
	}
	added := slices.Concat(l.stock(c).brought...)
	monsters := rules.Where(added, func(a content.Addition) bool { return a.Kind.One == monsterKind })
	return rules.Each(monsters, func(a content.Addition) string { return a.Name })
}
