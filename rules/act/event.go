package act

import "tablekeeper/rules"

// A Kind is a sort of event. A game can add its own, and then gives their sentences.
type Kind string

// The kinds of event that every game has.
const (
	Rolled    Kind = "rolled"    // Who made the Roll for What, which heads its part
	Mentioned Kind = "mentioned" // likewise, within the part of something else
	Damaged   Kind = "damaged"   // Who, if anyone, took the Amount
	Healed    Kind = "healed"    // Who regained the Amount
	Began     Kind = "began"     // the Effect is on Who, for the time that is Left
	Ended     Kind = "ended"     // the effect called What is no longer on Who
	Drained   Kind = "drained"   // Who is left with What, such as "STR 14"
	Spared    Kind = "spared"    // something had no effect on Who
	Resisted  Kind = "resisted"  // Who has withstood another's roll
	Unable    Kind = "unable"    // Who was left out, being What
	Summoned  Kind = "summoned"  // Who has come
	WonOver   Kind = "won over"  // Who now fights for the party
	Shielded  Kind = "shielded"  // the effect called What has kept something from Who
	Used      Kind = "used"      // the power called What, of Who's, has been set off
	Chanced   Kind = "chanced"   // a die showed the Amount, for the chance What
	Drew      Kind = "drew"      // a table gave What
	Warned    Kind = "warned"    // What is amiss
	Titled    Kind = "titled"    // Who did What, which heads its part
	Noted     Kind = "noted"     // What is a handler's own line
	Retryable Kind = "retryable" // Who could take a second chance at the roll that is Open
)

// An Event is one thing that happened. It holds nothing that the table may not see.
type Event struct {
	Kind Kind   `json:"kind"`
	Who  string `json:"who,omitempty"`
	What string `json:"what,omitempty"`

	Roll    *Roll         `json:"roll,omitempty"`
	Amount  *rules.Tally  `json:"amount,omitempty"`
	Effect  *rules.Effect `json:"effect,omitempty"`
	Left    rules.Span    `json:"left,omitempty"`
	Details []string      `json:"details,omitempty"`
	State   State         `json:"state,omitzero"`    // of Who, afterwards
	Hostile bool          `json:"hostile,omitempty"` // Who is against the party
	Attack  bool          `json:"attack,omitempty"`  // the Roll is an attack
	Defence bool          `json:"defence,omitempty"` // or a defence
	Other   string        `json:"other,omitempty"`   // whom either is against

	// The rest is for the scene in which it happens, and is not stored.
	Part  int   `json:"-"` // each part is told on a card of its own
	Actor Actor `json:"-"` // Who
	Cause Cause `json:"-"` // of a question that it raises
	Step  Step  `json:"-"` // that raises the question
	Open  *Open `json:"-"`
}

// Stored gives an event without what is only for its scene.
func (e Event) Stored() Event {
	e.Part, e.Actor, e.Cause, e.Step, e.Open = 0, nil, Cause{}, nil, nil
	return e
}

// A State is how an actor stands.
type State struct {
	Health string     `json:"health,omitempty"` // only on the party's side, as a foe's is the GM's secret
	Pool   rules.Pool `json:"pool,omitzero"`    // likewise, in a game that has HP
	Down   bool       `json:"down,omitempty"`
	Dead   bool       `json:"dead,omitempty"`
}

// A vital creature can say how it stands without giving all of its figures.
type vital interface {
	Vitals() string
}

// A mortal has hit points.
type mortal interface {
	HitPoints() rules.Pool
}

func poolOf(a Actor) rules.Pool {
	if who, has := a.(mortal); has {
		return who.HitPoints()
	}
	return rules.Pool{}
}

// StateOf gives what the table may know of how an actor stands.
func StateOf(a Actor) State {
	sheet := SheetOf(a)
	if ally, has := a.(vital); has && a.Side() == rules.PartySide && !Fallen(a) {
		return State{Health: ally.Vitals(), Pool: poolOf(a)}
	}
	if sheet == nil {
		return State{Down: Fallen(a)}
	}
	return State{Health: a.Health(), Pool: poolOf(a), Down: Fallen(a), Dead: sheet.Status == rules.Dead}
}

// An Open check has been rolled, but may yet come out another way.
type Open struct {
	Check Check
	Roll  Roll

	// These are the sheet of whoever may retry it, on either side of its steps.
	Before, After []byte
}
