package main

import (
	"context"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"tablekeeper/bot/discord/discordtest"
)

func run(ctx context.Context, input string, args ...string) (string, error) {
	var out strings.Builder
	cmd := rootCommand()
	cmd.SetArgs(args)
	cmd.SetIn(strings.NewReader(input))
	cmd.SetOut(&out)
	cmd.SetErr(&out)
	err := cmd.ExecuteContext(ctx)
	return out.String(), err
}

// isolate keeps a test from the settings of whoever runs it.
func isolate(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, entry := range os.Environ() {
		if name, _, _ := strings.Cut(entry, "="); strings.HasPrefix(name, "TABLEKEEPER_") || name == "DISCORD_TOKEN" {
			t.Setenv(name, "")
		}
	}
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// standIn starts a Discord, and points the settings at it.
func standIn(t *testing.T) *discordtest.Discord {
	isolate(t)
	d := discordtest.Start(t)
	t.Setenv("DISCORD_TOKEN", discordtest.Token)
	t.Setenv("TABLEKEEPER_DISCORD_BASE_URL", d.URL)
	return d
}

// serving runs serve while a function plays, and returns the log.
func serving(t *testing.T, d *discordtest.Discord, play func(*discordtest.Socket)) (log string) {
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() {
		var err error
		log, err = run(ctx, "", "serve")
		stopped <- err
	}()
	defer func() {
		if stop(); <-stopped != nil {
			t.Errorf("serve failed:\n%s", log)
		}
	}()
	d.Next("PUT /applications/7/commands", `"name":"character"`)
	play(d.Connected())
	return
}

func TestACharacterAndItsButtonsOutliveARestart(t *testing.T) {
	d := standIn(t)
	var card discordtest.Call
	log := serving(t, d, func(socket *discordtest.Socket) {
		socket.Type("character create", "name", "Brom", "class", "Fighter")
		card = d.Next("callback", `"embeds":[{`, "A new Level 1 Fighter")
	})
	if !strings.Contains(log, "oauth2/authorize?client_id=7") || strings.Contains(log, discordtest.Token) {
		t.Errorf("the log should have the invite link, and not the token:\n%s", log)
	}
	serving(t, d, func(socket *discordtest.Socket) {
		socket.Press(card, "Sheet")
		d.Next("Brom", "STR 15")
	})
}

func TestServeWithNoTokenSaysHowToGetOne(t *testing.T) {
	isolate(t)
	if _, err := run(t.Context(), "", "serve"); err == nil || !strings.Contains(err.Error(), "Reset Token") {
		t.Errorf("got %v", err)
	}
}

func TestPlayKeepsAGameOnlyInAFile(t *testing.T) {
	isolate(t)
	write(t, "script", "\xff\xfe/\x00p\x00a\x00r\x00t\x00y\x00")
	if _, err := run(t.Context(), "/character create name:Brom class:Fighter", "play", "--db", "game.db"); err != nil {
		t.Fatal(err)
	}
	for db, want := range map[string]string{"game.db": "Brom", "": "Nobody has a character"} {
		if out, err := run(t.Context(), "", "play", "--script", "script", "--db", db); err != nil || !strings.Contains(out, want) {
			t.Errorf("with --db %q: %v\n%s", db, err, out)
		}
	}
}

func configFrom(t *testing.T, file string, flags ...string) (*config, error) {
	write(t, "config.yaml", file)
	cmd := serveCommand()
	if err := cmd.ParseFlags(flags); err != nil {
		t.Fatal(err)
	}
	return loadConfig(cmd)
}

func TestAFlagBeatsTheEnvironmentWhichBeatsTheFile(t *testing.T) {
	isolate(t)
	write(t, "token", "\ufeffabc\r\n")
	t.Setenv("TABLEKEEPER_DATABASE_PATH", "env.db")
	t.Setenv("TABLEKEEPER_LIMITS_COMMANDS_PER_MINUTE", "0")
	c, err := configFrom(t, "\ufeffdiscord:\r\n\ttoken_file: “token”\r\nlimits: {commands_per_minute: 5}\r\nlog:\r\n", "--db", "flag.db")
	if err != nil || c.token != "abc" || c.database != "flag.db" || c.commandsPerMinute != 0 || c.baseURL.Host != "discord.com" {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestAMistakeInTheSettingsIsNamed(t *testing.T) {
	isolate(t)
	for file, want := range map[string]string{
		"discord: {tokn: hunter2}":           "discord.tokn; did you mean discord.token",
		"databse:":                           "databse",
		"log: {level: loud}":                 "log.level",
		"log: {format: [json]}":              "log.format",
		"limits: {commands_per_minute: -1}":  "limits.commands_per_minute",
		"discord: {base_url: discord.com}":   "discord.base_url",
		"discord: {token_file: hunter2}":     "discord.token_file",
		"discord: {token: hunter2 and more}": "discord.token",
		"backup: {every: 30}":                "backup.every",
		"backup: {keep: 0}":                  "backup.keep",
		"retention: {undo: forever}":         "retention.undo",
		"admin: {listen: 8080}":              "admin.listen",
		"hunter2":                            "config.example.yaml",
	} {
		if _, err := configFrom(t, file); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q gave %v; want a mention of %q, and no token", file, err, want)
		}
	}
}

func TestTheExampleConfigHasEverySettingAtItsDefault(t *testing.T) {
	example, err := os.ReadFile(filepath.Join("..", "..", "config.example.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	isolate(t)
	usual, _ := configFrom(t, "")
	got, err := configFrom(t, string(example))
	if err != nil || *got.baseURL != *usual.baseURL {
		t.Fatalf("got %+v, %v", got, err)
	}
	if got.baseURL = usual.baseURL; !reflect.DeepEqual(got, usual) {
		t.Errorf("got %+v; want %+v", got, usual)
	}
	for key := range settings {
		line := "\n" + key + ":"
		if _, name, nested := strings.Cut(key, "."); nested {
			line = "  " + name + ":"
		}
		if !strings.Contains(string(example), line) {
			t.Errorf("it lacks %s", key)
		}
	}
}
