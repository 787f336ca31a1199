package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/notes"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/pace"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

// A session is the campaign's latest sitting, whether or not it is over.
type session struct {
	Number  int      `json:"number"`
	Running bool     `json:"running,omitempty"`
	Paused  bool     `json:"paused,omitempty"`
	First   int64    `json:"first"` // its first action
	Present []string `json:"present,omitempty"`
	Arrived []string `json:"arrived,omitempty"` // so that nobody eats twice

	TimerLeft time.Duration `json:"timer_left,omitempty" range:"-1e17,1e17"` // while paused
}

var sessions = bot.Kind[*session]{Name: "session"}

const theSession = "latest"

// These are carried only by a session's controls.
var (
	firstOption   = option.Number("first", "", 0, 0) // the session's first action
	presentOption = option.Text("present", "")
)

// control makes an action that is good only in this session.
func (s *session) control(path string) bot.Action { return firstOption.Set(bot.Do(path), int(s.First)) }

// Sessions makes /session.
type Sessions[C Character] struct {
	Party[C]
	Check string // the command that the real-time timer plays, if the game has one

	// Each may be nil. They tell their part on the reply's first card.
	Open          func(*bot.Call)
	Arrive, Leave func(*bot.Call, C, *bot.Reply)
	Excuse        func(*bot.Call, C, *bot.Reply) // takes back what Arrive did, for one who is marked absent
	Remind        func(*bot.Call, C, *bot.Reply) // offers a level that has been earned and not taken
}

// TimerSetting is how often the timer plays the game's check.
func (s Sessions[C]) TimerSetting() bot.Setting {
	return bot.Setting{Default: "15", Changed: func(c *bot.Call) { s.wind(c, 0) }, Option: bot.Option{
		Name: "encounter-timer",
		Help: "Real minutes between secret encounter checks in a session; 0 for none. It is off at pace post",
		Type: bot.Number,
		Max:  24 * 60,
	}}
}

// Commands lists /session.
func (s Sessions[C]) Commands() []bot.Command {
	all := []bot.Command{
		{Path: "session start", Help: "Start a session", Is: bot.GMOnly, Run: s.start},
		{Path: "session pause", Help: "Take a break", Is: bot.GMOnly, Run: running(s.pause)},
		{Path: "session resume", Help: "Play on after a break", Is: bot.GMOnly, Run: running(s.resume)},
		{Path: "session end", Help: "End the session, with a recap", Is: bot.GMOnly, Run: running(s.end)},
		{Path: "session attend", Is: bot.GMOnly | bot.Unlisted, Run: running(s.attend)},
	}
	if s.Check == "" {
		return all
	}
	return append(all, bot.Command{
		Path: "session skip",
		Help: "Skip the next timed encounter check",
		Is:   bot.GMOnly,
		Run:  running(s.skip),
	})
}

func running(run func(*bot.Call, *session) (bot.Reply, error)) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) {
		now := sessions.Get(c, theSession)
		switch {
		case now == nil || !now.Running:
			return bot.Reply{}, rules.Refuse("No session is running. Begin one with /session start.")
		case c.Pressed && int64(firstOption.In(c)) != now.First:
			return bot.Reply{}, bot.ErrStale
		}
		return run(c, now)
	}
}

func (s Sessions[C]) start(c *bot.Call) (bot.Reply, error) {
	now := sessions.GetOr(c, theSession, &session{})
	if now.Running {
		return bot.Reply{}, rules.Refuse("Session %d is still running. Carry on, or close it with /session end.",
			now.Number)
	}
	*now = session{Number: now.Number + 1, Running: true, First: c.Number(), Present: idsOf(s.Present(c))}
	c.Campaign.Session = now.Number
	if s.Open != nil {
		s.Open(c)
	}
	reply := s.rollCall(c, now, fmt.Sprintf("📖 Session %d begins", now.Number))
	s.wind(c, 0)
	if c.Timer() != nil {
		reply.Sayf("👣 A secret encounter check comes every %s.", rules.Count(int(c.Timer().Every.Minutes()), "minute"))
	}
	story, err := s.previously(c, now)
	if err != nil {
		return bot.Reply{}, err
	}
	reply.Add(story)
	return reply, nil
}

// previously reminds the table of where the story stands, and of what is owed.
func (s Sessions[C]) previously(c *bot.Call, now *session) (bot.Reply, error) {
	where, err := whereabouts(c)
	if err != nil {
		return bot.Reply{}, err
	}
	due := bot.Post(bot.Card{})
	for _, who := range s.Present(c) {
		if s.Remind != nil {
			s.Remind(c, who, &due)
		}
	}
	unpaid := rules.Where(hirelings.All(c), func(h *hireling) bool { return h.Wage.Count() > 0 && h.PaidTo <= Now(c) })
	if len(unpaid) > 0 {
		due.Sayf("🪙 Wages are due for %s: /hirelings pay.", tell.List(unpaid))
	}
	reply := notes.Previously(c, now.Number,
		bot.Field{Name: "Where the party is", Value: where},
		bot.Field{Name: "Due", Value: strings.Join(due.Card().Lines, "\n")},
	)
	if len(reply.Messages) > 0 {
		reply.Messages[len(reply.Messages)-1].Buttons = due.Card().Buttons
	}
	return reply, nil
}

