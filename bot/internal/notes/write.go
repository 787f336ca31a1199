package notes

import (
	"cmp"
	"strings"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/form"
	"tablekeeper/bot/internal/undo"
	"tablekeeper/bot/internal/weblink"
	"tablekeeper/rules"
)

func add(c *bot.Call) (bot.Reply, error) {
	n := &note{Title: titleOption.In(c), Kind: journal, Player: c.From.ID}
	if err := fill(c, n); err != nil {
		return bot.Reply{}, withTyped(c, err)
	}
	if !c.Pressed && !textOption.Given(c) && !gmTextOption.Given(c) && !pictureOption.Given(c) {
		return newForm(c, n), nil
	}
	if n.Title == "" {
		return bot.Reply{}, withTyped(c, rules.Refuse("A note needs a title. Send that again with one."))
	}
	n.ID = c.NewID()
	book.Put(c, n.ID, n)
	if err := checkBook(c, n); err != nil {
		return bot.Reply{}, withTyped(c, err)
	}
	if n.Hidden {
		return receipt(c, n), nil
	}
	posted := handout(n)
	if !gmTextOption.Given(c) {
		return posted, nil
	}
	// Anyone can read the options behind a public answer, so the first answer is private.
	card := bot.Card{Title: "🔒 The GM's half of " + n.Title + " is kept", Tone: bot.Hushed}
	card.Offer("Read it", about(n, "note show"))
	undo.Offer(c, &card)
	reply := bot.Tell(card)
	reply.Add(posted)
	return reply, nil
}

func edit(c *bot.Call) (bot.Reply, error) {
	n, err := chosenToChange(c)
	if err != nil {
		return bot.Reply{}, withTyped(c, err)
	}
	if !c.Pressed && len(c.Options) == 1 {
		return editForm(c, n), nil
	}
	was := *n
	if err := fill(c, n); err != nil {
		return bot.Reply{}, withTyped(c, err)
	}
	if err := checkChange(c, n, was); err != nil {
		return bot.Reply{}, withTyped(c, err)
	}
	reply := receipt(c, n)
	switch {
	case was.Hidden && !n.Hidden:
		reply.Add(handout(n))
	case n.Done && !was.Done && !n.Hidden:
		done := bot.Post(bot.Card{Author: "Quest", Title: "✅ Done: " + n.Title, Tone: bot.Good})
		done.Recount(bot.AboutNote, "A quest was finished: "+sentence(n.Title))
		reply.Add(done)
	}
	return reply, nil
}

// sent reports whether the call has an option, even an empty one, as a form sends a box that was cleared.
func sent(c *bot.Call, o bot.Option) bool {
	_, has := c.Options[o.Name]
	return has
}

// unlessNone gives nothing for the word that clears an option, as Discord sends no empty one.
func unlessNone(typed string) string {
	if strings.EqualFold(typed, "none") {
		return ""
	}
	return typed
}

// fill copies the call's options to a note.
func fill(c *bot.Call, n *note) error {
	if gmTextOption.Given(c) || hiddenOption.In(c) {
		if err := c.OnlyGM("keep a secret in a note"); err != nil {
			return err
		}
	}
	n.Title = cmp.Or(renameOption.In(c), n.Title)
	n.Kind = cmp.Or(kindOption.In(c), n.Kind)
	if sent(c, textOption.Option) {
		n.Text = strings.TrimSpace(textOption.In(c))
	}
	if sent(c, gmTextOption.Option) && c.IsGM() {
		n.GMText = unlessNone(strings.TrimSpace(gmTextOption.In(c)))
	}
	if hiddenOption.Given(c) {
		n.Hidden = hiddenOption.In(c)
	}
	if doneOption.Given(c) && n.Kind != quest {
		return rules.Refuse("Only a quest can be done, and %s is not one. Add kind:quest to make it one.", n.Title)
	}
	if doneOption.Given(c) || n.Kind != quest {
		n.Done = doneOption.In(c)
	}
	if !sent(c, pictureOption.Option) {
		return nil
	}
	var err error
	n.Picture, err = weblink.PictureOrNone(pictureOption.In(c))
	return err
}

func checkBook(c *bot.Call, n *note) error {
	if err := checkTitle(n, known(c)); err != nil {
		return err
	}
	return checkRoom(c)
}

// checkChange asks only about what has changed, so that a note can always be put right.
func checkChange(c *bot.Call, n *note, was note) error {
	others := known(c)
	if rules.SameName(n.Title, was.Title) {
		others = rules.Where(others, func(other *note) bool { return other.Hidden == n.Hidden })
	}
	if err := checkTitle(n, others); err != nil {
		return err
	}
	if n.size() <= was.size() {
		return nil
	}
	return checkRoom(c)
}

// withTyped hands back what a form held, as it has closed.
func withTyped(c *bot.Call, err error) error {
	if !c.Pressed {
		return err
	}
	return form.WithTyped(err, strings.TrimSpace(textOption.In(c)+"\n\n"+gmTextOption.In(c)))
}

// receipt shows the sender a note as they have left it.
func receipt(c *bot.Call, n *note) bot.Reply {
	reply := reading(c, n)
	last := &reply.Messages[len(reply.Messages)-1].Card
	last.Footer = "Saved."
	undo.Offer(c, last)
	return reply
}

func reveal(c *bot.Call) (bot.Reply, error) {
	n, err := chosenToReveal(c)
	if err != nil {
		return bot.Reply{}, err
	}
	if checkTitle(n, open(c)) != nil {
		return bot.Reply{}, rules.Refuse("The table has a note called %s already. "+
			"First give one of the two another title, with /note edit.", n.Title)
	}
	n.Hidden = false
	return handout(n), nil
}

// chosenToReveal takes a hidden note before an open one of the same title.
func chosenToReveal(c *bot.Call) (*note, error) {
	if n, found := rules.Exactly(hidden(c), whichOption.In(c)); found && !c.Pressed {
		return n, nil
	}
	n, err := chosen(c)
	if err != nil {
		return nil, err
	}
	if !n.Hidden {
		refusal := rules.Refuse("%s is not hidden, so the table can read it already.", n.Title)
		return nil, bot.Instead(refusal, bot.Button{Label: "Show the table", Action: about(n, "note post")})
	}
	return n, nil
}

func handout(n *note) bot.Reply {
	reply := forTable(n)
	reply.Recount(bot.AboutNote, n.news())
	return reply
}

func remove(c *bot.Call) (bot.Reply, error) {
	n, err := chosenToChange(c)
	if err != nil {
		return bot.Reply{}, err
	}
	book.Delete(c, n.ID)
	card := bot.Card{Title: "🗑️ Deleted " + n.Title}
	undo.Offer(c, &card)
	return bot.Tell(card), nil
}
