package main

import (
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tablekeeper/bot/discord/discordtest"
	"tablekeeper/content"
	"tablekeeper/store"
)

// TestMain lets a test run the program as a process of its own, to kill it.
func TestMain(m *testing.M) {
	if os.Getenv("RUN_AS_TABLEKEEPER") != "" {
		main()
		return
	}
	m.Run()
}

func says(t *testing.T, want string, args ...string) {
	t.Helper()
	out, err := run(t.Context(), "", args...)
	if err != nil {
		out += "failed: " + err.Error()
	}
	if !regexp.MustCompile("(?s)"+want).MatchString(out) || strings.Contains(out, discordtest.Token) {
		t.Errorf("%s said %q; want %q, and no token", args, out, want)
	}
}

func TestAKillLosesNoAnsweredActionAndDoublesNone(t *testing.T) {
	const burst = 30
	d, answered, sent := standIn(t), 0, 0
	for round := range 3 {
		process := exec.CommandContext(t.Context(), os.Args[0], "serve")
		process.Env = append(os.Environ(), "RUN_AS_TABLEKEEPER=1")
		if err := process.Start(); err != nil {
			t.Fatal(err)
		}
		for d.Next().Method != http.MethodPut { // answers that were on their way at the kill
			answered++
		}
		socket := d.Connected()
		socket.Type("coins add", "amount", "1", "stash", "true")
		purse, _ := strconv.Atoi(regexp.MustCompile(`Purse (\d+) gp`).FindStringSubmatch(d.Next("Purse").Body)[1])
		if purse <= answered || purse > sent+1 {
			t.Errorf("the stash holds %d, after %d were sent and %d answered", purse-1, sent, answered)
		}
		for answered, sent = purse, purse; sent < purse+burst; sent++ {
			socket.Type("coins add", "amount", "1", "stash", "true")
		}
		for ; answered <= purse+5*round; answered++ {
			d.Next("Purse")
		}
		if err := process.Process.Kill(); err != nil || process.Wait() == nil {
			t.Fatalf("it was not killed: %v", err)
		}
	}
}

func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

func TestTheOperatorsToolsWorkBesideARunningBot(t *testing.T) {
	d, address := standIn(t), freeAddress(t)
	t.Setenv("TABLEKEEPER_ADMIN_LISTEN", address)
	says(t, "not there yet.*client_id=7[^F]*$", "doctor")
	serving(t, d, func(socket *discordtest.Socket) {
		socket.Type("roll", "dice", "d6")
		d.Next("d6")
		says(t, "failed: .*another Tablekeeper", "serve")
		says(t, "sound, with 1 server and 1 action", "doctor")
		says(t, "^Copied .* 1 action", "backup", "copy.db")
		says(t, "failed: .*another Tablekeeper", "restore", "copy.db")
		discordtest.Eventually(t, "it is healthy, and has counted the roll", func() bool {
			_, unwell := run(t.Context(), "", "health")
			return unwell == nil && strings.Contains(get(t, "http://"+address+"/metrics"), `tablekeeper_interactions_total{command="roll",result="played"} 1`)
		})
		d.Greet(func(*discordtest.Socket) {})
		socket.Close(0)
		discordtest.Eventually(t, "it says that it is deaf", func() bool { return strings.Contains(get(t, "http://"+address+"/healthz"), "0 of 1 shards") })
	})
	says(t, "failed: no bot is answering", "health")
	says(t, "kept as .*Restored", "restore", "copy.db")
	t.Setenv("DISCORD_TOKEN", "wrong")
	says(t, "ok    database.*FAIL  token: the token was refused.*failed", "doctor")
}

func get(t *testing.T, address string) string {
	answer, err := http.Get(address)
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close()
	body, _ := io.ReadAll(answer.Body)
	return string(body)
}

func TestScheduledBackupsKeepTheLatestFewAndTouchNothingElse(t *testing.T) {
	isolate(t)
	says(t, "", "play", "--db", "tablekeeper.db")
	c, _ := configFrom(t, "backup: {keep: 2, dir: .}")
	s := &service{config: c, log: slog.New(slog.DiscardHandler)}
	s.metrics = newMetrics(s)
	write(t, "other-20200101-000000.db", "someone else's")
	write(t, ".tablekeeper-partial-1.db", "left by a kill")
	if err := os.Chtimes(".tablekeeper-partial-1.db", time.Unix(1, 0), time.Unix(1, 0)); err != nil {
		t.Fatal(err)
	}
	const wrongClock = 365 * 24
	for _, hour := range []int{0, wrongClock, 5, 24, 47, 48, 49} {
		if err := s.backUp(t.Context(), time.Date(2030, 1, 1, hour, 0, 0, 0, time.UTC)); err != nil {
			t.Fatal(err)
		}
	}
	files, _ := filepath.Glob("*-*.db")
	if want := []string{"other-20200101-000000.db", "tablekeeper-20300102-000000.db", "tablekeeper-20300103-000000.db", "tablekeeper-20310101-000000.db"}; !slices.Equal(files, want) {
		t.Errorf("got %v; want %v", files, want)
	}
}

func TestHistoryIsPrunedOnlyIfTheSettingSaysSo(t *testing.T) {
	isolate(t)
	for settings, want := range map[string]string{"": "1 action", "retention: {history: 90d}": "0 actions"} {
		file := filepath.Join(t.TempDir(), "db")
		_, err := run(t.Context(), "/roll d6", "play", "--db", file)
		db, unopened := store.Open(t.Context(), file)
		c, _ := configFrom(t, settings)
		if err = errors.Join(err, unopened, (&service{config: c, db: db}).prune(t.Context(), time.Now().AddDate(1, 0, 0), true), db.Close()); err != nil {
			t.Fatal(err)
		}
		says(t, want, "doctor", "--db", file)
	}
}

func TestPackCheck(t *testing.T) {
	isolate(t)
	write(t, "good.yaml", string(content.Template("durf")))
	write(t, "dogs.csv", "name,skill,morale,damage\nPug,1,5,1")
	write(t, "bad.yaml", "game: heroes\nmonsters:\n  - name: Imp\n    hd: lots")
	says(t, "^It is a good pack for DURF.*2 monsters", "pack", "check", "good.yaml")
	says(t, "^It is a good pack for DURF", "pack", "check", "dogs.csv")
	says(t, "failed: .*Line 4: Imp, hd", "pack", "check", "bad.yaml")
	says(t, "failed: .*is for “durf”", "pack", "check", "good.yaml", "--game", "heroes")
}
