package delve

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/light"
	"tablekeeper/bot/internal/mapping"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// A board is the delve card as it was last sent. It is drawn again after every
// action, undo included, and so is kept outside undo.
type board struct {
	Key       string   `json:"key"`
	Card      bot.Card `json:"card"`
	Adventure string   `json:"adventure,omitempty"`
	View      view     `json:"view"`

	// Progress is a digest of all that the view depends on. While it holds, the adventure need not be read.
	Progress string `json:"progress"`
}

// A view is what the card shows of where the party is.
type view struct {
	Title  string `json:"title"`
	Exits  string `json:"exits,omitempty"`
	Doors  bool   `json:"doors,omitempty"` // there may be one to force
	Mapped bool   `json:"mapped,omitempty"`
	Seen   string `json:"seen,omitempty"` // a digest of the map
}

var boards = bot.Kind[*board]{Name: "delve-card", Scratch: true}

func digest(parts ...[]byte) string {
	return fmt.Sprintf("%.8x", sha256.Sum256(bytes.Join(parts, []byte{0})))
}

func progressDigest(c *bot.Call) string {
	var p adventure.Progress
	if e := current(c); e != nil {
		p.At, p.Seen, p.Walked = e.Progress.At, e.Progress.Seen, e.Progress.Walked
		p.Found, p.Revealed = e.Progress.Found, e.Progress.Revealed
		p.Opened, p.OpenedAt = e.Progress.Opened, e.Progress.OpenedAt
	}
	s := stateOf(c)
	return digest([]byte(s.Adventure), []byte(s.Mode), c.JSON(p))
}

// look gives the view, and the map if there is one to draw.
func look(c *bot.Call) (view, *bot.Drawing, error) {
	switch stateOf(c).Mode {
	case onTheRoad:
		return view{Title: "👣 On the road"}, nil, nil
	case inCamp:
		return view{Title: "🏕️ In camp"}, nil, nil
	default:
	}
	seen, here, err := Whereabouts(c)
	if err != nil {
		return view{}, nil, err
	}
	if seen == nil {
		return view{Title: "🕯️ Exploring", Doors: true}, nil, nil
	}
	doors, err := closedDoors(c)
	if err != nil {
		return view{}, nil, err
	}
	const longestExits = 1000
	picture, name := drawing(c, seen, mapping.View{At: here.Key}), seenName(here)
	if picture != nil {
		name = withStandIn(name, mapping.StandIns(seen, mapping.View{})[here.Key])
	}
	return view{
		Title:  "🚪 " + name,
		Exits:  rules.Shorten(seenExits(seen, current(c).Progress), longestExits),
		Doors:  len(doors) > 0 || !doorsAreKnown(c, seen),
		Mapped: picture != nil,
		Seen:   digest(c.JSON(seen), []byte(here.Key)),
	}, picture, nil
}

// seenName never gives a room's key, which would hint at how many others there are.
func seenName(room *adventure.Room) string {
	if room.Name == "" {
		return "A room"
	}
	return room.Name
}

// seenExits words the ways out of the party's room.
func seenExits(seen *adventure.Adventure, progress adventure.Progress) string {
	return tell.Dots(rules.Each(seen.ExitsOf(progress.At), func(exit adventure.Exit) string {
		way := wayOut(exit)
		switch beyond := seen.Room(exit.To); {
		case beyond == nil:
			return way
		case beyond.Name == "":
			return way + ", explored"
		default:
			return way + " → " + beyond.Name
		}
	})...)
}

var kindWords = map[adventure.Kind]string{
	adventure.Open: "opening", adventure.Shut: "door", adventure.Stuck: "stuck door", adventure.Locked: "locked door",
	adventure.Barred: "barred door", adventure.Secret: "secret door", adventure.Stairs: "stairs",
}

// wayOut words an exit without saying where it leads: "North, door".
func wayOut(exit adventure.Exit) string {
	words := kindWords[exit.Kind]
	if exit.FromWall != "" {
		words = string(exit.FromWall) + ", " + words
	}
	return capital(words)
}

// capital is for the bot's own words, which are ASCII.
func capital(words string) string { return strings.ToUpper(words[:1]) + words[1:] }

