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
	card.Sayf(
		"HP d6+%d, and %d more a level · Hit Die d%d · damage %s, unarmed %s",
		class.StartHP,
		class.LevelHP,
		class.HitDie,
		class.Damage,
		class.Unarmed,
	)
	named := rules.Where(class.Uses, func(tag rules.Tag) bool { return tag != "unnamed" })
	card.Say("Trained with: " + commands.Tags(named))
	if class.AttacksEvery > 0 {
		card.Sayf("One more attack every %d levels.", class.AttacksEvery)
	}
	if class.Casting != nil {
		card.Sayf(
			"Casts %s spells with %s, and starts with %s of them.",
			class.Casting.List,
			class.Casting.Stat,
			class.Casting.Knows,
		)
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
	line := "A new level rolls twice for " + stats
	if class.Slow {
		line += ", and takes one more session"
	}
	return line + "."
}

func slotTable(rows [][]int) string {
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = fmt.Sprintf("Level %d: %s", i+1, tell.Series(row))
	}
	return strings.Join(lines, "\n")
}

func spellCard(spell heroes.Spell) bot.Card {
	card := bot.Card{
		Author: fmt.Sprintf("Level %d %s spell", spell.Level, spell.List),
		Title:  "📖 " + spell.Name,
		Footer: tell.Dots(spell.Note, partlyOurs(spell.Ours)),
	}
	card.Say(spell.Text)
	if !spell.Lasts.IsZero() {
		card.Sayf("Lasts %s.", spell.Lasts.String())
	}
	if spell.Story {
		card.Say("The GM says what comes of it.")
	}
	return card
}

func partlyOurs(is bool) string {
	if !is {
		return ""
	}
	return "Some of these figures are Tablekeeper's own, as the book gives none."
}

func monsterCard(table heroes.Table, m heroes.Monster) bot.Card {
	card := bot.Card{Author: "Monster", Title: "📖 " + m.Name}
	card.Say(monsterFigures(table, m), m.Text)
	card.Say(m.Traits()...)
	line := func(a heroes.Attack) string { return attackLine(a, table.HDDamage(m.HD)) }
	card.Field("Attacks", strings.Join(rules.Each(m.Attacks, line), "\n"))
	card.Field("Or instead", strings.Join(rules.Each(m.Instead, line), "\n"))
	card.Field("Powers", commands.PowerLines(m.Powers))
	card.Footer = partlyOurs(m.Ours || slices.ContainsFunc(m.Powers, func(p rules.Power) bool { return p.Ours }))
	return card
}

func monsterFigures(table heroes.Table, m heroes.Monster) string {
	var parts []string
	if m.HD > 0 {
		hd := fmt.Sprintf("HD %d", m.HD)
		if m.MaxHD > 0 {
			hd += fmt.Sprintf(" to %d", m.MaxHD)
		}
		parts = append(parts, hd)
	}
	if m.HD > 0 && len(m.Attacks) == 0 {
		parts = append(parts, "damage "+table.HDDamage(m.HD).String())
	}
	if m.HPDie > 0 {
		parts = append(parts, fmt.Sprintf("d%d HP for each HD", m.HPDie))
	}
	if m.Armor > 0 {
		parts = append(parts, fmt.Sprintf("%d AP", m.Armor))
	}
	parts = append(parts, commands.Tags(m.Tags))
	return tell.Dots(parts...)
}

func attackLine(a heroes.Attack, usual dice.Formula) string {
	name := a.Name
	if a.Count > 1 {
		name = fmt.Sprintf("%d × %s", a.Count, a.Name)
	}
	if a.PerHD {
		name += ", once for each HD"
	}
	parts := []string{name}
	if a.Kind == heroes.Ranged {
		parts = append(parts, "ranged")
	}
	if damage := cmp.Or(a.Damage, &usual); a.Kind != heroes.Uncanny && !damage.IsZero() {
		parts = append(parts, damage.String())
	}
	if a.Rider != nil {
		parts = append(parts, riderLine(a.Rider))
	}
	for _, rider := range a.Also {
		parts = append(parts, riderLine(&rider))
	}
	if a.Critical {
		parts = append(parts, "damage dice doubled")
	}
	if !a.AllLand.IsZero() {
		parts = append(parts, a.AllLand.String()+" more if all land")
	}
	parts = append(parts, a.Text)
	if !a.Targets.IsZero() {
		parts = append(parts, a.Targets.String()+" targets")
	}
	if a.Kind == heroes.Breath {
		parts = append(parts, string(a.Test)+" save for half")
	}
	return tell.Dots(parts...)
}

func riderLine(r *heroes.Rider) string {
	line := r.String()
	if r.Test != "" {
		save := string(r.Test)
		if r.StatBonus != 0 {
			save += " " + rules.Signed(r.StatBonus)
		}
		line = save + " save against " + line
	}
	if r.Venom {
		line += ": " + r.Harm()
	}
	if r.UpTo > 0 {
		line += fmt.Sprintf(", up to %d HD or levels", r.UpTo)
	}
	if r.IfWounded {
		line += ", if it wounds"
	}
	if !r.Rounds.IsZero() {
		line += " for " + r.Rounds.String() + " rounds"
	}
	return line
}
