package rules

// A Reach says whom a spell is cast on. The zero Reach is a place or a thing.
type Reach string

// The reaches.
const (
	OnSelf   Reach = "self"
	OnOne    Reach = "one"
	OnAllies Reach = "allies"
	OnMany   Reach = "many"
)

// UnmarshalText accepts only the known reaches.
func (r *Reach) UnmarshalText(text []byte) error {
	return OneOf(r, text, OnSelf, OnOne, OnAllies, OnMany)
}

// An Outcome is how a roll came out, in its game's words.
type Outcome string

// The outcomes that most games have.
const (
	Success Outcome = "success"
	Failure Outcome = "failure"
)

// Judged gives the outcome of a roll that can only pass or fail.
func Judged(passed bool) Outcome {
	if passed {
		return Success
	}
	return Failure
}

// Half is half of a number, rounded up.
func Half(n int) int { return (n + 1) >> 1 }
