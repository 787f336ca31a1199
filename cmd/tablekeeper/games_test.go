package main

import (
	"slices"
	"strings"
	"testing"

	"tablekeeper/bot"
	"tablekeeper/rules"
)

func TestTheSettingGamesKnowsEveryGame(t *testing.T) {
	if ids := rules.Each(allGames(t), func(g *bot.Game) string { return g.ID }); !slices.Equal(ids, gameIDs) {
		t.Errorf("the games are %v, and the setting knows %v", ids, gameIDs)
	}
}

func TestGamesAreListedInAnyUsualWay(t *testing.T) {
	isolate(t)
	want := []string{"durf", "heroes"}
	for _, file := range []string{"games: [durf, heroes]", "games:\n  - durf\n  - heroes", "games: DURF, heroes"} {
		if got, err := configFrom(t, file); err != nil || !slices.Equal(got.games, want) {
			t.Errorf("%q gave %v and %v", file, got.games, err)
		}
	}
	if _, err := configFrom(t, "games: [durf, chess]"); err == nil || !strings.Contains(err.Error(), `"chess" is not a game`) {
		t.Errorf("an unknown game gave %v", err)
	}
	t.Setenv("TABLEKEEPER_GAMES", "durf,heroes")
	if got, err := configFrom(t, "games: [sixsiders]"); err != nil || !slices.Equal(got.games, want) {
		t.Errorf("the environment gave %v and %v", got.games, err)
	}
}
