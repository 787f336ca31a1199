package sixsiders

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/sixsiders"
)

func (g *game) harmCommands() []bot.Command {
	kind := option.Kind.Suggested("What it is made of, such as fire", option.Among(sixsiders.Elements()))
	harm := commands.Harm[hero, foe]{World: g.World, Options: []bot.Option{kind}, Deal: deal}
	return append(harm.Commands(), g.fates().Command())
}

func deal(s *scene.Scene, target act.Actor, harm act.Harm) error {
	if option.Kind.Given(s) {
		elements := sixsiders.Elements()
		element, err := rules.Find(elements, option.Kind.In(s), "kind of damage", "There are: "+tell.List(elements)+".")
		if err != nil {
			return err
		}
		harm.Kinds = sixsiders.KindsOf(element)
	}
	s.Hurt(target, harm)
	return nil
}

const slain = "Slain"

// fates ask the GM whether a hero dies. The detail is the level and HP that
// they were left with, so that an answer cannot kill one who has recovered.
func (g *game) fates() commands.Question[hero, string] {
	return commands.Question[hero, string]{Name: "fate", Is: bot.Notable, Answer: decideFate}
}

func decideFate(c *bot.Call, h hero, health, answer string) (bot.Reply, error) {
	switch {
	case health != h.Health():
		return commands.By(h, "🩸 Past the worst: "+h.Health()), nil
	case answer == slain:
		return obituary(c, h, h.Slay()), nil
	case h.Down():
		h.Effects.Add(sixsiders.Unconscious.Effect())
		return commands.By(h, "🩸 Unconscious, until any healing comes"), nil
	}
	return commands.By(h, "🩸 Spared"), nil
}

// obituary tells of a death, and of what may yet come of it.
func obituary(c *bot.Call, h hero, risesAs string) bot.Reply {
	reply := commands.Obituary(h, slain)
	if risesAs != "" {
		reply.Sayf("%s will rise as one more %s.", h.Name, risesAs)
		reply.Card().Offer("GM: it rises in this fight", c.Once(bot.Do("fight add", "foes", risesAs)))
	}
	if h.Pack.Tagged(sixsiders.Regenerating) != nil && !h.Burned {
		reply.Say("Something that they carry may yet bring them back, in time.")
	}
	return reply
}

func (g *game) askFate(s *scene.Scene, h hero, title, mercy string) {
	card := bot.Card{Author: h.Name, Title: "🩸 " + title, Lines: []string{"Whoever did it chooses, through the GM."}}
	s.Add(g.fates().Put(s.Call, h, h.Health(), commands.OnGM(), card, bot.Choose(slain), bot.Choose(mercy)))
}

// pass lets rings heal, and lycanthropy take hold, as time goes by.
func (g *game) pass(s *scene.Scene, since rules.Time) {
	for _, h := range append(g.Living(s.Call), g.Slain(s.Call)...) {
		h.Endure(s.Play, since)
	}
	lights.Burn(s, g.Company(s.Call), since)
}
