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

	// longestWait is for a turn at the easel. After it, the card is better sent without its map.
	longestWait = 3 * time.Second
)

var errEaselBusy = errors.New("too many maps are waiting to be drawn")

// An easel draws one map at a time, as many at once would take every core from play.
type easel struct {
	inUse chan struct{}

	// recent keeps the latest maps, as /map and /delve mostly ask for one that has just been posted.
	recent *cache.Cache[[]byte]
}

func newEasel() *easel {
	const allBytes, bytesOfOneServer = 8 << 20, 1 << 20
	return &easel{inUse: make(chan struct{}, 1), recent: cache.New[[]byte](allBytes, bytesOfOneServer)}
}

var theEasel = newEasel()

// drawing is nil if there is nothing to draw. For the table, it must be given only what the party has seen.
func drawing(c *bot.Call, a *adventure.Adventure, view mapping.View) *bot.Drawing {
	if !mapping.Drawable(a) {
		return nil
	}
	guild := c.Guild
	draw := func() ([]byte, error) {
		text, err := json.Marshal(a)
		if err != nil {
			return nil, err
		}
		key := cache.Key{Guild: guild, Name: fmt.Sprintf("%x %v", sha256.Sum256(text), view)}
		return theEasel.picture(key, func() ([]byte, error) { return mapping.Draw(a, view) })
	}
	return &bot.Drawing{Name: mapFile, Alt: mapping.Describe(a, view), Draw: draw}
}

// picture gives a recent map, or else waits its turn to draw it.
func (e *easel) picture(key cache.Key, draw func() ([]byte, error)) ([]byte, error) {
	if picture, has := e.recent.Get(key); has {
		return picture, nil
	}
	select {
	case e.inUse <- struct{}{}:
		defer func() { <-e.inUse }()
	case <-time.After(longestWait):
		return nil, errEaselBusy
	}
	if picture, has := e.recent.Get(key); has { // It was drawn while this call waited.
		return picture, nil
	}
	picture, err := draw()
	if err != nil {
		return nil, err
	}
	e.recent.Add(key, picture, cap(picture))
	return picture, nil
}
