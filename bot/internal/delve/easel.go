package delve

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/cache"
	"tablekeeper/bot/internal/mapping"
	"tablekeeper/rules/adventure"
)

const (
	mapFile = "map.png"

	// longestWait is for a place at the easel. After it, the card is better sent without its map.
	longestWait = 3 * time.Second
)

var (
	// easel has one place, for the map that is being drawn. Many at once would take every core from play.
	easel = make(chan struct{}, 1)

	// drawn keeps the latest maps, as /map and /delve mostly ask for one that has just been posted.
	drawn = cache.New[[]byte](8<<20, 1<<20)
)

// drawing is nil if there is nothing to draw. For the table, it must be given only what the party has seen.
func drawing(c *bot.Call, a *adventure.Adventure, view mapping.View) *bot.Drawing {
	if !mapping.Drawable(a) {
		return nil
	}
	guild := c.Guild
	return &bot.Drawing{Name: mapFile, Alt: mapping.Describe(a, view), Draw: func() ([]byte, error) {
		return draw(guild, a, view)
	}}
}

func draw(guild string, a *adventure.Adventure, view mapping.View) ([]byte, error) {
	text, err := json.Marshal(a)
	if err != nil {
		return nil, err
	}
	key := cache.Key{Guild: guild, Name: fmt.Sprintf("%x %v", sha256.Sum256(text), view)}
	if picture, has := drawn.Get(key); has {
		return picture, nil
	}
	select {
	case easel <- struct{}{}:
		defer func() { <-easel }()
	case <-time.After(longestWait):
		return nil, errors.New("too many maps are waiting to be drawn")
	}
	if picture, has := drawn.Get(key); has { // It was drawn while this call waited.
		return picture, nil
	}
	picture, err := mapping.Draw(a, view)
	if err != nil {
		return nil, err
	}
	drawn.Add(key, picture, cap(picture))
	return picture, nil
}
