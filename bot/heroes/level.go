package heroes

import (
	"fmt"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) levelCommands() []bot.Command {
	choice := bot.Option{Name: "choice", Help: "What the book lets you choose; you are asked, unless given", Suggest: g.Suggesting(func(_ *bot.Call, h hero, typed string) []string {
		among, _ := h.Class.Doubles()
		return commands.SuggestList(among, typed)
	})}
	return []bot.Command{{Path: "levelup", Help: "Gain a level", Options: []bot.Option{choice, g.Option()}, Is: bot.Notable, Run: g.Keeping(g.rise)}}
}

// levelUp is good only from the hero's present level, so a double click gains one.
func levelUp(h hero) bot.Action { return commands.For(h, "levelup", "from", strconv.Itoa(h.Level)) }

func (g *game) rise(c *bot.Call, h hero) (bot.Reply, error) {
	switch err := h.CanRise(); {
	case err != nil:
		return bot.Reply{}, err
	case c.Has("from") && c.Int("from") != h.Level:
		return bot.Reply{}, rules.Refuse("%s has gained that level already, so nothing was done.", h.Name)
	case !c.Has("choice"):
		return askDoubles(h), nil
	}
	choice := strings.Join(strings.Fields(strings.NewReplacer(",", " ", " and ", " ").Replace(c.Text("choice"))), ",")
	doubled, err := rules.FindAll(heroes.Stats(), choice, "stat", "Leave out the choice to pick from a list.")
	if err != nil {
		return bot.Reply{}, err
	}
	needed, survived, attacks := h.SessionsNeeded(sessionsPerLevel.Number(c)), h.Sessions, h.Attacks()
	advance, err := g.table(c).LevelUp(h, doubled)
	reply := bot.Post(bot.Card{Author: h.Name, Title: "⭐ " + h.Calling(), Tone: bot.Good})
	reply.Say(commands.Dots("💚 "+commands.Thrown(advance.HP)+" more", bot.Bold(h.Health())))
	reply.Say(rules.Each(advance.Stats, statRoll)...)
	reply.Say(commands.If(h.Attacks() > attacks, rules.Count(h.Attacks(), "attack")+" a round"))
	reply.Say(spellLines(h)...)
	reply.Card().Footer = commands.If(survived < needed, fmt.Sprintf("Early, after %d of %d sessions.", survived, needed))
	return reply, err
}

func statRoll(roll heroes.StatRoll) string {
	line := fmt.Sprintf("🎲 %s %d: %s", roll.Stat, roll.Was, strings.Join(rules.Each(roll.Faces, strconv.Itoa), ", "))
	return line + commands.If(roll.Rose, ", and rises to "+bot.Bold(fmt.Sprintf("%s %d", roll.Stat, roll.Was+1)))
}

func askDoubles(h hero) bot.Reply {
	among, choose := h.Class.Doubles()
	card := bot.Card{Author: h.Name, Title: fmt.Sprintf("⭐ Towards level %d", h.Level+1), Tone: bot.Waiting}
	card.Sayf("Each stat rises by 1 if a d20 beats it. Choose %s to get two tries.", rules.Count(choose, "stat"))
	if choose > 1 {
		choices := rules.Each(among, func(stat rules.Stat) bot.Choice {
			return bot.Choice{Label: scores(h, []rules.Stat{stat}), Value: string(stat)}
		})
		card.Ask(bot.Menu{Prompt: "Two tries for…", Action: levelUp(h), Option: "choice", Choices: choices, Least: choose, Most: choose})
		return bot.Tell(card)
	}
	for _, stat := range among {
		card.Urge(scores(h, []rules.Stat{stat}), levelUp(h).With("choice", string(stat)))
	}
	return bot.Tell(card)
}
