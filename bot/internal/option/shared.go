package option

import (
	"tablekeeper/bot"
	"tablekeeper/rules"
)

// These have one meaning in every command and game. Those with no help get it
// from the command that declares them.
var (
	Edge     = Choice("edge", "Advantage or disadvantage from the situation", rules.Advantage, rules.Disadvantage)
	Modifier = Number("modifier", "A number added to the roll", -100, 100)
	Reason   = Text("reason", "What the roll is for")
	Secret   = Choice("secret", "Who sees it: me, me and the gm, or blind for the GM alone", bot.Secrecies()...)

	Against   = Text("against", "")
	Amount    = Text("amount", "")
	Attack    = Text("attack", "")
	Character = Text("character", "")
	Chosen    = Text("choice", "")
	Duration  = Text("duration", "")
	Foe       = Text("foe", "")
	Foes      = Text("foes", "")
	Kind      = Text("kind", "")
	Name      = Text("name", "")
	Spell     = Text("spell", "")
	Stat      = Text("stat", "")
	Target    = Text("target", "")
	Using     = Text("using", "")
	Weapon    = Text("weapon", "")
)

// These are carried only by controls.
var (
	ID     = Text("id", "")            // of the request that it answers
	Answer = Text("answer", "")        // to a question
	Fight  = Text("fight", "")         // that it was posted in
	Round  = Number("round", "", 0, 0) // that it was posted in
	Page   = Number("page", "", 0, 0)  // of a long list
	Since  = Number("since", "", 0, 0) // the game time at which a rest began
	Made   = Number("made", "", 0, 0)  // the attacks that had been made when it was posted
)
