package commands

import (
	"fmt"
	"slices"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/round"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// roundCard draws a fight for the table: who is in it, what has come of this turn,
// and what waits.
func (f Fights[C, F]) roundCard(c *bot.Call, fight *rules.Fight[F], board *round.Board) bot.Card {
	card := bot.Card{Title: "⚔️ A fight begins", Tone: bot.Waiting}
	if fight.Round > 0 {
		card = bot.Card{Title: fmt.Sprintf("⚔️ Round %d: %s", fight.Round, f.whose(c, fight))}
	}
	waits := openRequests(c, board.Waiting)
	card.Say(f.fighters(c, fight)...)
	if news := append(board.Texts(), waitLines(waits)...); len(news) > 0 {
		card.Lines = append(append(card.Lines, ""), news...)
	}
	if len(waits) > 0 {
		card.Tone = bot.Waiting
	}
	f.offerFixed(c, fight, waits, &card)
	offerAnswers(waits, &card)
	for _, offer := range board.Offers {
		card.Buttons = append(card.Buttons, offer.Button)
	}
	if f.Controls == nil {
		f.Controls = f.TurnControls
	}
	f.Controls(c, fight, &card)
	return card
}

// mostOfRoster is the bytes that a round card has for those who are in the fight.
const mostOfRoster = 1500

// fighters lists everybody under the heading of their turn.
func (f Fights[C, F]) fighters(c *bot.Call, fight *rules.Fight[F]) []string {
	ranks := rules.Each(fight.Seats, func(s *rules.Seat) rules.Rank { return s.Rank })
	slices.Sort(ranks)
	ranks = slices.Compact(ranks)
	var lines []string
	for _, rank := range ranks {
		seats := fight.Ranked(rank)
		share := mostOfRoster * len(seats) / len(fight.Seats)
		listed := within(f.partyLines(c, fight, seats), max(share, mostOfRoster/3))
		listed = append(listed, foeLine(fight, seats, share))
		listed = rules.Where(listed, func(line string) bool { return line != "" })
		if len(listed) == 0 {
			continue
		}
		heading := bot.Heading(f.Heading(fight, rank))
		if fight.Round > 0 && rank == fight.Turn {
			heading = "▶️ " + heading
		}
		lines = append(append(lines, heading), listed...)
	}
	return lines
}

// within keeps as many lines as fit so many bytes, and counts the rest.
func within(lines []string, most int) []string {
	for i, line := range lines {
		most -= len(line)
		if most < 0 && i < len(lines)-1 {
			return append(lines[:i:i], fmt.Sprintf("…and %d more", len(lines)-i))
		}
	}
	return lines
}

func tick(seat *rules.Seat) string {
	if seat.Done() {
		return "✓"
	}
	return ""
}

func (f Fights[C, F]) partyLines(c *bot.Call, fight *rules.Fight[F], seats []*rules.Seat) []string {
	var lines []string
	for _, seat := range seats {
		ally, who := fight.Foe(seat.ID), f.Get(c, seat.ID)
		switch {
		case exists(ally) && ally.Base().Ally:
			lines = append(lines, tell.Dots(bot.Bold(ally.Base().Name), f.allyLine(c, ally), tick(seat)))
		case inPlay(who) && who.Down():
			name := bot.Bold(who.Base().Name)
			lines = append(lines, tell.Dots(name, tell.Health(actorOf(who)), "down", tell.List(who.Base().Effects)))
		case inPlay(who):
			name := bot.Bold(who.Base().Name)
			lines = append(lines, tell.Dots(name, tell.Health(actorOf(who)), tell.List(who.Base().Effects), tick(seat)))
		}
	}
	return lines
}

// foeLine is what the table may know of the foes in some seats. A great many are
// counted by their kinds.
func foeLine[F Foe](fight *rules.Fight[F], seats []*rules.Seat, room int) string {
	const mostNamed = 20
	var foes []F
	var named []string
	for _, seat := range seats {
		if foe := fight.Foe(seat.ID); exists(foe) && !foe.Base().Ally && !foe.Base().Hidden {
			foes = append(foes, foe)
			named = append(named, foeState(foe, seat))
		}
	}
	if line := tell.Dots(named...); len(foes) <= mostNamed && len(line) <= max(room, mostOfRoster/4) {
		return line
	}
	return tell.Dots(within(rules.Each(byKind(foes), kinState), room)...)
}

func foeState[F Foe](foe F, seat *rules.Seat) string {
	base := foe.Base()
	states := rules.Each(base.Effects, rules.NameOf)
	if base.Down {
		return strings.Join(append([]string{bot.Strike(base.Name), "down"}, states...), ", ")
	}
	if foe.Wounded() {
		states = slices.Insert(states, 0, "hurt")
	}
	return strings.TrimSpace(strings.Join(append([]string{base.Name}, states...), ", ") + " " + tick(seat))
}

func kinState[F Foe](kin []F) string {
	states := []string{Kinds(kin)}
	if hurt := len(rules.Where(kin, func(foe F) bool { return foe.Wounded() && !foe.Base().Down })); hurt > 0 {
		states = append(states, fmt.Sprint(hurt, " hurt"))
	}
	if down := len(rules.Where(kin, func(foe F) bool { return foe.Base().Down })); down > 0 {
		states = append(states, fmt.Sprint(down, " down"))
	}
	return strings.Join(states, ", ")
}

// waitLines says who has a blow to answer, and what else has to be settled.
func waitLines(waits []*waiting) []string {
	const room = 500
	var lines []string
	blows := rules.Where(waits, (*waiting).isBlow)
	for _, theirs := range rules.Group(blows, func(w *waiting) string { return w.On }) {
		attackers := rules.Each(theirs, func(w *waiting) string { return w.Card.Author })
		line := fmt.Sprintf("⏳ %s to defend against %s", bot.Bold(theirs[0].On), rules.And(slices.Compact(attackers)))
		lines = append(lines, tell.Dots(append([]string{line}, theirs[0].Card.Lines...)...))
	}
	for _, w := range rules.Where(waits, func(w *waiting) bool { return !w.isBlow() }) {
		what := strings.TrimPrefix(w.what(), w.On+": ")
		lines = append(lines, fmt.Sprintf("⏳ Waiting on %s · %s", bot.Bold(w.On), what))
	}
	return within(lines, room)
}

// offerFixed adds the buttons that come first, so that no crowd of others can push them off.
func (f Fights[C, F]) offerFixed(c *bot.Call, fight *rules.Fight[F], waits []*waiting, card *bot.Card) {
	if slices.ContainsFunc(waits, (*waiting).isBlow) {
		card.Urge("Defend", inFight(fight, "defend"))
	}
	if len(fight.Standing()) == 0 && !fight.Duel && fight.Round > 0 {
		card.Urge("End the fight", inFight(fight, "fight end"))
	}
	card.Offer("Act", inFight(fight, "fight act"))
	if len(f.toAct(c, fight)) > 0 {
		card.Offer("Done", AtThisMoment(fight, "fight done"))
	}
	if fight.Round > 0 && exists(f.nextStriker(c, fight)) {
		card.Urge("All strike", option.Round.Set(inFight(fight, "fight all"), fight.Round))
	}
	card.Offer("Next", warily.Set(AtThisMoment(fight, "fight next"), true))
	card.Offer("Details", inFight(fight, "fight details"))
	if len(fight.Foes) > 0 {
		card.Offer("GM panel", inFight(fight, "fight panel"))
	}
}

// offerAnswers adds the aids that can be brought to a defence, and the controls of
// the oldest question that waits on each person.
func offerAnswers(waits []*waiting, card *bot.Card) {
	var asked []string
	for _, w := range waits {
		for _, button := range w.Card.Buttons {
			using := button.Action.Options[option.Using.Name]
			offered := slices.ContainsFunc(card.Buttons, func(b bot.Button) bool { return b.Label == button.Label })
			if w.isBlow() && using != "" && !offered {
				card.Offer(button.Label, option.Using.Set(bot.Do("defend"), using))
			}
		}
		if !w.isBlow() && !slices.Contains(asked, w.On) {
			asked = append(asked, w.On)
			alike := rules.Where(waits, func(other *waiting) bool { return other.On == w.On && !other.isBlow() })
			several := len(alike) > 1
			answers := rules.Where(w.Card.Buttons, func(b bot.Button) bool { return b.Action.Path != round.LuckPath })
			for _, button := range answers {
				if several && w.Card.Author != "" {
					button.Label += ": " + w.Card.Author
				}
				card.Buttons = append(card.Buttons, button)
			}
			card.Menus = append(card.Menus, w.Card.Menus...)
		}
	}
}
