package heroes_test

import (
	"fmt"
	"testing"

	"tablekeeper/rules"
	"tablekeeper/rules/heroes"
	"tablekeeper/rules/internal/check"
)

func spell(t *testing.T, name string) heroes.Spell {
	t.Helper()
	found, ok := rules.Exactly(table(t, nil).Spells, name)
	if !ok {
		t.Fatalf("no spell %q", name)
	}
	return found
}

// cast lands a spell of a level 10 caster's, whose test has been passed.
func cast(t *testing.T, table heroes.Table, name string, on heroes.Target) heroes.Landing {
	t.Helper()
	return table.Land(outfitted(t, "Cleric", 10), spell(t, name), table.Work(spell(t, name), 10)[0], on, true)
}

func TestSlotsAreSetOneLevelAtATime(t *testing.T) {
	h := outfitted(t, "Magic-User", 5)
	left := func() []int {
		return rules.Each([]int{0, 1, 2, 3, 4}, func(level int) int { return h.Slots(level).Now })
	}
	check.Equal(t, "fresh", left(), []int{0, 4, 2, 1, 0})
	h.LoseSlot(2)
	h.SetSlots(1, 1)
	check.Equal(t, "lowered", left(), []int{0, 1, 1, 1, 0})
	h.SetSlots(1, 3)
	h.SetSlots(3, 9)
	check.Equal(t, "raised, but not past the table", left(), []int{0, 3, 1, 1, 0})
	check.Equal(t, "regained by sleep", h.Sleep(), 2)
	check.Equal(t, "rested", left(), []int{0, 4, 2, 1, 0})
}

func TestMemorisingLetsOthersGoOnlyToMakeRoom(t *testing.T) {
	for _, c := range []struct{ before, named, want string }{
		{"AB", "C", "AC"}, {"AB", "B", "AB"}, {"AB", "CD", "CD"}, {"A", "BCD", "BCD"}, {"", "D", "D"}, {"C", "D", "CD"},
	} {
		h := outfitted(t, "Magic-User", 2)
		h.Spells = []heroes.KnownSpell{{Name: "A"}, {Name: "B"}, {Name: "C"}, {Name: "D"}}
		for _, name := range c.before {
			h.Spells[name-'A'].Memorised = true
		}
		h.Memorise(rules.Each([]rune(c.named), func(name rune) heroes.Spell { return heroes.Spell{Name: string(name)} }))
		check.Equal(t, fmt.Sprint(c), string(rules.Each(h.Memorised(), func(k heroes.KnownSpell) byte { return k.Name[0] })), c.want)
	}
}

func TestANewSpellIsMemorisedIfItCanBeCastAndThereIsRoom(t *testing.T) {
	h := outfitted(t, "Magic-User", 2)
	h.Spells, h.Unchosen = nil, 3
	for _, name := range []string{"Web", "Sleep", "Charm", "Burn"} {
		check.Equal(t, name, h.Learn(spell(t, name)), nil)
	}
	check.Equal(t, "memorised", rules.Each(h.Memorised(), rules.NameOf), []string{"Sleep", "Charm"})
	check.Equal(t, "still to pick", h.Unchosen, 0)
	check.Equal(t, "a second copy is refused", h.Learn(spell(t, "Web")) != nil, true)
	check.Equal(t, "by heart", check.Must(table(t, nil).Draw(h, spell(t, "Sleep"))), heroes.Source{})
	check.Equal(t, "from the book", check.Must(table(t, nil).Draw(h, spell(t, "Burn"))), heroes.Source{FromBook: true})
	h.Pack = nil
	check.Equal(t, "by heart, with no book", check.Must(table(t, nil).Draw(h, spell(t, "Sleep"))), heroes.Source{})
	check.Equal(t, "with no book", check.Must(table(t, nil).Draw(h, spell(t, "Burn"))), heroes.Source{FromBook: true, NoBook: true})
}

func TestAMastersGiftIsFreeThreeTimesADay(t *testing.T) {
	table, h, purify := table(t, nil), outfitted(t, "Master", 1), spell(t, "Purify Food and Drink")
	check.Equal(t, "beyond the book", rules.Each(table.Repertoire(h)[len(h.Spells):], rules.NameOf), []string{purify.Name})
	for range 3 {
		check.Equal(t, "source", check.Must(table.Draw(h, purify)).Gift, "Blessing of Nature")
	}
	_, err := table.Draw(h, purify)
	check.Equal(t, "a fourth is refused", err != nil, true)
	check.Equal(t, "learning it", h.Learn(purify), nil)
	check.Equal(t, "a fourth from a slot", check.Must(table.Draw(h, purify)).Gift, "")
	table.Now = table.Now.Add(rules.Day)
	check.Equal(t, "the next day", check.Must(table.Draw(h, purify)).Gift, "Blessing of Nature")
}

func TestAPuppeteerKeepsTheSlotOfAnIllusionWithAdvantage(t *testing.T) {
	for name, want := range map[string]rules.Edge{"Blur": rules.Advantage, "Web": ""} {
		test := check.Must(table(t, nil).SlotTest(outfitted(t, "Puppeteer", 3), spell(t, name), heroes.Circumstances{}))
		check.Equal(t, name, []any{test.Stat, test.Edge(), test.Modifiers.Roll()}, []any{heroes.INT, want, 2})
	}
}

