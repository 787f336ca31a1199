package content_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// fenced lets a case write ~~~ for a fence, which a raw string cannot hold.
func fenced(text string) string { return strings.ReplaceAll(text, "~~~", "```") }

var outlineCases = []adventureCase{
	{"under Keys", "---\ntitle: Tarn\n---\n# Hooks\nA debt.\n# Keys\n## 1. Hall\nCold.\n### Niche\nA cup.\n## 2. Well\n# After\nPay.",
		[]string{"title: Tarn", "keys: 1 2", "1 name: Hall", "1 text: Cold.¶¶Niche¶A cup.", "intro: Hooks¶A debt.¶¶After¶Pay."}},
	{"kinds of key", "# T\n### 1) A\n### 4a: B\n### Room 7 – C\n### B2 D\n### E. F\n### 12\n### 3.1 G\n### Area 9\n### 10.Hall",
		[]string{"title: T", "keys: 1 4a 7 B2 E 12 3.1 9 10", "7 name: C", "B2 name: D", "10 name: Hall"}},
	{"dice are no keys", "## d6 Omens\n## 1d4 Smells\n## D20 Names\n## 1. Hall\nCold.", []string{"keys: 1", "title: notes"}},
	{"unnumbered", "## Start\nGo.\n## Notable Locations\n### The Weir\nWet.\n### Mill\n## End\nDone.",
		[]string{"keys: 1 2", "1 name: The Weir", "2 name: Mill", "title: notes"}},
	{"numbered chapters", "# T\n## 1. Intro\nHi.\n## 2. Rooms\n### Hall\n### Well\n## 3. End", []string{"keys: 1 2", "1 name: Hall"}},
	{"numbered hooks", "# T\n## Hooks\n### 1. Debt\nOwed.\n### 2. Map\n### 3. Dream\n## The Cave\n### 1. Mouth\n### 2. Pool",
		[]string{"keys: 1 2", "1 name: Mouth", "intro: Hooks¶1. Debt¶Owed."}},
	{"two levels", "# T\n## Level 1\n### 1. A\n### 2. B\n## Level 2\n### 1. C\n## The Pit\n### 9. D",
		[]string{"keys: 1 2 1-2 9", "1-2 name: C", "note: Some rooms had the key of an earlier one, so they are now 1-2."}},
	{"keys in bold", "# T\nHi.\n\n**1. Hall.** Cold.\n\n**2 goblins** wait.\n\n**2. Well**\nDeep.",
		[]string{"keys: 1 2", "1 name: Hall", "1 foes: 2 Goblins", "2 text: Deep.", "intro: Hi."}},
	{"a list of rooms", "# T\n## Rooms\n1. **Hall:** Cold.\n2. Deep.", []string{"keys: 1 2", "1 name: Hall", "2 text: Deep."}},
	{"Watabou's Markdown", "# Tomb\n*Long ago.*\n\n1. A key.\n2. A rug.\n\n[Permalink](https://watabou.github.io/?seed=1)",
		[]string{"title: Tomb", "keys: 1 2", "1 text: A key."}},
	{"noise", "# T\n<!-- x -->\n## 1. A\n{: .wide}\n![[map.png]]\nSee [[People#Odo|Odo]].\n^id\n\n<div>Cold.</div>",
		[]string{"1 text: See Odo.¶¶Cold."}},
	{"wrapped lines", "## 1. A\nThe roof has\nfallen in.\nRain.\n\n> It is\n> wet.\n>\n> Very.",
		[]string{"1 text: The roof has fallen in.¶Rain.", "1 aloud: It is wet.¶¶Very."}},
}

