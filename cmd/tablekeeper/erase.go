package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"regexp"
	"time"

	"github.com/spf13/cobra"

	"tablekeeper/bot"
	"tablekeeper/rules"
	"tablekeeper/store"
)

type eraseFlags struct{ user, server string }

func eraseCommand() *cobra.Command {
	var flags eraseFlags
	cmd := &cobra.Command{
		Use:   "erase",
		Short: "Erase all that is kept about a person or a server, even while serving",
		Args:  cobra.NoArgs,
	}
	cmd.Flags().StringVar(&flags.user, "user", "", "the person's Discord `ID`; they are forgotten in every server, "+
		"unless --server names one")
	cmd.Flags().StringVar(&flags.server, "server", "", "the server's Discord `ID`")
	cmd.MarkFlagsOneRequired("user", "server")
	return configured(cmd, flags.erase)
}

// plainID also takes the names that stand for IDs at the terminal table.
var plainID = regexp.MustCompile(`^\w{1,32}$`)

func (f *eraseFlags) erase(cmd *cobra.Command, config *config, _ []string) (err error) {
	for _, name := range []string{"user", "server"} {
		flag := cmd.Flags().Lookup(name)
		if flag.Changed && !plainID.MatchString(flag.Value.String()) {
			return fmt.Errorf("--%s takes an ID such as 123456789012345678; Discord's Developer Mode lets you copy one",
				name)
		}
	}
	if _, err := os.Stat(config.database); err != nil {
		return fmt.Errorf("there is no database to erase from: %w", err)
	}
	db, err := store.Open(cmd.Context(), config.database)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	erase := f.eraseServer
	if f.user != "" {
		erase = f.eraseUser
	}
	outcome, err := erase(cmd.Context(), db)
	if err != nil {
		return err
	}
	if err := db.Scrub(cmd.Context()); err != nil {
		return err
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), outcome)
	return err
}

const backupsRemain = " Backups still hold what was erased, " +
	"and so does any .schema copy that an upgrade left beside the database."

func (f *eraseFlags) eraseServer(ctx context.Context, db *store.Store) (string, error) {
	found, err := db.EraseGuild(ctx, f.server)
	if err != nil {
		return "", err
	}
	if !found {
		return "Nothing is kept for the server " + f.server + ".", nil
	}
	return "Erased the server " + f.server + "." + backupsRemain, nil
}

func (f *eraseFlags) eraseUser(ctx context.Context, db *store.Store) (string, error) {
	engine, err := newEngine(db)
	if err != nil {
		return "", err
	}
	servers, err := db.Naming(ctx, f.user)
	if err != nil {
		return "", err
	}
	servers = rules.Where(servers, func(server string) bool { return f.server == "" || server == f.server })
	if len(servers) == 0 {
		return "Nothing is kept about the user " + f.user + ".", nil
	}
	for _, server := range servers {
		if err := forget(ctx, engine, server, f.user); err != nil {
			return "", fmt.Errorf("in the server %s: %w; run the command again to finish", server, err)
		}
		// This fails if any of the erasing is left undone.
		if err := db.Read(ctx, server, func(*store.Tx) error { return nil }); err != nil {
			return "", err
		}
	}
	return "Erased the user " + f.user + " from " + rules.Count(len(servers), "server") + "." + backupsRemain, nil
}

// forget types /privacy forget as a person would, and presses the button that confirms it.
func forget(ctx context.Context, engine *bot.Engine, server, user string) error {
	req := bot.Request{
		Action: bot.Do("privacy forget"),
		ID:     rand.Text(),
		Guild:  server,
		From:   bot.Person{ID: user},
		At:     time.Now(),
	}
	question, err := engine.Do(ctx, req)
	if err != nil {
		return err
	}
	confirm := rules.Where(question.Card().Buttons, func(b bot.Button) bool { return b.Action.Path == "privacy erase" })
	if len(confirm) == 0 {
		return fmt.Errorf("it was refused: %s", question.Card().Lines)
	}
	req.Action, req.Pressed = confirm[0].Action, true
	answer, err := engine.Do(ctx, req)
	if err == nil && answer.Refused {
		return fmt.Errorf("it was refused: %s", answer.Card().Lines)
	}
	return err
}
