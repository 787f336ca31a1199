package discord_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tablekeeper/bot/discord"
	"tablekeeper/bot/discord/discordtest"
)

type registered struct {
	ID, Name         string
	Contexts         []int
	IntegrationTypes []int `json:"integration_types"`
}

func commandsIn(t *testing.T, put discordtest.Call) (all []registered) {
	t.Helper()
	if err := json.Unmarshal([]byte(discordtest.WithIDs(t, put.Body)), &all); err != nil {
		t.Fatal(err)
	}
	return all
}

func TestRegisteringNeverKeepsTheBotOffline(t *testing.T) {
	for name, trouble := range map[string]discordtest.Trouble{
		"a long rate limit": {Status: http.StatusTooManyRequests, Body: `{"retry_after": 600}`},
		"a refusal":         {Status: http.StatusBadRequest, Body: `{"code": 30034}`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSetup(t)
			trouble.Path, trouble.Accepted = "/commands", true
			s.discord.Expect(trouble)
			d, socket := s.connect()
			socket.Type("roll", "dice", "2+2")
			d.Next("🎲 4")
		})
	}
}

func TestCommandsThatHaveNotChangedAreNotRegisteredAgain(t *testing.T) {
	t.Parallel()
	earlier := newSetup(t)
	earlier.serve()
	// Discord leaves out what has its default value.
	asDiscordWrites := strings.NewReplacer(`"required":false,`, "", `"autocomplete":false,`, "",
		`"channel_types":null`, `"channel_types":[]`)
	s := newSetup(t)
	s.discord.Commands = asDiscordWrites.Replace(earlier.discord.Next("PUT").Body)
	s.serve()
	s.log.await("are up to date")
	s.discord.Connected().Type("roll", "dice", "2+2")
	s.discord.Next("🎲 4")
}

func TestHintsCanBeTappedWhetherOrNotTheCommandsHadChanged(t *testing.T) {
	t.Parallel()
	var put discordtest.Call
	for _, changed := range []bool{true, false} {
		s := newSetup(t)
		d := s.discord
		if !changed {
			d.Commands = discordtest.WithIDs(t, put.Body)
		}
		s.serve()
		if changed {
			put = d.Next("PUT")
		}
		all := commandsIn(t, put)
		id := all[slices.IndexFunc(all, func(c registered) bool { return c.Name == "character" })].ID
		mention := regexp.MustCompile(`(<|\\u003c)/character create:` + id + `(>|\\u003e)`)
		socket := d.Connected()
		// The bot answers while it is still registering.
		discordtest.Eventually(t, "a refusal mentions a command", func() bool {
			socket.Type("sheet")
			return mention.MatchString(d.Next("callback", "You have no character").Body)
		})
	}
}

func TestUserInstallsAreOfferedOnlyWhereTheApplicationAllowsThem(t *testing.T) {
	t.Parallel()
	for portal, want := range map[string][]string{
		`"integration_types_config": {"0": {}},`:          nil,
		`"integration_types_config": {"0": {}, "1": {}},`: {"help", "lookup", "odds", "r", "roll"},
	} {
		s := newSetup(t)
		d := s.discord
		d.Portal = portal
		s.serve()
		var got []string
		for _, command := range commandsIn(t, d.Next("PUT")) {
			installable := slices.Equal(command.IntegrationTypes, []int{0, 1})
			if installable {
				got = append(got, command.Name)
			}
			if installable != slices.Contains(command.Contexts, 2) {
				t.Errorf("/%s has the contexts %v", command.Name, command.Contexts)
			}
		}
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Errorf("with %s got %v; want %v", portal, got, want)
		}
	}
}

func TestInspectNamesThePortalSettingsUnderWhichNothingWorks(t *testing.T) {
	const scopes = `"integration_types_config": {"0": {"oauth2_install_params": {"scopes": [%q]}}},`
	for _, c := range []struct{ portal, want string }{
		{fmt.Sprintf(scopes, "bot"), "[] []"},
		{fmt.Sprintf(scopes, "applications.commands"), "[] [Discord's Add App"},
		{`"interactions_endpoint_url": "https://example.com",`, "clear that box.] []"},
		{`"bot_require_code_grant": true,`, "Code Grant.] []"},
		{`"integration_types_config": {"1": {}},`, "tick Guild Install.] []"},
	} {
		s := newSetup(t)
		s.discord.Portal = c.portal
		found, err := discord.Inspect(t.Context(), s.config)
		if got := fmt.Sprint(found.Faults, found.Warnings); err != nil || !strings.Contains(got, c.want) {
			t.Errorf("%s gave %s, %v; want %q", c.portal, got, err, c.want)
		}
	}
}

func TestABadPortalSettingIsLoggedAtTheStart(t *testing.T) {
	t.Parallel()
	s := newSetup(t)
	s.log.expectsErrors = true
	s.discord.Portal = `"bot_require_code_grant": true,`
	s.serve()
	s.log.await("turn off Requires OAuth2 Code Grant")
}

func TestTheInviteAsksForWhatTheBotNeeds(t *testing.T) {
	const permissions = 1<<10 | 1<<11 | 1<<14 | 1<<15 | 1<<38 // to view, send, embed, attach, and send in threads
	link, err := discord.Invite(t.Context(), newSetup(t).config)
	want := fmt.Sprint("client_id=7&scope=bot+applications.commands&permissions=", int64(permissions))
	if err != nil || !strings.HasSuffix(link, want) {
		t.Errorf("got %s, %v; want it to end %s", link, err, want)
	}
}
