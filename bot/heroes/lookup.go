package heroes

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) entries(c *bot.Call) []commands.Entry {
	all := slices.Concat(
		commands.Entries(g.Book(c).Classes, classCard),
		commands.Entries(g.Book(c).Spells, spellCard),
		commands.Entries(g.Book(c).Monsters, func(m heroes.Monster) bot.Card { return monsterCard(g.table(c), m) }),
		g.shop.Entries(c))
	for _, class := range g.Book(c).Classes {
		all = append(all, commands.Entries(class.Features, func(f heroes.Feature) bot.Card {
			return bot.Card{Author: class.Name + " feature", Title: "📖 " + f.Name, Lines: []string{f.Text}}
		})...)
	}
	return all
}

func classCard(class heroes.Class) bot.Card {
	card := bot.Card{Author: "Class", Title: "📖 " + class.Name, Lines: []string{class.Text}}
	card.Sayf("HP d6+%d, and %d more a level · Hit Die d%d · damage %s, unarmed %s", class.StartHP, class.LevelHP, class.HitDie, class.Damage, class.Unarmed)
	card.Say("Trained with: " + commands.Tags(rules.Where(class.Uses, func(tag rules.Tag) bool { return tag != "unnamed" })))
	card.Say(commands.If(class.AttacksEvery > 0, fmt.Sprintf("One more attack every %d levels.", class.AttacksEvery)))
	if class.Casting != nil {
		card.Sayf("Casts %s spells with %s.", class.Casting.List, class.Casting.Stat)
	}
	for _, f := range class.Features {
		card.Field(f.Name, f.Text)
	}
	return card
}

func spellCard(spell heroes.Spell) bot.Card {
	card := bot.Card{Author: fmt.Sprintf("Level %d %s spell", spell.Level, spell.List), Title: "📖 " + spell.Name, Footer: spell.Note}
	card.Say(spell.Text, commands.If(!spell.Lasts.IsZero(), "Lasts "+spell.Lasts.String()+"."))
	return card
}

func monsterCard(table heroes.Table, m heroes.Monster) bot.Card {
	card := bot.Card{Author: "Monster", Title: "📖 " + m.Name}
	card.Say(commands.Dots(
		commands.If(m.HD > 0, fmt.Sprintf("HD %d", m.HD)+commands.If(m.MaxHD > 0, fmt.Sprintf(" to %d", m.MaxHD))),
		commands.If(m.HD > 0 && len(m.Attacks) == 0, "damage "+table.HDDamage(m.HD).String()),
		commands.If(m.HPDie > 0, fmt.Sprintf("d%d HP for each HD", m.HPDie)),
		commands.If(m.Armor > 0, fmt.Sprintf("%d AP", m.Armor)), commands.Tags(m.Tags)))
	card.Say(commands.Dots(
		commands.If(m.HarmedBy != "", "Harmed only by "+string(m.HarmedBy)+" weapons or better"),
		commands.If(m.NeedsBonus > 0, fmt.Sprintf("Needs a +%d weapon", m.NeedsBonus)),
		commands.If(m.HalfFrom != "", "Half damage from "+string(m.HalfFrom)+" weapons"),
		commands.If(len(m.Immune) > 0, "Immune to "+rules.And(m.Immune)),
		commands.If(m.Regenerates > 0, fmt.Sprintf("Regenerates %d HP a round", m.Regenerates))), m.Text)
	card.Field("Attacks", strings.Join(rules.Each(m.Attacks, attackLine), "\n"))
	card.Field("Or instead", strings.Join(rules.Each(m.Instead, attackLine), "\n"))
	return card
}

func attackLine(a heroes.Attack) string {
	parts := []string{commands.If(a.Count > 1, fmt.Sprintf("%d × ", a.Count)) + a.Name}
	if a.Damage != nil && !a.Damage.IsZero() {
		parts = append(parts, a.Damage.String())
	}
	if a.Rider != nil {
		parts = append(parts, commands.If(a.Rider.Test != "", string(a.Rider.Test)+" save against ")+a.Rider.String())
	}
	return commands.Dots(append(parts, commands.If(!a.Targets.IsZero(), a.Targets.String()+" targets"))...)
}
