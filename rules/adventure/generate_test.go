package adventure_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tablekeeper/rules/adventure"
	"tablekeeper/rules/dice"
)

func order(rooms int) adventure.Order {
	return adventure.Order{
		Rooms: rooms,
		Level: 2,
		Foes: func(level int, r dice.Roller) string {
			return fmt.Sprint(level+r.Roll(3), " ", dice.Pick(r, []string{"goblins", "skeletons", "rats", "bandits", "imps"}))
		},
		Treasure:   func(level int, r dice.Roller) string { return fmt.Sprint(level*10*r.Roll(10), " gp") },
		Saves:      adventure.Saves{Dodge: "DEX", Endure: "CON", Resist: "WIS"},
		TrapDamage: dice.D(2, 6),
	}
}

// dungeons has four of every size, each at the index of its seed.
var dungeons = sync.OnceValue(func() (all []*adventure.Adventure) {
	for seed := range 144 {
		all = append(all, adventure.Generate(order(5+seed%36), dice.Seeded(uint64(seed))))
	}
	return all
})

func eachDungeon(t *testing.T, check func(t *testing.T, a *adventure.Adventure, rooms int)) {
	t.Helper()
	for seed, a := range dungeons() {
		check(t, a, 5+seed%36)
		if t.Failed() {
			t.Fatalf("with seed %d", seed)
		}
	}
}

// reachable counts the rooms that can be reached from the first, without passing some kinds of exit.
func reachable(a *adventure.Adventure, shunned ...adventure.Kind) int {
	keys := []string{"1"}
	for i := 0; i < len(keys); i++ {
		for _, exit := range a.ExitsOf(keys[i]) {
			if exit.To != "" && !slices.Contains(keys, exit.To) && !slices.Contains(shunned, exit.Kind) {
				keys = append(keys, exit.To)
			}
		}
	}
	return len(keys)
}

func TestEveryRoomIsKeyedAndReachable(t *testing.T) {
	eachDungeon(t, func(t *testing.T, a *adventure.Adventure, rooms int) {
		for i, room := range a.Rooms {
			if room.Key != strconv.Itoa(i+1) {
				t.Errorf("room %d has the key %q", i+1, room.Key)
			}
		}
		if err := a.Check(); err != nil {
			t.Error(err)
		}
		if got := reachable(a, adventure.Barred); got != rooms || len(a.Rooms) != rooms {
			t.Errorf("%d of %d rooms can be reached", got, len(a.Rooms))
		}
		if got := reachable(a, adventure.Barred, adventure.Secret, adventure.Locked); got != rooms-2 {
			t.Errorf("%d rooms need no key and no search, want all but the goal and the cache", got)
		}
	})
}

func TestEveryDungeonHasAStairALoopADeadEndAndASecret(t *testing.T) {
	eachDungeon(t, func(t *testing.T, a *adventure.Adventure, rooms int) {
		if stair := a.Exits[0]; stair.From != "1" || stair.To != "" || stair.Kind != adventure.Stairs {
			t.Errorf("the entrance is %+v", stair)
		}
		links, secrets := map[adventure.Link]bool{}, 0
		for _, exit := range a.Exits[1:] {
			links[exit.Link()] = true
			if exit.Kind == adventure.Secret {
				secrets++
			}
		}
		if len(links) < rooms {
			t.Errorf("%d links make no loop", len(links))
		}
		if secrets < 1 || secrets > 2 {
			t.Errorf("%d secret exits", secrets)
		}
		if exits := a.ExitsOf(strconv.Itoa(rooms - 1)); len(exits) != 1 {
			t.Errorf("the goal has %d exits", len(exits))
		}
	})
}

