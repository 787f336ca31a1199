package monstersmagic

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
	mm "tablekeeper/rules/monstersmagic"
)

func (g *game) sheets() commands.Sheets[character] {
	fields := commands.StatFields[character](mm.Stats(), -2, 5)
	for i, stat := range mm.Stats() {
		fields[i].Set = func(_ *bot.Call, pc character, value string) error {
			score, err := strconv.Atoi(value)
			if err != nil {
				return err
			}
			return pc.SetStat(stat, score)
		}
	}
	talents := commands.TextField(bot.Option{Name: "talents"}, talentsOf, func(pc character, list string) {
		pc.Talents = rules.Each(commands.Split(list), func(name string) mm.Talent { return mm.Talent{Name: name} })
	})
	fields = append(fields, commands.PoolFields("hp", 1000, func(pc character) *rules.Pool { return &pc.HP })...)
	fields = append(fields,
		commands.CountField("level", 1, mm.MaxLevel, func(pc character) *int { return &pc.Level }),
		commands.CountField("fatigue", 0, mm.MaxFatigue, func(pc character) *int { return &pc.Fatigue }),
		commands.CountField("exhaustion", 0, mm.MaxExhaustion, func(pc character) *int { return &pc.Exhaustion }),
		commands.CountField("luck-points", 0, 20, func(pc character) *int { return &pc.LuckPoints }),
		commands.SwitchField("unconscious", func(pc character) bool { return pc.Spent }, func(pc character, on bool) {
			pc.Spent = on
		}),
		commands.ListField("heritages", func(pc character) *[]string { return &pc.Heritages }),
		commands.ListField("techniques", func(pc character) *[]string { return &pc.Techniques }),
		talents,
	)
	return commands.Sheets[character]{Card: g.sheet, Fields: fields}
}

func talentsOf(pc character) string {
	names := rules.Each(pc.Talents, func(t mm.Talent) string {
		if t.Expert {
			return t.Name + " (expertise)"
		}
		return t.Name
	})
	return strings.Join(names, ", ")
}

func origins(pc character) string {
	line := tell.Dots(pc.Lineage, tell.List(pc.Traits), strings.Join(pc.Heritages, ", "))
	if len(pc.Talents) > 0 {
		line = tell.Dots(line, "Talents: "+talentsOf(pc))
	}
	return line
}

func standing(pc character) string {
	return fmt.Sprintf("Prowess %d · Luck Points %d/%d", pc.Prowess(), pc.LuckPoints, pc.LuckPool())
}

func (g *game) sheet(c *bot.Call, pc character) bot.Card {
	long, high := pc.Jumps()
	card := bot.Card{Author: pc.Name, Title: "📜 " + pc.Calling()}
	card.Footer = fmt.Sprintf("%s · speed %d feet · jumps %d feet, or %d up; with a run, %d and %d",
		pc.TierName(), pc.Speed(), long, high, long+5, high+1)
	load := burden(c, pc)
	card.Say(bot.Bold(pc.Health()), commands.Scores(pc, mm.Stats()...), standing(pc))
	card.Say(tell.Dots(load[0], "Purse "+pc.Purse.String()), commands.Equipped(pc), origins(pc))
	card.Say(load[1:]...)
	card.Field("Feats", tell.List(pc.Feats))
	card.Field("Loadouts", loadouts(pc))
	card.Field("Spells", strings.Join(spellLines(pc), "\n"))
	g.effects.Fields(c, pc, &card)
	g.tests.Offer(c, pc, &card, rules.Knows(pc.Talents))
	commands.OfferUsual(pc, &card)
	g.shop.OfferKit(pc, &card)
	card.Ask(bot.Menu{
		Prompt:  "Use a technique…",
		Action:  commands.For(pc, "mm technique"),
		Option:  option.Name.Name,
		Choices: choicesOf(g.Book(c).TechniquesOf(pc)),
	})
	g.spells.Offer(c, pc, &card)
	return card
}

var expertise = option.Switch("expertise", "Both dice become d12s")

