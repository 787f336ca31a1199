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
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/viper"

	"tablekeeper/content"
	"tablekeeper/rules"
)

type config struct {
	token             string
	baseURL           *url.URL
	games             []string // their IDs; none for all
	database          string
	commandsPerMinute int
	adminAddress      string // empty for none

	backupEvery time.Duration // 0 for never
	backupsKept int
	backupDir   string

	historyKept     time.Duration // 0 for ever
	undoKept, grace time.Duration

	logLevel slog.Level
	logJSON  bool
}

const usualConfigFile = "config.yaml"

// configured makes a command run with the settings.
func configured(cmd *cobra.Command, run func(*cobra.Command, *config, []string) error) *cobra.Command {
	cmd.Flags().String("config", usualConfigFile, "read settings from this YAML `file`")
	cmd.Flags().String("db", "", "the SQLite `file`, in place of database.path")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		config, err := loadConfig(cmd)
		if err != nil {
			return err
		}
		return run(cmd, config, args)
	}
	return cmd
}

// loadConfig takes each setting from a flag, the environment, the file or its default.
func loadConfig(cmd *cobra.Command) (*config, error) {
	v := viper.New()
	faults := []error{
		readConfigFile(v, cmd),
		checkEnvironment(),
		bindEnvironment(v),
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
	if list, is := value.([]any); is && s.takesList {
		value = strings.Join(rules.Each(list, func(item any) string { return fmt.Sprint(item) }), ",")
	}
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
	var faults []error
	for _, key := range slices.Sorted(slices.Values(v.AllKeys())) {
		faults = append(faults, checkKey(v, key, flag.Value.String()))
	}
	return errors.Join(faults...)
}

func checkKey(v *viper.Viper, key, file string) error {
	known := slices.Sorted(maps.Keys(settings))
	emptySection := v.Get(key) == nil && slices.ContainsFunc(known, func(k string) bool {
		return strings.HasPrefix(k, key+".")
	})
	if slices.Contains(known, key) || emptySection {
		return nil
	}
	if near := rules.Suggest(rules.Words(known...), key); len(near) > 0 {
		known = near
	}
	return fmt.Errorf("%s has the unknown setting %.40s; did you mean %s?", file, key, rules.Or(known))
}

func (c *config) logger(w io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: c.logLevel}
	if c.logJSON {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}
