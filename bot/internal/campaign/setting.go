package campaign

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/option"
	"tablekeeper/bot/internal/tables"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

var (
	nameSetting   = bot.Setting{Option: nameOption.Option}
	settingOption = option.Text("setting", "")
	valueOption   = option.Text("value", "")
)

// Settings lists all that /campaign set can change: the name, and then the game's settings.
func Settings(c *bot.Call) []bot.Setting {
	return append([]bot.Setting{nameSetting}, c.Game.Settings...)
}

func settingOptions() []bot.Option {
	return []bot.Option{
		settingOption.Suggested("Which setting", suggestSettings).Needed(),
		valueOption.Suggested("Its new value", suggestValues).Needed(),
	}
}

func suggestSettings(c *bot.Call, typed string) []string { return rules.Suggest(Settings(c), typed) }

func suggestValues(c *bot.Call, typed string) []string {
	setting, _ := rules.Exactly(Settings(c), settingOption.In(c))
	if setting.Suggest != nil {
		return setting.Suggest(c, typed)
	}
	return rules.Suggest(rules.Words(setting.Choices...), typed)
}

func set(c *bot.Call) (bot.Reply, error) {
	if err := MayAdminister(c, "change the campaign"); err != nil {
		return bot.Reply{}, err
	}
	setting, err := rules.Find(Settings(c), settingOption.In(c), "setting", "There are: "+tell.List(Settings(c))+".")
	if err != nil {
		return bot.Reply{}, err
	}
	value, err := readValue(c, setting)
	if err != nil {
		return bot.Reply{}, err
	}
	card := bot.Card{
		Author: c.Campaign.Name,
		Title:  "📖 " + setting.Name + ": " + tables.PublicValue(c, setting.Name, value),
		Lines:  []string{setting.Help + "."},
	}
	if err := apply(c, setting, value); err != nil {
		return bot.Reply{}, err
	}
	return bot.Post(card), nil
}

func readValue(c *bot.Call, setting bot.Setting) (string, error) {
	value, err := setting.Accept(valueOption.In(c))
	if err != nil {
		return "", err
	}
	if setting.Resolve == nil {
		return value, nil
	}
	return setting.Resolve(c, value)
}

func apply(c *bot.Call, setting bot.Setting, value string) error {
	if setting.Name == nameSetting.Name {
		return rename(c, c.Campaign, value)
	}
	c.Campaign.Settings = bot.Action{Options: c.Campaign.Settings}.With(setting.Name, value).Options
	if setting.Changed != nil {
		setting.Changed(c)
	}
	return nil
}
