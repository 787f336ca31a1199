package commands

import (
	"errors"
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/delve"
	"tablekeeper/bot/internal/loot"
	"tablekeeper/bot/internal/notes"
	"tablekeeper/bot/internal/portable"
	"tablekeeper/bot/internal/round"
	"tablekeeper/bot/internal/tables"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/bot/internal/weblink"
	"tablekeeper/rules"
)

// Single lets a kind of which a campaign has one document go with an export.
func Single[P any](kind bot.Kind[P], id string) bot.Portable { return portable.Single(kind, id, nil) }

// Portable lists what goes with a campaign's export, in the order of importing.
// Requests that wait on someone stay behind, with the cards that answer them.
func (k Common[C, F, B]) Portable(own ...bot.Portable) []bot.Portable {
	stats := k.Library.packs.Stats()
	checkPlayer := func(_ *bot.Call, id string, _ *player) error { return portable.PersonID(id) }
	checkHireling := func(_ *bot.Call, id string, h *hireling) error { return portable.OwnID(id, h.ID) }
	return slices.Concat([]bot.Portable{
		k.Library.packs.Portable(),
		tables.Portable(),
		notes.Portable(),
		Single(clocks, theTime), Single(sessions, theSession),
		portable.Single(stashes, theStash, stats),
		loot.Portable(stats),
		portable.Kind(k.Sheets.kind(), mostCharacters, stats, k.checkImported),
		portable.Kind(players, 10*mostCharacters, nil, checkPlayer),
		portable.Kind(hirelings, mostHirelings, nil, checkHireling),
		portable.Kind(k.Fights.allies(), mostHirelings+2*mostAllies, stats, k.checkAlly),
	}, delve.Portable(), own, []bot.Portable{portable.Kind(k.Fights.fights(), mostFights, stats, k.checkFight)})
}

func (k Common[C, F, B]) checkImported(c *bot.Call, id string, who C) error {
	if err := portable.OwnID(id, who.Base().ID); err != nil {
		return err
	}
	if err := portable.PersonID(who.Base().Player); err != nil {
		return err
	}
	return k.Sheets.check(c, who, k.Library.packs.Stats())
}

func (k Common[C, F, B]) checkAlly(c *bot.Call, id string, ally F) error {
	if err := portable.OwnID(id, ally.Base().ID); err != nil {
		return err
	}
	if !ally.Base().Ally || ally.Base().Hidden {
		return errors.New("it must be an ally, and not hidden")
	}
	return portable.Drawable(func() {
		k.Fights.allyLine(c, ally)
		Roster("", []F{ally})
	})
}

func (k Common[C, F, B]) checkFight(c *bot.Call, id string, fight *rules.Fight[F]) error {
	if err := portable.SameID(id, theFight); err != nil && id != fight.ID {
		return err
	}
	if err := portable.OwnID(fight.ID, fight.ID); err != nil {
		return err
	}
	return portable.Drawable(func() {
		defer enterFight(c, "")
		enterFight(c, fight.ID)
		k.Fights.roundCard(c, k.Fights.Fight(c), &round.Board{})
		Roster("", fight.Foes)
	})
}

// check holds an imported sheet to what /character edit would take. Only the
// fields that play cannot push past their bounds are looked at.
func (s Sheets[C]) check(c *bot.Call, who C, stats []rules.Stat) error {
	for _, name := range append(rules.Each(stats, rules.NameOf), "name", "level", "max-hp") {
		if field, has := rules.Exactly(s.fields(c), name); has {
			if _, err := field.Accept(field.Get(who)); err != nil {
				return err
			}
		}
	}
	if len(who.Base().Stats) != len(stats) || len(who.Base().Effects) > 2*mostEffects {
		return fmt.Errorf("it needs a score for each of %s, and no more than %d effects",
			tell.List(stats), 2*mostEffects)
	}
	if err := weblink.Check(who.Base().Portrait); err != nil {
		return err
	}
	return portable.Drawable(func() { s.Card(c, who) })
}
