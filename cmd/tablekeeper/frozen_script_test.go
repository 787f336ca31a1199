package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"tablekeeper/bot"
)

// A frozenScene is one server as a release left it, with the cases that are played
// on it. testdata/scenes/README.md gives the language.
type frozenScene struct {
	game  string
	title string
	setUp []*sceneStep
	cases []*sceneCase
}

// guild is the server that holds the scene, and nothing else.
func (s *frozenScene) guild() string {
	return s.game + "/" + s.title
}

// A sceneCase is played from the state in which its scene was frozen.
type sceneCase struct {
	title string
	steps []*sceneStep
}

// A sceneStep is one line of a script, with the checks under it.
type sceneStep struct {
	place   string
	speaker string
	verb    string // "/" for a typed command, and "#" for a comment
	rest    string
	checks  []string
}

// usesControl reports whether the step comes from a button, a menu or a form.
func (s *sceneStep) usesControl() bool {
	return s.verb == "press" || s.verb == "pick" || s.verb == "fill"
}

// line writes the step as a script has it, without its checks.
func (s *sceneStep) line() string {
	if s.verb == "/" {
		return "@" + s.speaker + " /" + s.rest
	}
	if s.usesControl() {
		return "@" + s.speaker + " " + s.verb + " " + s.rest
	}
	return strings.TrimSpace(s.verb + " " + s.rest)
}

// sceneGM speaks first in every scene and case, and manages the server.
const sceneGM = "gm"

// A sceneReader gathers the scenes of one game from its scripts.
type sceneReader struct {
	game    string
	opening []*sceneStep
	scenes  []*frozenScene
	steps   *[]*sceneStep // the list that the next step joins
	speaker string
}

func newSceneReader(game string) *sceneReader {
	r := &sceneReader{game: game}
	r.begin(&r.opening)
	return r
}

func (r *sceneReader) begin(steps *[]*sceneStep) {
	r.steps = steps
	r.speaker = sceneGM
}

func (r *sceneReader) read(file, text string) error {
	for i, line := range strings.Split(text, "\n") {
		place := fmt.Sprintf("%s:%d", file, i+1)
		if err := r.readLine(place, line); err != nil {
			return err
		}
	}
	return nil
}

func (r *sceneReader) readLine(place, line string) error {
	switch {
	case strings.TrimSpace(line) == "":
	case strings.HasPrefix(line, "## "):
		scene := &frozenScene{game: r.game, title: strings.TrimPrefix(line, "## "), setUp: slices.Clone(r.opening)}
		r.scenes = append(r.scenes, scene)
		r.begin(&scene.setUp)
	case strings.HasPrefix(line, "### "):
		if len(r.scenes) == 0 {
			return fmt.Errorf("%s: the case is in no scene", place)
		}
		scene := r.scenes[len(r.scenes)-1]
		next := &sceneCase{title: strings.TrimPrefix(line, "### ")}
		scene.cases = append(scene.cases, next)
		r.begin(&next.steps)
	case strings.HasPrefix(line, "  "):
		steps := *r.steps
		if len(steps) == 0 {
			return fmt.Errorf("%s: the check is under no step", place)
		}
		last := steps[len(steps)-1]
		last.checks = append(last.checks, strings.TrimSpace(line))
	default:
		*r.steps = append(*r.steps, r.readStep(place, line))
	}
	return nil
}

func (r *sceneReader) readStep(place, line string) *sceneStep {
	if named, has := strings.CutPrefix(line, "@"); has {
		r.speaker, line, _ = strings.Cut(named, " ")
	}
	step := &sceneStep{place: place, speaker: r.speaker}
	if command, typed := strings.CutPrefix(line, "/"); typed {
		step.verb = "/"
		step.rest = command
		return step
	}
	step.verb, step.rest, _ = strings.Cut(line, " ")
	return step
}

// valuesMark stands between a control's custom ID and what was picked or filled in.
const valuesMark = " <- "

// action is what the step sends. A control must be given by its custom ID, and is
// read in the way that one from Discord is.
func (s *sceneStep) action() (bot.Action, error) {
	if s.verb == "/" {
		path, typed := cutAtOption(s.rest)
		options, err := sceneOptions(typed)
		return bot.Action{Path: path, Options: options}, err
	}
	id, values, _ := strings.Cut(s.rest, valuesMark)
	action := bot.Decode(id)
	if s.verb == "pick" {
		return action.Picked(strings.Split(values, ", ")), nil
	}
	boxes, err := sceneOptions(values)
	if err != nil {
		return bot.Action{}, err
	}
	for name, value := range boxes {
		action.Options[name] = value
	}
	return action, nil
}

var optionStart = regexp.MustCompile(` [a-z-]+:`)

// cutAtOption divides text before the next option's name.
func cutAtOption(text string) (before, options string) {
	at := optionStart.FindStringIndex(text)
	if at == nil {
		return text, ""
	}
	return text[:at[0]], text[at[0]+1:]
}

// sceneOptions reads name:value pairs, in which a value may be in double quotes.
func sceneOptions(text string) (bot.Options, error) {
	options := bot.Options{}
	for text != "" {
		name, rest, named := strings.Cut(text, ":")
		if !named {
			return nil, fmt.Errorf("%q needs the name of its option", text)
		}
		if !strings.HasPrefix(rest, `"`) {
			options[name], text = cutAtOption(rest)
			continue
		}
		quoted, err := strconv.QuotedPrefix(rest)
		if err != nil {
			return nil, fmt.Errorf("the option %s: %w", name, err)
		}
		options[name], err = strconv.Unquote(quoted)
		if err != nil {
			return nil, fmt.Errorf("the option %s: %w", name, err)
		}
		text = strings.TrimSpace(rest[len(quoted):])
	}
	return options, nil
}

// sceneDice reads a list such as "d20=14,3 d8=5" into the faces of each die.
func sceneDice(list string) (map[int][]int, error) {
	faces := map[int][]int{}
	for entry := range strings.FieldsSeq(list) {
		die, shown, _ := strings.Cut(entry, "=")
		sides, err := strconv.Atoi(strings.TrimPrefix(die, "d"))
		if err != nil {
			return nil, err
		}
		for text := range strings.SplitSeq(shown, ",") {
			face, err := strconv.Atoi(text)
			if err != nil {
				return nil, err
			}
			faces[sides] = append(faces[sides], face)
		}
	}
	return faces, nil
}
