package commands

import (
	"cmp"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/secret"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// Sheets makes the commands that list, show and edit a game's characters.
type Sheets[C Character] struct {
	Party[C]
	Card   func(*bot.Call, C) bot.Card
	Fields []Field[C]

	others func(*bot.Call) []string // more lines for /party
}

// Commands lists /sheet, /party and all of /character but create.
func (s Sheets[C]) Commands() []bot.Command {
	who := s.Option()
	own := bot.Option{
		Name:     "character",
		Help:     "One of your characters",
		Required: true,
		Suggest: func(c *bot.Call, typed string) []string {
			return rules.Suggest(s.own(c), typed)
		},
	}
	return []bot.Command{
		{
			Path:    "sheet",
			Help:    "Show a character sheet, with buttons for its usual rolls",
			Options: []bot.Option{who, secret.Quietly.Option},
			Is:      bot.ReadOnly,
			Run:     s.showing(s.sheet),
		},
		{
			Path:    "party",
			Help:    "Show the party at a glance",
			Options: []bot.Option{secret.Quietly.Option},
			Is:      bot.ReadOnly,
			Run:     s.party,
		},
		{Path: "character list", Help: "List your characters, or as the GM everyone's", Is: bot.ReadOnly, Run: s.list},
		{
			Path:    "character switch",
			Help:    "Play another of your characters, or bring one out of retirement",
			Options: []bot.Option{own},
			Run:     s.showing(s.switchTo),
		},
		{
			Path:    "character retire",
			Help:    "Take a character out of play, and keep the sheet",
			Options: []bot.Option{who},
			Run:     s.Acting(s.retire),
		},
		{
			Path:    "character edit",
			Help:    "Change anything on a sheet",
			Options: append(fieldOptions(s.fields), who),
			Run:     s.showing(s.edit),
		},
	}
}

func (s Sheets[C]) sheet(c *bot.Call, who C) (bot.Reply, error) {
	card := s.Card(c, who)
	card.Thumbnail = who.Base().Portrait
	card.Field("Notes", who.Base().Notes)
	if status := who.Base().Status; status != "" {
		card, card.Title = card.Settled(), card.Title+", "+string(status)
	}
	return bot.Post(card), nil
}

func (s Sheets[C]) own(c *bot.Call) []C {
	return rules.Where(s.everyCharacter(c), func(who C) bool { return who.Base().Player == c.From.ID })
}

func encumbrance[C Character](who C) string {
	if who.Load().Encumbered() {
		return "encumbered"
	}
	return ""
}

func glance[C Character](who C) string {
	return tell.Dots(bot.Bold(who.Base().Name), who.Calling(), tell.Health(actorOf(who)), encumbrance(who),
		tell.List(who.Base().Effects), string(who.Base().Status))
}

func (s Sheets[C]) party(c *bot.Call) (bot.Reply, error) {
	lines := rules.Each(s.Living(c), func(who C) string {
		if !isPresent(c, who.Base()) {
			return tell.Dots(glance(who), "absent")
		}
		return glance(who)
	})
	if s.others != nil {
		lines = append(lines, s.others(c)...)
	}
	again := option.Secret.Set(bot.Do(c.Path), option.Secret.In(c))
	card := c.Page(bot.Card{Author: c.Campaign.Name, Title: "👥 The party"}, lines, again)
	card.Footer = tell.Dots(Now(c).String(), card.Footer)
	if len(lines) == 0 {
		card.Say("Nobody has a character here yet.")
		card.Urge("Make a character", bot.Do("character create"))
	}
	offerStash(c, &card)
	return bot.Post(card).InPlace(option.Page.Given(c)), nil
}

func (s Sheets[C]) list(c *bot.Call) (bot.Reply, error) {
	shown := s.own(c)
	if c.IsGM() {
		shown = s.everyCharacter(c)
	}
	lines := rules.Each(shown, func(who C) string {
		sheet := who.Base()
		line := glance(who)
		if inPlay(who) && activeID(c, sheet.Player) == sheet.ID {
			line = tell.Dots(line, "active")
		}
		if c.IsGM() {
			line = tell.Dots(line, bot.Mention(sheet.Player))
		}
		return line
	})
	card := bot.Card{Author: c.Campaign.Name, Title: "👥 " + rules.Count(len(shown), "character")}
	card = c.Page(card, lines, bot.Do(c.Path))
	card.Offer("Make a character", bot.Do("character create"))
	return bot.Tell(card).InPlace(option.Page.Given(c)), nil
}

func (s Sheets[C]) switchTo(c *bot.Call, who C) (bot.Reply, error) {
	sheet := who.Base()
	if err := s.May(c, who); err != nil {
		return bot.Reply{}, err
	}
	if sheet.Status == rules.Dead {
		return bot.Reply{}, rules.Refuse("%s is dead. "+
			"Only magic, or the GM's /character edit field:status, changes that.",
			sheet.Name)
	}
	if err := s.setStatus(c, who, ""); err != nil {
		return bot.Reply{}, err
	}
	s.activate(c, c.From.ID, who)
	markPresent(c, sheet, true)
	reply := By(who, "👥 Now played by "+c.From.Name)
	reply.Say(tell.Dots(who.Calling(), who.Health()))
	return reply, nil
}

func (s Sheets[C]) retire(c *bot.Call, who C) (bot.Reply, error) {
	sheet := who.Base()
	sheet.Status = rules.Retired
	reply := By(who, "👥 Retired")
	reply.Say("The sheet is kept, and /character switch brings it back.")
	others := rules.Where(s.Living(c), func(other C) bool { return other.Base().Player == sheet.Player })
	if len(others) > 0 && activeID(c, sheet.Player) == sheet.ID {
		next := others[len(others)-1]
		s.activate(c, sheet.Player, next)
		markPresent(c, next.Base(), true)
		reply.Sayf("%s is now the active character.", next.Base().Name)
	}
	return reply, nil
}

func (s Sheets[C]) edit(c *bot.Call, who C) (bot.Reply, error) {
	if err := s.mayKeep(c, who); err != nil {
		return bot.Reply{}, err
	}
	card, err := editField(c, s.fields(c), who)
	card.Author = who.Base().Name
	if health := who.Health(); err == nil {
		card.Say(tell.Dots(health, encumbrance(who)))
	}
	return bot.Post(card), err
}

const longestCharacterName = 40

func (s Sheets[C]) fields(c *bot.Call) []Field[C] {
	const alive = "alive"
	return slices.Concat([]Field[C]{{
		Option: bot.Option{Name: "name", Max: longestCharacterName},
		Get:    func(who C) string { return who.Base().Name },
		Set:    s.christen,
	}}, s.Fields, personalFields[C](), []Field[C]{presenceField[C](c), {
		Option: bot.Option{Name: "player"},
		Get:    func(who C) string { return bot.Mention(who.Base().Player) },
		Set:    s.lend,
	}, {
		Option: bot.Option{Name: "status", Choices: []string{alive, string(rules.Retired), string(rules.Dead)}},
		GMOnly: true,
		Get:    func(who C) string { return cmp.Or(string(who.Base().Status), alive) },
		Set: func(c *bot.Call, who C, value string) error {
			if value == alive {
				value = ""
			}
			return s.setStatus(c, who, rules.Status(value))
		},
	}})
}

// christen names a character, unless another in play has that name.
func (p Party[C]) christen(c *bot.Call, who C, name string) error {
	if slices.ContainsFunc(p.Living(c), func(other C) bool {
		return !same(other, who) &&
			rules.SameName(other.Base().Name, name)
	}) {
		return rules.Refuse("There is already a character called %s in play. "+
			"Choose another name, or rename one with /character edit.",
			name)
	}
	who.Base().Rename(name)
	return nil
}

func (p Party[C]) setStatus(c *bot.Call, who C, status rules.Status) error {
	who.Base().Status = status
	if status != "" {
		return nil
	}
	return p.christen(c, who, who.Base().Name)
}

// lend hands a character to another player, whose active one it becomes if
// they have none.
func (p Party[C]) lend(c *bot.Call, who C, mention string) error {
	user, err := bot.Option{Name: "player", Type: bot.Member}.Accept(mention)
	if err != nil {
		return err
	}
	if activeID(c, who.Base().Player) == who.Base().ID {
		who.Base().Absent = cmp.Or(who.Base().Absent, new(false))
		players.Delete(c, who.Base().Player)
	}
	who.Base().Player = user
	if !inPlay(p.Get(c, activeID(c, user))) {
		players.Put(c, user, &player{who.Base().ID})
	}
	return nil
}

// OfferUsual adds the buttons that every sheet has.
func OfferUsual[C Character](who C, card *bot.Card) {
	card.Offer("Attack", For(who, "attack"))
	card.Offer("Inventory", For(who, "inventory"))
}

// Equipped lists what a character wears and wields.
func Equipped[C Character](who C) string {
	return tell.List(rules.Where(who.Base().Pack, func(item *rules.Item) bool { return item.Equipped }))
}
