package heroes

import (
	"cmp"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

// A lastHit is a hero's latest damage in a fight, kept so that it can be moved.
type lastHit struct {
	Hero   string       `json:"hero"`
	Fight  string       `json:"fight"`
	Action int64        `json:"action"`
	Swing  heroes.Swing `json:"swing"`
	Damage rules.Tally  `json:"damage"`
	Wounds []wound      `json:"wounds,omitempty"`
	Aim    *heroes.Aim  `json:"aim,omitempty"` // none for a hit that the first release stored
}

type wound struct {
	On   scene.Mark `json:"on"`
	Lost int        `json:"lost"`
}

var lastHits = bot.Kind[*lastHit]{Name: "hit"}

func (g *game) rememberHit(s *scene.Scene, h hero, hit heroes.Hit) {
	f := g.Fight(s.Call)
	if f == nil {
		return
	}
	lastHits.Put(s.Call, h.ID, &lastHit{
		Hero:   h.ID,
		Fight:  f.ID,
		Action: s.Number(),
		Swing:  hit.Swing,
		Damage: hit.Damage,
		Wounds: wounds(s, hit.Losses),
		Aim:    hit.Aim,
	})
}

func wounds(s *scene.Scene, losses []heroes.Loss) []wound {
	return rules.Each(losses, func(loss heroes.Loss) wound { return wound{s.Mark(loss.On), loss.HP} })
}

func (g *game) retarget(s *scene.Scene, f *fight) error {
	last, err := g.hitToMove(s.Call, f)
	if err != nil {
		return err
	}
	s.Title(g.Get(s.Call, last.Hero), "⚔️ The hit is moved")
	for _, w := range last.Wounds {
		if spared := s.Find(w.On); spared != nil {
			heroes.TargetOf(spared).Heal(w.Lost)
			s.Say(tell.Dots(spared.Core().Name+" is spared it", s.Game.Voice.Standing(spared)))
		}
	}
	targets, err := commands.Actors(g.Targets(s.Call, option.Target.In(s), nil))
	if err != nil {
		return err
	}
	if last.Aim != nil && !last.Aim.Hits(g.Get(s.Call, last.Hero), targets) {
		last.Wounds = nil
		s.Sayf("That roll was not good enough to hit %s.", commands.Kinds(heroes.Opponents(targets)))
		return nil
	}
	last.Wounds = wounds(s, last.Swing.Deal(s.Play, last.Damage, targets))
	return nil
}

func (g *game) hitToMove(c *bot.Call, f *fight) (*lastHit, error) {
	hits := rules.Where(lastHits.All(c), func(last *lastHit) bool {
		h := g.Get(c, last.Hero)
		return last.Fight == f.ID && h != nil && g.May(c, h) == nil
	})
	if option.Character.Given(c) {
		named, err := g.Actor(c)
		if err != nil {
			return nil, err
		}
		hits = rules.Where(hits, func(last *lastHit) bool { return last.Hero == named.ID })
	}
	if len(hits) == 0 {
		return nil, rules.Refuse("There is no hit in this fight that you can move. Make one with /attack.")
	}
	return slices.MaxFunc(hits, func(a, b *lastHit) int { return cmp.Compare(a.Action, b.Action) }), nil
}
