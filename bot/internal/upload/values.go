// Package upload measures the files that people bring while it reads them, so
// that one which is too large is refused before it costs time or memory.
package upload

import (
	"regexp"
	"strconv"
)

// ValueSize is about how many bytes of memory one value takes once it is read.
const ValueSize = 128

// manyDice matches the start of dice such as 100d6.
// It also matches a digit or a d that JSON has escaped, which no program needs to do.
var manyDice = regexp.MustCompile(`(\d{2,4}) *[dD]|\\u00(?:3\d|[46]4)`)

const mostDice = 1000

// Values counts what a JSON or YAML text holds, without decoding it. A long text,
// or a handful of dice, counts for as many values as would take the same room.
func Values(text []byte) int {
	const diceInValue = ValueSize / 8
	values := len(text) / ValueSize
	for _, b := range text {
		if b == ',' || b == ';' || b == '{' || b == '\n' {
			values++
		}
	}
	for rest := text; ; {
		found := manyDice.FindSubmatchIndex(rest)
		if found == nil {
			return values
		}
		dice := mostDice
		if found[2] >= 0 {
			dice, _ = strconv.Atoi(string(rest[found[2]:found[3]])) // The pattern has checked it.
		}
		values += dice / diceInValue
		rest = rest[found[1]:]
	}
}
