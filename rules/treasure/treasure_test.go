package treasure_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/rules/durf"
	"tablekeeper/rules/heroes"
	"tablekeeper/rules/internal/check"
	"tablekeeper/rules/monstersmagic"
	"tablekeeper/rules/sixsiders"
	"tablekeeper/rules/treasure"
)

func makers() map[string]treasure.Maker {
	stocks := map[string]func(string) (rules.Item, bool){
		"heroes":         check.Must(content.Load[heroes.Book]("heroes")).Item,
		"durf":           check.Must(content.Load[durf.Book]("durf")).Item,
		"sixsiders":      check.Must(content.Load[sixsiders.Book]("sixsiders")).Item,
		"monsters-magic": check.Must(content.Load[monstersmagic.Book]("monsters-magic")).Item,
	}
	all := map[string]treasure.Maker{}
	for game, stock := range stocks {
		all[game] = treasure.Maker{Table: check.Must(content.Treasure(game)), Stock: stock, Dice: dice.Seeded(1)}
	}
	return all
}

func TestAHoardAddsUpDividesAndFits(t *testing.T) {
	for game, maker := range makers() {
		random := dice.Seeded(2)
		for range 500 {
			gold := random.Roll(dice.Pick(random, []int{10, 200, 5000, 300_000}))
			bearers := treasure.Bearers{Count: random.Roll(7), Coins: dice.Pick(random, []int{0, 3, 120, 1e6}), Slots: random.Roll(6) - 1}
			hoard := maker.Roll(gold, bearers)
			what := fmt.Sprintf("%s, %d gp for %+v: %s", game, gold, bearers, treasure.Write(hoard))
			sum, weight := hoard.Purse.Gold, 0
			for _, item := range hoard.Pack {
				sum += (item.Worth.Gold + item.Price.Gold) * item.Quantity
				weight += item.Weighs()
				if item.Worth.Gold > 0 && item.Quantity > 1 && item.Quantity%bearers.Count != 0 {
					t.Fatalf("%s: the gems do not divide", what)
				}
			}
			if sum != gold || treasure.Worth(hoard).Gold != gold {
				t.Fatalf("%s: it adds up to %d", what, sum)
			}
			if hoard.Purse.Gold%bearers.Count != 0 || hoard.Purse.Gold > bearers.Coins*bearers.Count || weight > bearers.Slots {
				t.Fatalf("%s: it cannot be shared and carried", what)
			}
		}
	}
}

func TestFirstLevelHoardsDifferInMoreThanTheirNames(t *testing.T) {
	for game, maker := range makers() {
		purses, shapes := map[int]bool{}, map[string]bool{}
		for range 20 {
			hoard := maker.Roll(maker.Lair(1), treasure.AnyParty())
			stacks := rules.Each(hoard.Pack, func(item *rules.Item) string {
				return fmt.Sprint(item.Quantity, item.Worth)
			})
			purses[hoard.Purse.Gold], shapes[fmt.Sprint(hoard.Purse.Gold, stacks)] = true, true
		}
		if len(purses) < 3 || len(shapes) < 14 {
			t.Errorf("in %s, 20 hoards have %d sums of coins and %d shapes", game, len(purses), len(shapes))
		}
	}
}

func TestMonstersAndMagicKeepsTheBooksShares(t *testing.T) {
	maker := makers()["monsters-magic"]
	hoard := maker.Roll(300, treasure.Bearers{Count: 4, Coins: 1000, Slots: 100})
	goldAndGems, material, consumables := hoard.Purse.Gold, 0, 0
	for _, item := range hoard.Pack {
		switch {
		case item.Price.Gold > 0:
			consumables += item.Price.Gold * item.Quantity
		case item.Weighs() == 0:
			goldAndGems += item.Worth.Gold * item.Quantity
		default:
			material += item.Worth.Gold
		}
	}
	check.Equal(t, "the shares of 300 gp", []int{goldAndGems, material, consumables}, []int{120, 120, 60})
}

func TestEveryHoardIsReadBackFromItsText(t *testing.T) {
	for game, maker := range makers() {
		for roll := range 60 {
			gold := maker.Lair(1 + roll%12)
			hoard := maker.Roll(gold, treasure.Bearers{Count: 4, Coins: 100, Slots: roll % 5})
			hoard.Pack = append(hoard.Pack, maker.MagicItem(gold)...)
			text := treasure.Write(hoard)
			read, err := maker.Read(text)
			check.NoError(t, err)
			if !reflect.DeepEqual(read.Holdings, hoard) {
				t.Errorf("in %s, %q was read as %q", game, text, treasure.Write(read.Holdings))
			}
		}
	}
}

