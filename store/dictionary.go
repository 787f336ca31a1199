package store

// The dictionary is text that a packed value may refer to in place of spelling it
// out, which is what makes it worth while to pack one of a few hundred bytes. It
// has no meaning to the store, and text that is unlike it only packs less well.
//
// It is a stored format: once released, not one byte of it may change, or the rows
// that were packed with it cannot be read. A better one must take the next ID, and
// the decoder must be given both.
const dictionaryID = 1

const dictionary = `` +
	// Sheets.
	`{"id":"#2","name":"","player":"1","stats":{"CHA":10,"CON":11,"DEX":12,"INT":13,"STR":14,"WIS":15,"WIL":2},` +
	`"pack":[{"name":"Dagger","kind":"weapon","tags":["light","medium","heavy","ranged","blunt"],"price":{"gp":5},"quantity":1,"equipped":true},` +
	`{"name":"Potion of Healing","aliases":["","kind":"armor","kind":"gear","usage":6,"tags":["magic"],"quantity":1}],"purse":{"gp":100},` +
	`"race":{"name":"Human","class":{"name":"Fighter","level_hp":4,"hit_die":8,"damage":"d8","unarmed":"d4","uses":["leather","mail","plate","shield"],` +
	`"favours":["STR","DEX"],"features":[{"name":"","power":"","stats":["CON","WIS"]}]},"spells":["effects":[{"name":"",` +
	`"level":1,"hp":{"now":7,"max":7},"alignment":"Neutral","languages":["Common"]},"before":{"id":"#","after":{"id":"#` +

	// Fights and waiting requests.
	`{"id":"#1","round":1,"turn":1000,"seats":[{"id":"#2","rank":1000,"attacks":1},{"id":"#1.1","rank":2000,"acted":true},{"id":"#1.2","rank":3000}],` +
	`"came":4}{"hero":"#2","fight":"#1","action":1,"swing":{"weapon":"Sword","damage":"d6","bonuses":[{"reason":"magic weapon","amount":0}],` +
	`"wounds":[{"on":{"foe":{"id":"#","lost":2}]}"armor":{"now":3,"max":3},"skill":3,"morale":7,"down":true,` +
	`{"id":"#1","who":"#2","foes":[{"id":"#1.1","name":"Goblin 1","kind":"Goblin","hd":1,"text":"","hp":{"now":4,"max":6}}],"detail":{"horde":1}}` +
	`{"on":"the GM","who":["#2"],"foes":["#1.1"],"fight":true,"id":"#1","kind":"strike","card":{"author":"` +
	`"channel":"1","during":"#1"}"place":"1","quarry":"#2","powers":[{"name":"","when":"told","steps":[{"apply":"","with":{"name":"","stat_bonus":-1,` +
	`"occasions":["attack","defence"]}}]}],"hd":1,"tags":["evil"],{"label":"Parry","action":{"path":"defend","options":{"character":"#2","id":"#1","using":"Parry"}}},` +

	// Cards.
	`"fields":[{"name":"","value":""}],"footer":"","menus":[{"prompt":"","option":"target","choices":[{"label":"","value":"#","note":"` +
	`"tone":"hushed","private":true},{"author":"","title":"🔒 A secret roll","tone":"hushed","buttons":[` +
	`{"label":"Peek","action":{"path":"peek","options":{"action":"1"}}},{"label":"Reveal","action":{"path":"reveal","options":{"action":"1"}}}]}],"withheld":[` +
	`{"label":"Undo","action":{"path":"undo","options":{"action":"1"}}},{"label":"Again","action":{"path":"roll","options":{"dice":"` +
	`{"title":"⚔️ The fight with 4 × is over","lines":["Beaten: ","Left: {"title":"⚔️ A fight begins","title":"🔒 The foes",` +
	`{"label":"Attack ","action":{"path":"attack","options":{"round":"1","target":"#1.1"}},"likely":true},` +
	`{"label":" strikes ","action":{"path":"fight strike","options":{"foe":"#1.1","round":"1","target":"#2"}},"likely":true},` +
	`{"label":"Next","action":{"path":"fight next","options":{"at":"#1/1/1000/0"}}}],"key":"tracker #1","update":true}` +
	`{"messages":[{"title":"⚔️ Round 1: the foes","buttons":[{"label":"Tracker","action":{"path":"fight show","options":{"fight":"#1"}}}],"calls":["1` +
	`","title":"⚖️ Fate: , exactly ","Exactly on the stat. The GM decides, and adds a twist."],"buttons":[` +
	`{"label":"Success","action":{"path":"answer fate","options":{"answer":"success","id":"#1"}}},` +
	`{"label":"Failure","action":{"path":"answer fate","options":{"answer":"failure","id":"#1"}}}],"key":"#1"}],"outcome":"fate","total":1` +
	`","title":"🛡️ is attacked","tone":"waiting","buttons":[{"label":"Defend","action":{"path":"defend","options":{"character":"#2","id":"#1"}},"likely":true},` +
	`{"label":"GM: cancel","action":{"path":"waiting cancel","options":{"id":"#1"}}}],"calls":["1"],"key":"#1"}]}` +
	`"buttons":[{"label":"Lucky","action":{"path":"luck","options":{"character":"#2","id":"#1"}}}]` +
	`","title":"💚 Healed","tone":"good","lines":["💚 \u00011\u0001 healing · \u0001HP 1","title":"🌟 Critical success:  × 2 critical = \u0001` +
	`","title":"❌ Failure: DEX defence against ","tone":"bad","lines":["🎲 \u000118\u0001, over DEX 1\u0001, needing ` +
	`","50% chance","💥 d4 (1) = \u00011\u0001 damage · ▰▰▰▰▰▰▰▰▱▱▱▱▱▱▱ \u0001HP 1/1\u0001"]}],"outcome":"failure","total":1` +
	`{"messages":[{"author":"","title":"✅ Success: Sword attack on ","tone":"good","lines":["🎲 \u00018\u0001, under STR 1` +
	`","65% chance","💥 d6 (1) = \u00011\u0001 damage to  1 · \u0001 is down\u0001"]}],"outcome":"success","total":1` +

	// The events of a card.
	`{"folded":[{"author":"{"title":"⚔️ Round 1: the foes","private":true}],"events":[{"kind":"titled","who":"","what":"✨ "},{"kind":"began","who":"","effect":{"name":"","until":1,"turn":99999,"condition":""},"left":1},` +
	`{"kind":"ended","who":"","what":""},{"kind":"noted","what":""},{"kind":"healed","who":"","source":"d4 (1)"},"details":["` +
	`{"kind":"mentioned","who":"","what":"initiative","rival":{"name":"","odds":[{"outcome":"miss","relation":"needing","score":6},"chance":0.3333333333333333},` +
	`"events":[{"kind":"rolled","who":"","what":"STR defence against ","roll":{"outcome":"failure","faces":[{"value":1}],"total":1,"goal":{"relation":"over",` +
	`"steps":[{"text":"− 1 armor","amount":-1}]},"state":{"health":"HP 1/1","pool":{"now":1,"max":1},"down":true}}]}],"outcome":"failure","total":1` +
	`"events":[{"kind":"rolled","who":"","what":" attack on ","roll":{"outcome":"success","passed":true,"faces":[{"value":1},{"value":1,"dropped":true}],` +
	`"terms":[{"amount":1}],"total":1,"goal":{"relation":"under","name":"STR","score":1},` +
	`"modifiers":[{"reason":", HD 1","roll":1},{"reason":"","edge":"advantage"}],"chance":0.5},"attack":true,"other":" 1"},"defence":true,"other":"` +
	`{"kind":"damaged","who":"","amount":{"throw":{"formula":"d6","faces":[1]}},"state":{"down":true},"hostile":true},` +
	`{"kind":"hit","who":""}]}],"outcome":"success","total":1`
