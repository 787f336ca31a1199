package commands

import (
	"cmp"
	"maps"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/adventure"
	"tablekeeper/rules/dice"
)

// A groupTest is one /call, with the answers so far.
type groupTest struct {
	ID      string      `json:"id"`
	Title   string      `json:"title"`
	Options bot.Options `json:"options"`
	Answers []answer    `json:"answers"`

	Harm dice.Formula `json:"harm,omitzero"` // to each who fails
}

type answer struct {
	Who  string `json:"who"`
	Line string `json:"line,omitempty"` // empty until they roll
}

const groupTests = Request[*groupTest]("call")

// callCommands lists /call, in which the party answers one test on one card.
func (t Tests[C]) callCommands() []bot.Command {
	who := bot.Option{
		Name: option.Target.Name,
		Help: "Who, comma-separated; everyone present, unless given",
		Suggest: func(c *bot.Call, typed string) []string {
			return SuggestList(t.Living(c), typed)
		},
	}
	first := []bot.Option{Stat(t.Stats), saveOption.Option}
	last := []bot.Option{Modifier(), Reason(), who, Secret()}
	options := slices.Concat(first, t.Options, last)
	return []bot.Command{
		{
			Path:    "call",
			Help:    "Ask the party for a test; each answers with one tap",
			Options: options,
			Is:      bot.GMOnly,
			Run:     t.open,
		},
		{Path: "call roll", Is: bot.Unlisted, Run: t.answering(t.own)},
		{Path: "call rest", Is: bot.Unlisted | bot.GMOnly, Run: t.answering(t.awaited)},
	}
}

func (t Tests[C]) open(c *bot.Call) (bot.Reply, error) {
	ask, err := t.called(c)
	if err != nil {
		return bot.Reply{}, err
	}
	if err := t.rehearse(c, ask); err != nil {
		return bot.Reply{}, err
	}
	party, err := t.calledOn(c, ask)
	if err != nil {
		return bot.Reply{}, err
	}
	return t.callOn(c, party, &groupTest{ID: c.NewID(), Title: ask.Label, Options: c.Options}), nil
}

// callOn posts the card of a test. It expects the test's own options to be the call's.
func (t Tests[C]) callOn(c *bot.Call, party []C, test *groupTest) bot.Reply {
	test.Answers = rules.Each(idsOf(party), func(id string) answer { return answer{Who: id} })
	var reply bot.Reply
	if c.Secrecy != "" { // the answers are secret, not the call
		reply = bot.Tell(bot.Card{Tone: bot.Hushed, Title: "🔒 Called. Each answer will be secret."})
		c.Secrecy = ""
	}
	asked := bot.Reply{Messages: []bot.Message{{Card: t.card(c, test), Calls: Players(party)}}}
	groupTests.Open(c, test.ID, test, waitFor(party), &asked)
	reply.Add(asked)
	return reply
}

var saveOption = option.Switch("save", "It is a saving throw")

// springTrap calls for saves from those whom the option "target" names, or else the party.
func (t Tests[C]) springTrap(c *bot.Call, trap adventure.Trap) (bot.Reply, error) {
	stat := trap.Stat(t.Stats)
	party, err := t.calledOn(c, Ask{Stat: stat, Occasion: rules.OnSave})
	if err != nil {
		return bot.Reply{}, err
	}
	save := saveOption.Set(option.Stat.Set(bot.Do(c.Path), string(stat)), true)
	c.Action = option.Reason.Set(save, "a trap")
	test := &groupTest{ID: c.NewID(), Title: "A trap! " + string(stat) + " save", Options: c.Options, Harm: trap.Damage}
	return t.callOn(c, party, test), nil
}

// calledOn leaves those who cannot make the roll out of the party, and refuses one who is named.
func (t Tests[C]) calledOn(c *bot.Call, ask Ask) ([]C, error) {
	if !option.Target.Given(c) {
		party := rules.Where(t.Present(c), func(who C) bool { return mayRoll(who, ask) == nil })
		if len(party) == 0 {
			return nil, rules.Refuse("There is nobody to call on who can act. Players join with /character create.")
		}
		return party, nil
	}
	named, err := rules.FindAll(t.Living(c), option.Target.In(c), "character", "/party lists them.")
	if err != nil {
		return nil, err
	}
	if len(named) == 0 {
		return nil, rules.Refuse("Name a character, or leave the target out to call on everyone.")
	}
	for _, who := range named {
		if err := mayRoll(who, ask); err != nil {
			return nil, err
		}
	}
	return named, nil
}

func (t Tests[C]) called(c *bot.Call) (Ask, error) {
	if saveOption.In(c) {
		return t.ask(c, rules.OnSave)
	}
	return t.ask(c, rules.OnTest)
}

