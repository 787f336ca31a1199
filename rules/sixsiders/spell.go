package sixsiders

import (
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
	default:
		e.Condition = spell.Grants
	}
	if e.Name, e.Source = spell.Name, string(bySpell); lasts > 0 {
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
		full := w.Most != nil && len(reached) >= w.Most.Total() || len(reached) == 1 && w.OrOne > 0 && reached[0].level() == w.OrOne
		if full || w.proof(target) || w.UpTo > 0 && target.level() > w.UpTo && !alone {
			spared = append(spared, target)
		} else {
			reached = append(reached, target)
		}
	}
	return reached, spared
}

func (w Working) proof(target Target) bool {
	if h := target.Hero; h != nil {
		return w.Turns || slices.Contains(h.Race.Immune, w.Inflicts)
	}
	f := target.Foe
	return w.Turns && (!f.Is(Undead) || int(f.Level) > w.Power) || slices.Contains(f.Unmoved, w.Inflicts) || w.wastedOn(f)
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
func (w Working) SaveOf(target Target) *Test {
	switch h := target.Hero; {
	case w.Save == "" || target.level() < w.SavesFrom && w.SavesFrom > 0 || h != nil && !w.Harms():
		return nil
	case h != nil:
		test, _ := h.Check(w.Save, rules.OnSave, []Aid{VsMagic}) // only a thief's skills are refused
		return &test
	}
	return new(target.Foe.Save(w.Save))
}

func (w Working) leaves(target Target) rules.Effect {
	e := w.Effect
	if w.Hastes && target.Foe != nil {
		e.Condition, e.Armor, e.Actions = slowed, affliction(slowed).Armor, 0
	}
	return e
}

func (w Working) restore(target Target) rules.Tally {
	if h := target.Hero; h != nil && h.Status == rules.Dead {
		h.Status, h.HP.Now = "", 0
		return target.Heal(rules.Flat(h.Level))
	}
	return target.Heal(rules.Flat(w.Heals.At(w.Power).Max()))
}

// Unveil ends an attacker's invisibility, and that of all who share one sphere
// with them. It returns those who are seen again.
func (b *Book) Unveil(attacker *Character, party []*Character) (seen []*Character) {
	veils := attacker.Effects.Cure(invisible)
	shared := func(e rules.Effect) bool {
		return b.Spell(e.Name).On == rules.OnAllies && slices.ContainsFunc(veils, func(v rules.Effect) bool { return v.Name == e.Name && v.Until == e.Until })
	}
	if len(veils) == 0 {
		return nil
	}
	return append([]*Character{attacker}, rules.Where(party, func(h *Character) bool { return len(h.Effects.End(shared)) > 0 })...)
}

// Quicken is one round of Haste.
func (t Table) Quicken(h *Character, source string) rules.Effect {
	e := affliction(hasted)
	e.Name, e.Until = source, t.Now.Add(Round)
	h.Effects.Add(e)
	return e
}

// Blast is a horn's damage and deafness. Each earlier blast today adds 1 in 6
// that it bursts, which harms whoever blew it.
func (t Table) Blast(earlier int) (w Working, burst *Harm) {
	w = Working{Spell: Spell{Name: "Horn of blasting"}, Harm: &Harm{Tally: t.throw().Times(2, "blast"), Tags: []rules.Tag{sound}}}
	w.Effect = rules.Effect{Name: "Deafened", Until: t.Now.Add(2 * rules.Span(t.d6()) * Round)}
	if earlier > 0 && t.d6() <= earlier {
		burst = &Harm{Tally: t.throw().Times(3, "burst")}
	}
	return w, burst
}
