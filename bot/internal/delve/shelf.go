package delve

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/upload"
	"tablekeeper/bot/internal/weblink"
	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// The limits on a campaign's adventures.
const (
	mostAdventures = 50
	mostBytes      = 8 << 20 // of all together, as JSON
	mostValues     = 600_000 // of one, as [upload.Values] counts them
)

var (
	errTooLarge = rules.Refuse("That adventure is too large to keep. Split it in two.")
	errNoRoom   = rules.Refuse("A campaign holds %d adventures, of %d MB together. Make room with /adventure delete.",
		mostAdventures, mostBytes>>20)
)

// A volume is an adventure as it is stored. It is compressed, as a map is many small numbers
// that would otherwise fill the campaign's export.
type volume struct {
	ID     string `json:"id"`
	Packed []byte `json:"packed" vet:"-"` // gzipped JSON

	opened *adventure.Adventure
}

// An entry is what the campaign knows of an adventure without reading it. It has its volume's ID.
type entry struct {
	ID    string `json:"id"`
	Title string `json:"title" need:"true"`
	Rooms int    `json:"rooms"`
	Bytes int    `json:"bytes" range:"0,1e9"`

	HasTables   bool `json:"has_tables,omitempty"`
	HasMonsters bool `json:"has_monsters,omitempty"`

	Progress adventure.Progress `json:"progress,omitzero" vet:"-"`
}

// Names implements [rules.Named].
func (e *entry) Names() []string { return []string{e.Title} }

var (
	volumes = bot.Kind[*volume]{Name: "adventure"}
	entries = bot.Kind[*entry]{Name: "progress"}
)

// unpack gives the volume's JSON, and stops if there is more than could have been saved.
func (v *volume) unpack() ([]byte, error) {
	zip, err := gzip.NewReader(bytes.NewReader(v.Packed))
	if err != nil {
		return nil, errors.New("it is damaged")
	}
	text, err := io.ReadAll(io.LimitReader(zip, mostBytes+1))
	if err != nil {
		return nil, errors.New("it is damaged")
	}
	if len(text) > mostBytes {
		return nil, errTooLarge
	}
	return text, nil
}

// open reads the adventure, once in a call.
func (e *entry) open(c *bot.Call) (*adventure.Adventure, error) {
	v := volumes.Get(c, e.ID)
	if v == nil {
		return nil, fmt.Errorf("the adventure %s is not stored", e.ID)
	}
	if v.opened != nil {
		return v.opened, nil
	}
	text, err := v.unpack()
	if err != nil {
		return nil, fmt.Errorf("unpacking the adventure %s: %w", e.ID, err)
	}
	var a adventure.Adventure
	if err := json.Unmarshal(text, &a); err != nil {
		return nil, fmt.Errorf("reading the adventure %s: %w", e.ID, err)
	}
	v.opened = &a
	return v.opened, nil
}

// shelve adds an adventure to the campaign. A title that is taken gets a number, as in "Crypt (2)".
func shelve(c *bot.Call, a *adventure.Adventure) (*entry, error) {
	const roomForNumber = 6
	all := entries.All(c)
	if len(all) >= mostAdventures {
		return nil, errNoRoom
	}
	stem := rules.Shorten(a.Title, adventure.LongestName-roomForNumber)
	for n := 2; slices.ContainsFunc(all, func(e *entry) bool { return rules.SameName(e.Title, a.Title) }); n++ {
		a.Title = fmt.Sprintf("%s (%d)", stem, n)
	}
	e := &entry{ID: c.NewID()}
	entries.Put(c, e.ID, e)
	return e, e.save(c, a)
}

// save stores the adventure as the GM has prepared it.
func (e *entry) save(c *bot.Call, a *adventure.Adventure) error {
	text := c.JSON(a)
	if upload.Values(text) > mostValues {
		return errTooLarge
	}
	if err := a.Check(); err != nil {
		return err
	}
	e.describe(a, len(text))
	if err := checkRoom(c); err != nil {
		return err
	}
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	if _, err := zip.Write(text); err != nil {
		return err
	}
	if err := zip.Close(); err != nil {
		return err
	}
	volumes.Put(c, e.ID, &volume{ID: e.ID, Packed: packed.Bytes(), opened: a})
	return nil
}

func (e *entry) describe(a *adventure.Adventure, size int) {
	e.Title, e.Rooms, e.Bytes = a.Title, len(a.Rooms), size
	e.HasTables, e.HasMonsters = len(a.Tables) > 0, a.Monsters != ""
}

func checkRoom(c *bot.Call) error {
	if rules.Sum(entries.All(c), func(e *entry) int { return e.Bytes }) > mostBytes {
		return errNoRoom
	}
	return nil
}

// hiddenMark matches one of a card's marks, as JSON has to write it.
var hiddenMark = regexp.MustCompile(`[^\\](\\\\)*\\u000[1-7]`)

// vet reads a volume that has come in a campaign's file, and so is not trusted.
func (v *volume) vet() (a *adventure.Adventure, size int, err error) {
	text, err := v.unpack()
	if err != nil {
		return nil, 0, err
	}
	if upload.Values(text) > mostValues {
		return nil, 0, errTooLarge
	}
	if hiddenMark.Match(text) {
		return nil, 0, errors.New("it has a hidden character")
	}
	a = &adventure.Adventure{}
	if err := content.DecodeJSON(text, a); err != nil {
		return nil, 0, err
	}
	for _, room := range a.Rooms {
		if err := weblink.Check(room.Picture); err != nil {
			return nil, 0, err
		}
	}
	return a, len(text), a.Check()
}

// inOption is carried by a control, and is the ID of the adventure that it was made for.
var inOption = option.Text("in", "")

const howToGetOne = "Bring one in with /adventure import, or have one made with /adventure generate."

// named finds the adventure that a control or an option names, or else the newest.
func named(c *bot.Call, name string) (*entry, error) {
	if inOption.Given(c) {
		return carried(c)
	}
	all := entries.All(c)
	if len(all) == 0 {
		return nil, rules.Refuse("This campaign has no adventure yet. %s", howToGetOne)
	}
	if name == "" {
		return all[len(all)-1], nil
	}
	return rules.Find(all, name, "adventure", "/adventure list shows them.")
}

func carried(c *bot.Call) (*entry, error) {
	if e := entries.Get(c, inOption.In(c)); e != nil {
		return e, nil
	}
	return nil, bot.ErrStale
}

func suggestAdventures(c *bot.Call, typed string) []string {
	return rules.Suggest(entries.All(c), typed)
}

// control makes an action that is about this adventure, whichever is being played by then.
func (e *entry) control(path string) bot.Action { return inOption.Set(bot.Do(path), e.ID) }