var contentCases = []adventureCase{
	{"passages", "## 1. A\n> *One.*\n\n***Two.***\n\nRead aloud: Three.\n\n> **Read aloud:** Four.\n\n**Five.**",
		[]string{"1 aloud: One. | Two. | Three. | Four.", "1 text: Five."}},
	{"the GM's quotes", "## 1. A\n> [!warning] Pit\n> Deep.\n\n> GM note: lies.\n\n> **Ring**\n> Cursed.\n\n> Imp: 4 HP, 1 Armor, 8 STR",
		[]string{"!1 aloud", "1 text: Pit¶Deep.¶¶GM note: lies.¶¶Ring¶Cursed.¶¶Imp: 4 HP, 1 Armor, 8 STR", "note: These stat lines are only…"}},
	{"highlights", "## 1. A\n{: .highlight}\n> Seen.\n\n> Unseen.", []string{"1 aloud: Seen.", "1 text: Unseen."}},
	{"above a rule", "## 1. A\nSeen.\n\n---\n\nUnseen.\n## 2. B\nUnseen.\n\n---\n## 3. C", []string{"1 aloud: Seen.", "!2 aloud"}},
	{"counted foes", "## 1. A\nSix **orcs** and 1d6 [goblins](#goblin) argue. The orcs are winning. 3 skeletons watch.",
		[]string{"1 foes: 6 Orcs, 1d6 Goblins, 3 Skeletons"}},
	{"plurals", fenced("## 1. A\nFoes: 2 x Werewolf, d4 harpies, one orc, 3 geese\n\n" +
		"~~~monsters\nmonsters:\n  - {name: Goose, plural: Geese, hd: 1}\n~~~\n"),
		[]string{"1 foes: 2 Werewolves, d4 Harpies, 1 Orc, 3 Geese"}},
	{"named foes", "## 1. A\nAn ogre sleeps.\n## 2. B\nThe goblins have left a statue of a troll.\n## 3. C\n**Goblin tracks** in room 2.",
		[]string{"1 foes: 1 Ogre", "!2 foes", "!3 foes"}},
	{"unknown foes", "## 1. A\nTwo **porters** lean on a stone gargoyle.",
		[]string{"!1 foes", "note: These are not in the bestiary, so they are only in their rooms' text: porters."}},
	{"an encounter block", fenced("## 1. A\n~~~encounter\nname: Ambush\ncreatures:\n - 3: Goblin\n - Ogre\n~~~"),
		[]string{"1 foes: 3 Goblins, Ogre"}},
	{"lines of foes", "## 1. A\nFoes: two goblins, 3 cultists hd 2\n## 2. B\n**Monsters:** 2 orcs at dice\n## 3. C\n3 orcs, dead.\n\nFoes: none",
		[]string{"1 foes: 2 Goblins, 3 cultists hd 2", "!1 text", "2 foes: 2 Orcs",
			"2 text: Monsters: 2 orcs at dice", "!3 foes"}},
	{"own monsters", "## 1. A\nIn the muck wait 3 mudlarks (AC 7, HD 2).\n## 2. B\n> **Bog-wight**\n> AC 5, HD 3\n## 3. C\n2 eelmen\n" +
		"# Monsters\n" + piped("Name|HD", "Eelman|2") + "\n#### Silt hag\nAC 7, HD 4",
		[]string{"1 foes: 3 Mudlarks", "2 foes: Bog-wight", "!2 aloud", "3 foes: 2 × Eelman",
			"note: Its own monsters: Eelman, Silt hag, Mudlark and Bog-wight."}},
	{"figures in a sentence", "## 1. A\n**Elf King** (AC 5 [14], HD 4+1, ML 12) sits with **d4+1 zombies**.",
		[]string{"1 foes: Elf King, d4+1 Zombies"}},
	{"other marks after a label", "## 1. A\n**Trap.** A pit, DEX or d6\n\n- **Treasure** — 5 gp, a ring",
		[]string{"1 trap: A pit/DEX/d6", "1 treasure: 5 gp, a ring"}},
	{"a block of monsters", fenced("## 1. A\n2 eels\n\n~~~monsters\nmonsters:\n  - {name: Eel, hd: 2}\n~~~\n"),
		[]string{"1 foes: 2 Eels"}},
	{"a wrong block", fenced("## 1. A\n2 eels\n\n~~~monsters\nmonsters:\n  - {name: Eel, hd: x}\n~~~\n"),
		[]string{"!1 foes", "intro: monsters:¶- {name: Eel, hd: x}", "note: This game cannot use the block…"}},
	{"traps", "## 1. A\nTrap: the font, DEX or 1d6.\nTrap: a net\n## 2. B\n- **Trap:** Gas. Constitution save or take 2d6 poison damage.\n" +
		"## 3. C\n### Trap\nSleep for 1d4 hours.\n## 4. D\nTrap: a beam, 1d4\n## 5. E\nTrap: a cage, 1d4 rats",
		[]string{"1 trap: the font/DEX/d6", "1 text: Trap: a net", "2 trap: Gas. Constitution save or take 2d6 poison damage./CON/2d6",
			"3 trap: Sleep for 1d4 hours.//0", "4 trap: a beam, 1d4//d4", "5 trap: a cage, 1d4 rats//0"}},
	{"treasure", "## 1. A\nTreasure: 120 gp, a bell.\n## 2. B\nLoot:\n- 5 sp\n- a cup\n\nDust.\n## 3. C\nA sack holds 1,200 cp. He pays 50 gp.",
		[]string{"1 treasure: 120 gp, a bell", "2 treasure: 5 sp, a cup", "2 text: Dust.", "3 treasure: 1,200 cp"}},
	{"pictures", "## 1. A\nPicture: https://a.example/b_c.png\n## 2. B\n![](https://a.example/d.png)\n## 3. C\nPicture: e.png",
		[]string{"1 picture: https://a.example/b_c.png", "2 picture: https://a.example/d.png", "3 text: Picture: e.png", "note: Line 6: a picture…"}},
	{"tables", "# T\n## Rumours (d2)\n1. Gold\n2. Ghosts\n## Random encounters\n" + piped("**d4**|**Who**", "**1–3**|d4 rats", "4|Odo") +
		"\n## Prices\n" + piped("Item|Cost", "Ale|1") + "\n## 1. A\n2d6 bats hang here:\n- asleep\n- hungry",
		[]string{"table Rumours: d2: 1 Gold; 2 Ghosts", "table Random encounters: d4: 1–3 d4 rats; 4 Odo", "wandering: Random encounters",
			"intro: Prices¶Item · Cost¶Ale · 1", "!table Room", "!table Prices"}},
	{"a chosen table", "# T\nWandering: Night\n## Night\n" + piped("d2|Who", "1|Owl", "2|Bat") + "\n## 1. A", []string{"wandering: Night"}},
	{"a table with a gap", "# T\n## Wandering\n" + piped("d4|Who", "1|Owl", "4|Bat") + "\n## 1. A",
		[]string{"!table", "intro: Wandering¶d4 · Who¶1 · Owl¶4 · Bat", "note: Line 3: this table cannot be rolled…"}},
	{"a table of one row",
		"# T\n## Omens\n" + piped("d6|Omen", "1-6|Crows") + "\n## Wandering monsters\n- 2 orcs\n## 1. A",
		[]string{"table Omens: d6: 1–6 Crows", "table Wandering monsters: d1: 1 2 orcs",
			"wandering: Wandering monsters"}},
	{"one row that does not fill its die", "# T\n## Omens\n" + piped("d6|Omen", "1|Crows") + "\n## 1. A",
		[]string{"table Omens: d1: 1 Crows", "note: Line 3: …"}},
	{"a table with no rows", "# T\n## Omens\n" + piped("d6|Omen") + "\n## 1. A",
		[]string{"!table", "note: Line 3: this table cannot be rolled…"}},
	{"a gap in a table that is not of wanderers", "# T\n## Omens\n" + piped("d4|Omen", "1|Owl", "4|Bat") + "\n## 1. A",
		[]string{"!table", "note: Line 3: this table cannot be rolled…"}},
	{"one item under talk of rolling", "## 1. A\nThe guards are wandering about.\n\n- Foes: 2 orcs",
		[]string{"!table", "!note", "1 foes: 2 Orcs"}},
	{"an edited export", "---\nguess: no\n---\n# T\n## Rooms\n### 1. A\n3 orcs, 5 gp, door to area 2.\n### B\n**2 goblins**, to [1](#1-a).\n\n" +
		"Trap: pit, DEX or d6\n\n> **Eel**\n> AC 7, HD 2",
		[]string{"!1 foes", "!1 treasure", "2 foes: 2 Goblins, Eel", "2 trap: pit/DEX/d6", "2>1: open", "!2 aloud"}},
}

