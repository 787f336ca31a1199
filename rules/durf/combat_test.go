package durf_test

import (
	"fmt"
	"sync"
	"testing"

	"tablekeeper/content"
	"tablekeeper/rules"
	"tablekeeper/rules/durf"
	"tablekeeper/rules/internal/check"
)

var loadBook = sync.OnceValues(func() (*durf.Book, error) { return content.Load[durf.Book]("durf") })

// table throws the given faces of each die first.
func table(faces map[int][]int) durf.Table {
	return durf.Table{Book: check.Must(loadBook()), Dice: loaded(faces)}
}

// adventurer has 1 HD, 2 in each attribute, and some items.
func adventurer(t *testing.T, items ...string) *durf.Character {
	t.Helper()
	pc := &durf.Character{Body: durf.Body{HD: 1}, Sheet: rules.Sheet{Stats: rules.Stats{durf.STR: 2, durf.DEX: 2, durf.WIL: 2}}}
	for _, name := range items {
		item, found := table(nil).Item(name)
		if !found {
			t.Fatalf("no item %q", name)
		}
		check.Must(pc.Gain(item.Of(1)))
	}
	return pc
}

func foe(typed string) *durf.Foe { return check.Must(table(nil).Muster(typed))[0] }

func carried(pc *durf.Character) []string {
	return rules.Each(pc.Pack, func(item *rules.Item) string { return fmt.Sprint(item.Quantity, " ", item.Name) })
}

func TestWhatAWeaponDeals(t *testing.T) {
	for _, c := range []struct {
		weapon                 string
		spell, worn            int
		damage, bonus, riposte int
		stat                   rules.Stat
	}{
		{"Sword", 0, 0, 4, 0, 4, durf.STR},
		{"Sword", 1, 0, 5, 1, 5, durf.STR},
		{"Sword +2", 0, 0, 6, 2, 6, durf.STR},
		{"Sword +2", 1, 0, 6, 2, 6, durf.STR},
		{"Sword", 0, 1, 1, 0, 1, durf.STR},
		{"Pistol", 0, 0, 5, 0, 2, durf.DEX},
		{"Pistol", 0, 1, 1, 0, 2, durf.DEX},
		{"Torch", 1, 0, 2, 0, 2, durf.STR},
	} {
		pc := adventurer(t, c.weapon)
		pc.Pack[0].Wear.Lost, pc.Effects = c.worn, rules.Effects{{Name: "Keen Edge", WeaponBonus: c.spell}}
		blow := pc.Blow(pc.Pack[0])
		check.Equal(t, fmt.Sprint(c), []any{blow.Damage.Total(), durf.Test{}.With(blow).Modifiers.Roll(), pc.Riposte().Damage.Total(), blow.Stat()}, []any{c.damage, c.bonus, c.riposte, c.stat})
	}
}

func TestAFoeThatShootsHitsBackForAtMostTwo(t *testing.T) {
	for typed, want := range map[string]int{"eelfolk": 2, "imp damage 1 ranged": 1, "dragon": 12} {
		check.Equal(t, typed, foe(typed).Riposte().Damage.Total(), want)
	}
}

func TestWhoDealsDamageInAClash(t *testing.T) {
	for _, c := range []struct {
		attack, defence, skill int
		ranged                 bool
		dealt, returned        int
	}{
		{10, 8, 2, false, 3, 0},
		{10, 9, 2, false, 0, 3},
		{20, 19, 2, false, 6, 3},
		{20, 20, 0, false, 6, 6},
		{10, 20, 0, true, 0, 0},
		{20, 19, 2, true, 6, 0},
	} {
		clash := durf.Clash{Attack: durf.Roll{Face: c.attack}, Defence: durf.Roll{Face: c.defence, Test: durf.Test{Score: c.skill}}, Ranged: c.ranged}
		total := func(damage rules.Tally, lands bool) int {
			if !lands {
				return 0
			}
			return damage.Total()
		}
		blow := durf.Blow{Damage: rules.Flat(3)}
		check.Equal(t, fmt.Sprint(c), []int{total(clash.Dealt(blow)), total(clash.Returned(blow))}, []int{c.dealt, c.returned})
	}
}

func TestANaturalOneWearsOnlyASoundWeapon(t *testing.T) {
	pc, fumble := adventurer(t, "Sword", "Torch"), durf.Clash{Attack: durf.Roll{Face: 1}}
	got := []bool{durf.Clash{Attack: durf.Roll{Face: 2}}.Dulls(pc.Pack[0]), fumble.Dulls(nil), fumble.Dulls(pc.Pack[1]), fumble.Dulls(pc.Pack[0]), fumble.Dulls(pc.Pack[0])}
	check.Equal(t, "a 2, bare hands, a torch, a sword, and it again", got, []bool{false, false, false, true, false})
}

func TestAmmoRunsLowOnlyOnAOne(t *testing.T) {
	for face, want := range map[int][]string{1: {"1 Ammo", "1 Last shot of Ammo"}, 2: {"2 Ammo"}} {
		pc := adventurer(t, "Ammo", "Ammo")
		table(map[int][]int{6: {face}}).CheckAmmo(pc)
		check.Equal(t, fmt.Sprint("on ", face), carried(pc), want)
	}
	pc := adventurer(t, "Bow")
	table(map[int][]int{6: {1}}).CheckAmmo(pc)
	check.Equal(t, "with no Ammo", carried(pc), []string{"1 Bow"})
}

