package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"strings"
	"time"

	"tablekeeper/rules"
	"tablekeeper/store"
)

// An Engine plays requests. It is safe for concurrent use.
type Engine struct {
	store    *store.Store
	known    []*Game // of which a campaign may be stored
	games    []*Game // those of them that are played
	commands []Command
	traits   map[string]Trait // of each command, by its path
}

// New makes an engine. The first game is that of a server's default campaign.
func New(s *store.Store, games ...*Game) *Engine { return newEngine(s, games, games) }

func newEngine(s *store.Store, known, played []*Game) *Engine {
	e := &Engine{store: s, known: known, games: played, commands: merge(played), traits: map[string]Trait{}}
	for _, command := range e.commands {
		e.traits[command.Path] = command.Is
	}
	return e
}

// Commands lists what people can type, for all games together.
func (e *Engine) Commands() []Command {
	return rules.Where(e.commands, func(c Command) bool { return !c.Is.Has(Unlisted) })
}

// Traits gives the traits that a command has in every game.
func (e *Engine) Traits(path string) Trait {
	traits, known := e.traits[path]
	if !known {
		return ReadOnly // It can only be refused.
	}
	return traits
}

// Known gives a path back if it is a command's, and otherwise "unknown".
func (e *Engine) Known(path string) string {
	if _, known := e.traits[path]; known {
		return path
	}
	return "unknown"
}

// Do plays a request. Its changes are on disk before it returns. There is
// always a reply to send: with an error, which is a fault, it is an apology.
func (e *Engine) Do(ctx context.Context, req Request) (Reply, error) {
	ready := e.prepare(ctx, req)
	run := func(c *Call) (Reply, error) { return c.runPrepared(ready) }
	return e.answer(ctx, req, e.Traits(req.Path).Has(ReadOnly), (*Call).locate, run)
}

// answer runs a handler as one action of a campaign.
func (e *Engine) answer(
	ctx context.Context, req Request, readOnly bool, in func(*Call) *Campaign, handle Handler,
) (Reply, error) {
	var reply Reply
	err := e.transact(ctx, req, readOnly, func(c *Call) (err error) {
		if err := c.enter(in(c)); err != nil {
			return err
		}
		if readOnly || c.tx == nil {
			reply, err = handle(c)
			c.conceal(&reply)
		} else {
			reply, err = c.journalled(handle)
		}
		c.place(&reply)
		c.portray(&reply)
		return err
	})
	if refusal, refused := refusalFor(err); refused {
		return refusal, nil
	} else if err != nil {
		return apology(), fmt.Errorf("/%s: %w", req.Path, err)
	}
	return reply, nil
}

// transact runs f in a transaction on the request's guild, and turns a panic
// into an error.
func (e *Engine) transact(ctx context.Context, req Request, readOnly bool, f func(*Call) error) error {
	call := func(tx *store.Tx) (err error) {
		c := newCall(req, e.games, tx)
		c.known = e.known
		defer func() {
			if p := recover(); p != nil {
				err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
			}
			// What the handler made of a document that failed to load is beside the point.
			err = cmp.Or(c.err, err)
		}()
		return f(c)
	}
	switch {
	case req.Guild == "":
		return call(nil)
	case readOnly:
		return e.store.Read(ctx, req.Guild, call)
	}
	return e.store.Write(ctx, req.Guild, call)
}

// run finds, authorises and plays the call's command.
func (c *Call) run() (Reply, error) { return c.runPrepared(prepared{}) }

func (c *Call) runPrepared(ready prepared) (Reply, error) {
	command, err := c.command()
	if err != nil {
		return Reply{}, err
	}
	if c.Options, err = command.accept(c.Request, c.Game.Title); err != nil {
		return Reply{}, err
	}
	if secrecy := Secrecy(c.Text("secret")); secrecy != openly {
		c.Secrecy = secrecy
	}
	if err := c.spendOnce(); err != nil {
		return Reply{}, err
	}
	if ready.game == c.Game {
		return ready.run(c)
	}
	return command.Run(c)
}