const threeRooms = "\n## 2. Well\n## 3. Old Crypt\n## 4. Loft\n"

var exitCases = []adventureCase{
	{"a line", "## 1. A\nExits: North, stuck door → 2 Well · secret door east to Old Crypt (behind the altar); stairs to 4, south to outside" + threeRooms,
		[]string{"1>2: stuck north", "1>3: secret east behind the altar", "1>4: stairs", "1>: open south", "!1 text"}},
	{"a list", "## 1. A\n**Exits:**\n- North: room 2\n- West (3)\n- 4" + threeRooms, []string{"1>2: open north", "1>3: open west", "1>4: open"}},
	{"bare keys", "## 1. A\nExits: 2, 3 and 4" + threeRooms, []string{"1>2: open", "1>3: open", "1>4: open"}},
	{"joined by and", "## 1. A\nExits: door north to 2 and secret door east to 3. Stairs to 4." + threeRooms,
		[]string{"1>2: door north", "1>3: secret east", "1>4: stairs"}},
	{"a lost room", "## 1. A\nExits: north to 9, south to 2" + threeRooms,
		[]string{"1>2: open south", "1 text: Exits: north to 9, south to 2", "note: Line 2: I cannot tell which room…"}},
	{"prose", "## 1. A\n2 orcs. A locked door leads to [2](#2-well). Steps go up to [[#4. Loft|the loft]].\n\n" +
		"- **Secret door.** It is behind the tun, to area 3." + threeRooms, []string{"1>2: locked", "1>4: stairs", "1>3: secret"}},
	{"in brackets", "## 1. A\nA north door (to 2), and stairs (area 4). Odo has the key (room 3)." + threeRooms,
		[]string{"1>2: door north", "1>4: stairs", "!1>3"}},
	{"no way", "## 1. A\nThe orcs shout to room 2 for help, and have up to 3 dogs." + threeRooms, []string{"!1>"}},
	{"from both ends", "## 1. A\nExits: north to 2\n## 2. B\nExits: secret door south to 1", []string{"1>2: secret north", "2>1: secret south"}},
	{"Mermaid", fenced("~~~mermaid\nflowchart LR\nA[1. Hall] <--> B(Well) -->|locked| 3\nA -.-> Room_04\nA --> Z[Town]\n~~~\n## 1. A") + threeRooms,
		[]string{"1>2: open", "2>3: locked", "1>4: secret", "note: Line 1: I passed over 1 arrow…"}},
	{"a typed map", fenced("## 1. A\nExits: north to 3 (a panel)"+threeRooms) + "```map\n3.#.....\nS##.....\n1.+.(2).\n~o#.....\n^##.....\n```",
		[]string{"1 floor: [{{0 2} 2 2}] round false", "2 floor: [{{3 0} 5 5}] round true", "1>2: door east", "1>3: secret north a panel",
			"1>: stairs south the way out", "1>2 path: [{2 2}] [{{2 2} door east}]", "scenery: {[] [{0 3}] [{1.5 3.5}]}", "keys: 1 2 3 4"}},
}

