package discordtest

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/gorilla/websocket"
)

// A Socket is one connection to the gateway.
type Socket struct {
	Resumed bool // rather than identified afresh
	Shard   int

	discord *Discord
	conn    *websocket.Conn
	keys    string // the JSON that [Socket.With] was given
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

func (d *Discord) greeting() func(*Socket) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.handshakes) == 0 {
		return func(s *Socket) { s.Send(`{"op": 10, "d": {"heartbeat_interval": 41250}}`) }
	}
	greet := d.handshakes[0]
	d.handshakes = d.handshakes[1:]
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
		_ = json.Unmarshal(data, &sent) // A lone shard sends none.
		var guilds []object
		for _, id := range s.discord.Guilds {
			guilds = append(guilds, object{"id": id})
		}
		s.Dispatch("READY", encode(object{"session_id": "s", "user": object{"id": "7"}, "guilds": guilds}))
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
		goodbye := websocket.FormatCloseMessage(code, "")
		_ = s.conn.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(time.Second))
	}
	s.conn.Close()
}
