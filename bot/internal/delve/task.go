package delve

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/light"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/adventure"
)

func (d Delve) taskCommands() []bot.Command {
	return []bot.Command{
		{Path: "delve search", Is: bot.Unlisted, Run: d.attempting(d.search)},
		{Path: "delve listen", Is: bot.Unlisted, Run: d.attempting(d.listen)},
		{Path: "delve force", Is: bot.Unlisted, Run: d.attempting(d.force)},
		{Path: "delve light", Is: bot.Unlisted, Run: d.attempting(d.kindle)},
		{Path: "delve peek", Is: bot.Unlisted | bot.GMOnly | bot.ReadOnly, Run: d.peek},
	}
}

// attempting plays a handler for the sender's character, who must be able to act.
func (d Delve) attempting(handler func(*bot.Call, act.Actor) (bot.Reply, error)) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		who, err := d.Explorer(c)
		if err != nil && c.IsGM() && !option.Character.Given(c) && len(d.characters(c)) > 0 {
			menu := bot.Menu{Prompt: "Who?", Action: c.Action, Option: option.Character.Name, Choices: d.characters(c)}
			return bot.Tell(bot.Card{Title: "🕯️ Who does that?", Menus: []bot.Menu{menu}}), nil
		}
		if err != nil {
			return bot.Reply{}, err
		}
		if err := act.Ready(who); err != nil {
			return bot.Reply{}, err
		}
		return handler(c, who)
	}
}

// characters gives those who are present, as a menu's choices.
func (d Delve) characters(c *bot.Call) []bot.Choice {
	present := rules.Where(d.Company(c), func(a act.Actor) bool { return act.SheetOf(a) != nil })
	return rules.Each(present, func(a act.Actor) bot.Choice { return bot.Choose(a.Core().Name) })
}

// An attempt is a task that a character has spent this step on, in the room where the party is.
type attempt struct {
	Who  string         `json:"who"` // the character's ID
	Task adventure.Task `json:"task"`
}

func (s *state) noteAttempt(who act.Actor, task adventure.Task) {
	if made := (attempt{who.Core().ID, task}); !slices.Contains(s.Attempts, made) {
		s.Attempts = append(s.Attempts, made)
	}
}

// checkFree keeps a player from rolling until the dice are kind. The GM can always allow another try.
func (d Delve) checkFree(c *bot.Call, who act.Actor, task adventure.Task) error {
	s := stateOf(c)
	made := func(task adventure.Task) bool { return slices.Contains(s.Attempts, attempt{who.Core().ID, task}) }
	var done string
	switch {
	case c.IsGM():
		return nil
	case task == adventure.Force && made(adventure.Force):
		done = "strained at a door"
	case task != adventure.Force && made(adventure.Search):
		done = "searched"
	case task != adventure.Force && made(adventure.Listen):
		done = "listened"
	default:
		return nil
	}
	return rules.Refuse("%s has %s this %s already. Wait until the GM presses Next %[3]s.",
		who.Core().Name, done, d.unit(s))
}

func (d Delve) search(c *bot.Call, who act.Actor) (bot.Reply, error) {
	return d.rollBlind(c, who, adventure.Search, "searches")
}

func (d Delve) listen(c *bot.Call, who act.Actor) (bot.Reply, error) {
	doors, err := closedDoors(c)
	if err != nil {
		return bot.Reply{}, err
	}
	if len(doors) == 1 {
		return d.rollBlind(c, who, adventure.Listen, "listens at "+doorName(doors[0]))
	}
	return d.rollBlind(c, who, adventure.Listen, "listens")
}

// note answers a press with one more line on the delve card.
func (d Delve) note(c *bot.Call, line string) (bot.Reply, error) {
	stateOf(c).say(line)
	reply, err := d.redraw(c)
	if err != nil {
		return bot.Reply{}, err
	}
	reply.Gist = bot.Gist{Title: "🕯️ " + line}
	return reply, nil
}

// kindle lights a character's own light or, if they have none, that of an ally whom they lead.
func (d Delve) kindle(c *bot.Call, who act.Actor) (bot.Reply, error) {
	led := rules.Where(act.Able(d.Company(c)), func(a act.Actor) bool {
		return a != who && act.LeaderOf(a) == who.Core().ID
	})
	for _, bearer := range slices.Concat([]act.Actor{who}, led) {
		name, pack := bearer.Core().Name, light.PackOf(bearer)
		if lit := light.Lit(bearer); lit != nil {
			douse := option.Character.Set(option.Name.Set(bot.Do("item unequip"), lit.Name), bearer.Core().ID)
			refusal := rules.Refuse("%s has a light burning already.", name)
			return bot.Reply{}, bot.Instead(refusal, bot.Button{Label: "Put it out", Action: douse})
		}
		unlit := pack.First(func(item *rules.Item) bool { return item.Kind == rules.Light && d.fuelled(*pack, item) })
		if unlit != nil {
			pack.Equip(unlit)
			return d.note(c, name+" strikes a light.")
		}
	}
	refusal := rules.Refuse("%s has no torch, and no lantern with oil. "+
		"Get one with /item buy, or from a friend.", who.Core().Name)
	return bot.Reply{}, bot.Instead(refusal, d.NoLight...)
}

func (d Delve) fuelled(pack rules.Pack, item *rules.Item) bool {
	_, fuelled := d.Gauge(pack, item)
	return fuelled
}
