package terminal

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"
)

// A Format writes the answer to one line of a script.
type Format func(w io.Writer, number int, line string, answer *Answer) error

// AsJSON writes one object for each line that sent something.
func AsJSON(w io.Writer, number int, _ string, answer *Answer) error {
	if answer == nil {
		return nil
	}
	object, err := answer.JSON(number)
	if err == nil {
		_, err = fmt.Fprintf(w, "%s\n", object)
	}
	return err
}

// AsText writes each line, and then its cards.
func AsText(style Style) Format {
	return func(w io.Writer, _ int, line string, answer *Answer) error {
		text := line + "\n"
		if answer != nil {
			text += answer.Text(style)
		}
		_, err := io.WriteString(w, text)
		return err
	}
}

// Run plays a script. It goes on after a refusal, and stops at a fault.
func (t *Table) Run(ctx context.Context, script io.Reader, w io.Writer, format Format) error {
	const longestLine = 1 << 24
	lines := bufio.NewScanner(script)
	lines.Buffer(nil, longestLine)
	for number := 1; lines.Scan(); number++ {
		line := strings.TrimPrefix(lines.Text(), "\ufeff")
		answer, fault := t.Play(ctx, line)
		if err := format(w, number, line, answer); err != nil {
			return err
		}
		if fault != nil {
			return fmt.Errorf("line %d: %w", number, fault)
		}
	}
	return lines.Err()
}
