package discord

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

const (
	handshakeTime = 10 * time.Second
	longestQuiet  = 90 * time.Second // two of Discord's usual heartbeats
)

var (
	errHandshake = errors.New("the handshake did not finish")
	errDropped   = errors.New("the socket closed")
	errInvalid   = errors.New("the session is no longer valid")
)

// A link is one discordgo session. It owns the socket, because closing that is
// the only sure way to stop a session that has hung.
type link struct {
	shard    *shard
	session  *discordgo.Session
	up, down chan struct{}

	mu        sync.Mutex
	socket    *watchful
	abandoned bool
}

func newLink(s *shard) *link {
	l := &link{shard: s, session: s.api.session(), up: make(chan struct{}, 1), down: make(chan struct{}, 1)}
	l.session.SyncEvents, l.session.Identify.Intents = true, discordgo.IntentsGuilds
	l.session.ShardID, l.session.ShardCount = s.id, s.count
	l.session.Dialer = &websocket.Dialer{
		Proxy:            http.ProxyFromEnvironment,
		HandshakeTimeout: handshakeTime,
		NetDialContext:   l.dial,
	}
	l.session.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { signal(l.down) })
	l.session.AddHandler(l.hear)
	return l
}

// session makes a discordgo session that retries nothing by itself.
func (a *api) session() *discordgo.Session {
	s, _ := discordgo.New(a.token) // It never fails.
	s.Client = &http.Client{Transport: redirect{a.base, a.transport}, Timeout: handshakeTime}
	s.StateEnabled, s.LogLevel = false, -1
	s.MaxRestRetries, s.ShouldRetryOnRateLimit, s.ShouldReconnectOnError = 0, false, false
	return s
}

// A redirect sends discordgo's calls to the configured host. It fixes its own
// addresses when it is loaded.
type redirect struct {
	base *url.URL
	next http.RoundTripper
}

func (r redirect) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.URL.Scheme, req.URL.Host, req.Host = r.base.Scheme, r.base.Host, r.base.Host
	return r.next.RoundTrip(req)
}

// hear runs in discordgo's read loop, and for READY under its lock.
func (l *link) hear(_ *discordgo.Session, event *discordgo.Event) {
	if event.Type == "READY" || event.Type == "RESUMED" {
		signal(l.up)
	}
	l.shard.receive(event.Type, event.RawData)
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func forget(c chan struct{}) {
	select {
	case <-c:
	default:
	}
}

// hold connects or resumes, and returns when the connection is lost. It also
// reports whether the session is worth resuming.
func (l *link) hold(ctx context.Context) (resumable bool, err error) {
	earlier := l.latestSocket()
	if err := l.open(ctx); err != nil {
		// Only the network can fail a session and leave it good. If the gateway
		// was reached, it would refuse the same resume for ever.
		return l.latestSocket() == earlier && !errors.Is(err, errHandshake), err
	}
	l.shard.connected.Add(1)
	defer l.shard.connected.Add(-1)
	select {
	case <-ctx.Done():
	case <-l.down:
	}
	if l.latestSocket().invalid.Load() {
		return false, errInvalid
	}
	return true, errDropped
}

func (l *link) latestSocket() *watchful {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.socket
}

func (l *link) open(ctx context.Context) error {
	forget(l.up)
	forget(l.down)
	ctx, cancel := context.WithTimeout(ctx, handshakeTime)
	defer cancel()
	opened := make(chan error, 1)
	go func() { opened <- l.session.Open() }()
	select {
	case <-ctx.Done():
		return errHandshake
	case err := <-opened:
		if errors.Is(err, discordgo.ErrWSAlreadyOpen) { // the news of its loss was stale
			return nil
		} else if err != nil {
			return err
		}
	}
	l.latestSocket().greeted.Store(true)
	select {
	case <-l.up:
		l.shard.log.Info("connected to Discord")
		return nil
	case <-l.down:
	case <-ctx.Done():
	}
	return errHandshake
}

func (l *link) dial(ctx context.Context, network, address string) (net.Conn, error) {
	socket, err := new(net.Dialer).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.abandoned {
		return nil, errors.Join(net.ErrClosed, socket.Close())
	}
	l.socket = &watchful{Conn: socket}
	return l.socket, nil
}

// abandon cuts the socket, and leaves the session to wind down if it can.
func (l *link) abandon() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.abandoned = true
	if l.socket != nil {
		_ = l.socket.Close() // it may be closed already
	}
	go l.session.Close() // it may never return
}

// hangUp says goodbye, so that the bot shows as offline at once.
func (l *link) hangUp() {
	if l != nil {
		atMost(200*time.Millisecond, func() { _ = l.session.Close() }) // which then sleeps for a second
		l.abandon()
	}
}

// A watchful socket gives up on a gateway that has gone quiet. It closes at
// once, before discordgo can send the goodbye that would forfeit the session.
type watchful struct {
	net.Conn
	greeted atomic.Bool // the identify or the resume has been sent
	invalid atomic.Bool // Discord has since ended the session
}

func (w *watchful) Read(p []byte) (n int, err error) {
	err = w.SetReadDeadline(time.Now().Add(longestQuiet))
	if err == nil {
		n, err = w.Conn.Read(p)
	}
	if err != nil {
		_ = w.Close() // the read's error is the one that matters
	}
	return n, err
}

// Write stops discordgo from identifying by itself, which it does at once and
// without end whenever Discord calls a session invalid. It tells no handler, and
// the bytes are encrypted by now. But after the greeting it has nothing else to
// send that is nearly as long.
func (w *watchful) Write(p []byte) (int, error) {
	const longestHeartbeat = 128 // in bytes, with its frame; an identify has over 250
	if w.greeted.Load() && len(p) > longestHeartbeat {
		w.invalid.Store(true)
		return 0, errors.Join(errInvalid, w.Close())
	}
	return w.Conn.Write(p)
}
