package heroes

import (
	"cmp"

	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/heroes"
)

// Fate and Lucky can each settle a test long after the dice fell.

func (g *game) fates() commands.Question[hero, *scene.Kept] {
	return commands.Question[hero, *scene.Kept]{Name: "fate", Answer: commands.Answers(g, decideFate)}
}

func (g *game) askFate(s *scene.Scene, e act.Event) {
	h, _ := e.Actor.(hero) // An ally has no sheet.
	s.CardOf(e).Say("Exactly on the stat. The GM decides, and adds a twist.")
	who := cmp.Or(h, &heroes.Character{})
	g.fates().Ask(s.Call, who, s.Keep(e.Open), commands.OnGM(), s.ReplyOf(e), commands.SuccessOrFailure()...)
}

func decideFate(s *scene.Scene, _ hero, kept *scene.Kept) error {
	check := s.Resume(kept)
	// The roll now has a card of its own, so Lucky can be offered if it would take back all that follows.
	check.Final = check.Final && check.On != check.By
	roll := kept.Roll.Ruled(option.Answer.In(s) == string(rules.Success))
	roll.Remarks = append(roll.Remarks, "⚖️ Fate, as the GM has settled it")
	s.Resolve(check, roll)
	return nil
}

func (g *game) luck() commands.Luck[hero, *scene.Kept] { return g.Luck("Lucky", g.tryLuck) }

func (g *game) offerLucky(s *scene.Scene, e act.Event) { commands.OfferLuck(s, g.luck(), e) }

func (g *game) tryLuck(s *scene.Scene, retry commands.Retry[hero]) error {
	check := retry.Check
	immediate, isInitiative := check.Test.(heroes.Immediate)
	f := g.Fight(s.Call)
	if isInitiative && (f == nil || f.Round > 1) {
		return rules.Refuse("It is too late for Lucky on that roll: play has moved on.")
	}
	second := heroes.TestIn(check).Retry(retry.First, s.Dice)
	roll := second.Report()
	if isInitiative {
		roll = immediate.Settle(roll)
	}
	check.Test = second.Test
	var note string
	if second.Outcome == heroes.Failure && second.Fumbled() == retry.First.Fumbled {
		check.Pass, check.Fail, note = nil, nil, "The first try stands."
	} else {
		tookBack := retry.TakeBack()
		if tookBack {
			note = "What came of the first try is taken back. " + s.Game.Voice.Standing(retry.Who)
		}
	}
	if err := retry.Who.Spend(heroes.Lucky, s.World.Now()); err != nil {
		return err
	}
	s.Resolve(check, roll)
	s.Say(note)
	if isInitiative && roll.Passed {
		heroes.Reorder(f, retry.Who)
		s.Say(heading(f, heroes.RankOf(roll, f.Duel)) + ".")
	}
	return nil
}
