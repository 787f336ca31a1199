package sixsiders

import (
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// Administer gives someone a potion, a scroll's protection or an item's healing.
func (t Table) Administer(p *act.Play, user act.Actor, item *rules.Item, patient act.Actor) error {
	target, cause := TargetOf(patient), act.Cause{From: user, On: patient}
	switch {
	case !item.Heals.IsZero():
		if err := t.dose(target, item); err != nil {
			return err
		}
		before, amount := target.hp().Now, rules.Throw(item.Heals, t.Dice)
		p.Heal(patient, amount)
		if h := target.Hero; h != nil && !h.HP.Full() && amount.Total() < item.Heals.Max() {
			h.offerRedo(p, "the healing", h, redoHealing{item.Heals, item.Heals.Max(), h.HP.Now - before})
		}
	case item.Is(Poison):
		withstand(p, cause, affliction(Poisoned), 0)
	case item.Effect != nil && item.Is(cure):
		p.EndOn(patient, curedBy(item))
	case item.Effect != nil:
		p.Begin(cause, t.draught(item))
	}
	return nil
}

// Channel counts an item's use of a spell that it has only so often in a day.
func (t Table) Channel(h *Character, item *rules.Item, spell Spell) error {
	if spell.Daily > 0 && h.Uses.Use(item.Name+": "+spell.Name, t.Now) > spell.Daily {
		return rules.Refuse("%s has no more uses of %s today.", item.Name, spell.Name)
	}
	return nil
}

// Break snaps a staff, which deals 6 for each of its charges to its holder and those near.
func (t Table) Break(p *act.Play, h *Character, staff *rules.Item, near []act.Actor) {
	const perCharge = 6
	t.countCharges(staff)
	blast := Harm{Tally: rules.Flat(max(staff.Charges-staff.Wear.Lost, 0)).Times(perCharge, "for each charge")}
	for _, victim := range near {
		if victim != act.Actor(h) {
			Deal(p, victim, blast)
		}
	}
	Deal(p, h, blast)
}

// Uncork throws the d6 of an efreeti's bottle, and reports whether it has gone.
func (t Table) Uncork(p *act.Play, h *Character, item *rules.Item) (gone bool) {
	const efreeti, serves = "Efreet", 10 * rules.Minute
	face := t.d6()
	p.Record(nil, act.Event{Kind: Uncorked, What: item.Text, Amount: new(rules.Flat(face))})
	switch face {
	case 1:
		// What is summoned takes its caller's side, and a blank foe is against the party.
		act.Summon{List: efreeti}.Do(p, act.Cause{From: new(Foe)})
	case 6:
		p.Begin(act.Cause{On: h}, rules.Effect{Name: "Wishes from an efreeti", Count: 3})
	default:
		act.Summon{List: efreeti, Until: t.Now.Add(serves)}.Do(p, act.Cause{From: h})
	}
	return face == 1 || face == 6
}

// Endure does what time does to a hero: lycanthropy takes hold, and a ring of
// regeneration gives 1 HP a turn, even to the dead.
func (h *Character) Endure(p *act.Play, since rules.Time) {
	h.turn(p)
	turns := since.Beats(p.World.Now(), Pace().Turn)
	if turns <= 0 || h.HP.Full() || h.Pack.Tagged(Regenerating) == nil {
		return
	}
	if h.Status == rules.Dead {
		if h.Burned {
			return
		}
		h.Status = ""
		p.Record(h, act.Event{Kind: Revived})
	}
	p.Heal(h, rules.Flat(min(turns, h.HP.Max)))
}
