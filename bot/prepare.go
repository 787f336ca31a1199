package bot

import "context"

// A prepared command has read its file for a game. The zero value has not.
type prepared struct {
	game *Game
	run  Handler
}

// prepare reads a request's file while no transaction is open, so that the rest of the server does not wait for it.
// If anything stands in the way, it leaves the command to be played in the usual way, which reports it.
func (e *Engine) prepare(ctx context.Context, req Request) (ready prepared) {
	if req.File == nil {
		return prepared{}
	}
	var game *Game
	var command Command
	err := e.transact(ctx, req, true, func(c *Call) (err error) {
		if err := c.enter(c.locate()); err != nil {
			return err
		}
		game = c.Game
		command, err = c.command()
		return err
	})
	if err != nil || command.Prepare == nil {
		return prepared{}
	}
	req.Options, err = command.accept(req, game.Title)
	if err != nil {
		return prepared{}
	}
	defer func() {
		if recover() != nil {
			ready = prepared{} // It will panic again in the transaction, which logs it.
		}
	}()
	return prepared{game, command.Prepare(game, req)}
}
