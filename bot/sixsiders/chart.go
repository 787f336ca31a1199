package sixsiders

import (
	"cmp"
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/sixsiders"
)

func (g *game) chartCommands() []bot.Command {
	chance := bot.Option{Name: "chance", Help: "In 6; 1 unless given", Type: bot.Number, Min: 1, Max: 6}
	name := bot.Option{Name: "name", Help: "Which table", Required: true, Suggest: func(c *bot.Call, typed string) []string {
		return rules.Suggest(g.Book(c).AllCharts(), typed)
	}}
	return []bot.Command{
		commands.ReactionBy(func(c *bot.Call) []rules.Draw { return g.table(c).React() }),
		commands.Encounters[hero, foe]{Fights: g.fights, Options: []bot.Option{chance}, Check: checkEncounter, Wanderers: g.wanderers}.Command(),
		{Path: "gm treasure", Help: "Suggest treasure, in private", Is: bot.GMOnly, Run: g.treasure},
		{Path: "sixsiders monster", Help: "Roll up a new monster, in private", Is: bot.GMOnly, Run: g.invent},
		{Path: "sixsiders room", Help: "Stock a room, in private", Is: bot.GMOnly, Run: g.stock},
		{Path: "sixsiders table", Help: "Roll on any of the book's tables", Options: []bot.Option{name, commands.Secret()}, Is: bot.GMOnly, Run: commands.GMRoll(g.rollChart)},
		{Path: "find give", Is: bot.Unlisted | bot.GMOnly | bot.Notable, Run: g.handOver},
	}
}

func checkEncounter(c *bot.Call) commands.Check {
	face, chance := c.Dice.Roll(6), max(c.Int("chance"), 1)
	return commands.Check{Face: face, Met: face <= chance, Line: fmt.Sprintf("🎲 d6 shows %s, against %d in 6.", tell.Number(face), chance)}
}

func (g *game) wanderers(c *bot.Call) string {
	monster, count := g.table(c).Wanderers(g.Present(c))
	return fmt.Sprint(count, " ", monster.Name)
}

func trailLine(trail sixsiders.Trail) string {
	return "🎲 " + tell.Dots(rules.Each(trail, func(step sixsiders.Step) string { return fmt.Sprint(step.Chart, " ", step.Face) })...)
}

func (g *game) rollChart(c *bot.Call) (bot.Reply, error) {
	chart, err := rules.Find(g.Book(c).AllCharts(), c.Text("name"), "table", "Type a few letters, and pick from the suggestions.")
	if err != nil {
		return bot.Reply{}, err
	}
	trail := g.table(c).Walk(chart.Name)
	reply := bot.Post(bot.Card{Author: chart.Name, Title: "🎲 " + tell.Dots(rules.Each(trail, func(step sixsiders.Step) string { return step.Words() })...)})
	reply.Say(trailLine(trail))
	reply.Decide("", trail[0].Face)
	return reply, nil
}

func (g *game) invent(c *bot.Call) (bot.Reply, error) {
	monster, trail := g.table(c).Invent()
	reply := bot.Tell(bot.Card{Title: "🔒 " + monster.Name})
	reply.Say(monster.Health(), monster.Text, trailLine(trail))
	g.fights.Meet(c, []foe{monster}, &reply)
	return reply, nil
}

func (g *game) stock(c *bot.Call) (bot.Reply, error) {
	room := g.table(c).Stock()
	reply := bot.Tell(bot.Card{Title: "🔒 " + room.Trail[0].Text + ", and " + room.Trail[1].Text, Tone: bot.Hushed})
	reply.Say(commands.If(room.Detail != "", "Perhaps "+room.Detail+"."), trailLine(room.Trail))
	if room.Monsters {
		foes, err := g.muster(c, g.wanderers(c))
		if err != nil {
			return reply, err
		}
		reply.Say("To suit the party: " + commands.Kinds(foes))
		g.fights.Meet(c, foes, &reply)
	}
	if !room.Treasure {
		return reply, nil
	}
	found, err := g.treasure(c)
	reply.Add(found)
	return reply, err
}

// A find is treasure that waits for the GM to hand it over.
type find struct {
	Items []rules.Item `json:"items"`
}

const finds = commands.Request[*find]("find")

func (g *game) treasure(c *bot.Call) (bot.Reply, error) {
	items, trail := g.table(c).Treasure()
	id, card := c.NewID(), bot.Card{Title: "🔒 " + tell.List(items)}
	for _, item := range items {
		card.Say(tell.Dots(figures(item), item.Text), commands.If(item.Curse != "", bot.Bold("Cursed")+": perhaps "+item.Curse+". Only you will see that."))
	}
	card.Say(trailLine(trail))
	give, party := bot.Do("find give", "id", id), commands.Choices(g.AsTargets(g.Present(c)))
	card.Ask(bot.Menu{Prompt: "Give it to…", Action: give, Option: "character", Choices: party})
	card.Ask(bot.Menu{Prompt: "Give it unidentified to…", Action: give.With("veiled", "true"), Option: "character", Choices: party})
	card.Offer("Put it in the stash", give.With("stash", "true"))
	commands.OfferCancel(&card, "Dismiss", id)
	reply := bot.Tell(card)
	finds.Open(c, id, &find{items}, commands.OnGM(), &reply)
	return reply, nil
}

func (g *game) handOver(c *bot.Call) (reply bot.Reply, err error) {
	found, err := finds.Find(c)
	if err != nil {
		return reply, err
	}
	for _, item := range found.Items {
		if c.On("veiled") {
			item.Disguise(looks(item))
		}
		given, refused := g.shop.Give(c, item.Of(1))
		reply.Add(given)
		err = cmp.Or(err, refused)
	}
	reply.Add(finds.Close(c, c.Text("id")))
	return reply, err
}

// looks is all that anyone can tell of an item by looking.
func looks(item rules.Item) string {
	for _, tag := range []rules.Tag{rules.Potion, rules.Scroll, sixsiders.Wand} {
		if item.Is(tag) {
			return "Strange " + string(tag)
		}
	}
	return "Strange " + cmp.Or(string(item.Kind), "object")
}
