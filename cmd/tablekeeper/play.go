package main

import (
	"context"
	"errors"
	"os"
	"strings"

	"github.com/chzyer/readline"
	"github.com/spf13/cobra"

	"tablekeeper/bot/terminal"
	"tablekeeper/content"
	"tablekeeper/rules/dice"
	"tablekeeper/store"
)

type playFlags struct {
	script, db, files string
	json              bool
}

func playCommand() *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use:   "play",
		Short: "Play in the terminal, with no Discord",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return flags.play(cmd)
		},
	}
	cmd.Flags().StringVar(&flags.script, "script", "", "play the lines of this `file`")
	cmd.Flags().StringVar(&flags.db, "db", "", "keep the game in this SQLite `file`, and not in memory")
	cmd.Flags().StringVar(&flags.files, "files", ".", "save exports in this `folder`")
	cmd.Flags().BoolVar(&flags.json, "json", false, "print each reply as one line of JSON")
	return cmd
}

func (f playFlags) play(cmd *cobra.Command) (err error) {
	games, err := gamesInEnvironment()
	if err != nil {
		return err
	}
	_, missing := os.Stat(f.db)
	db, err := f.open(cmd.Context())
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	engine, err := newEngine(db, games...)
	if err != nil {
		return err
	}
	table := terminal.New(engine, dice.NewFair())
	table.Folder = f.files
	style := terminal.Style(isTerminal(cmd.OutOrStdout()) && os.Getenv("NO_COLOR") == "")
	if f.script == "" && !f.json && isTerminal(cmd.InOrStdin()) {
		return table.Converse(cmd.Context(), style, missing != nil)
	}
	return f.run(cmd, table, style)
}

func (f playFlags) open(ctx context.Context) (*store.Store, error) {
	if f.db == "" {
		return store.OpenInMemory(ctx)
	}
	return store.Open(ctx, f.db)
}

func (f playFlags) run(cmd *cobra.Command, table *terminal.Table, style terminal.Style) error {
	format := terminal.AsText(style)
	if f.json {
		format = terminal.AsJSON
	}
	if f.script == "" || f.script == "-" {
		return table.Run(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout(), format)
	}
	script, err := os.ReadFile(f.script)
	if err != nil {
		return err
	}
	return table.Run(cmd.Context(), strings.NewReader(content.Text(script)), cmd.OutOrStdout(), format)
}

func isTerminal(stream any) bool {
	file, is := stream.(*os.File)
	return is && readline.IsTerminal(int(file.Fd()))
}
