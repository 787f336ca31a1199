package durf

import (
	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/rules"
)

func (g *game) treasury() commands.Treasury[character, foe] {
	return commands.Treasury[character, foe]{
		Fights: g.fights,
		Shop:   g.shop,
		Level:  func(pc character) int { return pc.HD },
		Guarded: func(_ *bot.Call, foes []foe) (int, string) {
			gold := rules.Sum(foes, func(f foe) int { return g.Hoards().Guarded(f.HD) })
			return gold, "By the Hit Dice of " + commands.Kinds(foes) + "."
		},
	}
}
