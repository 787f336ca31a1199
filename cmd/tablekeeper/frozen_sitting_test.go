package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"tablekeeper/bot"
	"tablekeeper/rules/dice"
)

// sceneScripts has a script for each game, and shared.txt, which follows each of them.
const sceneScripts = "testdata/scenes"

// A sceneSitting plays steps on one server. The terminal table cannot serve, as it
// has one server, reads today's clock, and presses only cards of its own run.
type sceneSitting struct {
	engine  *bot.Engine
	guild   string
	name    string // keeps its interactions' IDs apart from those of an earlier sitting
	channel string
	now     time.Time
	dice    dice.Loaded
	picks   dice.Roller
	sent    int
	files   map[string]*bot.File // that the bot has handed over, by name
	notice  bot.Notice           // the timer's latest
}

func newSceneSitting(engine *bot.Engine, scene *frozenScene, name string, spare dice.Roller) *sceneSitting {
	return &sceneSitting{
		engine:  engine,
		guild:   scene.guild(),
		name:    name,
		channel: "table",
		dice:    dice.Loaded{Then: spare},
		picks:   dice.Seeded(1),
		files:   map[string]*bot.File{},
	}
}

// middlingDice stand in for those that a case does not give. They always fall the
// same way, so a later version may throw more of them, or in another order.
type middlingDice struct {
	thrown int
}

func (d *middlingDice) Roll(sides int) int {
	// A rule that throws until a face differs would never end, so they give way at last.
	const patience = 200
	d.thrown++
	if d.thrown > patience {
		return dice.Seeded(uint64(d.thrown)).Roll(sides)
	}
	return sides/2 + 1
}

// play gives an empty reply for a step that sends nothing.
func (s *sceneSitting) play(ctx context.Context, step *sceneStep) (bot.Reply, error) {
	var err error
	switch step.verb {
	case "/", "press", "pick", "fill":
		return s.send(ctx, step)
	case "wait":
		return s.wait(ctx, step.rest)
	case "#":
	case "in":
		s.channel = strings.TrimPrefix(step.rest, "#")
	case "at":
		s.now, err = time.Parse(time.RFC3339, step.rest)
	case "dice":
		s.dice.Faces, err = sceneDice(step.rest)
	case "undelivered":
		err = s.engine.Hindered(ctx, s.notice.Request, s.notice.Reply, true)
	default:
		err = fmt.Errorf("no step begins with %q", step.verb)
	}
	return bot.Reply{}, err
}

func (s *sceneSitting) send(ctx context.Context, step *sceneStep) (bot.Reply, error) {
	action, err := step.action()
	if err != nil {
		return bot.Reply{}, err
	}
	s.sent++
	request := bot.Request{
		Action:  action,
		ID:      fmt.Sprint(s.name, " ", s.sent),
		Guild:   s.guild,
		Channel: s.channel,
		From:    bot.Person{ID: step.speaker, Name: step.speaker, Admin: step.speaker == sceneGM},
		At:      s.now,
		Pressed: step.usesControl(),
		Dice:    &s.dice,
		Picks:   s.picks,
	}
	if parent, _, isThread := strings.Cut(s.channel, "/"); isThread {
		request.Parent = parent
	}
	if name := action.Options["file"]; name != "" {
		request.File, err = s.upload(name)
		if err != nil {
			return bot.Reply{}, err
		}
	}
	reply, err := s.engine.Do(ctx, request)
	if err != nil {
		return bot.Reply{}, err
	}
	for _, message := range reply.Messages {
		if message.File != nil {
			s.files[message.File.Name] = message.File
		}
	}
	return reply, nil
}

// upload finds a file that the bot has handed over, or else one beside the scripts.
func (s *sceneSitting) upload(name string) (*bot.File, error) {
	if file := s.files[name]; file != nil {
		return file, nil
	}
	data, err := os.ReadFile(filepath.Join(sceneScripts, name))
	if err != nil {
		return nil, err
	}
	return &bot.File{Name: name, Data: data}, nil
}

// wait moves real time on, and gives what the timer said if it came due.
func (s *sceneSitting) wait(ctx context.Context, howLong string) (bot.Reply, error) {
	span, err := time.ParseDuration(howLong)
	if err != nil {
		return bot.Reply{}, err
	}
	s.now = s.now.Add(span)
	notices, err := s.engine.Tick(ctx, bot.Request{Guild: s.guild, At: s.now, Dice: &s.dice, Picks: s.picks})
	if err != nil {
		return bot.Reply{}, err
	}
	if len(notices) == 0 {
		return bot.Reply{}, nil
	}
	if notices[0].Channel != s.channel {
		return bot.Reply{}, errors.New("the timer rang in the channel " + notices[0].Channel)
	}
	s.notice = notices[0]
	return s.notice.Reply, nil
}
