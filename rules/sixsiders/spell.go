package sixsiders

import (
	"cmp"
	"slices"

	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/dice"
)

// A Spell is an entry of the book. Its amounts scale with the caster's level.
type Spell struct {
	Name    string
	Aliases []string
	Level   int `range:"1,3"`
	Text    string
	Range   string
	Lasts   rules.Duration

	On        rules.Reach
	Count     rules.Scaled // the most targets
	UpTo      Level        `yaml:"up_to"`      // the strongest that it affects, if there is a limit
	OrOne     Level        `yaml:"or_one"`     // or a single one this strong
	SavesFrom Level        `yaml:"saves_from"` // the weaker get no save
	Turns     bool         // only undead up to the caster's level
	Save      rules.Stat
	Half      bool // a save only halves it

	Damage     rules.Scaled
	Multiplied bool // by half the level
	Piercing   bool
	Leeches    bool
	Element    rules.Tag
	Recurs     dice.Formula // damage in each round
	Heals      rules.Scaled
	Inflicts   rules.Condition
	Grants     rules.Condition
	Decoys     dice.Formula
	Hastes     bool // friends, and slows foes
	Dispels    bool
	Restores   bool

	Steps []rules.StepEntry // that follow what those short fields do

	Spares []rules.Tag // the kinds of monster that it does nothing to
	Sways  rules.Tag   // the kind of monster that it charms, wherever in the fight
	Place  bool        // its caster keeps its time, and only its steps reach a target
	Forms  []Form
	Daily  int `range:"0,100"` // the times that one item can cast it in a day, if they are limited

	Story bool // what it does is left to the GM
	Ours  bool // its figures are Tablekeeper's, as the book gives none
}

// A Form is one way of casting a spell, picked by typing its name, which is also one
// of the spell's aliases. What it gives takes the place of the spell's own.
type Form struct {
	Name     string `need:"true"`
	Text     string
	On       rules.Reach
	Inflicts rules.Condition
	Grants   rules.Condition
	Steps    []rules.StepEntry
}

// Names implements [rules.Named].
func (f Form) Names() []string { return []string{f.Name} }

// As gives the spell in the form that a typed name means, or else as it is.
func (s Spell) As(typed string) Spell {
	form, err := rules.Find(append([]Form{{Name: s.Name}}, s.Forms...), typed, "form", "")
	if err != nil || form.Name == s.Name {
		return s
	}
	s.Name, s.Text, s.On = form.Name, cmp.Or(form.Text, s.Text), cmp.Or(form.On, s.On)
	if form.On == rules.OnOne {
		s.Count = rules.Scaled{}
	}
	if form.Inflicts != "" || form.Grants != "" {
		s.Inflicts, s.Grants, s.Hastes = form.Inflicts, form.Grants, false
	}
	if len(form.Steps) > 0 {
		s.Steps = form.Steps
	}
	return s
}

// Names implements [rules.Named].
func (s Spell) Names() []string { return append([]string{s.Name}, s.Aliases...) }

// Harms reports whether the spell is meant for foes.
func (s Spell) Harms() bool { return !s.Damage.IsZero() || s.Inflicts != "" || act.Harms(s.Steps) }

// LeastLevel is the lowest at which a wizard casts the spell, and a staff always does.
func (s Spell) LeastLevel() int { return 2*s.Level - 1 }

// A Working is one casting, with its dice rolled.
type Working struct {
	Spell
	Power  int
	Most   *dice.Throw // targets
	Harm   *Harm
	Effect rules.Effect // that it leaves, if it has a name

	harder int // the save against it
}

// Work rolls a spell at a caster level.
func (t Table) Work(spell Spell, power int) Working {
	w := Working{Spell: spell, Power: power}
	if !spell.Count.IsZero() {
		w.Most = new(spell.Count.At(power).Roll(t.Dice))
	}
	if !spell.Damage.IsZero() {
		w.Harm = &Harm{rules.Throw(spell.Damage.At(power), t.Dice), []rules.Tag{bySpell, spell.Element}, spell.Piercing}
	}
	if spell.Multiplied && w.Harm != nil {
		w.Harm.Tally = w.Harm.Times(rules.Half(power), "half level")
	}
	if lasts := spell.Lasts.Roll(power, Pace(), t.Dice); lasts > 0 || spell.Inflicts != "" {
		w.Effect = t.lingering(spell, lasts)
	}
	return w
}

