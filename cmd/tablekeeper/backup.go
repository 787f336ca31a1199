package main

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"tablekeeper/rules"
	"tablekeeper/store"
)

func backupCommand() *cobra.Command {
	return configured(&cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the database to a new file, even while serving",
		Args:  oneFile,
	}, backup)
}

func restoreCommand() *cobra.Command {
	return configured(&cobra.Command{
		Use:   "restore FILE",
		Short: "Put a backup in the place of the database, which is kept",
		Args:  oneFile,
	}, restore)
}

func oneFile(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("name one file, as in: %s", cmd.UseLine())
	}
	return nil
}

func backup(cmd *cobra.Command, config *config, args []string) error {
	if err := store.Backup(cmd.Context(), config.database, args[0]); err != nil {
		return err
	}
	health, err := store.Examine(cmd.Context(), args[0])
	if err == nil {
		fmt.Fprintf(cmd.OutOrStdout(), "Copied %s to %s: %s.\n", config.database, args[0], describe(health))
	}
	return err
}

func restore(cmd *cobra.Command, config *config, args []string) error {
	kept, err := store.Restore(cmd.Context(), args[0], config.database, time.Now())
	if kept != "" {
		fmt.Fprintf(cmd.OutOrStdout(), "The database that was there is kept as %s.\n", kept)
	}
	if err == nil {
		fmt.Fprintf(cmd.OutOrStdout(), "Restored %s from %s.\n", config.database, args[0])
	}
	return err
}

func describe(h store.Health) string {
	return rules.Count(h.Guilds, "server") + " and " + rules.Count(h.Actions, "action")
}
