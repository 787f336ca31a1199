package commands

import (
	"reflect"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/content"
	"tablekeeper/rules"
)

// The monsters of a campaign's packs are the GM's secrets, unless the GM says otherwise.
var bestiary = Either("bestiary", "Who can read this campaign's homebrew monsters", "gm", "open")

const monsterKind = "monster"

// keptFromSender reports whether the campaign may have monsters that the sender is not to read.
func keptFromSender(c *bot.Call) bool {
	return !c.IsGM() && !bestiary.Unusual(c) && editions.Get(c, theEdition) != nil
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
	added := rules.Where(slices.Concat(l.stock(c).brought...), func(a content.Addition) bool { return a.Kind.One == monsterKind })
	return rules.Each(added, func(a content.Addition) string { return a.Name })
}

// knownOutsiders finds foes in the bestiary. A player gets one of the GM's own only
// if they face it, or give its whole name, which they can have had only from the GM.
func (w World[C, F]) knownOutsiders(c *bot.Call, typed string) ([]F, error) {
	foes, err := w.Outsiders(c, typed)
	var withheld []string
	if w.Withheld != nil {
		withheld = w.Withheld(c)
	}
	if len(withheld) == 0 {
		return foes, err
	}
	// A near miss and a far one get the same answer, or a name could be spelt out.
	unknown := rules.Refuse("I know no monster called %s. Pick one of the suggestions, give its HD, or ask the GM.", rules.Quote(typed))
	if err != nil {
		return nil, unknown
	}
	for _, foe := range foes {
		kind := foe.Base().Kind
		if !slices.Contains(withheld, kind) {
			continue
		}
		faced := slices.ContainsFunc(w.Known(c), func(seen F) bool { return seen.Base().Kind == kind })
		if !faced && !strings.Contains(rules.Fold(typed), rules.Fold(kind)) {
			return nil, unknown
		}
		if c.Secrecy == bot.ToMe {
			c.Secrecy = bot.ToGM // The roll shows the monster's figures, so the GM is to know of it.
		}
	}
	return foes, nil
}
