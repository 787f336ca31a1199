package commands

import (
	"slices"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/bot/internal/undo"
	"tablekeeper/rules"
)

// A Field is something about a T that can be edited by name.
type Field[T any] struct {
	bot.Option // its name, and the values that it takes
	Aliases    []string
	GMOnly     bool
	Get        func(T) string
	Set        func(c *bot.Call, on T, value string) error
}

// Names implements [rules.Named].
func (f Field[T]) Names() []string { return append([]string{f.Name}, f.Aliases...) }

// Or returns the field with other names that it answers to.
func (f Field[T]) Or(aliases ...string) Field[T] {
	f.Aliases = aliases
	return f
}

// NumberField edits a whole number within bounds.
func NumberField[T any](name string, least, most int, get func(T) int, set func(T, int)) Field[T] {
	return Field[T]{
		Option: bot.Option{Name: name, Type: bot.Number, Min: least, Max: most},
		Get:    func(on T) string { return strconv.Itoa(get(on)) },
		Set: func(_ *bot.Call, on T, value string) error {
			n, err := strconv.Atoi(value)
			set(on, n)
			return err
		},
	}
}

// CountField is a [NumberField] for a number that can be reached directly.
func CountField[T any](name string, least, most int, at func(T) *int) Field[T] {
	return NumberField(name, least, most, func(on T) int { return *at(on) }, func(on T, n int) { *at(on) = n })
}

// PoolFields edit what is left of a pool, and its maximum.
func PoolFields[T any](name string, most int, at func(T) *rules.Pool) []Field[T] {
	left := CountField(name, 0, most, func(on T) *int { return &at(on).Now })
	set := left.Set
	left.Set = func(c *bot.Call, on T, value string) error {
		if err := set(c, on, value); err != nil || at(on).Now <= at(on).Max {
			return err
		}
		return rules.Refuse("That is above the maximum of %d. Raise max-%s first.", at(on).Max, name)
	}
	return []Field[T]{left, NumberField("max-"+name, 1, most, func(on T) int { return at(on).Max }, func(on T, n int) {
		at(on).Max = n
		at(on).Add(0)
	})}
}

// FoeHPFields edit a foe's HP, and keep it down at 0.
func FoeHPFields[F Foe](at func(F) *rules.Pool) []Field[F] {
	const most = 10_000
	fields := PoolFields("hp", most, at)
	set := fields[0].Set
	fields[0].Set = func(c *bot.Call, foe F, value string) error {
		err := set(c, foe, value)
		foe.Base().Down = at(foe).Now == 0
		return err
	}
	return fields
}

// TagField edits whether a foe has a tag.
func TagField[F Foe](tag rules.Tag, at func(F) *[]rules.Tag) Field[F] {
	return SwitchField(string(tag), func(foe F) bool { return slices.Contains(*at(foe), tag) }, func(foe F, has bool) {
		*at(foe) = rules.Where(*at(foe), func(other rules.Tag) bool { return other != tag })
		if has {
			*at(foe) = append(*at(foe), tag)
		}
	})
}

// ListField edits a comma-separated list of words.
func ListField[T any](name string, at func(T) *[]string) Field[T] {
	get := func(on T) string { return strings.Join(*at(on), ", ") }
	set := func(on T, value string) { *at(on) = Split(value) }
	return TextField(bot.Option{Name: name, Max: 500}, get, set)
}

// Split cuts a comma-separated list of names that have no commas of their own.
func Split(list string) []string { return rules.SplitList(list, func(string) bool { return false }) }

// TextField edits words.
func TextField[T any](takes bot.Option, get func(T) string, set func(T, string)) Field[T] {
	return Field[T]{Option: takes, Get: get, Set: func(_ *bot.Call, on T, value string) error {
		set(on, value)
		return nil
	}}
}

// SwitchField edits something that is on or off.
func SwitchField[T any](name string, get func(T) bool, set func(T, bool)) Field[T] {
	return TextField(bot.Option{Name: name, Type: bot.Switch, Choices: []string{"on", "off"}},
		func(on T) string {
			if get(on) {
				return "on"
			}
			return "off"
		},
		func(on T, value string) { set(on, value == "true") })
}

// StatFields edit each of a game's stats.
func StatFields[C Character](stats []rules.Stat, least, most int) []Field[C] {
	return rules.Each(stats, func(stat rules.Stat) Field[C] {
		get := func(who C) int { return who.Base().Stats[stat] }
		set := func(who C, n int) { who.Base().Stats[stat] = n }
		field := NumberField(string(stat), least, most, get, set)
		field.Aliases = stat.Names()
		return field
	})
}

var (
	fieldOption = option.Text("field", "What to change")
	valueOption = option.Text("value", "Its new value").UpTo(longestSheetNotes)
)

func fieldOptions[T any](fields func(*bot.Call) []Field[T]) []bot.Option {
	suggestField := func(c *bot.Call, typed string) []string { return rules.Suggest(fields(c), typed) }
	suggestValue := func(c *bot.Call, typed string) []string {
		field, _ := rules.Exactly(fields(c), fieldOption.In(c))
		return rules.Suggest(rules.Words(field.Choices...), typed)
	}
	return []bot.Option{
		fieldOption.Suggested(fieldOption.Help, suggestField).Needed(),
		valueOption.Suggested(valueOption.Help, suggestValue).Needed(),
	}
}

// outright turns a change such as "+2" into the figure that it leads to. Where a
// figure can be below 0, a sign is part of it.
func (f Field[T]) outright(typed, was string) string {
	plain := strings.ReplaceAll(rules.PlainMinus(typed), " ", "")
	if f.Type != bot.Number || f.Min < 0 || strings.IndexAny(plain, "+-") != 0 {
		return typed
	}
	change, err := strconv.ParseInt(plain, 10, 32)
	if err != nil {
		return typed
	}
	figure, _ := strconv.Atoi(was) // A number's field gives nothing else.
	return strconv.Itoa(figure + int(change))
}

// editField sets the field that the call names, and makes a card of the change.
func editField[T any](c *bot.Call, fields []Field[T], on T) (bot.Card, error) {
	field, err := rules.Find(fields, fieldOption.In(c), "field", "There are: "+tell.List(fields)+".")
	if err == nil && field.GMOnly {
		err = c.OnlyGM("change " + field.Name)
	}
	if err != nil {
		return bot.Card{}, err
	}
	was := field.Get(on)
	value, err := field.Accept(field.outright(valueOption.In(c), was))
	if err != nil {
		return bot.Card{}, err
	}
	err = field.Set(c, on, value)
	card := bot.Card{Title: "✏️ Changed " + field.Name}
	card.Sayf("%s %s, was %s", bot.Bold(field.Name), field.Get(on), was)
	undo.Offer(c, &card)
	return card, err
}
