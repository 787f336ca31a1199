// Package recap retells a session from the journal. It reads only what the
// whole table saw.
package recap

import (
	"slices"
	"strings"
	"unicode/utf8"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

const (
	// Longest is the most characters that a recap has, which leaves the GM room to add to it.
	Longest = 1800
	// mostActions bounds the reading of a session that was never ended.
	mostActions = 5000
	mostRooms   = 12 // that one line names
)

// A topic is how the recap treats the stories of one subject.
type topic struct {
	subject bot.Subject
	icon    string
}

// topics are in the order in which they are left out of a recap that is too long.
var topics = []topic{
	{bot.AboutRoom, "🚪 "},
	{"", ""}, // a card's own title, which has its icon
	{bot.AboutNote, "📝 "},
	{bot.AboutTreasure, "💰 "},
	{bot.AboutNewcomer, "👋 "},
	{bot.AboutFight, "⚔️ "},
	{bot.AboutLevel, "⭐ "},
	{bot.AboutDeath, "💀 "},
}

// A Recap is one session, retold.
type Recap struct {
	Text  string // a line for each thing that happened, in order; empty if nothing did
	Rolls int    // that were made in the open
}

// Of retells one of the campaign's sessions.
func Of(c *bot.Call, session int) Recap {
	var stories []bot.Story
	rolls, read := 0, 0
	for entry := range c.History(0) {
		read++
		earlier := entry.Session != 0 && entry.Session < session && !entry.Undone
		if earlier || read > mostActions {
			break
		}
		if entry.Session != session || entry.Undone {
			continue
		}
		if entry.Path == "session start" {
			break
		}
		if entry.Summary != "" && entry.Total != nil {
			rolls++
		}
		told := storiesOf(c, entry)
		slices.Reverse(told)
		stories = append(stories, told...)
	}
	slices.Reverse(stories)
	return Recap{Text: write(stories), Rolls: rolls}
}

// storiesOf falls back on the history's own words for an action that has no
// story, as none has that was imported or played by an older version.
func storiesOf(c *bot.Call, entry *bot.Entry) []bot.Story {
	var stories []bot.Story
	reply := c.Entry(entry.Number).Reply
	for _, m := range slices.Concat(reply.Folded, reply.Messages) {
		if m.Story.Text != "" && !m.Private {
			stories = append(stories, m.Story)
		}
	}
	command, _ := c.Game.Command(entry.Path)
	if len(stories) == 0 && entry.Summary != "" && command.Is.Has(bot.Notable) {
		return []bot.Story{{Text: entry.Summary}}
	}
	return stories
}

// write leaves out the least of the stories, oldest first, until the rest fit.
func write(stories []bot.Story) string {
	const cutShort = "…and more, which /history show has."
	stories = joinRooms(stories)
	size := rules.Sum(stories, room)
	if size <= Longest {
		return strings.Join(rules.Each(stories, line), "\n")
	}
	size += utf8.RuneCountInString(cutShort)
	for _, least := range topics {
		var kept []bot.Story
		for _, story := range stories {
			if size > Longest && story.About == least.subject {
				size -= room(story)
			} else {
				kept = append(kept, story)
			}
		}
		stories = kept
	}
	return strings.Join(append(rules.Each(stories, line), cutShort), "\n")
}

// room is the characters that a story takes, with its line break.
func room(story bot.Story) int { return utf8.RuneCountInString(line(story)) + 1 }

func line(story bot.Story) string {
	const longestLine = 400
	text := rules.Shorten(bot.Clean(story.Text), longestLine)
	for _, t := range topics {
		if t.subject == story.About {
			return t.icon + text
		}
	}
	return text
}

// joinRooms makes one sentence of each run of rooms.
func joinRooms(stories []bot.Story) []bot.Story {
	var joined []bot.Story
	var run []string
	for i, story := range stories {
		if story.About != bot.AboutRoom {
			joined = append(joined, story)
			continue
		}
		run = append(run, story.Text)
		if i+1 == len(stories) || stories[i+1].About != bot.AboutRoom {
			joined = append(joined, bot.Story{About: bot.AboutRoom, Text: route(slices.Compact(run))})
			run = nil
		}
	}
	return joined
}

func route(rooms []string) string {
	last := rooms[len(rooms)-1]
	var passed []string
	for _, name := range rooms {
		if name != last && !slices.Contains(passed, name) {
			passed = append(passed, name)
		}
	}
	if len(passed) == 0 {
		return "The party came to " + last + "."
	}
	if len(passed) > mostRooms {
		passed = append(passed[:mostRooms], rules.Count(len(passed)-mostRooms, "more room"))
	}
	return "The party went through " + rules.And(passed) + ", and came to " + last + "."
}
