package commands

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"strings"
	"unicode"

	"tablekeeper/bot"
	"tablekeeper/bot/internal/upload"
	"tablekeeper/content"
	"tablekeeper/rules"
)

func fileOption(help string, most int) bot.Option {
	return bot.Option{Name: "file", Help: help, Type: bot.Upload, Max: most}
}

// mostUnpacked is the most bytes that a compressed export can hold.
const mostUnpacked = 64 << 20

// handOver gives the sender a file, compressed if it is too large as it is.
func handOver(card bot.Card, name, extension string, data []byte) (bot.Reply, error) {
	if len(data) > bot.MaxFile-1<<20 {
		var packed bytes.Buffer
		zip := gzip.NewWriter(&packed)
		_, err := zip.Write(data)
		if err = cmp.Or(err, zip.Close()); err != nil {
			return bot.Reply{}, err
		}
		if len(data) > mostUnpacked || packed.Len() > bot.MaxFile {
			return bot.Reply{}, rules.Refuse("That is too much for one Discord file. Whoever runs this bot can make a full copy with tablekeeper backup.")
		}
		data, extension = packed.Bytes(), extension+".gz"
	}
	words := strings.FieldsFunc(rules.Fold(name), func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	card.File = &bot.File{Name: cmp.Or(strings.Join(words, "-"), "export") + extension, Data: data}
	return bot.Tell(card), nil
}

// A label begins every export, and says what it is.
type label struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

const exportVersion = 1

func labelOf(what string) label { return label{"tablekeeper " + what, exportVersion} }

func handOverJSON[T any](card bot.Card, name string, export T) (bot.Reply, error) {
	var file bytes.Buffer
	writer := json.NewEncoder(&file)
	writer.SetEscapeHTML(false)
	writer.SetIndent("", " ")
	if err := writer.Encode(export); err != nil {
		return bot.Reply{}, err
	}
	return handOver(card, name, ".json", file.Bytes())
}

// readExport reads the call's file as the export of a character or a campaign.
// It decodes all but the file's lists into head.
func readExport[T any](c *bot.Call, what string, limits upload.Limits, head *T) (upload.Export, error) {
	export, unread := upload.ReadExport(c.File.Data, limits)
	var is label
	if err := json.Unmarshal(export.Head, &is); err == nil && (unread == nil || is.Format != "" && is.Version != 0) {
		// A file of another kind is better told so than told what it lacks.
		if err := is.check(what); err != nil {
			return export, err
		}
	}
	if unread != nil {
		return export, unfit("that file", unread)
	}
	return export, unfit("that file", content.DecodeJSON(export.Head, head))
}

// check refuses the label of anything but an export of one kind.
func (l label) check(what string) error {
	other := strings.TrimPrefix(l.Format, "tablekeeper ")
	switch {
	case other != l.Format && other != what && (other == "character" || other == "campaign"):
		return rules.Refuse("That file holds a %s. Bring it in with /%[1]s import.", other)
	case l.Format != labelOf(what).Format || l.Version < 1:
		return rules.Refuse("That file is not one that /%s export made.", what)
	case l.Version > exportVersion:
		return rules.Refuse("A newer Tablekeeper made that file. Ask whoever runs this bot to upgrade it.")
	}
	return nil
}

// unfit refuses an import for a fault in one of its parts.
func unfit(part string, err error) error {
	if err == nil {
		return nil
	}
	return rules.Refuse("Nothing was imported, because of %s: %s.", part, strings.TrimSuffix(err.Error(), "."))
}
