package discord_test

import (
	"fmt"
	"strings"
	"testing"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

func menuOf(path, option string, most int, values ...string) bot.Card {
	card := bot.Card{Title: "A menu"}
	card.Ask(bot.Menu{Prompt: "Which", Action: bot.Do(path), Option: option, Most: most, Choices: rules.Each(values, bot.Choose)})
	return card
}

func TestAPickResetsItsMenuEvenIfItIsRefused(t *testing.T) {
	d, socket := connect(t, answering("menu", bot.Post(menuOf("roll", "dice", 1, "2+2", "d0"))))
	socket.Type("menu")
	card := d.Next("A menu")
	for pick, answer := range map[string]string{"2+2": "🎲 4", "d0": "🚫"} {
		socket.Pick(card, pick)
		lacks(t, d.Next("callback", asUpdate, "Which"), "embeds")
		d.Next("POST /webhooks", answer)
	}
}

func TestALatePickIsHeldAndThenResetsItsMenu(t *testing.T) {
	d, socket := connect(t, answering("menu", bot.Post(menuOf("roll", "dice", 1, "2+2"))))
	socket.Type("menu")
	card := d.Next("A menu")
	socket.With(sentAgo(old)).Pick(card, "2+2")
	d.Next("callback", asHeld)
	lacks(t, d.Next("PATCH", "@original", "Which"), "embeds")
	d.Next("POST /webhooks", "🎲 4")
}

func TestSeveralPicksArriveAsOneList(t *testing.T) {
	menu := answering("menu", bot.Post(menuOf("echo", "gear", 9, "Rope", "Oil", "Chalk")))
	d, socket := connect(t, menu, echoing(bot.Option{Name: "gear"}))
	socket.Type("menu")
	socket.PickSeveral(d.Next(`"min_values":1`, `"max_values":3`), "Rope", "Chalk")
	d.Next(asUpdate)
	d.Next("POST /webhooks", "gear=Rope, Chalk")
}

func TestAPickThatTurnsThePageNeedsNoReset(t *testing.T) {
	d, socket := connect(t)
	socket.Type("help")
	first := d.Next(private, "First steps")
	socket.Pick(first, "Dice")
	lacks(t, d.Next(asUpdate, "❔ Dice", "More help"), private)
	socket.With(sentAgo(old)).Pick(first, "Allies")
	d.Next(asHeld)
	d.Next("PATCH", "@original", "❔ Allies")
}

func TestAPrivatePageNeverReplacesACardThatTheTableSees(t *testing.T) {
	d, socket := connect(t, answering("menu", bot.Post(menuOf("help", "topic", 1, "Dice"))))
	socket.Type("menu")
	socket.Pick(d.Next("A menu"), "Dice")
	lacks(t, d.Next(asUpdate, "Which"), "embeds")
	d.Next("POST /webhooks", private, "❔ Dice")
}

func TestAMenuIsCutToWhatDiscordTakes(t *testing.T) {
	values := []string{"Rope", "Rope", strings.Repeat("a", 101)}
	for i := range 30 {
		values = append(values, fmt.Sprint("Room ", i+2))
	}
	d, socket := connect(t, answering("menu", bot.Post(menuOf("roll", "dice", 1, values...))))
	socket.Type("menu")
	menu := d.Next(`"value":"Rope"`, `"Room 25"`)
	lacks(t, menu, "Room 26")
	lacks(t, menu, "aaa")
}
