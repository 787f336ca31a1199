package notes

import (
	"strconv"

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

// newForm has no room for the GM's picture, as a form holds five inputs. Editing has.
func newForm(c *bot.Call, n *note) bot.Reply {
	inputs := []bot.Input{titleInput(titleOption.Name, n), kindInput(n), textInput(n)}
	if c.IsGM() {
		inputs = append(inputs, gmTextInput(n), bot.Input{
			Option: hiddenOption.Name, Label: "Hidden", Hint: hiddenOption.Help + ".",
			Checkbox: true, Value: strconv.FormatBool(n.Hidden),
		})
	} else {
		inputs = append(inputs, pictureInput(n))
	}
	return bot.Reply{Form: &bot.Form{Title: "A new note", Action: bot.Do("note add"), Inputs: inputs}}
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
		Option: pictureOption.Name, Label: "Picture", Hint: "Post it in Discord, choose Copy Link, and paste that here.",
		Example: "https://", Value: n.Picture, Max: pictureOption.Max,
	}
}