func TestTheTablesNameOnlyWhatTheCataloguesHave(t *testing.T) {
	for game, maker := range makers() {
		names := slices.Clone(maker.Consumables)
		for _, row := range maker.Magic {
			names = append(names, row.Names...)
		}
		for _, name := range names {
			if _, found := maker.Stock(name); !found {
				t.Errorf("%s has no %s", game, name)
			}
		}
	}
}

func TestTreasureIsReadAsPeopleWriteIt(t *testing.T) {
	maker := makers()["heroes"]
	for text, want := range map[string]string{
		"120 gp, 2d6 sp, a silver bell worth 50 gp, Potion of Healing": "120 gp 7 sp, Silver bell worth 50 gp, Potion of Healing",
		"1,200 gold pieces and 30 silver coins.":                       "1200 gp 30 sp",
		"2d6x10; 3gp 5sp":                                              "73 gp 5 sp",
		"2d6 × 100 cp":                                                 "700 cp",
		"a pouch of 30 gp":                                             "30 gp",
		"d6 rubies (500 gp each)":                                      "3 × Ruby worth 500 gp each",
		"3 gems worth 150 gp":                                          "3 × Gem worth 50 gp each",
		"3 gems, each worth 1,500 gp":                                  "3 × Gem worth 1500 gp each",
		"3 spoons worth 10 gp":                                         "Spoons (3) worth 10 gp",
		"a 50 gp garnet and two keys":                                  "Garnet worth 50 gp, 2 × Keys",
		"2 potions of healing, dagger x3":                              "2 × Potion of Healing, 3 × Dagger",
		"2 silver rings":                                               "2 × Silver ring",
		"a +1 sword, +2 mace":                                          "Sword +1, Mace +2",
		"Flint and steel, Holy symbol, wood, and a 10 foot pole":       "Flint and steel, Wooden holy symbol, Ten-foot pole",
		"- 20pp\n- 4 ep":                                               "20 × Platinum piece worth 10 gp each, 4 × Electrum piece worth 5 sp each",
		"a key (opens 7, 8 and 9) and a map":                           "Key, Map",
	} {
		maker.Dice = &dice.Loaded{Faces: map[int][]int{6: {3, 4}}}
		read, err := maker.Read(text)
		if got := treasure.Write(read.Holdings); err != nil || got != want {
			t.Errorf("%q gave %q and %v, want %q", text, got, err, want)
		}
	}
}

func TestSecretsAreKeptOutOfNames(t *testing.T) {
	read, err := makers()["heroes"].Read("a cursed sword +1 (looks like a rusty blade), ring (cursed: it tightens, slowly), key (opens 7)")
	check.NoError(t, err)
	got := rules.Each(read.Pack, func(item *rules.Item) []string { return []string{item.Name, item.TrueName, item.Curse} })
	check.Equal(t, "names and secrets", got, [][]string{
		{"Rusty blade", "Sword +1", "the GM says how"},
		{"Ring", "", "it tightens, slowly"},
		{"Key", "", ""},
	})
	check.Equal(t, "asides", read.Asides, []string{"key: opens 7"})
}

func TestWhatIsNoTreasureIsRefused(t *testing.T) {
	var many []string
	for i := range treasure.MostThings + 1 {
		many = append(many, fmt.Sprintf("key no. %d", i))
	}
	maker := makers()["heroes"]
	for text, want := range map[string]string{
		" , ;":                           "no treasure",
		"0 gp":                           "no treasure",
		"a bell worth a lot":             "as a worth",
		"a bell worth 2,000,000 gp":      "worth up to",
		"20000 arrows":                   "up to 10000 of one thing",
		"99999999999 gp":                 "too many coins",
		strings.Repeat("long ", 20):      "up to 60 characters",
		strings.Repeat("a key, ", 300):   "too long",
		strings.Join(many, ", "):         "up to 24 different things",
		"(nothing but a remark in here)": "as treasure",
	} {
		_, err := maker.Read(text)
		if _, refused := errors.AsType[rules.Refusal](err); !refused || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, want a refusal that says %q", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("2d6x10 gp, 3 gems (50 gp each) and a cursed ring (looks like tin)")
	maker := makers()["heroes"]
	f.Fuzz(func(t *testing.T, text string) {
		read, err := maker.Read(text)
		if err != nil {
			return
		}
		check.NoError(t, read.Pack.Check())
		if slices.ContainsFunc(read.Pack, func(item *rules.Item) bool { return item.Name == "" }) {
			t.Errorf("%q gave a thing with no name", text)
		}
	})
}
