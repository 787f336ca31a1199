// Tablekeeper is a Discord bot for table play. "tablekeeper serve" runs it, and
// "tablekeeper play" plays the same commands in a terminal.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"tablekeeper/bot"
	"tablekeeper/bot/durf"
	"tablekeeper/bot/heroes"
	"tablekeeper/bot/monstersmagic"
	"tablekeeper/bot/sixsiders"
	"tablekeeper/store"
)

// version is set when a release is built.
var version = "dev"

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // so that a second signal ends it at once
	if err := rootCommand().ExecuteContext(ctx); err != nil {
		fmt.Fprintln(os.Stderr, "tablekeeper:", err)
		os.Exit(1)
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "tablekeeper",
		Short:         "A Discord bot for table play",
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.CompletionOptions.HiddenDefaultCmd = true
	root.AddCommand(
		serveCommand(), playCommand(), doctorCommand(), healthCommand(),
		backupCommand(), restoreCommand(), eraseCommand(), packCommand(), versionCommand(),
	)
	return root
}

// loadGames lists the games. The first is that of a server's default campaign.
func loadGames() (games []*bot.Game, err error) {
	for _, load := range []func() (*bot.Game, error){heroes.New, durf.New, sixsiders.New, monstersmagic.New} {
		game, err := load()
		if err != nil {
			return nil, err
		}
		games = append(games, game)
	}
	return games, nil
}

// newEngine plays the games with some IDs or, given none, all of them.
func newEngine(s *store.Store, offered ...string) (*bot.Engine, error) {
	games, err := loadGames()
	if err != nil {
		return nil, err
	}
	return bot.New(s, games...).Offering(offered...)
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version and commit",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "tablekeeper %s (commit %s)\n", version, commit())
			return err
		},
	}
}

func commit() string {
	if info, built := debug.ReadBuildInfo(); built {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("%.12s", setting.Value)
			}
		}
	}
	return "unknown"
}
