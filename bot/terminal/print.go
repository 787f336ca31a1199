package terminal

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"time"

	"tablekeeper/bot"
	"tablekeeper/bot/discord"
	"tablekeeper/rules"
)

// JSON writes the answer to a line as one line, with its messages as Discord
// would be sent them.
func (a *Answer) JSON(line int) ([]byte, error) {
	type message struct {
		Audience string `json:"audience"`
		Update   bool   `json:"update,omitempty"`
		discord.Payload
	}
	out := struct {
		Line     int              `json:"line"`
		Refused  bool             `json:"refused"`
		Outcome  string           `json:"outcome,omitempty"`
		Total    *int             `json:"total,omitempty"`
		Messages []message        `json:"messages"`
		Choices  []discord.Choice `json:"choices"`
		Modal    *discord.Modal   `json:"modal,omitempty"`
		Files    []Download       `json:"files,omitempty"`
	}{
		Line:    line,
		Refused: a.Refused,
		Outcome: a.Outcome,
		Total:   a.Total,
		Choices: discord.RenderChoices(a.Choices),
		Files:   a.Downloads,
	}
	out.Messages = rules.Each(a.Messages, func(m bot.Message) message {
		if m.Private {
			return message{"sender", m.Update, discord.Render(m)}
		}
		return message{"table", m.Update, discord.Render(m)}
	})
	if a.Form != nil {
		out.Modal = new(discord.RenderForm(*a.Form))
	}
	return json.Marshal(out)
}

// A Style says whether text may use a terminal's colours.
type Style bool

// Plain is the style with no colours.
const Plain Style = false

// Text draws the answer for a person to read.
func (a *Answer) Text(style Style) string {
	var out strings.Builder
	for _, m := range a.Messages {
		out.WriteString(style.box(m.Tone, cardLines(m, a.Speaker)))
	}
	for _, d := range a.Downloads {
		out.WriteString(d.String() + "\n")
	}
	if a.Form != nil {
		boxes := rules.Each(a.Form.Inputs, inputLines)
		heading := bot.Bold(a.Form.Title) + " (answer with fill)"
		out.WriteString(style.box(bot.Waiting, append([]string{heading}, boxes...)))
	}
	if a.Choices != nil {
		out.WriteString(style.box(bot.Hushed, []string{"Suggested: " + strings.Join(a.Choices, " | ")}))
	}
	return out.String()
}

func inputLines(input bot.Input) string {
	heading := bot.Code(input.Option+":") + " " + input.Label
	switch {
	case input.Checkbox:
		heading += " (yes or no)"
	case input.Select != nil:
		heading += " ▾ " + strings.Join(rules.Each(input.Select.Choices, choiceLabel), " | ")
	}
	return strings.Join(rules.Where([]string{heading, input.Hint, input.Value}, filled), "\n")
}

func choiceLabel(c bot.Choice) string { return c.Label }

func cardLines(m bot.Message, speaker string) []string {
	heading := append([]string{m.Author}, rules.Each(m.Calls, bot.Mention)...)
	if m.Private {
		heading = append(heading, "(only "+bot.Mention(speaker)+" sees this)")
	}
	if m.Update {
		heading = append(heading, "(updated)")
	}
	lines := rules.Where([]string{strings.TrimSpace(strings.Join(heading, " ")), bot.Bold(m.Title)}, filled)
	lines = append(lines, m.Lines...)
	for _, field := range m.Fields {
		lines = append(lines, bot.Bold(field.Name)+": "+strings.ReplaceAll(field.Value, "\n", "\n  "))
	}
	if m.Image != "" {
		lines = append(lines, "🖼️ "+m.Image)
	}
	buttons := rules.Each(m.Buttons, func(b bot.Button) string { return "[" + b.Label + "]" })
	controls := []string{bars(m.Chart), m.Footer, strings.Join(buttons, " ")}
	for _, menu := range m.Menus {
		controls = append(controls, "▾ "+menu.Prompt+" "+strings.Join(rules.Each(menu.Choices, choiceLabel), " | "))
	}
	return append(lines, rules.Where(controls, filled)...)
}

// bars draws a chart on its side. A lit bar is solid, and a bar's guide is a tick.
func bars(chart *bot.Chart) string {
	const longest = 40
	if chart == nil {
		return ""
	}
	length := func(height float64) int { return int(math.Round(longest * height / chart.Tallest())) }
	return chart.Caption + "\n" + strings.Join(rules.Each(chart.Bars, func(bar bot.Bar) string {
		block := "█"
		if chart.Judged && !bar.Lit {
			block = "░"
		}
		cells := []rune(strings.Repeat(block, length(bar.Height)) + strings.Repeat(" ", longest+1-length(bar.Height)))
		if chart.Guide > 0 {
			cells[length(chart.Guide)] = '┆'
		}
		return fmt.Sprintf("%6s %s", bar.Label, string(cells))
	}), "\n")
}

func filled(text string) bool { return text != "" }

// box draws lines behind a bar in the card's colour.
func (s Style) box(tone bot.Tone, lines []string) string {
	colour := map[bot.Tone]string{"": "34", bot.Good: "32", bot.Bad: "31", bot.Waiting: "33", bot.Hushed: "90"}[tone]
	var out strings.Builder
	edge := "╭"
	for line := range strings.SplitSeq(strings.Join(lines, "\n"), "\n") {
		styled := bot.Restyle(line, s.text, func(text string) string { return text })
		out.WriteString(strings.TrimRight(s.paint(colour, edge)+" "+styled, " ") + "\n")
		edge = "│"
	}
	return out.String()
}

func (s Style) text(mark bot.Mark, text string) string {
	switch {
	case mark == bot.MarkPerson:
		return "@" + text
	case mark == bot.MarkTime:
		return time.Unix(int64(number(text)), 0).Format("2 Jan 15:04")
	case mark == bot.MarkChannel:
		return "#" + text
	case mark == bot.MarkStrike && s == Plain:
		return "~" + text + "~"
	case mark == bot.MarkStrike:
		return s.paint("2;9", text)
	case mark == bot.MarkHeading:
		return s.paint("4", text)
	case mark == bot.MarkCode:
		return s.paint("36", text)
	}
	return s.paint("1", text)
}

func (s Style) paint(code, text string) string {
	if s == Plain {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}
