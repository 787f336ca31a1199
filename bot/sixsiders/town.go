package sixsiders

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/sixsiders"
)

const inTown = "town"

func (g *game) levels() commands.Levels[hero] {
	return commands.Levels[hero]{
		Level:  func(h hero) int { return h.Level },
		Choice: g.newSpells,
		Rise:   scene.Hook(g, g.train),
	}
}

func (g *game) townCommands() []bot.Command {
	rests := commands.Rests[hero, foe]{World: g.World, Take: g.Resting(g.rest), Kinds: []commands.Rest{
		{Name: inTown, Title: "🌙 A day's rest in town", Lasts: rules.Day},
		{Name: "night", Title: "🌙 A night's rest", Lasts: 8 * rules.Hour, TillDawn: true},
	}}
	sessions := commands.Sessions[hero]{
		Arrive: scene.Notice(g, func(_ *scene.Scene, h hero) { h.Trained = false }),
		Leave:  scene.Notice(g, g.offerTraining),
		Remind: scene.Notice(g, g.offerTraining),
	}
	return append(sessions.Commands(), rests.Command(), g.levels().Command())
}

func (g *game) offerTraining(s *scene.Scene, h hero) {
	if _, err := g.Book(s.Call).TrainingCost(h); err == nil {
		g.levels().Offer(h, s.Reply())
	}
}

func (g *game) rest(s *scene.Scene, r commands.Resting[hero]) error {
	r.Pass()
	for _, h := range r.Party {
		h.Sleep()
		var healed string
		if r.Name == inTown && !h.HP.Full() {
			before := h.HP.Now
			healed = "💚 " + tell.Tallied(g.table(s.Call).Convalesce(h))
			h.OfferRest(s.Play, h.HP.Now-before)
			h.Effects.Cure(sixsiders.Unconscious)
		}
		s.SayOf(h, healed, bot.Bold(h.Health()), memorising(h))
	}
	return nil
}

func memorising(h hero) string {
	switch {
	case len(h.Slots) == 0:
		return ""
	case slices.ContainsFunc(h.Slots, func(s sixsiders.Slot) bool { return s.Spent }):
		return "no spellbook to memorise from"
	}
	return "spells memorised"
}

func (g *game) newSpells(c *bot.Call, h hero) (bot.Menu, error) {
	level := h.NewSpellLevel()
	among := rules.Where(g.unknownTo(c, h), func(spell sixsiders.Spell) bool { return spell.Level == level })
	menu := bot.Menu{
		Prompt:  fmt.Sprintf("Choose your first spell of level %d.", level),
		Choices: commands.SpellChoices(listed(among)),
	}
	_, err := g.Book(c).TrainingCost(h)
	return menu, err // The choices are suggested even to a hero who cannot train yet.
}

func (g *game) train(s *scene.Scene, h hero) error {
	chosen, err := g.findSpells(s.Call, option.Chosen.In(s))
	if err != nil {
		return err
	}
	if len(chosen) > 1 || len(chosen) == 1 && chosen[0].Level != h.NewSpellLevel() {
		return rules.Refuse("One spell is chosen, and only when a new spell level opens. " +
			"Leave out the choice to be asked.")
	}
	cost, err := g.Book(s.Call).TrainingCost(h)
	if err != nil {
		return err
	}
	faces, err := g.table(s.Call).Train(h, cost, chosen)
	if err != nil {
		return err
	}
	s.Say(tell.Dots("🎲 "+hitDie(faces), bot.Bold(h.Health())))
	s.Say(tell.Dots("Paid "+cost.String(), "Purse "+h.Purse.String()), bonuses(h))
	s.Say(spellLines(h)...)
	h.OfferHitDie(s.Play)
	g.spells.OfferOwed(s.Call, h, s.Card())
	return nil
}

func hitDie(faces []int) string {
	rerolled := rules.Each(faces[:len(faces)-1], func(face int) string { return bot.Strike(strconv.Itoa(face)) })
	return "Hit die: " + strings.Join(append(rerolled, tell.Number(faces[len(faces)-1])), " ")
}
