package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"tablekeeper/bot/discord"
	"tablekeeper/store"
)

func doctorCommand() *cobra.Command {
	return configured(&cobra.Command{Use: "doctor", Short: "Check the settings, the database and the token, and print the invite link", Args: cobra.NoArgs}, doctor)
}

// doctor changes nothing, so it is safe beside a running bot.
func doctor(cmd *cobra.Command, config *config, _ []string) (failure error) {
	fmt.Fprintln(cmd.OutOrStdout(), "ok    settings")
	for _, check := range []struct {
		name string
		run  func(context.Context) (string, error)
	}{{"database", config.checkDatabase}, {"backups", config.checkBackups}, {"token", config.checkToken}} {
		if finding, err := check.run(cmd.Context()); err == nil {
			fmt.Fprintf(cmd.OutOrStdout(), "ok    %s: %s\n", check.name, finding)
		} else {
			fmt.Fprintf(cmd.OutOrStdout(), "FAIL  %s: %v\n", check.name, err)
			failure = errors.New("something needs mending; see FAIL above")
		}
	}
	return failure
}

func (c *config) checkDatabase(ctx context.Context) (string, error) {
	if err := canWriteIn(filepath.Dir(c.database)); err != nil {
		return "", err
	}
	if info, err := os.Stat(c.database); errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0 {
		return c.database + " is not there yet, and serve will make it", nil
	}
	health, err := store.Examine(ctx, c.database)
	if err != nil {
		return "", err
	}
	file, err := os.OpenFile(c.database, os.O_WRONLY, 0)
	if err != nil {
		return "", err
	}
	return c.database + " is sound, with " + describe(health), file.Close()
}

// canWriteIn tries a folder or, if that has yet to be made, the nearest above it.
func canWriteIn(folder string) error {
	file, err := os.CreateTemp(folder, ".doctor-*")
	switch above := filepath.Dir(folder); {
	case errors.Is(err, fs.ErrNotExist) && above != folder:
		return canWriteIn(above)
	case err != nil:
		return fmt.Errorf("cannot write in the folder %s: %w", folder, errors.Unwrap(err))
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}

func (c *config) checkBackups(context.Context) (string, error) {
	if c.backupEvery == 0 {
		return "none are scheduled, as backup.every is off", nil
	}
	made, err := c.backups()
	if err = errors.Join(err, canWriteIn(c.backupFolder())); len(made) == 0 {
		return "none yet; serve makes them in " + c.backupFolder(), err
	}
	return fmt.Sprintf("%d in %s, the latest of %s UTC", len(made), c.backupFolder(), made[len(made)-1].Format(time.DateTime)), err
}

func (c *config) checkToken(ctx context.Context) (string, error) {
	if c.token == "" {
		return "", errNoToken
	}
	link, err := discord.Invite(ctx, discord.Config{Token: c.token, BaseURL: c.baseURL})
	return "Discord takes it. Add the bot to a server with this link:\n      " + link, err
}
