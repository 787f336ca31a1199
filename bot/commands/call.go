package commands

import (
	"cmp"
	"maps"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

// A groupTest is one /call, with the answers so far.
type groupTest struct {
	ID      string      `json:"id"`
	Title   string      `json:"title"`
	Options bot.Options `json:"options"`
	Answers []answer    `json:"answers"`
}

type answer struct {
	Who  string `json:"who"`
	Line string `json:"line,omitempty"` // empty until they roll
}

const groupTests = Request[*groupTest]("call")

// Calls makes /call, in which the party answers one test on one card.
type Calls[C Character] struct {
	Party[C]
	Options []bot.Option

	// Each reads the test from the call's options.
	Title func(*bot.Call) (string, error)
	Aids  func(*bot.Call, C) []string
	Test  func(*bot.Call, C) (reply bot.Reply, brief string, err error)
}

// Commands lists /call and its controls.
func (g Calls[C]) Commands() []bot.Command {
	who := bot.Option{Name: "target", Help: "Who, comma-separated; everyone present, unless given", Suggest: func(c *bot.Call, typed string) []string {
		return SuggestList(g.Living(c), typed)
	}}
	return []bot.Command{
		{Path: "call", Help: "Ask the party for a test; each answers with one tap", Options: slices.Concat(g.Options, []bot.Option{Reason(), who, Secret()}), Is: bot.GMOnly, Run: g.open},
		{Path: "call roll", Is: bot.Unlisted, Run: g.answering(g.own)},
		{Path: "call rest", Is: bot.Unlisted | bot.GMOnly, Run: g.answering(g.awaited)},
	}
}

func (g Calls[C]) open(c *bot.Call) (bot.Reply, error) {
	title, err := g.Title(c)
	party := g.Present(c)
	if c.Has("target") && err == nil {
		party, err = rules.FindAll(g.Living(c), c.Text("target"), "character", "/party lists them.")
	}
	if err != nil || len(party) == 0 {
		return bot.Reply{}, cmp.Or(err, rules.Refuse("There is nobody to call on yet. Players join with /character create."))
	}
	test := &groupTest{ID: c.NewID(), Title: Dots(title, c.Text("reason")), Options: c.Options}
	test.Answers = rules.Each(IDs(party), func(id string) answer { return answer{Who: id} })
	var reply bot.Reply
	if c.Secrecy != "" { // the answers are secret, not the call
		reply, c.Secrecy = bot.Tell(bot.Card{Tone: bot.Hushed, Title: "🔒 Called. Each answer will be secret."}), ""
	}
	asked := bot.Reply{Messages: []bot.Message{{Card: g.card(c, test), Calls: Players(party)}}}
	groupTests.Open(c, test.ID, test, waitFor(party), &asked)
	reply.Add(asked)
	return reply, nil
}

func waitFor[C Character](all []C) Wait { return Wait{On: List(all), Who: IDs(all)} }

// WaitFor is a wait on one character's player.
func WaitFor[C Character](who C) Wait { return waitFor([]C{who}) }

func (g Calls[C]) awaited(c *bot.Call, test *groupTest) []C {
	open := rules.Where(test.Answers, func(a answer) bool { return a.Line == "" })
	return rules.Where(rules.Each(open, func(a answer) C { return g.Get(c, a.Who) }), inPlay)
}

// own is the sender's first character among those awaited.
func (g Calls[C]) own(c *bot.Call, test *groupTest) []C {
	own := rules.Where(g.awaited(c, test), func(who C) bool { return who.Base().Player == c.From.ID })
	return own[:min(len(own), 1)]
}

func (g Calls[C]) answering(whom func(*bot.Call, *groupTest) []C) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		test, err := groupTests.Find(c)
		if err != nil {
			return bot.Reply{}, err
		}
		rollers := whom(c, test)
		if len(rollers) == 0 && len(g.awaited(c, test)) > 0 {
			return bot.Reply{}, rules.Refuse("No character of yours has this roll left to make. It waits on %s.", List(g.awaited(c, test)))
		}
		maps.Copy(c.Options, test.Options)
		var reply bot.Reply
		for i := 0; err == nil && i < len(rollers); i++ {
			err = g.roll(c, test, rollers[i], &reply)
		}
		reply.Add(g.redraw(c, test))
		return reply, err
	}
}

// roll makes one answer. Its own card is posted only if it is secret, or has
// something left to press.
func (g Calls[C]) roll(c *bot.Call, test *groupTest, who C, reply *bot.Reply) error {
	if secrecy := bot.Secrecy(c.Text("secret")); slices.Contains([]bot.Secrecy{bot.ToMe, bot.ToGM, bot.Blind}, secrecy) {
		c.Secrecy = secrecy
	}
	rolled, line, err := g.Test(c, who)
	switch {
	case err != nil:
		return err
	case c.Secrecy != "":
		line = "🔒 rolled"
	case len(rolled.Card().Buttons) == 0:
		rolled.Messages = nil
	}
	reply.Add(rolled)
	test.Answers[slices.IndexFunc(test.Answers, func(a answer) bool { return a.Who == who.Base().ID })].Line = line
	return nil
}

func (g Calls[C]) redraw(c *bot.Call, test *groupTest) bot.Reply {
	awaited := g.awaited(c, test)
	reply := groupTests.Redraw(c, test.ID, g.card(c, test), waitFor(awaited))
	if len(awaited) == 0 {
		return groupTests.Close(c, test.ID)
	}
	return reply
}

// card expects the test's own options to be the call's.
func (g Calls[C]) card(c *bot.Call, test *groupTest) bot.Card {
	card := bot.Card{Title: "📣 " + test.Title, Tone: bot.Waiting}
	for _, a := range test.Answers {
		if who := g.Get(c, a.Who); inPlay(who) {
			card.Say(Dots(bot.Bold(who.Base().Name), cmp.Or(a.Line, "to roll")))
		}
	}
	aids := slices.Concat(rules.Each(g.awaited(c, test), func(who C) []string { return g.Aids(c, who) })...)
	roll := bot.Do("call roll", "id", test.ID)
	card.Urge("Roll", roll)
	card.Offer("GM: the rest", bot.Do("call rest", "id", test.ID))
	card.Ask(bot.Menu{Prompt: "Or roll using…", Action: roll, Option: "using", Choices: rules.Each(slices.Compact(slices.Sorted(slices.Values(aids))), bot.Choose)})
	return card
}
