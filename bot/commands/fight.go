package commands

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/delve"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Fights makes /fight and its tracker. The game completes "fight start",
// "fight strike" and "attack", as their options are its own.
type Fights[C Character, F Foe] struct {
	World[C, F]
	Fields       []Field[F]
	Simultaneous bool // as in a scene's game, for one that does not play on the engine
	AlliesDefend bool // a blow at an ally waits for its player to roll, as one at a character does

	Muster   func(c *bot.Call, list string) ([]F, error) // ready to fight
	FoeRank  func(*rules.Fight[F]) rules.Rank
	Heading  func(*rules.Fight[F], rules.Rank) string
	Controls func(*bot.Call, *rules.Fight[F], *bot.Card) // TurnControls, unless set

	// These are optional too. A game that has a Step says who strikes next, and ends a turn, in its own way.
	Moves     func(*bot.Call, C) []Move // for Act, besides weapons, spells and items
	MostOnOne int                       // the foes that can attack one character at once
	Striker   func(*bot.Call, *rules.Fight[F]) F
	EndTurn   func(*bot.Call, *rules.Seat) bot.Reply

	// Pay, if set, takes what a power costs a foe or an ally, once it has been used.
	Pay func(*scene.Scene, F, rules.Power) error

	// Volleys, if set, plays all of /fight strike's attacks, whoever they are on. It is
	// for a game in which one foe shares its attacks, or one breath, among several.
	Volleys func(*scene.Scene, []Volley[F]) error

	// These tell their part of the story on the reply's first card. Turn and
	// End may be nil.
	Open             func(*bot.Call, *rules.Fight[F], *bot.Reply) error  // FirstRound, unless set
	Step             func(*bot.Call, *rules.Fight[F]) (bot.Reply, error) // in place of passing the turn by rank
	Round, Turn, End func(*bot.Call, *rules.Fight[F], *bot.Reply)
}

// FoesOption is the option that lists foes to bring in.
func (f Fights[C, F]) FoesOption() bot.Option {
	return bot.Option{Name: "foes", Help: "Such as 3 goblins, ogre", Max: 500, Suggest: f.suggestFoes}
}

var alliesOption = option.Text("allies", "Creatures on the party's side, typed as foes are").UpTo(500)

func (f Fights[C, F]) alliesOption() bot.Option {
	return alliesOption.Suggested(alliesOption.Help, f.suggestFoes)
}

func hiddenOption() bot.Option {
	return bot.Option{Name: "hidden", Help: "Keep them from the players until they strike or are revealed", Type: bot.Switch}
}

// FoeOption is the option that names foes in the fight.
func (f Fights[C, F]) FoeOption(help string) bot.Option {
	return bot.Option{Name: "foe", Help: help, Required: true, Suggest: func(c *bot.Call, typed string) []string {
		return SuggestList(f.Known(c), typed)
	}}
}

// Commands lists the rest of /fight.
func (f Fights[C, F]) Commands() []bot.Command {
	late := f.Option().As("A character who joins late, or who leads the allies")
	return append(f.roundCommands(), []bot.Command{
		{Path: "fight add", Help: "Bring in more foes, allies or a character", Options: []bot.Option{f.FoesOption(), hiddenOption(), late, f.alliesOption()}, Is: bot.GMOnly, Run: f.bringIn},
		{Path: "fight show", Help: "Call the round card down the channel; the GM also sees the foes' figures", Is: bot.ReadOnly, Run: f.During(f.show)},
		{Path: "fight next", Help: "Pass the turn on", Is: bot.GMOnly, Run: f.During(f.next)},
		{Path: "fight remove", Help: "Take foes or characters out of the fight", Options: []bot.Option{f.TargetOption("Who, comma-separated").Needed()}, Is: bot.GMOnly, Run: f.During(f.remove)},
		{Path: "fight reveal", Help: "Show hidden foes to the players", Options: []bot.Option{f.FoeOption("Which, comma-separated")}, Is: bot.GMOnly, Run: f.During(f.reveal)},
		{Path: "fight edit", Help: "Change any of a foe's figures", Options: append([]bot.Option{f.FoeOption("Which")}, fieldOptions(f.fields)...), Is: bot.GMOnly, Run: f.During(f.edit)},
		{Path: "fight end", Help: "End the fight", Is: bot.GMOnly | bot.Notable, Run: f.During(f.end)},
		{Path: "fight encounter", Is: bot.Unlisted | bot.GMOnly, Run: f.engage},
		{Path: "fight move", Is: bot.Unlisted | bot.GMOnly, Run: f.During(scene.With(f, f.pickMove))},
	}...)
}

// stamp names a moment of a fight, so that a control is good for it alone.
func stamp[F Foe](fight *rules.Fight[F]) string {
	return fmt.Sprintf("%s/%d/%d/%d", fight.ID, fight.Round, fight.Turn, fight.Beat)
}

// AtThisMoment makes an action that is stale once the turn has moved.
func AtThisMoment[F Foe](fight *rules.Fight[F], path string) bot.Action {
	return bot.Do(path, "at", stamp(fight))
}

