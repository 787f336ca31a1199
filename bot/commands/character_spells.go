package commands

import (
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/secret"
	"tablekeeper/bot/internal/undo"
	"tablekeeper/rules"
)

// A Spell is what a menu shows of one.
type Spell struct{ Name, Text string }

// Names implements [rules.Named].
func (s Spell) Names() []string { return []string{s.Name} }

// A Study changes a character's spells by a comma-separated list, and names those that it found.
type Study[C Character] func(c *bot.Call, who C, list string) (names []string, err error)

// Spellbook makes /spells, and declares /cast.
type Spellbook[C Character] struct {
	Party[C]
	Known, Unknown func(*bot.Call, C) []Spell
	Lines          func(*bot.Call, C) []string
	Footer         func(C) string // optional

	// Owed lists what a character may pick from, if they have spells left to choose. It is optional.
	Owed func(*bot.Call, C) (among []Spell, picks int)

	Learn, Forget Study[C]
	Memorise      Study[C]                                                   // optional
	Scribe        func(c *bot.Call, who C, spell string) (rules.Work, error) // optional
}

// KnownOption is the option that names spells on the acting character's sheet.
func (s Spellbook[C]) KnownOption(help string) bot.Option { return s.option(help, s.Known) }

func (s Spellbook[C]) option(help string, among func(*bot.Call, C) []Spell) bot.Option {
	return bot.Option{Name: option.Spell.Name, Help: help, Required: true, Max: 1000, Suggest: s.Suggesting(func(c *bot.Call, who C, typed string) []string {
		return SuggestList(among(c, who), typed)
	})}
}

// Commands lists /cast, with a game's own options, and /spells.
func (s Spellbook[C]) Commands(cast Deed[C], options ...bot.Option) []bot.Command {
	who := s.Option()
	all := []bot.Command{
		{Path: "cast", Help: "Cast a spell", Options: slices.Concat([]bot.Option{s.KnownOption("One that you know")}, options, []bot.Option{who, Secret()}), Run: s.Acting(cast)},
		{Path: "spells show", Help: "Show your spells", Options: []bot.Option{who, secret.Quietly.Option}, Is: bot.ReadOnly, Run: s.showing(s.show)},
		{Path: "spells learn", Help: "Add spells to your sheet", Options: []bot.Option{s.option("Which, comma-separated", s.Unknown), who}, Run: s.Keeping(s.learn)},
		{Path: "spells forget", Help: "Strike a spell from your sheet", Options: []bot.Option{s.KnownOption("Which"), who}, Run: s.Acting(s.studying("Forgot", s.Forget))},
	}
	if s.Memorise != nil {
		options := []bot.Option{s.KnownOption("Which, comma-separated"), who}
		all = append(all, bot.Command{Path: "spells memorize", Help: "Learn spells by heart", Options: options, Run: s.Acting(whileAble(s.studying("Memorised", s.Memorise)))})
	}
	if s.Scribe != nil {
		options := []bot.Option{s.KnownOption("One that you know"), who}
		all = append(all, bot.Command{Path: "spells scribe", Help: "Start writing a scroll", Options: options, Run: s.Keeping(whileAble(s.scribe))})
	}
	return all
}

func (s Spellbook[C]) card(c *bot.Call, who C, title string) bot.Reply {
	reply := By(who, "✨ "+title)
	reply.Say(s.Lines(c, who)...)
	if len(reply.Card().Lines) == 0 {
		reply.Say("No spells.")
	} else if s.Footer != nil {
		reply.Card().Footer = s.Footer(who)
	}
	return reply
}

func (s Spellbook[C]) show(c *bot.Call, who C) (bot.Reply, error) {
	reply := s.card(c, who, "Spells")
	s.Offer(c, who, reply.Card())
	return reply, nil
}

// Offer adds the menus to cast a spell, and to pick any that are owed.
func (s Spellbook[C]) Offer(c *bot.Call, who C, card *bot.Card) {
	card.Ask(bot.Menu{Prompt: "Cast…", Action: For(who, "cast"), Option: option.Spell.Name, Choices: SpellChoices(s.Known(c, who))})
	s.OfferOwed(c, who, card)
}

func (s Spellbook[C]) owed(c *bot.Call, who C) (among []Spell, picks int) {
	if s.Owed == nil {
		return nil, 0
	}
	return s.Owed(c, who)
}

// OfferOwed adds the menu to pick the spells that a character has yet to choose.
func (s Spellbook[C]) OfferOwed(c *bot.Call, who C, card *bot.Card) {
	if among, picks := s.owed(c, who); picks > 0 {
		card.Ask(bot.Menu{Prompt: "Pick " + rules.Count(picks, "more spell"), Action: For(who, "spells learn"), Option: option.Spell.Name, Choices: SpellChoices(among), Most: picks})
	}
}

// SpellChoices makes a menu's choices of spells.
func SpellChoices(spells []Spell) []bot.Choice {
	return rules.Each(spells, func(spell Spell) bot.Choice {
		return bot.Choice{Label: spell.Name, Value: spell.Name, Note: spell.Text}
	})
}

func (s Spellbook[C]) learn(c *bot.Call, who C) (bot.Reply, error) {
	if _, picks := s.owed(c, who); c.Pressed && picks <= strings.Count(option.Spell.In(c), ", ") {
		return bot.Reply{}, rules.Refuse("%s has %s left to pick. If the GM grants more, use /spells learn.", who.Base().Name, rules.Count(picks, "spell"))
	}
	return s.studying("Learned", s.Learn)(c, who)
}

func (s Spellbook[C]) studying(done string, study Study[C]) Deed[C] {
	return func(c *bot.Call, who C) (bot.Reply, error) {
		names, err := study(c, who, option.Spell.In(c))
		if err != nil {
			return bot.Reply{}, err
		}
		if len(names) == 0 {
			return bot.Reply{}, rules.Refuse("Name at least one spell.")
		}
		reply := s.card(c, who, done+" "+strings.Join(names, ", "))
		undo.Offer(c, reply.Card())
		return reply, nil
	}
}

func (s Spellbook[C]) scribe(c *bot.Call, who C) (bot.Reply, error) {
	work, err := s.Scribe(c, who, option.Spell.In(c))
	if err != nil {
		return bot.Reply{}, err
	}
	return BeginWork(c, who, work)
}

// BeginWork pays for an item in the making, and says when it will be ready.
func BeginWork[C Character](c *bot.Call, who C, work rules.Work) (bot.Reply, error) {
	work, err := who.Base().Begin(work, Now(c))
	reply := By(who, "✨ At work on "+work.Item.Name)
	reply.Sayf("It costs %s and takes %s. Ready on %s.", work.Cost, rules.Pace{Round: 1}.Words(work.Takes), strings.ToLower(work.Ready.String()))
	reply.Say("Purse " + who.Base().Purse.String())
	undo.Offer(c, reply.Card())
	return reply, err
}
