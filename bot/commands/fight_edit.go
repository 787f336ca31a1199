package commands

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

func (f Fights[C, F]) fields(c *bot.Call) []Field[F] {
	name := Field[F]{
		Option: bot.Option{Name: "name", Max: longestCharacterName},
		Get:    func(foe F) string { return foe.Base().Name },
		Set:    f.rename,
	}
	down := SwitchField("down", func(foe F) bool { return foe.Base().Down }, func(foe F, down bool) { foe.Base().Down = down })
	side := Field[F]{
		Option: bot.Option{Name: "side", Choices: []string{string(rules.PartySide), string(rules.FoesSide)}},
		GMOnly: true,
		Get:    func(foe F) string { return string(foe.Base().Side()) },
		Set: func(_ *bot.Call, foe F, side string) error {
			base := foe.Base()
			base.Ally = rules.Side(side) == rules.PartySide
			if !base.Summoned {
				base.Bond = ""
			}
			return nil
		},
	}
	leader := Field[F]{
		Option: bot.Option{Name: "leader"},
		Get: func(foe F) string {
			if who := f.Get(c, foe.Base().Leader); exists(who) {
				return who.Base().Name
			}
			return "the GM"
		},
		Set: f.lead,
	}
	return append([]Field[F]{name, down, side, leader}, f.Fields...)
}

func (f Fights[C, F]) rename(c *bot.Call, foe F, name string) error {
	if other, taken := rules.Exactly(f.creatures(c), name); taken && !same(other.Foe, foe) {
		return rules.Refuse("Somebody else is called %s. Choose a different name.", other.Creature().Name)
	}
	base := foe.Base()
	base.Name = name
	if !base.Ally {
		base.Kind, base.Plural = name, ""
	}
	if hired := hirelings.Get(c, base.ID); hired != nil {
		hired.Name = name
	}
	return nil
}

// lead hands an ally to a character, who then pays any wage too.
func (f Fights[C, F]) lead(c *bot.Call, ally F, name string) error {
	if !ally.Base().Ally {
		return rules.Refuse("%s is a foe. First bring it over, with /fight edit field:side.", ally.Base().Name)
	}
	leader, err := rules.Find(f.Living(c), name, "character", "/party lists them.")
	if err != nil {
		return err
	}
	ally.Base().Leader = leader.Base().ID
	if hired := hirelings.Get(c, ally.Base().ID); hired != nil {
		hired.Employer = leader.Base().ID
	}
	return nil
}

func (f Fights[C, F]) edit(c *bot.Call, _ *rules.Fight[F]) (bot.Reply, error) {
	foes, err := f.Foes(c)
	if err != nil {
		return bot.Reply{}, err
	}
	var card bot.Card
	for _, foe := range foes {
		card, err = editField(c, f.fields(c), foe)
		if err != nil {
			return bot.Reply{}, err
		}
	}
	card.Author = tell.List(foes)
	return bot.Tell(card), nil
}
