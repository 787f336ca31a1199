package commands

import (
	"maps"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/bot/internal/undo"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// A standIn plays a command when its option "character" names an ally or a foe.
type standIn[F Foe] struct {
	run   func(*scene.Scene, F) error
	takes []string // the options that mean something for one who has no sheet
	open  bool     // anyone may use it for an ally
}

func (k Common[C, F, B]) standIns() map[string]standIn[F] {
	roll := []string{"stat", "edge", "modifier", "reason"}
	thing := []string{"name", "quantity"}
	pack := allyPacks[C, F]{k.Fights.World, k.Shop}
	return map[string]standIn[F]{
		"attack":           {run: k.Fights.attackAs, takes: []string{"target", "weapon", "kind", "edge", "modifier"}},
		"defend":           {run: k.Fights.defendAs, takes: []string{"against", "attack", "kind", "edge", "modifier"}},
		"cast":             {run: k.Fights.castAs, takes: []string{"spell", "target"}},
		"test":             {run: k.testAs(rules.OnTest), takes: roll},
		"save":             {run: k.testAs(rules.OnSave), takes: roll},
		"sheet":            {run: k.Fights.showAs, open: true},
		"rest":             {run: k.Fights.restAs},
		"character edit":   {run: k.Fights.editAs, takes: []string{"field", "value"}},
		"character retire": {run: k.Fights.retireAs},
		"inventory":        {run: pack.inventory, open: true},
		"item add":         {run: pack.add, takes: append(thing, "like", "usage")},
		"item take":        {run: pack.take, takes: thing},
		"item give":        {run: pack.give, takes: append(thing, "to")},
		"item stash":       {run: pack.stow, takes: thing},
		"item drop":        {run: pack.drop, takes: thing},
		"item equip":       {run: pack.light, takes: thing},
		"item unequip":     {run: pack.douse, takes: thing},
		"item use":         {run: pack.use, takes: []string{"name", "target"}},
		"coins give":       {run: pack.pay, takes: []string{"amount", "to"}},
	}
}

// With lists the commands that every game has, and then a game's own. In all of
// them, an ally can be named where it makes sense.
func (k Common[C, F, B]) With(own []bot.Command) []bot.Command {
	all := slices.Concat(k.Commands(), k.actCommands(), own)
	standIns := k.standIns()
	for i, command := range all {
		stand, has := standIns[command.Path]
		if has {
			all[i] = k.Fights.admit(command, stand)
		}
		switch run := all[i].Run; command.Path {
		case "attack":
			all[i].Run = k.Fights.nextAttacker(run)
		case "fight start", "fight add", "encounter", "table roll", "lookup":
			all[i] = k.amongOwnMonsters(all[i])
		case "defend":
			all[i].Run = k.Fights.defendingOwn(run)
		case "item give", "coins give":
			all[i].Run = allyPacks[C, F]{k.Fights.World, k.Shop}.toAllies(run)
			all[i].Options = k.Fights.suggestingAllies(all[i].Options, "to")
		case "character create", "character import", "builder finish", "builder random":
			all[i].Run = k.Fights.promoting(run)
		}
	}
	return all
}

// admit hands a command to its stand-in whenever it names a creature.
func (w World[C, F]) admit(command bot.Command, stand standIn[F]) bot.Command {
	usual := command.Run
	command.Options = w.suggestingAllies(command.Options, option.Character.Name)
	command.Run = func(c *bot.Call) (bot.Reply, error) {
		creature := w.creatureNamed(c, option.Character.In(c))
		if !exists(creature) || scoreOption.Given(c) {
			return usual(c)
		}
		if err := w.mayRun(c, creature); err != nil && (!stand.open || !creature.Base().Ally) {
			return bot.Reply{}, err
		}
		for _, name := range slices.Sorted(maps.Keys(c.Options)) {
			_, declared := command.Option(name)
			if declared && c.Has(name) && !slices.Contains(append(stand.takes, "character", "secret"), name) {
				return bot.Reply{}, rules.Refuse("%s has no sheet, so leave out the option %s.",
					creature.Base().Name, name)
			}
		}
		return scene.With(w, stand.run)(c, creature)
	}
	return command
}

func (w World[C, F]) suggestingAllies(options []bot.Option, name string) []bot.Option {
	options = slices.Clone(options)
	for i, o := range options {
		if o.Name == name {
			options[i].Suggest = func(c *bot.Call, typed string) []string {
				return append(o.Suggest(c, typed), rules.Suggest(w.Allies(c), typed)...)
			}
		}
	}
	return options
}

// creatureNamed finds the ally, or the foe that the sender knows of, that a name
// means. It gives nil for a character. The GM can also name one from the bestiary.
func (w World[C, F]) creatureNamed(c *bot.Call, name string) (none F) {
	if name == "" || exists(w.Get(c, name)) || rules.Knows(w.Living(c))(name) {
		return none
	}
	if found := w.FoesNamed(c, name); len(found) > 0 {
		return found[0]
	}
	if _, err := w.Find(c, name); err == nil {
		return none
	}
	if near, err := rules.Find(w.Known(c), name, "", ""); err == nil {
		return hushed(c, []F{near})[0]
	}
	if c.IsGM() && slices.Contains([]string{"test", "save", "cast", "attack"}, c.Path) {
		if outsiders, err := w.knownOutsiders(c, name); err == nil {
			return outsiders[0]
		}
	}
	return none
}

func situation(c *bot.Call) rules.Modifiers {
	return rules.Modifiers{}.With(rules.Modifier{
		Reason: "the situation",
		Edge:   option.Edge.In(c),
		Roll:   option.Modifier.In(c),
	})
}

func (k Common[C, F, B]) testAs(occasion rules.Occasion) func(*scene.Scene, F) error {
	return func(s *scene.Scene, creature F) error {
		ask, err := Tests[C]{Stats: k.Library.packs.Stats()}.ask(s.Call, occasion)
		if err != nil {
			return err
		}
		roller := actorOf(creature)
		if err := act.Ready(roller); err != nil && occasion != rules.OnSave {
			return err
		}
		test := s.World.Referee().TestOf(roller, ask.Stat, occasion, situation(s.Call))
		s.Roll(act.Check{Label: ask.Label, By: roller, Test: test})
		return nil
	}
}

// castAs casts one of a creature's own spells. The GM can have it cast any.
func (f Fights[C, F]) castAs(s *scene.Scene, caster F) error {
	spell := option.Spell.In(s)
	power := rules.Power{Name: spell, Spell: spell, On: rules.OnMany}
	own := slices.IndexFunc(caster.Base().Powers, func(p rules.Power) bool {
		return p.When == "" && (rules.SameName(p.Spell, spell) || rules.SameName(p.Name, spell))
	})
	switch {
	case own >= 0:
		power = caster.Base().Powers[own]
	case !s.IsGM():
		return rules.Refuse("%s has no spell called %s. /sheet shows what it can do.",
			caster.Base().Name, rules.Quote(spell))
	case !option.Target.Given(s):
		power.On = rules.OnSelf
	}
	able, _, err := f.attackers(s, []F{caster})
	if err != nil {
		return err
	}
	return f.usePower(s, able, power)
}

func (f Fights[C, F]) showAs(s *scene.Scene, creature F) error {
	base := creature.Base()
	if !base.Ally {
		s.Add(Roster(base.Name, []F{creature}))
		return nil
	}
	card := bot.Card{Author: base.Name, Title: "👥 " + base.Kind}
	card.Say(f.allyLine(s.Call, creature), creature.Health())
	card.Field("Powers", PowerLines(base.Powers))
	card.Field("Carries", tell.List(base.Pack))
	card.Offer("Attack", option.Character.Set(bot.Do("attack"), base.ID))
	card.Offer("Inventory", option.Character.Set(bot.Do("inventory"), base.ID))
	s.Add(bot.Post(card))
	return nil
}

func (f Fights[C, F]) restAs(s *scene.Scene, creature F) error {
	warning, err := atLeisure(s.Call, "rests")
	if err != nil {
		return err
	}
	if !creature.Base().Ally {
		return rules.Refuse("%s is a foe. To mend it, use /heal.", creature.Base().Name)
	}
	s.Title(actorOf(creature), "🏕️ A rest")
	s.World.Referee().Recover(s.Play, actorOf(creature))
	s.Warn(warning)
	return nil
}

func (f Fights[C, F]) editAs(s *scene.Scene, creature F) error {
	if err := keepsSheets(s.Call); err != nil {
		return err
	}
	public := creature.Base().Ally
	card, err := editField(s.Call, f.fields(s.Call), creature)
	if err != nil {
		return err
	}
	card.Author = creature.Base().Name
	s.Add(bot.Reply{Messages: []bot.Message{{Card: card, Private: !public}}})
	return nil
}

func (f Fights[C, F]) retireAs(s *scene.Scene, creature F) error {
	if !creature.Base().Ally {
		return rules.Refuse("%s is a foe. Take it out of the fight with /fight remove.", creature.Base().Name)
	}
	left, err := f.letGo(s.Call, creature)
	if err != nil {
		return err
	}
	s.Title(actorOf(creature), "👥 Leaves the party")
	s.Say(left)
	undo.Offer(s.Call, s.Card())
	return nil
}
