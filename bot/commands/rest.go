package commands

import (
	"cmp"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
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
	kind := option.Kind.Suggested("Which kind of rest; the ordinary full one, unless given", Among(r.Kinds))
	options := append([]bot.Option{kind, r.Option().As("Rest only this character")}, r.Options...)
	return bot.Command{
		Path:    "rest",
		Help:    "Rest; the GM's rests the party and moves the clock",
		Options: options,
		Run:     r.rest,
	}
}

func (r Rests[C, F]) rest(c *bot.Call) (bot.Reply, error) {
	typed := cmp.Or(option.Kind.In(c), r.Kinds[0].Name)
	kind, err := rules.Find(r.Kinds, typed, "kind of rest", "Choose "+rules.Or(rules.Each(r.Kinds, rules.NameOf))+".")
	if err != nil {
		return bot.Reply{}, err
	}
	warning, err := atLeisure(c, "rests")
	if err != nil {
		return bot.Reply{}, err
	}
	take := r.alone
	if c.IsGM() && !option.Character.Given(c) && kind.Lasts > 0 {
		take = r.together
	}
	reply, err := take(c, kind)
	if err != nil {
		return bot.Reply{}, err
	}
	reply.Say(tell.Warn(warning)...)
	return reply, nil
}

// atLeisure refuses a player something that is not done in a fight, and warns the GM.
func atLeisure(c *bot.Call, does string) (warning string, err error) {
	switch {
	case len(c.Records(fightKind)) == 0:
		return "", nil
	case c.IsGM():
		return "A fight is still going on. /fight end closes it.", nil
	}
	return "", rules.Refuse("Nobody %s in the middle of a fight. Wait until the GM ends it.", does)
}

func (r Rests[C, F]) alone(c *bot.Call, kind Rest) (bot.Reply, error) {
	who, err := r.Actor(c)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := By(who, kind.Title)
	if kind.Lasts > 0 {
		reply.Card().Footer = "Only the GM's rest moves the clock."
	}
	if err := r.Take(c, kind, []C{who}, func() {}, &reply); err != nil {
		return bot.Reply{}, err
	}
	if kind.Name == r.Kinds[0].Name {
		followers := rules.Where(r.Allies(c), func(ally F) bool { return ally.Base().Leader == who.Base().ID })
		r.restAllies(c, followers, &reply)
	}
	return reply, nil
}

func (r Rests[C, F]) together(c *bot.Call, kind Rest) (bot.Reply, error) {
	began := Now(c)
	if option.Since.Given(c) { // The watches of a camp have been part of it.
		began = min(began, rules.Time(option.Since.In(c)))
	}
	if kind.TillDawn {
		kind.Lasts = max(kind.Lasts, began.UntilDawn())
	}
	kind.Lasts = max(kind.Lasts-rules.Span(Now(c)-began), 0)
	reply := bot.Post(bot.Card{Title: kind.Title})
	err := r.Take(c, kind, r.Present(c), func() { r.Advance(c, kind.Lasts, &reply) }, &reply)
	if err != nil {
		return bot.Reply{}, err
	}
	if kind.Name == r.Kinds[0].Name {
		r.restAllies(c, r.Following(c), &reply)
	}
	reply.Card().Footer = Now(c).String()
	return reply, nil
}

// Resting is one rest, as a game's handler is given it.
type Resting[C Character] struct {
	Rest
	Party []C
	Pass  func() // lets its time go by
}

// Resting makes a Take of a handler.
func (w World[C, F]) Resting(
	handler func(*scene.Scene, Resting[C]) error,
) func(*bot.Call, Rest, []C, func(), *bot.Reply) error {
	return func(c *bot.Call, kind Rest, party []C, pass func(), reply *bot.Reply) error {
		return scene.Hook(w, handler)(c, Resting[C]{kind, party, pass}, reply)
	}
}
