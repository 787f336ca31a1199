package discord

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/time/rate"
)

// An api makes REST calls.
type api struct {
	client *http.Client
	token  string
	global *rate.Limiter // on calls with the bot's token
	files  downloader
	clock  *clock
}

func newAPI(base *url.URL, token string) *api {
	const perSecond, idleConnections = 45, 256 // Discord allows 50
	const patience = 10 * time.Second          // for each step but an upload
	transport := &http.Transport{
		Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true, MaxIdleConnsPerHost: idleConnections, IdleConnTimeout: time.Minute,
		DialContext: (&net.Dialer{Timeout: patience}).DialContext, TLSHandshakeTimeout: patience, ResponseHeaderTimeout: patience,
	}
	a := &api{token: "Bot " + token, global: rate.NewLimiter(perSecond, 5), files: newDownloader(base, transport), clock: &clock{}}
	a.client = &http.Client{Transport: redirect{base, transport, a.clock}, Timeout: time.Minute}
	return a
}

// A redirect sends every call to the configured host. discordgo fixes its own
// addresses when it is loaded. Each answer sets the clock.
type redirect struct {
	base  *url.URL
	next  http.RoundTripper
	clock *clock
}

func (r redirect) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.URL.Scheme, req.URL.Host, req.Host = r.base.Scheme, r.base.Host, r.base.Host
	answer, err := r.next.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	r.clock.set(answer.Header.Get("Date"), time.Now())
	return answer, nil
}

// session makes a discordgo session that retries nothing by itself. Each call
// gets its own: a shared one queues all edits behind one lock, and keeps a
// bucket for every interaction for good.
func (a *api) session(token string) *discordgo.Session {
	s, _ := discordgo.New(token) // never fails
	s.Client, s.StateEnabled, s.LogLevel = a.client, false, -1
	s.MaxRestRetries, s.ShouldRetryOnRateLimit, s.ShouldReconnectOnError = 0, false, false
	return s
}

// A call is one request to Discord.
type call struct {
	method, path string
	body         any
	files        []Attachment
	secret       string // the interaction's token, which is in the path in place of the bot's
	repeatable   bool   // it does no harm if it arrives twice
}

// A refusal is Discord's answer to a call that it would not carry out.
type refusal struct {
	status, code int
	body         string
	retried      bool          // an earlier try may have got through
	retryAfter   time.Duration // of a rate limit
}

func (r *refusal) Error() string { return fmt.Sprintf("HTTP %d: %.300s", r.status, r.body) }

// final reports whether the same call would only be refused again.
func (r *refusal) final() bool {
	return r.status < http.StatusInternalServerError && r.status != http.StatusTooManyRequests
}

func refusedWith(err error, code int) bool {
	r, is := errors.AsType[*refusal](err)
	return is && r.code == code
}

func unauthorised(err error) bool {
	r, is := errors.AsType[*refusal](err)
	return is && r.status == http.StatusUnauthorized
}

// forbidden reports whether the bot lacks a permission, or a thread is locked.
func forbidden(err error) bool {
	r, is := errors.AsType[*refusal](err)
	return is && (r.status == http.StatusForbidden || r.code == discordgo.ErrCodeThreadIsLocked)
}

const (
	mostTries   = 4
	longestWait = 30 * time.Second
)

// do makes a call, with a few more tries if those can help, and decodes any answer.
func (a *api) do(ctx context.Context, c call, answer any) error {
	unsure := false
	for try := 1; ; try++ {
		body, err := a.try(ctx, c)
		if err == nil && answer != nil && len(body) > 0 {
			return json.Unmarshal(body, answer)
		} else if err == nil {
			return nil
		}
		wait, again := c.retry(err, try)
		if !again || try == mostTries || wait > longestWait || !sleep(ctx, wait) {
			return c.explain(err, unsure)
		}
		_, throttled := errors.AsType[*discordgo.RateLimitError](err)
		unsure = unsure || !throttled
	}
}

func (a *api) try(ctx context.Context, c call) ([]byte, error) {
	token := ""
	if c.secret == "" {
		token = a.token
		if err := a.global.Wait(ctx); err != nil {
			return nil, err
		}
	}
	session, address := a.session(token), discordgo.EndpointAPI+c.path
	if len(c.files) == 0 {
		return session.RequestWithBucketID(c.method, address, c.body, "", discordgo.WithContext(ctx))
	}
	contentType, body, err := multipart(c)
	if err != nil {
		return nil, err
	}
	return session.RequestWithLockedBucket(c.method, address, contentType, body, session.Ratelimiter.LockBucket(""), 0, discordgo.WithContext(ctx))
}

func (c call) retry(err error, try int) (wait time.Duration, again bool) {
	if limit, is := errors.AsType[*discordgo.RateLimitError](err); is {
		return limit.RetryAfter, true
	}
	rest, answered := errors.AsType[*discordgo.RESTError](err)
	return time.Duration(try*try) * 100 * time.Millisecond, c.repeatable && (!answered || rest.Response.StatusCode >= http.StatusInternalServerError)
}

// explain rewrites an error without the token that discordgo's would print.
func (c call) explain(err error, retried bool) error {
	hide := func(text string) string {
		if c.secret == "" {
			return text
		}
		return strings.ReplaceAll(text, c.secret, "…")
	}
	if limit, is := errors.AsType[*discordgo.RateLimitError](err); is {
		r := &refusal{status: http.StatusTooManyRequests, body: hide(limit.Message), retried: retried, retryAfter: limit.RetryAfter}
		return fmt.Errorf("%s %s: %w", c.method, hide(c.path), r)
	}
	rest, answered := errors.AsType[*discordgo.RESTError](err)
	if !answered {
		return errors.New(hide(fmt.Sprintf("%s %s: %v", c.method, c.path, err)))
	}
	r := &refusal{status: rest.Response.StatusCode, body: hide(string(rest.ResponseBody)), retried: retried}
	if rest.Message != nil {
		r.code = rest.Message.Code
	}
	return fmt.Errorf("%s %s: %w", c.method, hide(c.path), r)
}

// sleep waits, and reports whether it was left to.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

// A posted message is Discord's answer to sending one.
type posted struct {
	ID string `json:"id"`
}

// post sends a message to a channel. The nonce keeps a second try from doubling it.
func (a *api) post(ctx context.Context, channel, nonce string, p Payload) (string, error) {
	body := struct {
		Payload
		Nonce        string `json:"nonce"`
		EnforceNonce bool   `json:"enforce_nonce"`
	}{p, nonce, true}
	var message posted
	err := a.do(ctx, call{method: http.MethodPost, path: "channels/" + channel + "/messages", body: body, files: p.Attachments, repeatable: true}, &message)
	return message.ID, err
}

func (a *api) edit(ctx context.Context, channel, message string, p Payload) error {
	return a.do(ctx, call{method: http.MethodPatch, path: "channels/" + channel + "/messages/" + message, body: p, repeatable: true}, nil)
}
