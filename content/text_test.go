package content_test

import (
	"testing"

	"tablekeeper/content"
)

func TestTextReadsAFileHoweverItWasSaved(t *testing.T) {
	for name, file := range map[string]string{
		"UTF-8":               "né\n",
		"UTF-8 with a BOM":    "\xef\xbb\xbfné\r\n",
		"Windows-1252":        "n\xe9\r",
		"UTF-16":              "\xff\xfen\x00\xe9\x00\r\x00\n\x00",
		"UTF-16 with no BOM":  "n\x00\xe9\x00\n\x00",
		"UTF-16, big end":     "\xfe\xff\x00n\x00\xe9\x00\n",
		"big end with no BOM": "\x00n\x00\xe9\x00\n",
	} {
		if got := content.Text([]byte(file)); got != "né\n" {
			t.Errorf("%s gave %q", name, got)
		}
	}
}
