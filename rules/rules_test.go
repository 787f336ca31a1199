package rules_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tablekeeper/rules"
	"tablekeeper/rules/dice"
)

func TestNamesAreFoundHoweverTheyAreTyped(t *testing.T) {
	names := rules.Words("Thief's kit", "Hill Giant", "Light", "Lightning Bolt", "Éowyn", "Goblin")
	for typed, want := range map[string]rules.Word{
		"thief’s KIT": "Thief's kit", "Giant, Hill": "Hill Giant", "hillgiant": "Hill Giant", " light ": "Light", "lightn": "Lightning Bolt", "eowyn": "Éowyn", "goblins": "Goblin",
	} {
		if got, err := rules.Find(names, typed, "name", ""); got != want {
			t.Errorf("%q found %q, %v; want %q", typed, got, err, want)
		}
	}
	if _, err := rules.Find(names, "gobiln", "name", ""); err == nil || !strings.Contains(err.Error(), "Did you mean Goblin?") {
		t.Errorf("a near miss gave %v; want a suggestion, and no guess", err)
	}
}

func TestTheLongestKnownNameWinsInAList(t *testing.T) {
	got, err := rules.FindAll(rules.Words("Power Word, Kill", "Kill", "Light"), "light, power word, kill", "spell", "")
	if want := rules.Words("Light", "Power Word, Kill"); !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestCoinsAreRead(t *testing.T) {
	for typed, want := range map[string]rules.Coins{
		"12": {Gold: 12}, "1,000 gp": {Gold: 1000}, "3gp 5sp": {Gold: 3, Silver: 5}, "2 silver and 4 copper": {Silver: 2, Copper: 4},
	} {
		if got, err := rules.ParseCoins(typed); got != want {
			t.Errorf("%q = %v, %v; want %v", typed, got, err, want)
		}
	}
	for _, typed := range []string{"", "-3", "1.5", "3 5", "gold", "99999999999999999999"} {
		if got, err := rules.ParseCoins(typed); err == nil {
			t.Errorf("%q = %v; want a refusal", typed, got)
		}
	}
}

func TestPayingKeepsTheWorthExact(t *testing.T) {
	r := dice.Seeded(3)
	heap := func() rules.Coins {
		return rules.Coins{Gold: r.Roll(5) - 1, Silver: r.Roll(30) - 1, Copper: r.Roll(200) - 1}
	}
	for range 2000 {
		before, price := heap(), heap()
		after, want := before, before.Worth()-price.Worth()
		paid := after.Pay(price)
		if paid != (want >= 0) || paid && after.Worth() != want || !paid && after != before || min(after.Gold, after.Silver, after.Copper) < 0 {
			t.Fatalf("%v less %v left %v (paid: %v)", before, price, after, paid)
		}
	}
}

func TestStatsAreRead(t *testing.T) {
	order, want := []rules.Stat{"STR", "DEX"}, rules.Stats{"STR": 15, "DEX": 12}
	for _, typed := range []string{"STR 15 DEX 12", "dex:12, str=15", "15 strength 12 dex", "15/12", "STR15DEX12"} {
		if got, err := rules.ParseStats(typed, order); !cmp.Equal(got, want) {
			t.Errorf("%q = %v, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"15", "STR DEX 15 12", "STR 1 STR 2", "LUCK 3"} {
		if got, err := rules.ParseStats(typed, order); err == nil {
			t.Errorf("%q = %v; want a refusal", typed, got)
		}
	}
}

func TestSpansAreRead(t *testing.T) {
	pace := rules.Pace{Round: 6, Turn: 600}
	for typed, seconds := range map[string]rules.Span{"3 rounds": 18, "an hour": 3600, "1h 30m": 5400, "2 Turns": 1200, "1 day and 1 minute": 86460} {
		if got, err := pace.Parse(typed); got != seconds {
			t.Errorf("%q = %d, %v; want %d", typed, got, err, seconds)
		}
	}
	for _, typed := range []string{"10", "0 days", "-1 hour", "1.5 hours", "101 years"} {
		if got, err := pace.Parse(typed); err == nil {
			t.Errorf("%q = %d; want a refusal", typed, got)
		}
	}
}

func TestAUsageDieShrinksOnOneOrTwoUntilItIsGone(t *testing.T) {
	var chain []rules.UsageDie
	for die := rules.UsageDie(20); die != 0; die = (rules.UsageRoll{Die: die, Face: 2}).Next() {
		if chain = append(chain, die); (rules.UsageRoll{Die: die, Face: 3}).Next() != die {
			t.Errorf("a 3 shrank the %v", die)
		}
	}
	if want := []rules.UsageDie{20, 12, 10, 8, 6, 4}; !slices.Equal(chain, want) {
		t.Errorf("got %v; want %v", chain, want)
	}
}

func TestHiddenFoesLeaveNoGapInTheNumbers(t *testing.T) {
	fight := rules.Fight[*rules.Foe]{ID: "f"}
	if err := fight.Reinforce([]*rules.Foe{{Kind: "Orc"}, {Kind: "Orc", Hidden: true}, {Kind: "Orc"}, {Kind: "Ogre"}}, 1); err != nil {
		t.Fatal(err)
	}
	fight.Unveil(fight.Foes[1])
	if got, want := rules.Each(fight.Foes, rules.NameOf), []string{"Orc 1", "Orc 3", "Orc 2", "Ogre"}; !slices.Equal(got, want) {
		t.Errorf("got %v; want %v", got, want)
	}
}
