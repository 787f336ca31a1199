package adventure_test

import (
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
	"tablekeeper/rules/internal/check"
)

func TestATrapsSaveIsReadAsEachGamesNearestStat(t *testing.T) {
	six := []rules.Stat{"STR", "DEX", "CON", "INT", "WIS", "CHA"}
	three, four := []rules.Stat{"STR", "DEX", "WIL"}, []rules.Stat{"Focus", "Power", "Cunning", "Luck"}
	for written, want := range map[string][]rules.Stat{
		"":             {"DEX", "DEX", "Cunning"},
		"Reflex":       {"DEX", "DEX", "Cunning"},
		"constitution": {"CON", "STR", "Power"},
		"WIL":          {"WIS", "WIL", "Focus"},
		"Focus":        {"WIS", "WIL", "Focus"},
		"CHA":          {"CHA", "WIL", "Luck"},
	} {
		trap := adventure.Trap{Save: written}
		check.Equal(t, written, []rules.Stat{trap.Stat(six), trap.Stat(three), trap.Stat(four)}, want)
	}
}

func TestOnlyDoorsThatCanBeSeenCanBeForced(t *testing.T) {
	doorway := adventure.Square{X: 5}
	through := func(to string) adventure.Exit {
		door := adventure.Door{At: doorway, Kind: adventure.Stuck, Facing: adventure.East}
		return adventure.Exit{
			From: "1", To: to, Kind: adventure.Stuck, FromWall: adventure.East,
			Path: []adventure.Square{doorway}, Doors: []adventure.Door{door},
		}
	}
	a := &adventure.Adventure{Exits: []adventure.Exit{
		through("2"), through("3"),
		{From: "4", To: "1", Kind: adventure.Locked, ToWall: adventure.North},
		{From: "1", To: "5", Kind: adventure.Secret, FromWall: adventure.South},
		{From: "1", To: "6", Kind: adventure.Open, FromWall: adventure.West},
	}}
	p := adventure.Progress{At: "1"}
	walls := func() []adventure.Direction {
		return rules.Each(a.Closed(p), func(door adventure.Doorway) adventure.Direction { return door.Wall })
	}
	check.Equal(t, "at first", walls(), []adventure.Direction{adventure.North, adventure.East})
	p.Open(a.Closed(p)[1])
	check.Equal(t, "once one is forced", walls(), []adventure.Direction{adventure.North})
}

func TestOpeningADoorLeavesShutAnotherBetweenTheSameRooms(t *testing.T) {
	north := func(x int, kind adventure.Kind) adventure.Exit {
		door := adventure.Door{At: adventure.Square{X: x}, Kind: kind, Facing: adventure.North}
		return adventure.Exit{
			From: "1", To: "2", Kind: kind, FromWall: adventure.North,
			Path: []adventure.Square{door.At}, Doors: []adventure.Door{door},
		}
	}
	a := &adventure.Adventure{Exits: []adventure.Exit{north(1, adventure.Shut), north(3, adventure.Locked)}}
	p := adventure.Progress{At: "1"}
	p.Open(a.Closed(p)[0])
	for _, room := range []string{"1", "2"} {
		p.At = room
		kinds := rules.Each(a.Closed(p), func(door adventure.Doorway) adventure.Kind { return door.Kind })
		check.Equal(t, "from room "+room, kinds, []adventure.Kind{adventure.Locked})
	}
}

func TestLampsBurnOneTorchOrOneFlaskAtATime(t *testing.T) {
	torches, lantern := &rules.Item{Name: "Torches", Quantity: 1}, &rules.Item{Name: "Lantern", Quantity: 1}
	pack := rules.Pack{torches, lantern, {Name: "Oil flask", Quantity: 1}}
	lamps := adventure.Lamps{Oil: "Oil flask"}
	check.Equal(t, "a lantern's turns", []int{lamps.Burn(&pack, lantern, 20), lamps.Burn(&pack, lantern, 99)}, []int{4, 0})
	left, burns := lamps.Left(pack, lantern)
	check.Equal(t, "it is dry", left == 0 && burns, true)
	for range 5 {
		lamps.Burn(&pack, torches, 1000)
	}
	check.Equal(t, "the sixth torch's turns", []int{lamps.Burn(&pack, torches, 5), lamps.Burn(&pack, torches, 1)}, []int{1, 0})
	check.Equal(t, "what is left", rules.Each(pack, rules.NameOf), []string{"Lantern"})
}
