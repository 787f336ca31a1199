// Package history reads a campaign's journal back: as pages, as a CSV file, or
// as a verdict on the dice.
package history

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/secret"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

var (
	userOption    = option.Text("user", "Only this person's")
	sessionOption = option.Number("session", "Only this session's, by its number", 1, 100_000)
	beforeOption  = option.Number("before", "", 0, 0) // the action at which the page before this one ended
)

// Characters lets the history be narrowed to one of a game's characters.
type Characters struct {
	Option bot.Option
	Named  func(*bot.Call) (*rules.Sheet, error) // finds the one that the option names
}

// Commands lists /history.
func Commands(characters Characters) []bot.Command {
	filters := []bot.Option{
		characters.Option.As("Only this character's"),
		{Name: userOption.Name, Help: userOption.Help, Type: bot.Member},
		sessionOption.Option,
	}
	return []bot.Command{{
		Path: "history show", Help: "Page through what has happened in this campaign",
		Options: filters, Is: bot.ReadOnly, Run: characters.selecting(show),
	}, {
		Path: "history dice", Help: "Compare the dice thrown here with fair ones",
		Options: slices.Concat(filters, []bot.Option{dieOption.Option, secret.Quietly.Option}),
		Is:      bot.ReadOnly, Run: characters.selecting(judgeDice),
	}, {
		Path: "history export", Help: "Get this campaign's history as a CSV file",
		Options: filters, Is: bot.ReadOnly | bot.Bulky, Run: characters.selecting(export),
	}}
}

// A Selection is the part of the history that a command asks for.
type Selection struct {
	entries iter.Seq[*bot.Entry] // newest first
	words   string               // that say what was asked for
	again   bot.Action           // that asks for it again
}

// All selects the whole of a campaign's history.
func All(c *bot.Call) Selection { return Selection{entries: c.History(0)} }

// Own selects the sender's actions in every campaign, from where their last file left off.
func Own(c *bot.Call) Selection {
	before := int64(beforeOption.In(c))
	wanted := func(e *bot.Entry) bool { return before == 0 || e.Number < before }
	return Selection{entries: only(c.OwnHistory, wanted), again: bot.Do(c.Path)}
}

func only(entries iter.Seq[*bot.Entry], wanted func(*bot.Entry) bool) iter.Seq[*bot.Entry] {
	return func(yield func(*bot.Entry) bool) {
		for e := range entries {
			if !wanted(e) {
				continue
			}
			if !yield(e) {
				return
			}
		}
	}
}

// selecting hands a handler the part of the history that the call's options ask for.
func (characters Characters) selecting(run func(*bot.Call, Selection) (bot.Reply, error)) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		s := Selection{entries: c.History(int64(beforeOption.In(c))), again: bot.Do(c.Path)}
		if option.Character.Given(c) {
			sheet, err := characters.Named(c)
			if err != nil {
				return bot.Reply{}, err
			}
			s.narrow(sheet.Name, func(e *bot.Entry) bool { return concerns(e, sheet) })
			s.again = option.Character.Set(s.again, sheet.ID)
		}
		if user := userOption.In(c); user != "" {
			s.narrow(bot.Mention(user), func(e *bot.Entry) bool { return e.User == user })
			s.again = userOption.Set(s.again, "@"+user)
		}
		if session := sessionOption.In(c); session != 0 {
			s.narrow("Session "+strconv.Itoa(session), func(e *bot.Entry) bool { return e.Session == session })
			s.again = sessionOption.Set(s.again, session)
		}
		return run(c, s)
	}
}

func (s *Selection) narrow(words string, wanted func(*bot.Entry) bool) {
	s.entries = only(s.entries, wanted)
	s.words = tell.Dots(s.words, words)
}

// concerns reports whether an action was a character's, or a free roll of their player's.
func concerns(e *bot.Entry, sheet *rules.Sheet) bool {
	named := func(name string) bool { return name == sheet.Name || slices.Contains(sheet.Formerly, name) }
	if named(e.Character) || slices.ContainsFunc(strings.Split(e.Character, ", "), named) {
		return true
	}
	return isFreeRoll(e) && e.User == sheet.Player
}

func isFreeRoll(e *bot.Entry) bool {
	return slices.Contains([]string{"r", "roll", "roll again"}, e.Path)
}

// Newest takes so many entries, or fewer if they would make too large a file. If
// there are more, it also gives the action that goes on to them.
func (s Selection) Newest(most int) (entries []*bot.Entry, older *bot.Action) {
	const mostBytes, bytesInDie = 12 << 20, 50
	size := 0
	for e := range s.entries {
		if len(entries) == most || size > mostBytes {
			last := entries[len(entries)-1]
			return entries, new(beforeOption.Set(s.again, int(last.Number)))
		}
		entries = append(entries, e)
		size += len(e.UserName) + len(e.Character) + len(e.Path) + len(e.Summary) + len(e.Withheld) + len(e.Outcome)
		size += bytesInDie * len(e.Dice)
	}
	return entries, nil
}

func show(c *bot.Call, s Selection) (bot.Reply, error) {
	const onAPage = 12
	entries, older := s.Newest(onAPage)
	card := bot.Card{Author: c.Campaign.Name, Title: "📜 History, newest first"}
	card.Say(s.words)
	if len(entries) == 0 {
		card.Say("Nothing has happened yet.")
	}
	card.Say(rules.Each(entries, line)...)
	if beforeOption.Given(c) {
		card.Offer("◀ Newest", s.again)
	}
	if older != nil {
		card.Offer("Older ▶", *older)
	}
	return bot.Tell(card).InPlace(c.Pressed), nil
}

func line(e *bot.Entry) string {
	what := rules.Shorten(cmp.Or(e.Summary, "🔒 "+e.Withheld), 130)
	if e.Total != nil && e.Outcome != "" && !isFreeRoll(e) {
		what += fmt.Sprintf(" (%d)", *e.Total)
	}
	if e.Undone {
		what = bot.Strike(what) + " undone"
	}
	return tell.Dots(what, bot.Moment(e.At))
}
