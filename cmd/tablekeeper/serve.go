package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"runtime/debug"
	"sync"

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
	return configured(&cobra.Command{Use: "serve", Short: "Run the bot on Discord", Args: cobra.NoArgs}, serve)
}

func serve(cmd *cobra.Command, config *config, _ []string) (err error) {
	if config.token == "" {
		return errNoToken
	}
	release, err := store.Claim(config.database)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, release()) }()
	db, err := store.Open(cmd.Context(), config.database)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	engine, err := newEngine(db, config.games...)
	if err != nil {
		return err
	}
	tuneMemory()
	s := &service{config: config, db: db, log: config.logger(cmd.ErrOrStderr())}
	s.metrics = newMetrics(s)
	s.bot = discord.New(engine, discord.Config{
		Token: config.token, BaseURL: config.baseURL, CommandsPerMinute: config.commandsPerMinute, Log: s.log, Observe: s.metrics.observe,
	})
	return s.run(cmd.Context())
}

// A service is the bot, with what keeps and watches it.
type service struct {
	*config
	db      *store.Store
	bot     *discord.Bot
	log     *slog.Logger
	metrics *metrics
}

func (s *service) run(ctx context.Context) error {
	stopAdmin, err := s.listen(ctx)
	if err != nil {
		return err
	}
	defer stopAdmin()
	s.log.Info("starting", "version", version, "database", s.database)
	defer s.log.Info("stopped")
	var upkeep sync.WaitGroup
	defer upkeep.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	upkeep.Go(func() { s.keepUp(ctx) })
	return s.bot.Serve(ctx)
}

func (s *service) connected() bool {
	up, all := s.bot.Shards()
	return up == all
}

// tuneMemory gives back what reading the books took. The live heap is then so
// small that, by default, a busy bot would collect it dozens of times a second.
// The limit keeps that slack from multiplying what a large file takes.
func tuneMemory() {
	debug.FreeOSMemory()
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(600)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(170 << 20)
	}
}
