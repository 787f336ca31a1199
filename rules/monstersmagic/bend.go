package monstersmagic

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Bent is a roll as someone would rather have it: better if it is theirs, and
// worse if it is against them.
func Bent(who act.Actor, check act.Check, roll act.Roll) act.Roll {
	return OutcomeOf(roll).Bent(check.By == who).of(roll)
}

// Aims reports whether a check is the character's own doing, and not something
// that was done to them.
func (pc *Character) Aims(check act.Check) bool {
	land, lands := landOf(check)
	return len(check.Pass) == 0 || lands && !land.Saves && check.By == act.Actor(pc)
}

// AmongSeveral reports whether a check is one of several that one action called for.
func AmongSeveral(check act.Check) bool {
	land, _ := landOf(check)
	return land.Several || check.From == nil && land.Saves
}

func landOf(check act.Check) (land Land, lands bool) {
	if len(check.Pass) > 0 {
		land, lands = check.Pass[0].(Land)
	}
	return land, lands
}

// Bend settles a check again by Bend Luck. What the character's own attack did
// stands, and is built on. What was done to them must have been taken back.
func (pc *Character) Bend(p *act.Play, check act.Check, first act.Roll) {
	bent := Bent(pc, check, first)
	p.Decide(bent)
	cause := act.Cause{From: cmp.Or(check.From, check.By), On: check.On, Roll: bent}
	land, lands := landOf(check)
	if !lands {
		p.Take(check.Pass, cause)
		return
	}
	if pc.Aims(check) {
		land.done = land.force(first)
	}
	land.Do(p, cause)
	if pc.Aims(check) && check.On != nil && bent.Passed && !first.Passed {
		p.Trigger(check.On, rules.WhenStruck, pc)
	}
	land.revise(p, cause, first)
}

// revise brings the opening and the spotlight into line with a roll that has been bent.
func (l Land) revise(p *act.Play, cause act.Cause, first act.Roll) {
	order, spotlight := p.World.Order(), refereeOf(p).Spotlight
	if cause.On != nil && l.opens(first) && !l.opens(cause.Roll) {
		if seat := order.Seat(cause.On); seat != nil {
			seat.Unmark(spotlight.note("opening"))
		}
	}
	improved := !l.Saves && OutcomeOf(cause.Roll) > OutcomeOf(first)
	switch {
	case improved:
		steady(p, cause.From, OutcomeOf(first))
	case !l.Several && cause.From != cause.On:
		sway(p, cause.From, []act.Roll{cause.Roll}, l.Saves)
	}
}

// steady takes back what an attack did to the spotlight before it was bent one step up.
func steady(p *act.Play, attacker act.Actor, was Outcome) {
	seat, spotlight := p.World.Order().Seat(attacker), refereeOf(p).Spotlight
	switch {
	case seat == nil:
	case was == Miss:
		spotlight.Recover(seat)
	case was == CriticalMiss:
		if resumed := spotlight.Resume(seat); resumed {
			p.Record(attacker, act.Event{Kind: Resumed})
		}
	}
}

// doomed gives the foe for whose sake the GM could bend a check, or nil.
func doomed(check act.Check) act.Actor {
	for _, who := range []act.Actor{check.By, check.On} {
		if who != nil && who.Side() == rules.FoesSide {
			return who
		}
	}
	return nil
}

// resolve settles a roll by one of the play's methods. If Doom could change it, it
// also records a retry for the foe, with how both parties stood before and after.
func resolve(p *act.Play, check act.Check, roll act.Roll, settle func(act.Check, act.Roll)) {
	foe, before, start := doomed(check), standing(check), len(p.Events)
	settle(check, roll)
	if foe == nil || Bent(foe, check, roll).Outcome == roll.Outcome {
		return
	}
	// What it did to anybody else could not be taken back.
	spread := slices.ContainsFunc(p.Events[start:], func(e act.Event) bool {
		return e.Actor != nil && !slices.Contains(parties(check), e.Actor)
	})
	if !spread {
		open := &act.Open{Check: check, Roll: roll, Before: before, After: standing(check)}
		p.Record(foe, act.Event{Kind: act.Retryable, Open: open})
	}
}

func parties(check act.Check) []act.Actor { return []act.Actor{cmp.Or(check.From, check.By), check.On} }

func standing(check act.Check) []byte {
	both, _ := json.Marshal(parties(check)) // Saving them would meet any error, and fail the action.
	return both
}

// TakeBack puts both parties to a check back as they were before it, for Doom to bend it.
func TakeBack(open act.Open) error {
	if doomed(open.Check) == nil || !bytes.Equal(open.After, standing(open.Check)) {
		return rules.Refuse("It is too late for Doom on that roll: play has moved on.")
	}
	var before [2]json.RawMessage
	if err := json.Unmarshal(open.Before, &before); err != nil {
		return fmt.Errorf("reading how a roll's parties stood: %w", err)
	}
	for i, who := range parties(open.Check) {
		// Decoding keeps what the JSON leaves out, so each is emptied first.
		switch who := who.(type) {
		case *Character:
			*who = Character{}
		case *Foe:
			*who = Foe{}
		default:
			continue
		}
		if err := json.Unmarshal(before[i], who); err != nil {
			return fmt.Errorf("restoring one of a roll's parties: %w", err)
		}
	}
	return nil
}

// ByDoom is a roll as the GM would rather have it.
func ByDoom(check act.Check, roll act.Roll) act.Roll { return Bent(doomed(check), check, roll) }

// BendByDoom settles a check again, once it has been taken back. A character can
// answer with Bend Luck, and that is the last word.
func BendByDoom(p *act.Play, check act.Check, first act.Roll) {
	bent := ByDoom(check, first)
	p.Decide(bent)
	p.Settle(check, bent)
	land, _ := landOf(check)
	land.revise(p, act.Cause{From: cmp.Or(check.From, check.By), On: check.On, Roll: bent}, first)
}