// During runs a handler on the fight that is going on.
func (f Fights[C, F]) During(run func(*bot.Call, *rules.Fight[F]) (bot.Reply, error)) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		fight := f.Fight(c)
		switch {
		case fight == nil && len(f.fights().All(c)) > 1 && !c.Pressed:
			return bot.Reply{}, rules.Refuse("Several fights are going on. Type that in the channel or thread of the one that you mean.")
		case fight == nil && len(f.fights().All(c)) > 0:
			return bot.Reply{}, bot.ErrStale
		case fight == nil:
			return bot.Reply{}, rules.Refuse("There is no fight going on. The GM starts one with /fight start.")
		case c.Has("at") && c.Text("at") != stamp(fight):
			return bot.Reply{}, bot.ErrStale
		}
		return run(c, fight)
	}
}

// call musters the foes that a call lists, if any.
func (f Fights[C, F]) call(c *bot.Call) (foes []F, err error) {
	if c.Has("foes") {
		foes, err = f.Muster(c, c.Text("foes"))
	}
	for _, foe := range foes {
		foe.Base().Hidden = c.On("hidden")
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
		return allies, f.Enlist(c, allies, "")
	}
	leader, err := f.Actor(c)
	if err != nil {
		return nil, err
	}
	return allies, f.Enlist(c, allies, leader.Base().ID)
}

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
		reply = bot.Tell(bot.Card{Title: "🔒 New allies", Tone: bot.Hushed, Lines: []string{"/character edit field:leader hands one to a player."}})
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
	reply.Add(f.meet(c, fight))
	return reply, nil
}

// leaveOther takes somebody who joins a fight out of any other.
func (f Fights[C, F]) leaveOther(c *bot.Call, fight *rules.Fight[F], id string) {
	if other := f.fightOf(c, id); other != nil && other != fight {
		other.Remove(id)
	}
}

// Foes finds those that the option "foe" lists.
func (f Fights[C, F]) Foes(c *bot.Call) ([]F, error) {
	var foes []F
	for _, entry := range Split(c.Text("foe")) {
		found := f.FoesNamed(c, entry)
		if len(found) == 0 {
			foe, err := rules.Find(f.Known(c), entry, "foe in the fight", "/fight show lists them.")
			if err != nil {
				return nil, err
			}
			found = f.FoesNamed(c, foe.Base().ID)
		}
		foes = append(foes, rules.Where(found, func(foe F) bool { return !includes(foes, foe) })...)
	}
	if len(foes) == 0 {
		return nil, rules.Refuse("Name a foe in the fight. /fight show lists them.")
	}
	return foes, nil
}

func (f Fights[C, F]) remove(c *bot.Call, fight *rules.Fight[F]) (bot.Reply, error) {
	targets, err := f.Targets(c, option.Target.In(c), nil)
	if err != nil {
		return bot.Reply{}, err
	}
	for _, ally := range fight.Allies { // An ally goes where its leader does.
		follower := Target[C, F]{Foe: ally}
		leaves := slices.ContainsFunc(targets, func(t Target[C, F]) bool { return t.Creature().ID == ally.Base().Leader })
		if leaves && !includes(targets, follower) {
			targets = append(targets, follower)
		}
	}
	anyoneUp := func() bool { return slices.ContainsFunc(fight.Ranked(fight.Turn), f.takesTurn(c, fight)) }
	hadTurn := fight.Round > 0 && anyoneUp()
	for _, target := range targets {
		if fight.Seat(target.Creature().ID) == nil {
			return bot.Reply{}, rules.Refuse("%s is not in the fight. /fight show lists who is.", target.Creature().Name)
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

func (f Fights[C, F]) end(c *bot.Call, fight *rules.Fight[F]) (bot.Reply, error) {
	seen := rules.Where(fight.Enemies(), func(foe F) bool { return !foe.Base().Hidden })
	beaten := rules.Where(seen, func(foe F) bool { return foe.Base().Down })
	reply := bot.Post(bot.Card{Title: "⚔️ The fight is over"})
	if len(seen) > 0 {
		reply.Card().Title = "⚔️ The fight with " + Kinds(seen) + " is over"
	}
	if len(beaten) > 0 {
		reply.Say("Beaten: " + tell.List(beaten))
	}
	if left := fight.Standing(); len(left) > 0 {
		reply.Say("Left: " + strings.Join(rules.Each(left, withEffects), ", "))
	}
	reply.Recount(bot.AboutFight, f.fightStory(c, fight))
	unbeaten := slices.ContainsFunc(fight.Enemies(), func(foe F) bool { return !act.Helpless(actorOf(foe)) })
	delve.FightEnded(c, fight.ID, !unbeaten, reply.Card())
	runHook(f.End, c, fight, &reply)
	for _, foe := range fight.Foes {
		f.release(c, foe.Base().ID)
	}
	fight.Foes = nil // Nothing need be told of the effects on them.
	f.expire(c, act.ExpireWithFight(Now(c)), &reply)
	f.fights().Delete(c, f.slotOf(c, fight))
	lapse(c, func(w *waiting) bool { return w.Fight && w.belongsTo(fight.ID) }, &reply)
	return reply, nil
}

func withEffects[F Foe](foe F) string {
	if len(foe.Base().Effects) == 0 {
		return foe.Base().Name
	}
	return foe.Base().Name + " (" + tell.List(foe.Base().Effects) + ")"
}
