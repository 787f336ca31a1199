package act

import (
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

// A Step is one thing that follows from a check, a spell or an item. Those of
// this package serve every game, and a game can [Register] more for its odd rules.
type Step interface {
	Do(p *Play, cause Cause)
}

// Steps are taken in order.
type Steps []Step

// An Amount is dice that are thrown when they are first needed. Steps that share
// one, as a fireball's do, throw it once between them.
type Amount struct {
	Dice   dice.Formula `json:"dice,omitzero"`
	Thrown *rules.Tally `json:"thrown,omitempty"`
}

// Dice makes an amount that has yet to be thrown.
func Dice(f dice.Formula) *Amount { return &Amount{Dice: f} }

// Thrown makes an amount that is known.
func Thrown(t rules.Tally) *Amount { return &Amount{Thrown: &t} }

// Tally throws the dice, unless they have been thrown.
func (a *Amount) Tally(r dice.Roller) rules.Tally {
	if a.Thrown == nil {
		a.Thrown = new(rules.Throw(a.Dice, r))
	}
	return *a.Thrown
}

// Damage hurts the target. With no target, the amount is only recorded.
type Damage struct {
	Amount *Amount     `json:"amount"`
	Kinds  []rules.Tag `json:"kinds,omitempty"`
	Direct bool        `json:"direct,omitempty"`
	Halved string      `json:"halved,omitempty"` // why, if it is
}

// Do implements [Step].
func (d Damage) Do(p *Play, cause Cause) {
	amount := d.Amount.Tally(p.Dice)
	if d.Halved != "" {
		amount = amount.Half(d.Halved)
	}
	if cause.On == nil {
		p.Record(nil, Event{Kind: Damaged, Amount: &amount})
		return
	}
	p.Hurt(cause.On, Harm{amount, d.Kinds, d.Direct, d.Halved != ""})
}

// Heal heals the target.
type Heal struct {
	Amount *Amount `json:"amount"`
}

// Do implements [Step].
func (h Heal) Do(p *Play, cause Cause) { p.Heal(cause.On, h.Amount.Tally(p.Dice)) }

// Apply starts an effect on the target, unless that is a foe that has fallen.
type Apply struct {
	Effect rules.Effect `json:"effect"`
}

// Do implements [Step].
func (a Apply) Do(p *Play, cause Cause) {
	if FoeOf(cause.On) == nil || !Fallen(cause.On) {
		p.Begin(cause, a.Effect)
	}
}

// Cure ends the target's effects that bring any of some conditions, or have those names.
type Cure struct {
	Conditions []rules.Condition `json:"conditions,omitempty"`
	Names      []string          `json:"names,omitempty"`
	Magic      bool              `json:"magic,omitempty"` // and all that can be dispelled
}

// Do implements [Step].
func (c Cure) Do(p *Play, cause Cause) {
	p.EndOn(cause.On, func(e rules.Effect) bool {
		_, named := rules.Exactly(rules.Words(c.Names...), e.Name)
		return named || c.Magic && e.Magic || e.Condition != "" && slices.Contains(c.Conditions, e.Condition)
	})
}

// Save lets the target resist, by whatever roll its game makes for that.
type Save struct {
	Stat   rules.Stat  `json:"stat"`
	Failed Steps       `json:"failed,omitempty"`
	Saved  Steps       `json:"saved,omitempty"`
	Kinds  []rules.Tag `json:"kinds,omitempty"` // of the harm that it is against
}

// Do implements [Step].
func (s Save) Do(p *Play, cause Cause) {
	cause.Kinds = s.Kinds
	if game, has := p.World.Referee().(saver); has {
		game.Save(p, s, cause)
		return
	}
	check := p.World.Referee().Resist(s.Stat, cause)
	check.From, check.On, check.Final = cause.From, cause.On, true
	check.Pass, check.Fail = s.Saved, s.Failed
	if check.By == cause.On {
		p.Aside(check)
		return
	}
	check.Pass, check.Fail = s.Failed, s.Saved
	if roll := p.Aside(check); !roll.Passed && !roll.Undecided && len(s.Saved) == 0 {
		p.Record(cause.On, Event{Kind: Resisted})
	}
}

// Drain takes a point of a stat from the target. Foes have none to lose.
type Drain struct {
	Stat rules.Stat `json:"stat"`
}

// Do implements [Step].
func (d Drain) Do(p *Play, cause Cause) {
	sheet := SheetOf(cause.On)
	switch {
	case sheet == nil:
		p.Record(cause.On, Event{Kind: Spared})
	case sheet.Status == "":
		left := p.World.Referee().Drain(cause.On, d.Stat)
		p.Report(cause.On, Event{Kind: Drained, What: string(d.Stat), Amount: new(rules.Flat(left))})
	}
}

// Summon brings creatures to the side of whoever takes the step.
type Summon struct {
	List  string     `json:"list"`
	Until rules.Time `json:"until,omitempty"` // zero if time does not send them away
	Magic bool       `json:"magic,omitempty"` // they can be dispelled
}

// Do implements [Step].
func (s Summon) Do(p *Play, cause Cause) {
	came, err := p.World.Summon(s.List, cause.From)
	if err != nil {
		p.Record(nil, Event{Kind: Warned, What: err.Error()})
	}
	for _, creature := range came {
		p.Record(creature, Event{Kind: Summoned})
		if s.Until != 0 || s.Magic {
			bond := p.Timed(rules.Effect{Name: "Summoned", Until: s.Until, Magic: s.Magic})
			creature.Core().Effects.Add(bond)
			FoeOf(creature).Bond, FoeOf(creature).Summoned = bond.Name, true
		}
	}
}

// Draw rolls on one of the campaign's tables.
type Draw struct {
	Table string `json:"table"`
}

// Do implements [Step].
func (d Draw) Do(p *Play, _ Cause) {
	text, err := p.World.Draw(d.Table)
	if err != nil {
		p.Record(nil, Event{Kind: Warned, What: err.Error()})
		return
	}
	p.Record(nil, Event{Kind: Drew, What: text})
}

// Only takes some steps if the target meets their requirements.
type Only struct {
	If     []rules.Requirement `json:"if,omitempty"`
	Unless []rules.Requirement `json:"unless,omitempty"`
	UpTo   int                 `json:"up_to,omitempty"` // the most HD that the target can have
	Chance rules.Chance        `json:"chance,omitzero"`
	Self   bool                `json:"self,omitempty"` // the steps are done to whoever takes them
	Steps  Steps               `json:"steps"`
}

// Do implements [Step].
func (o Only) Do(p *Play, cause Cause) {
	met := func(r rules.Requirement) bool { return meets(r, cause) }
	unmet := func(r rules.Requirement) bool { return !met(r) }
	if slices.ContainsFunc(o.If, unmet) || slices.ContainsFunc(o.Unless, met) {
		return
	}
	if o.UpTo > 0 && p.World.Referee().Level(cause.On) > o.UpTo {
		p.Record(cause.On, Event{Kind: Spared})
		return
	}
	if sides := o.Chance.Sides(); sides > 0 {
		thrown := rules.Throw(dice.D(1, sides), p.Dice)
		p.Record(nil, Event{Kind: Chanced, What: o.Chance.String(), Amount: &thrown})
		if !o.Chance.Met(thrown.Total()) {
			return
		}
	}
	if o.Self {
		cause.On = cause.From
	}
	p.Take(o.Steps, cause)
}

func meets(r rules.Requirement, cause Cause) bool {
	switch r {
	case rules.IfFriend:
		return cause.On.Side() == cause.From.Side()
	case rules.IfEnemy:
		return cause.On.Side() != cause.From.Side()
	case rules.IfHelpless:
		return Helpless(cause.On)
	}
	tagged, hasTags := cause.On.(interface{ Is(rules.Tag) bool })
	return hasTags && tagged.Is(rules.Tag(r))
}
