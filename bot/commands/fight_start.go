package commands

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
)

// StartCommand is /fight start, which hands the game the foes that it lists.
func (f Fights[C, F]) StartCommand(start func(*bot.Call, []F) (bot.Reply, error), options ...bot.Option) bot.Command {
	foes := f.FoesOption().As("Such as 3 goblins, ogre; with none, the characters fight each other")
	run := func(c *bot.Call) (bot.Reply, error) {
		if err := f.atPeace(c); err != nil {
			return bot.Reply{}, err
		}
		foes, err := f.call(c)
		if err != nil {
			return bot.Reply{}, err
		}
		enterFight(c, noFight) // The allies are not for a fight that is going on elsewhere.
		if _, err := f.rally(c); err != nil {
			return bot.Reply{}, err
		}
		return start(c, foes)
	}
	return bot.Command{Path: "fight start", Help: "Start a fight", Options: slices.Concat([]bot.Option{foes, hiddenOption.Option}, options, []bot.Option{f.alliesOption()}), Is: bot.GMOnly, Run: run}
}

// Battle starts a fight, and answers the GM in private: the round card follows.
func (f Fights[C, F]) Battle(c *bot.Call, foes []F) (bot.Reply, error) {
	fight, err := f.Start(c, foes)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := f.panel(c, fight)
	reply.Gist = bot.Gist{Title: "⚔️ A fight begins"}
	if fight.Duel {
		reply.Say("There are none: the characters fight each other.")
	}
	if f.Open == nil {
		f.Open = f.FirstRound
	}
	if err := f.Open(c, fight, &reply); err != nil {
		return bot.Reply{}, err
	}
	reply.Add(f.FaceToFace(c, fight))
	return reply, nil
}

// FirstRound begins round 1 at once.
func (f Fights[C, F]) FirstRound(c *bot.Call, fight *rules.Fight[F], reply *bot.Reply) error {
	next, err := f.Next(c, fight)
	reply.Add(next)
	return err
}

// call musters the foes that a call lists, if any.
func (f Fights[C, F]) call(c *bot.Call) (foes []F, err error) {
	if option.Foes.Given(c) {
		foes, err = f.Muster(c, option.Foes.In(c))
	}
	for _, foe := range foes {
		foe.Base().Hidden = hiddenOption.In(c)
	}
	return foes, err
}

// atPeace refuses a new fight where there is one, or where everybody is in another.
func (f Fights[C, F]) atPeace(c *bot.Call) error {
	others := len(f.fights().All(c))
	if f.fightHere(c) != nil || others > 0 && len(f.free(c)) == 0 {
		return rules.Refuse("A fight is going on. Bring in more foes with /fight add, or finish it with /fight end. " +
			"To split the party, /fight remove some of them, and start their fight in another channel or thread.")
	}
	if others >= mostFights {
		return rules.Refuse("A campaign has at most %d fights at once. Finish one with /fight end.", mostFights)
	}
	return nil
}

// free lists those who are present, and in no fight.
func (f Fights[C, F]) free(c *bot.Call) []C {
	return rules.Where(f.Present(c), func(who C) bool { return f.fightOf(c, who.Base().ID) == nil })
}

// Start begins a fight between those present who are in no other and some foes. With none, it is
// between the characters.
func (f Fights[C, F]) Start(c *bot.Call, foes []F) (*rules.Fight[F], error) {
	if err := f.atPeace(c); err != nil {
		return nil, err
	}
	fight := &rules.Fight[F]{ID: c.NewID(), Place: c.Channel, Duel: len(foes) == 0}
	for _, who := range f.free(c) {
		fight.Join(who.Base().ID)
	}
	for _, ally := range f.Following(c) {
		if base := ally.Base(); f.fightOf(c, base.ID) == nil && f.fightOf(c, base.Leader) == nil {
			fight.Befriend(ally)
		}
	}
	slot := theFight
	if f.fights().Get(c, theFight) != nil {
		slot = fight.ID
	}
	f.fights().Put(c, slot, fight)
	enterFight(c, fight.ID)
	return fight, fight.Reinforce(foes, f.FoeRank(fight))
}

// rally enlists the allies that a call lists, if any.
func (f Fights[C, F]) rally(c *bot.Call) ([]F, error) {
	if !alliesOption.Given(c) {
		return nil, nil
	}
	allies, err := f.Muster(c, alliesOption.In(c))
	if err != nil {
		return nil, err
	}
	if !option.Character.Given(c) {
		return allies, f.enlist(c, allies, "")
	}
	leader, err := f.Actor(c)
	if err != nil {
		return nil, err
	}
	return allies, f.enlist(c, allies, leader.Base().ID)
}
