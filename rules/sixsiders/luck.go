package sixsiders

import (
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// Fool's Luck can also redo a die that is no test. Each step here takes back what
// such a die gave, and throws it again.
func init() {
	act.Register("sixsiders redo damage", redoDamage{})
	act.Register("sixsiders redo healing", redoHealing{})
	act.Register("sixsiders redo hit die", redoHitDie{})
}

// offerRedo records that a hero could take a step with Fool's Luck, if they have it.
func (h *Character) offerRedo(p *act.Play, what string, on act.Actor, step act.Step) {
	if h.HasLuck(p.World.Now()) {
		check := act.Check{Label: what, By: h, On: on, Test: Test{}, Pass: act.Steps{step}}
		p.Record(h, act.Event{Kind: MayRedo, Open: &act.Open{Check: check}})
	}
}

// Retry makes a check again. If it has no test, or only its damage is to be
// thrown again, its steps are taken with no roll.
func Retry(p *act.Play, check act.Check, damageOnly bool) {
	if test, is := check.Test.(Test); is && test.Needs != 0 && !damageOnly {
		p.Roll(check)
		return
	}
	p.Title(check.By, "🎲 Again: "+check.Label)
	p.Take(check.Pass, act.Cause{From: check.By, On: check.On})
}

type redoDamage struct {
	Swing Swing `json:"swing"`
	Lost  int   `json:"lost"`
}

func (r redoDamage) Do(p *act.Play, cause act.Cause) {
	if act.Fallen(cause.On) {
		p.Record(cause.On, act.Event{Kind: act.Spared})
		return
	}
	TargetOf(cause.On).hp().Add(r.Lost)
	Hit{r.Swing}.land(p, cause)
}

type redoHealing struct {
	Dice   dice.Formula `json:"dice"`
	Most   int          `json:"most"`
	Gained int          `json:"gained"`
}

func (r redoHealing) Do(p *act.Play, cause act.Cause) {
	TargetOf(cause.On).hp().Add(-r.Gained)
	p.Heal(cause.On, rules.Throw(r.Dice, p.Dice).AtMost(r.Most))
}

// OfferRest lets a thief redo the d6 of a day's rest, which gave so many HP.
func (h *Character) OfferRest(p *act.Play, gained int) {
	if gained < h.Level && !h.HP.Full() && h.Level > 1 {
		h.offerRedo(p, "a day's healing", h, redoHealing{dice.D(1, 6), h.Level, gained})
	}
}

type redoHitDie struct{}

func (redoHitDie) Do(p *act.Play, cause act.Cause) {
	h := TargetOf(cause.On).Hero
	if h == nil || len(h.Gains) == 0 {
		return
	}
	faces := Table{Dice: p.Dice}.hitDie(h)
	gain, last := faces[len(faces)-1], &h.Gains[len(h.Gains)-1]
	h.HP.Max = max(h.HP.Max+gain-*last, 1)
	h.HP.Add(gain - *last)
	*last = gain
	p.Report(h, act.Event{Kind: Regrown, Amount: new(rules.Flat(gain))})
}

// OfferHitDie lets a thief redo the hit die of the level that they have just gained.
func (h *Character) OfferHitDie(p *act.Play) { h.offerRedo(p, "the hit die", h, redoHitDie{}) }
