package delve

import (
	"errors"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/portable"
)

// Portable lists what goes with a campaign's export, in the order of importing.
func Portable() []bot.Portable {
	progress := portable.Kind(entries, mostAdventures, nil, checkEntry)
	progress.Finish = func(c *bot.Call) error {
		if len(entries.All(c)) != len(volumes.All(c)) {
			return errors.New("each adventure needs one")
		}
		return nil
	}
	return []bot.Portable{
		portable.Kind(volumes, mostAdventures, nil, func(_ *bot.Call, id string, v *volume) error {
			return portable.OwnID(id, v.ID)
		}),
		progress,
		portable.Kind(states, 1, nil, checkState),
	}
}

// checkEntry goes by the adventure itself for all that the entry says of it.
func checkEntry(c *bot.Call, id string, e *entry) error {
	if err := portable.OwnID(id, e.ID); err != nil {
		return err
	}
	v := volumes.Get(c, id)
	if v == nil {
		return errors.New("its adventure is missing")
	}
	a, size, err := v.vet()
	if err != nil {
		return err
	}
	e.describe(a, size)
	if err := checkRoom(c); err != nil {
		return err
	}
	return e.Progress.Fits(a)
}

func checkState(c *bot.Call, id string, s *state) error {
	if err := portable.SameID(id, theDelve); err != nil {
		return err
	}
	if e := entries.Get(c, s.Adventure); s.Adventure != "" && (e == nil || e.Progress.At == "") {
		return errors.New("the party is in no room of its adventure")
	}
	known := []mode{"", onTheRoad, inCamp}
	if !slices.Contains(known, s.Mode) || !slices.Contains(known, s.Before) {
		return errors.New("its mode must be road or camp, or be left out")
	}
	return nil
}
