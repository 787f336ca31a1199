package commands

import (
	"tablekeeper/bot"
	"tablekeeper/bot/internal/tell"
	"tablekeeper/rules"
)

var nameSetting = bot.Setting{Option: bot.Option{Name: "name", Help: "The campaign's name", Max: longestName}}

func settings(c *bot.Call) []bot.Setting {
	return append([]bot.Setting{nameSetting}, c.Game.Settings...)
}

func settingOptions() []bot.Option {
	return []bot.Option{
		{Name: "setting", Help: "Which setting", Required: true, Suggest: func(c *bot.Call, typed string) []string {
			return rules.Suggest(settings(c), typed)
		}},
		{Name: "value", Help: "Its new value", Required: true, Suggest: func(c *bot.Call, typed string) []string {
			setting, _ := rules.Exactly(settings(c), c.Text("setting"))
			if setting.Suggest != nil {
				return setting.Suggest(c, typed)
			}
			return rules.Suggest(rules.Words(setting.Choices...), typed)
		}},
	}
}

func setSetting(c *bot.Call) (bot.Reply, error) {
	if err := administer(c, "change the campaign"); err != nil {
		return bot.Reply{}, err
	}
	setting, err := rules.Find(settings(c), c.Text("setting"), "setting", "There are: "+tell.List(settings(c))+".")
	if err != nil {
		return bot.Reply{}, err
	}
	value, err := setting.Accept(c.Text("value"))
	if err == nil && setting.Resolve != nil {
		value, err = setting.Resolve(c, value)
	}
	title := "📖 " + setting.Name + ": " + openValue(c, setting.Name, value)
	reply := bot.Post(bot.Card{Author: c.Campaign.Name, Title: title, Lines: []string{setting.Help + "."}})
	switch {
	case err != nil:
		return bot.Reply{}, err
	case setting.Name == nameSetting.Name:
		return reply, rename(c, c.Campaign, value)
	}
	c.Campaign.Settings = bot.Action{Options: c.Campaign.Settings}.With(setting.Name, value).Options
	if setting.Changed != nil {
		setting.Changed(c)
	}
	return reply, nil
}
