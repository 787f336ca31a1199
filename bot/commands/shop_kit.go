package commands

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

func (s Shop[C]) kitCommands() []bot.Command {
	unidentified := s.Held(option.Name.Name, "Something unidentified", (*rules.Item).Unidentified).Needed()
	all := []bot.Command{
		{
			Path:    "item identify",
			Help:    "Find out what an item is; the GM just says",
			Options: []bot.Option{unidentified, s.Option()},
			Run:     s.Acting(WithItem(s.identify)),
		},
		{
			Path: "item secrets",
			Help: "List, in private, the true names and curses of what the party holds",
			Is:   bot.GMOnly | bot.ReadOnly,
			Run:  s.secrets,
		},
	}
	if s.Kit != nil {
		all = append(all, bot.Command{
			Path:    "item kit",
			Help:    "Take your starter kit",
			Options: []bot.Option{s.Option()},
			Run:     s.Acting(s.outfit),
		})
	}
	return all
}

// OfferKit adds the button for the starter kit, unless the character has armed themself.
func (s Shop[C]) OfferKit(who C, card *bot.Card) {
	if sheet := who.Base(); s.Kit != nil && !sheet.Outfitted && sheet.Pack.Equipped(rules.Weapon) == nil {
		card.Urge("Get the starter kit", For(who, "item kit"))
	}
}

func (s Shop[C]) outfit(c *bot.Call, who C) (bot.Reply, error) {
	sheet := who.Base()
	if sheet.Outfitted {
		return bot.Reply{}, rules.Refuse("%s already has the starter kit. Buy anything else with /item buy.",
			sheet.Name)
	}
	kit, price := s.Kit(c, who)
	reply := By(who, "🎒 The starter kit")
	if price.Worth() > 0 {
		reply.Card().Title += ", for " + price.String()
	}
	reply.Say(tell.List(kit))
	err := s.Carry(c, who, &reply, func() error {
		sheet.Outfitted = true
		if err := sheet.Pay(price); err != nil {
			return err
		}
		for _, item := range kit {
			if _, err := sheet.Gain(item.Of(1)); err != nil {
				return err
			}
		}
		if s.Outfitted != nil {
			s.Outfitted(c, who, &reply)
		}
		return nil
	})
	return reply, err
}
