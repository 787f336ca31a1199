package discord_test

import (
	"strings"
	"sync"
	"testing"

	"tablekeeper/bot/discord/discordtest"
)

func TestTheBotComesBackAfterLosingTheGateway(t *testing.T) {
	t.Parallel()
	type action = func(*discordtest.Socket)
	drop := func(s *discordtest.Socket) { s.Close(0) }
	askToReconnect := func(s *discordtest.Socket) { s.Send(`{"op": 7}`) }
	// The cases spend their time in the bot's own pauses, so all run at once, however few cores there are.
	var cases sync.WaitGroup
	for name, c := range map[string]struct {
		lose, greet action // The greeting is that of the next connection, in place of Hello.
		resumes     bool
	}{
		"a dropped socket":  {lose: drop, resumes: true},
		"op 7":              {lose: askToReconnect, resumes: true},
		"a refused resume":  {lose: drop, greet: func(s *discordtest.Socket) { s.Close(4003) }},
		"op 7 for Hello":    {lose: drop, greet: askToReconnect},
		"silence for Hello": {lose: drop, greet: func(*discordtest.Socket) {}},
	} {
		cases.Go(func() {
			t.Run(name, func(t *testing.T) {
				d, socket := newSetup(t).connect()
				if c.greet != nil {
					d.Greet(c.greet)
				}
				c.lose(socket)
				socket = d.Connected()
				if socket.Resumed != c.resumes {
					t.Errorf("resumed: %v; want %v", socket.Resumed, c.resumes)
				}
				socket.Type("roll", "dice", "2+2")
				d.Next("🎲 4")
			})
		})
	}
	cases.Wait()
}

func TestAnInvalidSessionIsNotAnsweredWithAnIdentifyOnTheSameSocket(t *testing.T) {
	d, socket := connect(t)
	fresh := make(chan struct{}, 1)
	d.Greet(func(s *discordtest.Socket) {
		fresh <- struct{}{}
		s.Send(`{"op": 10, "d": {"heartbeat_interval": 41250}}`)
	})
	socket.Type("roll", "dice", "2+2")
	d.Next("🎲 4")
	socket.Send(`{"op": 9, "d": false}`)
	socket = d.Connected()
	if socket.Resumed || len(fresh) == 0 {
		t.Error("it must identify on a new connection, so that it waits its turn")
	}
	socket.Type("roll", "dice", "2+3")
	d.Next("🎲 5")
}

func TestEveryShardConnects(t *testing.T) {
	t.Parallel()
	s := newSetup(t)
	s.discord.Shards = 2
	s.serve()
	if a, b := s.discord.Connected().Shard, s.discord.Connected().Shard; a+b != 1 {
		t.Errorf("shards %d and %d connected; want 0 and 1", a, b)
	}
}

func TestWhatNoRetryCanMendEndsTheBotWithAReason(t *testing.T) {
	for name, c := range map[string]struct {
		token string
		code  int
		want  string
	}{
		"a bad token":   {"wrong", 0, "token was refused"},
		"a reset token": {discordtest.Token, 4004, "token was refused"},
		"bad intents":   {discordtest.Token, 4014, "for good"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSetup(t)
			s.config.Token = c.token
			s.discord.Greet(func(socket *discordtest.Socket) { socket.Close(c.code) })
			wait := s.serve()
			if err := wait(); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v; want %q", err, c.want)
			}
		})
	}
}
