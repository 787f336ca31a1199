package main

import (
	"errors"

	"github.com/spf13/cobra"

	"tablekeeper/bot/discord"
	"tablekeeper/store"
)

var errNoToken = errors.New(`no Discord token is set. To get one:

  1. Open https://discord.com/developers/applications and press New Application.
  2. Under Bot, press Reset Token and copy it.
  3. Run: DISCORD_TOKEN=your-token tablekeeper serve

It can also go in config.yaml, as discord.token or discord.token_file.
To try Tablekeeper without Discord, run: tablekeeper play`)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "serve", Short: "Run the bot on Discord", Args: cobra.NoArgs, RunE: serve}
	addConfigFlags(cmd)
	return cmd
}

func serve(cmd *cobra.Command, _ []string) (err error) {
	config, err := loadConfig(cmd)
	if err != nil {
		return err
	}
	if config.token == "" {
		return errNoToken
	}
	db, err := store.Open(cmd.Context(), config.database)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	engine, err := newEngine(db)
	if err != nil {
		return err
	}
	log := config.logger(cmd.ErrOrStderr())
	log.Info("starting", "version", version, "database", config.database)
	defer log.Info("stopped")
	return discord.Serve(cmd.Context(), engine, discord.Config{Token: config.token, BaseURL: config.baseURL, CommandsPerMinute: config.commandsPerMinute, Log: log})
}
