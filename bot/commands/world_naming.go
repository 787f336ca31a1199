package commands

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
)

// FoesNamed finds the foes in the fight that one entry of a list means: one by
// its name or ID, the first of a kind, so many of a kind, or all of them by the
// plural. Naming a hidden foe makes the reply private.
func (w World[C, F]) FoesNamed(c *bot.Call, entry string) []F {
	return hushed(c, foesNamed(w.Known(c), entry))
}

// hushed passes some foes on, and makes the reply private if any is hidden.
func hushed[F Foe](c *bot.Call, foes []F) []F {
	if c.Secrecy == "" && slices.ContainsFunc(foes, func(foe F) bool { return foe.Base().Hidden }) {
		c.Secrecy = bot.ToMe
	}
	return foes
}

func foesNamed[F Foe](known []F, entry string) []F {
	if i := slices.IndexFunc(known, func(foe F) bool {
		name := strings.ReplaceAll(rules.Fold(foe.Base().Name), " ", "")
		typed := strings.ReplaceAll(rules.Fold(entry), " ", "")
		return foe.Base().ID == entry || name == typed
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
	// A kind's name means the party's own only if no foe has it.
	if enemies := rules.Where(kin, func(foe F) bool { return !foe.Base().Ally }); len(enemies) > 0 {
		kin = enemies
	}
	if len(kin) > 0 && kind == entry && rules.SameName(kin[0].Base().Kind, kind) {
		count = 1
	}
	return kin[:min(count, len(kin))]
}

// exact finds the targets that an entry names in full, or none.
func (w World[C, F]) exact(c *bot.Call, entry string) []Target[C, F] {
	if who := w.Get(c, entry); exists(who) {
		return w.AsTargets([]C{who})
	}
	if who, found := rules.Exactly(w.Living(c), entry); found {
		return w.AsTargets([]C{who})
	}
	if foes := w.FoesNamed(c, entry); len(foes) > 0 {
		return w.FoeTargets(foes)
	}
	if rules.SameName(entry, "party") {
		return w.atHand(c)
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
		all = append(all, rules.Where(found, func(t Target[C, F]) bool { return !includes(all, t) })...)
	}
	if len(all) == 0 || len(all) > 2*rules.MaxFoes {
		return nil, rules.Refuse("Name a character, or a foe in the fight, and no more than %d in all.",
			2*rules.MaxFoes)
	}
	return all, nil
}

func (w World[C, F]) names(c *bot.Call, name string, outsiders func(string) ([]F, error)) bool {
	if _, found := rules.Exactly(w.creatures(c), name); found || outsiders == nil {
		return found
	}
	foes, err := outsiders(name)
	return err == nil && len(foes) == 1
}

func (w World[C, F]) entry(c *bot.Call, entry string, outsiders func(string) ([]F, error)) ([]Target[C, F], error) {
	if found := w.exact(c, entry); len(found) > 0 {
		return found, nil
	}
	if c.Pressed && isID(entry) {
		return nil, bot.ErrStale
	}
	if gone, found := rules.Exactly(w.everyCharacter(c), entry); found && !inPlay(gone) {
		return nil, rules.Refuse("%s is %s, and so cannot be a target.", gone.Base().Name, gone.Base().Status)
	}
	inAFight := func(fight *rules.Fight[F]) bool { return w.holds(c, fight, entry) }
	if w.Fight(c) == nil && !option.Fight.Given(c) && slices.ContainsFunc(w.fights().All(c), inAFight) {
		return nil, rules.Refuse("More than one fight has %s in it. "+
			"Type that in the channel or thread of the one that you mean.",
			entry)
	}
	near, err := rules.Find(w.creatures(c), entry, "character or foe", "/party and /fight show list them.")
	if outsiders != nil {
		foes, strange := outsiders(entry)
		if kin := w.kinInFight(c, entry, foes); len(kin) > 0 {
			return w.FoeTargets(kin), nil
		}
		if strange == nil && (err != nil || spelledOut(entry, foes[0].Base())) ||
			len(rules.Suggest(w.creatures(c), entry)) == 0 {
			return w.FoeTargets(numbered(foes)), strange
		}
	}
	if err != nil {
		return nil, err
	}
	return w.exact(c, near.Creature().ID), nil
}

var ownFigures = regexp.MustCompile(`\d\W*$|\D\d`)

// kinInFight finds the foes that an entry means by another of their kind's names,
// as "rat" does a Giant Rat. One that gives figures means an outsider.
func (w World[C, F]) kinInFight(c *bot.Call, entry string, outsiders []F) []F {
	if len(outsiders) == 0 || ownFigures.MatchString(entry) {
		return nil
	}
	kind, count := outsiders[0].Base().Kind, len(outsiders)
	if count == 1 && isPlural(entry, kind) {
		count = rules.MaxFoes
	}
	return w.FoesNamed(c, fmt.Sprint(count, " ", kind))
}

// isPlural reports whether an entry that means a kind of foe means more than one, as "rats" does.
func isPlural(entry, kind string) bool {
	endsSo := func(ending string) bool {
		return strings.HasSuffix(rules.Fold(entry), ending) && !strings.HasSuffix(rules.Fold(kind), ending)
	}
	return endsSo("s") || endsSo("men")
}

// numbered tells apart several of a kind that are in no fight.
func numbered[F Foe](foes []F) []F {
	for i := 0; len(foes) > 1 && i < len(foes); i++ {
		foes[i].Base().Name = fmt.Sprint(foes[i].Base().Kind, " ", i+1)
	}
	return foes
}

// spelledOut reports whether an entry is a bare number or a foe's whole name,
// and so does not mean "Goblin 2" or "Ogre Mage" in the fight.
func spelledOut(entry string, foe *rules.Foe) bool {
	_, err := strconv.Atoi(entry)
	return err == nil || rules.SameName(entry, foe.Kind)
}
