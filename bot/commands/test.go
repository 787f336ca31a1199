package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Tests makes /test, /save and /call from one game's way of rolling a stat.
type Tests[C Character] struct {
	Party[C]
	Stats   []rules.Stat
	Score   [2]int       // the least and the most
	Options []bot.Option // such as edge and against, which /call takes too
	Blank   func() C     // stands in for a sheet

	Aids func(c *bot.Call, who C, stat rules.Stat, occasion rules.Occasion) []string
	Roll func(c *bot.Call, who C, ask Ask) (reply bot.Reply, brief string, err error)
}

// An Ask is the test that a command asks for.
type Ask struct {
	Stat     rules.Stat
	Occasion rules.Occasion
	Label    string
	Harm     *act.Amount // that failing it brings, as for a trap; optional
}

// Risking adds to a check any harm that the ask has for failing it.
func (a Ask) Risking(check act.Check) act.Check {
	if a.Harm != nil {
		check.On = check.By
		check.Fail = append(check.Fail, act.Damage{Amount: a.Harm})
	}
	return check
}

var (
	// Each game sets the bounds of a score.
	scoreOption = option.Number("score", "The stat's score, to roll without a sheet", 0, 0)
	// A sheet's menu sends a stat and an aid as one value.
	withOption = option.Text("with", "")
)

// Using is the option "using", for one kind of roll.
func (t Tests[C]) Using(occasion rules.Occasion) bot.Option {
	return bot.Option{
		Name: "using",
		Help: "What you bring to it, comma-separated",
		Suggest: t.Suggesting(func(c *bot.Call, who C, typed string) []string {
			stat, _ := rules.Exactly(t.Stats, option.Stat.In(c))
			return SuggestList(rules.Words(t.Aids(c, who, stat, occasion)...), typed)
		}),
	}
}

// Commands lists /test, /save and /call.
func (t Tests[C]) Commands() []bot.Command {
	score := scoreOption.Option
	score.Min, score.Max = t.Score[0], t.Score[1]
	options := func(occasion rules.Occasion) []bot.Option {
		first := []bot.Option{Stat(t.Stats), t.Using(occasion)}
		last := []bot.Option{Modifier(), score, Reason(), t.Option(), Secret()}
		return slices.Concat(first, t.Options, last)
	}
	return append(t.callCommands(),
		bot.Command{Path: "test", Help: "Test a stat", Options: options(rules.OnTest), Run: t.testing(rules.OnTest)},
		bot.Command{
			Path:    "save",
			Help:    "Make a saving throw",
			Options: options(rules.OnSave),
			Run:     t.testing(rules.OnSave),
		},
		bot.Command{Path: "aided test", Is: bot.Unlisted, Run: t.aided})
}

func (t Tests[C]) ask(c *bot.Call, occasion rules.Occasion) (Ask, error) {
	stat, err := rules.FindStat(t.Stats, option.Stat.In(c))
	label := tell.Dots(string(stat)+" "+string(occasion), option.Reason.In(c))
	return Ask{Stat: stat, Occasion: occasion, Label: label}, err
}

func (t Tests[C]) testing(occasion rules.Occasion) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		ask, err := t.ask(c, occasion)
		if err != nil {
			return bot.Reply{}, err
		}
		who, err := t.tester(c, ask.Stat)
		if err != nil {
			return bot.Reply{}, err
		}
		if err := mayRoll(who, ask); err != nil {
			return bot.Reply{}, err
		}
		reply, _, err := t.Roll(c, who, ask)
		return reply, err
	}
}

// mayRoll refuses a test to a character who cannot act. Anyone can make a save.
func mayRoll[C Character](who C, ask Ask) error {
	if ask.Occasion == rules.OnSave || who.Base().ID == "" {
		return nil
	}
	return act.Ready(actorOf(who))
}

// Testing makes a Roll for [Tests] of a handler.
func (w World[C, F]) Testing(
	handler func(*scene.Scene, C, Ask) error,
) func(*bot.Call, C, Ask) (bot.Reply, string, error) {
	return func(c *bot.Call, who C, ask Ask) (bot.Reply, string, error) {
		s := w.SceneOn(c, &bot.Reply{})
		if err := handler(s, who, ask); err != nil {
			return bot.Reply{}, "", err
		}
		return *s.Reply(), tell.Dots(tell.Brief(*s.Decided), s.Game.Voice.Reasons(*s.Decided)), nil
	}
}

func (t Tests[C]) tester(c *bot.Call, stat rules.Stat) (C, error) {
	if !scoreOption.Given(c) {
		return t.Actor(c)
	}
	who := t.Blank()
	who.Base().Name = cmp.Or(option.Character.In(c), c.From.Name)
	who.Base().Stats = rules.Stats{stat: scoreOption.In(c)}
	return who, nil
}

// Offer adds a sheet's buttons for its stats, and a menu that pairs them with aids.
func (t Tests[C]) Offer(c *bot.Call, who C, card *bot.Card, pairs func(aid string) bool) {
	menu := bot.Menu{Prompt: "Test with…", Action: For(who, "aided test"), Option: withOption.Name}
	for _, stat := range t.Stats {
		card.Offer(string(stat), option.Stat.Set(For(who, "test"), string(stat)))
		for _, aid := range rules.Where(t.Aids(c, who, stat, rules.OnTest), pairs) {
			menu.Choices = append(menu.Choices, bot.Choose(string(stat)+" with "+aid))
		}
	}
	card.Ask(menu)
}

func (t Tests[C]) aided(c *bot.Call) (bot.Reply, error) {
	stat, aid, _ := strings.Cut(withOption.In(c), " with ")
	c.Action = option.Stat.Set(c.Action, stat)
	c.Action = option.Using.Set(c.Action, aid)
	return t.testing(rules.OnTest)(c)
}

// Scores writes some of a character's stats, at most three or four to a line.
func Scores[C Character](who C, stats ...rules.Stat) string {
	const fitsAPhone = 4
	if len(stats) > fitsAPhone {
		return Scores(who, stats[:len(stats)/2]...) + "\n" + Scores(who, stats[len(stats)/2:]...)
	}
	scores := rules.Each(stats, func(stat rules.Stat) string { return fmt.Sprintf("%s %d", stat, who.Score(stat)) })
	return tell.Dots(scores...)
}
