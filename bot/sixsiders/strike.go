package sixsiders

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
	"tablekeeper/rules/sixsiders"
)

// The ways in which a foe can strike.
const (
	usual  rules.Word = "Usual"
	breath rules.Word = "Breath"
	power  rules.Word = "Gaze"
)

func (g *game) strikeCommand() bot.Command {
	attack := bot.Option{Name: "attack", Help: "One of the foe's listed attacks; its usual ones, unless given", Suggest: commands.Among([]rules.Word{usual, breath, power})}
	return g.fights.StrikeCommand(g.strike, attack, commands.KindOption(), commands.Modifier())
}

// A blow is what a foe's attack does if it hits.
type blow struct {
	Foe   foe             `json:"foe"`
	Swing sixsiders.Swing `json:"swing"`
}

// strike decides once for each foe whether it breathes, so that one breath
// catches all its targets.
func (g *game) strike(c *bot.Call, pairings []commands.Pairing[hero, foe]) (reply bot.Reply, err error) {
	ranged, odd := commands.Ranged(c, false)
	way, err := rules.Find([]rules.Word{usual, breath, power}, cmp.Or(c.Text("attack"), string(usual)), "attack", "Choose Usual, Breath or Gaze.")
	breaths, faults := map[foe]*sixsiders.Harm{}, []error{odd, err}
	if c.Has("modifier") && way != usual {
		faults = append(faults, rules.Refuse("A modifier is added to a roll to hit, and a breath or a gaze makes none."))
	}
	for _, pairing := range pairings {
		for _, f := range pairing.Foes {
			way := way
			if way == breath && f.Is(sixsiders.Fuming) {
				way = power
			}
			if _, decided := breaths[f]; !decided {
				breaths[f], err = g.exhale(c, f, way)
			}
			one, refused := g.assail(c, f, pairing.Victim, way, ranged, breaths[f])
			reply.Add(one)
			faults = append(faults, err, refused)
		}
	}
	return reply, cmp.Or(faults...)
}

// exhale gives the foe's breath if it breathes in this strike, and otherwise nil.
func (g *game) exhale(c *bot.Call, f foe, way rules.Word) (harm *sixsiders.Harm, err error) {
	if way == breath || !c.Has("attack") && !c.Has("modifier") && g.table(c).WouldBreathe(f) {
		harm = new(sixsiders.Harm)
		*harm, err = g.table(c).Breathe(f)
	}
	return harm, err
}

func (g *game) assail(c *bot.Call, f foe, h hero, way rules.Word, ranged bool, breathed *sixsiders.Harm) (bot.Reply, error) {
	switch {
	case breathed != nil:
		save, err := h.Check(sixsiders.DEX, rules.OnSave, nil)
		reply, _ := g.try(c, h, &trial{Label: "DEX save against " + f.Name + "'s breath", Test: save, Breath: breathed})
		return reply, err
	case way != power:
		return g.swing(c, f, h, ranged), nil
	case f.Gaze == "":
		return bot.Reply{}, rules.Refuse("%s has no gaze, nor any power like one.", f.Name)
	}
	reply := commands.By(h, "✨ "+f.Name+" uses its power")
	g.resist(c, h, f.Gaze, f.Harder, &reply)
	return reply, nil
}

func (g *game) swing(c *bot.Call, f foe, h hero, ranged bool) bot.Reply {
	round := 1
	if fight := g.Fight(c); fight != nil {
		round = fight.Round
	}
	next := func(label string) *trial {
		swing := f.Attack(h, ranged)
		return &trial{Label: label, Test: swing.Test.Plus(c.Int("modifier"), "the situation"), Blow: &blow{f, swing}}
	}
	swings := f.Swings(round)
	if swings == 1 {
		reply, _ := g.try(c, h, next("attack on "+h.Name))
		return reply
	}
	reply := bot.Post(bot.Card{Author: f.Name, Title: fmt.Sprintf("⚔️ %s on %s", rules.Count(swings, "attack"), h.Name)})
	reply.Say(commands.If(swings == 0, "It is slowed, and attacks only every other round."))
	for i := 0; i < swings && !h.Down(); i++ {
		if roll := g.aside(c, h, next(fmt.Sprint("Attack ", i+1)), &reply); i == 0 {
			reply.Decide(string(rules.Judged(roll.Passed())), roll.Total())
		}
	}
	return reply
}

func (g *game) suffer(c *bot.Call, h hero, b *blow, reply *bot.Reply) {
	victim, attacker := target{Character: h}, g.Live(c, b.Foe)
	if g.decoyed(victim, reply) {
		return
	}
	if g.hurt(c, victim, b.Swing.Roll(c.Dice), reply); b.Swing.Ranged {
		return
	}
	if attacker.Touch != "" {
		g.resist(c, h, attacker.Touch, attacker.Harder, reply)
	}
	switch attacker.Drain(h) {
	case sixsiders.NoDrain:
	case sixsiders.Absorbed:
		reply.Say("✨ A scarab absorbs the drain.")
	case sixsiders.LevelLost:
		reply.Sayf("✨ %s is drained to level %d · %s", h.Name, h.Level, bot.Bold(h.Health()))
	case sixsiders.NoLevelLeft:
		reply.Add(g.askFate(c, h, "Drained below level 1", "Spare them"))
	}
}

func (g *game) resist(c *bot.Call, h hero, ill rules.Condition, harder int, reply *bot.Reply) {
	stat, save := h.Resist(ill, harder)
	if save == nil {
		reply.Sayf("%s cannot be %s.", h.Name, ill)
		return
	}
	roll := g.aside(c, h, &trial{Label: fmt.Sprintf("%s save against being %s", stat, ill), Test: *save, Ill: ill}, reply)
	if reply.Total == nil {
		reply.Decide(string(rules.Judged(roll.Passed())), roll.Total())
	}
}
