package delve

import (
	"fmt"
	"slices"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/light"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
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

// closedDoors lists those of the room that the party is exploring, if it is in one.
func closedDoors(c *bot.Call) ([]adventure.Doorway, error) {
	e := current(c)
	if e == nil || !stateOf(c).isExploring() {
		return nil, nil
	}
	a, err := e.open(c)
	if err != nil {
		return nil, err
	}
	return a.Closed(e.Progress), nil
}

func doorName(door adventure.Doorway) string {
	if door.Wall == "" {
		return "the door"
	}
	return "the " + string(door.Wall) + " door"
}

// doorsOption is carried by the menu of doors, which is good only while there are the same doors to choose from.
var doorsOption = option.Text("doors", "")

func doorsStamp(c *bot.Call) string {
	return digest([]byte(progressDigest(c)), c.JSON(current(c).Progress.Opened))
}

func (d Delve) force(c *bot.Call, who act.Actor) (bot.Reply, error) {
	doors, err := closedDoors(c)
	if err != nil {
		return bot.Reply{}, err
	}
	switch {
	case option.Chosen.Given(c):
		place, err := strconv.Atoi(option.Chosen.In(c))
		if err != nil || place < 0 || place >= len(doors) || doorsOption.In(c) != doorsStamp(c) {
			return bot.Reply{}, bot.ErrStale
		}
		return d.forceDoor(c, who, doors[place])
	case len(doors) == 0:
		return d.forceDoor(c, who, adventure.Doorway{})
	case len(doors) == 1:
		return d.forceDoor(c, who, doors[0])
	}
	action := doorsOption.Set(option.Character.Set(bot.Do(c.Path), who.Core().ID), doorsStamp(c))
	menu := bot.Menu{Prompt: "Which door?", Action: action, Option: option.Chosen.Name}
	for place, door := range doors {
		label := fmt.Sprintf("%d: %s", place+1, doorName(door))
		menu.Choices = append(menu.Choices, bot.Choice{Label: label, Value: strconv.Itoa(place)})
	}
	return bot.Tell(bot.Card{Title: "🚪 Force which door?", Menus: []bot.Menu{menu}}), nil
}

// forceDoor rolls in the open, as anyone can see whether a door gives. One that the bot does not know of has no exits.
func (d Delve) forceDoor(c *bot.Call, who act.Actor, door adventure.Doorway) (bot.Reply, error) {
	name := who.Core().Name
	if d.LocksHold && (door.Kind == adventure.Locked || door.Kind == adventure.Barred) {
		return d.note(c, fmt.Sprintf("%s tries %s. It is %s, and will not be forced.", name, doorName(door), door.Kind))
	}
	test, err := d.Test(c, who, adventure.Force)
	if err != nil {
		return bot.Reply{}, err
	}
	return scene.Play(d, c, func(s *scene.Scene) error {
		roll := s.Roll(act.Check{Label: "forcing " + doorName(door), By: who, Test: test})
		if roll.Passed && len(door.Exits) > 0 {
			current(c).Progress.Open(door)
			stateOf(c).say(name + " forces " + doorName(door) + " open.")
		}
		return nil
	})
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
	led := rules.Where(act.Able(d.Company(c)), func(a act.Actor) bool { return a != who && act.LeaderOf(a) == who.Core().ID })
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
	refusal := rules.Refuse("%s has no torch, and no lantern with oil. Get one with /item buy, or from a friend.", who.Core().Name)
	return bot.Reply{}, bot.Instead(refusal, d.NoLight...)
}

func (d Delve) fuelled(pack rules.Pack, item *rules.Item) bool {
	_, fuelled := d.Gauge(pack, item)
	return fuelled
}
