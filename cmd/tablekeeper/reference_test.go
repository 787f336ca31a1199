package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

// A task is one section of the command reference. It has each command whose first
// word is among its own, unless an earlier task has that command whole.
type task struct {
	title    string
	commands []string
	examples []string
}

var tasks = []task{
	{"Rolling", []string{"roll", "r", "odds", "macro", "test", "save", "call"}, []string{
		"/roll dice:2d6+1", "/test stat:DEX edge:advantage reason:leaping the pit", "/call stat:WIS",
	}},
	{"Characters", []string{"character", "sheet", "party", "levelup", "hirelings"}, []string{
		"/character create name:Brom class:Fighter", "/character edit field:hp value:+2",
	}},
	{"Gear and money", []string{"inventory", "item", "coins", "shop", "gm treasure", "gm loot"}, []string{
		"/item buy name:Rope", "/item give name:Rope to:Mab", "/coins split amount:120",
	}},
	{"Fighting", []string{"fight", "attack", "defend", "gm morale"}, []string{
		"/fight start foes:3 goblins and an ogre", "/attack target:Goblin 2", "/fight strike foe:Ogre target:Brom",
	}},
	{"Harm, rest and magic", []string{"damage", "heal", "effect", "rest", "tend", "out-of-action", "cast", "spells", "banish"}, []string{
		"/damage amount:2d6 target:Brom", "/effect add name:poison duration:d4 hours", "/cast spell:Sleep target:goblins",
	}},
	{"Exploring", []string{"adventure", "room", "map", "delve", "encounter", "reaction", "time", "gm travel"}, []string{
		"/adventure generate rooms:12", "/room go room:7", "/time advance duration:10 minutes",
	}},
	{"The campaign's book", []string{"session", "note", "say", "todo", "gm waiting", "history", "undo"}, []string{
		"/note add title:The Drowned Rat text:An inn by the ford", "/say as:The innkeeper text:We are full.",
	}},
	{"Your own tables and rules", []string{"table", "homebrew"}, []string{"/table add name:Weather entries:rain; fog; sun"}},
	{"Running a campaign", []string{"campaign"}, []string{"/campaign start name:The Crypt game:heroes", "/campaign set setting:pace value:post"}},
	{"Help and privacy", []string{"help", "lookup", "privacy"}, []string{"/lookup name:Magic Missile"}},
	{"Only in DURF", []string{"durf"}, nil},
	{"Only in Swords & Six-Siders", []string{"sixsiders"}, nil},
	{"Only in Monsters & Magic", []string{"mm"}, nil},
}

// commonOptions mean the same in every command, and so are explained once.
var commonOptions = [][2]string{
	{"character", "Who acts, or is shown. It is your active character unless you name another of yours, or an ally. The GM can name anyone."},
	{"target", "Whom it is done to. It takes a list with commas, such as `Brom, Goblin 2`, a plural such as `goblins`, or `party`."},
	{"against", "The foe that makes a roll harder: one in the fight, a monster's name, or a bare number for its might."},
	{"using", "What you bring to a roll, such as `Brute Force` or `Push`. It is suggested from your sheet."},
	{"edge", "`advantage` or `disadvantage`, from the situation."},
	{"modifier", "A number added to the roll. The card says whether that made it harder or easier."},
	{"reason", "A few words for the card, to say what the roll is for."},
	{"quantity", "How many; 1 unless you say."},
	{"secret", "`me` shows it only to you, `gm` to you and the GM, and `blind` to the GM alone."},
}

const referenceOpening = `<!-- "make docs" writes this page from the commands' declarations. -->
# Commands

Type ` + "`/`" + ` in Discord and pick a command, and Discord then offers its options. An option in bold must be given.
A game's name in brackets marks what only some games have.

## Options that many commands share

| Option | Meaning |
|---|---|
`

func TestTheCommandReferenceMatchesTheDeclarations(t *testing.T) {
	want := reference(t, allGames(t))
	if *update {
		write(t, page("commands.md"), want)
	}
	if diff := cmp.Diff(read(t, page("commands.md")), want); diff != "" {
		t.Errorf("run make docs:\n%s", diff)
	}
}

