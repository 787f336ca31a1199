package commands

import (
	"cmp"
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A hireling works for one character, for a wage paid in advance.
type hireling struct {
	ID       string      `json:"id"`
	Name     string      `json:"name" need:"true"`
	Trade    string      `json:"trade"`
	Employer string      `json:"employer"` // a character's ID
	Wage     rules.Coins `json:"wage"`
	PaidTo   rules.Time  `json:"paid_to"`
	Note     string      `json:"note,omitempty"`
	Shares   bool        `json:"shares,omitempty"` // takes half a share of treasure
}

func (h *hireling) Names() []string { return []string{h.Name, h.Trade} }

var hirelings = bot.Kind[*hireling]{Name: "hireling"}

const mostHirelings = 100

// A Staff keeps hirelings as allies. Each game's world is one.
type Staff interface {
	takeOn(*bot.Call, *hireling) error
	layOff(*bot.Call, *hireling) (line string, err error)
	healthOf(*bot.Call, *hireling) string
}

func (w World[C, F]) takeOn(c *bot.Call, hired *hireling) error {
	ally, err := w.embody(c, hired)
	if err != nil {
		return err
	}
	hired.Name = w.freeName(c, hired.Name, false)
	ally.Base().Name = hired.Name
	w.keepAlly(c, ally)
	return nil
}

func (w World[C, F]) layOff(c *bot.Call, hired *hireling) (string, error) {
	return w.letGo(c, w.ally(c, hired.ID))
}

func (w World[C, F]) healthOf(c *bot.Call, hired *hireling) string {
	return act.StateOf(actorOf(w.ally(c, hired.ID))).Health
}

// Hirelings makes /hirelings.
type Hirelings[C Character] struct {
	Party[C]
	Term     rules.Span // that one wage pays for
	TermName string
	Trades   func(*bot.Call) []rules.Trade
	Options  []bot.Option // that Terms reads
	Staff    Staff        // optional

	// Terms gives the wage for one more of a character's staff, and anything to note.
	Terms func(c *bot.Call, who C, trade rules.Trade, staff int) (wage rules.Coins, note string, err error)
}

var tradeOption = option.Text("trade", "What kind of hireling")

// Commands lists /hirelings.
func (h Hirelings[C]) Commands() []bot.Command {
	trade := bot.Option{
		Name:     "trade",
		Help:     "What kind of hireling",
		Required: true,
		Suggest: func(c *bot.Call, typed string) []string {
			return rules.Suggest(h.Trades(c), typed)
		},
	}
	name := bot.Option{Name: "name", Help: "What they are called", Max: longestCharacterName}
	hired := bot.Option{
		Name: "name",
		Help: "Which hireling",
		Suggest: h.Suggesting(func(c *bot.Call, who C, typed string) []string {
			return rules.Suggest(staff(c, who), typed)
		}),
	}
	who := h.Option()
	return []bot.Command{
		{
			Path:    "hirelings hire",
			Help:    "Take someone on, and pay their first wage",
			Options: append([]bot.Option{trade, name, who}, h.Options...),
			Run:     h.Acting(h.hire),
		},
		{
			Path:    "hirelings pay",
			Help:    "Pay another wage",
			Options: []bot.Option{hired.As("Which hireling; all of yours, unless given"), who},
			Run:     h.Acting(h.pay),
		},
		{
			Path:    "hirelings dismiss",
			Help:    "Let a hireling go",
			Options: []bot.Option{hired.Needed(), who},
			Run:     h.Acting(h.dismiss),
		},
		{Path: "hirelings list", Help: "List the party's hirelings and their wages", Is: bot.ReadOnly, Run: h.list},
	}
}

// Entries lists the trades for /lookup.
func (h Hirelings[C]) Entries(c *bot.Call) []Entry {
	return Entries(h.Trades(c), func(trade rules.Trade) bot.Card {
		var wage string
		if trade.Wage.Worth() > 0 {
			wage = fmt.Sprintf("%s a %s", trade.Wage, h.TermName)
		}
		return bot.Card{
			Author: "Hireling",
			Title:  "📖 " + trade.Name,
			Lines:  []string{tell.Dots(wage, shareNote(trade.Shares), "/hirelings hire")},
		}
	})
}

func shareNote(shares bool) string {
	if shares {
		return "half a share of treasure"
	}
	return ""
}

func staff[C Character](c *bot.Call, who C) []*hireling {
	return rules.Where(hirelings.All(c), func(h *hireling) bool { return h.Employer == who.Base().ID })
}

func (h Hirelings[C]) hire(c *bot.Call, who C) (bot.Reply, error) {
	trade, err := rules.Find(h.Trades(c), tradeOption.In(c), "trade", "There are: "+tell.List(h.Trades(c))+".")
	if err != nil {
		return bot.Reply{}, err
	}
	if len(hirelings.All(c)) >= mostHirelings {
		return bot.Reply{}, rules.Refuse("A campaign has at most %d hirelings. Dismiss one first.", mostHirelings)
	}
	wage, note, err := h.Terms(c, who, trade, len(staff(c, who)))
	if err != nil {
		return bot.Reply{}, err
	}
	hired := &hireling{
		ID:       c.NewID(),
		Name:     cmp.Or(option.Name.In(c), trade.Name),
		Trade:    trade.Name,
		Employer: who.Base().ID,
		Wage:     wage,
		PaidTo:   Now(c),
		Note:     note,
		Shares:   trade.Shares,
	}
	if h.Staff != nil {
		if err := h.Staff.takeOn(c, hired); err != nil {
			return bot.Reply{}, err
		}
	}
	hirelings.Put(c, hired.ID, hired)
	return h.wages(c, who, "Hired "+hired.Name, hired)
}

// chosen is the hireling that the call names, or else all of a character's.
func (h Hirelings[C]) chosen(c *bot.Call, who C) ([]*hireling, error) {
	all := staff(c, who)
	switch {
	case len(all) == 0:
		return nil, rules.Refuse("%s has no hirelings. Take one on with /hirelings hire.", who.Base().Name)
	case !option.Name.Given(c):
		return all, nil
	}
	one, err := rules.Find(all, option.Name.In(c), "hireling", "/hirelings list shows them.")
	return []*hireling{one}, err
}

func (h Hirelings[C]) pay(c *bot.Call, who C) (bot.Reply, error) {
	paid, err := h.chosen(c, who)
	if err != nil {
		return bot.Reply{}, err
	}
	return h.wages(c, who, "Paid wages", paid...)
}

func (h Hirelings[C]) wages(c *bot.Call, who C, title string, paid ...*hireling) (bot.Reply, error) {
	reply := By(who, "🪙 "+title)
	var total rules.Coins
	for _, one := range paid {
		one.PaidTo = one.PaidTo.Add(h.Term)
		total = total.Plus(one.Wage)
		reply.Say(h.line(c, one))
	}
	err := who.Base().Pay(total)
	reply.Say(tell.Dots("Paid "+total.String(), "Purse "+who.Base().Purse.String()))
	return reply, err
}

func (h Hirelings[C]) dismiss(c *bot.Call, who C) (bot.Reply, error) {
	gone, err := h.chosen(c, who)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := By(who, "👥 Dismissed "+gone[0].Name)
	if h.Staff != nil {
		left, err := h.Staff.layOff(c, gone[0])
		if err != nil {
			return bot.Reply{}, err
		}
		reply.Say(left)
	}
	hirelings.Delete(c, gone[0].ID)
	return reply, nil
}

func (h Hirelings[C]) list(c *bot.Call) (bot.Reply, error) {
	lines := rules.Each(hirelings.All(c), func(one *hireling) string {
		if employer := h.Get(c, one.Employer); inPlay(employer) {
			return tell.Dots(h.line(c, one), "with "+employer.Base().Name)
		}
		return ""
	})
	card := c.Page(bot.Card{Title: "👥 Hirelings"}, lines, bot.Do(c.Path))
	if len(card.Lines) == 0 {
		card.Say("The party has none. Take one on with /hirelings hire.")
	}
	return bot.Post(card).InPlace(c.Pressed), nil
}

func (h Hirelings[C]) line(c *bot.Call, one *hireling) string {
	paid := fmt.Sprintf("paid until day %d", one.PaidTo.Day())
	if one.PaidTo <= Now(c) {
		paid = fmt.Sprintf("owed since day %d", one.PaidTo.Day())
	}
	var health string
	if h.Staff != nil {
		health = h.Staff.healthOf(c, one)
	}
	who := bot.Bold(one.Name)
	if one.Name != one.Trade {
		who = tell.Dots(who, one.Trade)
	}
	return tell.Dots(who, health, one.Note, shareNote(one.Shares), fmt.Sprintf("%s a %s", one.Wage, h.TermName), paid)
}

// wagesDue names the hirelings whose pay has run out since a time.
func wagesDue(c *bot.Call, since rules.Time) []string {
	due := rules.Where(hirelings.All(c), func(h *hireling) bool { return since < h.PaidTo && h.PaidTo <= Now(c) })
	if len(due) == 0 {
		return nil
	}
	return []string{"🪙 Wages are due for " + tell.List(due) + ": /hirelings pay."}
}

// halfSharers lists the hirelings of some characters who are owed part of any treasure.
func halfSharers(c *bot.Call, employers []string) []*hireling {
	return rules.Where(hirelings.All(c), func(h *hireling) bool {
		return h.Shares && slices.Contains(employers, h.Employer)
	})
}
