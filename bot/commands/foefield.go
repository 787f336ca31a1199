package commands

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

func (f Fights[C, F]) fields() []Field[F] {
	return append([]Field[F]{{
		Option: bot.Option{Name: "name", Max: longestCharacterName},
		Get:    func(foe F) string { return foe.Base().Name },
		Set: func(c *bot.Call, foe F, name string) error {
			if other, taken := rules.Exactly(f.Known(c), name); taken && !same(other, foe) {
				return rules.Refuse("Another foe is called %s. Choose a different name.", other.Base().Name)
			}
			foe.Base().Name, foe.Base().Kind, foe.Base().Plural = name, name, ""
			return nil
		},
	}, SwitchField("down", func(foe F) bool { return foe.Base().Down }, func(foe F, down bool) { foe.Base().Down = down })}, f.Fields...)
}

func (f Fights[C, F]) edit(c *bot.Call, _ *rules.Fight[F]) (bot.Reply, error) {
	foes, err := f.Foes(c)
	var card bot.Card
	for i := 0; err == nil && i < len(foes); i++ {
		card, err = editField(c, f.fields(), foes[i])
	}
	card.Author = tell.List(foes)
	return bot.Tell(card), err
}
