package commands

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/bot/internal/undo"
	"tablekeeper/rules"
)

func obituaryKey[C Character](who C) string { return "death " + who.Base().ID }

// Obituary is the card of a character's death.
func Obituary[C Character](who C, title string, lines ...string) bot.Reply {
	card := bot.Card{Author: who.Base().Name, Title: "💀 " + title, Tone: bot.Bad, Lines: lines, Footer: "The sheet is kept."}
	card.Offer("Make a character", bot.Do("character create"))
	return bot.Reply{Messages: []bot.Message{{Card: card, Key: obituaryKey(who)}}}
}

// mourn offers what follows from each death in an action, on the game's own card
// of it if there is one.
func (w World[C, F]) mourn(c *bot.Call, reply *bot.Reply) {
	for _, who := range w.kind().Loaded(c) {
		if who.Base().Status != rules.Dead || !inPlay(w.kind().Stored(c, who.Base().ID)) {
			continue
		}
		place := slices.IndexFunc(reply.Messages, func(m bot.Message) bool { return m.Key == obituaryKey(who) })
		if place < 0 {
			place = len(reply.Messages)
			reply.Add(Obituary(who, "Dead"))
		}
		// Nothing rewrites the card, so where it is posted need not be kept.
		reply.Messages[place].Key = ""
		reply.Messages[place].Story = bot.Story{About: bot.AboutDeath, Text: introduce(who) + " died."}
		w.offerAftermath(c, who, &reply.Messages[place].Card)
	}
}

func (w World[C, F]) offerAftermath(c *bot.Call, dead C, card *bot.Card) {
	const mostPromotions = 3
	if !dead.Base().Bare() {
		card.Offer("Loot the body", For(dead, "loot"))
	}
	heirs := rules.Where(w.Allies(c), func(ally F) bool {
		leader := w.Get(c, ally.Base().Leader)
		theirs := exists(leader) && leader.Base().Player == dead.Base().Player
		return theirs && !ally.Base().Down && hirelings.Get(c, ally.Base().ID) != nil
	})
	for _, heir := range heirs[:min(len(heirs), mostPromotions)] {
		card.Offer("Promote "+heir.Base().Name, option.Name.Set(bot.Do("character create"), heir.Base().Name))
	}
}

func (s Shop[C]) lootBody(c *bot.Call, dead C) (bot.Reply, error) {
	sheet := dead.Base()
	if sheet.Status != rules.Dead {
		return bot.Reply{}, bot.ErrStale
	}
	if sheet.Bare() {
		return bot.Reply{}, rules.Refuse("%s has nothing left to take. /party has a button that lists the stash.", sheet.Name)
	}
	card := bot.Card{Author: sheet.Name, Title: "🎒 The body is looted", Footer: "It is all in the party stash: /item take and /coins split draw on it."}
	card.Say(tell.List(rules.Each(sheet.Pack, func(item *rules.Item) rules.Word { return rules.Word(stack(*item)) })))
	if sheet.Purse.Count() > 0 {
		card.Say(sheet.Purse.String())
	}
	if err := stash(c).Inherit(&sheet.Holdings); err != nil {
		return bot.Reply{}, err
	}
	sheet.Earned, sheet.Entrusted = 0, 0
	offerStash(c, &card)
	undo.Offer(c, &card)
	return bot.Post(card), nil
}

// promoting lets a handler that makes a character make one of the sender's
// allies into it, by giving it the ally's name.
func (w World[C, F]) promoting(create bot.Handler) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		if ally, found := rules.Exactly(w.Allies(c), option.Name.In(c)); found && w.mayRun(c, ally) != nil {
			return bot.Reply{}, rules.Refuse("%s Choose another name.", w.mayRun(c, ally))
		}
		before := activeID(c, c.From.ID)
		reply, err := create(c)
		if err != nil || activeID(c, c.From.ID) == before {
			return reply, err
		}
		made := w.Get(c, activeID(c, c.From.ID))
		// One who takes the place of the dead joins the fight in which they fell.
		if fight, last := w.fightOf(c, before), w.Get(c, before); fight != nil && exists(last) && last.Base().Status == rules.Dead {
			fight.Join(made.Base().ID)
		}
		ally, found := rules.Exactly(w.Allies(c), made.Base().Name)
		if !found {
			return reply, nil
		}
		if err := w.mayRun(c, ally); err != nil {
			return bot.Reply{}, rules.Refuse("%s Choose another name.", err)
		}
		if err := ally.Base().MoveTo(&made.Base().Holdings); err != nil {
			return bot.Reply{}, err
		}
		if fight := w.fightOf(c, ally.Base().ID); fight != nil {
			fight.Join(made.Base().ID).Rank = fight.Seat(ally.Base().ID).Rank
		}
		w.dropAlly(c, ally)
		reply.Messages[len(reply.Messages)-1].Sayf("👥 %s follows nobody now, and keeps what they carried.", made.Base().Name)
		return reply, nil
	}
}
