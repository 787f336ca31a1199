package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	fastjson "github.com/segmentio/encoding/json"
	"golang.org/x/time/rate"
)

// An api makes REST calls. discordgo's client is not used for them: it queues all
// edits behind one lock, and keeps a bucket for every interaction for good.
type api struct {
	commands atomic.Pointer[commandIDs] // nil until Discord has given them

	base      *url.URL
	transport *http.Transport
	token     string
	global    *rate.Limiter // on calls with the bot's token
	files     downloader
	clock     *clock
}

func newAPI(base *url.URL, token string) *api {
	const perSecond, idleConnections = 45, 256 // Discord allows 50
	const patience = 10 * time.Second          // for each step but an upload
	transport := &http.Transport{
		Proxy:                 http.ProxyFromEnvironment,
		ForceAttemptHTTP2:     true,
		MaxIdleConnsPerHost:   idleConnections,
		IdleConnTimeout:       time.Minute,
		DialContext:           (&net.Dialer{Timeout: patience}).DialContext,
		TLSHandshakeTimeout:   patience,
		ResponseHeaderTimeout: patience,
	}
	return &api{
		transport: transport,
		base:      base,
		token:     "Bot " + token,
		global:    rate.NewLimiter(perSecond, 5),
		files:     newDownloader(base, transport),
		clock:     &clock{},
	}
}

// A call is one request to Discord.
type call struct {
	method, path string
	body         any
	files        []Attachment
	secret       string // the interaction's token, which is in the path in place of the bot's
	repeatable   bool   // it does no harm if it arrives twice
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
		}
		if err == nil {
			return nil
		}
		r, answered := errors.AsType[*refusal](err)
		if answered {
			r.retried = unsure
		}
		throttled := answered && r.status == http.StatusTooManyRequests
		wait := time.Duration(try*try) * 100 * time.Millisecond
		if throttled {
			wait = max(r.retryAfter, wait)
		}
		again := throttled || c.repeatable && (!answered || !r.final())
		if !again || try == mostTries || wait > longestWait || !sleep(ctx, wait) {
			return fmt.Errorf("%s %s: %w", c.method, c.hide(c.path), err)
		}
		unsure = unsure || !throttled
	}
}

// try makes a call once. Its error never holds a token.
func (a *api) try(ctx context.Context, c call) ([]byte, error) {
	req, err := a.request(ctx, c)
	if err != nil {
		return nil, errors.New(c.hide(err.Error()))
	}
	if c.secret == "" {
		req.Header.Set("Authorization", a.token)
		if err := a.global.Wait(ctx); err != nil {
			return nil, err
		}
	}
	// This follows no redirect, so the token goes nowhere but to Discord.
	answer, err := a.transport.RoundTrip(req)
	if err != nil {
		return nil, errors.New(c.hide(err.Error()))
	}
	defer answer.Body.Close()
	a.clock.set(answer.Header.Get("Date"), time.Now())
	if answer.StatusCode == http.StatusNoContent {
		return nil, nil
	}
	body, err := io.ReadAll(answer.Body)
	if err != nil || answer.StatusCode < http.StatusMultipleChoices {
		return body, err
	}
	return nil, newRefusal(answer, c.hide(string(body)))
}

func (a *api) request(ctx context.Context, c call) (*http.Request, error) {
	contentType, body, err := c.encode()
	if err != nil {
		return nil, err
	}
	address := a.base.Scheme + "://" + a.base.Host + "/api/v" + discordgo.APIVersion + "/" + c.path
	req, err := http.NewRequestWithContext(ctx, c.method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	req.Header.Set("User-Agent", userAgent)
	if body != nil {
		req.Header.Set("Content-Type", contentType)
	}
	return req, nil
}

// userAgent has the form that Discord demands.
const userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, v" + discordgo.VERSION + ")"

func (c call) encode() (contentType string, body []byte, err error) {
	switch {
	case len(c.files) > 0:
		return multipart(c)
	case c.body == nil:
		return "", nil, nil
	}
	body, err = fastjson.Marshal(c.body)
	return "application/json", body, err
}

// hide takes the interaction's token out of a text.
func (c call) hide(text string) string {
	if c.secret == "" {
		return text
	}
	return strings.ReplaceAll(text, c.secret, "…")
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
	err := a.do(ctx, call{
		method:     http.MethodPost,
		path:       "channels/" + channel + "/messages",
		body:       body,
		files:      p.Attachments,
		repeatable: true,
	}, &message)
	return message.ID, err
}

func (a *api) edit(ctx context.Context, channel, message string, p Payload) error {
	return a.do(ctx, call{
		method:     http.MethodPatch,
		path:       "channels/" + channel + "/messages/" + message,
		body:       p,
		repeatable: true,
	}, nil)
}
