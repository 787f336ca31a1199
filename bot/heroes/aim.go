package heroes

import (
	"cmp"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

// An aiming is a spell that has been rolled, and waits for its targets.
type aiming struct {
	Workings []heroes.Working `json:"workings"`
}

const aimings = commands.Request[*aiming]("aiming")

func (g *game) askAim(c *bot.Call, h hero, spell heroes.Spell, workings []heroes.Working) bot.Reply {
	id := c.NewID()
	standing := g.Fight(c).Standing()
	menu := bot.Menu{
		Prompt:  "Pick the targets",
		Action:  option.ID.Set(commands.For(h, "aim"), id),
		Option:  option.Target.Name,
		Choices: commands.Choices(g.FoeTargets(standing)),
		Most:    len(standing),
	}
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

func (g *game) aim(s *scene.Scene, h hero) error {
	waiting, err := aimings.Find(s.Call)
	if err != nil {
		return err
	}
	targets, err := commands.Actors(g.Anyone(s.Call, option.Target.In(s)))
	if err != nil {
		return err
	}
	if err := commands.UnlessGM(s.Call, heroes.MayAttack(s.Play, h, targets)); err != nil {
		return err
	}
	spell := g.Book(s.Call).Spell(h, waiting.Workings[0].Spell)
	spell.Element = cmp.Or(waiting.Workings[0].Element, spell.Element)
	s.Title(h, "✨ "+spell.Name)
	for _, w := range waiting.Workings {
		g.table(s.Call).Reach(s.Play, h, spell, w, targets)
	}
	s.Add(aimings.Close(s.Call, option.ID.In(s)))
	return nil
}
