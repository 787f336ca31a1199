package commands_test

import (
	"path/filepath"
	"runtime"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"tablekeeper/bot"
	"tablekeeper/store"
)

// BenchmarkManyServers plays a mix of commands for many servers at once, each one
// on the disk before it is answered.
func BenchmarkManyServers(b *testing.B) {
	const servers, inFlight = 1000, 64
	db, err := store.Open(b.Context(), filepath.Join(b.TempDir(), "db"))
	if err != nil {
		b.Fatal(err)
	}
	defer db.Close()
	engine := bot.New(db, games(b)...)
	var sent atomic.Int64
	send := func(server int64, action bot.Action) {
		reply, err := engine.Do(b.Context(), bot.Request{
			Action:  action,
			ID:      strconv.FormatInt(sent.Add(1), 10),
			Guild:   strconv.FormatInt(server, 10),
			Channel: "1",
			From:    bot.Person{ID: "ann", Name: "Ann"},
			At:      time.Now(),
		})
		if err != nil || reply.Refused {
			b.Errorf("/%s: %v %v", action.Path, err, reply.Card().Lines)
		}
	}
	for server := range int64(servers) {
		send(server, bot.Do("character create", "name", "Brom", "class", "Fighter"))
	}
	mix := []bot.Action{
		bot.Do("roll", "dice", "2d6+1"),
		bot.Do("test", "stat", "STR"),
		bot.Do("inventory"),
		bot.Do("damage", "amount", "1"),
		bot.Do("heal", "amount", "1"),
	}
	var turn atomic.Int64
	b.SetParallelism(max(inFlight/runtime.GOMAXPROCS(0), 1))
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			n := turn.Add(1)
			send(n%servers, mix[n/servers%int64(len(mix))])
		}
	})
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "commands/s")
}
