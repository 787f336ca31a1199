package monstersmagic

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	mm "tablekeeper/rules/monstersmagic"
)

const mounted = "Mounted"

func (g *game) travelCommands() []bot.Command {
	travel := []bot.Option{
		{Name: "pace", Help: "Overland; normal, unless given", Choices: []string{"fast", "normal", "slow"}},
		{Name: "by", Help: "A mount, a boat or a ship; on foot, unless given", Suggest: func(c *bot.Call, typed string) []string { return rules.Suggest(g.conveyances(c), typed) }},
		{Name: "rolls", Help: "Group Luck rolls: 1 on a road, more in the wild", Type: bot.Number, Min: 1, Max: 4},
		{Name: "current", Help: "On a river", Choices: []string{"downstream", "upstream"}},
		{Name: "push", Help: "Row on for a second period, at 1 exhaustion", Type: bot.Switch},
		{Name: "altitude", Help: "High up, and not used to it: half the distance", Type: bot.Switch},
		{Name: "gather", Help: "Forage on the way; only slowly, on foot", Type: bot.Switch},
	}
	exposure := []bot.Option{
		{Name: "name", Help: "Which hazard", Required: true, Suggest: func(c *bot.Call, typed string) []string { return rules.Suggest(g.Book(c).Hazards, typed) }},
		g.TargetOption("Who is exposed; the party, unless given"),
		{Name: "nth", Help: "Which hour, or minute in water, this is; the first, unless given", Type: bot.Number, Min: 1, Max: 100},
	}
	return []bot.Command{
		{Path: "gm travel", Help: "Travel, and move the clock", Options: travel, Is: bot.GMOnly | bot.Notable, Run: g.travel},
		{Path: "mm environment", Help: "Roll the saves against cold, heat, water or ice", Options: exposure, Is: bot.GMOnly, Run: g.expose},
	}
}

func (g *game) conveyances(c *bot.Call) []mm.Vehicle {
	return append([]mm.Vehicle{{Entry: mm.Entry{Name: mounted, Aliases: []string{"Horse", "Cart", "Wagon"}}}}, g.Book(c).Vehicles...)
}

func (g *game) leg(c *bot.Call) (mm.Leg, error) {
	gait, _ := rules.Exactly(g.Book(c).Paces, cmp.Or(c.Text("pace"), "normal"))
	by, err := rules.Find(g.conveyances(c), cmp.Or(c.Text("by"), mounted), "way to travel", "There are: "+tell.List(g.conveyances(c))+".")
	switch afloat := by.Name != mounted; {
	case c.On("gather") && (c.Has("by") || c.Text("pace") != "slow"):
		return mm.Leg{}, rules.Refuse("Foraging on the way takes pace:slow, on foot.")
	case afloat && c.Has("pace") || !afloat && (c.Has("current") || c.On("push")):
		return mm.Leg{}, cmp.Or(err, rules.Refuse("A pace is for land, and a current or pushing on for boats."))
	case afloat && err == nil:
		return by.Voyage(map[string]int{"downstream": 1, "upstream": -1}[c.Text("current")], c.On("push"))
	}
	return gait.Overland(c.Has("by")), err
}

func (g *game) travel(c *bot.Call) (bot.Reply, error) {
	const milesInHex, fatigueForRoll = 12, 2
	leg, err := g.leg(c)
	if c.On("altitude") {
		leg.Hexes /= 2
	}
	reply := bot.Post(bot.Card{Title: fmt.Sprintf("👣 Hexes travelled: %v, about %v miles", leg.Hexes, milesInHex*leg.Hexes)})
	rolls := max(c.Int("rolls"), 1)
	for i := 0; i < rolls && err == nil; i++ {
		var roll mm.Roll
		roll, err = g.together(c, mm.Luck, 0, rules.Modifier{Reason: "pace", Roll: leg.Modifier}, &reply)
		reply.Say(bot.Bold(verdict(roll.Outcome)) + ": " + [...]string{"a major complication, and worse", "a major complication", "a minor complication", "no trouble", "no trouble, and a boon"}[roll.Outcome])
		reply.Decide(roll.Outcome.String(), roll.Total)
	}
	if c.On("gather") && err == nil {
		err = g.forage(c, leg, &reply)
	}
	for _, pc := range g.Present(c) {
		pc.Tire(fatigueForRoll * rolls)
		pc.Exhaust(leg.Exhaustion)
		commands.SayOf(&reply, pc, pc.Weariness())
	}
	g.Advance(c, leg.Takes, &reply)
	reply.Card().Footer = commands.Now(c).String()
	return reply, err
}

func (g *game) forage(c *bot.Call, leg mm.Leg, reply *bot.Reply) error {
	roll, err := g.together(c, mm.Focus, 0, rules.Modifier{Reason: "pace", Roll: leg.Modifier}, reply)
	carrier := g.Present(c)[0]
	reply.Sayf("🍞 Supplies found: %s, carried by %s. Trackers are at −2.", tell.Number(roll.Outcome.Supplies()), carrier.Name)
	return cmp.Or(err, g.provision(c, carrier, roll.Outcome.Supplies()))
}

func (g *game) expose(c *bot.Call) (bot.Reply, error) {
	hazard, unknown := rules.Find(g.Book(c).Hazards, c.Text("name"), "hazard", "There are: "+tell.List(g.Book(c).Hazards)+".")
	reply := bot.Post(bot.Card{Title: "🌨️ " + hazard.Name, Lines: []string{hazard.Text}})
	if !hazard.Roll.IsZero() {
		reply.Say("🎲 " + tell.Thrown(hazard.Roll.Roll(c.Dice)))
	}
	if hazard.Save == "" {
		return reply, unknown
	}
	targets, err := g.Targets(c, cmp.Or(c.Text("target"), "party"), nil)
	for _, who := range targets {
		if who.IsFoe() {
			return reply, rules.Refuse("%s is a foe. Roll for foes with /mm foe-save.", who.Foe.Name)
		}
		g.endure(c, who.Character, hazard, &reply)
	}
	return reply, err
}

func (g *game) endure(c *bot.Call, pc character, hazard mm.Hazard, reply *bot.Reply) {
	test := hazard.Endure(pc, max(c.Int("nth"), 1))
	if test == nil {
		commands.SayOf(reply, pc, "needs no save")
		return
	}
	roll, result := test.Roll(c.Dice), ""
	switch {
	case roll.Outcome == mm.WeakHit:
		result = hazard.Weak
	case !roll.Outcome.Hits():
		result = hazard.Miss
	}
	if result != "" {
		pc.Effects.Add(g.Book(c).Condition(result).AsEffect())
	} else if !roll.Outcome.Hits() {
		pc.Exhaust(1)
		result = pc.Weariness()
	}
	commands.SayOf(reply, pc, brief(roll), bot.Bold(result))
	reply.Decide(roll.Outcome.String(), roll.Total)
}
