package adventure

import (
	"slices"
	"strings"

	"tablekeeper/rules"
	"tablekeeper/rules/adventure/internal/lore"
	"tablekeeper/rules/dice"
)

// Stock fills the rooms that hold no foes, trap or treasure, and keeps all that is already written.
// It names and describes the rooms that have neither name nor passage, and adds a wandering table if there is none.
func (a *Adventure) Stock(order Order, r dice.Roller) {
	s := newStocking(a, order, r)
	for i := range a.Rooms {
		room := &a.Rooms[i]
		s.describe(room)
		if room.Foes == "" && room.Trap == nil && room.Treasure == "" {
			s.fill(room)
		}
	}
	s.addWanderers()
}

// A stocking is an adventure while it is being filled.
type stocking struct {
	*Adventure
	order Order
	dice  dice.Roller
	story *lore.Story

	residents []string // the groups of foes that have been put in ordinary rooms
}

func newStocking(a *Adventure, order Order, r dice.Roller) *stocking {
	order.Level = max(order.Level, 1)
	return &stocking{Adventure: a, order: order, dice: r, story: lore.NewStory(a.Title, r)}
}

// describe chooses a room's name and passage from its shape alone, so that they cannot betray what it holds.
func (s *stocking) describe(room *Room) {
	if room.Name != "" || len(room.Passages) > 0 {
		return
	}
	const largeArea = 24
	bounds := Bounds(room.Floor)
	setting := lore.Small
	switch {
	case slices.ContainsFunc(s.Scenery.Water, room.holds):
		setting = lore.Flooded
	case min(bounds.W, bounds.H) == 1:
		setting = lore.Narrow
	case bounds.W*bounds.H >= largeArea:
		setting = lore.Large
	}
	s.describeAs(room, s.story.Place(setting))
}

func (s *stocking) describeAs(room *Room, place lore.Place) {
	sentences := []string{place.Passage}
	switch {
	case slices.ContainsFunc(s.Scenery.Columns, func(column Point) bool { return room.holds(column.Square()) }):
		sentences = append(sentences, s.story.Line(lore.Columns))
	case room.Round:
		sentences = append(sentences, s.story.Line(lore.Round))
	case s.dice.Roll(3) == 1:
		sentences = append(sentences, s.story.Air())
	}
	room.Name = place.Name
	room.Passages = []string{strings.TrimSpace(strings.Join(sentences, " "))}
}

// fill rolls on the room table of Swords & Six-Siders, which every game borrows.
// One d6 gives what is there, and a second says whether it has treasure.
func (s *stocking) fill(room *Room) {
	contents, treasure := s.dice.Roll(6), s.dice.Roll(6)
	needed, kept := 6, lore.Hidden
	switch contents {
	case 1, 2:
		addText(room, s.story.Line(lore.Oddment))
	case 3, 4:
		needed = 4
		s.addFoes(room, s.order.Level, s.story.Line(lore.Doing))
	case 5:
		needed = 5
		s.addTrap(room)
	case 6:
		s.addTrick(room)
	}
	if room.Foes != "" {
		kept, s.residents = lore.Guarded, append(s.residents, room.Foes)
	}
	if treasure >= needed {
		s.addTreasure(room, s.order.Level, kept)
	}
}

func (s *stocking) fillGoal(room *Room) {
	s.addFoes(room, s.order.Level+1, s.story.Line(lore.LastStand))
	s.addTreasure(room, s.order.Level+1, lore.Hoarded)
	room.Treasure = listed(room.Treasure, s.story.Prize())
}

func (s *stocking) addFoes(room *Room, level int, doing string) {
	room.Foes = s.foes(level)
	if room.Foes != "" {
		addText(room, doing)
	}
}

// foes asks the game for a few groups, and prefers one that is at home in the dungeon's theme.
func (s *stocking) foes(level int) (group string) {
	const asks = 4
	for range asks {
		group = s.order.Foes(level, s.dice)
		if s.story.Suits(group) {
			break
		}
	}
	return group
}

func (s *stocking) addTrap(room *Room) {
	trap := s.story.Trap()
	saves := map[lore.Save]string{
		lore.Dodge: s.order.Saves.Dodge, lore.Endure: s.order.Saves.Endure, lore.Resist: s.order.Saves.Resist,
	}
	room.Trap = &Trap{Text: trap.Name, Save: saves[trap.Save], Damage: s.order.TrapDamage}
	addText(room, trap.Works)
}

// addTrick gives what can be seen of a trick to the players, and what it does to the GM.
func (s *stocking) addTrick(room *Room) {
	trick := s.story.Trick()
	room.Passages = append(room.Passages, trick.Seen)
	addText(room, trick.Works)
}

func (s *stocking) addTreasure(room *Room, level int, kept lore.Topic) {
	room.Treasure = s.order.Treasure(level, s.dice)
	if room.Treasure == "" || s.dice.Roll(3) == 1 {
		room.Treasure = listed(room.Treasure, s.story.Keepsake())
	}
	addText(room, s.story.Line(kept))
}

// addWanderers makes a table of up to six groups, the first three from those that have rooms here.
func (s *stocking) addWanderers() {
	const name, rows, residents, asks = "Wandering monsters", 6, 3, 30
	if s.Wandering != "" || slices.ContainsFunc(s.Tables, func(t rules.RandomTable) bool { return t.Name == name }) {
		return
	}
	var groups []string
	add := func(group string) {
		if group != "" && !slices.Contains(groups, group) {
			groups = append(groups, group)
		}
	}
	for _, group := range s.residents[:min(len(s.residents), residents)] {
		add(group)
	}
	for ask := 0; ask < asks && len(groups) < rows; ask++ {
		add(s.foes(s.order.Level))
	}
	if len(groups) == 0 {
		return
	}
	table := rules.RandomTable{Name: name}
	for i, group := range groups {
		// Fewer groups than six share the faces of the die among them.
		row := rules.RandomRow{From: i*rows/len(groups) + 1, To: (i + 1) * rows / len(groups), Text: group}
		table.Rows = append(table.Rows, row)
	}
	s.Tables, s.Wandering = append(s.Tables, table), name
}

func addText(room *Room, text string) {
	room.Text = strings.TrimSpace(room.Text + "\n\n" + text)
}

func listed(things, thing string) string {
	if things == "" {
		return thing
	}
	return things + ", " + thing
}
