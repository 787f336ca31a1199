package heroes

import (
	"tablekeeper/rules"
	"tablekeeper/rules/act"
)

// ruinArmor destroys the metal armor that the target wears.
func (oddStep) ruinArmor(p *act.Play, cause act.Cause) {
	ruin(p, cause.On, func(item *rules.Item) bool { return item.Equipped && item.Kind == rules.Armor })
}

// ruinMetal destroys all the metal that the target wears or has in hand.
func (oddStep) ruinMetal(p *act.Play, cause act.Cause) {
	ruin(p, cause.On, func(item *rules.Item) bool { return item.Equipped })
}

// ruinWeapon destroys the weapon that the target has just hit with, or else the one in hand.
func (oddStep) ruinWeapon(p *act.Play, cause act.Cause) {
	used := func(item *rules.Item) bool { return item.Equipped && item.Kind == rules.Weapon }
	for _, e := range p.Events {
		if hit, is := e.Step.(Hit); is && e.Actor == cause.On {
			used = func(item *rules.Item) bool { return item.Name == hit.Swing.Weapon }
		}
	}
	ruin(p, cause.On, used)
}

// ruin destroys one from each stack of metal that is touched.
func ruin(p *act.Play, owner act.Actor, touched func(*rules.Item) bool) {
	var pack *rules.Pack
	if foe := act.FoeOf(owner); foe != nil {
		pack = &foe.Pack
	} else {
		pack = &act.SheetOf(owner).Pack
	}
	var lost []string
	for _, item := range rules.Where(*pack, func(item *rules.Item) bool { return touched(item) && metallic(item) }) {
		if gone, err := pack.Remove(item, 1); err == nil {
			item.Equipped = false
			lost = append(lost, gone.Name)
		}
	}
	if len(lost) > 0 {
		p.Record(owner, act.Event{Kind: Ruined, Details: lost})
	}
}
