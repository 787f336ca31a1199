package commands

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

func (p Party[C]) historyCommands() []bot.Command {
	filters := []bot.Option{
		p.Option().As("Only this character's"),
		{Name: "user", Help: "Only this person's", Type: bot.Member},
		{Name: "session", Help: "Only this session's, by its number", Type: bot.Number, Min: 1, Max: 100_000},
	}
	die := bot.Option{Name: "die", Help: "Which die; the one thrown most, unless given", Choices: rules.Each(judgedDice(), dieName)}
	return []bot.Command{
		{Path: "history show", Help: "Page through what has happened in this campaign", Options: filters, Is: bot.ReadOnly, Run: p.sifting(showHistory)},
		{Path: "history dice", Help: "Compare the dice thrown here with fair ones", Options: slices.Concat(filters, []bot.Option{die, quietly()}), Is: bot.ReadOnly, Run: p.sifting(judgeDice)},
		{Path: "history export", Help: "Get this campaign's history as a CSV file", Options: filters, Is: bot.ReadOnly | bot.Bulky, Run: p.sifting(exportHistory)},
	}
}

// A selection is the part of the history that a command asks for.
type selection struct {
	entries iter.Seq[*bot.Entry] // newest first
	words   string
	again   bot.Action
}

func (p Party[C]) sifting(run func(*bot.Call, selection) (bot.Reply, error)) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		var sheet rules.Sheet
		if c.Has("character") {
			who, err := p.Shown(c)
			if err != nil {
				return bot.Reply{}, err
			}
			sheet = *who.Base()
		}
		user := c.Text("user")
		wanted := func(e *bot.Entry) bool {
			return (sheet.Name == "" || concerns(e, &sheet)) && (user == "" || e.User == user) && (!c.Has("session") || e.Session == c.Int("session"))
		}
		return run(c, selection{
			entries: func(yield func(*bot.Entry) bool) {
				c.History(int64(c.Int("before")))(func(e *bot.Entry) bool { return !wanted(e) || yield(e) })
			},
			words: tell.Dots(sheet.Name, bot.Mention(user), If(c.Has("session"), "Session "+c.Text("session"))),
			again: bot.Do(c.Path, "character", sheet.ID, "user", If(user != "", "@"+user), "session", c.Text("session")),
		})
	}
}

// concerns reports whether an action was a character's, or a free roll of their player's.
func concerns(e *bot.Entry, sheet *rules.Sheet) bool {
	named := func(name string) bool { return name == sheet.Name || slices.Contains(sheet.Formerly, name) }
	return named(e.Character) || slices.ContainsFunc(strings.Split(e.Character, ", "), named) || isFreeRoll(e) && e.User == sheet.Player
}

func isFreeRoll(e *bot.Entry) bool {
	return slices.Contains([]string{"r", "roll", "roll again"}, e.Path)
}

// newest takes so many entries, or fewer if they would make too large a file. If
// there are more, it also gives the action that goes on to them.
func (s selection) newest(most int) (entries []*bot.Entry, older *bot.Action) {
	const mostBytes, bytesInDie = 12 << 20, 50
	size := 0
	for e := range s.entries {
		if len(entries) == most || size > mostBytes {
			last := entries[len(entries)-1]
			return entries, new(s.again.With("before", strconv.FormatInt(last.Number, 10)))
		}
		entries = append(entries, e)
		size += len(e.UserName) + len(e.Character) + len(e.Path) + len(e.Summary) + len(e.Withheld) + len(e.Outcome)
		size += bytesInDie * len(e.Dice)
	}
	return entries, nil
}

func showHistory(c *bot.Call, s selection) (bot.Reply, error) {
	const onAPage = 12
	entries, older := s.newest(onAPage)
	card := bot.Card{Author: c.Campaign.Name, Title: "📜 History, newest first"}
	card.Say(s.words, If(len(entries) == 0, "Nothing has happened yet."))
	card.Say(rules.Each(entries, historyLine)...)
	if c.Has("before") {
		card.Offer("◀ Newest", s.again)
	}
	if older != nil {
		card.Offer("Older ▶", *older)
	}
	return bot.Tell(card).InPlace(c.Pressed), nil
}

func historyLine(e *bot.Entry) string {
	what := rules.Shorten(cmp.Or(e.Summary, "🔒 "+e.Withheld), 130)
	if e.Total != nil && e.Outcome != "" && !isFreeRoll(e) {
		what += fmt.Sprintf(" (%d)", *e.Total)
	}
	if e.Undone {
		what = bot.Strike(what) + " undone"
	}
	return tell.Dots(what, bot.Moment(e.At))
}

func exportHistory(c *bot.Call, s selection) (bot.Reply, error) {
	const inAFile = 20_000
	entries, older := s.newest(inAFile)
	var file bytes.Buffer
	file.WriteString("\ufeff") // or Excel misreads UTF-8
	rows := csv.NewWriter(&file)
	header := []string{"time", "session", "player", "player_id", "character", "command", "summary", "secret", "outcome", "total", "dice", "undone"}
	slices.Reverse(entries)
	if err := rows.WriteAll(append([][]string{header}, rules.Each(entries, historyRow)...)); err != nil {
		return bot.Reply{}, err
	}
	card := bot.Card{Author: c.Campaign.Name, Title: "📜 " + rules.Count(len(entries), "action")}
	if card.Say(s.words); older != nil {
		card.Offer("Older ▶", *older)
	}
	return handOver(card, c.Campaign.Name+" history"+If(c.Has("before"), " before "+c.Text("before")), ".csv", file.Bytes())
}

func historyRow(e *bot.Entry) []string {
	total := ""
	if e.Total != nil {
		total = strconv.Itoa(*e.Total)
	}
	thrown := rules.Each(e.Dice, func(d dice.Die) string { return fmt.Sprintf("d%d=%d", d.Sides, d.Face) })
	words := rules.Each([]string{e.UserName, e.User, e.Character, e.Path, cmp.Or(e.Summary, e.Withheld), string(e.Secrecy), e.Outcome}, inert)
	return slices.Concat([]string{e.At.Format(time.RFC3339), If(e.Session > 0, strconv.Itoa(e.Session))}, words, []string{total, strings.Join(thrown, " "), If(e.Undone, "yes")})
}

// A formula can begin a cell, and in a spreadsheet that splits at semicolons, a
// cell can begin after one.
var formulaStart = regexp.MustCompile(`(^|;)([\s"\p{Cf}]*[-=+@＝＋－＠])`)

// inert keeps a spreadsheet from running someone's text as a formula.
func inert(text string) string { return formulaStart.ReplaceAllString(text, "$1'$2") }
