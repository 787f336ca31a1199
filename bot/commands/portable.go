package commands

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/bot/internal/upload"
	"tablekeeper/content"
	"tablekeeper/rules"
)

var (
	documentID = regexp.MustCompile(`^#[1-9]\d{0,11}(?:[-.]\d{1,6}){0,2}$`)
	personID   = regexp.MustCompile(`^\w{1,32}$`)
)

// mostSheetValues bounds what the characters of one campaign hold together. Each
// command may read them all.
const mostSheetValues = 400_000

// read brings a document of an export up to date, and checks it.
func read[P any](kind bot.Kind[P], version int, body []byte, stats []rules.Stat) (document P, err error) {
	const mostValues = mostPackValues
	if upload.Values(body) > mostValues {
		return document, fmt.Errorf("it has more than %d values", mostValues)
	}
	body, err = kind.Upgrade(version, body)
	if err != nil {
		return document, err
	}
	return content.ReadJSON[P](body, stats)
}

// portable lets a kind go with an export. Check is given each document once it
// is in place, with its ID.
func portable[P any](kind bot.Kind[P], most int, stats []rules.Stat, check func(*bot.Call, string, P) error) bot.Portable {
	return bot.Portable{Kind: kind.Name, Most: most, Import: func(c *bot.Call, r bot.Record) error {
		document, err := read(kind.In(c), r.Version, r.Body, stats)
		switch {
		case err != nil:
			return err
		case exists(kind.Get(c, r.ID)):
			return errors.New("it is given twice")
		}
		kind.Put(c, r.ID, document)
		return check(c, r.ID, document)
	}}
}

// Single lets a kind of which a campaign has one document go with an export.
func Single[P any](kind bot.Kind[P], id string) bot.Portable {
	return portable(kind, 1, nil, func(_ *bot.Call, got string, _ P) error { return sameID(got, id) })
}

func sameID(got, want string) error {
	if got != want {
		return fmt.Errorf("its id must be %s", rules.Quote(want))
	}
	return nil
}

// ownID checks the ID under which a document is stored against the one in it.
func ownID(stored, own string) error {
	if !documentID.MatchString(stored) {
		return errors.New("its id is not one such as #12")
	}
	return sameID(own, stored)
}

// Portable lists what goes with a campaign's export, in the order of importing.
// Requests that wait on someone stay behind, with the cards that answer them.
func (k Common[C, F, B]) Portable(own ...bot.Portable) []bot.Portable {
	stats := k.Library.stats
	homebrew := portable(packs, mostPacks, nil, func(_ *bot.Call, id string, p *savedPack) error { return ownID(id, p.ID) })
	homebrew.Finish = k.Library.stockUp
	return slices.Concat([]bot.Portable{
		homebrew,
		portable(tables, mostTables, nil, func(_ *bot.Call, id string, t *savedTable) error { return ownID(id, t.ID) }),
		Single(clocks, theTime), Single(sessions, theSession),
		portable(stashes, 1, stats, func(_ *bot.Call, id string, _ *rules.Holdings) error { return sameID(id, theStash) }),
		portable(k.Sheets.kind(), mostCharacters, stats, k.checkImported),
		portable(players, 10*mostCharacters, nil, func(_ *bot.Call, id string, _ *player) error { return checkPerson(id) }),
		portable(hirelings, mostHirelings, nil, func(_ *bot.Call, id string, h *hireling) error { return ownID(id, h.ID) }),
	}, own, []bot.Portable{portable(k.Fights.fights(), 1, stats, k.checkFight)})
}

func checkPerson(id string) error {
	if !personID.MatchString(id) {
		return fmt.Errorf("%s is not a person's ID", rules.Quote(rules.Clean(id)))
	}
	return nil
}

func (k Common[C, F, B]) checkImported(c *bot.Call, id string, who C) error {
	return cmp.Or(ownID(id, who.Base().ID), checkPerson(who.Base().Player), k.Sheets.check(c, who, k.Library.stats))
}

func (k Common[C, F, B]) checkFight(c *bot.Call, id string, fight *rules.Fight[F]) error {
	return cmp.Or(sameID(id, theFight), ownID(fight.ID, fight.ID), drawable(func() {
		k.Fights.tracker(c, fight)
		Roster("", fight.Foes)
	}))
}

// check holds an imported sheet to what /character edit would take. Only the
// fields that play cannot push past their bounds are looked at.
func (s Sheets[C]) check(c *bot.Call, who C, stats []rules.Stat) error {
	for _, name := range append(rules.Each(stats, rules.NameOf), "name", "level", "max-hp") {
		if field, has := rules.Exactly(s.fields(), name); has {
			if _, err := field.Accept(field.Get(who)); err != nil {
				return err
			}
		}
	}
	if len(who.Base().Stats) != len(stats) || len(who.Base().Effects) > 2*mostEffects {
		return fmt.Errorf("it needs a score for each of %s, and no more than %d effects", tell.List(stats), 2*mostEffects)
	}
	return drawable(func() { s.Card(c, who) })
}

// drawable is the last check of an import: what cannot be shown is kept out.
func drawable(draw func()) (err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("its figures do not fit together")
		}
	}()
	draw()
	return nil
}
