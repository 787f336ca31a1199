package heroes

import (
	"fmt"

	"tablekeeper/bot"
	"tablekeeper/bot/commands"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
)

func (g *game) sessions() commands.Sessions[hero] {
	return commands.Sessions[hero]{
		Check:  "encounter",
		Open:   resetEncounterDie,
		Arrive: scene.Notice(g, g.arrive),
		Excuse: scene.Notice(g, excuse),
		Leave:  scene.Notice(g, g.leave),
		Remind: g.remind,
	}
}

// An arrival is what arriving at a session did to a hero, so that one who is then
// marked absent can have it back.
type arrival struct {
	Rations *rules.Item `json:"rations,omitempty"` // the stack as it was
	Gone    int         `json:"gone,omitempty"`    // from that stack
	Healed  int         `json:"healed,omitempty"`
	Starved bool        `json:"starved,omitempty"`
}

var arrivals = bot.Kind[*arrival]{Name: "arrival"}

func (g *game) arrive(s *scene.Scene, h hero) {
	hpBefore := h.HP.Now
	wasHungry := h.Effects.Has(heroes.Hungry)
	rations := h.Pack.Tagged(heroes.Rations)
	eaten := &arrival{}
	if rations != nil {
		eaten.Rations = new(*rations)
	}
	h.Meal = ""
	g.feedOrStarve(s, h)
	if rations != nil {
		eaten.Gone = eaten.Rations.Quantity - rations.Quantity
	}
	eaten.Healed = h.HP.Now - hpBefore
	eaten.Starved = !wasHungry && h.Effects.Has(heroes.Hungry)
	arrivals.Put(s.Call, h.ID, eaten)
}

// excuse takes back the arrival of a hero who has been marked absent.
func excuse(s *scene.Scene, h hero) {
	eaten := arrivals.Get(s.Call, h.ID)
	if eaten == nil {
		return
	}
	arrivals.Delete(s.Call, h.ID)
	h.Meal = ""
	if !h.Down() { // Losing the meal's healing must not put anyone Out of Action.
		h.HP.Now = max(h.HP.Now-eaten.Healed, 1)
	}
	if eaten.Starved {
		h.Effects.Cure(heroes.Hungry)
	}
	if eaten.Rations == nil {
		return
	}
	held := h.Pack.First(func(item *rules.Item) bool { return item.Name == eaten.Rations.Name })
	if held != nil {
		held.Quantity += eaten.Gone
		held.Wear = eaten.Rations.Wear
	} else if eaten.Gone > 0 {
		h.Pack = append(h.Pack, new(eaten.Rations.Of(eaten.Gone)))
	}
	s.Sayf("%s is absent, and gets the meal back.", bot.Bold(h.Name))
}

func (g *game) feedOrStarve(s *scene.Scene, h hero) {
	if rations := h.Pack.Tagged(heroes.Rations); rations != nil {
		g.serve(s, h, rations, h)
		return
	}
	h.Starve()
	s.Sayf("%s has no rations and is hungry: Disadvantage on every test until fed.", bot.Bold(h.Name))
	s.Card().Offer("Feed "+h.Name, option.Target.Set(bot.Do("feed"), h.ID))
}

func (g *game) leave(s *scene.Scene, h hero) {
	arrivals.Delete(s.Call, h.ID)
	h.Sessions++
	needed := h.SessionsNeeded(sessionsPerLevel.Number(s.Call))
	switch {
	case h.CanRise() != nil:
	case h.Sessions >= needed:
		g.levels().Offer(h, s.Reply())
	default:
		progress := fmt.Sprintf("%d of %d sessions to level %d", h.Sessions, needed, h.Level+1)
		s.Say(tell.Dots(bot.Bold(h.Name), progress))
	}
}

func (g *game) remind(c *bot.Call, h hero, reply *bot.Reply) {
	if h.CanRise() == nil && h.Sessions >= h.SessionsNeeded(sessionsPerLevel.Number(c)) {
		g.levels().Offer(h, reply)
	}
}
