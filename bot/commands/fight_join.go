package commands

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// bringIn is /fight add. Allies can join the party when there is no fight.
func (f Fights[C, F]) bringIn(c *bot.Call) (bot.Reply, error) {
	allies, err := f.rally(c)
	if err != nil {
		return bot.Reply{}, err
	}
	if len(allies) == 0 {
		return f.During(f.add)(c)
	}
	var reply bot.Reply
	if option.Foes.Given(c) {
		reply, err = f.During(f.add)(c)
		if err != nil {
			return bot.Reply{}, err
		}
	} else {
		// Anyone can read the options of a public answer.
		reply = bot.Tell(bot.Card{
			Title: "🔒 New allies",
			Tone:  bot.Hushed,
			Lines: []string{"/character edit field:leader hands one to a player."},
		})
	}
	card := bot.Card{Title: "👥 Joining the party"}
	for _, ally := range allies {
		card.Say(tell.Dots(bot.Bold(ally.Base().Name), f.allyLine(c, ally)))
	}
	reply.Add(bot.Post(card))
	return reply, nil
}

func (f Fights[C, F]) add(c *bot.Call, fight *rules.Fight[F]) (bot.Reply, error) {
	foes, err := f.call(c)
	if err != nil {
		return bot.Reply{}, err
	}
	return f.reinforce(c, fight, foes)
}

func (f Fights[C, F]) reinforce(c *bot.Call, fight *rules.Fight[F], foes []F) (bot.Reply, error) {
	if err := fight.Reinforce(foes, f.FoeRank(fight)); err != nil {
		return bot.Reply{}, err
	}
	fight.Duel = fight.Duel && len(foes) == 0
	seen := rules.Each(rules.Where(foes, func(foe F) bool { return !foe.Base().Hidden }), rules.NameOf)
	if ally := f.creatureNamed(c, option.Character.In(c)); exists(ally) && ally.Base().Ally {
		f.leaveOther(c, fight, ally.Base().ID)
		fight.Befriend(ally)
		seen = append(seen, ally.Base().Name)
	} else if option.Character.Given(c) {
		who, err := f.Actor(c)
		if err != nil {
			return bot.Reply{}, err
		}
		f.leaveOther(c, fight, who.Base().ID)
		fight.Join(who.Base().ID)
		seen = append(seen, who.Base().Name)
	}
	var reply bot.Reply
	if len(foes) > 0 {
		reply = Roster("New foes", foes)
	}
	if len(seen) > 0 {
		reply.Add(bot.Post(bot.Card{Title: "⚔️ Joining the fight", Lines: []string{rules.And(seen)}}))
	}
	if len(reply.Messages) == 0 {
		return reply, rules.Refuse("Say who joins: foes such as 2 goblins, or a character.")
	}
	reply.Add(f.FaceToFace(c, fight))
	return reply, nil
}

// leaveOther takes somebody who joins a fight out of any other.
func (f Fights[C, F]) leaveOther(c *bot.Call, fight *rules.Fight[F], id string) {
	if other := f.fightOf(c, id); other != nil && other != fight {
		other.Remove(id)
	}
}

func (f Fights[C, F]) remove(c *bot.Call, fight *rules.Fight[F]) (bot.Reply, error) {
	targets, err := f.Targets(c, option.Target.In(c), nil)
	if err != nil {
		return bot.Reply{}, err
	}
	for _, ally := range fight.Allies { // An ally goes where its leader does.
		follower := Target[C, F]{Foe: ally}
		isLeader := func(t Target[C, F]) bool { return t.Creature().ID == ally.Base().Leader }
		leaves := slices.ContainsFunc(targets, isLeader)
		if leaves && !includes(targets, follower) {
			targets = append(targets, follower)
		}
	}
	anyoneUp := func() bool { return slices.ContainsFunc(fight.Ranked(fight.Turn), f.takesTurn(c, fight)) }
	hadTurn := fight.Round > 0 && anyoneUp()
	for _, target := range targets {
		if fight.Seat(target.Creature().ID) == nil {
			return bot.Reply{}, rules.Refuse("%s is not in the fight. /fight show lists who is.",
				target.Creature().Name)
		}
		fight.Remove(target.Creature().ID)
		f.release(c, target.Creature().ID)
	}
	reply := bot.Post(bot.Card{Title: "⚔️ Out of the fight", Lines: []string{tell.List(targets)}})
	won := !fight.Duel && len(fight.Standing()) == 0
	if !hadTurn || anyoneUp() || won {
		return reply, nil
	}
	next, err := f.Next(c, fight)
	if err != nil {
		return bot.Reply{}, err
	}
	reply.Add(next)
	return reply, nil
}

// release ends the effects that a foe kept up, such as a leech's bite.
func (f Fights[C, F]) release(c *bot.Call, id string) {
	for _, who := range f.Living(c) {
		who.Base().Effects.End(func(e rules.Effect) bool { return e.Source == id && e.Test == "" })
	}
}

func (f Fights[C, F]) reveal(c *bot.Call, fight *rules.Fight[F]) (bot.Reply, error) {
	foes, err := f.Foes(c)
	for _, foe := range foes {
		fight.Unveil(foe.Base())
	}
	c.Secrecy = ""
	return bot.Post(bot.Card{Title: "⚔️ Revealed", Lines: []string{tell.List(foes)}}), err
}