func TestRoomsAreFoundAsPeopleKeyThem(t *testing.T) { checkAdventures(t, outlineCases) }

func TestWhatIsInARoomIsRead(t *testing.T) { checkAdventures(t, contentCases) }

func TestExitsAreRead(t *testing.T) { checkAdventures(t, exitCases) }

func TestAFileMayBeOneRoom(t *testing.T) {
	c := adventureCase{"one room", "Seen.\n\n---\n\n# Notes\nUnseen.", []string{"keys: 4", "4 aloud: Seen.", "4 text: Notes¶Unseen."}}
	checkDescription(t, c, described("Room_04.md", c.file, heroesGame()))
}

func TestAStatLineThatTheGameCannotUseStaysAsText(t *testing.T) {
	c := adventureCase{"Six-Siders", "## 1. A\n> **Bog-goblin**\n> AC 5, HD 3", []string{
		"1 text: Bog-goblin¶AC 5, HD 3", "!1 foes", "!1 aloud", "note: These stat lines are only the GM's text…",
	}}
	checkDescription(t, c, described("notes.md", c.file, sixSidersGame()))
}

func TestTheManualsAdventureIsReadAsItSays(t *testing.T) {
	page, err := os.ReadFile("../docs/adventure-files.md")
	if err != nil {
		t.Fatal(err)
	}
	file := ""
	for _, example := range regexp.MustCompile("(?s)````markdown\n(.*?)````").FindAllStringSubmatch(string(page), -1) {
		file += example[1] + "\n"
	}
	checkAdventures(t, []adventureCase{{"the manual", file, []string{
		"title: The Ice House", "keys: 1 2 3", "1 foes: 2 Goblins", "1 aloud: Straw…",
		"2 trap: the icicles fall/DEX/d6", "3 foes: Frost Eel", "3 treasure: 120 gp, a silver ladle worth 50 gp",
		"1>2: door east", "2>3: secret east behind the ice",
		"3 floor: [{{11 1} 5 5}] round true", "wandering: Wandering monsters", "!note: Line",
	}}})
}
