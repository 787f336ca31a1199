package discord

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"tablekeeper/bot"
)

// An Attachment names a file that goes with a message.
type Attachment struct {
	ID          int    `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`

	data func() ([]byte, error)
}

const chartFile = "chart.png"

func attachments(card bot.Card) (all []Attachment) {
	if card.Chart != nil {
		chart := sync.OnceValues(func() ([]byte, error) { return drawChart(card.Chart) })
		all = append(all, Attachment{ID: len(all), Filename: chartFile, data: chart})
	}
	if card.Drawing.Fresh() {
		all = append(all, drawn(len(all), card.Drawing))
	}
	if card.File != nil {
		data := func() ([]byte, error) { return card.File.Data, nil }
		all = append(all, Attachment{ID: len(all), Filename: card.File.Name, data: data})
	}
	return all
}

func drawn(id int, drawing *bot.Drawing) Attachment {
	const longestDescription = 1024
	data := sync.OnceValues(drawing.Draw)
	return Attachment{ID: id, Filename: drawing.Name, Description: plain(drawing.Alt, longestDescription), data: data}
}

func multipart(c call) (contentType string, body []byte, err error) {
	var files []*discordgo.File
	for _, a := range c.files {
		data, err := a.data()
		if err != nil {
			return "", nil, err
		}
		files = append(files, &discordgo.File{
			Name:        a.Filename,
			ContentType: http.DetectContentType(data),
			Reader:      bytes.NewReader(data),
		})
	}
	return discordgo.MultipartBodyWithJSON(c.body, files)
}

// An upload is a file that someone attached to a command.
type upload struct {
	Filename string `json:"filename"`
	Size     int    `json:"size"`
	URL      string `json:"url"`
}

// A downloader fetches uploads, from Discord's own hosts only and with no token.
type downloader struct {
	client *http.Client
	base   *url.URL
}

func newDownloader(base *url.URL, transport http.RoundTripper) downloader {
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return downloader{&http.Client{Transport: transport, CheckRedirect: stay, Timeout: 30 * time.Second}, base}
}

func (d downloader) allows(address *url.URL) bool {
	cdnHosts := []string{"cdn.discordapp.com", "media.discordapp.net"}
	onCDN := address.Scheme == "https" && slices.Contains(cdnHosts, address.Host)
	return address.User == nil && (onCDN || address.Scheme == d.base.Scheme && address.Host == d.base.Host)
}

var errTooLarge = errors.New("the file is too large")

// fetch keeps the address out of its errors, as that is signed.
func (d downloader) fetch(ctx context.Context, u upload) (*bot.File, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, u.URL, nil)
	if err != nil || !d.allows(req.URL) {
		return nil, errors.New("the file is not on one of Discord's hosts")
	}
	answer, err := d.client.Do(req)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("HTTP %d", answer.StatusCode)
	}
	data, err := io.ReadAll(io.LimitReader(answer.Body, bot.MaxFile+1))
	if len(data) > bot.MaxFile {
		return nil, errTooLarge
	}
	return &bot.File{Name: u.Filename, Data: data}, err
}
