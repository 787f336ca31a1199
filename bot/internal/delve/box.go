package delve

import (
	"regexp"
	"slices"
	"strings"

	"tablekeeper/bot/internal/weblink"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

func writePassages(p place) string { return strings.Join(p.room.Passages, "\n\n") }

var blankLine = regexp.MustCompile(`\n\s*\n\s*`)

func readPassages(p place, typed string) error {
	p.room.Passages = rules.Where(blankLine.Split(typed, -1), func(passage string) bool { return passage != "" })
	return nil
}

func writeText(p place) string { return p.room.Text }

func readText(p place, typed string) error {
	p.room.Text = typed
	return nil
}

const contentsExample = "Foes: 3 skeletons\n" +
	"Trap: a scything blade\nSave: DEX\nDamage: 1d6\n" +
	"Treasure: 120 gp, a silver bell"

func writeContents(p place) string {
	var lines []string
	write := func(heading, value string) {
		if value != "" {
			lines = append(lines, heading+": "+rules.Clean(value))
		}
	}
	write("Foes", p.room.Foes)
	if trap := p.room.Trap; trap != nil {
		write("Trap", trap.Text)
		write("Save", trap.Save)
		if !trap.Damage.IsZero() {
			write("Damage", trap.Damage.String())
		}
	}
	write("Treasure", p.room.Treasure)
	write("Picture", p.room.Picture)
	return strings.Join(lines, "\n")
}

func filledLines(typed string) []string {
	lines := rules.Each(strings.Split(typed, "\n"), strings.TrimSpace)
	return rules.Where(lines, func(line string) bool { return line != "" })
}

func readContents(p place, typed string) error {
	var foes, treasure, picture, damage string
	var trap adventure.Trap
	parts := map[string]*string{
		"foes":     &foes,
		"trap":     &trap.Text,
		"save":     &trap.Save,
		"damage":   &damage,
		"treasure": &treasure,
		"picture":  &picture,
	}
	for _, line := range filledLines(typed) {
		heading, value, _ := strings.Cut(line, ":")
		part := parts[rules.Fold(heading)]
		if part == nil || *part != "" {
			return rules.Refuse("I cannot read the line %s. "+
				"Begin each with Foes, Trap, Save, Damage, Treasure or Picture "+
				"and a colon, and give each of those once.", rules.Quote(line))
		}
		*part = strings.TrimSpace(value)
	}
	p.room.Foes, p.room.Treasure, p.room.Trap = foes, treasure, nil
	if damage != "" && trap.Damage.UnmarshalText([]byte(damage)) != nil {
		return rules.Refuse("I cannot read %s as damage. Give dice or a number, such as 2d6.", rules.Quote(damage))
	}
	switch {
	case trap.Text != "":
		p.room.Trap = &trap
	case trap.Save != "" || damage != "":
		return rules.Refuse("A save and damage belong to a trap. Add a line such as Trap: a scything blade.")
	}
	return readPicture(p.room, picture)
}

func readPicture(room *adventure.Room, typed string) (err error) {
	room.Picture = ""
	if typed != "" {
		room.Picture, err = weblink.Picture(typed)
	}
	return err
}

const (
	exitsExample = "north, door, to 2\neast, secret door, to Crypt\nstairs, to nowhere"
	nowhere      = "nowhere"
)

func writeExits(p place) string {
	return strings.Join(rules.Each(p.adventure.ExitsOf(p.room.Key), func(exit adventure.Exit) string {
		if exit.To == "" {
			exit.To = nowhere
		}
		return strings.ToLower(wayOut(exit)) + ", to " + exit.To
	}), "\n")
}

// readExits puts the typed exits in place of the room's own. One that leads where an old one
// did keeps its passage on the map.
func readExits(p place, typed string) error {
	old := p.adventure.ExitsOf(p.room.Key)
	exits := rules.Where(p.adventure.Exits, func(exit adventure.Exit) bool {
		return exit.From != p.room.Key && exit.To != p.room.Key
	})
	for _, line := range filledLines(typed) {
		exit, err := readExit(p, line)
		if err != nil {
			return err
		}
		if i := counterpart(old, exit); i >= 0 {
			exit, err = altered(old[i], exit)
			if err != nil {
				return err
			}
			old = slices.Delete(old, i, i+1)
		}
		exits = append(exits, exit)
	}
	p.adventure.Exits = exits
	return nil
}

// counterpart finds the old exit that a typed one stands for, or gives -1.
func counterpart(old []adventure.Exit, typed adventure.Exit) int {
	i := slices.IndexFunc(old, func(was adventure.Exit) bool {
		return was.To == typed.To && was.FromWall == typed.FromWall
	})
	if i >= 0 || typed.To == "" {
		return i
	}
	return slices.IndexFunc(old, func(was adventure.Exit) bool { return was.To == typed.To })
}

var exitWords = regexp.MustCompile(`^(?i)(?:(north|east|south|west)\b[ ,]*)?` +
	`(?:(open|stuck|locked|barred|secret|stairs|door)(?:ing| door)?\b[ ,]*)?(?:to |→ *)?(.*)$`)

func readExit(p place, line string) (adventure.Exit, error) {
	parts := exitWords.FindStringSubmatch(line)
	direction := adventure.Direction(strings.ToLower(parts[1]))
	exit := leaving(adventure.Exit{From: p.room.Key, Kind: adventure.Open}, direction)
	if parts[2] != "" {
		exit.Kind = adventure.Kind(strings.ToLower(parts[2]))
	}
	room, isRoom := rules.Exactly(labelledRooms(p.adventure), parts[3])
	switch {
	case isRoom:
		exit.To = room.Key
	case !rules.SameName(parts[3], nowhere) && !rules.SameName(parts[3], "outside"):
		return exit, rules.Refuse("The exit %s leads to no room that I know. "+
			"Write it as in \"north, door, to 2\", and "+
			"give it to whichever room you add second, as an exit works both ways.", rules.Quote(line))
	}
	return exit, nil
}

// leaving has an exit go out by one wall, and so come in by the one that faces it.
func leaving(exit adventure.Exit, wall adventure.Direction) adventure.Exit {
	exit.FromWall, exit.ToWall = wall, wall.Opposite()
	return exit
}

func altered(was, typed adventure.Exit) (adventure.Exit, error) {
	if typed.FromWall != was.FromWall && typed.FromWall != "" {
		if len(was.Path) > 0 {
			return was, rules.Refuse("The exit to the %s is drawn on the map, so its wall cannot change here. "+
				"Move it in the file from /adventure export.", was.FromWall)
		}
		was = leaving(was, typed.FromWall)
	}
	if typed.Kind == was.Kind {
		return was, nil
	}
	was.Kind, was.Doors = typed.Kind, nil
	if len(was.Path) > 0 && was.Kind != adventure.Open {
		was.Doors = []adventure.Door{{At: was.Path[0], Kind: was.Kind, Facing: was.FromWall}}
	}
	return was, nil
}