func TestNothingOverlapsOrTouchesButThroughADoorway(t *testing.T) {
	eachDungeon(t, func(t *testing.T, a *adventure.Adventure, _ int) {
		owners := map[adventure.Square]string{}
		claim := func(s adventure.Square, owner string) {
			if owners[s] != "" {
				t.Errorf("%s and %s both have %v", owner, owners[s], s)
			}
			owners[s] = owner
		}
		for _, room := range a.Rooms {
			for _, part := range room.Floor {
				for square := range part.Squares() {
					claim(square, room.Key)
				}
			}
		}
		doorways := map[adventure.Square][]string{}
		for i, exit := range a.Exits {
			for _, square := range exit.Path {
				claim(square, fmt.Sprint("exit ", i))
			}
			first, last := exit.Path[0], exit.Path[len(exit.Path)-1]
			doorways[first] = append(doorways[first], exit.From)
			doorways[last] = append(doorways[last], exit.To)
		}
		for square, owner := range owners {
			for near := range (adventure.Rect{Square: square, W: 1, H: 1}).Grown(1).Squares() {
				other := owners[near]
				joined := slices.Contains(doorways[square], other) || slices.Contains(doorways[near], owner)
				if other != "" && other != owner && !joined {
					t.Errorf("%s touches %s at %v", owner, other, square)
				}
			}
		}
	})
}

func TestEveryPathRunsFromWallToWall(t *testing.T) {
	eachDungeon(t, func(t *testing.T, a *adventure.Adventure, _ int) {
		for _, room := range a.Rooms {
			for _, exit := range a.ExitsOf(room.Key) {
				inside := exit.Path[0].Moved(exit.FromWall, -1)
				if !slices.ContainsFunc(room.Floor, func(r adventure.Rect) bool { return r.Holds(inside) }) {
					t.Errorf("%+v does not begin at its room's wall", exit)
				}
				for i, square := range exit.Path[1:] {
					if x, y := square.X-exit.Path[i].X, square.Y-exit.Path[i].Y; x*x+y*y != 1 {
						t.Errorf("%+v jumps to %v", exit, square)
					}
				}
			}
		}
	})
}

func TestRoomsHaveTheirOwnNamesAndGiveNothingAway(t *testing.T) {
	telling := regexp.MustCompile(`(?i)\b(secret|hidden|conceal\w*|traps?|trapped|trapdoor|tripwire|treasure)\b`)
	eachDungeon(t, func(t *testing.T, a *adventure.Adventure, _ int) {
		names := map[string]bool{}
		for _, room := range a.Rooms {
			if room.Name == "" || names[room.Name] || room.Passages[0] == "" {
				t.Errorf("room %s is %q: %q", room.Key, room.Name, room.Passages)
			}
			names[room.Name] = true
			told := a.Title + " " + room.Name + " " + strings.Join(room.Passages, " ")
			if telling.MatchString(told) {
				t.Errorf("players are told: %s", told)
			}
			if all := told + room.Text + room.Treasure + a.Intro; strings.ContainsAny(all, "{|}$=") {
				t.Errorf("a text is unfinished: %s", all)
			}
			if trap := room.Trap; trap != nil && (trap.Save == "" || trap.Damage.String() != "2d6") {
				t.Errorf("a trap lacks its figures: %+v", trap)
			}
		}
	})
}

func TestASeedGivesOneDungeonAndSeedsDiffer(t *testing.T) {
	first, again := adventure.Generate(order(12), dice.Seeded(1)), adventure.Generate(order(12), dice.Seeded(1))
	if diff := cmp.Diff(first, again); diff != "" {
		t.Error(diff)
	}
	titles := map[string]bool{}
	for seed := range uint64(40) {
		titles[adventure.Generate(order(5), dice.Seeded(seed)).Title] = true
	}
	if len(titles) < 35 {
		t.Errorf("40 dungeons have %d titles", len(titles))
	}
}

func TestAnOrderIsKeptWithinItsLimits(t *testing.T) {
	for asked, want := range map[int]int{-1: 5, 0: 5, 41: 40} {
		wanted := order(asked)
		wanted.Title = "The Pit"
		if a := adventure.Generate(wanted, dice.Seeded(1)); len(a.Rooms) != want || a.Title != "The Pit" {
			t.Errorf("%d rooms gave %q, of %d", asked, a.Title, len(a.Rooms))
		}
	}
}

