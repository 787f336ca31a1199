package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/terminal"
)

// judgeStep says which of a step's checks its reply fails, if any.
func judgeStep(step *sceneStep, reply bot.Reply) error {
	reply = asTracked(reply)
	var failed []string
	for _, check := range step.checks {
		if !checkHolds(check, reply) {
			failed = append(failed, check)
		}
	}
	if reply.Refused && !slices.Contains(step.checks, "refused") {
		failed = append(failed, "not to be refused")
	}
	if len(failed) == 0 {
		return nil
	}
	wanted := strings.Join(failed, "\n        ")
	return fmt.Errorf("wanted: %s\ngot %s\n%s", wanted, decidingRoll(reply), replyText(reply))
}

// asTracked lays a reply out as the first release did, whose checks go line by line:
// each result is a card, and a fight's card has only the fighters, one to a line.
func asTracked(reply bot.Reply) bot.Reply {
	reply.Messages = slices.Concat(reply.Folded, reply.Messages)
	for i, message := range reply.Messages {
		if !strings.HasPrefix(message.Key, "tracker") {
			continue
		}
		var lines []string
		for _, line := range message.Lines {
			if line == "" {
				break
			}
			if strings.HasPrefix(line, string(bot.MarkBold)) {
				lines = append(lines, line)
			} else {
				lines = append(lines, strings.Split(line, " · ")...)
			}
		}
		reply.Messages[i].Lines = lines
	}
	return reply
}

func checkHolds(check string, reply bot.Reply) bool {
	sign, want, _ := strings.Cut(check, " ")
	switch sign {
	case "refused":
		return reply.Refused
	case "silent":
		return len(reply.Messages) == 0
	case "private":
		return len(reply.Messages) > 0 && tableText(reply) == ""
	case "edits":
		edited := messagesText(reply, rewritesPostedCard)
		return edited != "" && mentions(edited, want)
	case "new":
		return mentions(messagesText(reply, isNewCard), want)
	case "form":
		return reply.Form != nil && mentions(replyText(reply), want)
	case "=":
		return check == decidingRoll(reply)
	case ">":
		return mentions(tableText(reply), want)
	case "<":
		return mentions(replyText(reply), want) && !mentions(tableText(reply), want)
	case "+":
		return mentions(filesText(reply), want)
	case "~":
		return mentions(replyText(reply), want)
	case "!", "!~":
		return !mentions(replyText(reply)+filesText(reply), want)
	}
	return false
}

func rewritesPostedCard(message bot.Message) bool {
	return message.Update && message.Posted.Message != ""
}

func isNewCard(message bot.Message) bool {
	return !message.Update
}

// mentions reports whether one line has every part of a list such as "Orc & HP 3/9".
// Case and a plural do not count, and a part must be whole words, so 3 is not found in 13.
func mentions(text, list string) bool {
	lines := strings.Split(text, "\n")
	for part := range strings.SplitSeq(list, " & ") {
		whole := regexp.MustCompile(`(?i)(^|\W)` + regexp.QuoteMeta(part) + `s?(\W|$)`)
		lines = slices.DeleteFunc(lines, func(line string) bool { return !whole.MatchString(line) })
	}
	return len(lines) > 0
}

func replyText(reply bot.Reply) string {
	answer := terminal.Answer{Reply: reply}
	return answer.Text(terminal.Plain)
}

func tableText(reply bot.Reply) string {
	return messagesText(reply, func(message bot.Message) bool { return !message.Private })
}

func messagesText(reply bot.Reply, wanted func(bot.Message) bool) string {
	var part bot.Reply
	for _, message := range reply.Messages {
		if wanted(message) {
			part.Messages = append(part.Messages, message)
		}
	}
	return replyText(part)
}

func filesText(reply bot.Reply) string {
	var text strings.Builder
	for _, message := range reply.Messages {
		if message.File != nil {
			text.Write(message.File.Data)
		}
	}
	return text.String()
}

// decidingRoll writes the reply's outcome and total as a check has them.
func decidingRoll(reply bot.Reply) string {
	if reply.Total == nil {
		return "= nothing"
	}
	if reply.Outcome == "" {
		return fmt.Sprintf("= %d", *reply.Total)
	}
	return fmt.Sprintf("= %s %d", reply.Outcome, *reply.Total)
}