func TestWhomASpellReaches(t *testing.T) {
	for _, c := range []struct {
		spell string
		power int
		foes  string
		want  []string
	}{
		{"Sleep", 2, "gnoll, skeleton, elf, orc, lizardman, kobold", []string{"Orc", "Kobold", "Gnoll"}}, // 4 HD
		{"Sleep", 2, "bugbear", nil},
		{"Hold Monster", 9, "orc, ghoul, ogre, troll", []string{"Orc", "Ogre"}}, // two targets
		{"Death Spell", 10, "griffon, chimera", []string{"Griffon"}},
		{"Holy Word", 10, "roc, efreeti, fire giant, orc", []string{"Efreeti", "Orc"}},
		{"Control Undead", 2, "orc, wraith", []string{"Wraith"}},
		{"Power Word, Kill", 10, "ogre hd 4 hp 50, troll hd 6 hp 51", []string{"Ogre"}},
		{"Burn", 1, "fire giant, stone golem, gelatinous cube, elf", []string{"Gelatinous Cube", "Elf"}},
	} {
		table := table(t, map[int][]int{4: {2}, 6: {2, 2}})
		targets := rules.Each(check.Must(table.Muster(c.foes)), func(f *heroes.Foe) heroes.Target {
			f.HP.Now = f.HP.Max
			return heroes.Target{Foe: f}
		})
		reached, spared := table.Work(spell(t, c.spell), c.power)[0].Sort(spell(t, c.spell), targets)
		var got []string
		for _, target := range reached {
			got = append(got, target.Foe.Name)
		}
		check.Equal(t, c.spell+" on "+c.foes, []any{got, len(spared)}, []any{c.want, len(targets) - len(c.want)})
	}
}

func TestHolyWordKillsToFourHDAndParalysesToTen(t *testing.T) {
	for hd, want := range map[int][]bool{4: {true, false}, 5: {false, true}, 10: {false, true}} {
		foe := &heroes.Foe{Figures: heroes.Figures{HD: hd}}
		cast(t, table(t, nil), "Holy Word", heroes.Target{Foe: foe})
		check.Equal(t, fmt.Sprint("down and paralysed at HD ", hd), []bool{foe.Down, foe.Effects.Has(heroes.Paralysed)}, want)
	}
}

func TestASpellsOwnTestUsesThePrintedStatUnlessTheCampaignSaysOtherwise(t *testing.T) {
	for _, c := range []struct {
		spell string
		own   bool
		among int
		stat  rules.Stat
		bonus int
	}{
		{"Phantasmal Force", false, 1, heroes.WIS, 0}, {"Phantasmal Force", true, 1, heroes.INT, 0}, {"Lightning Bolt", true, 1, heroes.DEX, 0},
		{"Hold Monster", false, 1, heroes.INT, 2}, {"Hold Monster", false, 2, heroes.INT, 0},
	} {
		table := table(t, nil)
		table.OwnStat = c.own
		test := table.Overcoming(outfitted(t, "Magic-User", 5), spell(t, c.spell), heroes.Target{Foe: monster(t, "Troll")}, c.among)
		check.Equal(t, fmt.Sprint(c), []any{test.Stat, test.Modifiers.Stat(), test.Modifiers.Roll()}, []any{c.stat, c.bonus, 1})
	}
}

func TestTheDeadAreRaisedWithinAWeek(t *testing.T) {
	for after, hp := range map[rules.Span]int{rules.Week: 1, rules.Week + 1: 0} {
		table, h := table(t, nil), outfitted(t, "Fighter", 1)
		table.Now = table.Now.Add(rules.Day)
		cast(t, table, "Disintegrate", heroes.Target{Hero: h})
		table.Now = table.Now.Add(after)
		cast(t, table, "Raise Dead", heroes.Target{Hero: h})
		check.Equal(t, fmt.Sprint("after ", after), []any{h.HP.Now, h.Status == rules.Dead}, []any{hp, hp == 0})
	}
}

func TestSpellsOnAHero(t *testing.T) {
	table, h := table(t, map[int][]int{8: {3}}), outfitted(t, "Fighter", 1)
	on := heroes.Target{Hero: h}
	cast(t, table, "Feeblemind", on)
	check.Equal(t, "feebleminded INT", h.Score(heroes.INT), 4)
	cast(t, table, "Finger of Death", on)
	check.Equal(t, "felled but alive", []any{h.HP.Now, h.Status}, []any{0, rules.Status("")})
	table.Afflict(h, monster(t, "Mummy"), rider(t, monster(t, "Mummy")))
	check.Equal(t, "healing while rotting", h.Heal(5), 0)
	check.Equal(t, "a cure ends the rot and heals", cast(t, table, "Cure Light Wounds", on).Healed, 3)
	check.Equal(t, "Heal gives the rest of 11", cast(t, table, "Heal", on).Healed, 8)
}

func TestBindingASpellTakesAWeekAnd100GoldALevel(t *testing.T) {
	work := check.Must(heroes.SpellWork(outfitted(t, "Elf", 12), *item(t, "Staff"), spell(t, "Fireball")))
	check.Equal(t, "terms", []any{work.Cost, work.Takes}, []any{rules.Coins{Gold: 300}, 3 * rules.Week})
	made := work.Item
	check.Equal(t, "item", []any{made.Name, made.Spell, made.Power, made.Usage, made.Is(rules.Magic), made.Price}, []any{"Staff of Fireball", "Fireball", 10, rules.UsageDie(6), true, rules.Coins{}})
	_, err := heroes.SpellWork(outfitted(t, "Cleric", 10), *item(t, "Staff"), spell(t, "Bless"))
	check.Equal(t, "a Cleric is refused", err != nil, true)
}
