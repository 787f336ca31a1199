package cache_test

import (
	"strconv"
	"testing"

	"tablekeeper/bot/internal/cache"
)

func has(c *cache.Cache[int], guild string, name int) bool {
	_, found := c.Get(cache.Key{Guild: guild, Name: strconv.Itoa(name)})
	return found
}

func TestOneServerPushesOutOnlyItsOwn(t *testing.T) {
	c := cache.New[int](100, 30)
	c.Add(cache.Key{Guild: "quiet", Name: "0"}, 0, 50)
	for n := range 100 {
		c.Add(cache.Key{Guild: "busy", Name: strconv.Itoa(n)}, n, 10)
	}
	if !has(c, "quiet", 0) || !has(c, "busy", 97) || has(c, "busy", 96) {
		t.Error("want the quiet server's value, and the busy one's last three")
	}
}

func TestTheLongestUnusedMakeRoom(t *testing.T) {
	c := cache.New[int](100, 40)
	c.Add(cache.Key{Guild: "a", Name: "0"}, 0, 40)
	c.Add(cache.Key{Guild: "b", Name: "0"}, 0, 40)
	has(c, "a", 0)
	c.Add(cache.Key{Guild: "c", Name: "0"}, 0, 40)
	if !has(c, "a", 0) || has(c, "b", 0) || !has(c, "c", 0) {
		t.Error("want only b's value gone")
	}
}
