package monstersmagic

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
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

func stepsOption() bot.Option {
	return bot.Option{Name: "steps", Help: "Steps that the result moves, as the book writes them", Type: bot.Number, Min: -4, Max: 4}
}

func (g *game) newTests() commands.Tests[character] {
	return commands.Tests[character]{
		Stats:   mm.Stats(),
		Score:   [2]int{-5, 10},
		Options: []bot.Option{commands.Edge(), g.AgainstOption("A foe, or a number for how strong it is"), stepsOption()},
		Blank:   func() character { return &mm.Character{Level: 1} },
		Aids: func(c *bot.Call, pc character, _ rules.Stat, occasion rules.Occasion) []string {
			return g.aids(c, pc, occasion)
		},
		Roll: g.test,
	}
}

func (g *game) aids(c *bot.Call, pc character, occasion rules.Occasion) []string {
	var own []string
	switch book := g.Book(c); occasion {
	case rules.OnTest:
		own = rules.Each(pc.Talents, rules.NameOf)
	case rules.OnAttack:
		own = rules.Each(rules.Where(book.TechniquesOf(pc), func(t mm.Technique) bool { return t.Strikes }), rules.NameOf)
	case rules.OnCasting:
		own = append(rules.Each(book.CharmsOf(pc), rules.NameOf), asRitual)
	}
	own = append(append(own, rules.Each(rules.Where(pc.Effects, func(e rules.Effect) bool { return e.When != "" }), rules.NameOf)...), feelingLucky)
	switch occasion {
	case rules.OnSave:
		return own
	case rules.OnTest: // cover bears only on attacks
		return append(own, concealed, hidden, undetected)
	}
	return append(own, concealed, hidden, undetected, partialCover, totalCover)
}

// Circumstances are the names that the option "using" lists.
type circumstances []string

func (s circumstances) has(name string) bool { return slices.Contains(s, name) }

func bring(c *bot.Call, aids []string) (circumstances, error) {
	found, err := rules.FindAll(rules.Words(aids...), c.Text("using"), "aid", "On this roll there are: "+strings.Join(aids, ", ")+". Talents count only on checks.")
	s := circumstances(rules.Each(found, rules.NameOf))
	if s.has(totalCover) {
		err = rules.Refuse("Nothing behind total cover can be targeted directly.")
	} else if s.has(undetected) {
		c.Secrecy = bot.Blind
	}
	return s, err
}

// using reads what a character brings to a roll, and pays for any luck.
func (g *game) using(c *bot.Call, pc character, occasion rules.Occasion) (circumstances, error) {
	s, err := bring(c, g.aids(c, pc, occasion))
	if s.has(feelingLucky) {
		err = cmp.Or(err, spendLuck(c, pc))
	}
	return s, err
}

// attempt sets up a roll with all that the options say of it.
func attempt(c *bot.Call, who target, stat rules.Stat, occasion rules.Occasion, s circumstances) mm.Test {
	test := body(who).Test(stat, occasion, s...).With(rules.Modifier{Reason: "the situation", Edge: rules.Edge(c.Text("edge")), Roll: c.Int("modifier")})
	for _, name := range s {
		switch name {
		case feelingLucky, doom:
			test = test.With(rules.Modifier{Reason: name, Edge: rules.Advantage})
		case concealed, partialCover:
			test = test.With(rules.Modifier{Reason: strings.ToLower(name), Roll: -2})
		case hidden, undetected:
			test = test.With(rules.Modifier{Reason: "unseen", Edge: rules.Disadvantage})
		}
		if !who.IsFoe() && occasion == rules.OnTest && test.Talent.Name == "" {
			test.Talent, _ = rules.Exactly(who.Character.Talents, name)
		}
	}
	if test.Steps = c.Int("steps"); occasion == rules.OnSave {
		test.Steps = -test.Steps
	}
	return test
}

// dc reads the option "against": a number, or a foe's best ability.
func (g *game) dc(c *bot.Call) (int, error) {
	const most = 30
	if n, err := strconv.Atoi(cmp.Or(c.Text("against"), "0")); err == nil {
		return min(max(n, -most), most), nil
	}
	foes, err := g.Guards(c, "against")
	if err != nil {
		return 0, err
	}
	return slices.Max(rules.Each(foes, func(f foe) int { return f.Stats[f.Best()] })), nil
}

func (g *game) test(c *bot.Call, pc character, ask commands.Ask) (bot.Reply, string, error) {
	s, unknown := g.using(c, pc, ask.Occasion)
	test := attempt(c, self(pc), ask.Stat, ask.Occasion, s)
	dc, err := g.dc(c)
	test.DC = dc
	t := &trial{Label: ask.Label, Roll: test.Roll(c.Dice), By: self(pc).Mark()}
	reply := rollCard(pc.Name, t)
	reply.Say(commands.If(s.has(feelingLucky), luckLine(c, pc)))
	g.offerBend(c, pc, t, c.JSON(pc), &reply)
	return reply, brief(t.Roll), cmp.Or(unknown, err)
}

func verdict(o mm.Outcome) string {
	return [...]string{"💀 Critical miss", "❌ Miss", "☑️ Weak hit", "✅ Strong hit", "🌟 Critical hit"}[o]
}

// sum writes a roll: "~~3~~ 7 + 9 + 2 Cunning − 3 DC = 15".
func sum(roll mm.Roll) string {
	faces, dropped := rules.Each(roll.Faces, tell.Number), ""
	if at := roll.Dropped; at < len(faces) {
		dropped = bot.Strike(faces[at]) + " "
		faces = slices.Delete(faces, at, at+1)
	}
	text := fmt.Sprintf("%s%s %s %s", dropped, strings.Join(faces, " + "), rules.Signed(roll.Score), roll.Stat)
	text += commands.If(roll.DC != 0, " "+rules.Signed(-roll.DC)+" DC") + commands.If(roll.Bonus() != 0, " "+rules.Signed(roll.Bonus()))
	return text + " = " + tell.Number(roll.Total)
}

