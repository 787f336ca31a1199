package option_test

import (
	"testing"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/rules"
)

func TestAValueThatIsSetOnAnActionIsReadBackWithItsType(t *testing.T) {
	action := option.Modifier.Set(option.Edge.Set(bot.Do("test"), rules.Advantage), -3)
	call := &bot.Call{Request: bot.Request{Action: bot.Decode(action.Encode())}}
	if edge, modifier := option.Edge.In(call), option.Modifier.In(call); edge != rules.Advantage || modifier != -3 {
		t.Errorf("got %q and %d; want advantage and -3", edge, modifier)
	}
	if option.Round.Given(call) || option.Round.In(call) != 0 {
		t.Error("an option that was left out has a value")
	}
}
