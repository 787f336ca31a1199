package commands

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
)

// A Character is a pointer to any game's character.
type Character interface {
	rules.Named
	Base() *rules.Sheet
	Calling() string // such as "Level 1 Fighter"
	Health() string  // such as "HP 7/12"
	Score(rules.Stat) int
	Load() rules.Load
	Down() bool // and so takes no turn
}

// A player is one person's place in a campaign.
type player struct {
	Active string `json:"active"` // the ID of a character
}

var players = bot.Kind[*player]{Name: "player"}

func activeID(c *bot.Call, user string) string {
	if p := players.Get(c, user); p != nil {
		return p.Active
	}
	return ""
}

// Party finds a campaign's characters, and decides who may act for them.
type Party[C Character] struct{}

const characterKind = "character"

func (Party[C]) kind() bot.Kind[C] { return bot.Kind[C]{Name: characterKind} }

// Get loads a character by ID, or gives nil.
func (p Party[C]) Get(c *bot.Call, id string) C { return p.kind().Get(c, id) }

// everyCharacter lists the characters, the retired and the dead among them.
func (p Party[C]) everyCharacter(c *bot.Call) []C { return p.kind().All(c) }

// Living lists the characters who are in play.
func (p Party[C]) Living(c *bot.Call) []C { return rules.Where(p.everyCharacter(c), inPlay) }

func inPlay[C Character](who C) bool {
	return exists(who) && who.Base().Status == ""
}

// Active lists each player's active character.
func (p Party[C]) Active(c *bot.Call) []C {
	return rules.Where(p.Living(c), func(who C) bool { return activeID(c, who.Base().Player) == who.Base().ID })
}

// Find picks a character by name, or by the ID that a control carries.
func (p Party[C]) Find(c *bot.Call, typed string) (nobody C, err error) {
	if who := p.Get(c, typed); exists(who) {
		return who, nil
	}
	if c.Pressed && isID(typed) {
		return nobody, bot.ErrStale
	}
	everyone := p.everyCharacter(c)
	slices.Reverse(everyone)
	return rules.Find(slices.Concat(p.Living(c), everyone), typed, "character", "/party lists them.")
}

func isID(text string) bool { return len(text) > 1 && text[0] == '#' }

// Shown is the character that the option "character" names, or else the
// sender's active one.
func (p Party[C]) Shown(c *bot.Call) (nobody C, err error) {
	if option.Character.Given(c) {
		return p.Find(c, option.Character.In(c))
	}
	if who := p.Get(c, activeID(c, c.From.ID)); exists(who) {
		return who, nil
	}
	refusal := rules.Refuse("You have no character in %s yet. Make one with /character create.", c.Campaign.Name)
	if c.IsGM() && len(p.Living(c)) > 0 {
		refusal = rules.Refuse("Say whom this is for: name a character with the option character or target, " +
			"or make your own with /character create.")
	}
	return nobody, bot.Instead(refusal, bot.Button{Label: "Make a character", Action: bot.Do("character create")})
}

// May refuses all but a character's own player and the GM.
func (Party[C]) May(c *bot.Call, who C) error {
	if sheet := who.Base(); sheet.Player != c.From.ID && !c.IsGM() {
		return rules.Refuse("%s is played by %s. You can act only for your own characters.",
			sheet.Name, bot.Mention(sheet.Player))
	}
	return nil
}

// mayKeep is as May, for changes to the sheet that a campaign can leave to the GM.
func (p Party[C]) mayKeep(c *bot.Call, who C) error {
	if err := p.May(c, who); err != nil {
		return err
	}
	return keepsSheets(c)
}

func keepsSheets(c *bot.Call) error {
	if sheets.In(c) == sheets.Default {
		return nil
	}
	return c.OnlyGM("add to a sheet in this campaign")
}

// onlyInPlay refuses for a character who is retired or dead.
func onlyInPlay[C Character](who C) error {
	if sheet := who.Base(); sheet.Status != "" {
		return rules.Refuse("%s is %s. Play another with /character switch, or make one with /character create.",
			sheet.Name, sheet.Status)
	}
	return nil
}

// Actor is the character that the sender acts for.
func (p Party[C]) Actor(c *bot.Call) (C, error) {
	who, err := p.Shown(c)
	if err == nil {
		err = p.May(c, who)
	}
	if err == nil {
		err = onlyInPlay(who)
	}
	return who, err
}

// A Deed is a handler that is about one character.
type Deed[C Character] func(*bot.Call, C) (bot.Reply, error)

func (d Deed[C]) after(find func(*bot.Call) (C, error)) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		who, err := find(c)
		if err != nil {
			return bot.Reply{}, err
		}
		return d(c, who)
	}
}

// showing runs a deed for any character, on anyone's word.
func (p Party[C]) showing(d Deed[C]) bot.Handler { return d.after(p.Shown) }

// Acting runs a deed for the sender's own character, or the GM's pick.
func (p Party[C]) Acting(d Deed[C]) bot.Handler { return d.after(p.Actor) }

// Keeping is as Acting, for changes that a campaign can leave to the GM.
func (p Party[C]) Keeping(d Deed[C]) bot.Handler {
	return p.Acting(func(c *bot.Call, who C) (bot.Reply, error) {
		if err := keepsSheets(c); err != nil {
			return bot.Reply{}, err
		}
		return d(c, who)
	})
}

// Option is the option "character".
func (p Party[C]) Option() bot.Option {
	return bot.Option{
		Name: option.Character.Name,
		Help: "Who; your active character, unless given",
		Suggest: func(c *bot.Call, typed string) []string {
			return rules.Suggest(p.Living(c), typed)
		},
	}
}

// Suggesting completes an option from the sheet of the character who is acting.
func (p Party[C]) Suggesting(suggest func(c *bot.Call, who C, typed string) []string) bot.Suggester {
	return func(c *bot.Call, typed string) []string {
		if who, err := p.Shown(c); err == nil {
			return suggest(c, who, typed)
		}
		return nil
	}
}

// For makes an action for one character.
func For[C Character](who C, path string, pairs ...string) bot.Action {
	return option.Character.Set(bot.Do(path, pairs...), who.Base().ID)
}

// By begins a public card under a character's name.
func By[C Character](who C, title string) bot.Reply {
	return bot.Post(bot.Card{Author: who.Base().Name, Title: title})
}

// idsOf gives the IDs of characters.
func idsOf[C Character](all []C) []string {
	return rules.Each(all, func(who C) string { return who.Base().ID })
}

// Players gives the people who play some characters, each once.
func Players[C Character](all []C) []string {
	ids := rules.Each(all, func(who C) string { return who.Base().Player })
	slices.Sort(ids)
	return slices.Compact(ids)
}

// Slain lists the characters who have died.
func (p Party[C]) Slain(c *bot.Call) []C {
	return rules.Where(p.everyCharacter(c), func(who C) bool { return who.Base().Status == rules.Dead })
}

// parting is as [Party.Acting], for giving things up. Anyone may take from the dead.
func (p Party[C]) parting(d Deed[C]) bot.Handler {
	return d.after(func(c *bot.Call) (C, error) {
		who, err := p.Shown(c)
		if err == nil && who.Base().Status == rules.Dead {
			return who, nil
		}
		return p.Actor(c)
	})
}
