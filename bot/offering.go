package bot

import (
	"fmt"
	"slices"

	"tablekeeper/rules"
)

// Offering gives an engine that plays only some of the games, the first of them
// in new default campaigns. A stored campaign of any other is kept, and can be
// exported or erased, but not played.
func (e *Engine) Offering(ids ...string) (*Engine, error) {
	var games []*Game
	for _, id := range ids {
		game := gameWithID(e.known, id)
		if game == nil {
			return nil, fmt.Errorf("there is no game %q", id)
		}
		if !slices.Contains(games, game) {
			games = append(games, game)
		}
	}
	if len(games) == 0 {
		return e, nil
	}
	return newEngine(e.store, e.known, games), nil
}

// DefaultGame is the one that a new default campaign plays.
func (e *Engine) DefaultGame() *Game { return e.games[0] }

func gameWithID(games []*Game, id string) *Game {
	if i := slices.IndexFunc(games, func(g *Game) bool { return g.ID == id }); i >= 0 {
		return games[i]
	}
	return nil
}

// Playable refuses a campaign whose game the bot's operator has left out.
func (c *Call) Playable() error {
	if slices.Contains(c.Games, c.Game) {
		return nil
	}
	return rules.Refuse("%s plays %s, which whoever runs this bot has left out of its setting games. "+
		"Nothing is lost: play goes on once they add %s there. "+
		"Meanwhile /campaign export gives its GM all of it, and /campaign start begins another game here.",
		c.Campaign.Name, c.Game.Title, c.Game.ID)
}

// A default campaign is not stored until it is changed, so its sheets can be there
// with nothing to say which game they are of. Those are always of the first known
// game, because a default campaign of any other is stored at its first action.

// unstoredGame gives the game of a default campaign that is not stored.
func (c *Call) unstoredGame() *Game {
	usual := c.known[0]
	if usual == c.Games[0] || c.tx == nil {
		return c.Games[0]
	}
	for _, p := range usual.Portable {
		docs, err := c.tx.List(defaultCampaign, p.Kind)
		c.fail(err)
		if len(docs) > 0 {
			return usual
		}
	}
	return c.Games[0]
}

// storeDefault stores a default campaign that would otherwise be taken for the
// first known game's. It does so outside undo.
func (c *Call) storeDefault() {
	if c.Campaign.ID != defaultCampaign || c.Game == c.known[0] {
		return
	}
	key := campaigns.shape().key(c, defaultCampaign)
	stored, err := c.tx.Get(key)
	c.fail(err)
	if stored.Body == nil {
		c.fail(c.tx.Jot(c.loaded[key].Document))
	}
}
