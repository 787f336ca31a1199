package commands_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"tablekeeper/bot"
	"tablekeeper/bot/bottest"
	"tablekeeper/bot/discord"
	"tablekeeper/bot/terminal"
	"tablekeeper/rules"
	"tablekeeper/rules/dice"
	"tablekeeper/store"
)

func TestTreasureInEveryGame(t *testing.T) {
	all := games(t)
	for _, topic := range []string{"loot", "hoards", "shop"} {
		t.Run(topic, func(t *testing.T) { playEverywhere(t, all, topic+".txt", nil) })
	}
}

// A sitting sends requests straight to an engine, so that it can press a control that has since been redrawn.
type sitting struct {
	t    *testing.T
	db   *store.Store
	game *bot.Game
	sent int
}

func (s *sitting) try(from string, action bot.Action) bot.Reply {
	s.t.Helper()
	s.sent++
	reply, err := bot.New(s.db, s.game).Do(s.t.Context(), bot.Request{
		Action: action, ID: strconv.Itoa(s.sent), Guild: "guild", Channel: "table", At: time.Unix(1e9, 0), Pressed: true,
		From: bot.Person{ID: from, Name: from, Admin: from == "gm"}, Dice: dice.Seeded(1), Picks: dice.Seeded(2),
	})
	if err != nil {
		s.t.Fatal(err)
	}
	return reply
}

func (s *sitting) do(from string, action bot.Action) bot.Reply {
	s.t.Helper()
	reply := s.try(from, action)
	if reply.Refused {
		s.t.Fatalf("%v was refused: %v", action, reply.Card().Lines)
	}
	return reply
}

func (s *sitting) create(player, name string) {
	s.t.Helper()
	action := bot.Do("character create", "name", name)
	if s.game.ID != "durf" {
		action = action.With("class", "Fighter")
	}
	s.do(player, action)
}

// control finds a button, or a menu with a choice picked, by its label.
func control(t *testing.T, reply bot.Reply, label string) bot.Action {
	t.Helper()
	for _, message := range reply.Messages {
		for _, button := range message.Buttons {
			if button.Label == label {
				return button.Action
			}
		}
		for _, menu := range message.Menus {
			if i := slices.IndexFunc(menu.Choices, func(c bot.Choice) bool { return c.Label == label }); i >= 0 {
				return menu.Stored().Picked([]string{menu.Choices[i].Value})
			}
		}
	}
	t.Fatalf("no control is labelled %s in\n%s", label, textOf(reply))
	return bot.Action{}
}

func textOf(reply bot.Reply) string { return (&terminal.Answer{Reply: reply}).Text(terminal.Plain) }

func (s *sitting) expect(from string, action bot.Action, want string) {
	s.t.Helper()
	if got := textOf(s.try(from, action)); !strings.Contains(got, want) {
		s.t.Fatalf("%s sent %v, and wanted %q:\n%s", from, action, want, got)
	}
}

func TestLootUnderDoublePressesAndARestart(t *testing.T) {
	for _, game := range games(t) {
		t.Run(game.ID, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "table.db")
			s := &sitting{t: t, game: game, db: openStore(t, path)}
			s.create("ann", "Ada")
			s.create("bob", "Bo")
			card := s.do("gm", bot.Do("gm loot", "things", "10 gp, 5 garnets worth 10 gp each, a ring"))
			if rows := discord.Render(card.Messages[0]).Components; len(rows) != 4 {
				t.Errorf("Discord is sent %d rows, want one of buttons and three menus", len(rows))
			}
			garnet, ring, share := control(t, card, "Garnet"), control(t, card, "Ring"), control(t, card, "Share out")
			s.expect("ann", garnet, "4 × Garnet")
			s.expect("ann", garnet, "pressed already")

			if err := s.db.Close(); err != nil {
				t.Fatal(err)
			}
			s.db = openStore(t, path)
			s.expect("ann", garnet, "pressed already")
			s.expect("bob", ring, "Bo took Ring")
			s.expect("gm", ring.With("character", "Ada"), "taken already")
			s.expect("ann", share, "5 gp and 2 × Garnet each")
			s.expect("bob", share, "That loot is gone")

			buy := control(t, s.do("ann", bot.Do("shop", "kind", "weapon")), "Dagger")
			s.expect("ann", buy, "Bought so far")
			s.expect("ann", buy, "pressed already")
		})
	}
}

