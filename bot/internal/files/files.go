// Package files hands a file to the sender of a command, and reads one of the
// bot's own exports back.
package files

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

// Option takes a file of up to so many bytes, which a handler finds in its call's File.
func Option(help string, most int) bot.Option {
	return bot.Option{Name: "file", Help: help, Type: bot.Upload, Max: most}
}

// MostUnpacked is the most bytes that a compressed export can hold.
const MostUnpacked = 64 << 20

// Give hands the sender a file, compressed if it is too large as it is.
func Give(card bot.Card, name, extension string, data []byte) (bot.Reply, error) {
	if len(data) > bot.MaxFile-1<<20 {
		packed, err := compress(data)
		if err != nil {
			return bot.Reply{}, err
		}
		data = packed
		extension += ".gz"
	}
	card.File = &bot.File{Name: plainName(name) + extension, Data: data}
	return bot.Tell(card), nil
}

func compress(data []byte) ([]byte, error) {
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	if _, err := zip.Write(data); err != nil {
		return nil, err
	}
	if err := zip.Close(); err != nil {
		return nil, err
	}
	if len(data) > MostUnpacked || packed.Len() > bot.MaxFile {
		return nil, rules.Refuse("That is too much for one Discord file. " +
			"Whoever runs this bot can make a full copy with tablekeeper backup.")
	}
	return packed.Bytes(), nil
}

// plainName keeps only ASCII letters and digits, so that any system can save the file.
func plainName(name string) string {
	words := strings.FieldsFunc(rules.Fold(name), func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	return cmp.Or(strings.Join(words, "-"), "export")
}

// A Label begins every export, and says what it is.
type Label struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

const exportVersion = 1

// LabelOf is the label for an export of a character, a campaign or a person.
func LabelOf(what string) Label { return Label{"tablekeeper " + what, exportVersion} }

// GiveJSON hands the sender an export.
func GiveJSON(card bot.Card, name string, export any) (bot.Reply, error) {
	var file bytes.Buffer
	writer := json.NewEncoder(&file)
	writer.SetEscapeHTML(false)
	writer.SetIndent("", " ")
	if err := writer.Encode(export); err != nil {
		return bot.Reply{}, err
	}
	return Give(card, name, ".json", file.Bytes())
}

// Read reads a file as the export of a character or a campaign. It decodes all but the file's lists into head.
func Read[T any](data []byte, what string, limits upload.Limits, head *T) (upload.Export, error) {
	export, readErr := upload.ReadExport(data, limits)
	// The label is checked first, because a file of another kind is better told so than told what it lacks.
	var label Label
	labelErr := json.Unmarshal(export.Head, &label)
	labelled := label.Format != "" && label.Version != 0
	if labelErr == nil && (readErr == nil || labelled) {
		if err := label.check(what); err != nil {
			return upload.Export{}, err
		}
	}
	if readErr != nil {
		return upload.Export{}, Unfit("that file", readErr)
	}
	if err := content.DecodeJSON(export.Head, head); err != nil {
		return upload.Export{}, Unfit("that file", err)
	}
	return export, nil
}

// check refuses the label of anything but an export of one kind.
func (l Label) check(what string) error {
	other, ours := strings.CutPrefix(l.Format, "tablekeeper ")
	switch {
	case ours && other != what && (other == "character" || other == "campaign"):
		return rules.Refuse("That file holds a %s. Bring it in with /%[1]s import.", other)
	case l.Format != LabelOf(what).Format || l.Version < 1:
		return rules.Refuse("That file is not one that /%s export made.", what)
	case l.Version > exportVersion:
		return rules.Refuse("A newer Tablekeeper made that file. Ask whoever runs this bot to upgrade it.")
	}
	return nil
}

// Unfit refuses an import for a fault in one of its parts.
func Unfit(part string, fault error) error {
	return rules.Refuse("Nothing was imported, because of %s: %s.", part, strings.TrimSuffix(fault.Error(), "."))
}
