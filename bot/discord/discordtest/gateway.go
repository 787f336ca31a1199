package discordtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

// A Socket is one connection to the gateway.
type Socket struct {
	Resumed bool // rather than identified afresh
	Shard   int

	discord *Discord
	conn    *websocket.Conn
}

// Greet makes a coming connection open in some other way than with Hello.
func (d *Discord) Greet(instead func(*Socket)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.handshakes = append(d.handshakes, instead)
}

// Connected waits until the bot has identified or resumed.
func (d *Discord) Connected() *Socket {
	d.t.Helper()
	return await(d.t, d.ready, "a connection")
}

func (d *Discord) greeting() (greet func(*Socket)) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.handshakes) == 0 {
		return func(s *Socket) { s.Send(`{"op": 10, "d": {"heartbeat_interval": 41250}}`) }
	}
	greet, d.handshakes = d.handshakes[0], d.handshakes[1:]
	return greet
}

func (d *Discord) serveSocket(w http.ResponseWriter, r *http.Request) {
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	s := &Socket{discord: d, conn: conn}
	d.greeting()(s)
	for {
		var frame struct {
			Op int
			D  json.RawMessage
		}
		if conn.ReadJSON(&frame) != nil {
			return
		}
		s.hear(frame.Op, frame.D)
	}
}

func (s *Socket) hear(op int, data json.RawMessage) {
	const heartbeat, identify, resume = 1, 2, 6
	switch op {
	case heartbeat:
		s.Send(`{"op": 11}`)
	case identify:
		var sent struct{ Shard [2]int }
		_ = json.Unmarshal(data, &sent) // a lone shard sends none
		s.Dispatch("READY", `{"session_id": "s", "user": {"id": "7"}, "guilds": [{"id": "`+strings.Join(s.discord.Guilds, `"}, {"id": "`)+`"}]}`)
		s.discord.ready <- &Socket{Shard: sent.Shard[0], discord: s.discord, conn: s.conn}
	case resume:
		s.Dispatch("RESUMED", `{}`)
		s.discord.ready <- &Socket{Resumed: true, discord: s.discord, conn: s.conn}
	}
}

// Send writes one frame. A socket that has closed takes it in silence.
func (s *Socket) Send(frame string) {
	s.discord.mu.Lock()
	defer s.discord.mu.Unlock()
	_ = s.conn.WriteMessage(websocket.TextMessage, []byte(frame))
}

// Dispatch sends an event.
func (s *Socket) Dispatch(event, data string) {
	s.Send(fmt.Sprintf(`{"op": 0, "s": %s, "t": %q, "d": %s}`, s.discord.newID(), event, data))
}

// Close ends the connection with a code, or with 0 just drops it.
func (s *Socket) Close(code int) {
	if code != 0 {
		_ = s.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second))
	}
	s.conn.Close()
}

// Type sends a slash command with pairs of option name and value, from a member
// who manages the server. It returns the event, which can be sent again.
func (s *Socket) Type(path string, pairs ...string) string {
	var options []string
	for i := 0; i < len(pairs); i += 2 {
		options = append(options, fmt.Sprintf(`{"type": 3, "name": %q, "value": %q}`, pairs[i], pairs[i+1]))
	}
	name, sub, nested := strings.Cut(path, " ")
	if nested {
		options = []string{fmt.Sprintf(`{"type": 1, "name": %q, "options": [%s]}`, sub, strings.Join(options, ","))}
	}
	return s.interact(fmt.Sprintf(`"type": 2, "data": {"name": %q, "options": [%s]}`, name, strings.Join(options, ",")))
}

// Attach sends a subcommand with a file that is said to be at an address.
func (s *Socket) Attach(path, name, address string, size int) {
	command, sub, _ := strings.Cut(path, " ")
	s.interact(fmt.Sprintf(`"type": 2, "data": {"name": %q, "options": [{"type": 1, "name": %q, "options": [{"type": 11, "name": "file", "value": "9"}]}],
		"resolved": {"attachments": {"9": {"id": "9", "filename": %q, "url": %q, "size": %d}}}}`, command, sub, name, address, size))
}

// Press presses a button on the message that a call made.
func (s *Socket) Press(on Call, label string) {
	s.interact(fmt.Sprintf(`"type": 3, "message": {"id": %q}, "data": {"component_type": 2, "custom_id": %q}`, on.MessageID, on.Button(label)))
}

// Pick picks a value from the first menu of the message that a call made.
func (s *Socket) Pick(on Call, value string) {
	var body struct {
		Components json.RawMessage
		Data       struct{ Components json.RawMessage }
	}
	_ = json.Unmarshal([]byte(on.Body), &body) // it was checked when it came
	s.interact(fmt.Sprintf(`"type": 3, "message": {"id": %q, "components": %s%s}, "data": {"component_type": 3, "custom_id": %q, "values": [%q]}`,
		on.MessageID, body.Components, body.Data.Components, on.Button(""), value))
}

// Submit answers the form that a call opened, with the JSON of its parts.
func (s *Socket) Submit(form Call, parts string) {
	var body struct {
		Data struct {
			CustomID string `json:"custom_id"`
		}
	}
	_ = json.Unmarshal([]byte(form.Body), &body) // it was checked when it came
	s.interact(fmt.Sprintf(`"type": 5, "data": {"custom_id": %q, "components": [%s]}`, body.Data.CustomID, parts))
}

func (s *Socket) interact(fields string) string {
	event := fmt.Sprintf(`{"id": %q, "application_id": "7", "token": "interaction-token-%[1]s", "guild_id": "1", "channel_id": "2",
		"member": {"user": {"id": "3", "username": "ann"}, "permissions": "32"}, %s}`, s.discord.newID(), fields)
	s.Dispatch("INTERACTION_CREATE", event)
	return event
}
