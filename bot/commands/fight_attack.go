package commands

import (
	"fmt"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/pace"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// AttackCommand is /attack, with a game's own options between the usual ones.
func (f Fights[C, F]) AttackCommand(attack Deed[C], options ...bot.Option) bot.Command {
	target := option.Target.Suggested("A foe or a character", f.SuggestAnyone)
	weapon := f.Held(option.Weapon.Name, "The equipped one, unless given", func(item *rules.Item) bool {
		return item.Kind == rules.Weapon
	})
	options = slices.Concat([]bot.Option{target, weapon}, options, []bot.Option{Modifier(), f.Option(), Secret()})
	return bot.Command{Path: "attack", Help: "Attack, and deal the damage", Options: options, Run: f.Acting(attack)}
}

// Attacking is as [World.Doing], for an attack. In a game in which a turn is one
// moment, someone who has just fallen can still make theirs.
func (w World[C, F]) Attacking(attack func(*scene.Scene, C) error) Deed[C] {
	return scene.With(w, func(s *scene.Scene, who C) error {
		if err := s.Ready(actorOf(who)); err != nil {
			return err
		}
		return attack(s, who)
	})
}

// Weapon is what the option "weapon" names, or else the equipped one. It is nil
// for bare hands.
func Weapon[C Character](c *bot.Call, who C) (weapon *rules.Item, err error) {
	_, bare := rules.Exactly(rules.Words("unarmed", "fists", "none"), option.Weapon.In(c))
	switch {
	case bare:
	case option.Weapon.Given(c):
		weapon, err = Holds(who, option.Weapon.In(c))
	default:
		weapon = who.Base().Pack.Equipped(rules.Weapon)
	}
	return weapon, err
}

// Quarry finds whom an attack is on, up to so many: those named, or else the
// one foe that stands. Outside a fight there may be nobody.
func (f Fights[C, F]) Quarry(c *bot.Call, who C, most int) ([]Target[C, F], error) {
	switch fight := f.Fight(c); {
	case option.Target.Given(c):
	case fight == nil:
		return nil, nil
	case len(fight.Standing()) > 1:
		refusal := rules.Refuse("Whom does %s attack? Pick a foe, or name one as the target.", who.Base().Name)
		return nil, bot.Instead(refusal, f.attackButtons(c, who, c.Action)...)
	default:
		return f.FoeTargets(fight.Standing()), nil
	}
	targets, err := f.Anyone(c, option.Target.In(c))
	for _, target := range targets {
		switch {
		case same(target.Character, who):
			return nil, rules.Refuse("%s cannot attack themself. For harm of any other kind, use /damage.",
				who.Base().Name)
		case target.IsFoe() && target.Foe.Base().Down:
			refusal := rules.Refuse("%s is down already, so nothing was done. Pick another foe.",
				target.Creature().Name)
			return nil, bot.Instead(refusal, f.attackButtons(c, who, c.Action)...)
		}
	}
	return targets[:min(len(targets), most)], err
}

// InRound refuses a control from another round of the fight.
func (w World[C, F]) InRound(c *bot.Call) error {
	if fight := w.Fight(c); option.Round.Given(c) && (fight == nil || option.Round.In(c) != fight.Round) {
		return bot.ErrStale
	}
	return nil
}

// CountAttack notes an attack in the fight. One more than is allowed is a
// warning if it was typed, but from a button it is most likely a double click.
func (f Fights[C, F]) CountAttack(c *bot.Call, who C, allowed int) (warning string, err error) {
	fight, name := f.Fight(c), who.Base().Name
	if err := f.InRound(c); err != nil || fight == nil {
		return "", err
	}
	seat := fight.Join(who.Base().ID)
	if option.Round.Given(c) && seat.Attacks != option.Made.In(c) {
		return "", rules.Refuse("%s has made that attack already, so nothing was done. "+
			"For one more, type /attack.", name)
	}
	seat.Attacks++
	if seat.Attacks <= allowed || fight.Round == 0 {
		return "", nil
	}
	return fmt.Sprintf("That is attack %d this round, and %s has %d.", seat.Attacks, name, allowed), nil
}

// attackButtons repeat an attack on each foe that stands.
func (f Fights[C, F]) attackButtons(c *bot.Call, who C, attack bot.Action) []bot.Button {
	fight := f.Fight(c)
	if fight == nil {
		return nil
	}
	action := option.Character.Set(attack, who.Base().ID)
	action = option.Round.Set(action, fight.Round)
	if seat := fight.Seat(who.Base().ID); seat != nil {
		action = option.Made.Set(action, seat.Attacks)
	}
	return rules.Each(fight.Standing(), func(foe F) bot.Button {
		return bot.Button{Label: "Attack " + foe.Base().Name, Action: option.Target.Set(action, foe.Base().ID)}
	})
}

// OfferAnother adds buttons for the next attack, if one is left in this round. After
// a press at pace live, the round card has them.
func (f Fights[C, F]) OfferAnother(c *bot.Call, who C, allowed int, card *bot.Card) {
	const mostButtons = 5
	seat := f.Seat(c, who.Base().ID)
	if seat == nil || seat.Attacks >= allowed || card.Tone == bot.Waiting {
		return
	}
	if c.Pressed && pace.Live(c) {
		return
	}
	buttons := f.attackButtons(c, who, option.Weapon.Set(bot.Do("attack"), option.Weapon.In(c)))
	card.Buttons = append(card.Buttons, buttons[:min(len(buttons), mostButtons)]...)
	card.Footer = rules.Count(allowed-seat.Attacks, "attack") + " left this round"
}

// Act notes that a character in the fight has done something this round.
func (w World[C, F]) Act(c *bot.Call, who C) {
	if seat := w.Seat(c, who.Base().ID); seat != nil {
		seat.Acted = true
	}
}

// TurnControls are the round card's buttons for those whose turn it is: the
// characters attack, and the GM sends the next foe that has yet to act.
func (f Fights[C, F]) TurnControls(c *bot.Call, fight *rules.Fight[F], card *bot.Card) {
	if fight.Round == 0 {
		return
	}
	up := fight.Ranked(fight.Turn)
	if len(f.Upright(c, up)) > 0 {
		targets := rules.Each(fight.Standing(), func(foe F) *rules.Creature { return &foe.Base().Creature })
		if fight.Duel {
			targets = f.Upright(c, rules.Where(fight.Seats, func(s *rules.Seat) bool {
				return s.Rank != fight.Turn ||
					len(up) > 1
			}))
		}
		OfferEach(card, "Attack", option.Round.Set(bot.Do("attack"), fight.Round), targets)
	}
	if poised := Poised(fight); len(poised) > 0 {
		next := poised[0].Base()
		made := fight.Seat(next.ID).Attacks
		action := option.Foe.Set(bot.Do("fight strike"), next.ID)
		action = option.Round.Set(action, fight.Round)
		if made > 0 {
			action = option.Made.Set(action, made)
		}
		OfferEach(card, next.Name+" strikes", action, f.Upright(c, fight.Seats))
	}
}

// Poised lists the foes whose turn it is, and who can and have yet to take it.
func Poised[F Foe](fight *rules.Fight[F]) []F {
	return rules.Where(fight.Standing(), func(foe F) bool {
		seat := fight.Seat(foe.Base().ID)
		return seat.Rank == fight.Turn && !seat.Acted && foe.Active() && !act.Helpless(actorOf(foe))
	})
}

// Upright lists the characters and allies in some seats who are on their feet.
func (w World[C, F]) Upright(c *bot.Call, seats []*rules.Seat) []*rules.Creature {
	up := rules.Where(w.Fighters(c, seats), func(who C) bool { return !who.Down() })
	creatures := rules.Each(up, func(who C) *rules.Creature { return &who.Base().Creature })
	for _, seat := range rules.Where(seats, func(seat *rules.Seat) bool { return seat.Ally }) {
		if ally := w.ally(c, seat.ID); exists(ally) && !ally.Base().Down {
			creatures = append(creatures, &ally.Base().Creature)
		}
	}
	return creatures
}

func attackKinds() []rules.Word { return rules.Words("melee", "ranged") }

// KindOption is the option "kind", for an attack.
func KindOption() bot.Option {
	return option.Kind.Suggested("Melee or ranged; as the weapon is, unless given", Among(attackKinds()))
}

// Ranged reads the option "kind".
func Ranged(c *bot.Call, otherwise bool) (bool, error) {
	if !option.Kind.Given(c) {
		return otherwise, nil
	}
	kind, err := rules.Find(attackKinds(), option.Kind.In(c), "kind of attack", "Choose melee or ranged.")
	return kind == "ranged", err
}

// UnlessGM passes on the refusal of a rule that the GM may set aside.
func UnlessGM(c *bot.Call, refusal error) error {
	if c.IsGM() {
		return nil
	}
	return refusal
}
