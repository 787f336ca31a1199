package commands

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

const mostEffects = 40

// Effects makes /effect.
type Effects[C Character, F Foe] struct {
	World[C, F]
	Conditions func(*bot.Call) rules.Effects // whose names bring their mechanics
	Edgeless   bool                          // the game has no advantage or disadvantage
	RollUnder  bool                          // a number added to a roll makes it harder
	Armor      string                        // what an effect's armor is called, if not that

	// Apply, if set, starts an effect in the game's own way, and may read more options.
	Apply   func(c *bot.Call, on Target[C, F], effect rules.Effect, reply *bot.Reply)
	Options []bot.Option
}

// Commands lists /effect add and /effect remove.
func (e Effects[C, F]) Commands() []bot.Command {
	target := e.TargetOption("Who, comma-separated, or party; your character, unless given")
	name := bot.Option{Name: "name", Help: "A condition, or any name", Required: true, Max: longestName, Suggest: func(c *bot.Call, typed string) []string {
		return rules.Suggest(e.Conditions(c), typed)
	}}
	current := bot.Option{Name: "name", Help: "The effect to end", Required: true, Suggest: func(c *bot.Call, typed string) []string {
		return rules.Suggest(effectsOn(e.creatures(c)), typed)
	}}
	options := []bot.Option{name, target, Duration("How long, such as 10 minutes; until removed, unless given"), Modifier()}
	if !e.Edgeless {
		options = append(options, Edge())
	}
	return []bot.Command{
		{Path: "effect add", Help: "Start something that lasts, and that may change rolls", Options: append(options, e.Options...), Run: e.touching(e.add)},
		{Path: "effect remove", Help: "End an effect", Options: []bot.Option{current, target}, Run: e.touching(e.remove)},
	}
}

func effectsOn[C Character, F Foe](targets []Target[C, F]) rules.Effects {
	return slices.Concat(rules.Each(targets, func(t Target[C, F]) rules.Effects { return t.Creature().Effects })...)
}

func (e Effects[C, F]) touching(change func(*bot.Call, []Target[C, F]) (bot.Reply, error)) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		targets, err := e.TargetsOrSelf(c)
		for i := 0; err == nil && i < len(targets); i++ {
			err = e.MayTouch(c, targets[i])
		}
		if err != nil {
			return bot.Reply{}, err
		}
		reply, err := change(c, targets)
		return reply, cmp.Or(err, keepsSheets(c))
	}
}

func (e Effects[C, F]) add(c *bot.Call, targets []Target[C, F]) (bot.Reply, error) {
	effect, known := rules.Exactly(e.Conditions(c), strings.Replace(c.Text("name"), "yzed", "ysed", 1))
	if !known {
		effect = rules.Effect{Name: c.Text("name")}
	}
	if effect.Modifier += c.Int("modifier"); c.Has("edge") {
		effect.Edge = rules.Edge(c.Text("edge"))
	}
	if c.Has("duration") {
		span, err := e.Pace.Parse(c.Text("duration"))
		if effect.Until = Now(c).Add(span); err != nil {
			return bot.Reply{}, err
		}
	}
	reply := bot.Post(bot.Card{Author: tell.List(targets), Title: "✨ " + effect.Name + " begins"})
	reply.Say(If(e.Apply == nil, e.Describe(c, effect)))
	for _, target := range targets {
		if e.Apply != nil {
			e.Apply(c, target, effect, &reply)
		} else {
			target.Creature().Effects.Add(effect)
		}
		if len(target.Creature().Effects) > mostEffects {
			return bot.Reply{}, rules.Refuse("%s is under %d effects already. End one with /effect remove.", target.Creature().Name, mostEffects)
		}
	}
	return reply, nil
}

func (e Effects[C, F]) remove(c *bot.Call, targets []Target[C, F]) (bot.Reply, error) {
	effect, err := rules.Find(effectsOn(targets), c.Text("name"), "effect on "+tell.List(targets), "/sheet and /fight show list them.")
	for _, target := range targets {
		target.Creature().Effects.End(func(other rules.Effect) bool { return other.Name == effect.Name })
	}
	return bot.Post(bot.Card{Author: tell.List(targets), Title: "✨ " + effect.Name + " ends"}), err
}

// Fields adds a sheet's effects, and its items in the making, to its card.
func (e Effects[C, F]) Fields(c *bot.Call, who C, card *bot.Card) {
	card.Field("Effects", strings.Join(rules.Each(who.Base().Effects, func(effect rules.Effect) string { return e.Describe(c, effect) }), "\n"))
	card.Field("In the making", strings.Join(rules.Each(who.Base().Works, func(w rules.Work) string { return tell.Dots(w.Item.Name, w.Ready.String()) }), "\n"))
}

// Say adds the line for an effect that has begun. Those with the same one share it.
func (e Effects[C, F]) Say(c *bot.Call, name string, effect rules.Effect, reply *bot.Reply) {
	card := reply.Card()
	what := tell.Dots("✨ "+e.Describe(c, effect), If(!rules.SameName(effect.Name, string(effect.Condition)), string(effect.Condition)), "on ")
	if i := slices.IndexFunc(card.Lines, func(line string) bool { return strings.HasPrefix(line, what) }); i >= 0 {
		card.Lines[i] += ", " + name
		return
	}
	card.Say(what + name)
}

// Describe writes an effect with what it does and how long it has left.
func (e Effects[C, F]) Describe(c *bot.Call, effect rules.Effect) string {
	left := If(effect.Until != 0, "for "+e.Pace.Words(rules.Span(effect.Until-Now(c))))
	return tell.Dots(bot.Bold(effect.Name), strings.Join(e.does(effect), ", "), If(effect.When != "", "when named in using, "+effect.When), left)
}

func (e Effects[C, F]) does(effect rules.Effect) []string {
	on := If(len(effect.Occasions) > 0, " on "+rules.And(rules.Each(effect.Occasions, func(o rules.Occasion) string { return string(o) }))+" rolls")
	parts := []string{
		If(effect.Edge != "", string(effect.Edge)+on),
		If(effect.Modifier != 0, tell.Harder(effect.Modifier, e.RollUnder)+on),
		If(effect.StatBonus != 0, tell.Harder(effect.StatBonus, false)+on),
		If(effect.Armor != 0, fmt.Sprintf("%+d %s", effect.Armor, cmp.Or(e.Armor, "armor"))),
		If(effect.DamageSteps != 0, "a larger damage die"),
		If(effect.WeaponBonus != 0, fmt.Sprintf("a %+d weapon", effect.WeaponBonus)),
		If(effect.Count != 0, fmt.Sprintf("%d left", effect.Count)),
		If(effect.Actions != 0, fmt.Sprintf("%+d action", effect.Actions)),
		If(effect.Once && effect.Armor == 0 && effect.Count == 0, "for one roll"),
		If(!effect.Damage.IsZero(), effect.Damage.String()+" damage every "+strings.TrimPrefix(e.Pace.Words(effect.Every), "1 ")),
		If(effect.Test != "", string(effect.Test)+" test every "+strings.TrimPrefix(e.Pace.Words(effect.Every), "1 ")),
	}
	for _, stat := range slices.Sorted(maps.Keys(effect.Stats)) {
		parts = append(parts, fmt.Sprintf("%s %+d", stat, effect.Stats[stat]))
	}
	return rules.Where(parts, func(part string) bool { return part != "" })
}