func (g *game) growthCommands() []bot.Command {
	levels := commands.Levels[character]{
		Level:  func(pc character) int { return pc.Level },
		Choice: mayRise,
		Rise:   scene.Hook(g, g.rise),
	}
	talent := []bot.Option{
		option.Name.UpTo(40).As("Something specific, earned or learned").Needed(),
		expertise.Option,
		g.Option(),
	}
	lesson := []bot.Option{suggesting(option.Name, g.lessons).As("A feat or a technique").Needed(), g.Option()}
	return []bot.Command{
		levels.Command(),
		{Path: "mm talent", Help: "Gain a talent, or expertise in one", Options: talent, Run: g.Keeping(gainTalent)},
		{
			Path:    "mm learn",
			Help:    "Take a feat, or learn a technique",
			Options: lesson,
			Run:     g.Keeping(scene.With(g, g.takeLesson)),
		},
	}
}

// mayRise offers no choice, as the feat is chosen after the level is gained.
func mayRise(_ *bot.Call, pc character) (bot.Menu, error) {
	if pc.Level >= mm.MaxLevel {
		return bot.Menu{}, rules.Refuse("%s is at level %d, the highest there is.", pc.Name, mm.MaxLevel)
	}
	return bot.Menu{}, nil
}

func (g *game) takeLesson(s *scene.Scene, pc character) error {
	s.Title(pc, "⭐ Something new")
	return g.study(s, pc, option.Name.In(s))
}

func gainTalent(c *bot.Call, pc character) (bot.Reply, error) {
	talent := mm.Talent{Name: strings.ReplaceAll(option.Name.In(c), ",", ""), Expert: expertise.In(c)}
	if err := pc.Master(talent); err != nil {
		return bot.Reply{}, err
	}
	reply := commands.By(pc, "⭐ Talents")
	reply.Say(talentsOf(pc))
	return reply, nil
}

func (g *game) lessons(c *bot.Call) []commands.Spell {
	techniques := rules.Where(g.Book(c).Techniques, func(t mm.Technique) bool { return !t.Basic })
	return slices.Concat(listed(g.Book(c).Feats), listed(techniques))
}

func (g *game) study(s *scene.Scene, pc character, name string) error {
	book := g.Book(s.Call)
	lesson, err := rules.Find(g.lessons(s.Call), name, "feat or technique", homebrewHint)
	if err != nil {
		return err
	}
	s.Say(tell.Dots(bot.Bold(lesson.Name), lesson.Text))
	if feat, is := rules.Exactly(book.Feats, lesson.Name); is {
		return g.takeFeat(s, pc, feat)
	}
	switch technique, _ := rules.Exactly(book.Techniques, lesson.Name); {
	case slices.Contains(pc.Techniques, technique.Name):
		return rules.Refuse("%s knows %s already.", pc.Name, technique.Name)
	case technique.Rare && !s.IsGM():
		return s.OnlyGM("grant a rare technique")
	}
	pc.Techniques = append(pc.Techniques, lesson.Name)
	return nil
}

func (g *game) takeFeat(s *scene.Scene, pc character, feat mm.Feat) error {
	if err := pc.Take(feat); err != nil {
		return err
	}
	if feat.Casts != "" {
		g.Book(s.Call).Study(pc)
		s.Say(spellLines(pc)...)
	}
	if feat.HP != 0 {
		s.Say(bot.Bold("HP " + pc.HP.String()))
	}
	return nil
}

func (g *game) rise(s *scene.Scene, pc character) error {
	pc.Level++
	s.Say(tell.Dots(pc.TierName(), standing(pc)))
	if _, charms := pc.SpellsAllowed(); charms > len(pc.Charms) {
		s.Say("There is room for another charm: /spells learn.")
	}
	if option.Chosen.Given(s) {
		return g.study(s, pc, option.Chosen.In(s))
	}
	open := rules.Where(g.Book(s.Call).Feats, func(feat mm.Feat) bool { return pc.CanTake(feat) == nil })
	action := s.Once(commands.For(pc, "mm learn"))
	s.Card().Ask(bot.Menu{Prompt: "Take a feat", Action: action, Option: option.Name.Name, Choices: choicesOf(open)})
	return nil
}
