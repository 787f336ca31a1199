// Package discordtest is a stand-in for Discord on the loopback interface. It
// speaks enough of the gateway and of REST to run the real client against.
package discordtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// Token is the only one that the stand-in accepts.
const Token = "a-token-that-must-never-be-logged"

// patience only ends a test that has hung.
const patience = 60 * time.Second

// A Discord is one running stand-in.
type Discord struct {
	URL    string
	Shards int
	Guilds []string // that the bot is in

	Portal   string // more keys of the application, each followed by a comma
	Commands string // the JSON of those that are registered already

	t     testing.TB
	ids   atomic.Int64
	calls chan Call
	ready chan *Socket

	mu         sync.Mutex
	trouble    []Trouble
	handshakes []func(*Socket)
	answered   map[string]bool
}

// A Call is one request that changed something, as it was made.
type Call struct {
	Method, Path string
	Body         string
	Files        map[string][]byte
	MessageID    string // that it was given
}

// A Trouble is the answer to the next call whose path has some text in it.
type Trouble struct {
	Path     string
	Status   int
	Body     string
	Accepted bool // the call takes effect all the same
}

// Start runs a stand-in until the test ends.
func Start(t testing.TB) *Discord {
	d := &Discord{t: t, Shards: 1, Guilds: []string{"1"}, calls: make(chan Call, 1000), ready: make(chan *Socket, 100), answered: map[string]bool{}}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /socket/", d.serveSocket)
	routes.HandleFunc("GET /attachments/{text}", d.download)
	routes.HandleFunc("GET /api/v9/gateway", d.describe)
	routes.HandleFunc("GET /api/v9/gateway/bot", d.describe)
	routes.HandleFunc("GET /api/v9/applications/@me", d.describe)
	routes.HandleFunc("GET /api/v9/applications/7/commands", d.listCommands)
	for _, route := range []string{
		"PUT /api/v9/applications/7/commands", "POST /api/v9/interactions/{id}/{token}/callback", "POST /api/v9/webhooks/7/{token}",
		"PATCH /api/v9/webhooks/7/{token}/messages/{message}", "POST /api/v9/channels/{channel}/messages", "PATCH /api/v9/channels/{channel}/messages/{message}",
	} {
		routes.HandleFunc(route, d.accept)
	}
	routes.HandleFunc("/", func(_ http.ResponseWriter, r *http.Request) { t.Errorf("Discord has no route %s %s", r.Method, r.URL) })
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	d.URL = server.URL
	return d
}

func (d *Discord) newID() string { return fmt.Sprint(1000 + d.ids.Add(1)) }

func authorised(w http.ResponseWriter, r *http.Request) bool {
	ok := r.PathValue("token") != "" || r.Header.Get("Authorization") == "Bot "+Token
	if !ok {
		http.Error(w, `{"code": 0, "message": "401: Unauthorized"}`, http.StatusUnauthorized)
	}
	return ok
}

// describe answers every GET with one object that has the keys of them all.
func (d *Discord) describe(w http.ResponseWriter, r *http.Request) {
	if authorised(w, r) {
		fmt.Fprintf(w, `{%s "id": "7", "url": "ws://%s/socket", "shards": %d, "session_start_limit": {"remaining": 1000, "max_concurrency": 16}}`, d.Portal, r.Host, d.Shards)
	}
}

func (d *Discord) listCommands(w http.ResponseWriter, r *http.Request) {
	if authorised(w, r) {
		fmt.Fprint(w, cmp.Or(d.Commands, "[]"))
	}
}

// Expect makes a coming call go wrong.
func (d *Discord) Expect(trouble Trouble) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.trouble = append(d.trouble, trouble)
}

