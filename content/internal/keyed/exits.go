package keyed

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"tablekeeper/content/internal/markdown"
	"tablekeeper/content/internal/sketch"
	"tablekeeper/rules"
	"tablekeeper/rules/adventure"
)

// kindWords has the greatest obstacle first.
var kindWords = []struct {
	kind  adventure.Kind
	words *regexp.Regexp
}{
	{adventure.Secret, regexp.MustCompile(`(?i)\b(?:secret|hidden|concealed)\b`)},
	{adventure.Barred, regexp.MustCompile(`(?i)\b(?:barred|portcullis|bolted)\b`)},
	{adventure.Locked, regexp.MustCompile(`(?i)\blocked\b`)},
	{adventure.Stuck, regexp.MustCompile(`(?i)\b(?:stuck|jammed)\b`)},
	{adventure.Shut, regexp.MustCompile(`(?i)\b(?:doors?|trapdoor|hatch|gate)\b`)},
	{adventure.Stairs, regexp.MustCompile(`(?i)\b(?:stairs?|staircase|stairway|steps|ladder)\b`)},
}

func kindIn(words string) adventure.Kind {
	for _, k := range kindWords {
		if k.words.MatchString(words) {
			return k.kind
		}
	}
	return adventure.Open
}

var compass = regexp.MustCompile(`(?i)(?:^|[^\pL-])(north|east|south|west)(?:ern|wards?)?(?:[^\pL-]|$)|^([NESW])\b`)

func wallIn(words string) adventure.Direction {
	found := compass.FindStringSubmatch(words)
	if found == nil {
		return ""
	}
	for _, wall := range adventure.Directions() {
		if strings.HasPrefix(string(wall), strings.ToLower(found[1]+found[2])) {
			return wall
		}
	}
	return ""
}

var (
	exitPart = regexp.MustCompile(`(?:\([^()]*\)|[^,;·])+`)
	towards  = regexp.MustCompile(`(?i)(?:^| )(?:to|into) | ?(?:→|->|:|–|—) ?`)
	outwards = regexp.MustCompile(`(?i)\b(?:out|outside|surface)\b`)
)

// takeExits reads a list such as "north to 2; secret door east to 11 (behind the altar)".
func (p *page) takeExits(value markdown.Text) (isWhole bool) {
	const mostParts, longestExit = 60, 100
	list := exitPart.FindAllString(withSemicolons(withoutWikiLinks(value.Plain)), mostParts+1)
	words, unread := "", len(list) > mostParts
	for _, part := range list {
		words += " " + part // A part that names no room describes the next, as in "North, door to 8".
		exit, isExit := p.exitIn(strings.Trim(words, " ."))
		if isExit {
			p.stated, p.has[exitLabel], words = append(p.stated, exit), true, ""
		} else if strings.ContainsAny(part, "0123456789") || strings.Contains(part, " to ") || len(words) > longestExit {
			words, unread = "", true
		}
	}
	if unread || words != "" {
		p.note(value.Line, "I cannot tell which room an exit of %s leads to, so that one is only text. "+
			"Write it as in: north, door to 8.", p.room.Key)
	}
	return !unread && words == ""
}

var nextExit = regexp.MustCompile(`\([^()]*\)|(?: and |\. )((?:\pL+,? ){1,4}to )| and (\d)`)

// withSemicolons parts the exits that are joined by "and" or by a full stop, either of which a name may also hold.
func withSemicolons(list string) string {
	return nextExit.ReplaceAllStringFunc(list, func(found string) string {
		if strings.HasPrefix(found, "(") {
			return found
		}
		return nextExit.ReplaceAllString(found, "; $1$2")
	})
}

