package scene

import "tablekeeper/bot"

// A Stage can begin a scene on a reply. Each game's world is one.
type Stage interface {
	SceneOn(*bot.Call, *bot.Reply) *Scene
}

// Play runs a handler in a scene of its own, and tells what came of it.
func Play(stage Stage, c *bot.Call, handler func(*Scene) error) (bot.Reply, error) {
	s := stage.SceneOn(c, &bot.Reply{})
	if err := handler(s); err != nil {
		return bot.Reply{}, err
	}
	return *s.Reply(), nil
}

// Handler makes a command's handler of a scene's.
func Handler(stage Stage, handler func(*Scene) error) bot.Handler {
	return func(c *bot.Call) (bot.Reply, error) { return Play(stage, c, handler) }
}

// With is as Handler, for one that is handed something, such as who is acting.
func With[T any](stage Stage, handler func(*Scene, T) error) func(*bot.Call, T) (bot.Reply, error) {
	return func(c *bot.Call, subject T) (bot.Reply, error) {
		return Play(stage, c, func(s *Scene) error { return handler(s, subject) })
	}
}

// Within plays a handler on a card that a shared command has begun.
func Within(stage Stage, c *bot.Call, reply *bot.Reply, handler func(*Scene) error) error {
	s := stage.SceneOn(c, reply)
	if err := handler(s); err != nil {
		return err
	}
	s.tell()
	return nil
}

// Hook makes one of the shared commands' hooks of a handler.
func Hook[T any](stage Stage, handler func(*Scene, T) error) func(*bot.Call, T, *bot.Reply) error {
	return func(c *bot.Call, subject T, reply *bot.Reply) error {
		return Within(stage, c, reply, func(s *Scene) error { return handler(s, subject) })
	}
}

// Notice is as Hook, for one that cannot refuse.
func Notice[T any](stage Stage, handler func(*Scene, T)) func(*bot.Call, T, *bot.Reply) {
	return func(c *bot.Call, subject T, reply *bot.Reply) {
		s := stage.SceneOn(c, reply)
		handler(s, subject)
		s.tell()
	}
}
