package delve

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"tablekeeper/bot/internal/cache"
)

// busyEasel gives one on which the map "slow" will take so long. The time is the test's own, and takes none.
func busyEasel(t *testing.T, takes time.Duration) *easel {
	e := newEasel()
	done := make(chan struct{})
	go func() {
		defer close(done)
		_, err := e.picture(cache.Key{Name: "slow"}, func() ([]byte, error) {
			time.Sleep(takes)
			return []byte("slow"), nil
		})
		if err != nil {
			t.Error(err)
		}
	}()
	t.Cleanup(func() { <-done })
	synctest.Wait()
	return e
}

func quick() ([]byte, error) { return []byte("quick"), nil }

func TestAMapWaitsThreeSecondsForItsTurn(t *testing.T) {
	for _, c := range []struct {
		name, asked  string
		slow, waited time.Duration
		want         string
		wantErr      error
	}{
		{"it is drawn next", "other", 2900 * time.Millisecond, 2900 * time.Millisecond, "quick", nil},
		{"it gives up", "other", time.Minute, 3 * time.Second, "", errEaselBusy},
		{"it is not drawn twice", "slow", time.Second, time.Second, "slow", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				e := busyEasel(t, c.slow)
				start := time.Now()
				got, err := e.picture(cache.Key{Name: c.asked}, quick)
				if waited := time.Since(start); string(got) != c.want || !errors.Is(err, c.wantErr) || waited != c.waited {
					t.Errorf("got %q and %v after %v, want %q and %v after %v", got, err, waited, c.want, c.wantErr, c.waited)
				}
			})
		})
	}
}

func TestAMapThatFailsLeavesTheEaselFree(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		e, key, fault := newEasel(), cache.Key{Name: "map"}, errors.New("no ink")
		if _, err := e.picture(key, func() ([]byte, error) { return nil, fault }); !errors.Is(err, fault) {
			t.Errorf("got %v, want %v", err, fault)
		}
		if got, err := e.picture(key, quick); string(got) != "quick" {
			t.Errorf("the next try gave %q and %v", got, err)
		}
	})
}
