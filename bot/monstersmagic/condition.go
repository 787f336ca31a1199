package monstersmagic

import (
	"cmp"
	"fmt"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	mm "tablekeeper/rules/monstersmagic"
)

func (g *game) newEffects() commands.Effects[character, foe] {
	return commands.Effects[character, foe]{
		World:      g.World,
		Conditions: func(c *bot.Call) rules.Effects { return rules.Each(g.Book(c).Conditions, mm.Condition.AsEffect) },
		Options:    []bot.Option{{Name: "forward", Help: "The next roll uses it up", Type: bot.Switch}},
		Apply: func(c *bot.Call, on target, e rules.Effect, reply *bot.Reply) {
			e.Once = e.Once || c.On("forward") || strings.Contains(rules.Fold(e.Name), "forward")
			if _, known := rules.Exactly(g.Book(c).Conditions, e.Name); !known {
				on.Creature().Effects.Add(e)
				g.effects.Say(c, on.Creature().Name, e, reply)
				return
			}
			if e.Until == 0 && g.Fight(c) != nil {
				e.Until = mm.EndOfNextRound(commands.Now(c))
			}
			sender, _ := g.Actor(c) // nil for a GM with no character
			g.apply(c, sender, on, e, combo{}, reply)
		},
	}
}

// inflict applies the condition of an act that has taken hold.
func (g *game) inflict(c *bot.Call, t *trial, on target, reply *bot.Reply) {
	e := g.Book(c).Condition(t.Act.Condition).AsEffect()
	if e.Until = mm.EndOfNextRound(commands.Now(c)); t.force() == mm.CriticalHit && t.Act.Damage.IsZero() {
		e.Until = e.Until.Add(2 * mm.Round)
	}
	if t.Act.Concentration > 0 {
		e.Source, e.Count = t.By.Character, max(t.Act.Concentration-2, 0)
	}
	g.apply(c, g.Get(c, t.By.Character), on, e, combo{Element: t.Act.Element, Tires: t.Act.Tires}, reply)
}

// A combo is a chained condition that has been applied again, and waits for a choice.
type combo struct {
	On      commands.Mark[foe] `json:"on"`
	Name    string             `json:"name"`
	Element rules.Tag          `json:"element,omitempty"`
	Tires   bool               `json:"tires,omitempty"`
}

// apply puts a condition on a target. Any choice is the applying character's or, with none, the GM's.
func (g *game) apply(c *bot.Call, by character, on target, e rules.Effect, k combo, reply *bot.Reply) {
	held, choices := g.Book(c).Apply(&on.Creature().Effects, e)
	if len(choices) == 0 {
		g.effects.Say(c, on.Creature().Name, held, reply)
		return
	}
	ask, wait := bot.Post(bot.Card{Title: fmt.Sprintf("✨ %s is %s already", on.Creature().Name, held.Name)}), commands.OnGM()
	if by != nil {
		wait = commands.WaitFor(by)
	}
	k.On, k.Name, wait.Fight = on.Mark(), held.Name, true
	g.combos().Ask(c, cmp.Or(by, &mm.Character{}), k, wait, &ask, rules.Each(choices, func(choice mm.Combo) bot.Choice { return bot.Choose(string(choice)) })...)
	reply.Add(ask)
}

func (g *game) combos() commands.Question[character, combo] {
	return commands.Question[character, combo]{Name: "combo", Answer: func(c *bot.Call, _ character, k combo, choice string) (bot.Reply, error) {
		on, found := g.Marked(c, k.On)
		if !found {
			return bot.Reply{}, bot.ErrStale
		}
		reply := bot.Post(bot.Card{Title: "✨ " + choice + ": " + k.Name})
		left, err := g.Book(c).Combine(&on.Creature().Effects, k.Name, mm.Combo(choice))
		switch {
		case left != nil:
			g.effects.Say(c, on.Creature().Name, *left, &reply)
		case g.Book(c).Condition(k.Name).Status:
			body(on).Body().Ease(mm.Detonation)
			reply.Say(tell.Dots(fmt.Sprintf("💚 %s clears %d fatigue", on.Creature().Name, mm.Detonation), state(on)))
		default:
			g.hurt(c, on, mm.Harm{Tally: rules.Flat(mm.Detonation), Direct: true, Element: cmp.Or(k.Element, mm.Physical)}, k.Tires, &reply)
		}
		return reply, err
	}}
}
