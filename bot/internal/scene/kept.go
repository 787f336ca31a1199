package scene

import (
	"cmp"
	"encoding/json"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A Mark is an actor as they are stored. A foe is copied, as it may be in no
// fight, or leave it before the mark is used.
type Mark struct {
	Name      string          `json:"name,omitempty"`
	Character string          `json:"character,omitempty"`
	Foe       json.RawMessage `json:"foe,omitempty"`
}

// A Kept check has been rolled, and is stored while the GM's word or somebody's
// luck may still change it.
type Kept struct {
	Label  string `json:"label"`
	By     Mark   `json:"by"`
	From   *Mark  `json:"from,omitempty"`
	On     *Mark  `json:"on,omitempty"`
	Behind []Mark `json:"behind,omitempty"`

	Test act.Named[act.Test] `json:"test"`
	Roll act.Roll            `json:"roll"`
	Pass act.Steps           `json:"pass,omitempty"`
	Fail act.Steps           `json:"fail,omitempty"`

	Attack  bool `json:"attack,omitempty"`
	Defence bool `json:"defence,omitempty"`
	Final   bool `json:"final,omitempty"`
}

// Aim makes the first of some marks the target, and puts the rest behind it.
func (k *Kept) Aim(marks ...Mark) {
	if len(marks) > 0 {
		k.On, k.Behind = &marks[0], marks[1:]
	}
}

// Keep readies an open check to be stored.
func (s *Scene) Keep(open *act.Open) *Kept {
	c := open.Check
	return &Kept{
		Label:   c.Label,
		By:      s.world.Mark(c.By),
		From:    s.mark(c.From),
		On:      s.mark(c.On),
		Behind:  rules.Each(c.Behind, s.world.Mark),
		Test:    act.Named[act.Test]{Value: c.Test},
		Roll:    open.Roll,
		Pass:    c.Pass,
		Fail:    c.Fail,
		Attack:  c.Attack,
		Defence: c.Defence,
		Final:   c.Final,
	}
}

func (s *Scene) mark(a act.Actor) *Mark {
	if a == nil {
		return nil
	}
	return new(s.world.Mark(a))
}

// Mark stores an actor.
func (s *Scene) Mark(a act.Actor) Mark { return s.world.Mark(a) }

// Find gives a stored actor as they are now, or nil if their making has been undone.
func (s *Scene) Find(mark Mark) act.Actor { return s.world.Find(mark) }

// Resume gives a kept check with its actors as they are now. If the roller or
// the target is gone, the roll can still be told, but nothing hangs on it.
func (s *Scene) Resume(k *Kept) act.Check {
	c := act.Check{
		Label: k.Label, By: s.world.Find(k.By), From: s.find(k.From), On: s.find(k.On),
		Test: k.Test.Value, Pass: k.Pass, Fail: k.Fail, Attack: k.Attack, Defence: k.Defence, Final: k.Final,
	}
	for _, mark := range k.Behind {
		if a := s.world.Find(mark); a != nil {
			c.Behind = append(c.Behind, a)
		}
	}
	sheet := act.SheetOf(c.By)
	if c.By == nil || sheet != nil && sheet.Status != "" || k.On != nil && c.On == nil {
		stand := &absentee{rules.Foe{Creature: rules.Creature{Name: k.By.Name}, Ally: true}}
		return act.Check{Label: k.Label, By: cmp.Or[act.Actor](c.By, stand), Test: c.Test, Final: true}
	}
	return c
}

func (s *Scene) find(mark *Mark) act.Actor {
	if mark == nil {
		return nil
	}
	return s.world.Find(*mark)
}

// An absentee stands in for a roller who is on no sheet.
type absentee struct{ rules.Foe }

func (*absentee) Health() string { return "" }

// Upgrade turns a document of version 1, in which each game had its own form for
// a waiting roll, into one that holds a kept check under the same key. Convert is
// given the ID of the character whom the document is about.
func Upgrade[Old any](key string, convert func(who string, old Old) *Kept) []func([]byte) ([]byte, error) {
	upgrade := func(body []byte) ([]byte, error) {
		var document map[string]json.RawMessage
		if err := json.Unmarshal(body, &document); err != nil {
			return nil, err
		}
		var about struct {
			Who   string
			After struct{ ID string }
		}
		if err := json.Unmarshal(body, &about); err != nil {
			return nil, err
		}
		var old Old
		if err := json.Unmarshal(document[key], &old); err != nil {
			return nil, err
		}
		kept, err := json.Marshal(convert(cmp.Or(about.Who, about.After.ID), old))
		if err != nil {
			return nil, err
		}
		document[key] = kept
		return json.Marshal(document)
	}
	return []func([]byte) ([]byte, error){upgrade}
}
