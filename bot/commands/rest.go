package commands

import (
	"cmp"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// A Rest is one kind of rest.
type Rest struct {
	Name     string
	Title    string
	Lasts    rules.Span // none for one that is never the whole party's
	TillDawn bool       // if that is longer
}

// Names implements [rules.Named].
func (r Rest) Names() []string { return []string{r.Name} }

// Rests makes /rest. The GM's rests the party and moves the clock; a player's
// rests their own character.
type Rests[C Character, F Foe] struct {
	World[C, F]
	Kinds   []Rest // the first is the ordinary full one
	Options []bot.Option

	// Take calls pass when the time is to go by.
	Take func(c *bot.Call, kind Rest, party []C, pass func(), reply *bot.Reply) error
}

// Command is /rest.
func (r Rests[C, F]) Command() bot.Command {
	kind := bot.Option{Name: "kind", Help: "Which kind of rest; the ordinary full one, unless given", Suggest: Among(r.Kinds)}
	options := append([]bot.Option{kind, r.Option().As("Rest only this character")}, r.Options...)
	return bot.Command{Path: "rest", Help: "Rest; the GM's rests the party and moves the clock", Options: options, Run: r.rest}
}

func (r Rests[C, F]) rest(c *bot.Call) (bot.Reply, error) {
	kind, err := rules.Find(r.Kinds, cmp.Or(c.Text("kind"), r.Kinds[0].Name), "kind of rest", "Choose "+rules.Or(rules.Each(r.Kinds, rules.NameOf))+".")
	if err != nil {
		return bot.Reply{}, err
	}
	if c.IsGM() && !c.Has("character") && kind.Lasts > 0 {
		return r.together(c, kind)
	}
	who, err := r.Actor(c)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := By(who, kind.Title)
	reply.Card().Footer = If(kind.Lasts > 0, "Only the GM's rest moves the clock.")
	err = r.Take(c, kind, []C{who}, func() {}, &reply)
	return reply, err
}

func (r Rests[C, F]) together(c *bot.Call, kind Rest) (bot.Reply, error) {
	if kind.TillDawn {
		kind.Lasts = max(kind.Lasts, Now(c).UntilDawn())
	}
	reply := bot.Post(bot.Card{Title: kind.Title})
	err := r.Take(c, kind, r.Present(c), func() { r.Advance(c, kind.Lasts, &reply) }, &reply)
	reply.Say(tell.Warn(If(r.Fight(c) != nil, "A fight is still going on. /fight end closes it."))...)
	reply.Card().Footer = Now(c).String()
	return reply, err
}

// SayOf adds a line about a character, under their name unless the card bears it.
func SayOf[C Character](reply *bot.Reply, who C, parts ...string) {
	name := who.Base().Name
	reply.Say(tell.Dots(If(name != reply.Card().Author, bot.Bold(name)), tell.Dots(parts...)))
}
