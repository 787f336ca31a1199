package commands

import (
	"slices"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/scene"
	"tablekeeper/rules"
)

// A Question is a kind of request that one tap answers. It is about one
// character, and is put to their player or to the GM.
type Question[C Character, P any] struct {
	Party[C]
	Name string
	Is   bot.Trait

	// Answer is given nil for a character who is not on a sheet.
	Answer func(c *bot.Call, who C, detail P, answer string) (bot.Reply, error)
}

type asked[P any] struct {
	Who     string      `json:"who,omitempty"`
	Detail  P           `json:"detail"`
	Answers []string    `json:"answers"`
	ForGM   bool        `json:"for_gm,omitempty"`
	Secrecy bot.Secrecy `json:"secrecy,omitempty"`
}

func (q Question[C, P]) requests() Request[*asked[P]] { return Request[*asked[P]](q.Name) }

// Ask makes the reply's first card the question. The wait says who may answer;
// the GM always may.
func (q Question[C, P]) Ask(c *bot.Call, who C, detail P, wait Wait, reply *bot.Reply, answers ...bot.Choice) {
	const mostButtons = 10
	id := c.NewID()
	action := option.ID.Set(bot.Do("answer "+q.Name), id)
	if len(answers) > mostButtons {
		reply.Card().Ask(bot.Menu{Prompt: "Choose", Action: action, Option: option.Answer.Name, Choices: answers})
	} else {
		for _, answer := range answers {
			reply.Card().Offer(answer.Label, option.Answer.Set(action, answer.Value))
		}
	}
	values := rules.Each(answers, func(answer bot.Choice) string { return answer.Value })
	q.requests().Open(c, id, &asked[P]{who.Base().ID, detail, values, len(wait.Who) == 0, c.Secrecy}, wait, reply)
}

// Put is as Ask, on a card of the question's own.
func (q Question[C, P]) Put(c *bot.Call, who C, detail P, wait Wait, card bot.Card, answers ...bot.Choice) bot.Reply {
	reply := bot.Post(card)
	q.Ask(c, who, detail, wait, &reply, answers...)
	return reply
}

// Answers makes a question's Answer of a handler, which reads [option.Answer].
func Answers[C Character, P any](
	stage scene.Stage, handler func(*scene.Scene, C, P) error,
) func(*bot.Call, C, P, string) (bot.Reply, error) {
	return func(c *bot.Call, who C, detail P, _ string) (bot.Reply, error) {
		return scene.Play(stage, c, func(s *scene.Scene) error { return handler(s, who, detail) })
	}
}

// Command is the control that answers.
func (q Question[C, P]) Command() bot.Command {
	return bot.Command{Path: "answer " + q.Name, Is: bot.Unlisted | q.Is, Run: q.answer}
}

func (q Question[C, P]) answer(c *bot.Call) (bot.Reply, error) {
	a, err := q.requests().Find(c)
	if err != nil {
		return bot.Reply{}, err
	}
	who := q.Get(c, a.Who)
	switch {
	case !slices.Contains(a.Answers, option.Answer.In(c)) || !exists(who) && a.Who != "":
		err = bot.ErrStale
	case a.ForGM:
		err = c.OnlyGM("settle that")
	default:
		err = q.May(c, who)
	}
	if err != nil {
		return bot.Reply{}, err
	}
	c.Secrecy = a.Secrecy
	reply, err := q.Answer(c, who, a.Detail, option.Answer.In(c))
	reply.Add(q.requests().Close(c, option.ID.In(c)))
	if len(reply.Messages) == 0 {
		reply = bot.Tell(bot.Card{Lines: []string{"Noted."}})
	}
	return reply, err
}

// SuccessOrFailure are the answers with which the GM settles a roll. Each one's
// value is its outcome.
func SuccessOrFailure() []bot.Choice {
	return []bot.Choice{
		{Label: "Success", Value: string(rules.Success)},
		{Label: "Failure", Value: string(rules.Failure)},
	}
}