func openStore(t *testing.T, path string) *store.Store {
	db, err := store.Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

func TestOnlyTheLatestLootIsKept(t *testing.T) {
	s := &sitting{t: t, game: games(t)[0], db: bottest.Store(t)}
	s.create("ann", "Ada")
	first := s.do("gm", bot.Do("gm loot", "things", "a spoon"))
	second := s.do("gm", bot.Do("gm loot", "things", "a fork"))
	for range 18 {
		s.do("gm", bot.Do("gm loot", "things", "1 gp"))
	}
	s.expect("gm", bot.Do("gm loot", "things", "1 gp"), "Left behind")
	s.expect("ann", control(t, first, "Spoon"), "That loot is gone")
	s.expect("ann", control(t, second, "Fork"), "Ada took Fork")

	first = s.do("gm", bot.Do("gm treasure"))
	second = s.do("gm", bot.Do("gm treasure"))
	for range 9 {
		s.do("gm", bot.Do("gm treasure"))
	}
	s.expect("gm", control(t, first, "Post the loot card"), "too old")
	s.expect("gm", control(t, second, "Post the loot card"), "Take one")
}

// An account is what a stored sheet of DURF or Six-Siders says of gold.
type account struct {
	Name, Player, Status string
	Purse                rules.Coins
	Earned, Entrusted    int
	Pending, Change      int
}

func (s *sitting) accounts() (all []account) {
	err := s.db.Read(s.t.Context(), "guild", func(tx *store.Tx) error {
		docs, err := tx.List("default", "character")
		for _, doc := range docs {
			all = append(all, account{})
			if err := json.Unmarshal(doc.Body, &all[len(all)-1]); err != nil {
				return err
			}
		}
		return err
	})
	if err != nil {
		s.t.Fatal(err)
	}
	return all
}

// A ledger plays random dealings with gold, and keeps its own count of what was found.
type ledger struct {
	*sitting
	random dice.Roller
	found  int // in copper
	buried int // what had counted for those who died
}

// counted is how much, in copper, has counted toward the levels of each living character.
func (l *ledger) counted() map[string]int {
	counted := map[string]int{}
	for _, a := range l.living() {
		counted[a.Name] = a.Earned + a.Entrusted
		if l.game.ID == "durf" {
			counted[a.Name] = 100*a.Pending + a.Change
		}
	}
	return counted
}

func (l *ledger) living() []account {
	return rules.Where(l.accounts(), func(a account) bool { return a.Status == "" })
}

const ledgersAlly = "Mule"

func (l *ledger) hire() {
	figures := map[string]string{"durf": "skill 1", "sixsiders": "M1"}
	l.do("gm", bot.Do("fight add", "allies", ledgersAlly+" "+figures[l.game.ID]))
}

func (l *ledger) find(coins rules.Coins, who account) {
	l.found += coins.Worth()
	switch amount := coins.String(); l.random.Roll(6) {
	case 1:
		l.do("gm", bot.Do("coins split", "amount", amount))
	case 2:
		l.do("gm", bot.Do("coins split", "amount", amount, "stash", "true"))
	case 3, 4:
		card := l.do("gm", bot.Do("gm loot", "things", amount))
		l.do(who.Player, control(l.t, card, dice.Pick(l.random, []string{"Every coin", "Share out", "Stash the rest"})))
	default:
		l.do(who.Player, control(l.t, l.do("gm", bot.Do("gm loot", "things", "a ruby worth "+amount)), "Ruby"))
		l.do(who.Player, bot.Do("item sell", "name", "Ruby", "stash", strconv.FormatBool(l.random.Roll(2) == 1)))
	}
}

// handOver moves coins in a way that counts for nobody. It is refused if they are not there.
func (l *ledger) handOver(amount string, who account) {
	switch l.random.Roll(6) {
	case 1, 2:
		l.try(who.Player, bot.Do("coins stash", "amount", amount))
	case 3:
		l.try(who.Player, bot.Do("coins give", "amount", amount, "to", dice.Pick(l.random, l.living()).Name))
	case 4:
		l.try(who.Player, bot.Do("coins give", "amount", amount, "to", ledgersAlly))
	case 5:
		l.try("gm", bot.Do("coins give", "amount", amount, "character", ledgersAlly, "to", who.Name))
	default:
		l.do("gm", bot.Do("character retire", "character", ledgersAlly))
		l.hire()
	}
}

func (l *ledger) bury(who account) {
	l.buried += l.counted()[who.Name]
	death := l.do("gm", bot.Do("character edit", "character", who.Name, "field", "status", "value", "dead"))
	l.create(who.Player, fmt.Sprint("Heir ", l.sent))
	l.try(who.Player, bot.Do("coins give", "amount", "3", "character", who.Name, "to", l.living()[0].Name))
	if strings.Contains(textOf(death), "Loot the body") {
		l.try(who.Player, control(l.t, death, "Loot the body"))
	}
}

func (l *ledger) step() {
	who := dice.Pick(l.random, l.living())
	coins := rules.Coins{Gold: 2 + l.random.Roll(60), Silver: l.random.Roll(12) - 1, Copper: l.random.Roll(4) - 1}
	switch roll := l.random.Roll(20); {
	case roll <= 5:
		l.find(coins, who)
	case roll <= 14:
		before := fmt.Sprint(l.counted())
		l.handOver(coins.String(), who)
		if after := fmt.Sprint(l.counted()); after != before {
			l.t.Fatalf("request %d only moved coins, but what has counted went from %s to %s", l.sent, before, after)
		}
	case roll <= 17:
		l.try(who.Player, bot.Do("coins take", "amount", coins.String()))
	case roll <= 19:
		l.try(who.Player, bot.Do("coins split"))
	default:
		l.bury(who)
	}
}

func TestGoldCountsTowardALevelExactlyOnce(t *testing.T) {
	for _, game := range games(t)[1:3] {
		for seed := range uint64(4) {
			t.Run(fmt.Sprint(game.ID, seed), func(t *testing.T) {
				l := &ledger{sitting: &sitting{t: t, game: game, db: bottest.Store(t)}, random: dice.Seeded(seed)}
				for _, player := range []string{"ann", "bob", "cat"} {
					l.create(player, "Hero "+player)
				}
				l.do("gm", bot.Do("fight start"))
				l.hire()
				for range 120 {
					l.step()
				}
				// Treasure in the stash counts once it is taken out, so the stash is emptied to the last copper.
				for copper := 1 << 20; copper > 0; copper /= 2 {
					l.try("ann", bot.Do("coins take", "amount", fmt.Sprint(copper, " cp")))
				}
				counted := l.buried
				for _, copper := range l.counted() {
					counted += copper
				}
				if counted != l.found || counted == 0 {
					t.Errorf("%d cp of treasure was found, and %d cp has counted", l.found, counted)
				}
			})
		}
	}
}

func TestLootAndTheStashGoWithAnExport(t *testing.T) {
	table := terminal.New(bottest.Engine(t, games(t)...), dice.Seeded(1))
	export := play(t, table, `@gm /campaign start name:Trial game:durf
@ann /character create name:Ada
/coins stash 5
@gm /gm loot things:7 gp, a key, a cursed ruby worth 50 gp
@ann pick Key
@gm /campaign export`)
	path := filepath.Join(t.TempDir(), "trial.json")
	if err := os.WriteFile(path, export.Card().File.Data, 0o600); err != nil {
		t.Fatal(err)
	}
	table = terminal.New(bottest.Engine(t, games(t)...), dice.Seeded(1))
	award := play(t, table, "@gm /campaign import file:"+path+`
/gm loot
@ann pick Every coin
/coins take 5
@gm /durf xp`)
	if got := textOf(award.Reply); !strings.Contains(got, "Ada · 7 XP gained") {
		t.Errorf("want XP for the loot's 7 gp and none for Ada's own 5, but got:\n%s", got)
	}
	if got := textOf(play(t, table, "/item secrets").Reply); !strings.Contains(got, "Ruby · cursed") {
		t.Errorf("the curse was lost:\n%s", got)
	}
}