// rehearse finds a mistake in the GM's options before the players do.
func (t Tests[C]) rehearse(c *bot.Call, ask Ask) error {
	return c.Rehearse(func() error {
		_, _, err := t.Roll(c, t.Blank(), ask)
		return err
	})
}

func waitFor[C Character](all []C) Wait { return Wait{On: tell.List(all), Who: idsOf(all)} }

// WaitFor is a wait on one character's player.
func WaitFor[C Character](who C) Wait { return waitFor([]C{who}) }

func (t Tests[C]) awaited(c *bot.Call, test *groupTest) []C {
	open := rules.Where(test.Answers, func(a answer) bool { return a.Line == "" })
	return rules.Where(rules.Each(open, func(a answer) C { return t.Get(c, a.Who) }), inPlay)
}

// own is the sender's first character among those awaited.
func (t Tests[C]) own(c *bot.Call, test *groupTest) []C {
	own := rules.Where(t.awaited(c, test), func(who C) bool { return who.Base().Player == c.From.ID })
	return own[:min(len(own), 1)]
}

func (t Tests[C]) answering(whom func(*bot.Call, *groupTest) []C) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		test, err := groupTests.Find(c)
		if err != nil {
			return bot.Reply{}, err
		}
		rollers := whom(c, test)
		if len(rollers) == 0 && len(t.awaited(c, test)) > 0 {
			return bot.Reply{}, rules.Refuse("No character of yours has this roll left to make. It waits on %s.",
				tell.List(t.awaited(c, test)))
		}
		maps.Copy(c.Options, test.Options)
		var reply bot.Reply
		for i := 0; err == nil && i < len(rollers); i++ {
			err = t.roll(c, test, rollers[i], &reply)
		}
		reply.Add(t.redraw(c, test))
		return reply, err
	}
}

// roll makes one answer. Its own card is posted only if it is secret, brings
// harm, or has something left to press.
func (t Tests[C]) roll(c *bot.Call, test *groupTest, who C, reply *bot.Reply) error {
	secrecy := bot.Secrecy(option.Secret.In(c))
	if slices.Contains([]bot.Secrecy{bot.ToMe, bot.ToGM, bot.Blind}, secrecy) {
		c.Secrecy = secrecy
	}
	ask, _ := t.called(c) // checked when it was opened
	answer := &test.Answers[slices.IndexFunc(test.Answers, func(a answer) bool { return a.Who == who.Base().ID })]
	if able := mayRoll(who, ask) == nil; !able {
		answer.Line = "cannot act"
		return nil
	}
	if !test.Harm.IsZero() {
		ask.Harm = act.Dice(test.Harm)
	}
	rolled, line, err := t.Roll(c, who, ask)
	if err != nil {
		return err
	}
	reply.Gist = cmp.Or(reply.Gist, bot.Gist{Author: who.Base().Name, Title: rolled.Card().Title})
	switch {
	case c.Secrecy != "":
		line = "🔒 rolled"
	case len(rolled.Card().Buttons) == 0 && !slices.ContainsFunc(rolled.Messages[0].Events, isHarm):
		rolled.Messages = nil
	}
	reply.Add(rolled)
	answer.Line = line
	return nil
}

func isHarm(e act.Event) bool { return e.Kind == act.Damaged }

func (t Tests[C]) redraw(c *bot.Call, test *groupTest) bot.Reply {
	awaited := t.awaited(c, test)
	reply := groupTests.redraw(c, test.ID, t.card(c, test), waitFor(awaited))
	if len(awaited) == 0 {
		return groupTests.Close(c, test.ID)
	}
	return reply
}

// card expects the test's own options to be the call's.
func (t Tests[C]) card(c *bot.Call, test *groupTest) bot.Card {
	card := bot.Card{Title: "📣 " + test.Title, Tone: bot.Waiting}
	for _, a := range test.Answers {
		if who := t.Get(c, a.Who); inPlay(who) {
			card.Say(tell.Dots(bot.Bold(who.Base().Name), cmp.Or(a.Line, "to roll")))
		}
	}
	ask, _ := t.called(c) // checked when it was opened
	var aids []string
	for _, who := range t.awaited(c, test) {
		aids = append(aids, t.Aids(c, who, ask.Stat, ask.Occasion)...)
	}
	roll := option.ID.Set(bot.Do("call roll"), test.ID)
	card.Urge("Roll", roll)
	card.Offer("GM: the rest", option.ID.Set(bot.Do("call rest"), test.ID))
	card.Ask(bot.Menu{
		Prompt:  "Or roll using…",
		Action:  roll,
		Option:  option.Using.Name,
		Choices: rules.Each(slices.Compact(slices.Sorted(slices.Values(aids))), bot.Choose),
	})
	return card
}
