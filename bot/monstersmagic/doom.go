package monstersmagic

import (
	"encoding/json"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	mm "tablekeeper/rules/monstersmagic"
)

// A doomedRoll is one that the GM could still bend, with how its parties stood on either side of it.
type doomedRoll struct {
	ID      string          `json:"id"`
	Roll    *scene.Kept     `json:"roll"`
	Secrecy bot.Secrecy     `json:"secrecy,omitempty"`
	Before  json.RawMessage `json:"before"`
	After   json.RawMessage `json:"after"`
}

// doomedRolls are the latest of those, oldest first.
type doomedRolls struct {
	Rolls []doomedRoll `json:"rolls"`
}

var doomed = bot.Kind[*doomedRolls]{Name: "doomed"}

const (
	theLatest  = "latest"
	mostDoomed = 5
	bendPath   = "mm bend"
)

var rollID = option.Text("id", "")

// offerDoom adds the GM's button to a roll's card, if there is Doom to spend.
func offerDoom(s *scene.Scene, e act.Event) {
	card := s.CardOf(e)
	offered := rules.Where(card.Buttons, func(b bot.Button) bool { return b.Action.Path == bendPath })
	if *theDoom(s.Call) == 0 || len(offered) == mostDoomed {
		return
	}
	roll := doomedRoll{s.NewID(), s.Keep(e.Open), s.Secrecy, e.Open.Before, e.Open.After}
	latest := doomed.GetOr(s.Call, theLatest, &doomedRolls{})
	latest.Rolls = append(latest.Rolls, roll)
	latest.Rolls = latest.Rolls[max(len(latest.Rolls)-mostDoomed, 0):]
	label := "GM: Doom"
	if mm.AmongSeveral(e.Open.Check) {
		label += ", " + e.Open.Check.On.Core().Name
	}
	card.Offer(label, rollID.Set(bot.Do(bendPath), roll.ID))
}

func bendByDoom(s *scene.Scene) error {
	latest := doomed.GetOr(s.Call, theLatest, &doomedRolls{})
	i := slices.IndexFunc(latest.Rolls, func(roll doomedRoll) bool { return roll.ID == rollID.In(s) })
	if i < 0 {
		return bot.ErrStale
	}
	kept := latest.Rolls[i]
	latest.Rolls = slices.Delete(latest.Rolls, i, i+1)
	check, first := s.Resume(kept.Roll), kept.Roll.Roll
	if err := mm.TakeBack(act.Open{Check: check, Before: kept.Before, After: kept.After}); err != nil {
		return err
	}
	if err := spendDoom(s.Call, 1); err != nil {
		return err
	}
	s.Secrecy = kept.Secrecy
	s.Title(check.By, tell.Dots(tell.Outcome(mm.ByDoom(check, first))+", by Doom", check.Label))
	mm.BendByDoom(s.Play, check, first)
	s.Say(doomLine(s.Call))
	return nil
}

// payForPower takes the AP, the fatigue and the Doom of a power that has been used.
func (g *game) payForPower(s *scene.Scene, user foe, power rules.Power) error {
	cost, fatigue := g.Book(s.Call).PowerCost(power)
	if power.Story && power.AP == 0 {
		cost = mm.Cost{}
	}
	var paid string
	if cost.Name != "" {
		var err error
		paid, err = g.pay(s.Call, user, cost, fatigue)
		if err != nil {
			return err
		}
	}
	mm.Conclude(s.Play, user)
	if power.Doom == 0 {
		s.Say(paid)
		return nil
	}
	// Doom is the GM's to spend, so an ally's power gives it, as the party's luck does.
	if user.Side() == rules.PartySide {
		*theDoom(s.Call) += power.Doom
	} else if err := spendDoom(s.Call, power.Doom); err != nil {
		return err
	}
	s.Say(tell.Dots(paid, doomLine(s.Call)))
	return nil
}
