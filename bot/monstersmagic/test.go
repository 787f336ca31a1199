package monstersmagic

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	mm "tablekeeper/rules/monstersmagic"
)

// What anyone can name in the option "using".
const (
	feelingLucky = "Feeling Lucky"
	concealed    = "Concealed"
	hidden       = "Hidden"
	undetected   = "Undetected"
	partialCover = "Partial cover"
	totalCover   = "Total cover"
	asRitual     = "Ritual"
)

var steps = option.Number("steps", "Steps that the result moves, as the book writes them", -4, 4)

func (g *game) newTests() commands.Tests[character] {
	return commands.Tests[character]{
		Stats: mm.Stats(),
		Score: [2]int{-5, 10},
		Options: []bot.Option{
			commands.Edge(), g.AgainstOption("A foe, or a number for how strong it is"), steps.Option,
		},
		Blank: func() character { return &mm.Character{Level: 1} },
		Aids: func(c *bot.Call, pc character, _ rules.Stat, occasion rules.Occasion) []string {
			return g.aids(c, pc, occasion)
		},
		Roll: g.Testing(g.test),
	}
}

func (g *game) aids(c *bot.Call, pc character, occasion rules.Occasion) []string {
	var own []string
	switch book := g.Book(c); occasion {
	case rules.OnTest:
		own = slices.Concat(rules.Each(pc.Talents, rules.NameOf), rules.Each(book.HeritagesOf(pc), rules.NameOf))
	case rules.OnAttack:
		strikes := rules.Where(book.TechniquesOf(pc), func(t mm.Technique) bool { return t.Strikes })
		own = rules.Each(strikes, rules.NameOf)
	case rules.OnCasting:
		own = append(rules.Each(book.CharmsOf(pc), rules.NameOf), asRitual)
	}
	situational := rules.Where(pc.AllEffects(), func(e rules.Effect) bool { return e.When != "" })
	own = append(own, rules.Each(situational, rules.NameOf)...)
	own = append(own, feelingLucky)
	if occasion == rules.OnSave {
		return own
	}
	own = slices.Concat(own, []string{concealed, hidden, undetected}, rules.Each(g.Book(c).Lights(), rules.NameOf))
	if occasion == rules.OnTest { // Cover bears only on attacks.
		return own
	}
	return append(own, partialCover, totalCover)
}

// Circumstances are the names that the option "using" lists.
type circumstances []string

func (said circumstances) has(name string) bool { return slices.Contains(said, name) }

func (said circumstances) cover() int {
	if said.has(partialCover) {
		return 2
	}
	return 0
}

func bring(s *scene.Scene, aids []string) (circumstances, error) {
	hint := "On this roll there are: " + strings.Join(aids, ", ") + ". Talents count only on checks."
	found, err := rules.FindAll(rules.Words(aids...), option.Using.In(s), "aid", hint)
	if err != nil {
		return nil, err
	}
	said := circumstances(rules.Each(found, rules.NameOf))
	if said.has(totalCover) {
		return nil, rules.Refuse("Nothing behind total cover can be targeted directly.")
	}
	if said.has(undetected) {
		s.Secrecy = bot.Blind
	}
	return said, nil
}

// using reads what a character brings to a roll, and pays for any luck.
func (g *game) using(s *scene.Scene, pc character, occasion rules.Occasion) (circumstances, error) {
	said, err := bring(s, g.aids(s.Call, pc, occasion))
	if err != nil {
		return nil, err
	}
	if !said.has(feelingLucky) {
		return said, nil
	}
	return said, spendLuck(s.Call, pc)
}

// sayLuck shows what advantage has cost a character in luck, or the GM in Doom.
func sayLuck(s *scene.Scene, who act.Actor, said circumstances) {
	pc, isCharacter := who.(character)
	switch {
	case isCharacter && said.has(feelingLucky):
		s.Say(luckLine(s.Call, pc))
	case !isCharacter && said.has(doom):
		s.Say(doomLine(s.Call))
	}
}

// situation gathers all that the options say of someone's roll.
func situation(s *scene.Scene, who act.Actor, said circumstances) mm.Situation {
	at := mm.Situation{Named: said, Steps: steps.In(s), Cover: said.cover()}
	situation := rules.Modifier{Reason: "the situation", Edge: option.Edge.In(s), Roll: option.Modifier.In(s)}
	at.Modifiers = at.Modifiers.With(situation)
	for _, name := range said {
		switch {
		case name == feelingLucky, name == doom && act.FoeOf(who) != nil: // A character's Doom is a charm.
			at.Lucky = name
		case name == concealed, name == partialCover:
			at.Modifiers = at.Modifiers.With(rules.Modifier{Reason: strings.ToLower(name), Roll: -2})
		case name == hidden, name == undetected:
			at.Modifiers = at.Modifiers.With(rules.Modifier{Reason: "unseen", Edge: rules.Disadvantage})
		}
	}
	return at
}

// attempt sets up a roll with all that the options say of it.
func (g *game) attempt(
	s *scene.Scene, who act.Actor, stat rules.Stat, occasion rules.Occasion, said circumstances,
) mm.Test {
	return g.Book(s.Call).Attempt(who, stat, occasion, situation(s, who, said))
}

func strongest(foes []foe) foe {
	return slices.MaxFunc(foes, func(a, b foe) int { return cmp.Compare(a.DC(), b.DC()) })
}

// opponent gives the foe that the option "against" names, or nil if it is a number.
func (g *game) opponent(c *bot.Call) act.Actor {
	if _, err := strconv.Atoi(cmp.Or(option.Against.In(c), "0")); err == nil {
		return nil
	}
	foes, err := g.Guards(c, option.Against.Name)
	if err != nil {
		return nil // Reading the DC has refused it.
	}
	return strongest(foes)
}

// dc reads the option "against": a number, or a foe's best ability.
func (g *game) dc(c *bot.Call) (int, error) {
	const most = 30
	if n, err := strconv.Atoi(cmp.Or(option.Against.In(c), "0")); err == nil {
		return min(max(n, -most), most), nil
	}
	foes, err := g.Guards(c, option.Against.Name)
	if err != nil {
		return 0, err
	}
	return strongest(foes).DC(), nil
}

func (g *game) test(s *scene.Scene, pc character, ask commands.Ask) error {
	said, err := g.using(s, pc, ask.Occasion)
	if err != nil {
		return err
	}
	test := g.attempt(s, pc, ask.Stat, ask.Occasion, said)
	test.DC, err = g.dc(s.Call)
	if err != nil {
		return err
	}
	if ask.Occasion == rules.OnSave && ask.Harm == nil && g.Seat(s.Call, pc.ID) != nil {
		mm.Withstand(s.Play, ask.Label, pc, g.opponent(s.Call), test)
	} else {
		s.Roll(ask.Risking(act.Check{Label: ask.Label, By: pc, Test: test}))
	}
	sayLuck(s, pc, said)
	return nil
}