// Redo plays an earlier action of the sender's in place of this one, and
// authorises it afresh.
func (c *Call) Redo(action Action, file *File) (Reply, error) {
	c.Action, c.File = action, file
	return c.run()
}

func (c *Call) command() (Command, error) {
	command, found := c.Game.Command(c.Path)
	if err := c.Playable(); err != nil && !command.Is.Has(Gameless) {
		return command, err
	}
	switch {
	case !found && c.Pressed:
		return command, ErrStale
	case c.tx == nil && !command.Is.Has(Anywhere):
		return command, rules.Refuse("/%s needs a server, where the campaign is kept. "+
			"Here you can use /roll, /odds, /lookup and /help.",
			Clean(c.Path))
	case !found || command.Is.Has(Unlisted) && !c.Pressed:
		return command, c.unknown()
	case command.Is.Has(GMOnly) && c.Pressed:
		return command, c.OnlyGM("press that")
	case command.Is.Has(GMOnly):
		return command, c.OnlyGM("use /" + c.Path)
	}
	return command, nil
}

// unknown refuses a command that the campaign's game lacks, with the nearest
// that it has.
func (c *Call) unknown() error {
	listed := rules.Where(c.Game.Commands, func(command Command) bool { return !command.Is.Has(Unlisted) })
	paths := rules.Each(listed, func(command Command) rules.Word { return rules.Word("/" + command.Path) })
	group, _, _ := strings.Cut(c.Path, " ")
	near := rules.Suggest(paths, c.Path)
	if len(near) == 0 {
		near = rules.Suggest(paths, group)
	}
	near = append(near[:min(len(near), 5)], "/help")
	return rules.Refuse("This campaign plays %s, which has no command %s. Try %s.",
		c.Game.Title, rules.Quote("/"+Clean(c.Path)), rules.Or(near))
}

// maxSuggestions is as many as Discord shows.
const maxSuggestions = 25

// Suggest lists values for the option that is being typed.
func (e *Engine) Suggest(ctx context.Context, req Request, option string) (values []string, err error) {
	err = e.transact(ctx, req, true, func(c *Call) error {
		if err := c.enter(c.locate()); err != nil {
			return err
		}
		command, err := c.command()
		if o, declared := command.Option(option); err == nil && declared {
			values = o.suggest(c, Clean(req.Options[option]))
		}
		return err
	})
	if _, refused := errors.AsType[rules.Refusal](err); refused {
		return nil, nil
	}
	return values[:min(len(values), maxSuggestions)], err
}

// place looks up where the cards that a reply rewrites were posted, and notes
// which of them are spent.
func (c *Call) place(reply *Reply) {
	reply.Campaign = c.Campaign.ID
	for i, m := range reply.Messages {
		if !m.Update || m.Key == "" {
			continue
		}
		posting, err := c.tx.Posting(c.Campaign.ID, m.Key)
		c.fail(err)
		reply.Messages[i].Posted = Posting(posting)
		if !c.kept() || reply.Replayed {
			continue
		}
		var spent time.Time
		if len(m.Buttons)+len(m.Menus) == 0 {
			spent = c.At
		}
		c.fail(c.tx.SpendPosting(c.Campaign.ID, m.Key, spent))
	}
}

// portray puts characters' portraits beside their names. It comes after the
// journal, which so keeps no copies of the links.
func (c *Call) portray(reply *Reply) {
	if c.Game.Portrait == nil || c.tx == nil || c.erasing {
		return
	}
	for i, m := range reply.Messages {
		if m.Author != "" && m.Portrait == "" {
			reply.Messages[i].Portrait = c.Game.Portrait(c, m.Author)
		}
	}
}

// Posted notes where a card with a key was sent, so that it can be rewritten.
func (e *Engine) Posted(ctx context.Context, guild, campaign, key string, at Posting) error {
	return e.store.Write(ctx, guild, func(tx *store.Tx) error {
		return tx.SavePosting(campaign, key, store.Posting(at))
	})
}
