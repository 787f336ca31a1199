package sixsiders

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/sixsiders"
)

const inTown = "town"

func (g *game) levels() commands.Levels[hero] {
	return commands.Levels[hero]{Level: func(h hero) int { return h.Level }, Choice: g.newSpells, Rise: g.train}
}

func (g *game) townCommands() []bot.Command {
	rests := commands.Rests[hero, foe]{World: g.World, Take: g.rest, Kinds: []commands.Rest{
		{Name: inTown, Title: "🌙 A day's rest in town", Lasts: rules.Day},
		{Name: "night", Title: "🌙 A night's rest", Lasts: 8 * rules.Hour, TillDawn: true},
	}}
	sessions := commands.Sessions[hero]{
		Arrive: func(_ *bot.Call, h hero, _ *bot.Reply) { h.Trained = false },
		Leave: func(c *bot.Call, h hero, reply *bot.Reply) {
			if _, err := g.Book(c).TrainingCost(h); err == nil {
				g.levels().Offer(h, reply)
			}
		},
	}
	return append(sessions.Commands(), rests.Command(), g.levels().Command())
}

func (g *game) rest(c *bot.Call, kind commands.Rest, party []hero, pass func(), reply *bot.Reply) error {
	pass()
	for _, h := range party {
		var healed string
		if h.Sleep(); kind.Name == inTown && !h.HP.Full() {
			healed = "💚 " + tell.Tallied(g.table(c).Convalesce(h))
			h.Effects.Cure(sixsiders.Unconscious)
		}
		ready := len(h.Slots) > 0 && !slices.ContainsFunc(h.Slots, func(s sixsiders.Slot) bool { return s.Spent })
		commands.SayOf(reply, h, healed, bot.Bold(h.Health()), commands.If(ready, "spells memorised"), commands.If(!ready && len(h.Slots) > 0, "no spellbook to memorise from"))
	}
	return nil
}

func (g *game) newSpells(c *bot.Call, h hero) (bot.Menu, error) {
	_, err := g.Book(c).TrainingCost(h)
	among := rules.Where(g.unknownTo(c, h), func(spell sixsiders.Spell) bool { return spell.Level == h.NewSpellLevel() })
	return bot.Menu{Prompt: fmt.Sprintf("Choose your first spell of level %d.", h.NewSpellLevel()), Choices: commands.SpellChoices(listed(among))}, err
}

func (g *game) train(c *bot.Call, h hero, reply *bot.Reply) error {
	chosen, err := g.findSpells(c, c.Text("choice"))
	if err != nil {
		return err
	} else if len(chosen) > 1 || len(chosen) == 1 && chosen[0].Level != h.NewSpellLevel() {
		return rules.Refuse("One spell is chosen, and only when a new spell level opens. Leave out the choice to be asked.")
	}
	cost, _ := g.Book(c).TrainingCost(h) // newSpells has checked it
	faces, err := g.table(c).Train(h, cost, chosen)
	reply.Say(tell.Dots("🎲 "+hitDie(faces), bot.Bold(h.Health())), tell.Dots("Paid "+cost.String(), "Purse "+h.Purse.String()), bonuses(h))
	reply.Say(spellLines(h)...)
	g.spells.OfferOwed(c, h, reply.Card())
	return err
}

func hitDie(faces []int) string {
	rerolled := rules.Each(faces[:len(faces)-1], func(face int) string { return bot.Strike(strconv.Itoa(face)) })
	return "Hit die: " + strings.Join(append(rerolled, tell.Number(faces[len(faces)-1])), " ")
}
