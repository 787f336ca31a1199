package commands

import (
	"tablekeeper/bot"
	"tablekeeper/rules/treasure"
)

// HoardText makes up the hoard of a lair for a party of a level, as text that [Shop.OpenLoot] reads.
func (s Shop[C]) HoardText(c *bot.Call, level int) string {
	maker := treasure.Maker{Table: s.Hoards, Stock: s.stock(c), Dice: c.Picks}
	gold := s.Hoards.Lair(level)
	hoard := maker.Roll(gold, treasure.AnyParty())
	if item, found := maker.MagicItem(gold); found {
		hoard.Pack = append(hoard.Pack, &item)
	}
	return treasure.Write(hoard)
}
