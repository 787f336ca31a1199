package commands

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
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
	return bot.Option{Name: option.Foes.Name, Help: "Such as 3 goblins, ogre", Max: 500, Suggest: f.suggestFoes}
}

var (
	alliesOption = option.Text("allies", "Creatures on the party's side, typed as foes are").UpTo(500)
	hiddenOption = option.Switch("hidden", "Keep them from the players until they strike or are revealed")
	momentOption = option.Text("at", "") // holds the stamp of a control
)

func (f Fights[C, F]) alliesOption() bot.Option {
	return alliesOption.Suggested(alliesOption.Help, f.suggestFoes)
}

// FoeOption is the option that names foes in the fight.
func (f Fights[C, F]) FoeOption(help string) bot.Option {
	return bot.Option{
		Name:     option.Foe.Name,
		Help:     help,
		Required: true,
		Suggest: func(c *bot.Call, typed string) []string {
			return SuggestList(f.Known(c), typed)
		},
	}
}

// Commands lists the rest of /fight.
func (f Fights[C, F]) Commands() []bot.Command {
	late := f.Option().As("A character who joins late, or who leads the allies")
	return append(f.roundCommands(), []bot.Command{
		{
			Path:    "fight add",
			Help:    "Bring in more foes, allies or a character",
			Options: []bot.Option{f.FoesOption(), hiddenOption.Option, late, f.alliesOption()},
			Is:      bot.GMOnly,
			Run:     f.bringIn,
		},
		{
			Path: "fight show",
			Help: "Call the round card down the channel; the GM also sees the foes' figures",
			Is:   bot.ReadOnly,
			Run:  f.During(f.show),
		},
		{Path: "fight next", Help: "Pass the turn on", Is: bot.GMOnly, Run: f.During(f.next)},
		{
			Path:    "fight remove",
			Help:    "Take foes or characters out of the fight",
			Options: []bot.Option{f.TargetOption("Who, comma-separated").Needed()},
			Is:      bot.GMOnly,
			Run:     f.During(f.remove),
		},
		{
			Path:    "fight reveal",
			Help:    "Show hidden foes to the players",
			Options: []bot.Option{f.FoeOption("Which, comma-separated")},
			Is:      bot.GMOnly,
			Run:     f.During(f.reveal),
		},
		{
			Path:    "fight edit",
			Help:    "Change any of a foe's figures",
			Options: append([]bot.Option{f.FoeOption("Which")}, fieldOptions(f.fields)...),
			Is:      bot.GMOnly,
			Run:     f.During(f.edit),
		},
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
			return bot.Reply{}, rules.Refuse("Several fights are going on. " +
				"Type that in the channel or thread of the one that you mean.")
		case fight == nil && len(f.fights().All(c)) > 0:
			return bot.Reply{}, bot.ErrStale
		case fight == nil:
			return bot.Reply{}, rules.Refuse("There is no fight going on. The GM starts one with /fight start.")
		case momentOption.Given(c) && momentOption.In(c) != stamp(fight):
			return bot.Reply{}, bot.ErrStale
		}
		return run(c, fight)
	}
}

// Foes finds those that the option "foe" lists.
func (f Fights[C, F]) Foes(c *bot.Call) ([]F, error) {
	var foes []F
	for _, entry := range Split(option.Foe.In(c)) {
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
