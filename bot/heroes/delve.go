package heroes

import (
	"cmp"
	"fmt"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/delve"
	"tablekeeper/bot/internal/light"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/adventure"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/heroes"
)

func (g *game) delving() *commands.Delving[hero, foe] {
	return &commands.Delving[hero, foe]{
		Customs: delve.Customs{
			CheckTurns: 2,
			LocksHold:  true,
			Gauge:      gauge,
			Road:       delve.Road{Stage: "day", Travel: g.dayOnTheRoad},
			Watch:      4 * rules.Hour,
			Night:      night,
		},
		Encounters: g.encounters(),
		Test: func(c *bot.Call, h hero, task adventure.Task) (act.Test, error) {
			return g.table(c).Exploring(h, task)
		},
		Plural:  g.plural,
		Level:   func(h hero) int { return h.Level },
		Lair:    g.lair,
		TrapDie: 6,
	}
}

func (g *game) plural(c *bot.Call, name string) string {
	monster, _ := rules.Exactly(g.Book(c).Monsters, name)
	if rules.NameOf(monster) != monster.Name { // Another has its name, and only the HD tells them apart.
		return fmt.Sprintf("%s (HD %d)", cmp.Or(monster.Plural, monster.Name+"s"), monster.HD)
	}
	return monster.Plural
}

func (g *game) lair(c *bot.Call, characters, level int, picks dice.Roller) string {
	monster, count := g.Book(c).Lair(characters, level, picks)
	name := rules.NameOf(monster)
	return adventure.WriteBand(strconv.Itoa(count), name, g.plural(c, name))
}

// dayOnTheRoad is a day of /gm travel, with a meal for each hero.
func (g *game) dayOnTheRoad(s *scene.Scene) error {
	if err := g.travel(s); err != nil {
		return err
	}
	for _, h := range g.Present(s.Call) {
		g.feedOrStarve(s, h)
	}
	return nil
}

func gauge(pack rules.Pack, item *rules.Item) (left string, fuelled bool) {
	fuel := heroes.FuelOf(pack, item)
	switch {
	case fuel == nil:
		return "no oil", false
	case fuel.Usage == 0:
		return "", true
	case fuel.Pieces() > 1:
		return fmt.Sprintf("usage %s, %d spare", fuel.Die(), fuel.Pieces()-1), true
	}
	return "usage " + fuel.Die().String(), true
}

func (g *game) burnLights(s *scene.Scene, since rules.Time) {
	times := heroes.LightRolls(since, s.World.Now())
	for _, bearer := range g.Company(s.Call) {
		if lit := light.Lit(bearer); lit != nil && times > 0 {
			s.SayOf(bearer, burn(s.Call, light.PackOf(bearer), lit, times))
		}
	}
}

// burn throws the usage die of a light's fuel up to so many times, and says how the last fell.
func burn(c *bot.Call, pack *rules.Pack, lit *rules.Item, times int) string {
	fuel := heroes.FuelOf(*pack, lit)
	rolls := heroes.Burn(pack, lit, times, c.Dice)
	switch {
	case fuel == nil:
		return "⚠️ " + lit.Name + " has no oil, and goes out"
	case len(rolls) == 0:
		return lit.Name + " burns on"
	}
	line := tell.Usage(fuel, rolls[len(rolls)-1])
	if earlier := rolls[:len(rolls)-1]; len(earlier) > 0 {
		faces := rules.Each(earlier, func(roll rules.UsageRoll) string { return strconv.Itoa(roll.Face) })
		line = tell.Dots(line, "earlier rolls "+tell.Faces(faces, tell.MostFaces))
	}
	if !lit.Equipped {
		return tell.Dots(line, "⚠️ the light goes out")
	}
	return line
}
