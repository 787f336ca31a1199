package notes

import (
	"strings"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

// openForm opens the form of the note that a button carries, or else of a new one.
func openForm(c *bot.Call) (bot.Reply, error) {
	if !whichOption.Given(c) {
		return newForm(c, &note{Kind: journal}), nil
	}
	n, err := chosenToChange(c)
	if err != nil {
		return bot.Reply{}, err
	}
	return editForm(c, n), nil
}

func newForm(c *bot.Call, n *note) bot.Reply {
	title := titleInput(titleOption.Name, n)
	form := &bot.Form{Title: "A new note"}
	if c.IsGM() {
		form.Action = bot.Do("note save")
		form.Inputs = []bot.Input{title, kindOrHiddenInput(n), textInput(n), gmTextInput(n), pictureInput(n)}
	} else {
		form.Action = bot.Do("note add")
		form.Inputs = []bot.Input{title, kindInput(n), textInput(n), pictureInput(n)}
	}
	return bot.Reply{Form: form}
}

func editForm(c *bot.Call, n *note) bot.Reply {
	inputs := []bot.Input{titleInput(renameOption.Name, n), kindInput(n), textInput(n)}
	if c.IsGM() {
		inputs = append(inputs, gmTextInput(n))
	}
	inputs = append(inputs, pictureInput(n))
	return bot.Reply{Form: &bot.Form{Title: "Change a note", Action: about(n, "note change"), Inputs: inputs}}
}

func titleInput(name string, n *note) bot.Input {
	return bot.Input{Option: name, Label: "Title", Value: n.Title, Required: true, Max: longestTitle}
}

func kindInput(n *note) bot.Input {
	choices := rules.Each(kinds, func(k kind) bot.Choice {
		return bot.Choice{Label: k.icon() + " " + k.label(), Value: string(k)}
	})
	return bot.Input{
		Option: kindOption.Name, Label: "Kind", Value: string(n.Kind), Required: true,
		Select: &bot.Select{Choices: choices},
	}
}

// hiddenPrefix begins the value of a kind that is picked for a hidden note.
const hiddenPrefix = "hidden "

// kindOrHiddenInput lists each kind twice, open and hidden. A form holds five inputs,
// so the GM's has no room to ask the two apart.
func kindOrHiddenInput(n *note) bot.Input {
	input := kindInput(n)
	input.Hint = "No player knows of a hidden note until you reveal it."
	for _, k := range kinds {
		choice := bot.Choice{Label: "🔒 Hidden " + strings.ToLower(k.label()), Value: hiddenPrefix + string(k)}
		input.Select.Choices = append(input.Select.Choices, choice)
	}
	if n.Hidden {
		input.Value = hiddenPrefix + input.Value
	}
	return input
}

// saveForm plays the GM's form for a new note as the /note add that it stands for.
func saveForm(c *bot.Call) (bot.Reply, error) {
	picked, isHidden := strings.CutPrefix(c.Text(kindOption.Name), hiddenPrefix)
	action := kindOption.Set(c.With(), kind(picked))
	action = hiddenOption.Set(action, isHidden)
	action.Path = "note add"
	return c.Redo(action, nil)
}

func textInput(n *note) bot.Input {
	return bot.Input{Option: textOption.Name, Label: "For the table", Value: n.Text, Long: true, Max: longestText}
}

func gmTextInput(n *note) bot.Input {
	return bot.Input{
		Option: gmTextOption.Name, Label: "For the GM", Hint: "No player ever sees this half.",
		Value: n.GMText, Long: true, Max: longestText,
	}
}

func pictureInput(n *note) bot.Input {
	return bot.Input{
		Option: pictureOption.Name, Label: "Picture", Hint: "Post it in Discord, choose Copy Link, " +
			"and paste that here.",
		Example: "https://", Value: n.Picture, Max: pictureOption.Max,
	}
}
