package delve_test

import (
	"strings"
	"testing"

	"tablekeeper/bot/bottest"
	"tablekeeper/bot/terminal"
)

func TestAFilesPicturesAreStoredAsTypedOnesAre(t *testing.T) {
	table := newTable(t, bottest.Store(t))
	file := saved(t, "pictures.md", "## 1. Hall\nPicture: https://cdn.discordapp.com/attachments/1/2/hall.png?ex=99\n"+
		"## 2. Well\nPicture: https://nowhere/well.png\n")
	if got := play(t, table, "/adventure import "+file).Text(terminal.Plain); !strings.Contains(got, "the picture of 2,") {
		t.Errorf("the import does not say which picture it left out:\n%s", got)
	}
	got := play(t, table, "/adventure start\npress picture").Text(terminal.Plain)
	if !strings.Contains(got, "hall.png") || strings.Contains(got, "ex=99") {
		t.Errorf("want the link without its query, in\n%s", got)
	}
}