func (d *Discord) troubleFor(r *http.Request) Trouble {
	d.mu.Lock()
	defer d.mu.Unlock()
	trouble, interaction := Trouble{Accepted: true}, r.PathValue("id")
	if len(d.trouble) > 0 && strings.Contains(r.URL.Path, d.trouble[0].Path) {
		trouble, d.trouble = d.trouble[0], d.trouble[1:]
	} else if interaction != "" && d.answered[interaction] {
		return Trouble{Status: http.StatusBadRequest, Body: `{"code": 40060}`}
	}
	d.answered[interaction] = trouble.Accepted
	return trouble
}

// download serves a file whose text is its name, or sends the bot elsewhere.
func (d *Discord) download(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Authorization") != "" || r.URL.Query().Get("hm") == "" {
		d.t.Errorf("a download came with a token, or without its signature")
	}
	if to := r.URL.Query().Get("to"); to != "" {
		http.Redirect(w, r, to, http.StatusFound)
	}
	fmt.Fprint(w, r.PathValue("text"))
}

func readCall(r *http.Request) (body []byte, files map[string][]byte, err error) {
	parts, err := r.MultipartReader()
	if err != nil {
		body, err = io.ReadAll(r.Body)
		return body, nil, err
	}
	files = map[string][]byte{}
	for part, end := parts.NextPart(); end == nil && err == nil; part, end = parts.NextPart() {
		files[part.FileName()], err = io.ReadAll(part)
	}
	return files[""], files, err
}

func (d *Discord) accept(w http.ResponseWriter, r *http.Request) {
	body, files, err := readCall(r)
	if err != nil || !authorised(w, r) {
		return
	}
	if problem := check(r, body); problem != nil {
		d.t.Errorf("%s %s: %v\n%s", r.Method, r.URL.Path, problem, body)
	}
	trouble, id := d.troubleFor(r), d.newID()
	if trouble.Accepted {
		d.calls <- Call{r.Method, strings.TrimPrefix(r.URL.Path, "/api/v9"), string(body), files, id}
	}
	w.WriteHeader(cmp.Or(trouble.Status, http.StatusOK))
	if r.Method == http.MethodPut && trouble.Body == "" {
		fmt.Fprint(w, WithIDs(d.t, string(body)))
		return
	}
	fmt.Fprint(w, cmp.Or(trouble.Body, fmt.Sprintf(`{"id": %q, "resource": {"message": {"id": %[1]q}}}`, id)))
}

// WithIDs gives a list of commands as Discord has them once they are registered.
// The first has the ID 500, the next 501, and so on.
func WithIDs(t testing.TB, commands string) string {
	var all []map[string]any
	if err := json.Unmarshal([]byte(commands), &all); err != nil {
		t.Error(err)
	}
	for i, command := range all {
		command["id"] = fmt.Sprint(500 + i)
	}
	text, _ := json.Marshal(all) // It has just been decoded.
	return string(text)
}

// Next waits for the bot's next call, which must contain each of the texts in
// its method and path or in its body.
func (d *Discord) Next(texts ...string) Call {
	d.t.Helper()
	call := await(d.t, d.calls, fmt.Sprint("a call with ", texts))
	for _, text := range texts {
		if !strings.Contains(call.Method+" "+call.Path+" "+call.Body, text) {
			d.t.Fatalf("wanted %q in %s %s %.2000s", text, call.Method, call.Path, call.Body)
		}
	}
	return call
}

// Button gives the ID of the button with a label in a call's message.
func (c Call) Button(label string) string {
	var body callback
	_ = json.Unmarshal([]byte(c.Body), &body) // it was checked when it came
	for _, row := range append(body.Components, body.Data.Components...) {
		for _, control := range row.Components {
			if control.Label == label {
				return control.CustomID
			}
		}
	}
	return ""
}

// Eventually waits for something that no call announces.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func await[T any](t testing.TB, c chan T, what string) (got T) {
	t.Helper()
	select {
	case got = <-c:
	case <-time.After(patience):
		t.Fatalf("gave up waiting for %s", what)
	}
	return got
}