func (p *page) exitIn(words string) (adventure.Exit, bool) {
	remarks := brackets.FindAllString(words, -1)
	bare := strings.TrimSpace(brackets.ReplaceAllString(words, ""))
	way, to := p.destination(bare)
	exit := adventure.Exit{From: p.room.Key, To: to, Kind: kindIn(way), FromWall: wallIn(way)}
	for _, remark := range remarks {
		remark = strings.Trim(remark, "()")
		if exit.To == "" && p.index.find(remark) != "" && !outwards.MatchString(bare) {
			exit.To = p.index.find(remark) // It was written as "north (2)".
			continue
		}
		if exit.Kind == adventure.Open || len(strings.Fields(remark)) <= 2 {
			exit.Kind = harder(exit.Kind, kindIn(remark))
		}
		exit.FromWall = cmp.Or(exit.FromWall, wallIn(remark))
		exit.Note = listed(exit.Note, unescape(remark))
	}
	return exit, exit.To != exit.From && (exit.To != "" || outwards.MatchString(bare))
}

// destination finds the room that an exit's words name, and gives the other words.
func (p *page) destination(words string) (way, key string) {
	for _, at := range slices.Backward(towards.FindAllStringIndex(words, 10)) {
		if key := p.index.find(words[at[1]:]); key != "" {
			return words[:at[0]], key
		}
	}
	if key := p.index.keys[strings.ToLower(words)]; key != "" {
		return "", key
	}
	if key := p.index.names[rules.Fold(words)]; key != "" {
		return "", key
	}
	last := words[strings.LastIndex(words, " ")+1:]
	return words, cmp.Or(p.index.find(words), p.index.keys[strings.ToLower(last)])
}

func harder(a, b adventure.Kind) adventure.Kind {
	if b.Obstacle() > a.Obstacle() {
		return b
	}
	return a
}

// A mention is where a line points to a room.
type mention struct {
	start, end int
	key        string
	isLink     bool
}

var (
	roomInProse = regexp.MustCompile(`(?i)(?:(?:\b(?:to|into|towards?) (?:the )?|\()(?:(?:room|area|location) #?|#)|\(to )` +
		`([A-Z]{0,2}\d{1,4}[a-z]?)\b|` +
		`\b(?:leads?|leading|opens?|goes|down|up|north|east|south|west) (?:in)?to (\d{1,4}[a-z]?)(?:[.,;)]|$| and )`)
	wayWords = regexp.MustCompile(`(?i)\b(?:doors?|doorway|trapdoor|hatch|gate|portcullis|arch|archway|passage|passageway|` +
		`corridor|hall|hallway|tunnel|stairs?|staircase|steps|ladder|ramp|shaft|chute|path|bridge|opening|exit|` +
		`leads?|leading|opens?|connects?|north|east|south|west)\b`)
	secretWay = regexp.MustCompile(`(?i)\b(?:secret|hidden|concealed) (?:\pL+ )?` +
		`(?:door|trapdoor|hatch|passage|tunnel|stair|way)`)
)

// guessExits takes each link to another room for an exit, and each sentence that leads to one by its key.
func (p *page) guessExits() {
	const reach = 300 // how far from a room's name the words about its exit may stand
	const mostGuesses = 100
	guesses := 0
	for _, line := range p.prose {
		text, from := line.Plain, 0
		mentions := p.mentions(line)
		for i, m := range mentions {
			if m.start < from {
				continue
			}
			before := text[max(from, m.start-reach):m.start]
			sentence := before[strings.LastIndex(before, ". ")+1:]
			if i == len(mentions)-1 {
				after, _, _ := strings.Cut(text[m.end:min(len(text), m.end+reach)], ".")
				sentence += " " + after
			}
			from = m.end
			isSecret := secretWay.MatchString(before)
			if m.key == p.room.Key || !m.isLink && !isSecret && !wayWords.MatchString(sentence) {
				continue
			}
			exit := adventure.Exit{From: p.room.Key, To: m.key, Kind: kindIn(sentence), FromWall: wallIn(sentence)}
			if isSecret {
				exit.Kind = adventure.Secret
			}
			p.guessed = append(p.guessed, exit)
			guesses++
			if guesses == mostGuesses {
				return
			}
		}
	}
}

