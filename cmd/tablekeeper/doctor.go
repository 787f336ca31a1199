package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"tablekeeper/bot/discord"
	"tablekeeper/store"
)

func doctorCommand() *cobra.Command {
	return configured(&cobra.Command{
		Use:   "doctor",
		Short: "Check the settings, the database and the token, and print the invite link",
		Args:  cobra.NoArgs,
	}, doctor)
}

// doctor changes nothing, so it is safe beside a running bot.
func doctor(cmd *cobra.Command, config *config, _ []string) error {
	r := &report{out: cmd.OutOrStdout()}
	fmt.Fprintln(r.out, "ok    settings")
	finding, err := config.checkDatabase(cmd.Context())
	r.add("database", finding, err)
	finding, err = config.checkBackups()
	r.add("backups", finding, err)
	config.checkDiscord(cmd.Context(), r)
	if r.failed {
		return errors.New("something needs mending; see FAIL above")
	}
	return nil
}

// A report prints the doctor's findings as they come.
type report struct {
	out    io.Writer
	failed bool
}

func (r *report) add(subject, finding string, err error) {
	if err != nil {
		r.failed = true
		fmt.Fprintf(r.out, "FAIL  %s: %v\n", subject, err)
		return
	}
	fmt.Fprintf(r.out, "ok    %s: %s\n", subject, finding)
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

func (c *config) checkBackups() (string, error) {
	if c.backupEvery == 0 {
		return "none are scheduled, as backup.every is off", nil
	}
	made, err := c.backups()
	err = errors.Join(err, canWriteIn(c.backupFolder()))
	if len(made) == 0 {
		return "none yet; serve makes them in " + c.backupFolder(), err
	}
	latest := made[len(made)-1].Format(time.DateTime)
	return fmt.Sprintf("%d in %s, the latest of %s UTC", len(made), c.backupFolder(), latest), err
}

func (c *config) checkDiscord(ctx context.Context, r *report) {
	if c.token == "" {
		r.add("token", "", errNoToken)
		return
	}
	portal, err := discord.Inspect(ctx, discord.Config{Token: c.token, BaseURL: c.baseURL})
	r.add("token", "Discord takes it. Add the bot to a server with this link:\n      "+portal.Invite, err)
	for _, fault := range portal.Faults {
		r.add("developer portal", "", errors.New(fault))
	}
	for _, warning := range portal.Warnings {
		fmt.Fprintln(r.out, "note  developer portal:", warning)
	}
}
