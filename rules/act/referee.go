package act

import "tablekeeper/rules"

// A Referee is one game's arithmetic, as it stands in one campaign.
type Referee interface {
	Pace() rules.Pace
	Conditions() rules.Effects // whose names bring their mechanics, as they would begin now

	Hurt(target Actor, harm Harm) Wound
	Heal(target Actor, amount rules.Tally) Wound
	Drain(target Actor, stat rules.Stat) (left int)

	// Resist sets up a save against something. Its steps are taken on a Pass if
	// the roller is the target, and the other way round if it is the source.
	Resist(stat rules.Stat, cause Cause) Check

	// Lucky gives the character who could take a second chance at a roll, or nil.
	Lucky(Check, Roll) Actor

	// Level is an actor's Hit Dice, or whatever stands for them.
	Level(Actor) int

	Creatures
}

// Creatures is a game's arithmetic for foes and allies, who have no sheet.
type Creatures interface {
	// Strike has one attack another.
	Strike(p *Play, attacker, target Actor, way Way) error

	// TestOf sets up one's own test or save.
	TestOf(creature Actor, stat rules.Stat, occasion rules.Occasion, more rules.Modifiers) Test

	// CastAs has one cast a spell from the game's list, within the current part.
	CastAs(p *Play, caster Actor, spell string, targets []Actor) error

	// Recover gives an ally what the game's ordinary full rest does.
	Recover(p *Play, ally Actor)
}

// A Way is how a foe or an ally attacks. The zero Way is as it usually does.
type Way struct {
	Attack    string          `json:"attack,omitempty"` // one of its listed ones
	Ranged    bool            `json:"ranged,omitempty"`
	Modifiers rules.Modifiers `json:"modifiers,omitempty"` // on the roll, whoever makes it
}

// An OddReferee is that of a game with odd rules, which a pack's steps can name.
type OddReferee interface {
	// OddStep readies the rule that an entry names, or gives nil if there is none.
	OddStep(entry rules.StepEntry, level int) Step
}

// A stacker is a referee in whose game an effect can build on one that is there.
type stacker interface {
	Stack(p *Play, cause Cause, e rules.Effect) (done bool)
}

// A saver is a referee in whose game more hangs on a save than passing or failing it.
type saver interface {
	Save(p *Play, save Save, cause Cause)
}

// A Harm is damage on its way to an actor.
type Harm struct {
	rules.Tally
	Kinds  []rules.Tag // such as fire, a fall or a spell
	Direct bool        // armor does not stop it
	Saved  bool        // a save has halved it already
}

// The kinds of harm that the engine itself can see.
const (
	Fall    rules.Tag = "fall"
	Missile rules.Tag = "missile"
	Spell   rules.Tag = "spell"
)

// A Wound is what harm or healing did.
type Wound struct {
	Amount  rules.Tally // after armor and the like
	Lost    int
	Healed  bool     // it did the target good
	Details []string // of how it was worked out
	Then    []Event  // that follow for the target
}

// Hurt deals harm.
func (p *Play) Hurt(target Actor, harm Harm) Wound {
	harm.Tally = Lessen(target, harm.Tally, harm.Kinds...)
	return p.Wound(target, func() Wound { return p.World.Referee().Hurt(target, harm) })
}

// Heal gives healing.
func (p *Play) Heal(target Actor, amount rules.Tally) Wound {
	return p.Wound(target, func() Wound { return p.World.Referee().Heal(target, amount) })
}

// Wound records what some arithmetic of the game's own does to a target.
func (p *Play) Wound(target Actor, apply func() Wound) Wound {
	stood := !Fallen(target)
	wound := apply()
	kind := Damaged
	if wound.Healed {
		kind = Healed
	}
	p.Report(target, Event{Kind: kind, Amount: &wound.Amount, Details: wound.Details})
	for _, e := range wound.Then {
		p.Report(target, e)
	}
	if stood && Fallen(target) {
		p.World.Order().noteFall(target)
		p.Trigger(target, rules.WhenFallen, nil)
	}
	return wound
}