func TestTheReferencesExamplesNameRealOptions(t *testing.T) {
	engine := bot.New(nil, allGames(t)...)
	for _, task := range tasks {
		for _, line := range task.examples {
			place := slices.IndexFunc(engine.Commands(), func(c bot.Command) bool { return strings.HasPrefix(line, "/"+c.Path+" ") })
			if place < 0 {
				t.Errorf("there is no such command as in %s", line)
				continue
			}
			for word := range strings.FieldsSeq(line) {
				name, _, isOption := strings.Cut(word, ":")
				if _, has := engine.Commands()[place].Option(name); isOption && !has {
					t.Errorf("%s has no option %s", line, name)
				}
			}
		}
	}
}

func taskOf(command bot.Command) int {
	if whole := slices.IndexFunc(tasks, func(t task) bool { return slices.Contains(t.commands, command.Path) }); whole >= 0 {
		return whole
	}
	first, _, _ := strings.Cut(command.Path, " ")
	return slices.IndexFunc(tasks, func(t task) bool { return slices.Contains(t.commands, first) })
}

func reference(t *testing.T, games []*bot.Game) string {
	rows := make([]string, len(tasks))
	for _, command := range bot.New(nil, games...).Commands() {
		place := taskOf(command)
		if place < 0 {
			t.Fatalf("/%s belongs to no task", command.Path)
		}
		rows[place] += commandRow(command, games)
	}
	text := referenceOpening
	for _, option := range commonOptions {
		text += fmt.Sprintf("| `%s` | %s |\n", option[0], option[1])
	}
	for i, task := range tasks {
		text += "\n## " + task.title + "\n\n"
		if len(task.examples) > 0 {
			text += "```\n" + strings.Join(task.examples, "\n") + "\n```\n\n"
		}
		text += "| Command | What it does | Options |\n|---|---|---|\n" + rows[i]
	}
	const settings = "\n## Campaign settings\n\nThe GM changes these with `/campaign set`.\n\n| Setting | Default |\n|---|---|\n"
	return text + settings + settingRows(games)
}

func commandRow(command bot.Command, games []*bot.Game) string {
	having := rules.Where(games, func(g *bot.Game) bool { _, has := g.Command(command.Path); return has })
	help := command.Help
	if tasks[taskOf(command)].examples != nil {
		help += only(having, games)
	}
	if command.Is.Has(bot.GMOnly) {
		help = "GM: " + help
	}
	var own, common []string
	for _, o := range command.Options {
		if slices.ContainsFunc(commonOptions, func(option [2]string) bool { return option[0] == o.Name }) {
			common = append(common, optionName(o))
			continue
		}
		taking := rules.Where(having, func(g *bot.Game) bool {
			theirs, _ := g.Command(command.Path)
			_, has := theirs.Option(o.Name)
			return has
		})
		own = append(own, optionLine(o)+only(taking, having))
	}
	if len(common) > 0 {
		own = append(own, strings.Join(common, ", "))
	}
	return fmt.Sprintf("| `/%s` | %s | %s |\n", command.Path, help, strings.Join(own, "<br>"))
}

func settingRows(games []*bot.Game) (text string) {
	all := slices.Concat(rules.Each(games, func(g *bot.Game) []bot.Setting { return g.Settings })...)
	for _, alike := range rules.Group(all, rules.NameOf) {
		having := rules.Where(games, func(g *bot.Game) bool { return rules.Knows(g.Settings)(alike[0].Name) })
		text += fmt.Sprintf("| %s%s | `%s` |\n", optionLine(alike[0].Option), only(having, games), alike[0].Default)
	}
	return text
}

func optionName(o bot.Option) string {
	if o.Required {
		return "**`" + o.Name + "`**"
	}
	return "`" + o.Name + "`"
}

func optionLine(o bot.Option) string {
	if len(o.Choices) > 0 {
		o.Help += " (`" + strings.Join(o.Choices, "`, `") + "`)"
	}
	return optionName(o) + ": " + o.Help
}

func only(some, all []*bot.Game) string {
	if len(some) == len(all) {
		return ""
	}
	return " [" + strings.Join(rules.Each(some, func(g *bot.Game) string { return g.Title }), ", ") + "]"
}
