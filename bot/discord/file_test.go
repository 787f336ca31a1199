package discord_test

import (
	"bytes"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"

	"tablekeeper/bot"
)

func TestChartsAndExportsGoAsFiles(t *testing.T) {
	d, socket := connect(t)
	socket.Type("odds", "dice", "2d6")
	if call := d.Next("callback", "attachment://chart.png"); !bytes.HasPrefix(call.Files["chart.png"], []byte("\x89PNG")) {
		t.Errorf("the chart is %.20q", call.Files["chart.png"])
	}
	socket.Type("campaign export")
	if call := d.Next("callback", private); !bytes.Contains(call.Files["main-campaign.json"], []byte("tablekeeper campaign")) {
		t.Errorf("the files are %q", call.Files)
	}
}

func TestAnUploadIsFetchedOnlyFromDiscordAndOnlyIfItIsSmallEnough(t *testing.T) {
	d, socket := connect(t)
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		t.Error("the bot went to another host")
	}))
	defer elsewhere.Close()
	good := d.URL + "/attachments/rats;bats?hm=signed"
	for _, c := range []struct {
		address string
		size    int
		want    string
	}{
		{good, 9, "Added Cave, on d2"},
		{good, bot.MaxFile + 1, "too large"},
		{elsewhere.URL + "/attachments/x", 9, "could not fetch"},
		{good + "&to=" + url.QueryEscape(elsewhere.URL), 9, "could not fetch"},
	} {
		socket.Attach("table add", "Cave.txt", c.address, c.size)
		d.Next("callback", c.want)
	}
}

func TestALargeFileIsDeferredBeforeItIsSent(t *testing.T) {
	file := &bot.File{Name: "large.txt", Data: bytes.Repeat([]byte("a"), 1<<20)}
	d, socket := connect(t, answering("large", bot.Tell(bot.Card{Title: "Here", File: file})))
	socket.Type("large")
	d.Next(asDeferred)
	if got := d.Next("PATCH", "@original", "Here").Files["large.txt"]; !bytes.Equal(got, file.Data) {
		t.Errorf("%d bytes arrived, of %d", len(got), len(file.Data))
	}
}

func TestACardIsSentWithoutAPictureThatCannotBeDrawn(t *testing.T) {
	draw := func() ([]byte, error) { return nil, errors.New("the easel is busy") }
	card := bot.Card{Title: "The crypt", Drawing: &bot.Drawing{Name: "map.png", Draw: draw}}
	d, socket := connect(t, answering("crypt", bot.Post(card)))
	socket.Type("crypt")
	lacks(t, d.Next("The crypt", "could not be drawn"), "map.png")
}

func TestOnlyLinksThatDiscordWouldTakeAreShownAsPictures(t *testing.T) {
	card := bot.Card{Title: "Oswin", Thumbnail: "https://example.org/face.png", Image: "https://example.org/ferry.png"}
	card.Author, card.Portrait = "Person", "ftp://example.org/unfit.png"
	d, socket := connect(t, answering("oswin", bot.Post(card)))
	socket.Type("oswin")
	shown := d.Next(`"thumbnail":{"url":"https://example.org/face.png"`, `"image":{"url":"https://example.org/ferry.png"`)
	lacks(t, shown, "unfit.png")
}
