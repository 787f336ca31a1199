package sixsiders

import (
	"cmp"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/sixsiders"
)

// The ways in which a foe can strike.
const (
	usual  rules.Word = "Usual"
	breath rules.Word = "Breath"
	power  rules.Word = "Gaze"
)

func ways() []rules.Word { return []rules.Word{usual, breath, power} }

func (g *game) strikeCommand() bot.Command {
	attack := option.Attack.Suggested(
		"One of the foe's listed attacks; its usual ones, unless given",
		option.Among(ways()),
	)
	return g.fights.StrikeCommand(scene.With(g, g.strike), attack, commands.KindOption(), option.Modifier.Option)
}

// A strike is how foes attack in one command.
type strike struct {
	way     rules.Word
	ranged  bool
	breaths map[foe]*sixsiders.Harm // decided once for each foe, so that one breath catches all its targets
}

func (g *game) strike(s *scene.Scene, pairings []commands.Pairing[hero, foe]) error {
	ranged, err := commands.Ranged(s.Call, false)
	if err != nil {
		return err
	}
	way, err := rules.Find(ways(), cmp.Or(option.Attack.In(s), string(usual)), "attack", "Choose Usual, Breath or Gaze.")
	if err != nil {
		return err
	}
	if option.Modifier.Given(s) && way != usual {
		return rules.Refuse("A modifier is added to a roll to hit, and a breath or a gaze makes none.")
	}
	how := strike{way, ranged, map[foe]*sixsiders.Harm{}}
	for _, pairing := range pairings {
		for _, f := range pairing.Foes {
			if err := g.assail(s, f, pairing.Victim, how); err != nil {
				return err
			}
		}
	}
	return nil
}

func (g *game) assail(s *scene.Scene, f foe, h hero, how strike) error {
	if how.way == power || how.way == breath && f.Is(sixsiders.Fuming) {
		return gaze(s, f, h)
	}
	if err := g.decideBreath(s, f, how); err != nil {
		return err
	}
	if breathed := how.breaths[f]; breathed != nil {
		s.Roll(h.Dodge(f, *breathed))
		return nil
	}
	f.Assail(s.Play, h, how.ranged, option.Modifier.In(s))
	return nil
}

// decideBreath notes whether a foe breathes in this strike, unless that is known.
func (g *game) decideBreath(s *scene.Scene, f foe, how strike) error {
	if _, decided := how.breaths[f]; decided {
		return nil
	}
	how.breaths[f] = nil
	table, breathes := g.table(s.Call), how.way == breath
	if !option.Attack.Given(s) && !option.Modifier.Given(s) {
		breathes = table.WouldBreathe(f)
	}
	if !breathes {
		return nil
	}
	harm, err := table.Breathe(f)
	if err != nil {
		return err
	}
	how.breaths[f] = &harm
	return nil
}

func gaze(s *scene.Scene, f foe, h hero) error {
	if f.Gaze == "" {
		return rules.Refuse("%s has no gaze, nor any power like one.", f.Name)
	}
	s.Title(h, "✨ "+f.Name+" uses its power")
	h.Withstand(s.Play, f.Gaze, f.Harder)
	return nil
}
