package monstersmagic

import (
	"cmp"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	mm "tablekeeper/rules/monstersmagic"
)

const reactPath = "mm react"

func (g *game) techniqueCommands() []bot.Command {
	name := option.Name.Suggested("Which technique", func(c *bot.Call, typed string) []string {
		who, err := g.anyone(c)
		if err != nil {
			return nil
		}
		return rules.Suggest(g.Book(c).TechniquesFor(who), typed)
	})
	return []bot.Command{
		{
			Path:    "mm technique",
			Help:    "Use a technique, and pay its AP and fatigue",
			Options: []bot.Option{name.Needed(), g.AnyTargetOption("On whom"), g.anyoneOption()},
			Run:     scene.Handler(g, g.ownTechnique),
		},
		{Path: reactPath, Is: bot.Unlisted | bot.ReadOnly, Run: g.react},
	}
}

func (g *game) anyoneOption() bot.Option {
	who := g.Option().As("A character, an ally or, for the GM, a foe; your active character, unless given")
	who.Suggest = g.TargetOption("").Suggest
	return who
}

// creature finds the foe or ally that the option "character" names, or gives nil.
func (g *game) creature(c *bot.Call) foe {
	if !option.Character.Given(c) {
		return nil
	}
	targets, err := g.Targets(c, option.Character.In(c), nil)
	if err != nil {
		return nil // It is then taken for a character's name, and refused as that.
	}
	return targets[0].Foe
}

// anyone finds whom the sender acts for: a character, an ally or a foe.
func (g *game) anyone(c *bot.Call) (act.Actor, error) {
	if f := g.creature(c); f != nil {
		return f, g.MayTouch(c, commands.Target[character, foe]{Foe: f})
	}
	return g.Actor(c)
}

// ready refuses for someone who cannot act, and brings a foe that does out of hiding.
func (g *game) ready(s *scene.Scene, who act.Actor) error {
	if err := act.Ready(who); err != nil {
		return err
	}
	if f := act.FoeOf(who); f != nil && f.Hidden {
		g.Fight(s.Call).Unveil(f)
		s.Secrecy = ""
	}
	return nil
}

func (g *game) ownTechnique(s *scene.Scene) error {
	who, err := g.anyone(s.Call)
	if err != nil {
		return err
	}
	const hint = "Everyone has the basic ones. /sheet lists a character's, and /mm learn adds one."
	usable := g.Book(s.Call).TechniquesFor(who)
	technique, err := rules.Find(usable, option.Name.In(s), "technique of "+who.Core().Name+"'s", hint)
	if err != nil {
		return err
	}
	return g.useTechnique(s, who, technique)
}

// orByTechnique lets /fight strike name a technique in place of an attack.
func (g *game) orByTechnique(strike bot.Handler) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		technique, named := rules.Exactly(g.Book(c).Techniques, option.Attack.In(c))
		if !named || technique.Strikes && !technique.Basic {
			return strike(c)
		}
		foes, err := g.Guards(c, option.Foe.Name)
		if err != nil {
			return bot.Reply{}, err
		}
		if _, isPower := rules.Exactly(foes[0].Powers, technique.Name); isPower {
			return strike(c)
		}
		return scene.Play(g, c, func(s *scene.Scene) error { return g.useTechniqueEach(s, foes, technique) })
	}
}

func (g *game) useTechniqueEach(s *scene.Scene, foes []foe, technique mm.Technique) error {
	for _, f := range foes {
		if _, knows := rules.Exactly(g.Book(s.Call).TechniquesFor(f), technique.Name); !knows {
			return rules.Refuse("%s does not know %s. Choose a basic technique, or one of its own.",
				f.Name, technique.Name)
		}
		if err := g.useTechnique(s, f, technique); err != nil {
			return err
		}
	}
	return nil
}

func (g *game) useTechnique(s *scene.Scene, who act.Actor, technique mm.Technique) error {
	if err := g.ready(s, who); err != nil {
		return err
	}
	if pc, is := who.(character); is && technique.Strikes {
		return g.strikeWith(s, pc, technique, nil)
	}
	aim := g.aim(s.Call, technique.Name, technique.Act, false)
	aim.Harms = aim.Harms || technique.Strikes
	targets, err := g.aimed(s, who, aim)
	if err != nil {
		return err
	}
	if f, is := who.(foe); is && technique.Strikes {
		return g.assail(s, f, targets[0], technique.Name)
	}
	if technique.ForAlly && slices.Contains(targets, who) {
		return rules.Refuse("%s is for an ally. Name one as the target of /mm technique.", technique.Name)
	}
	paid, err := g.pay(s.Call, who, technique.Cost(), technique.Fatigue)
	if err != nil {
		return err
	}
	s.Title(who, "⚔️ "+technique.Name)
	s.Say(technique.Text)
	if technique.Concentrates {
		concentrate(s, who)
	}
	performance := mm.Performance{Name: technique.Name, Act: technique.Act, Stat: cmp.Or(technique.DC, mm.Power)}
	if err := g.perform(s, who, performance, nil, targets); err != nil {
		return err
	}
	s.Say(paid)
	markOurs(s, technique.Ours)
	return nil
}

func concentrate(s *scene.Scene, caster act.Actor) {
	for _, holder := range s.World.Everybody() {
		kept := mm.Concentrate(caster.Core().ID, holder.Core().Effects, s.World.Now())
		if len(kept) > 0 {
			s.Sayf("✨ %s stays %s.", holder.Core().Name, rules.And(kept))
		}
	}
}

// offerReaction adds a button for a foe or an ally that sees an opening. A character has the menu on their sheet.
func offerReaction(s *scene.Scene, e act.Event) {
	const most = 3
	card := s.CardOf(e)
	offered := rules.Where(card.Buttons, func(b bot.Button) bool { return b.Action.Path == reactPath })
	if f := act.FoeOf(e.Actor); f != nil && len(offered) < most {
		card.Offer("React: "+f.Name, option.Character.Set(bot.Do(reactPath), f.ID))
	}
}

// react offers the moves that cost 1 AP.
func (g *game) react(c *bot.Call) (bot.Reply, error) {
	who, err := g.anyone(c)
	if err != nil {
		return bot.Reply{}, err
	}
	card := bot.Card{Title: "🔒 " + who.Core().Name + "'s reaction", Tone: bot.Hushed}
	card.Say("An opening allows one move of 1 AP, which is free.")
	quick := rules.Where(g.Book(c).TechniquesFor(who), func(t mm.Technique) bool { return t.AP == 1 })
	action := option.Character.Set(bot.Do("mm technique"), who.Core().ID)
	card.Ask(bot.Menu{Prompt: "React with…", Action: action, Option: option.Name.Name, Choices: choicesOf(quick)})
	return bot.Tell(card), nil
}
