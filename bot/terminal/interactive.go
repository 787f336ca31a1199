package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/chzyer/readline"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

const readyParty = `@ann /character create name:Brom class:Fighter
press starter kit
@bob /character create name:Ione class:Cleric
press starter kit
@cat /character create name:Mab class:Magic-User
press starter kit
@gm /campaign gm
`

// anyParty and anyLinesToTry serve where the default campaign is not of Heroes & Monsters.
const anyParty = `@ann /character create
press Random character
@bob /character create
press Random character
@gm /campaign gm
`

const anyLinesToTry = `
Try these. Tab completes, @name changes who speaks, and Ctrl-D leaves.

  @ann /sheet
  @ann /test stat:STR
  /help

`

const linesToTry = `
Try these. Tab completes, @name changes who speaks, and Ctrl-D leaves.

  @gm press Start
  @gm press Read aloud
  @ann press Light
  @bob press Search
  @gm press Next turn
  @gm press Go 2
  @ann /test stat:STR using:Brute Force
  @gm /fight start foes:3 goblins
  /help

`

// Converse plays typed lines until the input ends. A table that is new opens
// on a ready party, and offers it the built-in adventure.
func (t *Table) Converse(ctx context.Context, style Style, fresh bool) error {
	complete := func(line string) []string { return t.complete(ctx, line) }
	input, err := readline.NewEx(&readline.Config{AutoComplete: completer(complete)})
	if err != nil {
		return err
	}
	defer input.Close()
	if err := t.open(ctx, input.Stdout(), style, fresh); err != nil {
		return err
	}
	for {
		input.SetPrompt(t.Prompt())
		line, err := input.Readline()
		interruptedWhileIdle := errors.Is(err, readline.ErrInterrupt) && line == ""
		if errors.Is(err, io.EOF) || interruptedWhileIdle || line == "quit" || line == "exit" {
			return nil
		} else if err == nil {
			err = t.say(ctx, input.Stdout(), style, line)
		}
		if err != nil && !errors.Is(err, readline.ErrInterrupt) {
			return err
		}
	}
}

func (t *Table) open(ctx context.Context, w io.Writer, style Style, fresh bool) error {
	if !fresh {
		return t.say(ctx, w, style, "/party")
	}
	party, hints := readyParty, linesToTry
	if t.engine.DefaultGame().ID != "heroes" {
		party, hints = anyParty, anyLinesToTry
	}
	if err := t.Run(ctx, strings.NewReader(party), io.Discard, AsJSON); err != nil {
		return err
	}
	for _, line := range []string{"/party", "/adventure start"} {
		if err := t.say(ctx, w, style, line); err != nil {
			return err
		}
	}
	_, err := io.WriteString(w, hints)
	return err
}

func (t *Table) say(ctx context.Context, w io.Writer, style Style, line string) error {
	answer, fault := t.Play(ctx, line)
	if answer == nil {
		return fault
	}
	_, err := fmt.Fprint(w, answer.Text(style))
	return errors.Join(fault, err)
}

// complete lists the ways in which a line could go on.
func (t *Table) complete(ctx context.Context, line string) []string {
	speaking := *t
	if m := speakerPrefix.FindStringSubmatch(line); m != nil {
		speaking.speaker, line = strings.ToLower(m[1]), line[len(m[0]):]
	}
	if label, pressing := strings.CutPrefix(line, "press "); pressing {
		var labels []string
		for _, card := range speaking.visible() {
			labels = append(labels, rules.Each(card.Buttons, buttonLabel)...)
		}
		return endings(label, labels)
	}
	command, _, known := t.command(strings.TrimPrefix(line, "/"))
	if !known || !strings.Contains(line, command.Path+" ") {
		paths := rules.Each(t.engine.Commands(), func(c bot.Command) string { return "/" + c.Path + " " })
		return endings(line, append(paths, "press ", "pick ", "fill ", "dice ", "wait ", "in #"))
	}
	lastWord := line[strings.LastIndexByte(line, ' ')+1:]
	names := rules.Each(command.Options, func(o bot.Option) string { return o.Name + ":" })
	ways := endings(lastWord, names)
	if action, last, err := speaking.parse(line); err == nil && last != "" {
		values, _ := t.engine.Suggest(ctx, speaking.request(action), last) // a fault shows when the line is played
		ways = append(ways, endings(action.Options[last], values)...)
	}
	return ways
}

// endings gives what is left of each candidate that begins with the typed text.
func endings(typed string, candidates []string) (all []string) {
	for _, candidate := range candidates {
		goesOn := len(candidate) > len(typed) && strings.EqualFold(candidate[:len(typed)], typed)
		if goesOn && !slices.Contains(all, candidate[len(typed):]) {
			all = append(all, candidate[len(typed):])
		}
	}
	return all
}

type completer func(line string) []string

// Do implements [readline.AutoCompleter].
func (c completer) Do(line []rune, at int) (ways [][]rune, wordLength int) {
	typed := string(line[:at])
	ways = rules.Each(c(typed), func(way string) []rune { return []rune(way) })
	lastWord := typed[strings.LastIndexAny(typed, " :")+1:]
	return ways, len([]rune(lastWord))
}
