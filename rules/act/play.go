package act

import (
	"cmp"
	"encoding/json"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// A Check is a roll with what hangs on it.
type Check struct {
	Label  string
	By     Actor   // who rolls
	From   Actor   // whose doing it is; By, unless set
	On     Actor   // whom the steps are done to, if anyone
	Behind []Actor // whom they may go on to
	Test   Test

	Pass, Fail Steps

	Attack  bool // it passes with no roll if On is helpless
	Defence bool // it fails with no roll if By is helpless
	Final   bool // luck gives no second chance at it
}

// A Cause is what a step is told of how it came about.
type Cause struct {
	From   Actor
	On     Actor
	Behind []Actor
	Roll   Roll        // the zero Roll if there was none
	Kinds  []rules.Tag // of the harm that a save is against
}

// Wards gives what the target's protections do to their save.
func (c Cause) Wards() rules.Modifiers { return Wards(c.On, c.Kinds...).Modifiers(rules.OnSave) }

// A World is the campaign as a play needs it.
type World interface {
	Referee() Referee
	Now() rules.Time
	Order() Order
	Everybody() []Actor // in play or in the fight, hidden or not

	Summon(list string, beside Actor) ([]Actor, error)
	Draw(table string) (string, error)
}

// A Play applies one action, and records what happens.
type Play struct {
	World  World
	Dice   dice.Roller
	Events []Event

	// Decided is the roll that the action turned on, if any.
	Decided *Roll

	// Unprompted is set while nobody has named those to whom things happen, as
	// when time passes. What happens to a hidden foe is then not recorded.
	Unprompted bool

	part, parts int
	headed      bool // the current part has its heading
	triggered   bool // a power that something has set off is being played
}

// Record notes an event about an actor, who may be nil.
func (p *Play) Record(who Actor, e Event) {
	if who != nil {
		if foe := FoeOf(who); foe != nil && foe.Hidden && p.Unprompted {
			return
		}
		e.Actor = who
		e.Who = who.Core().Name
		e.Hostile = who.Side() == rules.FoesSide
	}
	e.Part = p.part
	p.Events = append(p.Events, e)
}

// Report is as Record, and adds how the actor now stands.
func (p *Play) Report(who Actor, e Event) {
	e.State = StateOf(who)
	p.Record(who, e)
}

// Part is the number of the part that events are being recorded in.
func (p *Play) Part() int { return p.part }

// NewPart goes on in a part of its own, unless this one has yet to be headed.
func (p *Play) NewPart() {
	if p.headed {
		p.parts++
		p.part = p.parts
	}
	p.headed = true
}

// Rehead lets the next roll head this part, in place of its title.
func (p *Play) Rehead() { p.headed = false }

// apart plays something in a part of its own, and then goes back to this one.
func (p *Play) apart(play func()) {
	part, headed := p.part, p.headed
	p.headed = true
	play()
	p.part, p.headed = part, headed
}

// Title begins a part that no roll heads.
func (p *Play) Title(who Actor, what string) {
	p.NewPart()
	p.Record(who, Event{Kind: Titled, What: what})
}

// Decide makes a roll the one that the action turned on.
func (p *Play) Decide(roll Roll) {
	if roll.Thrown() {
		p.Decided = &roll
	}
}

// Throw makes a check's roll, and nothing more. A blow at the helpless needs none.
func (p *Play) Throw(c Check) Roll {
	switch {
	case c.Attack && c.On != nil && Helpless(c.On):
		return Roll{Remarks: []string{c.On.Core().Name}}.Ruled(true)
	case c.Defence && Helpless(c.By):
		return Roll{Remarks: []string{c.By.Core().Name}}.Ruled(false)
	}
	return c.Test.Throw(p.Dice)
}

// Roll makes a check at the head of a new part, and takes its steps.
func (p *Play) Roll(c Check) Roll {
	roll := p.Throw(c)
	p.Resolve(c, roll)
	return roll
}

// Resolve is as Roll, for a roll that has been thrown.
func (p *Play) Resolve(c Check, roll Roll) {
	if p.Decided == nil {
		p.Decide(roll)
	}
	p.head(c, roll)
	p.Settle(c, roll)
}

func (p *Play) head(c Check, roll Roll) {
	p.NewPart()
	e := Event{Kind: Rolled, What: c.Label, Roll: &roll, Attack: c.Attack, Defence: c.Defence}
	if c.Attack && c.On != nil {
		e.Other = c.On.Core().Name
	} else if c.Defence && c.From != nil {
		e.Other = c.From.Core().Name
	}
	if roll.Undecided {
		e.Open = &Open{Check: c, Roll: roll}
	}
	p.Record(c.By, e)
}

// Aside makes a check within the current part, and takes its steps.
func (p *Play) Aside(c Check) Roll {
	roll := p.Throw(c)
	p.Mention(c, roll)
	return roll
}

// Mention is as Aside, for a roll that has been thrown. One that the GM must
// decide gets a part of its own as well.
func (p *Play) Mention(c Check, roll Roll) {
	p.Record(c.By, Event{Kind: Mentioned, What: c.Label, Roll: &roll, Attack: c.Attack})
	if roll.Undecided {
		p.apart(func() { p.head(c, roll) })
	}
	p.Settle(c, roll)
}

// Settle takes the steps that follow from a roll, unless it is undecided. If
// somebody's luck could change it, their sheet is noted before and after.
func (p *Play) Settle(c Check, roll Roll) {
	if roll.Undecided {
		return
	}
	var lucky Actor
	if !c.Final && roll.Thrown() {
		lucky = p.World.Referee().Lucky(c, roll)
	}
	part, before := p.part, snapshot(lucky)
	steps := c.Fail
	if roll.Passed {
		steps = c.Pass
	}
	cause := Cause{From: cmp.Or(c.From, c.By), On: c.On, Behind: c.Behind, Roll: roll}
	p.Take(steps, cause)
	if c.Attack || c.Defence && c.From != nil {
		p.EndOn(cause.From, func(e rules.Effect) bool { return e.Fragile })
	}
	if c.Attack && roll.Passed && c.On != nil {
		p.Trigger(c.On, rules.WhenStruck, cause.From)
	}
	if lucky != nil {
		p.Record(lucky, Event{Kind: Retryable, Open: &Open{c, roll, before, snapshot(lucky)}})
		p.Events[len(p.Events)-1].Part = part
	}
}

func snapshot(who Actor) []byte {
	if who == nil {
		return nil
	}
	sheet, _ := json.Marshal(who) // Saving the sheet would meet any error, and fail the action.
	return sheet
}

// Take applies steps in order.
func (p *Play) Take(steps Steps, cause Cause) {
	for _, step := range steps {
		step.Do(p, cause)
	}
}

// Ready is [Ready], but for someone who fell in the very turn that they share
// with whoever felled them, where the game lets them still strike.
func (p *Play) Ready(a Actor) error {
	if p.World.Order().StillStrikes(a) {
		return nil
	}
	return Ready(a)
}