func TestStockingFollowsTheRoomTable(t *testing.T) {
	type contents struct{ Foes, Trap, Trick, Treasure bool }
	treasureFrom := map[int]int{1: 6, 2: 6, 3: 4, 4: 4, 5: 5, 6: 6}
	for first := 1; first <= 6; first++ {
		for second := 1; second <= 6; second++ {
			// Choosing a story may throw a d6 too, so the faces are loaded once it has been chosen.
			a := &adventure.Adventure{Rooms: []adventure.Room{{Key: "1", Name: "Cellar"}}}
			counted := &sixes{Roller: dice.Seeded(1)}
			(&adventure.Adventure{Wandering: "Rats"}).Stock(order(0), counted)
			faces := map[int][]int{6: append(counted.faces, first, second)}
			a.Stock(order(0), &dice.Loaded{Faces: faces, Then: dice.Seeded(1)})

			room := a.Rooms[0]
			got := contents{room.Foes != "", room.Trap != nil, len(room.Passages) > 0, room.Treasure != ""}
			want := contents{first == 3 || first == 4, first == 5, first == 6, second >= treasureFrom[first]}
			if got != want {
				t.Errorf("%d and %d gave %+v, want %+v", first, second, got, want)
			}
		}
	}
}

// sixes notes the faces of the d6s that it throws.
type sixes struct {
	dice.Roller
	faces []int
}

func (s *sixes) Roll(sides int) int {
	face := s.Roller.Roll(sides)
	if sides == 6 {
		s.faces = append(s.faces, face)
	}
	return face
}

func TestStockingKeepsWhatIsWritten(t *testing.T) {
	for seed := range uint64(20) {
		lair := adventure.Room{Key: "2", Name: "Lair", Text: "It is awake.", Foes: "dragon"}
		a := &adventure.Adventure{Title: "Mine", Intro: "Ours.", Rooms: []adventure.Room{{Key: "1", Text: "A key."}, lair}}
		a.Stock(order(0), dice.Seeded(seed))
		if noted := a.Rooms[0]; !strings.HasPrefix(noted.Text, "A key.\n\n") || noted.Name == "" {
			t.Errorf("the room with a note became %+v", noted)
		}
		if !cmp.Equal(a.Rooms[1], lair) || a.Title != "Mine" || a.Intro != "Ours." {
			t.Errorf("the adventure became %+v", a)
		}
		a.Stock(order(0), dice.Seeded(seed))
		if len(a.Tables) != 1 {
			t.Errorf("stocking twice gave %d tables", len(a.Tables))
		}
	}
}

func TestTheWanderingTableIsAD6HoweverFewTheFoes(t *testing.T) {
	for kinds := 1; kinds <= 8; kinds++ {
		few := order(10)
		few.Foes = func(_ int, r dice.Roller) string { return fmt.Sprint(1+r.Roll(kinds), " rats") }
		a := adventure.Generate(few, dice.Seeded(3))
		table := a.Tables[0]
		if err := table.Check(); err != nil || table.Dice() != dice.D(1, 6).String() || table.Name != a.Wandering {
			t.Errorf("%d kinds gave %+v: %v", kinds, table, err)
		}
	}
}

func TestAGameWithNoFoesGetsNoTable(t *testing.T) {
	none := order(20)
	none.Foes = func(int, dice.Roller) string { return "" }
	if a := adventure.Generate(none, dice.Seeded(1)); len(a.Tables) > 0 || a.Wandering != "" {
		t.Errorf("the tables are %+v", a.Tables)
	}
}

func BenchmarkGenerate(b *testing.B) {
	r := dice.Seeded(1)
	for b.Loop() {
		adventure.Generate(order(40), r)
	}
}
