// Package option declares each option of a command, and each parameter of a
// button, once and with its type. A misspelt name then does not compile.
package option

import (
	"fmt"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

// An Option is a [bot.Option] whose value is a T.
type Option[T comparable] struct {
	bot.Option
	read func(string) T
}

// A Request holds options that the engine has accepted. A call is one, and so is a scene.
type Request interface{ Text(option string) string }

// Text declares an option that takes any text.
func Text(name, help string) Option[string] {
	return Option[string]{bot.Option{Name: name, Help: help}, func(text string) string { return text }}
}

// Lines declares an option that takes text of some length, and keeps its line breaks.
func Lines(name, help string, most int) Option[string] {
	lines := Text(name, help).UpTo(most)
	lines.Type = bot.Lines
	return lines
}

// Number declares an option that takes a whole number within bounds.
func Number(name, help string, least, most int) Option[int] {
	read := func(text string) int {
		n, _ := strconv.Atoi(text) // The engine has checked it, and one that is left out is 0.
		return n
	}
	return Option[int]{bot.Option{Name: name, Help: help, Type: bot.Number, Min: least, Max: most}, read}
}

// Switch declares an option that is true or false.
func Switch(name, help string) Option[bool] {
	return Option[bool]{bot.Option{Name: name, Help: help, Type: bot.Switch}, func(text string) bool { return text == "true" }}
}

// Choice declares an option that takes one of a few words.
func Choice[T ~string](name, help string, choices ...T) Option[T] {
	words := rules.Each(choices, func(choice T) string { return string(choice) })
	return Option[T]{bot.Option{Name: name, Help: help, Choices: words}, func(text string) T { return T(text) }}
}

// In gives the option's value in a request, or the zero T if it was left out.
func (o Option[T]) In(r Request) T { return o.read(r.Text(o.Name)) }

// Given reports whether a request has the option.
func (o Option[T]) Given(r Request) bool { return r.Text(o.Name) != "" }

// Set returns an action with a value for the option.
func (o Option[T]) Set(action bot.Action, value T) bot.Action {
	return action.With(o.Name, fmt.Sprint(value))
}

// Unset returns an action without the option.
func (o Option[T]) Unset(action bot.Action) bot.Action { return action.With(o.Name, "") }

// Suggested is the option as one command declares it, with its own help and suggestions.
func (o Option[T]) Suggested(help string, suggest bot.Suggester) bot.Option {
	o.Help, o.Suggest = help, suggest
	return o.Option
}

// UpTo returns the option with a limit on its length.
func (o Option[T]) UpTo(characters int) Option[T] {
	o.Max = characters
	return o
}

// Among suggests from a fixed list.
func Among[T rules.Named](items []T) bot.Suggester {
	return func(_ *bot.Call, typed string) []string { return rules.Suggest(items, typed) }
}
