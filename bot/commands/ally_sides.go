package commands

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

// A creature changes sides, or leaves, in many ways: by a spell, by the end of
// one, by a blow or by the GM's word. All of those only change the creature, and
// it is moved here, once the action is over.

// settleSides puts each creature that the action touched where it now belongs.
func (f Fights[C, F]) settleSides(c *bot.Call, reply *bot.Reply) {
	card := bot.Card{Title: "👥 Who is with the party"}
	if fight := f.Fight(c); fight != nil {
		for _, foe := range slices.Clone(fight.Foes) {
			card.Say(f.settleFoe(c, fight, foe)...)
		}
	}
	for _, ally := range f.allies().Loaded(c) {
		card.Say(f.settleAlly(c, ally)...)
	}
	if len(card.Lines) > 0 {
		reply.Add(bot.Post(card))
	}
}

func (f Fights[C, F]) settleFoe(c *bot.Call, fight *rules.Fight[F], foe F) []string {
	base := foe.Base()
	switch {
	case base.Summoned && base.Unbound():
		fight.Remove(base.ID)
		f.release(c, base.ID)
		if !base.Hidden {
			return []string{base.Name + " is gone."}
		}
	case base.Ally:
		fight.Unveil(base)
		f.keepAlly(c, foe)
		f.release(c, base.ID)
	}
	return nil
}

func (f Fights[C, F]) settleAlly(c *bot.Call, ally F) []string {
	base, fight := ally.Base(), f.fightOf(c, ally.Base().ID)
	if base.Unbound() && !base.Summoned {
		base.Ally, base.Bond = false, ""
	}
	var what string
	switch {
	case base.Summoned && base.Unbound():
		what = " is gone."
	case !base.Ally && fight != nil && len(fight.Foes) < rules.MaxFoes:
		f.allies().Delete(c, base.ID)
		hirelings.Delete(c, base.ID)
		fight.Estrange(ally, f.FoeRank(fight))
		return []string{base.Name + " now fights against the party."}
	case !base.Ally:
		what = " no longer follows the party."
	case base.Down && fight == nil:
		what = " is dead."
	default:
		return nil
	}
	left, err := f.letGo(c, ally)
	if err != nil { // It stays until the stash has room for what it carries.
		return nil
	}
	return []string{base.Name + what, left}
}
