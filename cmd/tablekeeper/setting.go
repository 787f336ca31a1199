package main

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"

	"tablekeeper/content"
)

// A setting is one key. Every value is read as text and checked here, as
// viper's own conversions let mistakes through.
type setting struct {
	usual     string
	read      func(c *config, value string) error
	takesList bool // whose items are read as if commas parted them
}

var settings = map[string]setting{
	"games":              {usual: "all", read: readGames, takesList: true},
	"discord.token":      {usual: "", read: readToken},
	"discord.token_file": {usual: "", read: readTokenFile},
	"discord.base_url":   {usual: "https://discord.com", read: readBaseURL},
	"database.path": {
		usual: "tablekeeper.db",
		read:  readText(func(c *config) *string { return &c.database }),
	},
	"backup.every": {
		usual: "1d",
		read:  readSpan("off", func(c *config) *time.Duration { return &c.backupEvery }),
	},
	"backup.keep": {usual: "7", read: readNumber(1, func(c *config) *int { return &c.backupsKept })},
	"backup.dir":  {usual: "", read: readText(func(c *config) *string { return &c.backupDir })},
	"retention.history": {
		usual: "forever",
		read:  readSpan("forever", func(c *config) *time.Duration { return &c.historyKept }),
	},
	"retention.undo": {
		usual: "30d",
		read:  readSpan("", func(c *config) *time.Duration { return &c.undoKept }),
	},
	"retention.removed_servers": {usual: "30d", read: readSpan("", func(c *config) *time.Duration { return &c.grace })},
	"limits.commands_per_minute": {
		usual: "120",
		read:  readNumber(0, func(c *config) *int { return &c.commandsPerMinute }),
	},
	"admin.listen": {usual: "off", read: readAddress},
	"log.level":    {usual: "info", read: readLogLevel},
	"log.format":   {usual: "text", read: readLogFormat},
}

func readText(at func(*config) *string) func(*config, string) error {
	return func(c *config, value string) error {
		*at(c) = value
		return nil
	}
}

func readNumber(least int, at func(*config) *int) func(*config, string) error {
	return func(c *config, value string) (err error) {
		*at(c), err = strconv.Atoi(value)
		if err != nil || *at(c) < least {
			return fmt.Errorf("%q is not a whole number from %d up", value, least)
		}
		return nil
	}
}

var days = regexp.MustCompile(`^(\d{1,5}) ?d(?:ays?)?$`)

// readSpan reads a length of time. None is the word for 0, if there may be none.
func readSpan(none string, at func(*config) *time.Duration) func(*config, string) error {
	return func(c *config, value string) (err error) {
		text := strings.ToLower(value)
		if m := days.FindStringSubmatch(text); m != nil {
			n, _ := strconv.Atoi(m[1]) // the pattern has checked it
			text = fmt.Sprint(24*n, "h")
		}
		if none != "" && (text == none || text == "0" || text == "false") {
			return nil
		}
		*at(c), err = time.ParseDuration(text)
		if err != nil || *at(c) < time.Second {
			return fmt.Errorf("%q is not a length of time with its unit, such as %s",
				value, strings.TrimSuffix("12h or 30d or "+none, " or "))
		}
		return nil
	}
}

func readAddress(c *config, value string) error {
	if strings.EqualFold(value, "off") || value == "false" {
		return nil
	}
	_, port, err := net.SplitHostPort(value)
	if _, unread := strconv.ParseUint(port, 10, 16); err != nil || unread != nil {
		return fmt.Errorf("%q is not off, or an address such as 127.0.0.1:8080", value)
	}
	c.adminAddress = value
	return nil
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
	err = readToken(c, strings.TrimSpace(content.Text(file)))
	if err == nil && c.token == "" {
		return errors.New("the file is empty")
	}
	return err
}

func readBaseURL(c *config, value string) (err error) {
	c.baseURL, err = url.Parse(strings.TrimSuffix(value, "/"))
	if err != nil || c.baseURL.Host == "" || c.baseURL.Path != "" ||
		c.baseURL.Scheme != "https" && c.baseURL.Scheme != "http" {
		return errors.New("give only a scheme and a host, such as https://discord.com")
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
	c.logJSON = strings.EqualFold(value, "json")
	if !c.logJSON && !strings.EqualFold(value, "text") {
		return fmt.Errorf("%q is not text or json", value)
	}
	return nil
}