func TestALastShotIsOneShot(t *testing.T) {
	pc := adventurer(t, "Bow", "Blowpipe", "Ammo")
	check.Equal(t, "a bow draws on Ammo", check.Must(pc.Shoot(pc.Pack[0])), true)
	table(map[int][]int{6: {1}}).CheckAmmo(pc)
	check.Equal(t, "a blowpipe draws on Ammo", check.Must(pc.Shoot(pc.Pack[1])), false)
	check.Equal(t, "the last shot draws on Ammo", check.Must(pc.Shoot(pc.Pack[0])), false)
	_, err := pc.Shoot(pc.Pack[0])
	check.Equal(t, "another is refused", err != nil, true)
}

func TestDamageMeetsShieldThenArmorThenHitDice(t *testing.T) {
	for _, c := range []struct {
		gear          []string
		damage        int
		direct        bool
		armor, wounds int
		fatal         bool // with a 4 on the Hit Die
	}{
		{nil, 3, false, 0, 3, false},
		{nil, 4, false, 0, 4, true},
		{[]string{"Shield"}, 2, false, 0, 1, false},
		{[]string{"Shield"}, 1, false, 0, 1, false},
		{[]string{"Shield +2"}, 5, false, 0, 2, false},
		{[]string{"Shield +2"}, 3, false, 0, 1, false},
		{[]string{"Light armor"}, 3, false, 0, 0, false},
		{[]string{"Light armor +1"}, 3, false, 1, 0, false},
		{[]string{"Shield", "Light armor"}, 7, false, 0, 3, false},
		{[]string{"Shield", "Light armor"}, 4, true, 3, 4, true},
	} {
		pc := adventurer(t, c.gear...)
		pc.Hurt(rules.Flat(c.damage), c.direct, loaded(map[int][]int{6: {4}}))
		check.Equal(t, fmt.Sprint(c), []any{pc.Armor().Now, pc.Wounds, pc.Status == rules.Dead}, []any{c.armor, c.wounds, c.fatal})
	}
}

func TestHitDiceAreRolledOnlyForNewWoundsAndAgainstAll(t *testing.T) {
	f, ones := foe("spellclaw"), loaded(map[int][]int{6: {1, 2, 1, 2}})
	f.Hurt(rules.Flat(2), true, ones)
	check.Equal(t, "3 against 2 Wounds", f.Down, false)
	check.Equal(t, "dice for a hit that Armor stops", len(f.Hurt(rules.Flat(5), false, ones).Roll.Faces), 0)
	f.Hurt(rules.Flat(1), false, ones)
	check.Equal(t, "3 against 3 Wounds", f.Down, true)
}

func TestMoraleBreaksOnlyOnAHigherRoll(t *testing.T) {
	for second, want := range map[int]bool{3: false, 4: true} {
		kin := check.Must(table(nil).Muster("2 myconids"))
		_, flees := table(map[int][]int{6: {4, second}}).Flees(kin)
		check.Equal(t, fmt.Sprint(4+second, " against 7"), []bool{flees, !kin[0].Active(), !kin[1].Active()}, []bool{want, want, want})
	}
}

func TestAnNPCTakesModifiersButNoBuffs(t *testing.T) {
	f := foe("dog")
	f.Effects.Add(rules.Effect{Name: "Rage", Edge: rules.Advantage, Modifier: 1})
	check.Equal(t, "10, Skill 2 and 1", f.Test(rules.OnAttack).Roll(loaded(map[int][]int{20: {10}})).Total(), 13)
}

func TestWanderersSuitTheParty(t *testing.T) {
	for _, c := range []struct {
		party []int
		want  map[int]int // how many come, by their HD
	}{
		{nil, map[int]int{0: 1, 1: 1}},
		{[]int{1, 2}, map[int]int{0: 3, 1: 1}},
		{[]int{1, 1, 1, 1}, map[int]int{0: 4, 1: 2, 2: 1}},
		{[]int{8, 8}, map[int]int{0: 8, 1: 8, 2: 5, 5: 2, 8: 1}},
	} {
		table, got := table(nil), map[int]int{}
		party := rules.Each(c.party, func(hd int) *durf.Character { return &durf.Character{Body: durf.Body{HD: hd}} })
		for range 100 {
			npc, count := table.Wanderers(party, table.Dice)
			got[npc.HD] = count
		}
		check.Equal(t, fmt.Sprint(c.party), got, c.want)
	}
}

func TestTheWeakestWanderWhenAllAreTooStrong(t *testing.T) {
	book := &durf.Book{Monsters: []durf.NPC{{Name: "Wyrm", HD: 9}, {Name: "Ogre", HD: 4}}}
	npc, count := book.Wanderers([]*durf.Character{adventurer(t)}, loaded(nil))
	check.Equal(t, "met", []any{count, npc.Name}, []any{1, "Ogre"})
}
