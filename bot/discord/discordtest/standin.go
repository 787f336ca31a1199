// Package discordtest is a stand-in for Discord on the loopback interface. It
// speaks enough of the gateway and of REST to run the real client against.
package discordtest

import (
	"cmp"
	"encoding/json"
	"errors"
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

	mu           sync.Mutex
	trouble      []Trouble
	handshakes   []func(*Socket)
	interactions map[string]interaction // by their IDs
	answered     map[string]bool        // likewise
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
	d := &Discord{
		Shards: 1, Guilds: []string{"1"},
		t: t, calls: make(chan Call, 1000), ready: make(chan *Socket, 100),
		interactions: map[string]interaction{}, answered: map[string]bool{},
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /socket/", d.serveSocket)
	routes.HandleFunc("GET /attachments/{text}", d.download)
	routes.HandleFunc("GET /api/v9/gateway", d.describe)
	routes.HandleFunc("GET /api/v9/gateway/bot", d.describe)
	routes.HandleFunc("GET /api/v9/applications/@me", d.describe)
	routes.HandleFunc("GET /api/v9/applications/7/commands", d.listCommands)
	routes.HandleFunc("PUT /api/v9/applications/7/commands", d.accept)
	routes.HandleFunc("POST /api/v9/interactions/{id}/{token}/callback", d.accept)
	routes.HandleFunc("POST /api/v9/webhooks/7/{token}", d.accept)
	routes.HandleFunc("PATCH /api/v9/webhooks/7/{token}/messages/{message}", d.accept)
	routes.HandleFunc("POST /api/v9/channels/{channel}/messages", d.accept)
	routes.HandleFunc("PATCH /api/v9/channels/{channel}/messages/{message}", d.accept)
	routes.HandleFunc("/", func(_ http.ResponseWriter, r *http.Request) {
		t.Errorf("Discord has no route %s %s", r.Method, r.URL)
	})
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
		fmt.Fprintf(w, `{%s "id": "7", "url": "ws://%s/socket", "shards": %d,
			"session_start_limit": {"remaining": 1000, "max_concurrency": 16}}`, d.Portal, r.Host, d.Shards)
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
	trouble := Trouble{Accepted: true}
	interaction := r.PathValue("id")
	if len(d.trouble) > 0 && strings.Contains(r.URL.Path, d.trouble[0].Path) {
		trouble = d.trouble[0]
		d.trouble = d.trouble[1:]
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

// readCall gives a call's JSON and any files. The JSON of a call with files is the part that has no name.
func readCall(r *http.Request) (body []byte, files map[string][]byte, err error) {
	parts, err := r.MultipartReader()
	if err != nil {
		body, err = io.ReadAll(r.Body)
		return body, nil, err
	}
	files = map[string][]byte{}
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return files[""], files, nil
		}
		if err != nil {
			return nil, nil, err
		}
		files[part.FileName()], err = io.ReadAll(part)
		if err != nil {
			return nil, nil, err
		}
	}
}

func (d *Discord) accept(w http.ResponseWriter, r *http.Request) {
	body, files, err := readCall(r)
	if err != nil || !authorised(w, r) {
		return
	}
	if problem := d.check(r, body); problem != nil {
		d.t.Errorf("%s %s: %v\n%s", r.Method, r.URL.Path, problem, body)
	}
	trouble := d.troubleFor(r)
	id := d.newID()
	if trouble.Accepted {
		path := strings.TrimPrefix(r.URL.Path, "/api/v9")
		d.calls <- Call{Method: r.Method, Path: path, Body: string(body), Files: files, MessageID: id}
	}
	w.WriteHeader(cmp.Or(trouble.Status, http.StatusOK))
	switch {
	case trouble.Body != "":
		fmt.Fprint(w, trouble.Body)
	case r.Method == http.MethodPut:
		fmt.Fprint(w, WithIDs(d.t, string(body)))
	default:
		fmt.Fprintf(w, `{"id": %q, "resource": {"message": {"id": %[1]q}}}`, id)
	}
}

// WithIDs gives a list of commands as Discord has them once they are registered.
// The first has the ID 500, the next 501, and so on.
func WithIDs(t testing.TB, commands string) string {
	var all []object
	if err := json.Unmarshal([]byte(commands), &all); err != nil {
		t.Error(err)
	}
	for i, command := range all {
		command["id"] = fmt.Sprint(500 + i)
	}
	return encode(all)
}

// An object is one of JSON's.
type object = map[string]any

func encode(value any) string {
	text, _ := json.Marshal(value) // Only maps, lists, texts and numbers are given, and those always encode.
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

// sent is the message, the form or the suggestions that a call had.
func (c Call) sent() content {
	var body payload
	_ = json.Unmarshal([]byte(c.Body), &body) // It was checked when it came.
	return body.sent()
}

// Button gives the ID of the button with a label in a call's message. A menu has no label.
func (c Call) Button(label string) string {
	for _, row := range c.sent().Components {
		for _, control := range row.Components {
			if control.Label == label {
				return control.CustomID
			}
		}
	}
	return ""
}

// Suggestions gives the value of each that a call made.
func (c Call) Suggestions() []string {
	var values []string
	for _, choice := range c.sent().Choices {
		values = append(values, choice.Value)
	}
	return values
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
