package heroes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/heroes"
)

func (g *game) entries(c *bot.Call) []commands.Entry {
	all := slices.Concat(
		commands.Entries(g.Book(c).Classes, classCard),
		commands.Entries(g.Book(c).Spells, spellCard),
		commands.Entries(g.Readable(c).Monsters, func(m heroes.Monster) bot.Card { return monsterCard(g.table(c), m) }),
		g.shop.Entries(c), g.hirelings().Entries(c), primer(g.table(c)))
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
		card.Sayf("Casts %s spells with %s, and starts with %s of them.", class.Casting.List, class.Casting.Stat, class.Casting.Knows)
	}
	card.Say(growth(class))
	for _, f := range class.Features {
		card.Field(f.Name, f.Text)
	}
	if class.Casting != nil {
		card.Field("Slots, from spell level 1 up", slotTable(class.Casting.Slots))
	}
	return card
}

func growth(class heroes.Class) string {
	among, choose := class.Doubles()
	stats := rules.Or(rules.Each(among, rules.NameOf))
	if choose > 1 {
		stats = "any " + rules.Count(choose, "stat")
	}
	return "A new level rolls twice for " + stats + commands.If(class.Slow, ", and takes one more session") + "."
}

func slotTable(rows [][]int) string {
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = fmt.Sprintf("Level %d: %s", i+1, tell.Series(row))
	}
	return strings.Join(lines, "\n")
}

func spellCard(spell heroes.Spell) bot.Card {
	card := bot.Card{Author: fmt.Sprintf("Level %d %s spell", spell.Level, spell.List), Title: "📖 " + spell.Name, Footer: spell.Note}
	card.Say(spell.Text, commands.If(!spell.Lasts.IsZero(), "Lasts "+spell.Lasts.String()+"."))
	return card
}

func monsterCard(table heroes.Table, m heroes.Monster) bot.Card {
	card := bot.Card{Author: "Monster", Title: "📖 " + m.Name}
	card.Say(tell.Dots(
		commands.If(m.HD > 0, fmt.Sprintf("HD %d", m.HD)+commands.If(m.MaxHD > 0, fmt.Sprintf(" to %d", m.MaxHD))),
		commands.If(m.HD > 0 && len(m.Attacks) == 0, "damage "+table.HDDamage(m.HD).String()),
		commands.If(m.HPDie > 0, fmt.Sprintf("d%d HP for each HD", m.HPDie)),
		commands.If(m.Armor > 0, fmt.Sprintf("%d AP", m.Armor)), commands.Tags(m.Tags)))
	card.Say(tell.Dots(
		commands.If(m.HarmedBy != "", "Harmed only by "+string(m.HarmedBy)+" weapons or better"),
		commands.If(m.NeedsBonus > 0, fmt.Sprintf("Needs a +%d weapon", m.NeedsBonus)),
		commands.If(m.HalfFrom != "", "Half damage from "+string(m.HalfFrom)+" weapons"),
		commands.If(len(m.Immune) > 0, "Immune to "+rules.And(m.Immune)),
		commands.If(m.Regenerates > 0, fmt.Sprintf("Regenerates %d HP a round", m.Regenerates))), m.Text)
	card.Say(rules.Each(m.Edges, quirkLine)...)
	line := func(a heroes.Attack) string { return attackLine(a, table.HDDamage(m.HD)) }
	card.Field("Attacks", strings.Join(rules.Each(m.Attacks, line), "\n"))
	card.Field("Or instead", strings.Join(rules.Each(m.Instead, line), "\n"))
	return card
}

func quirkLine(q heroes.Quirk) string {
	tests := rules.Each(q.Tests, func(occasion rules.Occasion) string { return string(occasion) })
	if q.Stat != "" {
		tests = append(tests, string(q.Stat))
	}
	edge := commands.If(q.Edge == rules.Advantage, "Advantage") + commands.If(q.Edge == rules.Disadvantage, "Disadvantage")
	return fmt.Sprintf("Heroes have %s on %s tests against it.", edge, rules.And(tests))
}

func attackLine(a heroes.Attack, usual dice.Formula) string {
	damage := cmp.Or(a.Damage, &usual)
	return tell.Dots(commands.If(a.Count > 1, fmt.Sprintf("%d × ", a.Count))+a.Name,
		commands.If(a.Kind == heroes.Ranged, "ranged"),
		commands.If(a.Kind != heroes.Uncanny && !damage.IsZero(), damage.String()),
		riderLine(a.Rider),
		commands.If(!a.Targets.IsZero(), a.Targets.String()+" targets"),
		commands.If(a.Kind == heroes.Breath, string(a.Test)+" save for half"))
}

func riderLine(r *heroes.Rider) string {
	if r == nil {
		return ""
	}
	save := string(r.Test) + commands.If(r.StatBonus != 0, " "+rules.Signed(r.StatBonus)) + " save against "
	return commands.If(r.Test != "", save) + r.String() + commands.If(r.Venom, ": "+r.Harm()) +
		commands.If(!r.Rounds.IsZero(), " for "+r.Rounds.String()+" rounds")
}
