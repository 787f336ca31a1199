package heroes

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) castCommands() []bot.Command {
	return append(g.spells.Commands(g.cast, g.AnyTargetOption("Characters or foes, comma-separated, or party"), g.tests.Using(rules.OnCasting), commands.Edge(), commands.Modifier()),
		bot.Command{Path: "aim", Is: bot.Unlisted, Run: g.Acting(g.aim)},
		bot.Command{Path: "wield", Is: bot.Unlisted, Run: g.Acting(g.wield)},
		bot.Command{Path: "magic", Is: bot.Unlisted | bot.ReadOnly, Run: g.Acting(g.offerMagic)})
}

// offerMagic answers the tracker's button, so that a caster's turn needs no typing.
func (g *game) offerMagic(c *bot.Call, h hero) (bot.Reply, error) {
	card := bot.Card{Author: h.Name, Title: "✨ Magic", Lines: spellLines(h)}
	for _, spell := range g.Book(c).Wielded(h) {
		offerStrike(c, h, spell, &card)
	}
	g.spells.Offer(c, h, &card)
	if f := g.Fight(c); f != nil && h.Class.Can(heroes.Banish) {
		// Every foe is listed, or the menu would tell which are undead.
		foes := commands.Choices(g.FoeTargets(f.Standing()))
		card.Ask(bot.Menu{Prompt: "Banish…", Action: commands.For(h, "banish"), Option: "against", Choices: foes, Most: len(foes)})
	}
	return bot.Tell(card), h.CanCast()
}

// known finds a spell that the hero can cast.
func (g *game) known(c *bot.Call, h hero, name string) (heroes.Spell, error) {
	repertoire := g.Book(c).Repertoire(h)
	_, has := rules.Exactly(repertoire, name)
	if spell, exists := rules.Exactly(g.Book(c).Spells, name); exists && !has {
		return spell, cmp.Or(h.CanCast(), rules.Refuse("%s does not know %s. If the GM grants it, add it with /spells learn.", h.Name, spell.Name))
	}
	spell, err := rules.Find(repertoire, name, "spell of "+h.Name+"'s", "/spells show lists them.")
	return spell, cmp.Or(h.CanCast(), err)
}

func (g *game) cast(c *bot.Call, h hero) (bot.Reply, error) {
	spell, unknown := g.known(c, h, c.Text("spell"))
	s, err := g.circumstances(c, h)
	if err = cmp.Or(unknown, commands.Ready(c, h), err); err != nil {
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
	g.Act(c, h)
	reply.Card().Footer = commands.If(source.FromBook, "Not memorised, so it is read from the book.")
	reply.Say(tell.Warn(commands.If(source.NoBook, "It is not memorised, and the book is not in the pack."))...)
	if source.Gift != "" {
		reply.Sayf("%s: no slot is at stake.", source.Gift)
		return reply, nil
	}
	err = g.testSlot(c, h, spell, s, &reply)
	return reply, err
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
	card.Title, card.Tone = fmt.Sprintf("%s is cast: %s", card.Title, fate), tell.ToneOf(roll.Outcome.Passed())
	card.Say("🎲 Slot test: "+sum(roll), tell.Dots(workings(roll)[1], bot.Bold(slots(h, spell.Level))), fateFails(thrown))
	reply.Decide(string(roll.Outcome), roll.Total())
	return err
}

func slots(h hero, level int) string { return fmt.Sprintf("Level %d slots %s", level, h.Slots(level)) }

// An aiming is a spell that has been rolled, and waits for its targets.
type aiming struct {
	Workings []heroes.Working `json:"workings"`
}

const aimings = commands.Request[*aiming]("aiming")

func (g *game) askAim(c *bot.Call, h hero, spell heroes.Spell, workings []heroes.Working) bot.Reply {
	id, standing := c.NewID(), g.Fight(c).Standing()
	menu := bot.Menu{Prompt: "Pick the targets", Action: commands.For(h, "aim", "id", id), Option: "target", Most: len(standing)}
	menu.Choices = commands.Choices(g.FoeTargets(standing))
	if spell.On == rules.OnOne {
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
	spell := g.Book(c).Spell(h, a.Workings[0].Spell)
	targets, err := asTargets(g.Anyone(c, c.Text("target")))
	reply := commands.By(h, "✨ "+spell.Name)
	for _, w := range a.Workings {
		g.reach(c, h, spell, w, targets, &reply)
	}
	reply.Add(aimings.Close(c, c.Text("id")))
	return reply, err
}
