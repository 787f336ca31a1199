package durf

import (
	"cmp"
	"fmt"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/durf"
)

func (g *game) levels() commands.Levels[character] {
	return commands.Levels[character]{Level: func(pc character) int { return pc.HD - pc.Unchosen }, Choice: g.gains, Rise: g.rise}
}

func (g *game) advanceCommands() []bot.Command {
	options := []bot.Option{
		{Name: "amount", Help: "Gold's worth of treasure for each, besides what /coins split has counted"},
		g.fights.FoesOption().As("Foes outsmarted, or beaten outside a /fight"), g.Option().As("Only this character"),
	}
	return append(commands.Sessions[character]{Leave: func(_ *bot.Call, pc character, reply *bot.Reply) { g.award(pc, reply) }}.Commands(),
		g.levels().Command(), bot.Command{Path: "durf xp", Help: "Award XP now, with all that is owed", Options: options, Is: bot.GMOnly | bot.Notable, Run: g.grant})
}

func (g *game) award(pc character, reply *bot.Reply) {
	xp := pc.Pending
	pc.Pending = 0
	pc.Award(xp)
	commands.SayOf(reply, pc, fmt.Sprintf("%d XP gained", xp), progress(pc), commands.If(pc.Status == rules.Retired, "retires with a thirteenth Hit Die"))
	if pc.Unchosen > 0 && pc.Status == "" {
		g.levels().Offer(pc, reply)
	}
}

func progress(pc character) string {
	return fmt.Sprintf("HD %d · XP %d/%d", pc.HD, pc.XP, pc.NextHD())
}

func (g *game) grant(c *bot.Call) (bot.Reply, error) {
	treasure, unread := rules.ParseCoins(cmp.Or(c.Text("amount"), "0"))
	party, foes, err := g.Present(c), []foe(nil), error(nil)
	if c.Has("foes") {
		foes, err = g.Guards(c, "foes")
	}
	if c.Has("character") {
		pc, absent := g.Actor(c)
		party, err = []character{pc}, cmp.Or(err, absent)
	}
	if err = cmp.Or(unread, err); err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Post(bot.Card{Title: "⭐ Experience", Tone: bot.Good})
	for _, pc := range party {
		pc.Pending += durf.XPOf(treasure) + durf.XPFor(foes)
		g.award(pc, &reply)
	}
	return reply, nil
}

func retires(pc character) bool { return pc.Unchosen == 0 && pc.HD >= durf.MaxPCHD }

func (g *game) gains(c *bot.Call, pc character) (menu bot.Menu, err error) {
	if retires(pc) {
		return menu, nil
	}
	menu.Prompt = "A new Hit Die brings +1 to an attribute, or a new spell. For one of your own, type its name as the choice."
	for _, stat := range durf.Stats() {
		menu.Choices = append(menu.Choices, bot.Choice{Label: string(stat) + " +1", Value: string(stat)})
	}
	menu.Choices = append(menu.Choices, commands.SpellChoices(listed(g.unknownTo(c, pc)))...)
	return menu, nil
}

// chosen reads the gain of a Hit Die. Any name can be a new spell, so "STR +1"
// or "will" must first be tried as an attribute, or as the start of a known name.
func (g *game) chosen(c *bot.Call) string {
	typed := strings.TrimSpace(strings.Replace(c.Text("choice"), "+1", "", 1))
	if gain, err := rules.Find(append(rules.AsNamed(durf.Stats()), rules.AsNamed(g.Book(c).Spells)...), typed, "gain", ""); err == nil {
		return rules.NameOf(gain)
	}
	return c.Text("choice")
}

func (g *game) rise(c *bot.Call, pc character, reply *bot.Reply) (err error) {
	if pc.Unchosen == 0 {
		reply.Card().Footer = commands.If(pc.XP < pc.NextHD(), fmt.Sprintf("Early, with %d of %d XP.", pc.XP, pc.NextHD()))
		pc.Rise()
	}
	if pc.Status == rules.Retired {
		reply.Sayf("With a thirteenth Hit Die, %s retires from adventuring. The sheet is kept.", pc.Name)
		return nil
	}
	pc.Unchosen--
	choice := g.chosen(c)
	if stat, is := rules.Exactly(durf.Stats(), choice); is {
		err = pc.Train(stat)
		reply.Say("Rises to " + bot.Bold(commands.Scores(pc, stat)))
	} else {
		spell := g.Book(c).Spell(choice)
		err = pc.Learn(spell)
		reply.Say("Learns " + bot.Bold(spell.Name))
	}
	reply.Say(progress(pc))
	return err
}
