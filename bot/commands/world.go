package commands

import (
	"slices"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

// A Foe is a pointer to any game's foe.
type Foe interface {
	rules.Opponent
	Health() string // for the GM's eyes only
	Notes() string  // likewise: what the bot leaves to the GM
	Wounded() bool
	Active() bool // in a state to attack
}

// World finds the characters and foes of a campaign, and moves its clock.
type World[C Character, F Foe] struct {
	Party[C]
	Pace rules.Pace

	Outsiders func(c *bot.Call, list string) ([]F, error) // from the bestiary, with nothing rolled but their number
	Bestiary  func(*bot.Call) []rules.Named
	Tables    func(*bot.Call) []rules.RandomTable // of the campaign's packs

	// Pass does what the game's rules do as time goes by. The clock has moved
	// on from the given time, and effects have yet to run out.
	Pass func(c *bot.Call, from rules.Time, reply *bot.Reply)
}

const theFight = "current"

func (World[C, F]) fights() bot.Kind[*rules.Fight[F]] {
	return bot.Kind[*rules.Fight[F]]{Name: "fight"}
}

// Fight gives the fight that is going on, or nil.
func (w World[C, F]) Fight(c *bot.Call) *rules.Fight[F] { return w.fights().Get(c, theFight) }

// Seat gives a combatant's place in the fight, or nil.
func (w World[C, F]) Seat(c *bot.Call, id string) *rules.Seat {
	if fight := w.Fight(c); fight != nil {
		return fight.Seat(id)
	}
	return nil
}

// Known lists the foes in the fight that the sender may know of.
func (w World[C, F]) Known(c *bot.Call) []F {
	fight := w.Fight(c)
	if fight == nil {
		return nil
	}
	return rules.Where(fight.Foes, func(foe F) bool { return !foe.Base().Hidden || c.IsGM() })
}

// FoesNamed finds the foes in the fight that one entry of a list means: one by
// its name or ID, the first of a kind, so many of a kind, or all of them by the
// plural. Naming a hidden foe makes the reply private.
func (w World[C, F]) FoesNamed(c *bot.Call, entry string) []F {
	found := foesNamed(w.Known(c), entry)
	if c.Secrecy == "" && slices.ContainsFunc(found, func(foe F) bool { return foe.Base().Hidden }) {
		c.Secrecy = bot.ToMe
	}
	return found
}

func foesNamed[F Foe](known []F, entry string) []F {
	if i := slices.IndexFunc(known, func(foe F) bool {
		return foe.Base().ID == entry || strings.ReplaceAll(rules.Fold(foe.Base().Name), " ", "") == strings.ReplaceAll(rules.Fold(entry), " ", "")
	}); i >= 0 {
		return known[i : i+1]
	}
	count, kind := len(known), entry
	if first, rest, _ := strings.Cut(entry, " "); rest != "" {
		if n, err := strconv.Atoi(first); err == nil && n > 0 {
			count, kind = n, rest
		}
	}
	kin := rules.Where(known, func(foe F) bool {
		base := foe.Base()
		_, is := rules.Exactly(rules.Words(base.Kind, base.Plural), kind)
		return is && !base.Down && !base.Hidden
	})
	if len(kin) > 0 && kind == entry && rules.SameName(kin[0].Base().Kind, kind) {
		count = 1
	}
	return kin[:min(count, len(kin))]
}

// A Target is a character or a foe. The other is nil.
type Target[C Character, F Foe] struct {
	Character C
	Foe       F
}

// IsFoe reports which of the two it is.
func (t Target[C, F]) IsFoe() bool {
	var none F
	return t.Foe != none
}

// Creature is the target's name and effects.
func (t Target[C, F]) Creature() *rules.Creature {
	if t.IsFoe() {
		return &t.Foe.Base().Creature
	}
	return &t.Character.Base().Creature
}

// Names implements [rules.Named].
func (t Target[C, F]) Names() []string { return t.Creature().Names() }

// Creatures lists the characters in play, and the foes that the sender may know of.
func (w World[C, F]) Creatures(c *bot.Call) []Target[C, F] {
	return slices.Concat(w.AsTargets(w.Living(c)), w.FoeTargets(w.Known(c)))
}

// AsTargets makes targets of characters.
func (World[C, F]) AsTargets(all []C) []Target[C, F] {
	return rules.Each(all, func(who C) Target[C, F] { return Target[C, F]{Character: who} })
}

// FoeTargets makes targets of foes.
func (World[C, F]) FoeTargets(all []F) []Target[C, F] {
	return rules.Each(all, func(foe F) Target[C, F] { return Target[C, F]{Foe: foe} })
}

// Exact finds the targets that an entry names in full, or none.
func (w World[C, F]) Exact(c *bot.Call, entry string) []Target[C, F] {
	var nobody C
	if who := w.Get(c, entry); who != nobody {
		return w.AsTargets([]C{who})
	}
	if who, found := rules.Exactly(w.Living(c), entry); found {
		return w.AsTargets([]C{who})
	}
	if foes := w.FoesNamed(c, entry); len(foes) > 0 {
		return w.FoeTargets(foes)
	}
	if rules.SameName(entry, "party") {
		return w.AsTargets(w.Present(c))
	}
	return nil
}

// Targets finds everyone in a comma-separated list. An entry that names nobody
// in full goes to outsiders, if that is not nil, and then counts as the
// beginning of a name.
func (w World[C, F]) Targets(c *bot.Call, list string, outsiders func(string) ([]F, error)) ([]Target[C, F], error) {
	var all []Target[C, F]
	for _, entry := range rules.SplitList(list, func(name string) bool { return w.names(c, name, outsiders) }) {
		found, err := w.entry(c, entry, outsiders)
		if err != nil {
			return nil, err
		}
		all = append(all, rules.Where(found, func(t Target[C, F]) bool { return !slices.Contains(all, t) })...)
	}
	if len(all) == 0 || len(all) > 2*rules.MaxFoes {
		return nil, rules.Refuse("Name a character, or a foe in the fight, and no more than %d in all.", 2*rules.MaxFoes)
	}
	return all, nil
}

func (w World[C, F]) names(c *bot.Call, name string, outsiders func(string) ([]F, error)) bool {
	if _, found := rules.Exactly(w.Creatures(c), name); found || outsiders == nil {
		return found
	}
	foes, err := outsiders(name)
	return err == nil && len(foes) == 1
}

func (w World[C, F]) entry(c *bot.Call, entry string, outsiders func(string) ([]F, error)) ([]Target[C, F], error) {
	if found := w.Exact(c, entry); len(found) > 0 {
		return found, nil
	}
	if c.Pressed && isID(entry) {
		return nil, bot.ErrStale
	}
	near, err := rules.Find(w.Creatures(c), entry, "character or foe", "/party and /fight show list them.")
	if outsiders != nil {
		foes, strange := outsiders(entry)
		if strange == nil && (err != nil || spelledOut(entry, foes[0].Base())) || len(rules.Suggest(w.Creatures(c), entry)) == 0 {
			return w.FoeTargets(foes), strange
		}
	}
	if err != nil {
		return nil, err
	}
	return w.Exact(c, near.Creature().ID), nil
}

// spelledOut reports whether an entry is a bare number or a foe's whole name,
// and so does not mean "Goblin 2" or "Ogre Mage" in the fight.
func spelledOut(entry string, foe *rules.Foe) bool {
	_, err := strconv.Atoi(entry)
	return err == nil || rules.SameName(entry, foe.Kind)
}

// TargetsOrSelf finds those that the option "target" lists, or else the
// sender's character.
func (w World[C, F]) TargetsOrSelf(c *bot.Call) ([]Target[C, F], error) {
	if c.Has("target") {
		return w.Targets(c, c.Text("target"), nil)
	}
	who, err := w.Actor(c)
	return w.AsTargets([]C{who}), err
}

// MayTouch refuses a player who would change a foe or another's character.
func (w World[C, F]) MayTouch(c *bot.Call, target Target[C, F]) error {
	if target.IsFoe() {
		return c.OnlyGM("do that to a foe")
	}
	return w.May(c, target.Character)
}

// TargetOption is the option "target".
func (w World[C, F]) TargetOption(help string) bot.Option {
	return bot.Option{Name: "target", Help: help, Suggest: func(c *bot.Call, typed string) []string {
		return SuggestList(w.Creatures(c), typed)
	}}
}