func brief(roll mm.Roll) string { return tell.Dots(verdict(roll.Outcome), sum(roll)) }

func reasons(test mm.Test) string {
	edges := tell.Edges(test.Modifiers, "Advantage", "Disadvantage")
	talent := commands.If(test.Talent.Name != "", "Talent: "+test.Talent.Name) + commands.If(test.Talent.Expert, ", with expertise")
	return tell.Dots(talent, edges, commands.If(edges != "" && test.Edge() == "", "they cancel"),
		tell.Numbers(test.Modifiers, false), commands.If(test.Modifiers.Roll() > mm.MostBonus, fmt.Sprintf("capped at +%d", mm.MostBonus)),
		commands.If(test.Steps != 0, fmt.Sprintf("%+d step", test.Steps)))
}

func rollCard(author string, t *trial) bot.Reply {
	reply := bot.Post(bot.Card{Author: author})
	headline(t, &reply)
	return reply
}

// headline makes a card that of one roll: its verdict, its sum and its chances.
func headline(t *trial, reply *bot.Reply) {
	var chances []string
	for o, chance := range t.Roll.Chances() {
		chances = append(chances, rules.Fold(mm.Outcome(o).String())+" "+tell.Percent(chance))
	}
	card := reply.Card()
	card.Title, card.Footer = verdict(t.Roll.Outcome)+": "+t.Label, tell.Dots(chances...)
	card.Tone = tell.ToneOf(t.Roll.Outcome.Hits() == (t.By.Character != "" || t.On == nil))
	card.Say("🎲 "+sum(t.Roll), reasons(t.Roll.Test))
	reply.Decide(t.Roll.Outcome.String(), t.Roll.Total)
}

func (g *game) groupCommands() []bot.Command {
	stat, against := commands.Stat(mm.Stats()), g.AgainstOption("The DC")
	foes := bot.Option{Name: "foe", Help: "Who saves; all in the fight, unless given", Suggest: g.SuggestAnyone}
	return []bot.Command{
		{Path: "mm group", Help: "Roll for the whole party; the middle result stands", Is: bot.GMOnly, Run: g.groupTest,
			Options: []bot.Option{stat, against, commands.Edge(), commands.Modifier(), commands.Reason(), commands.Secret()}},
		{Path: "mm foe-save", Help: "One saving throw for a group of foes", Is: bot.GMOnly, Run: g.foeSave,
			Options: []bot.Option{stat, against, foes, commands.Edge(), commands.Modifier(), commands.Secret()}},
	}
}

// together rolls for everyone present, and tells it on the reply's first card.
func (g *game) together(c *bot.Call, stat rules.Stat, dc int, extra rules.Modifier, reply *bot.Reply) (mm.Roll, error) {
	party := g.Present(c)
	if len(party) == 0 {
		return mm.Roll{}, rules.Refuse("There is nobody to roll yet. Players join with /character create.")
	}
	return mm.Middle(rules.Each(party, func(pc character) mm.Roll {
		test := attempt(c, self(pc), stat, rules.OnTest, nil).With(extra)
		test.DC = dc
		roll := test.Roll(c.Dice)
		reply.Sayf("🎲 %s: %s", pc.Name, brief(roll))
		return roll
	})), nil
}

func (g *game) groupTest(c *bot.Call) (bot.Reply, error) {
	stat, unknown := rules.FindStat(mm.Stats(), c.Text("stat"))
	dc, unread := g.dc(c)
	reply := bot.Post(bot.Card{Author: "The party"})
	roll, err := g.together(c, stat, dc, rules.Modifier{}, &reply)
	reply.Card().Title, reply.Card().Tone = tell.Dots(verdict(roll.Outcome)+": group "+string(stat)+" roll", c.Text("reason")), tell.ToneOf(roll.Outcome.Hits())
	reply.Decide(roll.Outcome.String(), roll.Total)
	return reply, cmp.Or(unknown, unread, err)
}

func (g *game) foeSave(c *bot.Call) (bot.Reply, error) {
	stat, unknown := rules.FindStat(mm.Stats(), c.Text("stat"))
	dc, unread := g.dc(c)
	foes, err := g.Guards(c, "foe")
	foes = rules.Where(foes, func(f foe) bool { return !f.Down && (c.Has("foe") || !f.Hidden) })
	if err = cmp.Or(unknown, unread, err); err != nil || len(foes) == 0 {
		return bot.Reply{}, cmp.Or(err, rules.Refuse("Who saves? Name them with the option foe."))
	}
	reply, shared := bot.Post(bot.Card{Author: commands.Kinds(foes), Title: fmt.Sprintf("🎲 %s save", stat)}), &sharedDice{}
	for _, f := range foes {
		test := attempt(c, target{Foe: f}, stat, rules.OnSave, nil)
		test.DC = dc
		roll := shared.read(c, test)
		reply.Sayf("%s: %s", f.Name, brief(roll))
		reply.Decide(roll.Outcome.String(), roll.Total)
	}
	return reply, nil
}

// sharedDice are thrown once for a whole group of foes.
type sharedDice struct{ faces []int }

func (d *sharedDice) read(c *bot.Call, test mm.Test) mm.Roll {
	for len(d.faces) < len(test.Dice()) {
		d.faces = append(d.faces, c.Dice.Roll(10))
	}
	return test.Read(d.faces[:len(test.Dice())])
}
