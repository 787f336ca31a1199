package monstersmagic

import (
	"cmp"
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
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
	weight   = option.Number("weight", "On thin ice: the Weight on one 10-foot square", 1, 1000)
)

func (g *game) travelCommands() []bot.Command {
	by := mount.Suggested(mount.Help, func(c *bot.Call, typed string) []string {
		return rules.Suggest(g.conveyances(c), typed)
	})
	travel := []bot.Option{
		gait.Option, by, rolls.Option, current.Option, push.Option, altitude.Option, gather.Option, partyAids,
	}
	hazard := option.Name.Suggested("Which hazard", func(c *bot.Call, typed string) []string {
		return rules.Suggest(g.Book(c).Hazards, typed)
	})
	exposed := g.TargetOption("Who is exposed; the party, unless given")
	exposure := []bot.Option{hazard.Needed(), exposed, nth.Option, weight.Option}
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
			Help:    "Apply cold, heat, water, ice, wind, rain or darkness",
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

func (g *game) travel(s *scene.Scene) error {
	const milesInHex = 12
	leg, err := g.leg(s.Call)
	if err != nil {
		return err
	}
	if altitude.In(s) {
		leg.Hexes /= 2
	}
	s.Heading("", fmt.Sprintf("👣 Hexes travelled: %v, about %v miles", leg.Hexes, milesInHex*leg.Hexes))
	pace, count := rules.Modifier{Reason: "pace", Roll: leg.Modifier}, max(rolls.In(s), 1)
	// Each offer takes the place of that character's one before, so the latest roll can always be bent.
	var offers []func()
	for range count {
		roll, err := g.together(s, mm.Luck, 0, pace)
		if err != nil {
			return err
		}
		s.Say(bot.Bold(tell.Outcome(roll.Report())) + ": " + roll.Outcome.Complication())
		s.Decide(roll.Report())
		offers = append(offers, func() { g.offerGroupBend(s, roll, mm.Journey{}) })
	}
	if gather.In(s) {
		roll, err := g.forage(s, pace)
		if err != nil {
			return err
		}
		offer := func() { g.offerGroupBend(s, roll, mm.Gathering{Found: roll.Outcome.Supplies()}) }
		offers = slices.Insert(offers, 0, offer)
	}
	var overdue []character
	for _, pc := range g.Present(s.Call) {
		if pc.Travel(leg, count, s.World.Now()) {
			overdue = append(overdue, pc)
		}
		s.SayOf(pc, pc.Weariness())
	}
	for _, ally := range g.Following(s.Call) {
		mm.TargetOf(ally).March(leg, count)
	}
	if len(overdue) > 0 {
		s.Warn("8 hours of travel call for a long rest, and " + tell.List(overdue) + " went on without one.")
	}
	g.Advance(s.Call, leg.Takes, s.Reply())
	s.Card().Footer = s.World.Now().String()
	for _, offer := range offers {
		offer()
	}
	return nil
}

func (g *game) forage(s *scene.Scene, pace rules.Modifier) (mm.GroupRoll, error) {
	roll, err := g.together(s, mm.Focus, 0, pace)
	if err != nil {
		return roll, err
	}
	carrier, found := g.Present(s.Call)[0], roll.Outcome.Supplies()
	s.Sayf("🍞 Supplies found: %s, carried by %s. Trackers are at −2.", tell.Number(found), carrier.Name)
	return roll, g.Book(s.Call).Provision(carrier, found)
}

func (g *game) expose(s *scene.Scene) error {
	book := g.Book(s.Call)
	hazard, err := rules.Find(book.Hazards, option.Name.In(s), "hazard", "There are: "+tell.List(book.Hazards)+".")
	if err != nil {
		return err
	}
	s.Heading("", "🌨️ "+hazard.Name)
	s.Say(hazard.Text)
	if !hazard.Roll.IsZero() {
		testIce(s, hazard)
	}
	exposed, err := g.exposed(s.Call, hazard)
	if err != nil {
		return err
	}
	for _, who := range exposed {
		book.Expose(s.Play, who, hazard, max(nth.In(s), 1))
	}
	return nil
}

// exposed finds those whom the option "target" names, or else the party. Wind, rain and
// darkness fall on the foes that it can see as well.
func (g *game) exposed(c *bot.Call, hazard mm.Hazard) ([]act.Actor, error) {
	if option.Target.Given(c) {
		return commands.Actors(g.Targets(c, option.Target.In(c), nil))
	}
	exposed := slices.Concat(act.Actors(g.Present(c)), act.Actors(g.Following(c)))
	if f := g.Fight(c); f != nil && hazard.Save == "" {
		exposed = append(exposed, act.Actors(f.Standing())...)
	}
	return exposed, nil
}

func testIce(s *scene.Scene, hazard mm.Hazard) {
	bears := hazard.Roll.Roll(s.Dice)
	s.Say("🎲 " + tell.Thrown(bears))
	switch {
	case !weight.Given(s):
	case weight.In(s) > bears.Total():
		s.Sayf("It breaks under a Weight of %d.", weight.In(s))
		plunge := option.Name.Set(bot.Do("mm environment"), "Frigid Water")
		s.Card().Offer("GM: Frigid Water", option.Target.Set(plunge, option.Target.In(s)))
	default:
		s.Sayf("It bears a Weight of %d.", weight.In(s))
	}
}