// card draws the delve card from the small documents alone.
func (d Delve) card(c *bot.Call, v view) bot.Card {
	s, company := stateOf(c), d.Company(c)
	card := bot.Card{Title: v.Title}
	card.Say(v.Exits, "🕯️ "+tell.Dots(bot.Bold(d.stepName(s)), d.lights(c), tell.List(company)))
	card.Say(s.Lines...)
	card.Offer("Search", bot.Do("delve search"))
	card.Offer("Listen", bot.Do("delve listen"))
	if v.Doors {
		card.Offer("Force a door", bot.Do("delve force"))
	}
	card.Offer("Light", bot.Do("delve light"))
	card.Urge("GM: Next "+d.unit(s), stepOption.Set(bot.Do("delve next"), s.steps()))
	if s.Mode == inCamp {
		card.Offer("GM: Rest, and break camp", bot.Do("delve wake"))
	}
	if len(s.Blind) > 0 {
		card.Offer("GM: Peek", bot.Do("delve peek"))
	}
	card.Ask(bot.Menu{
		Prompt:  "GM: the party…",
		Action:  bot.Do("delve"),
		Option:  option.Kind.Name,
		Choices: otherModes(s),
	})
	return card
}

func otherModes(s *state) []bot.Choice {
	var choices []bot.Choice
	if !s.isExploring() {
		choices = append(choices, bot.Choice{Label: "Explores, turn by turn", Value: string(exploring)})
	}
	if s.Mode != onTheRoad {
		choices = append(choices, bot.Choice{Label: "Takes to the road", Value: string(onTheRoad)})
	}
	if s.Mode != inCamp {
		choices = append(choices, bot.Choice{Label: "Makes camp", Value: string(inCamp)})
	}
	return choices
}

func (d Delve) lights(c *bot.Call) string {
	var lights []string
	for _, bearer := range d.Company(c) {
		if lit := light.Lit(bearer); lit != nil {
			left, _ := d.Gauge(*light.PackOf(bearer), lit)
			lights = append(lights, strings.TrimSuffix(bearer.Core().Name+"'s "+lit.Name+", "+left, ", "))
		}
	}
	if len(lights) == 0 && stateOf(c).isExploring() {
		return "No light"
	}
	return tell.Dots(lights...)
}

// callDown posts the delve card afresh, with the map, and leaves the last one as a record.
func (d Delve) callDown(c *bot.Call) (bot.Reply, error) {
	v, picture, err := look(c)
	if err != nil {
		return bot.Reply{}, err
	}
	retired := retire(c)
	b := &board{
		Key: fmt.Sprint("delve ", c.Number()), Card: d.card(c, v),
		Adventure: stateOf(c).Adventure, View: v, Progress: progressDigest(c),
	}
	boards.Put(c, theDelve, b)
	message := bot.Message{Card: b.Card, Key: b.Key}
	message.Drawing = picture
	reply := bot.Reply{Messages: []bot.Message{message}}
	reply.Add(retired)
	return reply, nil
}

// retire takes the controls off the delve card, if there is one.
func retire(c *bot.Call) bot.Reply {
	b := boards.Get(c, theDelve)
	if b == nil {
		return bot.Reply{}
	}
	boards.Delete(c, theDelve)
	return b.rewrite(b.Card.Settled())
}

func (b *board) rewrite(card bot.Card) bot.Reply {
	if b.View.Mapped {
		card.Drawing = &bot.Drawing{Name: mapFile}
	}
	return bot.Rewrite(b.Key, card)
}

// redraw rewrites the delve card where it stands, unless it needs another map.
func (d Delve) redraw(c *bot.Call) (bot.Reply, error) {
	b := boards.Get(c, theDelve)
	if b == nil || !b.catchUp(c) {
		return d.callDown(c)
	}
	b.Card = d.card(c, b.View)
	return b.rewrite(b.Card), nil
}

// Track keeps the delve card true to whatever an action has changed.
func (d Delve) Track(c *bot.Call, reply *bot.Reply) {
	b := boards.Get(c, theDelve)
	if b == nil {
		return
	}
	if b.Adventure != "" && stateOf(c).Adventure == "" {
		reply.Add(retire(c))
		return
	}
	if !b.catchUp(c) {
		if fresh, err := d.callDown(c); err == nil {
			reply.Add(fresh)
		}
		return
	}
	if card := d.card(c, b.View); !bytes.Equal(c.JSON(card), c.JSON(b.Card)) {
		b.Card = card
		reply.Add(b.rewrite(card))
	}
}

// catchUp brings the board's view up to date. It reports false if the party now sees another room or
// another map, which needs a new card.
func (b *board) catchUp(c *bot.Call) bool {
	progress := progressDigest(c)
	if b.Progress == progress {
		return true
	}
	v, _, err := look(c)
	if err != nil {
		return true // An adventure that cannot be read must not stop other commands.
	}
	if v.Title != b.View.Title || v.Seen != b.View.Seen {
		return false
	}
	b.View, b.Progress = v, progress
	return true
}
