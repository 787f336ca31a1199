package heroes

import "tablekeeper/rules"

const marchDays = 6 // before a day of rest is due

// March adds days of travel. Each six days past the first six, or part of
// them, is a point of fatigue.
func (h *Character) March(days int) {
	for range days {
		h.Marched++
		if h.Marched > marchDays && h.Marched%marchDays == 1 {
			h.Fatigue++
		}
	}
}

// Halt is a full day of rest, which ends the march and eases fatigue.
func (h *Character) Halt() { h.Marched, h.Fatigue = 0, max(h.Fatigue-1, 0) }

// Idle counts each whole day of a span, spent off the road, as a day of rest.
func (h *Character) Idle(span rules.Span) {
	if days := int(span / rules.Day); days > 0 {
		h.Marched, h.Fatigue = 0, max(h.Fatigue-days, 0)
	}
}

// Forage is one day's gathering, in half days of food for the party.
func Forage(moving bool, guide Outcome) int {
	halves := 2
	if moving {
		halves = 1
	}
	if guide.Passed() {
		return 2 * halves
	}
	return halves
}
