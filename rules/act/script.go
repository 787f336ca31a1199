package act

import (
	"cmp"
	"slices"

	"tablekeeper/rules"
)

// A Script is the steps of a pack's entry, made ready for one use.
type Script struct {
	Once Steps `json:"once,omitempty"` // whatever the targets
	Each Steps `json:"each,omitempty"` // for each target

	Kinds []rules.Tag `json:"kinds,omitempty"` // by which a protection can stop all of it
}

// Harms reports whether some steps are meant for enemies.
func Harms(entries []rules.StepEntry) bool {
	return slices.ContainsFunc(entries, rules.StepEntry.Harms)
}

// Compile readies a pack's steps at a level. Their damage is of some kinds
// besides its own, such as a spell's.
func (p *Play) Compile(entries []rules.StepEntry, level int, kinds ...rules.Tag) Script {
	script := Script{Kinds: kinds}
	for i, entry := range entries {
		if entry.Save != "" {
			script.Each = append(script.Each, p.save(entry, entries[i+1:], level, kinds))
			break
		}
		step := restricted(entry, p.step(entry, level, kinds))
		needsTarget := len(entry.If)+len(entry.Unless)+entry.UpTo > 0 ||
			!entry.Self && entry.Summon == "" && entry.Draw == ""
		if needsTarget {
			script.Each = append(script.Each, step)
		} else {
			script.Once = append(script.Once, step)
		}
	}
	return script
}

// save compiles a save, with the entries that hang on it.
func (p *Play) save(entry rules.StepEntry, rest []rules.StepEntry, level int, kinds []rules.Tag) Step {
	save := Save{Stat: entry.Save, Kinds: slices.Clone(kinds)}
	save.Failed, save.Saved = p.afterSave(rest, level, kinds)
	for _, next := range rest {
		if next.Kind != "" {
			save.Kinds = append(save.Kinds, next.Kind)
		}
		if next.Apply == "" {
			continue
		}
		if e, known := Condition(p.World.Referee().Conditions(), next.Apply); known {
			save.Kinds = append(save.Kinds, slices.Sorted(slices.Values(kindsOf(e.Condition)))...)
		}
	}
	return restricted(entry, save)
}

// afterSave compiles what a failed save leads to, and the half damage that a
// successful one leaves.
func (p *Play) afterSave(entries []rules.StepEntry, level int, kinds []rules.Tag) (failed, saved Steps) {
	for i, entry := range entries {
		if entry.Save != "" {
			return append(failed, p.save(entry, entries[i+1:], level, kinds)), saved
		}
		step := p.step(entry, level, kinds)
		failed = append(failed, restricted(entry, step))
		if damage, is := step.(Damage); is && entry.Half {
			damage.Halved = "saved"
			saved = append(saved, restricted(entry, damage))
		}
	}
	return failed, saved
}

func restricted(entry rules.StepEntry, step Step) Step {
	if !entry.Self && len(entry.If)+len(entry.Unless)+entry.UpTo+entry.Chance.Sides() == 0 {
		return step
	}
	return Only{
		If:     entry.If,
		Unless: entry.Unless,
		UpTo:   entry.UpTo,
		Chance: entry.Chance,
		Self:   entry.Self,
		Steps:  Steps{step},
	}
}

func (p *Play) step(entry rules.StepEntry, level int, kinds []rules.Tag) Step {
	switch {
	case !entry.Damage.IsZero():
		if entry.Kind != "" {
			kinds = append([]rules.Tag{entry.Kind}, kinds...)
		}
		return Damage{Amount: Dice(entry.Damage.At(level)), Kinds: kinds, Direct: entry.Direct}
	case !entry.Heal.IsZero():
		return Heal{Dice(entry.Heal.At(level))}
	case entry.Apply != "":
		e := p.effect(entry, level)
		e.Magic = e.Magic || slices.Contains(kinds, Spell)
		return Apply{e}
	case len(entry.Cure) > 0:
		return p.cure(entry.Cure)
	case entry.Drain != "":
		return Drain{entry.Drain}
	case entry.Summon != "":
		return Summon{List: entry.Summon, Until: p.until(entry, level), Magic: slices.Contains(kinds, Spell)}
	case entry.Do != "":
		return p.odd(entry, level)
	}
	return Draw{entry.Draw}
}

// odd gives one of the game's own steps. An imported sheet can name one that it lacks.
func (p *Play) odd(entry rules.StepEntry, level int) Step {
	if game, has := p.World.Referee().(OddReferee); has {
		if step := game.OddStep(entry, level); step != nil {
			return step
		}
	}
	return Only{}
}

// until gives the time at which what an entry starts will end, or 0 if it has no length.
func (p *Play) until(entry rules.StepEntry, level int) rules.Time {
	if entry.Lasts.IsZero() {
		return 0
	}
	return p.World.Now().Add(max(entry.Lasts.Roll(level, p.World.Referee().Pace(), p.Dice), 1))
}

func (p *Play) effect(entry rules.StepEntry, level int) rules.Effect {
	e, _ := Condition(p.World.Referee().Conditions(), entry.Apply)
	if entry.With != nil {
		named := e
		e = *entry.With
		e.Name = named.Name
		e.Condition = cmp.Or(e.Condition, named.Condition)
		e.Until = named.Until
	}
	e.Until = cmp.Or(p.until(entry, level), e.Until)
	return e
}

func (p *Play) cure(names []string) Cure {
	var cure Cure
	for _, name := range names {
		if rules.SameName(name, "magic") {
			cure.Magic = true
			continue
		}
		e, _ := Condition(p.World.Referee().Conditions(), name)
		cure.Names = append(cure.Names, e.Name)
		// Curing by that mark would end every other condition that has it.
		if e.Condition != noActions {
			cure.Conditions = append(cure.Conditions, e.Condition)
		}
	}
	return cure
}

// Run takes a script's steps on some targets.
func (p *Play) Run(script Script, from Actor, targets ...Actor) {
	p.Take(script.Once, Cause{From: from, On: from})
	for _, target := range targets {
		if len(script.Each) > 0 && target != from && p.Stopped(target, script.Kinds...) {
			continue
		}
		p.Take(script.Each, Cause{From: from, On: target})
	}
}

// ItemScript readies what an item does when it is used, short fields and all.
func (p *Play) ItemScript(item rules.Item) Script {
	script := p.Compile(item.Steps, max(item.Power, 1))
	if item.Effect != nil && (item.Is(rules.Potion) || item.Is(rules.Scroll)) {
		e := *item.Effect
		e.Name = cmp.Or(e.Name, item.Name)
		e.Until = p.World.Now().Add(rules.Hour)
		script.Each = slices.Insert(script.Each, 0, Step(Apply{e}))
	}
	if !item.Heals.IsZero() {
		script.Each = slices.Insert(script.Each, 0, Step(Heal{Dice(item.Heals)}))
	}
	return script
}
