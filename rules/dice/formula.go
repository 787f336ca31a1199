package dice

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Formula is dice and a flat number added together, as a rulebook prints
// them: "3d8+3", "d6+d8", "1". Unlike an [Expression], it always has a total.
type Formula struct {
	Dice []int // the sides of each die
	Flat int   `range:"-1e9,1e9"`
}

// D is count dice of the same sides.
func D(count, sides int) Formula {
	return Formula{Dice: slices.Repeat([]int{sides}, count)}
}

// Plus adds two formulas.
func (f Formula) Plus(other Formula) Formula {
	return Formula{slices.Concat(f.Dice, other.Dice), f.Flat + other.Flat}
}

// Times repeats a formula, so that 1d4 three times is 3d4.
func (f Formula) Times(n int) Formula {
	return Formula{slices.Repeat(f.Dice, n), f.Flat * n}
}

// IsZero reports whether the formula has neither dice nor a number.
func (f Formula) IsZero() bool { return len(f.Dice) == 0 && f.Flat == 0 }

// Max is the highest total that the formula can give.
func (f Formula) Max() int { return Throw{Faces: f.Dice, Formula: f}.Total() }

// Roll throws the formula.
func (f Formula) Roll(r Roller) Throw {
	faces := make([]int, len(f.Dice))
	for i, sides := range f.Dice {
		faces[i] = r.Roll(sides)
	}
	return Throw{f, faces}
}

func (f Formula) String() string {
	var terms []string
	for rest := f.Dice; len(rest) > 0; {
		alike := 1
		for alike < len(rest) && rest[alike] == rest[0] {
			alike++
		}
		terms, rest = append(terms, notation(alike, rest[0])), rest[alike:]
	}
	if f.Flat != 0 || len(terms) == 0 {
		terms = append(terms, strconv.Itoa(f.Flat))
	}
	return strings.ReplaceAll(strings.Join(terms, "+"), "+-", "−")
}

// MarshalText writes the formula as notation. It fails for one so large that it
// could not be read back.
func (f Formula) MarshalText() ([]byte, error) {
	if len(f.Dice) > maxDice || abs(f.Flat) >= 1e9 {
		return nil, fmt.Errorf("%s is too large to be stored", f)
	}
	return []byte(f.String()), nil
}

var (
	formulaTerm = regexp.MustCompile(`^(?i)\s*(?:(\d{0,4})d([1-9]\d{0,2})|(-?)\s*(\d{1,9}))\s*$`)
	minusSigns  = strings.NewReplacer("-", "+-", "−", "+-", "–", "+-")
)

// UnmarshalText reads dice and numbers joined by +. A number may be taken away.
func (f *Formula) UnmarshalText(text []byte) error {
	*f = Formula{}
	for term := range strings.SplitSeq(strings.TrimPrefix(minusSigns.Replace(string(text)), "+"), "+") {
		m := formulaTerm.FindStringSubmatch(term)
		switch {
		case m == nil || len(f.Dice)+count(m[1], 0) > maxDice:
			return fmt.Errorf("%.40q is not dice such as 2d6+1", text)
		case m[4] != "":
			f.Flat += count(m[3]+m[4], 0)
		default:
			*f = f.Plus(D(count(m[1], 1), count(m[2], 0)))
		}
	}
	return nil
}

// A Throw is a formula as it fell.
type Throw struct {
	Formula Formula `json:"formula"`
	Faces   []int   `json:"faces,omitempty"`
}

// Total is the sum of the faces and the flat number.
func (t Throw) Total() int {
	total := t.Formula.Flat
	for _, face := range t.Faces {
		total += face
	}
	return total
}
