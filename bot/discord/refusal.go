package discord

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A refusal is Discord's answer to a call that it would not carry out.
type refusal struct {
	status, code int
	body         string
	retried      bool          // an earlier try may have got through
	retryAfter   time.Duration // of a rate limit
}

func newRefusal(answer *http.Response, body string) *refusal {
	var reason struct {
		Code       int     `json:"code"`
		RetryAfter float64 `json:"retry_after"`
	}
	if json.Unmarshal([]byte(body), &reason) != nil {
		// Discord's proxy answers in HTML, and gives its wait only as a header, if at all.
		reason.RetryAfter, _ = strconv.ParseFloat(answer.Header.Get("Retry-After"), 64)
	}
	wait := time.Duration(reason.RetryAfter * float64(time.Second))
	return &refusal{status: answer.StatusCode, code: reason.Code, body: body, retryAfter: wait}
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
