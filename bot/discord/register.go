package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"tablekeeper/rules"
)

// keepRegistering brings Discord's list of commands up to date, for as long as
// that takes. The bot is online meanwhile, as the old commands still work.
func (b *Bot) keepRegistering(ctx context.Context) {
	for failures := 1; ; failures++ {
		err := b.register(ctx)
		if err == nil || ctx.Err() != nil || unauthorised(err) { // The gateway reports a bad token.
			return
		}
		wait := registrationPause(err, failures)
		b.log.Warn("the commands are not up to date; any that Discord has still work",
			"error", err, "next_try_in", wait)
		if !sleep(ctx, wait) {
			return
		}
	}
}

// registrationPause is how long to leave a registration that failed.
func registrationPause(err error, failures int) time.Duration {
	r, answered := errors.AsType[*refusal](err)
	switch {
	case answered && r.retryAfter > 0:
		return r.retryAfter
	case answered && r.final():
		return time.Hour // It takes the operator, or a new day's allowance, to change that answer.
	}
	return backoff(failures)
}

func (b *Bot) register(ctx context.Context) error {
	app, err := b.api.application(ctx)
	if err != nil {
		return err
	}
	b.describe.Do(func() { b.logPortal(app.portal()) })
	path := "applications/" + app.ID + "/commands"
	var registered []*registeredCommand
	if err := b.api.do(ctx, call{method: http.MethodGet, path: path, repeatable: true}, &registered); err != nil {
		return err
	}
	b.api.commands.Store(new(idsOf(registered)))
	declared := rules.Each(registered, func(r *registeredCommand) *registration { return &r.registration })
	wanted := registrations(b.engine.Commands(), app.allowsUserInstalls())
	if bytes.Equal(fingerprint(declared), fingerprint(wanted)) {
		b.log.Info("the commands are up to date")
		return nil
	}
	var accepted []*registeredCommand
	overwrite := call{method: http.MethodPut, path: path, body: wanted, repeatable: true}
	if err := b.api.do(ctx, overwrite, &accepted); err != nil {
		return err
	}
	b.api.commands.Store(new(idsOf(accepted)))
	b.log.Info("commands registered")
	return nil
}

func (b *Bot) logPortal(portal Portal) {
	b.log.Info("add the bot to a server with this link", "invite", portal.Invite)
	for _, fault := range portal.Faults {
		b.log.Error("a setting in the developer portal stops the bot", "advice", fault)
	}
	for _, warning := range portal.Warnings {
		b.log.Warn("a setting in the developer portal hinders the bot", "advice", warning)
	}
}

// fingerprint is the same for two lists that declare the same commands. Discord
// gives them back in its own order, and may write an empty list in another way.
func fingerprint(commands []*registration) []byte {
	byName := func(a, b *registration) int { return strings.Compare(a.Name, b.Name) }
	text, _ := json.Marshal(slices.SortedFunc(slices.Values(commands), byName)) // These types always encode.
	return bytes.ReplaceAll(text, []byte(`:[]`), []byte(`:null`))
}