// rollCall lists who is present, and welcomes those who have just come.
func (s Sessions[C]) rollCall(c *bot.Call, now *session, title string) bot.Reply {
	present := s.Present(c)
	reply := bot.Post(bot.Card{Title: title, Lines: []string{"Present: " + cmp.Or(tell.List(present), "nobody yet")}})
	for _, who := range present {
		if id := who.Base().ID; !slices.Contains(now.Arrived, id) {
			now.Arrived = append(now.Arrived, id)
			if s.Arrive != nil {
				s.Arrive(c, who, &reply)
			}
		}
	}
	for _, who := range s.Living(c) {
		if id := who.Base().ID; s.Excuse != nil && slices.Contains(now.Arrived, id) && !includes(present, who) {
			now.Arrived = rules.Where(now.Arrived, func(other string) bool { return other != id })
			s.Excuse(c, who, &reply)
		}
	}
	choices := rules.Each(s.Living(c), func(who C) bot.Choice {
		return bot.Choice{Label: who.Base().Name, Value: who.Base().ID, Picked: includes(present, who)}
	})
	action := now.control("session attend")
	reply.Card().Ask(bot.Menu{
		Prompt:  "GM: who is here?",
		Action:  action,
		Option:  presentOption.Name,
		Choices: choices,
		Most:    len(choices),
	})
	return reply
}

func (s Sessions[C]) attend(c *bot.Call, now *session) (bot.Reply, error) {
	now.Present = strings.Split(presentOption.In(c), ", ")
	return s.rollCall(c, now, fmt.Sprintf("📖 Session %d: who is here", now.Number)), nil
}

// wind sets the timer to suit the session and the setting. It first rings
// after so long, or with 0 after its usual interval.
func (s Sessions[C]) wind(c *bot.Call, first time.Duration) {
	now := sessions.Get(c, theSession)
	every := time.Duration(s.TimerSetting().Number(c)) * time.Minute
	if now == nil || !now.Running || now.Paused || every == 0 || s.Check == "" || !pace.Live(c) {
		c.StopTimer()
		return
	}
	if first <= 0 {
		first = every
	}
	timer := bot.Timer{Path: s.Check, Channel: c.Channel, Parent: c.Parent, Every: every, Due: c.At.Add(first)}
	if running := c.Timer(); running != nil {
		timer.Channel, timer.Parent = running.Channel, running.Parent
	}
	c.SetTimer(timer)
}

func (s Sessions[C]) pause(c *bot.Call, now *session) (bot.Reply, error) {
	if now.Paused {
		return bot.Reply{}, rules.Refuse("The session is paused already. Play on with /session resume.")
	}
	now.Paused = true
	if c.Timer() != nil {
		now.TimerLeft = c.Timer().Due.Sub(c.At)
	}
	s.wind(c, 0)
	card := bot.Card{Title: fmt.Sprintf("📖 Session %d is paused", now.Number)}
	card.Offer("Resume", now.control("session resume"))
	return bot.Post(card), nil
}

func (s Sessions[C]) resume(c *bot.Call, now *session) (bot.Reply, error) {
	if !now.Paused {
		return bot.Reply{}, rules.Refuse("The session is not paused, so just play on.")
	}
	now.Paused = false
	s.wind(c, now.TimerLeft)
	now.TimerLeft = 0
	return bot.Post(bot.Card{Title: fmt.Sprintf("📖 Session %d goes on", now.Number)}), nil
}

func (s Sessions[C]) skip(c *bot.Call, _ *session) (bot.Reply, error) {
	timer := c.Timer()
	if timer == nil {
		return bot.Reply{}, rules.Refuse("No timer is running, so there is no check to skip.")
	}
	timer.Due = timer.Due.Add(timer.Every)
	card := bot.Card{Tone: bot.Hushed, Title: "🔒 The next check is skipped"}
	wait := timer.Due.Sub(c.At).Round(time.Minute)
	card.Sayf("The one after comes in %s.", rules.Count(int(wait.Minutes()), "minute"))
	return bot.Tell(card), nil
}

func (s Sessions[C]) end(c *bot.Call, now *session) (bot.Reply, error) {
	reply := bot.Post(bot.Card{Title: fmt.Sprintf("📖 Session %d ends", now.Number), Footer: Now(c).String()})
	for _, who := range s.Present(c) {
		if s.Leave != nil {
			s.Leave(c, who, &reply)
		}
	}
	reply.Add(notes.KeepRecap(c, now.Number))
	*now, c.Campaign.Session = session{Number: now.Number}, 0
	s.wind(c, 0)
	return reply, nil
}

// InSession reports whether a session is running.
func InSession(c *bot.Call) bool {
	now := sessions.Get(c, theSession)
	return now != nil && now.Running
}