func (t Table) lingering(spell Spell, lasts rules.Span) (e rules.Effect) {
	switch {
	case spell.Inflicts != "":
		e = affliction(spell.Inflicts)
	case spell.Hastes:
		e = affliction(hasted)
	case !spell.Decoys.IsZero():
		e.Condition, e.Count = decoyed, spell.Decoys.Roll(t.Dice).Total()
	case spell.Grants != "":
		e = affliction(spell.Grants)
	}
	e.Name, e.Source, e.Magic = spell.Name, string(bySpell), true
	if lasts > 0 {
		e.Until = t.Now.Add(lasts)
	}
	if !spell.Recurs.IsZero() {
		e.Damage, e.Every = spell.Recurs, Round
	}
	return e
}

func (t Target) level() Level {
	if t.Hero != nil {
		return Level(t.Hero.Level)
	}
	return t.Foe.Level
}

// Sort divides targets into those that the working reaches and the rest.
func (w Working) Sort(targets []Target) (reached, spared []Target) {
	for _, target := range targets {
		alone := w.OrOne > 0 && target.level() == w.OrOne && len(reached) == 0
		oneFillsIt := len(reached) == 1 && w.OrOne > 0 && reached[0].level() == w.OrOne
		full := oneFillsIt || w.Most != nil && len(reached) >= w.Most.Total()
		if full || w.proof(target) || w.UpTo > 0 && target.level() > w.UpTo && !alone {
			spared = append(spared, target)
		} else {
			reached = append(reached, target)
		}
	}
	return reached, spared
}

func (w Working) proof(target Target) bool {
	if target.Hero != nil {
		return w.Turns || target.unmoved(w.Inflicts)
	}
	f := target.Foe
	unturned := w.Turns && (!f.Is(Undead) || int(min(f.Level, MaxLevel)) > w.Power)
	return unturned || target.unmoved(w.Inflicts) || slices.ContainsFunc(w.Spares, target.is) || w.wastedOn(f)
}

// wastedOn reports whether a foe's immunities leave a spell nothing to do. What
// only one thing can hurt may still be charmed or slowed.
func (w Working) wastedOn(f *Foe) bool {
	harm := Harm{Tags: []rules.Tag{bySpell, w.Element}}
	if w.Harm != nil {
		return f.shrugsOff(*w.Harm) && !f.thrivesOn(*w.Harm)
	}
	return harm.is(f.Immune) || f.shrugsOff(harm) && (!w.Recurs.IsZero() || w.Inflicts == Dead)
}

// SaveOf sets up a target's save, or is nil if they get none. Friends do not
// resist what is meant to help.
func (w Working) SaveOf(target Target) *Test { return w.saveOf(target, target.Foe != nil) }

func (w Working) saveOf(target Target, hostile bool) *Test {
	if w.Save == "" || w.SavesFrom > 0 && target.level() < w.SavesFrom || !hostile && !w.Harms() {
		return nil
	}
	return new(target.save(w.Save, bySpell, w.Element).Plus(-w.harder, "its power"))
}

// leaves gives the effect on a target, who is the caster's enemy or not.
func (w Working) leaves(hostile bool) rules.Effect {
	e := w.Effect
	if w.Hastes && hostile {
		e.Condition, e.Armor, e.Actions = slowed, affliction(slowed).Armor, 0
	}
	return e
}

func (w Working) restore(target Target) rules.Tally {
	if f := target.Foe; f != nil && f.Down && !f.Effects.Has(Unconscious) {
		return target.Heal(rules.Flat(max(int(f.Level), 1)))
	}
	if h := target.Hero; h != nil && h.Status == rules.Dead {
		h.Status, h.HP.Now = "", 0
		return target.Heal(rules.Flat(h.Level))
	}
	return target.Heal(rules.Flat(w.Heals.At(w.Power).Max()))
}

// Quicken is one round of Haste.
func (t Table) Quicken(h *Character, source string) rules.Effect {
	e := affliction(hasted)
	e.Name, e.Until, e.Magic = source, t.Now.Add(Round), true
	h.Effects.Add(e)
	return e
}

// Blast is a horn's damage and deafness. Each earlier blast today adds 1 in 6
// that it bursts, which harms whoever blew it.
func (t Table) Blast(earlier int) (w Working, burst *Harm) {
	blast := &Harm{Tally: t.throw().Times(2, "blast"), Tags: []rules.Tag{sound}}
	w = Working{Spell: Spell{Name: "Horn of blasting"}, Harm: blast}
	w.Effect = rules.Effect{Name: "Deafened", Until: t.Now.Add(2 * rules.Span(t.d6()) * Round)}
	if earlier > 0 && t.d6() <= earlier {
		burst = &Harm{Tally: t.throw().Times(3, "burst")}
	}
	return w, burst
}
