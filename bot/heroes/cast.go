package heroes

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) spellTargetOption() bot.Option {
	return bot.Option{Name: "target", Help: "Characters or foes, comma-separated, or party", Suggest: func(c *bot.Call, typed string) []string {
		return append(commands.SuggestList(g.Creatures(c), typed), commands.SuggestFoes(g.book.Monsters, typed)...)
	}}
}

func (g *game) knownOption(help string) bot.Option {
	return bot.Option{Name: "spell", Help: help, Required: true, Suggest: g.Suggesting(func(_ *bot.Call, h hero, typed string) []string {
		return commands.SuggestList(g.book.Repertoire(h), typed)
	})}
}

func (g *game) castCommands() []bot.Command {
	options := []bot.Option{
		g.knownOption("One that you know"), g.spellTargetOption(), g.usingOption(rules.OnCasting),
		commands.Edge().As("On the test to keep the slot"), commands.Modifier(), g.Option(), commands.Secret(),
	}
	return []bot.Command{
		{Path: "cast", Help: "Cast a spell", Options: options, Run: g.Acting(g.cast)},
		{Path: "aim", Is: bot.Unlisted, Run: g.Acting(g.aim)},
	}
}

// known finds a spell that the hero can cast.
func (g *game) known(h hero, name string) (heroes.Spell, error) {
	repertoire := g.book.Repertoire(h)
	_, has := rules.Exactly(repertoire, name)
	if spell, exists := rules.Exactly(g.book.Spells, name); exists && !has {
		return spell, cmp.Or(h.CanCast(), rules.Refuse("%s does not know %s. If the GM grants it, add it with /spells learn.", h.Name, spell.Name))
	}
	spell, err := rules.Find(repertoire, name, "spell of "+h.Name+"'s", "/spells show lists them.")
	return spell, cmp.Or(h.CanCast(), err)
}

func (g *game) cast(c *bot.Call, h hero) (bot.Reply, error) {
	spell, unknown := g.known(h, c.Text("spell"))
	s, err := g.circumstances(c, h)
	if err = cmp.Or(unknown, ready(c, h), err); err != nil {
		return bot.Reply{}, err
	}
	source, err := g.table(c).Draw(h, spell)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := commands.By(h, "✨ "+spell.Name)
	if err := g.work(c, h, spell, h.Might(), &reply); err != nil {
		return bot.Reply{}, err
	}
	g.act(c, h)
	reply.Card().Footer = commands.If(source.FromBook, "Not memorised, so it is read from the book.")
	reply.Say(commands.Warn(commands.If(source.NoBook, "It is not memorised, and the book is not in the pack."))...)
	if source.Gift != "" {
		reply.Sayf("%s: no slot is at stake.", source.Gift)
		return reply, nil
	}
	return reply, g.testSlot(c, h, spell, s, &reply)
}

// act notes that a hero in the fight has done something this round.
func (g *game) act(c *bot.Call, h hero) {
	if seat := g.Seat(c, h.ID); seat != nil {
		seat.Acted = true
	}
}

// testSlot follows the spell's effect, which stands whatever is rolled.
func (g *game) testSlot(c *bot.Call, h hero, spell heroes.Spell, s heroes.Circumstances, reply *bot.Reply) error {
	test, err := g.table(c).SlotTest(h, spell, s)
	thrown := test.Roll(c.Dice)
	roll, fate := withoutFate(thrown), "slot kept"
	if !roll.Outcome.Passed() {
		h.LoseSlot(spell.Level)
		fate = "slot lost"
	}
	card := reply.Card()
	card.Title, card.Tone = fmt.Sprintf("%s is cast: %s", card.Title, fate), tone(roll.Outcome.Passed())
	card.Say("🎲 Slot test: "+sum(roll), commands.Dots(workings(roll)[1], bot.Bold(slots(h, spell.Level))), fateFails(thrown))
	reply.Decide(string(roll.Outcome), roll.Total())
	return err
}

func slots(h hero, level int) string { return fmt.Sprintf("Level %d slots %s", level, h.Slots(level)) }

// spellTargets finds whom a spell is cast on. Only what is plain is assumed.
func (g *game) spellTargets(c *bot.Call, h hero, spell heroes.Spell) ([]heroes.Target, error) {
	switch f := g.Fight(c); {
	case c.Has("target") && spell.Raises():
		dead, err := g.Find(c, c.Text("target"))
		return []heroes.Target{heroTarget(dead)}, err
	case c.Has("target"):
		targets, err := g.anyone(c, c.Text("target"))
		if err == nil && len(targets) > 1 && (spell.On == heroes.OnOne || spell.On == heroes.OnSelf) {
			err = rules.Refuse("%s takes one target, and that names %d. Pick one.", spell.Name, len(targets))
		}
		return targets, err
	case spell.On == "" || spell.Raises():
		return nil, nil
	case spell.Harms() && f != nil && len(f.Standing()) == 1:
		return rules.Each(f.Standing(), foeTarget), nil
	case spell.Harms():
		return nil, nil
	case spell.On == heroes.OnSelf || spell.On == heroes.OnOne:
		return []heroes.Target{heroTarget(h)}, nil
	}
	return rules.Each(append(rules.Where(g.Present(c), func(ally hero) bool { return ally != h }), h), heroTarget), nil
}

// An aiming is a spell that has been rolled, and waits for its targets.
type aiming struct {
	Workings []heroes.Working `json:"workings"`
}

const aimings = commands.Request[*aiming]("aiming")

func (g *game) askAim(c *bot.Call, h hero, spell heroes.Spell, workings []heroes.Working) bot.Reply {
	id, standing := c.NewID(), g.Fight(c).Standing()
	menu := bot.Menu{Prompt: "Pick the targets", Action: commands.For(h, "aim", "id", id), Option: "target", Most: len(standing)}
	menu.Choices = rules.Each(standing, func(f foe) bot.Choice { return bot.Choice{Label: f.Name, Value: f.ID} })
	if spell.On == heroes.OnOne {
		menu.Most = 1
	}
	reply := commands.By(h, "✨ Who is caught by "+spell.Name+"?")
	reply.Card().Ask(menu)
	wait := commands.WaitFor(h)
	wait.Fight = true
	aimings.Open(c, id, &aiming{workings}, wait, &reply)
	return reply
}

func (g *game) aim(c *bot.Call, h hero) (bot.Reply, error) {
	a, err := aimings.Find(c)
	if err != nil {
		return bot.Reply{}, err
	}
	spell := g.book.Spell(h, a.Workings[0].Spell)
	targets, err := g.anyone(c, c.Text("target"))
	reply := commands.By(h, "✨ "+spell.Name)
	for _, w := range a.Workings {
		g.reach(c, h, spell, w, targets, &reply)
	}
	reply.Add(aimings.Close(c, c.Text("id")))
	return reply, err
}
