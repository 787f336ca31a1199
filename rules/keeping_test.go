package rules_test

import (
	"slices"
	"testing"

	"tablekeeper/rules"
)

func at(s rules.Span) rules.Time { return rules.Time(0).Add(s) }

func TestTheDayTurnsAtDawn(t *testing.T) {
	for since, want := range map[rules.Span]string{0: "Day 1, 06:00", 18 * rules.Hour: "Day 1, 00:00", rules.Day - 1: "Day 1, 05:59", rules.Day: "Day 2, 06:00"} {
		if got := at(since).String(); got != want {
			t.Errorf("after %d s it is %s; want %s", since, got, want)
		}
	}
	var uses rules.Daily
	uses.Use("potion", 0)
	if second, nextDay := uses.Use("potion", at(rules.Day-1)), uses.Used("potion", at(rules.Day)); second != 2 || nextDay != 0 {
		t.Errorf("got %d uses before dawn and %d after; want 2 and 0", second, nextDay)
	}
}

func TestSmallStepsOfTimeAddUpToTheSameBeats(t *testing.T) {
	beats := 0
	for now := rules.Span(0); now < 5*rules.Hour; now += 20 * rules.Minute {
		beats += at(now).Beats(at(now+20*rules.Minute), rules.Hour)
	}
	if beats != 5 {
		t.Errorf("five hours had %d hourly beats", beats)
	}
}

func TestAnEffectEndsAtItsTimeAndNoSooner(t *testing.T) {
	effects := rules.Effects{{Name: "Bless", Until: 60}, {Name: "Curse"}}
	if early, due := effects.Expire(59), effects.Expire(60); len(early) != 0 || len(due) != 1 || len(effects) != 1 || effects[0].Name != "Curse" {
		t.Errorf("%v ended early and %v on time, and %v is left", early, due, effects)
	}
}

func TestWorksAreFinishedOneAfterAnother(t *testing.T) {
	sheet := rules.Sheet{Holdings: rules.Holdings{Purse: rules.Coins{Gold: 25}}}
	for _, name := range []string{"Scroll", "Wand"} {
		if _, err := sheet.Begin(rules.Work{Item: rules.Item{Name: name}, Cost: rules.Coins{Gold: 10}, Takes: rules.Day}, 0); err != nil {
			t.Fatal(err)
		}
	}
	finished := rules.Each([]rules.Span{rules.Day - 1, rules.Day, 2*rules.Day - 1, 2 * rules.Day}, func(s rules.Span) int { return len(sheet.Finish(at(s))) })
	if !slices.Equal(finished, []int{0, 1, 0, 1}) || sheet.Purse.Gold != 5 {
		t.Errorf("finished %v, with %s left", finished, sheet.Purse)
	}
}

func TestAPlayersCopyOfAPackGetsItsSecretsBack(t *testing.T) {
	known := rules.Pack{
		{Name: "Ring", Quantity: 1}, {Name: "Ring", Quantity: 1, Curse: "It will not come off"},
		{Name: "Old blade", TrueName: "Sword +2", Bonus: 2, Quantity: 1},
	}
	copied := known.Seeming()
	if copied[1].Curse != "" || copied[2].Bonus != 0 {
		t.Fatalf("the copy holds %+v and %+v", copied[1], copied[2])
	}
	copied[2].Equipped = true
	copied.Recall(known)
	if copied[0].Curse != "" || copied[1].Curse == "" || copied[2].Bonus != 2 || !copied[2].Equipped {
		t.Errorf("got %+v, %+v and %+v", copied[0], copied[1], copied[2])
	}
}
