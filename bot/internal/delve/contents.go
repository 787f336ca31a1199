package delve

import (
	"cmp"
	"slices"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
)

var passageOption = option.Number("passage", "", 0, 0) // its place in the room's list

// contentsCommands lists the buttons of the GM's card that bring a room's contents into play.
func (d Delve) contentsCommands() []bot.Command {
	const control = bot.Unlisted | bot.GMOnly
	return []bot.Command{
		{Path: "room read", Is: control | bot.ReadOnly, Run: inRoom(readAloud)},
		{Path: "room picture", Is: control | bot.ReadOnly, Run: inRoom(showPicture)},
		{Path: "room fight", Is: control, Run: inRoom(warnIfAway(d.fight))},
		{Path: "room trap", Is: control, Run: inRoom(warnIfAway(d.spring))},
		{Path: "room loot", Is: control, Run: inRoom(warnIfAway(d.loot))},
	}
}

type roomHandler func(*bot.Call, place) (bot.Reply, error)

func inRoom(handler roomHandler) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		p, err := playedPlace(c)
		if err != nil {
			return bot.Reply{}, err
		}
		return handler(c, p)
	}
}

// warnIfAway does not refuse, as foes may well come out of the next room. But the GM may
// have pressed an old card by mistake.
func warnIfAway(handler roomHandler) roomHandler {
	return func(c *bot.Call, p place) (bot.Reply, error) {
		reply, err := handler(c, p)
		if err != nil || p.entry.Progress.At == p.room.Key {
			return reply, err
		}
		card := bot.Card{Title: "🔒 The party is not in " + label(p.room), Tone: bot.Hushed}
		card.Say("If you pressed that room's card by mistake, /undo takes it back.")
		reply.Add(bot.Tell(card))
		return reply, nil
	}
}

// knownName is a room's name for the table, which is not told that of one where it has not been.
func (p place) knownName() string {
	if room := p.adventure.Seen(p.entry.Progress).Room(p.room.Key); room != nil {
		return room.Name
	}
	return ""
}

func passageMenu(p place) bot.Menu {
	const opening = 90
	menu := bot.Menu{Prompt: "Or read aloud…", Action: p.control("room read"), Option: passageOption.Name}
	for i, passage := range p.room.Passages {
		words := rules.Shorten(bot.Clean(passage), opening)
		menu.Choices = append(menu.Choices, bot.Choice{Label: words, Value: strconv.Itoa(i)})
	}
	return menu
}

func readAloud(c *bot.Call, p place) (bot.Reply, error) {
	const mostCards = 5
	which := passageOption.In(c)
	if which < 0 || which >= len(p.room.Passages) {
		return bot.Reply{}, bot.ErrStale
	}
	pages := paginate(prose(p.room.Passages[which]))
	if len(pages) > mostCards {
		return bot.Reply{}, rules.Refuse("That passage would fill %d messages. "+
			"Read it from your card, or shorten it.", len(pages))
	}
	var reply bot.Reply
	for _, page := range pages {
		reply.Add(bot.Post(bot.Card{Lines: page}))
	}
	if name := p.knownName(); name != "" {
		reply.Card().Title = "📜 " + name
	}
	return reply, nil
}

func showPicture(_ *bot.Call, p place) (bot.Reply, error) {
	if p.room.Picture == "" {
		return bot.Reply{}, bot.ErrStale
	}
	return bot.Post(bot.Card{Title: "🖼️ " + cmp.Or(p.knownName(), "A picture"), Image: p.room.Picture}), nil
}

// engaged reports whether the room's foes are in a fight that is going on.
func (p place) engaged(c *bot.Call) bool {
	return slices.ContainsFunc(stateOf(c).Fights, func(fought roomFight) bool {
		return fought.Adventure == p.entry.ID && fought.Room == p.room.Key
	})
}

func (d Delve) fight(c *bot.Call, p place) (bot.Reply, error) {
	switch {
	case p.room.Foes == "":
		return bot.Reply{}, bot.ErrStale
	case !p.hasFoes():
		return bot.Reply{}, rules.Refuse("The foes in %s have been beaten. "+
			"To bring on others, use /fight start.", label(p.room))
	case p.engaged(c):
		return bot.Reply{}, rules.Refuse("The foes in %s are in the fight already. "+
			"/fight show calls its card down.", label(p.room))
	}
	fight, reply, err := d.Engage(c, p.room.Foes)
	if err != nil {
		return bot.Reply{}, err
	}
	s := stateOf(c)
	s.Fights = append(s.Fights, roomFight{fight, p.entry.ID, p.room.Key})
	return reply, nil
}

// victimMenu lets the GM spring a trap on only some of the party.
func (d Delve) victimMenu(c *bot.Call, p place) bot.Menu {
	choices := d.characters(c)
	if len(choices) < 2 {
		return bot.Menu{}
	}
	return bot.Menu{
		Prompt: "Or spring it only on…", Action: p.control("room trap"), Option: option.Target.Name,
		Choices: choices, Most: len(choices),
	}
}

func (d Delve) spring(c *bot.Call, p place) (bot.Reply, error) {
	if !p.trapIsSet() {
		return bot.Reply{}, rules.Refuse("%s has no trap that is still set. To call for a save, use /call.",
			label(p.room))
	}
	trap := *p.room.Trap
	reply, err := d.Spring(c, trap)
	if err != nil {
		return bot.Reply{}, err
	}
	p.entry.Progress.Sprung = append(p.entry.Progress.Sprung, p.room.Key)
	if trap.Damage.IsZero() {
		card := bot.Card{Title: "🔒 What a failure costs is yours to settle", Tone: bot.Hushed, Lines: prose(trap.Text)}
		card.Say("The key gives no dice for it. Use /damage or /effect add.")
		reply.Add(bot.Tell(card))
	}
	return reply, nil
}

func (d Delve) loot(c *bot.Call, p place) (bot.Reply, error) {
	if !p.hasTreasure() {
		return bot.Reply{}, rules.Refuse("%s has no treasure left. To give more, use /gm treasure or /item add.",
			label(p.room))
	}
	p.entry.Progress.Looted = append(p.entry.Progress.Looted, p.room.Key)
	return d.Loot(c, cmp.Or(p.knownName(), "Loot"), p.room.Treasure)
}
