package monstersmagic

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	mm "tablekeeper/rules/monstersmagic"
)

const mounted = "Mounted"

var (
	gait     = option.Choice("pace", "Overland; normal, unless given", "fast", "normal", "slow")
	mount    = option.Text("by", "A mount, a boat or a ship; on foot, unless given")
	rolls    = option.Number("rolls", "Group Luck rolls: 1 on a road, more in the wild", 1, 4)
	current  = option.Choice("current", "On a river", "downstream", "upstream")
	push     = option.Switch("push", "Row on for a second period, at 1 exhaustion")
	altitude = option.Switch("altitude", "High up, and not used to it: half the distance")
	gather   = option.Switch("gather", "Forage on the way; only slowly, on foot")
	nth      = option.Number("nth", "Which hour, or minute in water, this is; the first, unless given", 1, 100)
)

func (g *game) travelCommands() []bot.Command {
	by := mount.Suggested(mount.Help, func(c *bot.Call, typed string) []string {
		return rules.Suggest(g.conveyances(c), typed)
	})
	travel := []bot.Option{gait.Option, by, rolls.Option, current.Option, push.Option, altitude.Option, gather.Option}
	hazard := option.Name.Suggested("Which hazard", func(c *bot.Call, typed string) []string {
		return rules.Suggest(g.Book(c).Hazards, typed)
	})
	exposure := []bot.Option{hazard.Needed(), g.TargetOption("Who is exposed; the party, unless given"), nth.Option}
	return []bot.Command{
		{
			Path:    "gm travel",
			Help:    "Travel, and move the clock",
			Options: travel,
			Is:      bot.GMOnly | bot.Notable,
			Run:     scene.Handler(g, g.travel),
		},
		{
			Path:    "mm environment",
			Help:    "Roll the saves against cold, heat, water or ice",
			Options: exposure,
			Is:      bot.GMOnly,
			Run:     scene.Handler(g, g.expose),
		},
	}
}

func (g *game) conveyances(c *bot.Call) []mm.Vehicle {
	riding := mm.Vehicle{Entry: mm.Entry{Name: mounted, Aliases: []string{"Horse", "Cart", "Wagon"}}}
	return append([]mm.Vehicle{riding}, g.Book(c).Vehicles...)
}

func (g *game) leg(c *bot.Call) (mm.Leg, error) {
	ways := g.conveyances(c)
	by, err := rules.Find(ways, cmp.Or(mount.In(c), mounted), "way to travel", "There are: "+tell.List(ways)+".")
	if err != nil {
		return mm.Leg{}, err
	}
	switch afloat := by.Name != mounted; {
	case gather.In(c) && (mount.Given(c) || gait.In(c) != "slow"):
		return mm.Leg{}, rules.Refuse("Foraging on the way takes pace:slow, on foot.")
	case afloat && gait.Given(c) || !afloat && (current.Given(c) || push.In(c)):
		return mm.Leg{}, rules.Refuse("A pace is for land, and a current or pushing on for boats.")
	case afloat:
		return by.Voyage(map[string]int{"downstream": 1, "upstream": -1}[current.In(c)], push.In(c))
	}
	pace, _ := rules.Exactly(g.Book(c).Paces, cmp.Or(gait.In(c), "normal"))
	return pace.Overland(mount.Given(c)), nil
}

var complications = map[mm.Outcome]string{
	mm.CriticalMiss: "a major complication, and worse",
	mm.Miss:         "a major complication",
	mm.WeakHit:      "a minor complication",
	mm.StrongHit:    "no trouble",
	mm.CriticalHit:  "no trouble, and a boon",
}

func (g *game) travel(s *scene.Scene) error {
	const milesInHex, fatigueForRoll = 12, 2
	leg, err := g.leg(s.Call)
	if err != nil {
		return err
	}
	if altitude.In(s) {
		leg.Hexes /= 2
	}
	s.Heading("", fmt.Sprintf("👣 Hexes travelled: %v, about %v miles", leg.Hexes, milesInHex*leg.Hexes))
	pace, count := rules.Modifier{Reason: "pace", Roll: leg.Modifier}, max(rolls.In(s), 1)
	for range count {
		roll, err := g.together(s, mm.Luck, 0, pace)
		if err != nil {
			return err
		}
		s.Say(bot.Bold(tell.Outcome(roll.Report())) + ": " + complications[roll.Outcome])
		s.Decide(roll.Report())
	}
	if gather.In(s) {
		if err := g.forage(s, pace); err != nil {
			return err
		}
	}
	for _, pc := range g.Present(s.Call) {
		pc.Tire(fatigueForRoll * count)
		pc.Exhaust(leg.Exhaustion)
		s.SayOf(pc, pc.Weariness())
	}
	g.Advance(s.Call, leg.Takes, s.Reply())
	s.Card().Footer = s.World.Now().String()
	return nil
}

func (g *game) forage(s *scene.Scene, pace rules.Modifier) error {
	roll, err := g.together(s, mm.Focus, 0, pace)
	if err != nil {
		return err
	}
	carrier, found := g.Present(s.Call)[0], roll.Outcome.Supplies()
	s.Sayf("🍞 Supplies found: %s, carried by %s. Trackers are at −2.", tell.Number(found), carrier.Name)
	return g.provision(s.Call, carrier, found)
}

func (g *game) expose(s *scene.Scene) error {
	hazards := g.Book(s.Call).Hazards
	hazard, err := rules.Find(hazards, option.Name.In(s), "hazard", "There are: "+tell.List(hazards)+".")
	if err != nil {
		return err
	}
	s.Heading("", "🌨️ "+hazard.Name)
	s.Say(hazard.Text)
	if !hazard.Roll.IsZero() {
		s.Say("🎲 " + tell.Thrown(hazard.Roll.Roll(s.Dice)))
	}
	if hazard.Save == "" {
		return nil
	}
	targets, err := g.Targets(s.Call, cmp.Or(option.Target.In(s), "party"), nil)
	if err != nil {
		return err
	}
	for _, who := range targets {
		if who.IsFoe() {
			return rules.Refuse("%s is a foe. Roll for foes with /mm foe-save.", who.Foe.Name)
		}
		g.endure(s, who.Character, hazard)
	}
	return nil
}

func (g *game) endure(s *scene.Scene, pc character, hazard mm.Hazard) {
	test := hazard.Endure(pc, max(nth.In(s), 1))
	if test == nil {
		s.SayOf(pc, "needs no save")
		return
	}
	roll := test.Roll(s.Dice)
	s.SayOf(pc, tell.Brief(roll.Report()), bot.Bold(g.Book(s.Call).Weather(pc, hazard, roll.Outcome)))
	s.Decide(roll.Report())
}