func (p *page) mentions(line markdown.Text) []mention {
	var all []mention
	from := 0
	for _, span := range line.Spans {
		key := p.linkedRoom(span)
		if key == "" {
			continue
		}
		if at := indexOfWords(line.Plain[from:], span.Words); at >= 0 {
			all = append(all, mention{from + at, from + at + len(span.Words), key, true})
			from += at + len(span.Words)
		}
	}
	for _, at := range wikiLink.FindAllStringSubmatchIndex(line.Plain, -1) {
		target := line.Plain[at[2]:at[3]]
		all = append(all, mention{at[0], at[1], p.index.find(target[strings.LastIndex(target, "#")+1:]), true})
	}
	if strings.ContainsAny(line.Plain, "0123456789") {
		for _, at := range roomInProse.FindAllStringSubmatchIndex(line.Plain, -1) {
			start, end := max(at[2], at[4]), max(at[3], at[5])
			all = append(all, mention{start, end, p.index.keys[strings.ToLower(line.Plain[start:end])], at[4] >= 0})
		}
	}
	slices.SortStableFunc(all, func(a, b mention) int { return a.start - b.start })
	return rules.Where(all, func(m mention) bool { return m.key != "" })
}

// indexOfWords prefers the place after "to", since a link's words may be a number that also counts something.
func indexOfWords(text, words string) int {
	if at := strings.Index(text, "to "+words); at >= 0 {
		return at + len("to ")
	}
	return strings.Index(text, words)
}

func (p *page) linkedRoom(span markdown.Span) string {
	_, anchor, isLocal := strings.Cut(span.Target, "#")
	if span.Style != markdown.Link || !isLocal || strings.Contains(span.Target, "://") {
		return ""
	}
	if decoded, err := url.PathUnescape(anchor); err == nil {
		anchor = decoded
	}
	number, _, _ := strings.Cut(anchor, "-")
	return cmp.Or(p.index.find(anchor), p.index.names[rules.Fold(span.Words)], p.index.keys[strings.ToLower(number)])
}

// finishExits lays the exits that the rooms name over those of a map. A file that has a map needs no guesses.
func (r *reader) finishExits() error {
	if r.sketch != nil && len(r.sketch.Lines) > 0 {
		first, last := r.sketch.Lines[0].Line, r.sketch.Lines[len(r.sketch.Lines)-1].Line
		if err := sketch.Read(r.made, r.source[first-1:last], first); err != nil {
			return err
		}
	}
	more := r.stated
	for _, chart := range r.charts {
		more = append(more, r.chartExits(chart)...)
	}
	if len(r.made.Exits) == 0 || r.exact {
		more = append(more, r.guessed...)
	}
	places := map[adventure.Link][]int{}
	for i, exit := range r.made.Exits {
		places[exit.Link()] = append(places[exit.Link()], i)
	}
	for _, exit := range more {
		if len(r.made.Exits) > adventure.MostExits {
			return adventure.ErrTooManyExits
		}
		known := places[exit.Link()]
		same := slices.IndexFunc(known, func(i int) bool { return mayBeOne(r.made.Exits[i], exit) })
		if same >= 0 {
			r.made.Exits[known[same]] = merged(r.made.Exits[known[same]], exit)
			continue
		}
		places[exit.Link()] = append(known, len(r.made.Exits))
		r.made.Exits = append(r.made.Exits, exit)
	}
	return nil
}

// mayBeOne reports whether two exits between the same rooms could be one, as they are not in different walls.
func mayBeOne(known, exit adventure.Exit) bool {
	wall := known.FromWall
	if known.From != exit.From {
		wall = known.ToWall
	}
	return wall == "" || exit.FromWall == "" || wall == exit.FromWall
}

// merged adds to an exit what another mention of it says.
func merged(known, more adventure.Exit) adventure.Exit {
	door := 0
	if known.From == more.From {
		known.FromWall = cmp.Or(known.FromWall, more.FromWall)
	} else {
		known.ToWall = cmp.Or(known.ToWall, more.FromWall)
		door = len(known.Doors) - 1
	}
	if more.Kind.Obstacle() > known.Kind.Obstacle() {
		known.Kind = more.Kind
		if len(known.Doors) > 0 {
			known.Doors[door].Kind = more.Kind
		}
	}
	if known.Note != more.Note {
		known.Note = listed(known.Note, more.Note)
	}
	return known
}
