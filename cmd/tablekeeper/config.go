package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"maps"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/viper"

	"tablekeeper/content"
	"tablekeeper/rules"
)

type config struct {
	token             string
	baseURL           *url.URL
	database          string
	commandsPerMinute int
	logLevel          slog.Level
	logJSON           bool
}

// A setting is one key. Every value is read as text and checked here, as
// viper's own conversions let mistakes through.
type setting struct {
	usual string
	read  func(c *config, value string) error
}

var settings = map[string]setting{
	"discord.token":              {"", readToken},
	"discord.token_file":         {"", readTokenFile},
	"discord.base_url":           {"https://discord.com", readBaseURL},
	"database.path":              {"tablekeeper.db", readDatabase},
	"limits.commands_per_minute": {"120", readCommandLimit},
	"log.level":                  {"info", readLogLevel},
	"log.format":                 {"text", readLogFormat},
}

const usualConfigFile = "config.yaml"

func addConfigFlags(cmd *cobra.Command) {
	cmd.Flags().String("config", usualConfigFile, "read settings from this YAML `file`")
	cmd.Flags().String("db", "", "the SQLite `file`, in place of database.path")
}

// loadConfig takes each setting from a flag, the environment, the file or its default.
func loadConfig(cmd *cobra.Command) (*config, error) {
	v := viper.New()
	v.SetEnvPrefix("tablekeeper")
	v.SetEnvKeyReplacer(strings.NewReplacer(".", "_"))
	v.AutomaticEnv()
	faults := []error{
		readConfigFile(v, cmd),
		v.BindEnv("discord.token", "TABLEKEEPER_DISCORD_TOKEN", "DISCORD_TOKEN"),
		v.BindPFlag("database.path", cmd.Flags().Lookup("db")),
	}
	c := &config{}
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		if err := settings[key].take(c, v.Get(key)); err != nil {
			faults = append(faults, fmt.Errorf("the setting %s: %w", key, err))
		}
	}
	return c, errors.Join(faults...)
}

func (s setting) take(c *config, value any) error {
	switch value.(type) {
	case nil:
		return s.read(c, s.usual)
	case []any, map[string]any:
		return errors.New("give one value, not a list or a section")
	}
	return s.read(c, cmp.Or(strings.TrimSpace(fmt.Sprint(value)), s.usual))
}

func readConfigFile(v *viper.Viper, cmd *cobra.Command) error {
	flag := cmd.Flags().Lookup("config")
	file, err := os.ReadFile(flag.Value.String())
	if errors.Is(err, fs.ErrNotExist) && !flag.Changed {
		return nil
	} else if err != nil {
		return err
	}
	v.SetConfigType("yaml")
	tidy := strings.NewReplacer("\t", "  ", "\u00a0", " ", "“", `"`, "”", `"`).Replace(content.Text(file))
	if err := v.ReadConfig(strings.NewReader(tidy)); err != nil {
		// The parser quotes what it cannot read, which could be the token.
		problem, _, _ := strings.Cut(errors.Unwrap(err).Error(), "`")
		return fmt.Errorf("%s is not laid out as config.example.yaml is: %s", flag.Value, problem)
	}
	return errors.Join(rules.Each(slices.Sorted(slices.Values(v.AllKeys())), func(key string) error { return checkKey(v, key, flag.Value.String()) })...)
}

func checkKey(v *viper.Viper, key, file string) error {
	known := slices.Sorted(maps.Keys(settings))
	emptySection := v.Get(key) == nil && slices.ContainsFunc(known, func(k string) bool { return strings.HasPrefix(k, key+".") })
	if slices.Contains(known, key) || emptySection {
		return nil
	}
	if near := rules.Suggest(rules.Words(known...), key); len(near) > 0 {
		known = near
	}
	return fmt.Errorf("%s has the unknown setting %.40s; did you mean %s?", file, key, rules.Or(known))
}

func readToken(c *config, value string) error {
	c.token = strings.TrimPrefix(strings.Trim(value, `"'`), "Bot ")
	if strings.ContainsFunc(c.token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return errors.New("a token is one word of plain letters and signs; copy it again")
	}
	return nil
}

// readTokenFile is read after discord.token, which wins.
func readTokenFile(c *config, path string) error {
	if path == "" || c.token != "" {
		return nil
	}
	file, err := os.ReadFile(path) //nolint:gosec // the operator's own file
	if problem, is := errors.AsType[*fs.PathError](err); is {
		return fmt.Errorf("cannot read the file: %w", problem.Err) // without its name, in case that is the token
	}
	if err = readToken(c, strings.TrimSpace(content.Text(file))); err == nil && c.token == "" {
		return errors.New("the file is empty")
	}
	return err
}

func readBaseURL(c *config, value string) (err error) {
	c.baseURL, err = url.Parse(strings.TrimSuffix(value, "/"))
	if err != nil || c.baseURL.Host == "" || c.baseURL.Path != "" || c.baseURL.Scheme != "https" && c.baseURL.Scheme != "http" {
		return errors.New("give only a scheme and a host, such as https://discord.com")
	}
	return nil
}

func readDatabase(c *config, path string) error {
	c.database = path
	return nil
}

func readCommandLimit(c *config, value string) (err error) {
	if c.commandsPerMinute, err = strconv.Atoi(value); err != nil || c.commandsPerMinute < 0 {
		return fmt.Errorf("%q is not a whole number from 0 up", value)
	}
	return nil
}

func readLogLevel(c *config, value string) error {
	if c.logLevel.UnmarshalText([]byte(value)) != nil {
		return fmt.Errorf("%q is not debug, info, warn or error", value)
	}
	return nil
}

func readLogFormat(c *config, value string) error {
	if c.logJSON = strings.EqualFold(value, "json"); !c.logJSON && !strings.EqualFold(value, "text") {
		return fmt.Errorf("%q is not text or json", value)
	}
	return nil
}

func (c *config) logger(w io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: c.logLevel}
	if c.logJSON {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}
