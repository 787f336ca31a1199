package delve

import (
	"fmt"
	"strconv"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
	"tablekeeper/rules/act"
	"tablekeeper/rules/adventure"
)

// closedDoors lists those of the room that the party is exploring.
func closedDoors(c *bot.Call) ([]adventure.Doorway, error) {
	e := current(c)
	if e == nil || !stateOf(c).isExploring() {
		return nil, nil
	}
	a, err := e.open(c)
	if err != nil {
		return nil, err
	}
	return a.Closed(e.Progress), nil
}

// doorsAreKnown is false where the party sees no exit at all, as the GM's text may then
// have doors that the key does not.
func doorsAreKnown(c *bot.Call, seen *adventure.Adventure) bool {
	return seen != nil && stateOf(c).isExploring() && len(seen.ExitsOf(current(c).Progress.At)) > 0
}

func doorName(door adventure.Doorway) string {
	if door.Wall == "" {
		return "the door"
	}
	return "the " + string(door.Wall) + " door"
}

// doorsOption is carried by the menu of doors, which is good only while there are the same doors to choose from.
var doorsOption = option.Text("doors", "")

func doorsStamp(c *bot.Call) string {
	return digest([]byte(progressDigest(c)), c.JSON(current(c).Progress.Opened))
}

func (d Delve) force(c *bot.Call, who act.Actor) (bot.Reply, error) {
	doors, err := closedDoors(c)
	if err != nil {
		return bot.Reply{}, err
	}
	if option.Chosen.Given(c) {
		chosen, err := strconv.Atoi(option.Chosen.In(c))
		if err != nil || chosen < 0 || chosen >= len(doors) || doorsOption.In(c) != doorsStamp(c) {
			return bot.Reply{}, bot.ErrStale
		}
		doors = doors[chosen : chosen+1]
	}
	seen, _, err := Whereabouts(c)
	if err != nil {
		return bot.Reply{}, err
	}
	if len(doors) == 0 && doorsAreKnown(c, seen) {
		return bot.Reply{}, rules.Refuse("No door that you can see here is shut. To force something else, use /test.")
	}
	// This comes before the door is looked at, so that the refusal tells nothing of it.
	if err := d.checkFree(c, who, adventure.Force); err != nil {
		return bot.Reply{}, err
	}
	switch len(doors) {
	case 0:
		return d.rollToForce(c, who, adventure.Doorway{}, nil)
	case 1:
		return d.tryDoor(c, who, doors[0])
	default:
		return askWhichDoor(c, who, doors), nil
	}
}

func askWhichDoor(c *bot.Call, who act.Actor, doors []adventure.Doorway) bot.Reply {
	action := option.Character.Set(bot.Do(c.Path), who.Core().ID)
	menu := bot.Menu{Prompt: "Which door?", Action: doorsOption.Set(action, doorsStamp(c)), Option: option.Chosen.Name}
	for i, door := range doors {
		label := fmt.Sprintf("%d: %s", i+1, doorName(door))
		menu.Choices = append(menu.Choices, bot.Choice{Label: label, Value: strconv.Itoa(i)})
	}
	return bot.Tell(bot.Card{Title: "🚪 Force which door?", Menus: []bot.Menu{menu}})
}

// tryDoor is how the party learns whether a door needs forcing, as all look alike until then.
func (d Delve) tryDoor(c *bot.Call, who act.Actor, door adventure.Doorway) (bot.Reply, error) {
	e := current(c)
	tries := who.Core().Name + " tries " + doorName(door)
	switch {
	case door.Kind == adventure.Shut:
		e.Progress.Open(door)
		return d.note(c, tries+", and it opens with no need of force.")
	case d.LocksHold && door.Kind != adventure.Stuck:
		return d.note(c, fmt.Sprintf("%s. It is %s, and will not be forced.", tries, door.Kind))
	default:
		return d.rollToForce(c, who, door, act.Steps{openDoor{Adventure: e.ID, Room: e.Progress.At, Door: door}})
	}
}

// rollToForce rolls in the open, as anyone can see whether a door gives.
func (d Delve) rollToForce(c *bot.Call, who act.Actor, door adventure.Doorway, pass act.Steps) (bot.Reply, error) {
	test, err := d.Test(c, who, adventure.Force)
	if err != nil {
		return bot.Reply{}, err
	}
	return scene.Play(d, c, func(s *scene.Scene) error {
		roll := s.Roll(act.Check{Label: "forcing " + doorName(door), By: who, Test: test, Pass: pass})
		if !roll.Passed {
			stateOf(c).noteAttempt(who, adventure.Force)
		}
		return nil
	})
}

// openDoor is a step, so that it is also taken when Fate or luck passes the roll later.
type openDoor struct {
	Adventure string            `json:"adventure"`
	Room      string            `json:"room"`
	Door      adventure.Doorway `json:"door"`
}

func init() { act.Register("open door", openDoor{}) }

// A CallWorld is a scene's world that gives its call, through which a step can reach the adventure.
type CallWorld interface {
	Call() *bot.Call
}

// Do implements [act.Step].
func (o openDoor) Do(p *act.Play, cause act.Cause) {
	c := p.World.(CallWorld).Call()
	e := entries.Get(c, o.Adventure)
	// Luck that is bent takes the steps again, even if the roll still fails.
	if e == nil || !cause.Roll.Passed || e.Progress.HasOpened(o.Door) {
		return
	}
	e.Progress.Open(o.Door)
	p.Record(nil, act.Event{Kind: act.Noted, What: "🚪 " + capital(doorName(o.Door)) + " gives way."})
	if e == current(c) && e.Progress.At == o.Room {
		stateOf(c).say(cause.From.Core().Name + " forces " + doorName(o.Door) + " open.")
	}
}
