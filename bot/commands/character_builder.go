package commands

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

const mostCharacters = 500

// A draft is the options of /character create, as far as they have been chosen.
type draft struct {
	Options bot.Options `json:"options"`
}

var (
	classOption = option.Text("class", "")
	statsOption = option.Text("stats", "")
)

var drafts = bot.Kind[*draft]{Name: "draft", Scratch: true}

// Builder makes /character create and its private guided form. Each part reads
// the choices so far from the call's options. No die is thrown until the
// character is made, so starting over is never a free reroll.
type Builder[C Character] struct {
	Party[C]
	Options []bot.Option // besides the name
	Needs   []string     // without which it cannot finish at once
	Inputs  []bot.Input  // of the form, besides the name

	Menus  func(*bot.Call) []bot.Menu // optional
	Check  func(*bot.Call) error
	Random func(*bot.Call) bot.Options // for what has not been chosen; optional
	Names  func(*bot.Call) []string
	Create func(*bot.Call) (C, func() bot.Card, error) // the card is made once it has a name and an ID

	// Joined, if set, adds to that card what comes with a character who is now in the party.
	Joined func(*bot.Call, C, *bot.Reply) error
}

// Commands lists /character create and the builder's controls.
func (b Builder[C]) Commands() []bot.Command {
	name := bot.Option{
		Name: "name",
		Help: "With a name, it is made at once; leave everything out for a guided builder",
		Max:  longestCharacterName,
	}
	options := append([]bot.Option{name}, b.Options...)
	return []bot.Command{
		{Path: "character create", Help: "Make a character", Options: options, Is: bot.Notable, Run: b.begin},
		{Path: "builder set", Options: options, Is: bot.Unlisted, Run: b.drafting(b.show)},
		{Path: "builder form", Is: bot.Unlisted | bot.ReadOnly | bot.OpensForm, Run: b.drafting(b.form)},
		{Path: "builder random", Is: bot.Unlisted | bot.Notable, Run: b.drafting(b.random)},
		{Path: "builder finish", Is: bot.Unlisted | bot.Notable, Run: b.drafting(b.finish)},
	}
}

func (b Builder[C]) missing(c *bot.Call) []string {
	return slices.DeleteFunc(append([]string{"name"}, b.Needs...), c.Has)
}

func (b Builder[C]) begin(c *bot.Call) (bot.Reply, error) {
	if len(b.missing(c)) == 0 {
		return b.create(c)
	}
	if err := b.Check(c); err != nil {
		return bot.Reply{}, err
	}
	drafts.Put(c, c.From.ID, &draft{c.Options})
	return bot.Tell(b.card(c)), nil
}

// drafting adds the control's options to the sender's draft, and runs a handler
// with them all.
func (b Builder[C]) drafting(run bot.Handler) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		d := drafts.Get(c, c.From.ID)
		if d == nil {
			return bot.Reply{}, rules.Refuse("That character has been made already. " +
				"Start another with /character create.")
		}
		chosen := bot.Action{Options: d.Options}.With().Options
		if classOption.Given(c) && !rules.SameName(classOption.In(c), chosen[classOption.Name]) {
			delete(chosen, "spells")
		}
		for name, value := range c.Options {
			// An emptied box takes a choice back. A select that was left alone does not.
			typed := slices.ContainsFunc(b.Inputs, func(input bot.Input) bool { return input.Option == name })
			if value != "" || typed {
				chosen[name] = value
			}
		}
		d.Options, c.Options = chosen, chosen
		return run(c)
	}
}

func (b Builder[C]) show(c *bot.Call) (bot.Reply, error) {
	return bot.Tell(b.card(c)).InPlace(true), nil
}

