package heroes

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) sheets() commands.Sheets[hero] {
	return commands.Sheets[hero]{Card: g.sheet, Fields: sheetFields()}
}

func outlook(h hero) string { return tell.Dots(h.Alignment, strings.Join(h.Languages, ", ")) }

func (g *game) sheet(c *bot.Call, h hero) bot.Card {
	card := bot.Card{Author: h.Name, Title: "📜 " + h.Calling(), Footer: outlook(h)}
	burden := g.burden(c, h)
	armor := fmt.Sprintf("%d AP", h.Armor(h.Effects.Standing()))
	card.Say(tell.Dots(voice().Standing(h), armor, "Purse "+h.Purse.String(), burden[0]))
	card.Say(commands.Scores(h, heroes.Stats()...), arms(h), fatigue(h))
	card.Say(burden[1:]...)
	card.Field("Features", strings.Join(features(c, h), ", "))
	card.Field("Spells", strings.Join(spellLines(h), "\n"))
	g.effects.Fields(c, h, &card)
	g.tests.Offer(c, h, &card, func(aid string) bool { return aid != "Lucky" })
	commands.OfferUsual(h, &card)
	g.shop.OfferKit(h, &card)
	if h.Down() {
		offerReckoning(&card, h)
	}
	g.spells.Offer(c, h, &card)
	return card
}

func arms(h hero) string {
	line := fmt.Sprintf("Damage %s, unarmed %s", h.Class.Damage, h.Class.Unarmed)
	if h.Attacks() > 1 {
		line = tell.Dots(line, rules.Count(h.Attacks(), "attack"))
	}
	return tell.Dots(line, commands.Equipped(h))
}

func features(c *bot.Call, h hero) []string {
	all := rules.Each(h.Class.Features, func(f heroes.Feature) string {
		if len(f.Daily) == 0 {
			return f.Name
		}
		return fmt.Sprintf("%s (%d left today)", f.Name, h.UsesLeft(f.Power, commands.Now(c)))
	})
	if h.Healer {
		all = append(all, "Healer")
	}
	return all
}

func sheetFields() []commands.Field[hero] {
	const mostHP = 1000
	healer := commands.SwitchField("healer", func(h hero) bool { return h.Healer }, func(h hero, on bool) {
		h.Healer = on
	})
	healer.GMOnly = true
	return slices.Concat(
		[]commands.Field[hero]{commands.CountField("level", 1, heroes.MaxLevel, func(h hero) *int { return &h.Level })},
		commands.PoolFields("hp", mostHP, func(h hero) *rules.Pool { return &h.HP }),
		commands.StatFields[hero](heroes.Stats(), 1, heroes.MaxScore),
		[]commands.Field[hero]{
			commands.TextField(
				bot.Option{Name: "alignment", Choices: heroes.Alignments()},
				func(h hero) string { return h.Alignment },
				func(h hero, value string) { h.Alignment = value },
			),
			commands.ListField("languages", func(h hero) *[]string { return &h.Languages }),
			commands.SwitchField("auto-defend", func(h hero) bool { return h.AutoDefend }, func(h hero, on bool) {
				h.AutoDefend = on
			}),
			commands.CountField("sessions", 0, 100, func(h hero) *int { return &h.Sessions }),
			commands.CountField("fatigue", 0, 100, func(h hero) *int { return &h.Fatigue }),
			healer, masteryField(),
		},
		slotFields())
}

func masteryField() commands.Field[hero] {
	return commands.Field[hero]{
		Option: bot.Option{Name: "mastery"},
		Get:    func(h hero) string { return string(h.Mastered) },
		Set:    func(_ *bot.Call, h hero, weapon string) error { return h.Master(weapon) },
	}
}

func slotFields() (fields []commands.Field[hero]) {
	const mostSlots = 9
	for level := 1; level <= highestSpellLevel; level++ {
		fields = append(fields, commands.NumberField(fmt.Sprintf("slots-%d", level), 0, mostSlots,
			func(h hero) int { return h.Slots(level).Now }, func(h hero, left int) { h.SetSlots(level, left) }))
	}
	return fields
}
