package heroes

import (
	"cmp"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

// A hit is what a hero's attack does if its test is passed.
type hit struct {
	Swing   heroes.Swing `json:"swing"`
	Targets []mark       `json:"targets,omitempty"` // damage spills from each to the next
}

// A lastHit is a hero's latest damage in a fight, kept so that it can be moved.
type lastHit struct {
	Hero   string       `json:"hero"`
	Fight  string       `json:"fight"`
	Action int64        `json:"action"`
	Swing  heroes.Swing `json:"swing"`
	Damage rules.Tally  `json:"damage"`
	Wounds []wound      `json:"wounds,omitempty"`
}

type wound struct {
	On   mark `json:"on"`
	Lost int  `json:"lost"`
}

var lastHits = bot.Kind[*lastHit]{Name: "hit"}

func (g *game) land(c *bot.Call, h hero, strike *hit, roll heroes.Roll, reply *bot.Reply) {
	damage := strike.Swing.Roll(c.Dice, roll.Outcome == heroes.Critical)
	targets := rules.Each(strike.Targets, func(m mark) heroes.Target { return g.find(c, m) })
	wounds := g.deal(c, targets, damage, strike.Swing, reply)
	if f := g.Fight(c); f != nil {
		lastHits.Put(c, h.ID, &lastHit{h.ID, f.ID, c.Number(), strike.Swing, damage, wounds})
	}
}

// deal hurts the first target, and spills what is left over onto the next.
func (g *game) deal(c *bot.Call, targets []heroes.Target, damage rules.Tally, swing heroes.Swing, reply *bot.Reply) (wounds []wound) {
	if len(targets) == 0 {
		reply.Sayf("💥 %s damage", tell.Tallied(damage))
	}
	for i, target := range targets {
		through := withstand(target, damage, swing, i > 0 && target.Opponent().Kind == targets[i-1].Opponent().Kind)
		lost := target.Hurt(through.Total())
		wounds = append(wounds, wound{markOf(target), lost})
		if i == 0 {
			g.tellDamage(c, target, through, reply)
		} else { // no figure, which would tell how many HP the first one had
			reply.Say(tell.Dots("The rest spills onto "+target.Creature().Name, g.state(c, target, reply)))
		}
		if damage = rules.Flat(through.Total() - lost); target.Foe == nil || !target.Foe.Down || damage.Total() == 0 {
			break
		}
	}
	return wounds
}

// withstand takes off only armor if a foe of the same kind has resisted the
// hit already, or what spills over would be halved twice.
func withstand(target heroes.Target, damage rules.Tally, swing heroes.Swing, resisted bool) rules.Tally {
	if target.Hero != nil || resisted {
		return target.Withstand(damage)
	}
	return target.Foe.Withstand(damage, swing)
}

func (g *game) retarget(c *bot.Call, f *fight) (bot.Reply, error) {
	last, err := g.hitToMove(c, f)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := commands.By(g.Get(c, last.Hero), "⚔️ The hit is moved")
	for _, w := range last.Wounds {
		target := g.find(c, w.On)
		target.Heal(w.Lost)
		reply.Say(tell.Dots(target.Creature().Name+" is spared it", g.state(c, target, &reply)))
	}
	targets, err := g.Targets(c, c.Text("target"), nil)
	last.Wounds = g.deal(c, rules.Each(targets, asTarget), last.Damage, last.Swing, &reply)
	return reply, err
}

func (g *game) hitToMove(c *bot.Call, f *fight) (*lastHit, error) {
	var named hero
	var err error
	if c.Has("character") {
		named, err = g.Actor(c)
	}
	hits := rules.Where(lastHits.All(c), func(last *lastHit) bool {
		h := g.Get(c, last.Hero)
		return last.Fight == f.ID && h != nil && g.May(c, h) == nil && (named == nil || h == named)
	})
	if err != nil || len(hits) == 0 {
		return nil, cmp.Or(err, rules.Refuse("There is no hit in this fight that you can move. Make one with /attack."))
	}
	return slices.MaxFunc(hits, func(a, b *lastHit) int { return cmp.Compare(a.Action, b.Action) }), nil
}