func (b Builder[C]) card(c *bot.Call) bot.Card {
	card := bot.Card{
		Author: c.Game.Title,
		Title:  "✏️ " + cmp.Or(option.Name.In(c), "A new character"),
		Footer: "Only you see this. What you leave open is filled in for you.",
	}
	for _, o := range b.Options {
		if c.Has(o.Name) {
			card.Say(bot.Bold(o.Name) + ": " + c.Text(o.Name))
		}
	}
	var menus []bot.Menu
	if b.Menus != nil {
		menus = b.Menus(c)
	}
	for _, menu := range menus {
		picked := strings.Split(c.Text(menu.Option), ", ")
		for i, choice := range menu.Choices {
			menu.Choices[i].Picked = slices.Contains(picked, choice.Value)
		}
		menu.Action = bot.Do("builder set")
		card.Ask(menu)
	}
	card.Offer("Name and stats", bot.Do("builder form"))
	card.Offer("Random character", bot.Do("builder random"))
	if problem, has := errors.AsType[rules.Refusal](b.Check(c)); has {
		card.Say(tell.Warn(problem.Error())...)
	} else if missing := b.missing(c); len(missing) > 0 {
		card.Sayf("Choose a %s, or take a random character.", strings.Join(missing, " and a "))
	} else {
		card.Urge("Create", bot.Do("builder finish"))
	}
	return card
}

func (b Builder[C]) form(c *bot.Call) (bot.Reply, error) {
	name := bot.Input{Option: option.Name.Name, Label: "Name", Required: true, Max: longestCharacterName}
	inputs := slices.Concat([]bot.Input{name}, b.selects(c), b.Inputs)
	for i, input := range inputs {
		inputs[i].Value = c.Text(input.Option)
	}
	return bot.Reply{Form: &bot.Form{Title: "Name and stats", Action: bot.Do("builder set"), Inputs: inputs}}, nil
}

// selects puts the first of the builder's menus in its form, so that one form can make the main choices.
func (b Builder[C]) selects(c *bot.Call) []bot.Input {
	const mostSelects = 2 // The later menus depend on these.
	if b.Menus == nil {
		return nil
	}
	menus := b.Menus(c)
	return rules.Each(menus[:min(len(menus), mostSelects)], func(menu bot.Menu) bot.Input {
		return bot.Input{
			Option: menu.Option,
			Label:  menu.Prompt,
			Select: &bot.Select{Choices: menu.Choices, Most: menu.Most},
		}
	})
}

func (b Builder[C]) random(c *bot.Call) (bot.Reply, error) {
	free := rules.Where(b.Names(c), func(name string) bool {
		_, taken := rules.Exactly(b.Living(c), name)
		return !taken
	})
	chosen := bot.Options{}
	if b.Random != nil {
		chosen = b.Random(c)
	}
	if len(free) > 0 {
		chosen["name"] = free[c.Picks.Roll(len(free))-1]
	}
	for name, value := range chosen {
		c.Options[name] = cmp.Or(c.Options[name], value)
	}
	return b.finish(c)
}

func (b Builder[C]) finish(c *bot.Call) (bot.Reply, error) {
	if missing := b.missing(c); len(missing) > 0 {
		return bot.Reply{}, rules.Refuse("Choose a %s first.", missing[0])
	}
	made, err := b.create(c)
	drafts.Delete(c, c.From.ID)
	reply := bot.Tell(bot.Card{Title: "✏️ " + option.Name.In(c) + " is ready", Tone: bot.Good}).InPlace(true)
	reply.Add(made)
	return reply, err
}

func (b Builder[C]) create(c *bot.Call) (bot.Reply, error) {
	who, card, err := b.Create(c)
	if err == nil {
		err = b.enrol(c, who, option.Name.In(c))
	}
	if err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Post(card())
	reply.Recount(bot.AboutNewcomer, introduce(who)+" joined the party.")
	if b.Joined == nil {
		return reply, nil
	}
	if err := b.Joined(c, who, &reply); err != nil {
		return bot.Reply{}, err
	}
	return reply, nil
}

// enrol saves a new character as the sender's active one.
func (p Party[C]) enrol(c *bot.Call, who C, name string) error {
	if len(p.everyCharacter(c)) >= mostCharacters {
		return rules.Refuse("A campaign holds at most %d characters. Start another with /campaign start.",
			mostCharacters)
	}
	sheet := who.Base()
	sheet.ID, sheet.Player = c.NewID(), c.From.ID
	p.kind().Put(c, sheet.ID, who)
	p.activate(c, c.From.ID, who)
	markPresent(c, sheet, true)
	sheet.Name = name
	return p.christen(c, who, name)
}

// GivenStats reads the option "stats", which may name some, all or none.
func GivenStats(c *bot.Call, order []rules.Stat) (rules.Stats, error) {
	if !statsOption.Given(c) {
		return rules.Stats{}, nil
	}
	return rules.ParseStats(statsOption.In(c), order)
}
