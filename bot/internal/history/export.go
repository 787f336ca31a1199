package history

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/files"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// MostInAFile is how many actions go in one file, of any format.
const MostInAFile = 20_000

// FileName sets a file of older actions apart from the one that came before it.
func FileName(c *bot.Call, name string) string {
	if beforeOption.Given(c) {
		return fmt.Sprintf("%s before %d", name, beforeOption.In(c))
	}
	return name
}

func export(c *bot.Call, s Selection) (bot.Reply, error) {
	entries, older := s.Newest(MostInAFile)
	slices.Reverse(entries)
	header := []string{
		"time", "session", "player", "player_id", "character", "command",
		"summary", "secret", "outcome", "total", "dice", "undone",
	}
	rows := append([][]string{header}, rules.Each(entries, row)...)
	var file bytes.Buffer
	file.WriteString("\ufeff") // Without this mark, Excel misreads UTF-8.
	if err := csv.NewWriter(&file).WriteAll(rows); err != nil {
		return bot.Reply{}, err
	}
	card := bot.Card{Author: c.Campaign.Name, Title: "📜 " + rules.Count(len(entries), "action")}
	card.Say(s.words)
	if older != nil {
		card.Offer("Older ▶", *older)
	}
	return files.Give(card, FileName(c, c.Campaign.Name+" history"), ".csv", file.Bytes())
}

func row(e *bot.Entry) []string {
	var session, total, undone string
	if e.Session > 0 {
		session = strconv.Itoa(e.Session)
	}
	if e.Total != nil {
		total = strconv.Itoa(*e.Total)
	}
	if e.Undone {
		undone = "yes"
	}
	thrown := rules.Each(e.Dice, func(d dice.Die) string { return fmt.Sprintf("d%d=%d", d.Sides, d.Face) })
	summary := cmp.Or(e.Summary, e.Withheld)
	words := []string{e.UserName, e.User, e.Character, e.Path, summary, string(e.Secrecy), e.Outcome}
	return slices.Concat(
		[]string{e.At.Format(time.RFC3339), session},
		rules.Each(words, inert),
		[]string{total, strings.Join(thrown, " "), undone},
	)
}

// A formula can begin a cell, and in a spreadsheet that splits at semicolons, a
// cell can begin after one.
var formulaStart = regexp.MustCompile(`(^|;)([\s"\p{Cf}]*[-=+@＝＋－＠])`)

// inert keeps a spreadsheet from running someone's text as a formula.
func inert(text string) string { return formulaStart.ReplaceAllString(text, "$1'$2") }
