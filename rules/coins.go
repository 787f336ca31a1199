package rules

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

const (
	copperPerSilver = 10
	copperPerGold   = 100
	maxCoins        = 1_000_000_000
)

// Coins are counted by metal, because they weigh by number and not by worth.
type Coins struct {
	Gold   int `json:"gp,omitempty" range:"0,1e10"`
	Silver int `json:"sp,omitempty" range:"0,1e10"`
	Copper int `json:"cp,omitempty" range:"0,1e10"`
}

// InCopper gives the fewest coins worth so many coppers.
func InCopper(worth int) Coins {
	return Coins{worth / copperPerGold, worth % copperPerGold / copperPerSilver, worth % copperPerSilver}
}

// Worth is the value in copper.
func (c Coins) Worth() int { return c.Gold*copperPerGold + c.Silver*copperPerSilver + c.Copper }

// Count is the number of coins of any metal.
func (c Coins) Count() int { return c.Gold + c.Silver + c.Copper }

// Plus adds two heaps, making no change.
func (c Coins) Plus(more Coins) Coins {
	return Coins{c.Gold + more.Gold, c.Silver + more.Silver, c.Copper + more.Copper}
}

// Minus takes away coins that the heap holds, making no change.
func (c Coins) Minus(some Coins) Coins { return c.Plus(some.Times(-1)) }

// Dearest picks up to so many coins from the heap, gold before silver and silver before copper.
func (c Coins) Dearest(count int) Coins {
	gold := min(c.Gold, count)
	silver := min(c.Silver, count-gold)
	return Coins{gold, silver, min(c.Copper, count-gold-silver)}
}

// Times multiplies each metal.
func (c Coins) Times(n int) Coins { return Coins{c.Gold * n, c.Silver * n, c.Copper * n} }

// Split shares whole coins out evenly, and returns what will not divide.
func (c Coins) Split(ways int) (share, rest Coins) {
	share = Coins{c.Gold / ways, c.Silver / ways, c.Copper / ways}
	return share, c.Plus(share.Times(-ways))
}

// Pay takes a price from the purse and reports whether there was enough. It
// hands over the very coins named where it can, then small coins before
// large, and takes change.
func (c *Coins) Pay(price Coins) bool {
	if price.Worth() > c.Worth() {
		return false
	}
	exact := Coins{min(c.Gold, price.Gold), min(c.Silver, price.Silver), min(c.Copper, price.Copper)}
	*c = c.Plus(exact.Times(-1))
	owed := price.Worth() - exact.Worth()
	owed = handOver(&c.Copper, 1, owed)
	owed = handOver(&c.Silver, copperPerSilver, owed)
	owed = handOver(&c.Gold, copperPerGold, owed)
	*c = c.Plus(InCopper(-owed))
	return true
}

// handOver pays towards a debt in one metal. The debt left is negative when
// change is due.
func handOver(coins *int, worth, owed int) int {
	paid := min(*coins, (max(owed, 0)+worth-1)/worth)
	*coins -= paid
	return owed - paid*worth
}

func (c Coins) String() string {
	var heaps []string
	for i, n := range []int{c.Gold, c.Silver, c.Copper} {
		if n != 0 {
			heaps = append(heaps, fmt.Sprintf("%d %cp", n, "gsc"[i]))
		}
	}
	if len(heaps) == 0 {
		return "0 gp"
	}
	return strings.Join(heaps, " ")
}

var coinHeap = regexp.MustCompile(`^(?i)(\d{1,3}(?:,\d{3})+|\d+)\s*` +
	`(?:(gp|gold|g|sp|silver|s|cp|copper|c)\b[\s,+]*(?:and\s+)?|$)`)

// ParseCoins reads an amount such as "12" (gold), "1,000 gp" or "3gp 5sp".
func ParseCoins(text string) (Coins, error) {
	var c Coins
	rest := strings.TrimSpace(text)
	for first := true; first || rest != ""; first = false {
		heap := coinHeap.FindStringSubmatch(rest)
		if heap == nil || heap[2] == "" && !first {
			return Coins{}, Refuse("I cannot read %s as coins. Type whole coins, such as 12 (gold) or 3gp 5sp.",
				Quote(text))
		}
		n, _ := strconv.Atoi(strings.ReplaceAll(heap[1], ",", "")) // the largest int on overflow
		if n > maxCoins {
			return Coins{}, Refuse("That is too many coins: one amount can have up to %d.", maxCoins)
		}
		*c.metal(heap[2]) += n
		rest = rest[len(heap[0]):]
	}
	return c, nil
}

// UnmarshalYAML lets content write a price as people type one.
func (c *Coins) UnmarshalYAML(decode func(any) error) (err error) {
	var text string
	err = decode(&text)
	if err == nil {
		*c, err = ParseCoins(text)
	}
	return err
}

func (c *Coins) metal(unit string) *int {
	unit = strings.ToLower(unit)
	switch {
	case strings.HasPrefix(unit, "s"):
		return &c.Silver
	case strings.HasPrefix(unit, "c"):
		return &c.Copper
	}
	return &c.Gold
}
