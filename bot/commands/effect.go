package commands

import (
	"cmp"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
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

	// Adjust, if set, changes an effect by those options before it begins.
	Adjust func(*bot.Call, rules.Effect) rules.Effect
}

var rollsOption = option.Text("rolls", "Which rolls it bears on, comma-separated; all, unless given")

// A sparing referee is that of a game which makes only some kinds of roll.
type sparing interface {
	Occasions() []rules.Occasion
}

// occasions lists the kinds of roll that the game makes.
func (e Effects[C, F]) occasions(c *bot.Call) []rules.Word {
	if game, spares := e.scenes().Referee(c).(sparing); spares {
		return rules.Each(game.Occasions(), func(o rules.Occasion) rules.Word { return rules.Word(o) })
	}
	return rules.Words("attack", "defence", "save", "test", "initiative", "casting", "spell", "banish")
}

const endOfFight = "end of fight"

// Commands lists /effect add and /effect remove.
func (e Effects[C, F]) Commands() []bot.Command {
	target := e.TargetOption("Who, comma-separated, or party; your character, unless given")
	name := bot.Option{
		Name:     "name",
		Help:     "A condition, or any name",
		Required: true,
		Max:      longestName,
		Suggest: func(c *bot.Call, typed string) []string {
			return rules.Suggest(e.Conditions(c), typed)
		},
	}
	current := bot.Option{
		Name:     "name",
		Help:     "The effect to end",
		Required: true,
		Suggest: func(c *bot.Call, typed string) []string {
			return rules.Suggest(effectsOn(e.creatures(c)), typed)
		},
	}
	options := []bot.Option{
		name,
		target,
		Duration("Such as 10 minutes, d4 rounds or end of fight; until removed, unless given"),
		Modifier(),
	}
	if !e.Edgeless {
		options = append(options, Edge())
	}
	options = append(options, rollsOption.Suggested(rollsOption.Help, func(c *bot.Call, typed string) []string {
		return SuggestList(e.occasions(c), typed)
	}))
	return []bot.Command{
		{
			Path:    "effect add",
			Help:    "Start something that lasts, and that may change rolls",
			Options: append(options, e.Options...),
			Run:     e.touching(e.add),
		},
		{
			Path:    "effect remove",
			Help:    "End an effect",
			Options: []bot.Option{current, target},
			Run:     e.touching(e.remove),
		},
	}
}

func effectsOn[C Character, F Foe](targets []Target[C, F]) rules.Effects {
	return slices.Concat(rules.Each(targets, func(t Target[C, F]) rules.Effects { return t.Creature().Effects })...)
}

func (e Effects[C, F]) touching(change func(*scene.Scene, []Target[C, F]) error) bot.Handler {
	return scene.Handler(e, func(s *scene.Scene) error {
		targets, err := e.TargetsOrSelf(s.Call)
		if err != nil {
			return err
		}
		for _, target := range targets {
			if err := e.MayTouch(s.Call, target); err != nil {
				return err
			}
		}
		if err := keepsSheets(s.Call); err != nil {
			return err
		}
		return change(s, targets)
	})
}

// typed gives the effect that a call's options describe, and reports whether it
// does anything.
func (e Effects[C, F]) typed(c *bot.Call) (effect rules.Effect, acts bool, err error) {
	effect, known := act.Condition(e.Conditions(c), option.Name.In(c))
	effect.Modifier += option.Modifier.In(c)
	effect.Edge = cmp.Or(option.Edge.In(c), effect.Edge)
	if rollsOption.Given(c) {
		typed := strings.ReplaceAll(strings.ToLower(rollsOption.In(c)), "defense", "defence")
		occasions := e.occasions(c)
		kinds, err := rules.FindAll(occasions, typed, "kind of roll", "There are: "+tell.List(occasions)+".")
		if err != nil {
			return effect, false, err
		}
		effect.Occasions = rules.Each(kinds, func(kind rules.Word) rules.Occasion { return rules.Occasion(kind) })
	}
	switch length := strings.NewReplacer("until ", "", "the ", "").Replace(rules.Fold(option.Duration.In(c))); {
	case length == endOfFight && e.Fight(c) == nil:
		return effect, false, rules.Refuse("There is no fight going on for it to end with. " +
			"Give a length of time, or leave the duration out.")
	case length == endOfFight:
		effect.Until, effect.WithFight = 0, true
	case length != "":
		span, err := e.length(c)
		if err != nil {
			return effect, false, err
		}
		effect.Until = Now(c).Add(span)
	}
	return effect, known || effect.Modifier != 0 || effect.Edge != "", nil
}

func (e Effects[C, F]) add(s *scene.Scene, targets []Target[C, F]) error {
	effect, acts, err := e.typed(s.Call)
	if err != nil {
		return err
	}
	if e.Adjust != nil {
		effect = e.Adjust(s.Call, effect)
	}
	s.Game.Voice = e.voice()
	s.Heading(tell.List(targets), "✨ "+effect.Name+" begins")
	for _, target := range targets {
		e.begin(s, target, effect)
		if len(target.Creature().Effects) > mostEffects {
			return rules.Refuse("%s is under %d effects already. End one with /effect remove.",
				target.Creature().Name, mostEffects)
		}
	}
	if !acts {
		s.Say("It is only a label, and changes no roll. For that, give it a modifier or name a condition.")
	}
	return nil
}

func (e Effects[C, F]) begin(s *scene.Scene, target Target[C, F], effect rules.Effect) {
	if e.Apply != nil {
		e.Apply(s.Call, target, effect, s.Reply())
		return
	}
	cause := act.Cause{On: target.Actor()}
	if sender, err := e.Actor(s.Call); err == nil { // A GM may have no character.
		cause.From = actorOf(sender)
	}
	s.Begin(cause, effect)
}

func (e Effects[C, F]) remove(s *scene.Scene, targets []Target[C, F]) error {
	name := option.Name.In(s)
	if _, found := rules.Exactly(effectsOn(targets), name); !found {
		condition, _ := act.Condition(e.Conditions(s.Call), name)
		name = condition.Name
	}
	const hint = "/sheet and /fight show list them."
	effect, err := rules.Find(effectsOn(targets), name, "effect on "+tell.List(targets), hint)
	if err != nil {
		return err
	}
	for _, target := range targets {
		target.Creature().Effects.End(func(other rules.Effect) bool { return other.Name == effect.Name })
	}
	s.Heading(tell.List(targets), "✨ "+effect.Name+" ends")
	return nil
}

// Fields adds a sheet's effects, and its items in the making, to its card.
func (e Effects[C, F]) Fields(c *bot.Call, who C, card *bot.Card) {
	effects := rules.Each(who.Base().Effects, func(effect rules.Effect) string { return e.Describe(c, effect) })
	card.Field("Effects", strings.Join(effects, "\n"))
	works := rules.Each(who.Base().Works, func(w rules.Work) string { return tell.Dots(w.Item.Name, w.Ready.String()) })
	card.Field("In the making", strings.Join(works, "\n"))
}

// Describe writes an effect with what it does and how long it has left.
func (e Effects[C, F]) Describe(c *bot.Call, effect rules.Effect) string {
	return e.voice().Effect(effect, rules.Span(effect.Until-Now(c)))
}

func (e Effects[C, F]) voice() tell.Voice {
	if e.Scenes != nil {
		return e.Scenes.Voice
	}
	return tell.Voice{Pace: e.Pace, RollUnder: e.RollUnder, Armor: e.Armor}
}
