package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tablekeeper/bot"
	"tablekeeper/bot/terminal"
	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/store"
)

type packFlags struct{ game, kind string }

func packCommand() *cobra.Command {
	var flags packFlags
	check := &cobra.Command{
		Use:   "check FILE",
		Short: "Check a homebrew pack as /homebrew import would",
		Args:  oneFile,
		RunE:  flags.check,
	}
	check.Flags().StringVar(&flags.game, "game", "", "the `game` that it is for, if it does not say; otherwise each is tried")
	check.Flags().StringVar(&flags.kind, "kind", "", "the `kind` of a CSV file's rows, such as monster, if that is unclear")
	pack := &cobra.Command{Use: "pack", Short: "Work with homebrew packs"}
	pack.AddCommand(check)
	return pack
}

func (f *packFlags) check(cmd *cobra.Command, args []string) error {
	file, err := terminal.ReadFile(args[0], content.MaxPack)
	if err != nil {
		return err
	}
	games, err := loadGames()
	if err != nil {
		return err
	}
	if name := cmp.Or(f.game, content.GameOf(file.Data)); name != "" {
		game, err := rules.Find(games, name, "game", "Choose "+rules.Or(rules.Each(games, rules.NameOf))+".")
		games = []*bot.Game{game}
		if err != nil {
			return err
		}
	}
	var refusals []string
	for _, game := range games {
		reply, err := f.tryImport(cmd.Context(), game, file)
		if err != nil {
			return err
		}
		said := bot.Unmarked(strings.Join(reply.Card().Lines, "\n"))
		if !reply.Refused {
			fmt.Fprintf(cmd.OutOrStdout(), "It is a good pack for %s.\n%s\n", game.Title, said)
			return nil
		}
		refusals = append(refusals, "as "+game.ID+": "+strings.TrimPrefix(said, "🚫 "))
	}
	return errors.New(args[0] + " does not load\n" + strings.Join(slices.Compact(refusals), "\n"))
}

// tryImport plays the real command in a campaign that lasts only this long.
func (f *packFlags) tryImport(ctx context.Context, game *bot.Game, file *bot.File) (reply bot.Reply, err error) {
	db, err := store.OpenInMemory(ctx)
	if err != nil {
		return reply, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	return bot.New(db, game).Do(ctx, bot.Request{
		Action: bot.Do("homebrew import", "file", file.Name, "kind", f.kind),
		File:   file,
		Guild:  "check",
		From:   bot.Person{ID: "check", Admin: true},
	})
}
